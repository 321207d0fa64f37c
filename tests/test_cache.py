import importlib
import inspect
import os
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from types import FunctionType

import numpy as np
import pytest

from multisense_wsd.alignment.texts import TextAligner
from multisense_wsd.common.cache import Cache
from multisense_wsd.common.fingerprints import data_checksum, fingerprint
from multisense_wsd.corpus import cleaning
from multisense_wsd.pipeline.stages import Pipeline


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
    assert {"find_senses"} <= set(recomputed(min_strength=0.6)) <= {"find_senses", "sense_strengths", "train_word"}


def test_changed_data_recomputes_only_its_language(recomputed, small):
    changed = replace(small, texts=small.texts | {"sv": ["Ny text", *small.texts["sv"][1:]]})
    found = recomputed(changed)
    assert found[:2] == ["analyse", "align_languages"] and "read_piece" not in found


def test_changed_code_recomputes_the_stages_that_use_it(recomputed, monkeypatch):
    monkeypatch.setattr(cleaning, "SHORTEST_PART", 4)
    assert recomputed()[0] == "align_languages"


def test_processes_give_the_same_model_as_threads(small, pipeline, monkeypatch):
    monkeypatch.setattr("multisense_wsd.pipeline.labelled._WORTH_PROCESSES", 0)
    monkeypatch.setattr("multisense_wsd.pipeline.stages.where_to_train", lambda *_: "processes")
    threaded, spread = (pipeline(small, cache, encoder="bow", words="jacket,top") for cache in (None, Cache(None)))
    results = fingerprint(spread.tokens, spread.trained)
    monkeypatch.undo()
    assert results == fingerprint(threaded.tokens, threaded.trained)


def defined(source):
    """The `stage` of a notebook that holds this source."""
    namespace = {"__name__": "__main__"}
    exec(source, namespace)
    return namespace["stage"]


@pytest.mark.parametrize(
    "source",
    [
        "def stage(x): return {k} * x",
        "def stage(x, k={k}): return k * x",
        "def stage(x, *, k={k}): return k * x",
        "K = {k}\ndef helper(x): return K * x\ndef stage(x): return [helper(y) for y in [x]][0]",
        "from functools import partial\nstage = partial(lambda x, k: k * x, k={k})",
        "from functools import partial\nfrom operator import mul\nstage = partial(mul, {k})",
        "stage = [lambda x: 2 * x, lambda x: 3 * x][{k} - 2]",
        "stage = (lambda k: lambda x: k * x)({k})",
        "class Base: K = {k}\nclass Scale(Base): pass\ndef stage(x): return Scale.K * x",
        "class Scale:\n def __init__(self, k): self.k = k\n def __call__(self, x): return self.k * x\nstage = Scale({k})",
        "class Scale:\n __slots__ = ['k']\n def apply(self, x): return self.k * x\ns = Scale(); s.k = {k}; stage = s.apply",
        "from dataclasses import dataclass\n@dataclass\nclass S: k: int = {k}\ndef stage(x): return S().k * x",
        "from types import SimpleNamespace\nconfig = SimpleNamespace(k={k})\ndef stage(x): return config.k * x",
        "import functools\ndef scaled(k): return lambda f: functools.wraps(f)(lambda x: k * f(x))\nstage = scaled({k})(abs)",
        "import numpy as np\nK = np.array([[{k}], None], object)\ndef stage(x): return K[0][0] * x",
        "import pandas as pd\nK = pd.DataFrame(dict(k=[{k}]))\ndef stage(x): return K.k[0] * x",
        "from sklearn.linear_model import Ridge\nR = Ridge(alpha={k})\ndef stage(x): return R.alpha * x",
    ],
)
def test_whatever_changes_the_result_changes_the_key(tmp_path, source):
    cache = Cache(tmp_path)
    assert [cache.run(defined(source.format(k=k)), 10) for k in (2, 3, 2)] == [20, 30, 20]
    assert len(cache.computed) == 2


@pytest.mark.parametrize(
    "source",
    [
        "from my_helpers import scale as stage",
        "import my_helpers\ndef stage(x): return my_helpers.scale(x)",
        "def stage(x):\n from my_helpers import scale\n return scale(x)",
        "import my_helpers\ndef stage(x): return getattr(my_helpers, 'scale')(x)",
    ],
)
def test_an_edit_to_the_user_s_own_module_is_noticed(tmp_path, monkeypatch, source):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    results = []
    for k in (2, 3):
        (tmp_path / "my_helpers.py").write_text(f"def inner(x): return {k} * x\ndef scale(x): return inner(x)")
        sys.modules.pop("my_helpers", None)
        importlib.invalidate_caches()
        results.append(Cache(tmp_path).run(defined(source), 10))
    assert results == [20, 30] and len(list(tmp_path.glob("stages/*"))) == 2


def test_a_path_is_known_by_its_content(tmp_path, write):
    cache = Cache(tmp_path)
    assert [cache.run(Path.read_text, write("k.txt", k)) for k in "232"] == list("232") and len(cache.computed) == 2


def test_what_has_no_fingerprint_or_no_pickle_is_not_kept(tmp_path, caplog):
    cache, numbers = Cache(tmp_path), iter(range(9))
    assert [cache.run(next, numbers) for _ in range(2)] == [0, 1] and "Not caching next" in caplog.text
    assert list(cache.each(next, [(numbers,)], label="Drawing")) == [2]
    assert next(cache.run(lambda: (digit for digit in "7"))) == "7" and not list(tmp_path.glob("stages/*"))


def test_a_function_has_one_fingerprint_in_its_chapter_and_in_the_package():
    in_a_cell = {**vars(cleaning)}
    exec(inspect.getsource(cleaning.tukey_inliers), in_a_cell)
    assert fingerprint(in_a_cell["tukey_inliers"]) == fingerprint(cleaning.tukey_inliers)


def test_a_fingerprint_is_the_same_in_another_process():
    script = "from multisense_wsd.pipeline.stages import Pipeline; from multisense_wsd.common.fingerprints import *"
    printed = subprocess.check_output([sys.executable, "-c", f"{script}; print(fingerprint(Pipeline))"], text=True)
    assert printed.strip() == fingerprint(Pipeline)


def test_the_stored_checksum_of_data_is_that_of_earlier_releases():
    assert data_checksum({"en": ["A hat"]}, (1, 2.5, None)).startswith("76d5e982ec9b6b3b")


def test_an_entry_with_zeros_inside_or_under_another_name_is_computed_again(tmp_path):
    cache = Cache(tmp_path)
    cache.run(np.ones, 1000)
    (entry,) = cache.folder.iterdir()
    content = entry.read_bytes()
    entry.write_bytes(content[:4000] + bytes(512) + content[4512:])
    assert cache.run(np.ones, 1000).all() and len(cache.computed) == 2
    cache.run(np.ones, 5)
    (other,) = set(cache.folder.iterdir()) - {entry}
    other.write_bytes(content)
    assert len(cache.run(np.ones, 5)) == 5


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


def test_an_unedited_copy_of_a_default_has_the_default_s_key():
    copy = FunctionType(cleaning.tukey_inliers.__code__, vars(cleaning), argdefs=cleaning.tukey_inliers.__defaults__)
    assert fingerprint(TextAligner(tukey_inliers=copy)) == fingerprint(TextAligner())
    assert fingerprint(TextAligner(tukey_inliers=cleaning.confirm_splits)) != fingerprint(TextAligner())


def test_a_key_follows_which_function_of_a_circle_is_called():
    def circle(last, entry):
        steps = [eval("lambda: g()", {}) for _ in range(12)]
        for step, following in pairwise(steps):
            step.__globals__["g"] = following
        steps[-1].__globals__["g"] = [last, steps[0]]
        return fingerprint(steps[0], steps[entry])

    assert circle(1, 3) == circle(1, 3)
    assert len({circle(1, 3), circle(2, 3), circle(1, 4)}) == 3
