import json
import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers

from multisense_wsd import InputError
from multisense_wsd.bert.adaptation import load_network
from multisense_wsd.bert.loading import MINILM, load_pretrained
from multisense_wsd.bert.stored import stored_bert
from multisense_wsd.corpus.tokens import Passage
from multisense_wsd.representations.encoder import Encoder

TEXT, LONGER = "A pompom on the Hat", "A much longer text, so that the other one would have to be padded to match it"


@pytest.fixture(scope="module")
def electra(tmp_path_factory):
    """A family that runs through its own code."""
    folder, sizes = (
        tmp_path_factory.mktemp("electra"),
        {"hidden_size": 32, "num_hidden_layers": 5, "intermediate_size": 8},
    )
    transformers.ElectraModel(transformers.ElectraConfig(embedding_size=16, **sizes)).save_pretrained(folder)
    transformers.AutoTokenizer.from_pretrained(MINILM).save_pretrained(folder)
    return str(folder)


@pytest.mark.parametrize(
    "name",
    [MINILM, "google-bert/bert-base-cased", "FacebookAI/roberta-base", "distilbert/distilbert-base-uncased", "electra"],
)
def test_vectors_are_the_mean_of_the_last_four_layers_over_the_subwords(name, electra):
    encoder = Encoder(electra if name == "electra" else name)
    model, tokenizer, *_ = load_pretrained(encoder.name)
    inputs = tokenizer(TEXT, return_tensors="pt").to(model.device)
    own = [k for k, word in enumerate(inputs.word_ids()) if word == 1]
    layers = model(**inputs, output_hidden_states=True).hidden_states[-4:]
    expected = np.mean([layer[0, own].detach().cpu().numpy() for layer in layers], axis=(0, 1))
    passages = [Passage(LONGER, ((0, 1),)), Passage(TEXT, ((2, 8),)), Passage(TEXT + " too", ((2, 8),))]
    assert len(own) > 1 and np.allclose(encoder.encode(passages)[1], expected, atol=2e-4)
    bulk = encoder.read([LONGER, TEXT], [[0], [1]])[1, : len(expected)].astype(float)
    assert bulk @ expected > 0.99 * np.linalg.norm(bulk) * np.linalg.norm(expected)
    assert np.isfinite(encoder.read(["free delivery " * 300 + "hat"], [[600]])).all()


@pytest.fixture
def copied(tmp_path):
    for part in load_pretrained(MINILM)[:2]:
        part.save_pretrained(tmp_path)
    return tmp_path


@pytest.mark.parametrize("changes", [{}, {"do_lower_case": False, "model_max_length": 64}, {"strip_accents": False}])
def test_a_stored_bert_splits_text_as_transformers_does(copied, changes):
    about, text = copied / "tokenizer_config.json", "Café JACKET 中文 [MASK] naïve\x00 👍 " * 40
    about.write_text(json.dumps(json.loads(about.read_text()) | changes))
    ours, theirs = stored_bert(str(copied)), load_pretrained(str(copied))
    assert ours[2:] == theirs[2:] and ours.tokenizer.encode(text).ids == theirs.tokenizer(text)["input_ids"]


def test_a_stored_bert_needs_no_transformers(model_folder):
    script = "import sys, multisense_wsd as m; m.Disambiguator.load(sys.argv[1]).disambiguate('A wool jacket')"
    script += "; assert 'torch' in sys.modules and 'transformers' not in sys.modules"
    assert subprocess.run([sys.executable, "-c", script, model_folder]).returncode == 0


def test_damaged_weights_are_named(copied):
    (copied / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match="Cannot load the encoder"):
        Encoder(str(copied)).arrays()


@pytest.mark.parametrize("name", [MINILM, "FacebookAI/roberta-base", "distilbert/distilbert-base-uncased"])
def test_pretraining_has_the_loss_of_the_stock_model_padded_to_128(name):
    from multisense_wsd.bert.records import Example

    network, (model, tokenizer, *_) = load_network(name)
    stock = tokenizer([TEXT, LONGER], [LONGER, TEXT], padding="max_length", max_length=128, return_tensors="pt")
    labels, examples = torch.full((2, 128), -100), []
    for k, masked in enumerate([[2], [1, 5, 9]]):
        labels[k, masked], stock["input_ids"][k, masked] = stock["input_ids"][k, masked], tokenizer.mask_token_id
        ids = stock["input_ids"][k, : stock["attention_mask"][k].sum()].numpy()
        second = stock.sequence_ids(k).index(1)
        examples.append(Example(ids, second, np.array(masked), labels[k, masked].numpy(), k))
    totals, following = (
        network.eval()("pre-training", examples),
        {"next_sentence_label": torch.arange(2)} if name == MINILM else {},
    )
    theirs = model(
        **{key: value.to(model.device) for key, value in (dict(stock) | following | {"labels": labels}).items()}
    )
    ours = totals["MLM loss"] / 4 + bool(following) * totals["NSP loss"] / 2
    assert ours.item() == pytest.approx(theirs.loss.item(), abs=1e-4)
