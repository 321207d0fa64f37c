"""Vectors for the labelled occurrences of ikea-uniqlo with BERT Base, beside stock transformers loops.

The stock loops are slow, so every side encodes the same random tenth of the distinct texts.
"""

from collections.abc import Iterator

import numpy as np
import torch
from timing import Row, timed

from multisense_wsd import read_corpus
from multisense_wsd.bert.hardware import FrozenLinear
from multisense_wsd.bert.loading import BERT_BASE, Loaded, load_pretrained
from multisense_wsd.common.cache import cache_at
from multisense_wsd.corpus.tokens import Passage, passage, tokenise
from multisense_wsd.model.settings import Settings
from multisense_wsd.pipeline.labelled import Labelled
from multisense_wsd.representations.encoder import Encoder


def stock(loaded: Loaded, passages: list[Passage], order: np.ndarray) -> np.ndarray:
    (model, tokenizer, *_), found = loaded, {}
    for batch in np.split(order, np.arange(32, len(order), 32)):
        inputs = tokenizer([passages[k].text for k in batch], padding=True, truncation=True, return_tensors="pt")
        with torch.inference_mode():
            states = (
                torch.stack(model(**inputs.to(model.device), output_hidden_states=True).hidden_states[-4:])
                .mean(dim=0)
                .cpu()
            )
        for row, k in enumerate(batch):
            spans = [
                (inputs.char_to_token(row, start), inputs.char_to_token(row, end - 1))
                for start, end in passages[k].spans
            ]
            found[k] = [states[row, first : last + 1].mean(dim=0) for first, last in spans]
    return np.array([vector for k in range(len(passages)) for vector in found[k]])


def peak(bfloat16: bool) -> float:
    """The most operations a second in a large matrix product, by torch's default library or with a laid-out matrix."""
    dtype = torch.bfloat16 if bfloat16 else torch.float32
    linear = torch.nn.Linear(3072, 3072)
    laid_out = FrozenLinear(linear.weight, linear.bias, dtype)
    a = torch.randn(3072, 3072).to(dtype)
    return 2 * 3072**3 / min(timed(product, a)[0] for product in (a.matmul, laid_out) for _ in range(5))


def rows() -> Iterator[Row]:
    run, encoder = Labelled(read_corpus("ikea-uniqlo"), Settings(), cache_at(True)), Encoder(BERT_BASE)
    source, labelled = run.tokens["en"], np.sort(np.concatenate([word.tokens[word.labels >= 0] for word in run.words]))
    chosen = np.random.default_rng(0).permutation(np.unique(source.row[labelled]))[::10]
    passages = [
        passage(tokenise(run.corpus.texts["en"][row], "en"), labelled[source.row[labelled] == row] - source.texts[row])
        for row in chosen
    ]
    loaded = load_pretrained(BERT_BASE)
    lengths = np.array([len(loaded.tokenizer(item.text, verbose=False)["input_ids"]) for item in passages])
    passages, lengths = [item for item, length in zip(passages, lengths) if length <= 512], lengths[lengths <= 512]
    plain, expected = timed(stock, loaded, passages, np.arange(len(passages)))
    in_order, _ = timed(stock, loaded, passages, np.argsort(lengths))
    operations = 12 * (24 * 768**2 * lengths + 4 * 768 * lengths**2).sum()
    for bfloat16 in sorted({False, encoder.can_use_bfloat16}):
        encoder.encode(passages[:2], bfloat16)
        seconds, found = timed(encoder.encode, passages, bfloat16)
        cosine = (
            (found * expected).sum(axis=1) / np.linalg.norm(found, axis=1) / np.linalg.norm(expected, axis=1)
        ).min()
        share = operations / seconds / peak(bfloat16)
        notes = f"{in_order / seconds:.1f}× a length-sorted loop; {share:.0%} of the matrix-multiply peak"
        notes += f"; lowest cosine {cosine:.4f}"
        yield Row(
            f"Encode {len(passages)} ikea-uniqlo texts, {'bfloat16' if bfloat16 else 'float32'}",
            seconds,
            "transformers, batches of 32",
            plain,
            notes,
        )
