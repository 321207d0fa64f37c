"""Fits a generated catalogue of the thesis's size, and one ten times larger, with each stage's time and peak memory.

Both use simplemma and no cache. MiniLM encodes the smaller; both sizes also run on Bag-of-Words alone.
Each fit is a process of its own, and its memory is sampled with that of its workers.
"""

import csv
import queue
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
from timing import Row, timed

from multisense_wsd import Disambiguator, read_corpus
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.common.cache import cache_at
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.model.settings import Settings
from multisense_wsd.pipeline.stages import Pipeline

PART = 5500  # texts per seed


def fit(path: str, encoder: str) -> None:
    def stage(name: str, call) -> object:
        seconds, result = timed(call)
        print(name, seconds, flush=True)
        return result

    settings = Settings(encoder=encoder, analyser="simplemma")
    run = stage("reading", lambda: Pipeline(read_corpus(path), settings, cache_at(False)))
    stage("analysis", lambda: run.tokens)
    stage("alignment", lambda: run.aligned)
    stage("labelling", lambda: run.words)
    stage("vectors", lambda: run.rows(run.encoder))
    stage("senses", lambda: run.inventory)
    stage("classifiers", lambda: Disambiguator.from_pipeline(run))


def stages(path: Path, encoder: str) -> Iterator[tuple[str, float, float]]:
    """Each stage's name, seconds and peak GB."""
    with psutil.Popen([sys.executable, __file__, path, encoder], stdout=subprocess.PIPE, text=True) as process:
        lines, peak = queue.Queue(), 0
        threading.Thread(target=lambda: [*map(lines.put, process.stdout), lines.put("")]).start()
        while True:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in [process, *process.children(recursive=True)]))
            with suppress(queue.Empty):
                if not (line := lines.get(timeout=0.2).split()):
                    break
                yield line[0], float(line[1]), peak / 2**30
                peak = 0
    if process.returncode:
        sys.exit("The fit failed")


def part(seed: int) -> list[tuple[str, ...]]:
    corpus = generate_catalogue.__wrapped__(PART // 2, seed).corpus
    return [("site", *corpus.texts)] * (seed == 0) + list(zip(corpus.sites, *corpus.texts.values()))


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        path, written = Path(folder, "shop.csv"), 0
        for texts, encoder in [(55_000, MINILM), (55_000, "bow"), (550_000, "bow")]:
            with path.open("a", newline="", encoding="utf-8") as file, ProcessPoolExecutor() as pool:
                for own in pool.map(part, range(written // PART, texts // PART)):
                    csv.writer(file).writerows(own)
            written, found = texts, list(stages(path, encoder))
            notes = "; ".join(f"{name} {seconds:.0f} s, {peak:.1f} GB" for name, seconds, peak in found)
            task = f"`fit` {texts:,} generated texts in 4 languages, {Path(encoder).name}"
            yield Row(task, sum(seconds for _, seconds, _ in found), notes=notes)


if __name__ == "__main__":
    fit(*sys.argv[1:])
