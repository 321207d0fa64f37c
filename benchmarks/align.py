"""`multisense-wsd align` beside `eflomal-align`, as whole commands in both directions, on alignment-benchmarks.

eflomal gets the better of intersection and grow-diag-final-and, and is not charged for computing them.
"""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from timing import OURS, Row, measure

from multisense_wsd.alignment.bitext import Bitext
from multisense_wsd.alignment.decoding import decode
from multisense_wsd.alignment.formats import Gold, parse_links, read_links, score_links
from multisense_wsd.alignment.reading import parse_bitext
from multisense_wsd.alignment.records import Links, Posteriors
from multisense_wsd.corpus.downloads import data_folder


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


def compare(path: Path, scratch: Path) -> Row:
    gold, out, forward, backward = read_links(path.with_suffix(".gold")), scratch / "out", scratch / "f", scratch / "b"
    ours = measure([OURS, "align", path], out, 3)
    aer = score_links(Links.from_sets(one.sure for one in first_links(out, len(gold))), gold).aer
    row = Row(f"`align` {path.stem}", ours["wall s"], notes=f"AER {aer:.1%}, {ours['peak MB']:.0f} MB")
    if not shutil.which("eflomal-align"):
        return row
    theirs = measure(["eflomal-align", "-i", path, "-f", forward, "-r", backward, "--overwrite"], out)
    with path.open() as file:
        bitext = parse_bitext("".join(line for line, _ in zip(file, gold)))
    aer = best_symmetrised(first_links(forward, len(gold)), first_links(backward, len(gold)), bitext, gold)
    notes = f"{row.notes}; eflomal {aer:.1%}, {theirs['peak MB']:.0f} MB"
    return row._replace(peer="eflomal", peer_seconds=theirs["wall s"], notes=notes)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        for name in ("xlwa-en-es", "europarl-en-sv", "hansards-en-fr"):
            yield compare(path := data_folder() / "alignment-benchmarks" / f"{name}.txt", Path(folder))
        with path.open("rb") as source, Path(folder, "ten").open("wb") as ten:
            for _ in range(10):
                source.seek(0)
                shutil.copyfileobj(source, ten)
        found = measure([OURS, "align", Path(folder, "ten")], Path(folder, "out"))
        yield Row(f"`align` {name} ten times over", found["wall s"], notes=f"{found['peak MB']:,.0f} MB")
