"""What `check` and `disambiguate` say about the things that they cannot judge."""

import csv
import io
from dataclasses import replace

import pytest

from multisense_wsd import Disambiguator, InputError
from multisense_wsd.checking.records import Reason

SUIT, WRONG = "Fitted suit jacket with narrow lapels.", "Figurnära jacka med smala slag."
STRANGE = "The river reached the top of the dam after a week of storms."


def test_a_strange_context_is_unfamiliar_and_not_judged(model):
    (strange,) = (prediction for prediction in model.disambiguate(STRANGE) if prediction.word == "top")
    (usual,) = (prediction for prediction in model.disambiguate(SUIT) if prediction.word == "jacket")
    assert strange.unfamiliar and not usual.unfamiliar
    translations = {text for sense in model.senses["top"] for text in sense.terms("sv")}
    report = model.check([{"en": STRANGE, "sv": f"Floden nådde {text} efter en vecka."} for text in translations])
    assert not report and report.reasons[Reason.UNFAMILIAR] == len(translations) > 1


def test_every_content_word_is_checked_or_listed(command, model_folder, write, tmp_path):
    rows = f"id,en,sv\n=1,{SUIT},{WRONG}\n2,Jacket,Kavaj\n3,Warm zebra hat.,Warm zebra hat.\n4,Not translated yet,\n"
    path = write("new.csv", rows)
    report = Disambiguator.load(model_folder).check(path, unjudged=tmp_path / "rest.csv")
    listed = list(csv.DictReader(io.StringIO((tmp_path / "rest.csv").read_text("utf-8"))))
    reasons = {(row["id"], row["word"]): row["reason"] for row in listed}
    assert report.checked + len(listed) == 5 + 1 + 3 and report.coverage == report.checked / 6
    assert reasons["'=1", "lapels"] == Reason.NOT_LEARNED.value and reasons["2", "Jacket"] == Reason.NO_CONTEXT.value
    assert reasons["3", "hat"] == reasons["3", "zebra"] == Reason.UNTRANSLATED.value
    assert "left untranslated in 1 translation" in report.summary

    assert command("check", model_folder, path, "--unjudged", tmp_path / "rest.csv", "--min-coverage", 0.1)[0] == 1
    status, out, messages = command("check", model_folder, path, "--min-coverage", 0.9)
    assert status == 2 and "kavaj" in out and "which is under 90.0%" in messages
    assert command("check", model_folder, path, "--unjudged", path)[0] == 2 and path.read_text("utf-8") == rows
    with pytest.raises(InputError, match="min_coverage"):
        Disambiguator.load(model_folder).check(path, min_coverage=80)


def test_untranslated_text_never_becomes_a_sense(small, pipeline):
    swedish = [
        english if row % 3 == 0 else text
        for row, (english, text) in enumerate(zip(*map(small.texts.get, ("en", "sv"))))
    ]
    run = pipeline(replace(small, texts={"en": small.texts["en"], "sv": swedish}), words="jacket", encoder="bow")
    assert all("jacket" not in sense.translations["sv"] for sense in run.inventory["jacket"])


def test_repeats_share_a_group_and_the_score_is_explained(command, model, model_folder, write):
    rows = [
        {"id": "1", "en": f"New in. {SUIT}", "sv": f"Nyhet. {WRONG}"},
        {"id": "2", "en": f"{SUIT} Dry clean.", "sv": f"{WRONG} Kemtvätt."},
        {"id": "3", "en": SUIT.replace("narrow", "wide"), "sv": WRONG.replace("smala", "breda")},
    ]
    findings = {finding.id: finding for finding in model.check(rows) if finding.word == "jacket"}
    assert findings["1"].group == findings["2"].group != findings["3"].group
    assert findings["1"].key != findings["2"].key and findings["1"].one_in > 100
    out = command("check", model_folder, write("new.csv", f"en,sv\n{SUIT},{WRONG}\n"))[1]
    assert "expected kavaj (about 1 right translation in " in out


def test_a_sense_with_no_word_in_a_language_is_never_suggested_there(small, pipeline):
    spanish = ["" if "americana" in text.lower() or "salvavidas" in text else text for text in small.texts["es"]]
    run = pipeline(replace(small, texts=small.texts | {"es": spanish}), words="jacket")
    model = Disambiguator.from_pipeline(run)
    assert model.senses["jacket"][1].sense["sv"] == "kavaj"
    report = model.check({"en": SUIT, "sv": WRONG, "es": "Chaqueta entallada con solapas estrechas."})
    assert [(finding.language, finding.expected) for finding in report] == [("sv", "kavaj")]


def test_hints_for_a_translator(command, model_folder, write):
    path = write("new.csv", f"id,field,en\n007,title,{SUIT}\n8,title,Jackets\n9,body,{STRANGE}\n")
    status, out, _ = command("disambiguate", model_folder, "--input", path, "--format", "csv")
    hints = {(row["id"], row["term"]): row for row in csv.DictReader(io.StringIO(out))}
    assert status == 0 and out.startswith("id,field,term,sv,fr,es,")
    assert hints["007", "jacket"].items() >= {"field": "title", "sv": "kavaj", "es": "americana", "note": ""}.items()
    assert (hints["8", "jacket"]["sv"], hints["8", "jacket"]["note"]) == ("", "no context")
    assert (hints["9", "top"]["sv"], hints["9", "top"]["note"]) == ("", "unfamiliar")
