"""The public classes and the remaining commands, on 9,000 and on 90,000 English-French pairs of tatoeba.

Nothing was tuned on that text. The classes run once untimed, which loads their kernels and dictionaries.
"""

import csv
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path

from timing import OURS, Row, measure, timed

from multisense_wsd import Aligner, Disambiguator, SenseEmbeddings, Translator, read_corpus
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.corpus.records import shuffled_pairs


def tasks(pairs: list[tuple[str, str]], folder: Path) -> dict[str, Callable[[], object]]:
    table, vectors, english = folder / "pairs.csv", folder / "vectors", [text for text, _ in pairs]
    folder.mkdir()
    with table.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("en", "fr", "category"), *((*pair, pair[0].endswith("?")) for pair in pairs)])

    def command(*arguments) -> Callable[[], object]:
        return lambda: measure([OURS, *arguments], folder / "output")

    light = ["--encoder", "bow", "--representation", "bow", "-p", "analyser", "simplemma", "--no-cache"]
    steps = ["--encoder", MINILM, "--steps", "20", "-p", "held_out", "100"]
    return {
        "`read_corpus`": lambda: read_corpus(table),
        "`Aligner`, fit and align": lambda: Aligner().fit(pairs).align(pairs),
        "`Translator`, fit and translate a tenth": lambda: Translator().fit(pairs).translate(english[::10]),
        "`SenseEmbeddings`, fit and save": lambda: SenseEmbeddings(cache=False).fit(english).save(vectors),
        "`Disambiguator`, fit with bow": lambda: Disambiguator(cache=False, encoder="bow", analyser="simplemma").fit(
            read_corpus(table)
        ),
        "`evaluate` with bow, searching 3 words": command(
            "evaluate", table, "--out", folder / "tables", "--most-words", "3", *light
        ),
        "`sense-embeddings disambiguate`": command("sense-embeddings", "disambiguate", vectors, "--input", table),
        "`sense-embeddings export`": command("sense-embeddings", "export", vectors),
        "`pretrain` MiniLM, 20 steps": command("pretrain", table, "--out", folder / "pretrained", *steps),
        "`finetune` MiniLM, 20 steps": command("finetune", table, "--out", folder / "finetuned", *steps),
    }


def rows() -> Iterator[Row]:
    pairs = shuffled_pairs([read_corpus("tatoeba")], "en", "fr", seed=0)
    with tempfile.TemporaryDirectory() as name:
        small, large = (tasks(pairs[:count], Path(name, str(count))) for count in (9000, 90_000))
        for warm in list(small.values())[:5]:
            warm()
        for task in small:
            tenth = timed(small[task])[0]
            yield Row(f"{task}, 90,000 pairs", timed(large[task])[0], notes=f"{tenth:.2g} s for 9,000")
