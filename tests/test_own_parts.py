"""What was passed to a fit is what predicts, and a model that cannot be stored says so."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

from multisense_wsd import Aligner, Dense, Disambiguator, InputError
from multisense_wsd.alignment.texts import TextAligner
from multisense_wsd.checking.evidence import Scoring
from multisense_wsd.classifiers.learners import naive_bayes
from multisense_wsd.classifiers.neighbours import NaiveBayes
from multisense_wsd.classifiers.search import Search
from multisense_wsd.common.cache import Cache
from multisense_wsd.model.settings import Settings
from multisense_wsd.pipeline.stages import Pipeline
from multisense_wsd.representations.lemmas import BagOfWords

QUICK = {"encoder": "bow", "analyser": "simplemma", "words": "hat,zip", "languages": "sv"}
STRAW = "Braided straw hat with a wide brim."
MISTAKE = {"en": STRAW, "sv": "Flätad mössa med brett brätte."}


class Cues(Dense):
    name = "cues"

    def read(self, texts, targets, exact=False):
        rows = []
        for tokens, places in zip(texts, targets):
            words = {token.form for token in tokens}
            rows += [[cue in words for cue in ("straw", "brim", "pompom", "warm")]] * len(places)
        return np.array(rows, np.float32)


def refuses_to_save(model, folder, part):
    with pytest.raises(InputError, match=f"cannot be saved: .*{part}.* pickle"):
        model.save(folder / "model")
    assert not (folder / "model").exists()


@pytest.mark.parametrize(
    "estimator",
    [make_pipeline(StandardScaler(), LogisticRegression()), LinearSVC(), RandomForestClassifier(20)],
    ids=lambda estimator: type(estimator).__name__,
)
def test_any_scikit_learn_estimator_predicts_checks_and_repeats(small, tmp_path, estimator):
    model, again = (Disambiguator(classifier=estimator, cache=False, **QUICK).fit(small) for _ in range(2))
    assert model.disambiguate(STRAW)[0].sense["sv"] == "hatt" and model.disambiguate(STRAW) == again.disambiguate(STRAW)
    assert [finding.expected for finding in model.check(MISTAKE, 0.05)] == ["hatt"] and not hasattr(
        estimator, "classes_"
    )
    refuses_to_save(model, tmp_path, type(estimator).__name__)


def test_an_estimator_s_settings_are_part_of_the_cache_s_key(small, tmp_path):
    fitted = [Disambiguator(classifier=LogisticRegression(C=C), cache=tmp_path, **QUICK).fit(small) for C in (1e-4, 10)]
    unsure, sure = (model.disambiguate(STRAW)[0].probability for model in fitted)
    assert unsure < 0.7 < sure


def test_an_own_representation_predicts(small, tmp_path):
    model = Disambiguator(representation=Cues(), **QUICK).fit(small)
    assert [model.disambiguate(text)[0].sense["sv"] for text in (STRAW, "Warm hat with a pompom.")] == ["hatt", "mössa"]
    refuses_to_save(model, tmp_path, "cues")


def test_an_edited_built_in_representation_is_not_saved_as_the_stock_one(small, tmp_path):
    edited = replace(BagOfWords(), commonest=lambda windows, size: np.unique(windows)[:3])
    refuses_to_save(Disambiguator(representation=edited, **QUICK).fit(small), tmp_path, "bow")
    Disambiguator(representation=BagOfWords(), **QUICK).fit(small).save(tmp_path / "stock")


def test_an_edited_method_that_wins_the_search_is_what_predicts(small, tmp_path):
    def hedged(*arguments):
        return 0.5 * naive_bayes(*arguments) + 0.25

    model = Disambiguator(classifier=Search(2, [NaiveBayes(hedged)]), cache=tmp_path, **QUICK)
    for _ in range(2):  # the second fit comes from the cache
        assert model.fit(small).disambiguate(STRAW)[0].probability == pytest.approx(0.75, abs=0.01)
    refuses_to_save(model, tmp_path, "naive Bayes")


def test_an_own_scoring_is_the_one_that_checks(small, tmp_path):
    trusting = Scoring(odds=lambda probabilities, columns, found: np.full(found.shape, np.inf))
    run = Pipeline(small, Settings(**QUICK), Cache(None))
    model = Disambiguator.from_pipeline(run, trusting)
    assert Disambiguator.from_pipeline(run).check(MISTAKE) and not model.check(MISTAKE)
    refuses_to_save(model, tmp_path, "scoring")


def test_a_model_with_an_ibm_aligner_checks(small, tmp_path):
    run = Pipeline(small, Settings(**QUICK), Cache(None), aligner=TextAligner(word_aligner=lambda: Aligner("ibm2")))
    Disambiguator.from_pipeline(run).save(tmp_path)
    assert [finding.expected for finding in Disambiguator.load(tmp_path).check(MISTAKE)] == ["hatt"]


@pytest.mark.parametrize("settings", [{"classifier": LogisticRegression}, {"classifier": 3}, {"representation": 3}])
def test_what_is_no_part_is_refused_at_once(settings):
    with pytest.raises(InputError, match="must be ridge|not a representation"):
        Disambiguator(**settings)
