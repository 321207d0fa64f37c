"""Fits a generated catalogue of the thesis's size, and one ten times larger, and reports each stage's time and peak memory.

Both use simplemma and an empty cache. MiniLM encodes the smaller; both sizes also run on Bag-of-Words alone.
Each fit is a process of its own: python benchmarks/scale.py FILE ENCODER
"""

import csv
import json
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Row, timed

from multisense_wsd import Disambiguator, read_corpus
from multisense_wsd.common.cache import cache_at
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.pipeline.settings import Settings
from multisense_wsd.pipeline.stages import Pipeline


def fit(path: str, encoder: str) -> None:
    def stage(name: str, call) -> object:
        seconds, result = timed(call)
        print(json.dumps([name, seconds, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20]), flush=True)
        return result

    run = stage(
        "reading", lambda: Pipeline(read_corpus(path), Settings(encoder=encoder, analyser="simplemma"), cache_at(False))
    )
    stage("analysis", lambda: run.tokens)
    stage("alignment", lambda: run.aligned)
    stage("labelling", lambda: run.words)
    stage("vectors", lambda: run.rows(run.encoder))
    stage("senses", lambda: run.inventory)
    stage("classifiers", lambda: Disambiguator.from_pipeline(run))


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path, written = Path(folder, "shop.csv"), 0
        for texts, encoder in [(55_000, "sentence-transformers/all-MiniLM-L6-v2"), (55_000, "bow"), (550_000, "bow")]:
            with path.open("a", newline="", encoding="utf-8") as file:
                for seed in range(written // 5500, texts // 5500):
                    corpus = generate_catalogue.__wrapped__(2750, seed).corpus
                    csv.writer(file).writerows([["site", *corpus.texts], *zip(corpus.sites, *corpus.texts.values())])
            written, stages = (
                texts,
                list(map(json.loads, subprocess.check_output([sys.executable, __file__, path, encoder]).splitlines())),
            )
            notes = "; ".join(f"{name} {seconds:.0f} s, {peak:.1f} GB" for name, seconds, peak in stages)
            yield Row(
                f"`fit` {texts:,} generated texts in 4 languages, {Path(encoder).name}",
                sum(stage[1] for stage in stages),
                notes=notes,
            )


if __name__ == "__main__":
    fit(*sys.argv[1:])
