import json
import shutil
import subprocess
import sys

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

from multisense_wsd import Disambiguator, InputError, read_corpus
from multisense_wsd.bert.adaptation import load_network
from multisense_wsd.bert.loading import BERT_BASE, MINILM, MULTILINGUAL_BERT, load_pretrained
from multisense_wsd.bert.stored import stored_bert
from multisense_wsd.common.fingerprints import fingerprint
from multisense_wsd.corpus.tokens import Passage, tokenise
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
    bulk = encoder.read([tokenise(LONGER), tokenise(TEXT)], [[0], [1]])[1, : len(expected)].astype(float)
    assert bulk @ expected > 0.99 * np.linalg.norm(bulk) * np.linalg.norm(expected)
    assert np.isfinite(encoder.read([tokenise("free delivery " * 300 + "hat")], [[600]])).all()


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


@pytest.mark.parametrize("changes", [{"model": {}}, {"post_processor": 3}, {"added_tokens": [{}]}])
def test_a_damaged_tokenizer_is_named(copied, changes):
    file = copied / "tokenizer.json"
    file.write_text(json.dumps(json.loads(file.read_text("utf-8")) | changes))
    with pytest.raises(InputError, match="Cannot load the encoder|its tokenizer has"):
        Encoder(str(copied)).arrays()


def test_damaged_weights_are_named(copied):
    (copied / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match="Cannot load the encoder"):
        Encoder(str(copied)).arrays()


@pytest.mark.parametrize("file", ["config.json", "tokenizer_config.json", "tokenizer.json"])
@pytest.mark.parametrize("content", [b"", b"[]", b"\xff", b'{"model_type": "bert", "do_lower_case": null}'])
def test_a_bert_with_a_damaged_description_is_left_to_transformers(copied, file, content):
    (copied / file).write_bytes(content)
    assert stored_bert(str(copied)) is None


@pytest.mark.parametrize("changes", [{"hidden_act": "relu"}, {"intermediate_size": 8}, {"num_hidden_layers": 7}])
def test_a_bert_that_is_unusual_or_unlike_its_config_is_left_to_transformers(copied, changes):
    config = copied / "config.json"
    config.write_text(json.dumps(json.loads(config.read_text()) | changes))
    assert stored_bert(str(copied)) is None


def test_an_encoder_without_its_tokenizer_is_refused(copied):
    for path in [*copied.glob("tokenizer*"), *copied.glob("vocab*")]:
        path.unlink()
    with pytest.raises(InputError, match="its tokenizer has|Cannot load"):
        Encoder(str(copied)).arrays()


@pytest.mark.parametrize("renamed", ["", "encoder.layer.5."])
def test_weights_under_other_names_are_refused(copied, renamed):
    weights = load_file(copied / "model.safetensors")
    moved = {f"other.{name}" if name.startswith(renamed) else name: value for name, value in weights.items()}
    save_file(moved, copied / "model.safetensors", {"format": "pt"})
    with pytest.raises(InputError, match="lacks .* of its weights"):
        Encoder(str(copied)).arrays()
    with pytest.raises(InputError, match="lacks .* of its weights"):
        load_network(copied)


def test_padding_on_the_left_does_not_reach_the_vectors(electra, tmp_path):
    folder = shutil.copytree(electra, tmp_path / "left")
    about = folder / "tokenizer_config.json"
    about.write_text(json.dumps(json.loads(about.read_text()) | {"padding_side": "left"}))
    short, long = Passage(TEXT, ((2, 8),)), Passage(LONGER, ((0, 1),))
    encoder = Encoder(str(folder))
    assert np.allclose(encoder.encode([short])[0], encoder.encode([short, long])[0], atol=1e-5)


def test_a_change_that_the_probe_misses_still_changes_the_fingerprint(copied):
    before = fingerprint(Encoder(str(copied)))
    weights = load_file(copied / "model.safetensors")
    weights["embeddings.word_embeddings.weight"][20_000] = 1
    save_file(weights, copied / "model.safetensors", {"format": "pt"})
    assert fingerprint(Encoder(str(copied))) != before


def test_another_source_language_gets_an_encoder_that_knows_it(cases, pipeline, caplog):
    assert Disambiguator(source="de").settings.encoder == MULTILINGUAL_BERT
    assert Disambiguator(source="en-GB").settings.encoder == BERT_BASE
    run = pipeline(read_corpus(cases / "german-source.csv", language="de"), source="de")
    assert run.encoder.name == MINILM and "knows only English" in caplog.text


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
    ours = totals["MLM"].loss / 4 + bool(following) * totals["NSP"].loss / 2
    assert ours.item() == pytest.approx(theirs.loss.item(), abs=1e-4)
