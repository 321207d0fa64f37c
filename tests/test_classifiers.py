import numpy as np
import pandas as pd
import pytest

from multisense_wsd import Corpus, Disambiguator, InputError
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.classifiers.learners import co_train, train_ridge
from multisense_wsd.classifiers.search import Search, Searched, method_named

TEXTS = {"Fitted suit jacket with narrow lapels.": "kavaj", "Waterproof rain jacket with a detachable hood.": "jacka"}
SETTINGS = {"linear SVM": 1, "RBF SVM": 1, "kNN": 5, "forest": 50, "naive Bayes": 0, "network": 16}


def clouds(count, seed=0):
    labels = np.arange(count) % 3
    return (np.random.default_rng(seed).normal(size=(count, 10)) + 3 * np.eye(10)[labels]).astype(np.float32), labels


@pytest.mark.parametrize("kind", SETTINGS)
def test_each_method_separates_three_senses(kind):
    (vectors, labels), (new, truth), method = clouds(150), clouds(150, 1), method_named(kind)
    arrays = method.prepare(vectors)
    arrays |= method.fit(method.inputs(arrays, vectors), np.arange(150), labels, SETTINGS[kind], 0)
    found = Searched(method, arrays | {"present": np.ones(3, bool)}).probabilities(new)
    assert (
        np.mean(found.argmax(axis=1) == truth) > 0.9
        and np.allclose(found.sum(axis=1), 1, atol=1e-5)
        and found.min() > -1e-9
    )


def test_the_search_finds_the_window_that_tells():
    (vectors, labels), noise = clouds(90), clouds(90, 1)[0][::-1] * 0
    window, learned = Search(12).best(
        lambda window: vectors if window == 3 else noise, [2, 3], labels[:60], np.arange(60), 0
    )
    assert window == 3 and learned.score > 0.85 and learned.held_out.shape == (60, 3)


def test_when_every_trial_fails_the_first_cause_is_given():
    with pytest.raises(InputError, match="All 5 trials .* NaN"):
        Search(5).best(lambda window: np.full((12, 2), np.nan), [0], np.arange(12) % 2, np.arange(12), 0)


def test_the_default_s_probabilities_are_calibrated():
    generator = np.random.default_rng(0)
    vectors = generator.normal(size=(5000, 4))
    labels = (generator.random(5000) < 1 / (1 + np.exp(-2 * vectors[:, 0]))).astype(int)
    found = train_ridge(vectors[:1000], labels[:1000]).classifier.probabilities(vectors[1000:])[:, 1]
    for low in (0, 0.25, 0.5, 0.75):
        own = (low <= found) & (found < low + 0.25)
        assert labels[1000:][own].mean() == pytest.approx(found[own].mean(), abs=0.06)


def test_co_training_teaches_a_weak_view_from_a_strong_one():
    generator, truth = np.random.default_rng(0), np.arange(400) % 2
    views = [
        generator.normal(size=(400, 100)) + 0.35 * truth[:, None],
        generator.normal(size=(400, 1)) + 8 * truth[:, None],
    ]
    labels = np.where(np.arange(400) < 10, truth, -1)
    alone, taught = (
        co_train(views, labels, 0.8, lambda *data: train_ridge(*data).classifier, rounds)[0] for rounds in (0, 1)
    )
    scores = [np.mean(model.probabilities(views[0]).argmax(axis=1) == truth) for model in (alone, taught)]
    assert scores[1] > scores[0] + 0.05


@pytest.mark.parametrize(
    "settings",
    [
        {"representation": "bow"},
        {"representation": "word2vec", "window": 4},
        {"encoder": "bow"},
        {"representation": ["bow", "word2vec", MINILM], "classifier": "search", "trials": 6},
    ],
)
def test_any_representation_and_the_thesis_recipe_make_a_model_that_can_be_saved(small, settings, tmp_path):
    model = Disambiguator(**{"encoder": MINILM, "analyser": "simplemma", "words": "jacket,hat,zip"} | settings).fit(
        small
    )
    model.save(tmp_path)
    for text, swedish in TEXTS.items():
        (found,) = Disambiguator.load(tmp_path).disambiguate(text)
        assert found.sense["sv"] == swedish and [found] == model.disambiguate(text)


def test_senses_without_translations(small):
    model = Disambiguator(encoder=MINILM, analyser="simplemma", words="light").fit(
        Corpus({"en": small.texts["en"] * 2})
    )
    shade, weight = (
        model.disambiguate(text)[0] for text in ["Available in a light shade.", "Light jacket in thin nylon."]
    )
    assert shade.sense_id != weight.sense_id and shade.sense == {"en": "light"}


def test_evaluate_writes_the_tables(command, tmp_path):
    options = ["--encoder", MINILM, "--words", "hat,top", "--representation", "bow", "-p", "trials", 4, "--folds", 2]
    status, out, _ = command("evaluate", "catalogue", "--out", tmp_path, *options)
    assert status == 0 and "generated" in out and (tmp_path / "table_4_4_sites.md").exists()
    table = pd.read_csv(tmp_path / "protocols.csv").set_index("model")
    assert list(table.index) == ["BoW", "Best", "default"] and (table["accuracy"] > table["baseline"] + 0.2).all()
