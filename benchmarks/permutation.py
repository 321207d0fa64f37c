"""Times `permutation_test` beside numpy on precomputed distances, at K = 3000 in 768 dimensions.

Usage: python benchmarks/permutation.py

numpy is timed on 30 permutations and scaled to 3000.
"""

import time

import numpy as np
from tabulate import tabulate

from multisense_wsd import permutation_test
from multisense_wsd.senses.statistic import squared_distances


def plain(distances: np.ndarray, a: np.ndarray, b: np.ndarray) -> float:
    cross = distances[np.ix_(a, b)].ravel()
    shorter = np.partition(cross, len(cross) // 2)[: len(cross) // 2]
    return 2 * shorter.mean() / (distances[np.ix_(a, a)].mean() + distances[np.ix_(b, b)].mean())


def main() -> None:
    generator, rows = np.random.default_rng(0), []
    permutation_test([[0], [1]], [[2]], 1)  # compiles the kernel
    for size_a, size_b in [(84, 34), (500, 300), (1798, 1043)]:
        points = generator.normal(size=(size_a + size_b, 768))
        distances, started = squared_distances(points, points), time.perf_counter()
        for _ in range(30):
            plain(distances, *np.split(generator.permutation(len(points)), [size_a]))
        theirs, started = 100 * (time.perf_counter() - started), time.perf_counter()
        result = permutation_test(points[:size_a], points[size_a:])
        ours = time.perf_counter() - started
        assert np.isclose(result.statistic, plain(distances, *np.split(np.arange(len(points)), [size_a])))
        rows.append({"sizes": f"{size_a} + {size_b}", "ours s": ours, "numpy s": theirs, "ratio": theirs / ours})
    print(tabulate(rows, "keys", "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
