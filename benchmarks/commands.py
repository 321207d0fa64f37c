"""A model's life on the command line: `fit`, `senses`, `disambiguate` and `check`. No peer does the same job.

The model is that of ikea-uniqlo with BERT Base. The new texts are multi30k's captions, which it has not seen.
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
        model, new, page, out = (Path(name, part) for part in ("model", "new.csv", "page.html", "output"))
        captions = read_corpus("multi30k").texts

        def command(task: str, *arguments, repeats: int = 1) -> Row:
            found = measure([OURS, *arguments], out, repeats)
            return Row(task, found["wall s"], notes=f"{found['peak MB']:,.0f} MB")

        yield Row("`--help`", measure([OURS, "--help"], out, 5)["wall s"])
        yield Row("`import multisense_wsd`", measure([sys.executable, "-c", "import multisense_wsd"], out, 5)["wall s"])
        yield command("`fit ikea-uniqlo --no-cache`", "fit", "ikea-uniqlo", "--out", model, "--no-cache")
        yield command("`senses`", "senses", model)
        yield command("`disambiguate` one text", "disambiguate", model, PRODUCT, repeats=3)
        yield command("`check` the fitted catalogue, with `--html`", "check", model, "ikea-uniqlo", "--html", page)
        for count in (1000, 10_000):
            with new.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows(zip(*([code, *captions[code][:count]] for code in ("en", "fr", "de"))))
            yield command(f"`check` {count:,} new rows", "check", model, new)
            yield command(f"`disambiguate` {count:,} rows", "disambiguate", model, "--input", new)
        loaded = Disambiguator.load(model)
        yield Row(
            "A loaded model on a 30-word text",
            statistics.median(timed(loaded.disambiguate, PRODUCT)[0] for _ in range(21)),
        )
