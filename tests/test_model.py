import json
import shutil
import unicodedata
from pathlib import Path

import numpy as np
import pytest

from multisense_wsd import Aligner, Corpus, Disambiguator, InputError
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.common import folders
from multisense_wsd.corpus.tokens import Passage
from multisense_wsd.representations.encoder import Encoder

TAILORED = "Fitted suit jacket with narrow lapels."


def swedish(model, text, word="jacket"):
    return [result.sense["sv"] for result in model.disambiguate(text) if result.word == word]


def test_new_text_gets_the_right_sense(model):
    (result,) = (result for result in model.disambiguate(TAILORED) if result.word == "jacket")
    assert (result.index, result.start, result.end, result.prior) == (2, 12, 18, False)
    assert (
        result.sense == {"en": "jacket", "sv": "kavaj", "fr": "blazer", "es": "americana"} and result.probability > 0.8
    )
    assert swedish(model, "Waterproof rain JACKETS with a detachable hood.") == ["jacka"]


@pytest.mark.parametrize("written", ["jack\u00adet", "\u200bjack\u200bet", "🧥jacket🧥", "<b>jacket</b>", "j&#97;cket"])
def test_the_word_is_found_through_invisible_characters_and_markup(model, written):
    text = unicodedata.normalize("NFD", f"Fitted café suit\u00a0{written} with narrow lapels.")
    (result,) = (result for result in model.disambiguate(text) if result.word == "jacket")
    assert result.sense["sv"] == "kavaj" and result.index == 3
    assert text[result.start] == "j" and text[result.end - 1] == "t"


def test_a_word_beyond_subword_512_is_read_from_a_window(model):
    text, encoder = "free delivery " * 400 + "rain jacket", Encoder(MINILM)
    window = " ".join(text.split()[-(encoder.loaded.longest - 2) :])
    whole, alone = encoder.encode([Passage(one, ((len(one) - 6, len(one)),)) for one in (text, window)])
    assert np.allclose(whole, alone, atol=1e-5) and model.disambiguate(text)[-1].index == 801


def test_no_context_gives_the_prior_and_no_known_word_gives_nothing(model):
    (result,), counts = model.disambiguate("zzqx jacket vvbn"), [sense.count for sense in model.senses["jacket"]]
    assert result.prior and result.sense_id == "jacket.1" and result.probability == counts[0] / sum(counts)
    assert list(model.disambiguate_many(["", "zzqx", "the and"])) == [[], [], []]


def test_a_text_past_the_limit_is_refused(model):
    with pytest.raises(InputError, match="20,000 characters"):
        model.disambiguate("jacket " * 3000)


def test_saving_and_loading_changes_nothing(model, model_folder):
    loaded = Disambiguator.load(model_folder)
    assert loaded.senses == model.senses and loaded.settings == model.settings
    assert loaded.disambiguate(TAILORED) == model.disambiguate(TAILORED)
    assert loaded.model.evidence["hat"].thresholds == model.model.evidence["hat"].thresholds
    assert {path.suffix for path in model_folder.glob("[!.]*")} == {".json", ".npz"}


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("version", [1, 2, 3, 4, 5])
def test_a_model_of_each_format_still_opens(version, saved_again, tmp_path):
    model = Disambiguator.load(Path(__file__).parent / "data" / f"model-format-{version}")
    if saved_again:
        model.save(tmp_path)
        model = Disambiguator.load(tmp_path)
    (finding,) = model.check([{"en": "Braided straw hat with a wide brim.", "sv": "Flätad mössa med brett brätte."}])
    assert (finding.found, finding.expected) == ("mössa", "hatt")
    assert [(sense.sense_id, sense.sense["sv"]) for sense in model.senses["hat"]] == [
        ("hat.1", "hatt"),
        ("hat.2", "mössa"),
    ]
    assert swedish(model, "Braided straw hat with a wide brim.", "hat") == ["hatt"]
    assert swedish(model, "Warm winter hat with a pompom.", "hat") == ["mössa"]
    assert model.disambiguate("Warm winter hat with a pompom.")[0].translations["sv"][0]["text"] == "mössa"
    assert model.settings.senses == ("meanings" if version >= 3 else "thesis")
    assert (
        model.model.splits["sv"]["stråhatt"] == ["strå", "hatt"]
        and 0 < model.model.evidence["hat"].thresholds[0.02] < 1
    )
    assert Aligner(parameters=model.model.aligners["sv"]).align([("warm hat", "varm mössa")]).positions(0) == {
        (0, 0),
        (1, 1),
    }


@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:-9])])
def test_damage_to_any_file_is_reported(model_folder, tmp_path, damage):
    for k, name in enumerate(path.name for path in model_folder.glob("[!.]*")):
        damage(shutil.copytree(model_folder, tmp_path / str(k)) / name)
        with pytest.raises(InputError, match="damaged|not a saved model"):
            Disambiguator.load(tmp_path / str(k))


def test_a_newer_format_is_refused(model_folder, tmp_path):
    path = shutil.copytree(model_folder, tmp_path / "copy") / "manifest.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"format_version": 99}))
    with pytest.raises(InputError, match="upgrade"):
        Disambiguator.load(path.parent)


def test_an_interrupted_save_leaves_the_old_model(model, small, pipeline, tmp_path, monkeypatch):
    model.save(tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    other, write = Disambiguator.from_pipeline(pipeline(small, words="hat", languages="sv")), folders.write_atomically
    for allowed in range(8):
        writes = iter([write] * allowed)
        monkeypatch.setattr(folders, "write_atomically", lambda *given, writes=writes: next(writes)(*given))
        with pytest.raises(StopIteration):
            other.save(tmp_path)
        assert Disambiguator.load(tmp_path).senses == model.senses
    monkeypatch.undo()
    other.save(tmp_path)
    assert list(Disambiguator.load(tmp_path).senses) == ["hat"] and (tmp_path / "notes.txt").exists()
    assert not list(tmp_path.glob("aligner.fr*"))


def test_a_folder_of_other_files_is_never_overwritten(model, write, tmp_path):
    write("thesis.tex", "mine")
    with pytest.raises(InputError, match="holds other files"):
        model.save(tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["thesis.tex"]


def test_a_failed_fit_keeps_what_was_learned(model_folder):
    model = Disambiguator.load(model_folder)
    with pytest.raises(InputError):
        model.fit(Corpus({"en": ["a hat"]}))
    assert swedish(model, TAILORED) == ["kavaj"]


def test_another_encoder_is_noticed_and_a_moved_one_is_not(model_folder, tmp_path):
    from transformers import AutoModel, AutoTokenizer

    weights = AutoModel.from_pretrained(MINILM)
    AutoTokenizer.from_pretrained(MINILM).save_pretrained(tmp_path)
    weights.save_pretrained(tmp_path)
    assert swedish(Disambiguator.load(model_folder, encoder=tmp_path), TAILORED) == ["kavaj"]
    weights.encoder.layer[-1].output.dense.weight.data *= 2
    weights.save_pretrained(tmp_path / "other")
    AutoTokenizer.from_pretrained(MINILM).save_pretrained(tmp_path / "other")
    with pytest.raises(InputError, match="not the one"):
        Disambiguator.load(model_folder, encoder=tmp_path / "other").disambiguate(TAILORED)


def test_one_and_two_workers_give_the_same_model(small, monkeypatch):
    results = []
    for workers in "12":
        monkeypatch.setenv("MULTISENSE_WSD_WORKERS", workers)
        model = Disambiguator(encoder=MINILM, analyser="simplemma", words="jacket,zip,top", cache=False).fit(small)
        results.append((model.senses, model.disambiguate(TAILORED)))
    assert results[0] == results[1]
