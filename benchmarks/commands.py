"""Whole commands and the public classes, on a small and a ten times larger input. They have no peer that does the same job.

The model is that of ikea-uniqlo with BERT Base. The texts are multi30k's captions, which it has not seen.
"""

import csv
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import OURS, Row, measure, timed

from multisense_wsd import Disambiguator, read_corpus

PRODUCT = (
    "Light jacket in a soft cotton blend with a high collar, a zip down the front, two side pockets and an elastic hem. "
    "Easy to fold and store in a bag."
)


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder, captions = Path(name), read_corpus("multi30k").texts

        def command(task: str, *arguments, repeats: int = 1) -> Row:
            found = measure(list(arguments), folder / "output", repeats)
            return Row(task, found["wall s"], notes=f"{found['peak MB']:,.0f} MB")

        yield command("`--help`", OURS, "--help", repeats=5)._replace(notes="")
        yield command("`import multisense_wsd`", sys.executable, "-c", "import multisense_wsd", repeats=5)._replace(
            notes=""
        )
        yield command("`fit ikea-uniqlo`, from the cache", OURS, "fit", "ikea-uniqlo", "--out", folder / "model")
        yield command("`senses`", OURS, "senses", folder / "model")
        yield command("`disambiguate` one text", OURS, "disambiguate", folder / "model", PRODUCT)
        yield command(
            "`check` the fitted catalogue, with `--html`",
            OURS,
            "check",
            folder / "model",
            "ikea-uniqlo",
            "--html",
            folder / "page",
        )
        for count in (1000, 10_000):
            with (folder / "new.csv").open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(
                    [("en", "fr", "de"), *zip(*(captions[code][:count] for code in ("en", "fr", "de")))]
                )
            yield command(f"`check` {count:,} new rows", OURS, "check", folder / "model", folder / "new.csv")
            yield command(
                f"`disambiguate` {count:,} rows", OURS, "disambiguate", folder / "model", "--input", folder / "new.csv"
            )
        model = Disambiguator.load(folder / "model")
        yield Row(
            "A loaded model on a 30-word text",
            statistics.median(timed(model.disambiguate, PRODUCT)[0] for _ in range(21)),
        )
