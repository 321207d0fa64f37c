import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

from multisense_wsd.bert.loading import MINILM

PROGRAM = Path(sys.executable).with_name("multisense-wsd")
QUICK = ["--encoder", MINILM, "-p", "analyser", "simplemma", "--background", "none"]


def records(result):
    assert result[0] == 0, result
    return [json.loads(line) for line in result[1].splitlines()]


def test_from_a_table_to_senses_in_new_text(command, small, tmp_path, write):
    with (tmp_path / "shop.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, delimiter=";").writerows([small.texts, *zip(*small.texts.values())])
    model = tmp_path / "model"
    status, out, _ = command(
        "fit", tmp_path / "shop.csv", "--out", model, "--languages", "sv,fr", "--words", "top,zip", *QUICK
    )
    assert status == 0 and "3 senses of 2 words" in out
    senses = records(command("senses", model, "--format", "jsonl"))
    assert [(sense["sense_id"], len(sense["members"])) for sense in senses] == [
        ("top.1", 1),
        ("top.2", 1),
        ("zip.1", 2),
    ]
    assert senses[0].keys() >= {"word", "sense_id", "sense", "members", "count"}
    lines = write("new.txt", "\ufeffShort top with thin straps\r\n\r\nWith a\u2028zip")
    first, second = records(command("disambiguate", model, "--input", lines, "--format", "jsonl"))
    assert first["sense"] == {"en": "top", "sv": "topp", "fr": "top"}
    assert [(one["line"], one["index"], one["start"], one["end"]) for one in (first, second)] == [
        (1, 1, 6, 9),
        (3, 2, 7, 10),
    ]
    assert records(command("disambiguate", model, "--format", "jsonl", "Short top with thin straps")) == [first]


def test_standard_input_and_the_generated_label(model_folder):
    done = subprocess.run(
        [PROGRAM, "disambiguate", model_folder], input="Suit jacket with lapels\n", capture_output=True, text=True
    )
    assert done.stdout.startswith("line 1, index 1: jacket.2 (jacket, kavaj, blazer, americana)")
    assert "generated" in done.stderr


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        (None, [], "There is no file"),
        ("", [], "is empty"),
        ("fr,sv\nchapeau,hatt\n", [], "no text in en"),
        ("en\nhat\n", [], "a translation, or else 30 different contexts"),
        ("en,sv\nhat,\n", [], "a translation, or else 30 different contexts"),
        ("en,sv\nhat,hatt\n", [], "No word of shop.csv"),
        ("en,sv\nhat,hatt\n", ["--languages", "de"], "choose from en, sv"),
        ("en,sv\nhat,hatt\n", ["--words", "jacket"], "never have 'jacket'"),
        ("en,sv\nhat,hatt\n", ["-p", "alfa", "0.05"], "Unknown parameter 'alfa'; choose from"),
        ("en,sv\nhat,hatt\n", ["-p", "alpha", "five"], "alpha must be"),
        ("en,sv\nhat,hatt\n", ["-p", "permutations", "50"], "no p-value can be below"),
        ("en,sv\nhat,hatt\n", ["--encoder", "./no/such/folder"], "Cannot load the encoder"),
        ("en,sv\nhat,hatt\n", ["--speed"], "unrecognized arguments"),
    ],
)
def test_bad_input_gets_one_sentence_and_leaves_the_model(
    command, write, tmp_path, model_folder, content, options, message
):
    before = {path: path.read_bytes() for path in model_folder.iterdir()}
    path = tmp_path / "shop.csv" if content is None else write("shop.csv", content)
    status, out, messages = command("fit", path, "--out", model_folder, *QUICK, *options)
    assert (status, out) == (2, "") and message in messages.splitlines()[-1]
    assert {path: path.read_bytes() for path in model_folder.iterdir()} == before


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "required: COMMAND"), (["sense"], "invalid choice"), (["senses", "nowhere"], "not a saved model")],
)
def test_bad_usage(command, arguments, message):
    status, out, messages = command(*arguments)
    assert (status, out, messages.count("\n")) == (2, "", 1) and message in messages


def test_text_and_input_together_are_refused(command, model_folder, write):
    status, out, messages = command("disambiguate", model_folder, "A jacket", "--input", write("new.txt", "A hat"))
    assert (status, out) == (2, "") and "TEXT or --input, not both" in messages


def test_an_unexpected_exception_is_not_taken_for_findings(command, model_folder, cases, monkeypatch):
    monkeypatch.setattr("multisense_wsd.checking.checker.Checker.check", lambda *_: 1 / 0)
    status, _, messages = command("check", model_folder, cases / "mistake.csv")
    assert status == 70 and "ZeroDivisionError" in messages


def test_fit_ends_with_the_account(command, small, tmp_path):
    rows = [["en", "sv", "price"], ["Hat", "Hatt", "9", "extra"], *zip(small.texts["en"], small.texts["sv"])]
    with (tmp_path / "shop.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows(rows)
    options = ["--encoder", "bow", "--words", "hat", "-p", "analyser", "simplemma", "--background", "none"]
    status, _, messages = command("fit", tmp_path / "shop.csv", "--out", tmp_path / "model", *options)
    read, column, row = messages.splitlines()[-3:]
    assert status == 0 and read == f"Read {len(small):,} of the {len(small) + 1:,} rows of shop.csv (en, sv)."
    assert "(price)" in column and "more cells than the header" in row and "(line 2)" in row


def test_help_imports_nothing_heavy():
    code = "import sys, multisense_wsd.cli.main; print({'numpy', 'numba', 'torch'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
