"""Times `multisense-wsd align` beside `eflomal-align`, as whole commands, and scores both.

Usage: python benchmarks/align.py [--eflomal PATH] [--repeats N] [--scaling] FILE...

Each FILE holds `source ||| target` lines, and has its gold links beside it with the suffix .gold.
eflomal gets the better of intersection and grow-diag-final-and, and is not charged for computing them.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from tabulate import tabulate
from timing import OURS, measure

from multisense_wsd.alignment.bitext import Bitext
from multisense_wsd.alignment.decoding import decode
from multisense_wsd.alignment.formats import Gold, parse_links, read_links, score_links
from multisense_wsd.alignment.reading import parse_bitext
from multisense_wsd.alignment.records import Links, Posteriors
from multisense_wsd.common.files import read_lines


def first_links(path: Path, count: int) -> list[Gold]:
    with path.open() as file:
        return parse_links([line for line, _ in zip(file, range(count))])


def best_symmetrised(forward: list[Gold], backward: list[Gold], bitext: Bitext, gold: list[Gold]) -> float:
    either = Links.from_sets(f.sure | b.sure for f, b in zip(forward, backward))
    votes = [
        np.array([link[:2] in one.sure for n, one in enumerate(side) for link in either[n]], np.float32)
        for side in (forward, backward)
    ]
    found = Posteriors(0, either.starts, either.source, either.target, *votes, np.ones_like(votes[0]))
    leans = [np.zeros(len(side.words), bool) for side in bitext.sides]
    methods = ("intersection", "grow-diag-final-and")
    return min(score_links(decode(found, bitext.sides, leans, method), gold).aer for method in methods)


def compare(path: Path, eflomal: str, repeats: int, scratch: Path) -> list[dict]:
    gold, out, forward, backward = read_links(path.with_suffix(".gold")), scratch / "out", scratch / "f", scratch / "b"
    measure([OURS, "align", path], out, 1)  # compiles the kernels
    ours = measure([OURS, "align", path], out, repeats)
    ours["AER %"] = 100 * score_links(Links.from_sets(one.sure for one in first_links(out, len(gold))), gold).aer
    theirs = measure([eflomal, "-i", path, "-f", forward, "-r", backward, "--overwrite"], out, repeats)
    with path.open() as file:
        bitext = parse_bitext("".join(line for line, _ in zip(file, gold)))
    theirs["AER %"] = 100 * best_symmetrised(*(first_links(p, len(gold)) for p in (forward, backward)), bitext, gold)
    return [{"set": path.stem, "aligner": name, **found} for name, found in [("ours", ours), ("eflomal", theirs)]]


def scaling(path: Path, repeats: int, scratch: Path) -> list[dict]:
    """A tenth of the file, and the file ten times over."""
    lines, rows = read_lines(path), []
    for name, chosen, copies in [("a tenth", lines[::10], 1), ("ten times", lines, 10)]:
        with (scratch / "text").open("w") as file:
            for _ in range(copies):
                file.writelines(line + "\n" for line in chosen)
        found = measure([OURS, "align", scratch / "text"], scratch / "out", repeats)
        rows.append({"set": f"{path.stem}, {name}", "aligner": "ours", **found})
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--eflomal", default="eflomal-align")
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--scaling", action="store_true", help="also time a tenth and ten times of the last file")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        rows = [row for path in given.files for row in compare(path, given.eflomal, given.repeats, Path(folder))]
        rows += scaling(given.files[-1], given.repeats, Path(folder)) if given.scaling else []
    print(tabulate(rows, "keys", "github", floatfmt=".2f"))


if __name__ == "__main__":
    main()
