import json
import random
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from gensim.models import KeyedVectors
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit, softmax

from multisense_wsd import Disambiguator, InputError, SenseEmbeddings
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.common.cache import Cache
from multisense_wsd.common.work import starts_of
from multisense_wsd.sense_embeddings.experiments import TRIVIAL, answers_of
from multisense_wsd.sense_embeddings.kernels import Decoder, weigh
from multisense_wsd.sense_embeddings.public_data import semeval_2013_key
from multisense_wsd.sense_embeddings.scorers import fuzzy_b_cubed, fuzzy_nmi

TOPICS = [
    "river shore water boat fish sand mud stream".split(),
    "money loan credit cash debt cheque interest teller".split(),
]
SMALL = {"senses": 1, "overrides": {"bank": 2}, "dimensions": 20, "passes": 4}


@pytest.fixture(scope="module")
def lines():
    chance = random.Random(0)
    return [" ".join(chance.sample([*TOPICS[k % 2], "bank"], 6)) + "." for k in range(3000)]


@pytest.fixture(scope="module")
def trained(lines):
    return SenseEmbeddings(**SMALL).fit(lines)


def tells_the_banks_apart(model):
    river, shore, money = (
        model.disambiguate(text)[0]
        for text in ["The river bank has mud.", "Fish by the shore banks", "A bank loan, in cash"]
    )
    return river.sense_id == shore.sense_id != money.sense_id and (river.index, river.start, river.end) == (2, 10, 14)


@given(
    st.lists(st.integers(1, 3), min_size=1, max_size=6),
    st.integers(1, 3),
    st.booleans(),
    st.booleans(),
    st.integers(0, 99),
)
def test_the_decoder_and_the_probabilities_agree_with_brute_force(counts, window, cbow, linear, seed):
    first = starts_of(counts)
    vectors, options = (
        np.random.default_rng(seed).normal(size=(first[-1], 2, 3)).astype(np.float32),
        np.split(np.arange(first[-1]), first[1:-1]),
    )

    if linear:  # a word with one sense has no prototype
        vectors[first[:-1][np.array(counts) == 1], 1] = 0

    def fit(path):
        near = (abs(np.subtract.outer(*[np.arange(len(path))] * 2)) - 1) % 99 < window
        dots = vectors[list(path), 1] @ vectors[list(path), 0].T
        if linear:
            return (dots * near).sum() + bonus[list(path)].sum()
        energy = expit((dots * near).sum(axis=1)).sum() if cbow else (expit(dots) * near).sum()
        return energy + bonus[list(path)].sum()

    table = vectors.reshape(-1, 3)
    rows = np.arange(2 * first[-1], dtype=np.int32).reshape(-1, 2)
    bonus = np.random.default_rng(seed).normal(size=first[-1])
    hard = weigh(table, rows, first, bonus, Decoder(window, cbow, beam=729, soft=False, linear=linear))
    soft = weigh(table, rows, first, bonus, Decoder(window, cbow, beam=729, soft=True, linear=linear))
    path = np.flatnonzero(hard).tolist()
    assert fit(path) == pytest.approx(max(map(fit, product(*options))), abs=1e-4)
    expected = [softmax([fit([*path[:i], option, *path[i + 1 :]]) for option in own]) for i, own in enumerate(options)]
    assert np.allclose(soft, np.concatenate(expected), atol=1e-4)


@pytest.mark.parametrize(
    "variant",
    [
        {},
        {"energy": "cbow"},
        {"soft": True},
        {"beam": 0},
        {"split_merge": True},
        {"method": "balanced"},
        {"method": "clustered"},
    ],
)
def test_a_planted_ambiguity_is_learned(lines, variant):
    model = SenseEmbeddings(**SMALL | variant).fit(lines)
    assert tells_the_banks_apart(model)
    topics = [{word in TOPICS[0] for word in nearest} for nearest in model.neighbours("Banks", 3).values()]
    assert sorted(map(list, topics)) == [[False], [True]]
    assert model.similarity(("river bank", 6), ("mud bank", 4)) > model.similarity(("river bank", 6), ("loan bank", 5))


def test_any_number_of_workers_and_a_resumed_run_give_the_same_vectors(lines, trained, monkeypatch, tmp_path):
    monkeypatch.setenv("MULTISENSE_WSD_WORKERS", "1")
    assert np.array_equal(SenseEmbeddings(**SMALL, cache=False).fit(lines).lexicon.unit, trained.lexicon.unit)
    shown, real = iter(range(2)), Cache.run
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(Cache, "run", lambda *given: (next(shown), real(*given))[1])
        SenseEmbeddings(**SMALL, cache=tmp_path).fit(lines)
    assert len(list(tmp_path.glob("stages/*"))) == 2
    assert np.array_equal(SenseEmbeddings(**SMALL, cache=tmp_path).fit(lines).lexicon.unit, trained.lexicon.unit)


def test_the_commands(command, lines, write, tmp_path):
    text, out = write("text.txt", "\n".join(lines)), tmp_path / "out"
    assert (
        command(
            "sense-embeddings",
            "train",
            text,
            "--out",
            out,
            "--senses",
            1,
            "--override",
            "bank=2",
            "-p",
            "dimensions",
            20,
        )[0]
        == 0
    )
    assert tells_the_banks_apart(SenseEmbeddings.load(out))
    found = json.loads(command("sense-embeddings", "disambiguate", out, "the river bank", "--format", "jsonl")[1])
    assert f"{found['sense_id']:16} " in command("sense-embeddings", "neighbours", out, "bank")[1]
    vectors = KeyedVectors.load_word2vec_format(write("vectors.txt", command("sense-embeddings", "export", out)[1]))
    assert vectors.most_similar(found["sense_id"])[0][0][:-2] in TOPICS[0]
    assert np.allclose(vectors["bank_1"], SenseEmbeddings.load(out).keyed_vectors()["bank_1"], atol=1e-5)


@pytest.mark.parametrize("version", [1, 2])
def test_a_folder_of_each_format_still_opens(version, tmp_path):
    model = SenseEmbeddings.load(Path(__file__).parent / "data" / f"sense-embedding-format-{version}")
    model.save(tmp_path)
    again = SenseEmbeddings.load(tmp_path)
    assert tells_the_banks_apart(model) and again.disambiguate("river bank") == model.disambiguate("river bank")


def test_format_1_keeps_its_vectors_and_probabilities():
    model = SenseEmbeddings.load(Path(__file__).parent / "data" / "sense-embedding-format-1")
    assert model.disambiguate("The river bank has mud.")[0].probability == pytest.approx(0.777188, abs=1e-5)
    assert model.similarity(("river bank", 6), ("loan bank", 5)) == pytest.approx(0.250825, abs=1e-5)


def test_format_2_is_decoded_together_as_it_was():
    model = SenseEmbeddings.load(Path(__file__).parent / "data" / "sense-embedding-format-2")
    assert model.lexicon.beam > 0
    assert model.similarity(("river bank", 6), ("bank", 0)) == pytest.approx(0.572575, abs=1e-5)


def test_new_embeddings_read_each_sense_alone_and_beyond_the_training_window(trained, tmp_path):
    trained.save(tmp_path)
    loaded = SenseEmbeddings.load(tmp_path)
    balanced = "river loan river loan river loan"
    by_far_word = [loaded.disambiguate(f"{word} {balanced} bank")[0] for word in ("mud", "cash")]
    assert by_far_word[0].probability != pytest.approx(by_far_word[1].probability, abs=1e-4)
    assert loaded.disambiguate("river bank") == trained.disambiguate("river bank")


def test_a_rare_sense_keeps_its_share_and_the_common_one_is_not_cut_up():
    chance = random.Random(0)
    skewed = [" ".join([*chance.sample(TOPICS[k % 10 > 0], 5), "bank"]) for k in range(3000)]
    skewed += [" ".join(chance.sample(TOPICS[0], 5)) for _ in range(2400)]
    lexicon = SenseEmbeddings(**SMALL | {"overrides": {"bank": 5}}).fit(skewed).lexicon
    uses = lexicon.senses.uses[lexicon.senses.of(lexicon.numbers["bank"])]
    assert (uses / uses.sum()).tolist() == pytest.approx([0.9, 0.1], abs=0.04)


def test_counts_from_a_fitted_model_and_use_as_a_representation(command, model_folder, small, tmp_path):
    assert (
        command(
            "sense-embeddings",
            "train",
            "catalogue",
            "--out",
            tmp_path,
            "--senses",
            model_folder,
            "-p",
            "dimensions",
            50,
        )[0]
        == 0
    )
    assert [len(SenseEmbeddings.load(tmp_path).neighbours(word)) for word in ("top", "zip")] == [2, 1]
    model = Disambiguator(encoder=MINILM, analyser="simplemma", words="jacket", representation=tmp_path).fit(small)
    assert model.disambiguate("Fitted suit jacket with narrow lapels.")[0].sense["sv"] == "kavaj"


def test_unknown_words_a_huge_sentence_and_30_senses(lines, trained):
    assert (
        trained.disambiguate("") == trained.disambiguate("zzqx of the") == []
        and trained.similarity(("zzqx", 0), ("bank", 0)) is None
    )
    model = SenseEmbeddings(**SMALL | {"overrides": {"bank": 30}, "passes": 2}).fit([*lines, "bank river " * 5000])
    assert len(model.disambiguate("bank " * 10_000)) == 10_000


@pytest.mark.parametrize(
    ("text", "settings", "message"),
    [
        ([], {}, "fewer than two words"),
        (["the of and"] * 50, {}, "fewer than two words"),
        ("a path", {}, "lines of text"),
        (["hat cap"] * 50, {"overrides": {"bank": 2}}, "too rare"),
        (["hat cap"] * 50, {"overrides": {"hat": 99}}, "from 1 to 32"),
        (["hat cap"] * 50, {"method": "best"}, "choose from slides"),
        (["hat cap"] * 50, {"windw": 3}, "choose from energy, window"),
    ],
)
def test_bad_input(text, settings, message):
    with pytest.raises(InputError, match=message):
        SenseEmbeddings(**settings).fit(text)


@pytest.mark.needs("semeval2013-task13")
@pytest.mark.parametrize(
    ("key", "official"),
    [
        ("systems/AI-KU/base/y-22-cluster-test.key", [0.390285, 0.065040, 0.350552, 0.045344]),
        (
            "systems/AI-KU/remove5-add1000/y-22-cluster-test-remove5-add1000.key",
            [0.450677, 0.039292, 0.420977, 0.025533],
        ),
        ("systems/Unimelb/50k/hdp-wsi-sample-50k.key", [0.482523, 0.059643, 0.440799, 0.039005]),
        ("baselines/random.3-senses.induced.key", [0.381576, 0.018388, 0.359493, 0.010092]),
        ("one cluster per word", [0.623479, 0, 0.569991, 0]),
        ("one cluster per instance", [0, 0.070858, 0, 0.047710]),
        ("gold", [0.991656, 1, 0.983043, 1]),
    ],
)
def test_the_scorers_give_the_official_values(key, official):
    found = []
    for gold in map(semeval_2013_key, ["gold/all.key", "gold/all.singlesense.key"]):
        answers = gold if key == "gold" else answers_of(TRIVIAL[key]) if key in TRIVIAL else semeval_2013_key(key)
        found += [fuzzy_b_cubed(gold, answers), fuzzy_nmi(gold, answers)]
    assert found == pytest.approx(official, abs=1e-4)
