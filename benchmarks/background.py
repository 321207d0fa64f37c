"""A small shop's first fit with the public background, and a refit with more products. No peer does the same job.

The shop is the first products of a shuffled ikea-uniqlo, in its three languages. The cache starts empty.
"""

import csv
import os
import random
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import OURS, Row, measure

from multisense_wsd import read_corpus


def rows() -> Iterator[Row]:
    texts = read_corpus("ikea-uniqlo").texts
    products = list(zip(*texts.values()))
    random.Random(1).shuffle(products)
    with tempfile.TemporaryDirectory() as name:
        shop, model, out = (Path(name, part) for part in ("shop.csv", "model", "output"))
        os.environ["MULTISENSE_WSD_CACHE"] = str(Path(name, "cache"))

        def command(task: str, *arguments) -> Row:
            found = measure([OURS, *arguments], out)
            return Row(task, found["wall s"], notes=f"{found['peak MB']:,.0f} MB")

        def write_shop(count: int) -> None:
            with shop.open("w", newline="", encoding="utf-8") as file:
                csv.writer(file).writerows([list(texts), *products[:count]])

        write_shop(500)
        yield command("`fit` 500 products with the public background", "fit", shop, "--out", model)
        write_shop(550)
        yield command("A refit with 50 more", "fit", shop, "--out", model, "--previous", model)
        yield command("`check` those 550", "check", model, shop)
