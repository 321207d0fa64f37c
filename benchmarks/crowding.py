"""How many consistent mistakes are caught when they are among the products of a larger shop. No peer does the same job.

The shop is the 60 wrong trial texts, and then the first products of a shuffled ikea-uniqlo. The background is
the public sets that need no installing, without ikea-uniqlo. The times are with whatever the cache holds.
"""

import random
from collections.abc import Iterator

from timing import Row, timed

from multisense_wsd import Corpus, Disambiguator, read_corpus
from multisense_wsd.bert.loading import BERT_BASE, MINILM
from multisense_wsd.evaluation.mistakes import wrong_senses

PRODUCTS = 440
BACKGROUND = ("shopify-taxonomy", "multi30k", "tatoeba", "opensubtitles-xed")


def shop_with(mistakes: Corpus) -> Corpus:
    texts = read_corpus("ikea-uniqlo").texts
    products = list(zip(texts["en"], texts["fr"], texts["de"]))
    random.Random(1).shuffle(products)
    rows = [(english, french, "") for english, french in zip(mistakes.texts["en"], mistakes.texts["fr"])]
    english, french, german = zip(*rows, *products[:PRODUCTS])
    return Corpus({"en": list(english), "fr": list(french), "de": list(german)}, name="the shop")


def rows() -> Iterator[Row]:
    trial = wrong_senses("trial")
    shop = shop_with(trial.wrong)
    for encoder in (BERT_BASE, MINILM):
        seconds, model = timed(Disambiguator(encoder=encoder, background=BACKGROUND).fit, shop)
        report = model.check(shop)
        in_trial = [finding for finding in report if finding.row <= len(trial.wrong)]
        caught = f"{len(trial.caught(in_trial))} of {len(trial.wrong)} caught"
        others = f"{len(report) - len(in_trial)} findings in the products"
        yield Row(
            f"`fit` the shop with {encoder}", seconds, notes=f"{caught}; {others}; coverage {report.coverage:.0%}"
        )
