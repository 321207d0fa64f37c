"""Pre-training steps of BERT Base on hm-articles, beside stock BertForPreTraining padded to 128, with AdamW.

Both get the same batches. The stock model is timed as it comes, and with the mixed precision that ours uses.
"""

from collections.abc import Iterator
from contextlib import nullcontext

import torch
from timing import Row, timed

from multisense_wsd import read_corpus
from multisense_wsd.bert.adaptation import load_network
from multisense_wsd.bert.examples import SentencePairs, batch_of, distinct_texts
from multisense_wsd.bert.loading import BERT_BASE
from multisense_wsd.bert.network import questions
from multisense_wsd.bert.objectives import mask_subwords, pair_up
from multisense_wsd.bert.records import Example, Schedule
from multisense_wsd.bert.training import Stepper, mixed_precision


def padded(batch: list[Example], device: torch.device) -> dict[str, torch.Tensor]:
    ids, mask, segments, labels = (torch.full((len(batch), 128), fill) for fill in (0, 0, 0, -100))
    for k, (own, second, masked, answers, _) in enumerate(batch):
        ids[k, : len(own)], mask[k, : len(own)], segments[k, second : len(own)] = torch.tensor(own), 1, 1
        labels[k, masked] = torch.tensor(answers)
    following = torch.tensor([example.label if example.label >= 0 else -100 for example in batch])
    inputs = {
        "input_ids": ids,
        "attention_mask": mask,
        "token_type_ids": segments,
        "labels": labels,
        "next_sentence_label": following,
    }
    return {name: tensor.to(device) for name, tensor in inputs.items()}


def rows() -> Iterator[Row]:
    (network, loaded), schedule = load_network(BERT_BASE), Schedule()
    examples = SentencePairs(
        distinct_texts([read_corpus("hm-articles")], "en", 0)[::40], loaded, schedule, pair_up, mask_subwords
    )
    batches, model, stepper = [batch_of(examples, k) for k in range(3)], loaded.model, Stepper(network, schedule)
    with torch.no_grad():
        totals, theirs = network.eval()("pre-training", batches[0]), model(**padded(batches[0], model.device)).loss
        loss = sum(totals[head].loss / count for head, count in questions("pre-training", batches[0]).items())
    ours = [timed(stepper.step, k, "pre-training", batch)[0] for k, batch in enumerate(batches)][1:]
    optimiser = torch.optim.AdamW(model.parameters(), 2e-5, fused=True)

    def stock_step(batch: list[Example], precision) -> float:
        with precision():
            loss = model(**padded(batch, model.device)).loss
        loss.backward()
        optimiser.step()
        optimiser.zero_grad()
        return loss.item()

    stock_step(batches[0], mixed_precision)
    mixed, plain = (
        sum(timed(stock_step, batch, precision)[0] for batch in batches[1:])
        for precision in (mixed_precision, nullcontext)
    )
    notes = f"{mixed / sum(ours):.1f}× stock with mixed precision; loss on one batch {loss:.5f} and {theirs:.5f}"
    yield Row("Pre-train on 64 hm-articles texts", sum(ours), "BertForPreTraining", plain, notes)
