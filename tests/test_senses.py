from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy.spatial.distance import cdist

from multisense_wsd import InputError, permutation_test
from multisense_wsd.classifiers.ridge import Ridge
from multisense_wsd.classifiers.search import Search
from multisense_wsd.classifiers.training import Learning
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.evaluation.protocol import cross_validate, split_word
from multisense_wsd.evaluation.truth import recovered_senses, true_mentions
from multisense_wsd.representations.records import Dense
from multisense_wsd.senses.inventory import merge_word
from multisense_wsd.senses.merging import sense_merge
from multisense_wsd.senses.records import Word

clouds = arrays(float, st.tuples(st.integers(1, 9), st.just(2)), elements=st.integers(-2, 2))


@given(clouds, clouds)
def test_the_statistic_is_equation_3_1_with_ties_and_duplicates(a, b):
    cross = np.sort(cdist(a, b, "sqeuclidean"), axis=None)
    top, bottom = (
        2 * cross[: max(len(cross) // 2, 1)].mean(),
        cdist(a, a, "sqeuclidean").mean() + cdist(b, b, "sqeuclidean").mean(),
    )
    result = permutation_test(a, b, 20)
    assert np.isclose(result.statistic, top / bottom if bottom else np.inf if top else 0)
    assert len(result.null) == 20 and 0 < result.pvalue <= 1


def test_early_stopping_never_changes_the_decision():
    generator, decisions = np.random.default_rng(0), set()
    for seed, shift in enumerate(np.linspace(0, 1, 25)):
        a, b = generator.normal(size=(20, 3)), generator.normal(shift, size=(15, 3))
        full, early = permutation_test(a, b, seed=seed), permutation_test(a, b, seed=seed, stop_at=0.01)
        assert (full.pvalue < 0.01) == (early.pvalue < 0.01) and len(full.null) == 3000
        decisions.add((full.pvalue < 0.01, len(early.null) < 3000))
    assert {(True, False), (False, True)} <= decisions


def test_the_false_rejection_rate_is_alpha():
    generator = np.random.default_rng(0)
    pvalues = [
        permutation_test(generator.normal(size=(12, 4)), generator.normal(size=(7, 4)), 99, seed).pvalue
        for seed in range(600)
    ]
    assert 0.07 < np.mean(np.array(pvalues) <= 0.1) < 0.13


@pytest.mark.parametrize("b", [[], [[1.0]], [1.0, 2.0], [[np.nan, 1.0]], np.zeros((8000, 2))])
def test_bad_vectors_are_refused(b):
    with pytest.raises(InputError):
        permutation_test([[0.0, 1.0]], b)


@given(arrays(bool, (5, 5)), st.integers(0, 99))
def test_sense_merge_leaves_no_edge_and_moves_points_only_along_edges(edges, seed):
    alike, labels = edges | edges.T, np.repeat(np.arange(5), [5, 4, 3, 2, 1])
    merged = sense_merge(alike, labels, np.random.default_rng(seed).normal(size=(15, 2)))
    left = np.unique(merged)
    assert not np.triu(alike[np.ix_(left, left)], 1).any()
    assert (merged[np.isin(labels, left)] == labels[np.isin(labels, left)]).all()
    assert all(node in left for node in range(5) if not np.delete(alike[node], node).any())


def word_with(labels, context, site=None):
    word = Word.labelled("zip", np.array(labels))
    return replace(word, context=np.array(context), site=word.site if site is None else site)


def test_boilerplate_does_not_keep_synonyms_apart(small, pipeline):
    how, context = pipeline(small).merging, np.array([*range(60), *[60] * 200])
    labels, vectors = [0, 1] * 30 + [1] * 200, np.random.default_rng(0).normal(size=(61, 8))[context]
    assert len(merge_word(word_with(labels, context), vectors, how).leaders) == 1
    assert len(merge_word(word_with(labels, range(260)), vectors, how).leaders) == 2


def test_house_style_merges_within_shops_and_a_true_sense_does_not(small, pipeline):
    how, site, labels = pipeline(small).merging, np.repeat([0, 1, 0, 1], [60, 20, 20, 60]), np.repeat([0, 1], 80)
    word, vectors = (
        word_with(labels, range(160), site),
        np.random.default_rng(0).normal(size=(160, 8)) + 3 * site[:, None],
    )
    assert len(merge_word(word, vectors, how).leaders) == 1
    assert len(merge_word(word, vectors, how._replace(within_sites=False)).leaders) == 2
    assert len(merge_word(word, vectors + np.outer(labels, [1, -1] * 4), how).leaders) == 2


def test_retesting_sees_the_merged_group():
    labels, points, alike = np.repeat([0, 1, 2], [3, 2, 1]), np.zeros((6, 1)), np.ones((3, 3), bool)
    assert set(sense_merge(alike, labels, points)) == {0}
    assert set(sense_merge(alike, labels, points, retest=lambda current: ~alike)) == {0, 2}


@pytest.mark.parametrize("learner", [Ridge(), Search(12)])
def test_a_sense_with_fewer_examples_than_folds(small, pipeline, learner):
    word, vectors = word_with([0] * 40 + [1], range(41)), np.random.default_rng(0).normal(size=(41, 8))
    how = pipeline(small).merging._replace(sense_merge=lambda alike, labels, *rest: labels)
    result = cross_validate(word, [vectors], split_word(word, vectors, Dense(), how, 4), Learning((Dense(),), learner))
    assert result["accuracy"][-1] == 0 and result["accuracy"][:-1].mean() > 0.9


def test_sense_merge_recovers_planted_senses_and_merges_planted_synonyms(pipeline):
    truth = generate_catalogue()
    run = pipeline(truth.corpus, senses="thesis")
    mentions = true_mentions(truth, run.tokens["en"], run.words)
    found = {
        word.word: recovered_senses(own, merged) for word, own, merged in zip(run.words, mentions, run.merged.values())
    }
    assert (
        len(truth.ambiguous) >= 25 and len((truth.ambiguous | truth.synonyms) - found.keys()) <= 1
    )  # for lack of contexts
    for word in truth.ambiguous & found.keys():
        senses, purities = zip(*found[word])
        assert len(set(senses)) == len(senses) >= 2 and min(purities) > 0.95, word
    assert sum(len(found[word]) > 1 for word in truth.synonyms) <= 1  # each test errs with probability alpha
    assert [len(sense.members) for sense in run.inventory["jacket"]] == [2, 1]
    assert all(sense.confounded for sense in run.inventory["logo"])
    assert not any(sense.confounded for sense in run.inventory["jacket"]) and "lapel" in run.inventory["jacket"][1].cues


def test_a_frequent_word_is_sampled_and_its_counts_are_scaled_up(small, pipeline):
    whole, sampled = (pipeline(small, words="jacket", most_occurrences=most) for most in (3000, 60))
    assert len(sampled.words[0].tokens) < 65 < 100 < len(whole.words[0].tokens)
    counts = [sum(sense.count for sense in run.inventory["jacket"]) for run in (whole, sampled)]
    assert counts[1] == pytest.approx(counts[0], rel=0.05)
