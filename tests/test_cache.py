import os
from dataclasses import replace

import pytest

from multisense_wsd.common.cache import Cache
from multisense_wsd.common.fingerprints import fingerprint
from multisense_wsd.corpus import cleaning
from multisense_wsd.pipeline.labelled import Algorithms


@pytest.fixture(scope="module")
def recomputed(small, pipeline, tmp_path_factory):
    """Runs every stage on a warm cache, and returns those that were not found in it."""
    folder = tmp_path_factory.mktemp("warm")

    def run(corpus=small, **changes):
        stages = pipeline(corpus, Cache(folder), languages="sv", words="jacket,zip", **changes)
        assert len(stages.trained) == 2
        return stages.cache.computed

    run()
    return run


def test_a_rerun_computes_nothing(recomputed):
    assert recomputed() == []


def test_a_parameter_recomputes_only_what_depends_on_it(recomputed):
    assert {"merge_rows"} <= set(recomputed(alpha=0.05)) <= {"merge_rows", "train_word"}


def test_changed_data_recomputes_only_its_language(recomputed, small):
    changed = replace(small, texts=small.texts | {"sv": ["Ny text", *small.texts["sv"][1:]]})
    found = recomputed(changed)
    assert found[:2] == ["analyse", "align_texts"] and "read_piece" not in found


def test_changed_code_recomputes_the_stages_that_use_it(recomputed, monkeypatch):
    monkeypatch.setattr(cleaning, "SHORTEST_PART", 4)
    assert recomputed()[0] == "align_texts"


def test_processes_give_the_same_model_as_threads(small, pipeline, monkeypatch):
    monkeypatch.setattr("multisense_wsd.pipeline.labelled._WORTH_PROCESSES", 0)
    monkeypatch.setattr("multisense_wsd.pipeline.stages.where_to_train", lambda *_: "processes")
    threaded, spread = (pipeline(small, cache, encoder="bow", words="jacket,top") for cache in (None, Cache(None)))
    results = fingerprint(spread.tokens, spread.trained)
    monkeypatch.undo()
    assert results == fingerprint(threaded.tokens, threaded.trained)


def test_every_algorithm_has_a_fingerprint_of_its_own():
    assert len({fingerprint(algorithm) for algorithm in Algorithms()}) == len(Algorithms())


def test_a_damaged_entry_is_computed_again(tmp_path):
    cache = Cache(tmp_path)
    cache.run(sorted, [2, 1])
    (entry,) = cache.folder.iterdir()
    entry.write_bytes(entry.read_bytes()[:-3])
    assert cache.run(sorted, [2, 1]) == [1, 2] and len(cache.computed) == 2


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_the_cache_is_private_and_a_shared_one_is_not_read(tmp_path):
    cache = Cache(tmp_path)
    cache.run(sorted, [2, 1])
    assert cache.folder.stat().st_mode & 0o077 == 0
    cache.folder.chmod(0o777)
    assert cache.run(sorted, [2, 1]) == [1, 2] and len(cache.computed) == 2
