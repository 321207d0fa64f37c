"""The thesis recipe and the default classifier, beside plain hyperopt over scikit-learn with the same space and 30 trials.

Ten words of ikea-uniqlo, spread over all sizes, with BERT Base's vectors. Each side trains on three of the honest folds
and is tested on the fourth. All run on one core, a word at a time; a fit also runs the words in parallel.
"""

import warnings
from collections.abc import Iterator

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.semi_supervised import SelfTrainingClassifier
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits
from timing import Row, timed

from multisense_wsd import read_corpus
from multisense_wsd.classifiers.folds import FOLDS, inner_folds
from multisense_wsd.classifiers.learners import ROUNDS
from multisense_wsd.classifiers.records import Learned, Trial
from multisense_wsd.classifiers.search import Search, minimise
from multisense_wsd.common.cache import cache_at
from multisense_wsd.evaluation.protocol import cross_validate, split_word
from multisense_wsd.model.settings import Settings
from multisense_wsd.pipeline.stages import Pipeline


class Plain:
    """One trial's scikit-learn model. A label of -1 is none."""

    def __init__(self, trial: Trial, vectors: np.ndarray, labels: np.ndarray) -> None:
        kind, setting, _, threshold = trial
        model = {
            "linear SVM": lambda: SVC(kernel="linear", C=setting),
            "RBF SVM": lambda: SVC(C=setting),
            "kNN": lambda: KNeighborsClassifier(int(setting)),
            "forest": lambda: RandomForestClassifier(int(setting), random_state=0),
            "naive Bayes": GaussianNB,
            "network": lambda: MLPClassifier([int(setting)], random_state=0),
        }[kind]()
        if threshold is None:
            self.model = model.fit(vectors[labels >= 0], labels[labels >= 0])
        else:
            model = CalibratedClassifierCV(model, cv=2, ensemble=False) if "SVM" in kind else model
            self.model = SelfTrainingClassifier(model, threshold=threshold, max_iter=ROUNDS).fit(vectors, labels)

    def probabilities(self, vectors: np.ndarray) -> np.ndarray:
        return self.model.predict(vectors)[:, None] == np.arange(20)


class PlainSearch(Search):
    """The same space and the same optimiser, with scikit-learn's classifiers and no shared work."""

    def best(self, vectors_at, windows, labels, groups, seed) -> tuple[int, Learned]:
        vectors = vectors_at(windows[0])
        unlabelled = np.full(len(vectors) - len(labels), -1)
        known = np.append(labels, unlabelled)
        fold = np.append(inner_folds(groups, labels, seed), unlabelled)
        errors = []

        def loss(trial: Trial) -> float:
            wrong = 0
            for number in range(FOLDS):
                model = Plain(trial, vectors[fold != number], known[fold != number]).model
                wrong += (model.predict(vectors[fold == number]) != known[fold == number]).sum()
            errors.append((wrong / len(labels), trial))
            return wrong / len(labels)

        minimise(loss, self.methods, windows, self.trials, seed)
        error, best = min(errors, key=lambda pair: pair[0])
        return windows[0], Learned(Plain(best, vectors, known), np.zeros(0), 1 - error)


def rows() -> Iterator[Row]:
    run = Pipeline(read_corpus("ikea-uniqlo"), Settings(senses="thesis"), cache_at(True))
    several = [word for word in run.words if len(run.merged[word.word].leaders) > 1]
    several.sort(key=lambda word: (word.labels >= 0).sum())
    chosen = [several[int(share * len(several))] for share in np.arange(0.05, 1, 0.1)]
    recipe = run.learning(classifier="search")
    rows = run.rows(run.encoder)
    jobs = [
        (word, [rows[word.word]], split_word(word, rows[word.word], run.encoder, run.merging, 4)[:1]) for word in chosen
    ]
    cross_validate(*jobs[0], recipe)  # compiles the forest

    def measured(how) -> tuple[float, float]:
        with threadpool_limits(1), warnings.catch_warnings(action="ignore"):
            seconds, results = timed(lambda: [cross_validate(*job, how) for job in jobs])
        return seconds, np.mean([result["accuracy"].mean() for result in results])

    theirs, expected = measured(recipe._replace(learner=PlainSearch(run.settings.trials)))
    for task, how in {"Thesis recipe, 10 words": recipe, "Default classifier, the same words": run.learning()}.items():
        seconds, accuracy = measured(how)
        yield Row(
            task,
            seconds,
            "hyperopt over scikit-learn",
            theirs,
            f"held-out accuracy {accuracy:.1%} against {expected:.1%}",
        )
