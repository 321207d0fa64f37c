"""`permutation_test` beside numpy on precomputed distances, at K = 3000 in 768 dimensions.

numpy is timed on 30 permutations and scaled to 3000. Each side gets the best of three runs.
"""

from collections.abc import Iterator

import numpy as np
from timing import Row, timed

from multisense_wsd import permutation_test
from multisense_wsd.senses.statistic import squared_distances


def plain(distances: np.ndarray, a: np.ndarray, b: np.ndarray) -> float:
    cross = distances[np.ix_(a, b)].ravel()
    shorter = np.partition(cross, len(cross) // 2)[: len(cross) // 2]
    return 2 * shorter.mean() / (distances[np.ix_(a, a)].mean() + distances[np.ix_(b, b)].mean())


def shuffled(distances: np.ndarray, size_a: int) -> list[float]:
    generator = np.random.default_rng(0)
    return [plain(distances, *np.split(generator.permutation(len(distances)), [size_a])) for _ in range(30)]


def rows() -> Iterator[Row]:
    for size_a, size_b in [(84, 34), (500, 300), (1798, 1043)]:
        points = np.random.default_rng(0).normal(size=(size_a + size_b, 768))
        distances, groups = squared_distances(points, points), np.split(points, [size_a])
        expected = plain(distances, *np.split(np.arange(len(points)), [size_a]))
        assert np.isclose(permutation_test(*groups, 1).statistic, expected)
        ours = min(timed(permutation_test, *groups)[0] for _ in range(3))
        theirs = 100 * min(timed(shuffled, distances, size_a)[0] for _ in range(3))
        yield Row(f"Permutation test, {size_a:,} + {size_b:,} vectors", ours, "numpy", theirs, "the same statistic")
