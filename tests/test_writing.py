"""We replace only what we wrote ourselves, and a model gives away no text."""

import json
from itertools import pairwise

import numpy as np
import pytest

from multisense_wsd import Aligner, Corpus, Disambiguator, InputError, Translator
from multisense_wsd.common import folders
from multisense_wsd.common.outputs import WRITTEN

EVALUATE = ["--encoder", "bow", "--representation", "bow", "--words", "hat", "--languages", "sv", "-p", "trials", "1"]


def test_the_page_replaces_only_an_earlier_page(command, model_folder, cases, write, tmp_path):
    for path in (write("shop.csv", "en,sv\n"), write("index.html", "<!doctype html>"), model_folder / "manifest.json"):
        before = path.read_bytes()
        status, _, messages = command("check", model_folder, "--html", path, cases / "mistake.csv")
        assert status == 2 and "Will not replace" in messages and path.read_bytes() == before
    for name in ("mistake.csv", "glued.csv"):
        assert command("check", model_folder, cases / name, "--html", tmp_path / "page.html")[0] == 1
        assert name in (tmp_path / "page.html").read_text("utf-8")


def test_evaluate_replaces_only_its_own_tables(command, small, write, tmp_path):
    rows = [
        json.dumps({"en": english, "sv": swedish}) for english, swedish in zip(small.texts["en"], small.texts["sv"])
    ]
    arguments = [
        "evaluate",
        write("shop.jsonl", "\n".join(rows)),
        "--out",
        tmp_path,
        *EVALUATE,
        "-p",
        "analyser",
        "simplemma",
    ]
    mine = write("protocols.csv", "my own")
    assert command(*arguments)[0] == 2 and mine.read_text() == "my own" and not (tmp_path / "accuracy.csv").exists()
    mine.unlink()
    assert command(*arguments)[0] == command(*arguments)[0] == 0
    for path in [tmp_path / WRITTEN, *tmp_path.glob("sense_*")]:  # as release 0.3.0 left the folder
        path.unlink()
    assert command(*arguments)[0] == 0
    write("accuracy.md", "my notes")
    assert command(*arguments)[0] == 2 and (tmp_path / "accuracy.md").read_text() == "my notes"


@pytest.mark.parametrize("name", ["README.md", "notebooks/01_corpus.ipynb", "tables/funnel.csv"])
def test_reproduce_leaves_other_people_s_files(command, write, tmp_path, name):
    mine = write(name, "my own")
    status, _, messages = command("reproduce", "--only", "1", "-p", "languages", "sv", "--out", tmp_path)
    assert status == 2 and "Will not replace" in messages and mine.read_text() == "my own"


def test_a_moses_ini_that_was_tuned_elsewhere_is_kept(command, write, tmp_path):
    arguments = ["smt", "train", write("pairs.txt", "un chapeau ||| a hat\n"), "--out", tmp_path / "system"]
    assert command(*arguments)[0] == command(*arguments)[0] == 0
    mine = write("system/moses/moses.ini", "my weights")
    assert command(*arguments)[0] == 2
    with pytest.raises(InputError, match="Will not replace"):
        Translator.load(tmp_path / "system").save_moses(mine.parent)
    assert mine.read_text() == "my weights"


def test_pretrain_leaves_another_program_s_record(command, write, tmp_path):
    mine = write("out/training.json", "[1, 2]")
    status, _, messages = command("pretrain", write("texts.txt", "A hat.\nA cap.\n"), "--out", tmp_path / "out")
    assert status == 2 and "Will not replace" in messages and mine.read_text() == "[1, 2]"


def test_a_save_removes_no_file_that_only_looks_like_a_part(model, write, tmp_path):
    model.save(tmp_path)
    mine = write("export-0123456789abcdef.json", "{}")
    model.save(tmp_path)
    assert mine.exists()


def test_a_load_during_a_save_gives_the_new_model(tmp_path, monkeypatch):
    folders.save_folder(tmp_path, "example", 1, {"a.json": "old", "b.json": "old"})
    load_part = folders._load_part

    def interrupted(*arguments):
        part = load_part(*arguments)
        if part == "old":
            folders.save_folder(tmp_path, "example", 1, {"a.json": "new", "b.json": "new"})
        return part

    monkeypatch.setattr(folders, "_load_part", interrupted)
    parts = folders.load_folder(tmp_path, "example", 1)
    assert parts["a.json"] == parts["b.json"] == "new"


def strings_in(value):
    if isinstance(value, dict):
        return [
            [*value],
            [item for item in value.values() if isinstance(item, str)],
            *strings_in([*value.values()])[1:],
        ]
    if isinstance(value, list):
        return [[item for item in value if isinstance(item, str)], *(run for item in value for run in strings_in(item))]
    return []


def test_no_order_of_the_texts_survives_in_a_model(small, tmp_path):
    secret = {"en": "zebra quartz acquires mango kiosk violin", "sv": "zebran kvarts köper mangon kiosken fiol"}
    corpus = Corpus({language: [text, *small.texts[language]] for language, text in secret.items()})
    model = Disambiguator(
        encoder="bow", analyser="simplemma", seed=np.int64(0), min_share=np.float32(0.05), background="none"
    ).fit(corpus)
    model.save(tmp_path)
    runs = [run for path in tmp_path.glob("*.json") for run in strings_in(json.loads(path.read_bytes()))]
    neighbours = {pair for run in runs for pair in pairwise(run)}
    assert any("zebra" in run for run in runs)
    assert not neighbours & {pair for text in secret.values() for pair in pairwise(text.split())}
    arrays = np.load(next(tmp_path.glob("aligner.sv-*.npz")))
    assert all((np.diff(arrays["partners"][first:end]) > 0).all() for first, end in pairwise(arrays["rows"]))


def test_a_saved_aligner_lists_its_words_alphabetically(tmp_path):
    Aligner().fit([("we sell the firm", "vi säljer firman")]).save(tmp_path)
    assert Aligner.load(tmp_path).parameters.words == (["firm", "sell", "the", "we"], ["firman", "säljer", "vi"])
