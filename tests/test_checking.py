import csv
import io
import json
import shutil
import unicodedata

import pytest
from lxml import etree

from multisense_wsd import Disambiguator, InputError
from multisense_wsd.evaluation.swaps import choose_swaps, with_swaps

SUIT, RAIN = "Fitted suit jacket with narrow lapels.", "Waterproof rain jacket with a detachable hood."
WRONG, RIGHT = "Figurnära jacka med smala slag.", "Figurnära kavaj med smala slag."
SHADE = "Available in a light shade.", "Finns i en lätt nyans."


def table(*rows):
    file = io.StringIO()
    csv.writer(file).writerows([["id", "field", "en", "sv"], *rows])
    return file.getvalue()


def about(report, word="jacket"):
    return [(one.row, one.kind, one.language, one.found, one.expected) for one in report if one.word == word]


def test_a_wrong_sense_is_reported_with_its_place_and_cues(command, model_folder, write):
    path = write(
        "new.csv",
        table(["7", "title", SUIT, RIGHT], ["000123", "body", f" <p>{SUIT}</p>", WRONG], ["9", "title", SUIT, ""]),
    )
    status, out, messages = command("check", model_folder, path, "--format", "jsonl")
    (found,) = map(json.loads, out.splitlines())
    wanted = {"row": 2, "id": "000123", "field": "body", "kind": "wrong-sense", "word": "jacket", "language": "sv"}
    assert status == 1 and found.items() >= (wanted | {"found": "jacka", "expected": "kavaj"}).items()
    assert (
        found["text"][found["start"] : found["end"]] == "jacket"
        and WRONG[found["found_start"] : found["found_end"]] == "jacka"
    )
    assert found["probability"] > 0.9 and "lapels" in found["cues"] and "of the 10 content words" in messages


@pytest.mark.parametrize(
    "swedish", ["kavaj", "KAVAJEN", "kavajer", "linnekavaj", "sammetskavajer", "<b>ka\u00advaj</b>"]
)
def test_inflections_and_compounds_are_recognised(model, swedish):
    rows = [
        {"en": english, "sv": unicodedata.normalize("NFD", text.format(swedish))}
        for english, text in [(SUIT, "Figurnära {} med smala slag."), (RAIN, "Vattentät {} med avtagbar huva.")]
    ]
    assert about(model.check(rows)) == [(2, "wrong-sense", "sv", "kavaj", "jacka")]


def test_a_row_s_findings_do_not_depend_on_the_other_rows(model, small):
    rows = [{"en": english, "sv": swedish} for english, swedish in zip(small.texts["en"], small.texts["sv"][::-1])]
    together, apart = model.check(rows, 0.2), [model.check(rows[k : k + 100], 0.2) for k in range(0, len(rows), 100)]
    assert together and sorted(one.key for one in together) == sorted(one.key for own in apart for one in own)
    assert together.unjudged == sum(own.unjudged for own in apart)


def test_texts_that_cannot_hold_a_finding_are_not_encoded(model, monkeypatch):
    monkeypatch.setattr(model.predictor, "_classify", lambda *_: pytest.fail("a text was encoded"))
    report = model.check([{"en": SUIT, "sv": ""}, {"en": "Hat with a bow.", "sv": "Gratis frakt."}])
    assert not report and report.occurrences == report.unjudged >= 2


def test_synonyms_are_no_findings(model):
    report = model.check([{"en": "Bag with a zip.", "sv": f"Väska med {word}."} for word in ("dragkedja", "blixtlås")])
    assert not report and not report.unjudged


def test_an_unseen_translation_is_its_own_kind_and_comes_last(model):
    report = model.check([{"en": SUIT, "sv": RIGHT.replace("kavaj", "frack")}, {"en": SUIT, "sv": WRONG}])
    assert about(report) == [
        (2, "wrong-sense", "sv", "jacka", "kavaj"),
        (1, "unseen-translation", "sv", "frack", "kavaj"),
    ]


def test_chosen_senses_as_ids_or_translations(model):
    cells = ["jacket.2", "Jacket.1", "kavaj", "jacka", "hat.1 jacket.1", "blazer", ""]
    report = model.check([{"en": SUIT, "sense": cell} for cell in cells])
    assert sorted((row, found) for row, _, _, found, _ in about(report)) == [
        (2, "jacket.1"),
        (4, "jacka"),
        (5, "jacket.1"),
    ]
    assert report.unjudged == 1
    with pytest.raises(InputError, match="Row 1 .* jacket.9.* only jacket.1"):
        model.check([{"en": SUIT, "sense": "jacket.9"}])


def test_a_text_with_no_context_is_not_judged(model):
    report = model.check([{"en": "Jacket", "sv": "Kavaj"}])
    assert not report and report.unjudged == 1


@pytest.mark.parametrize("style", ["text", "jsonl", "csv"])
def test_accepted_findings_stay_quiet_when_rows_move(command, model_folder, write, style):
    row = ["1", "title", SUIT, WRONG]
    accepted = write("accepted", command("check", model_folder, write("a.csv", table(row)), "--format", style)[1])
    moved = write("b.csv", table(["0", "title", SUIT, RIGHT], row))
    assert command("check", model_folder, moved, "--accepted", accepted)[:2] == (0, "")
    assert (
        command("check", model_folder, write("c.csv", table(row, ["2", *row[1:]])), "--accepted", accepted)[1].count(
            "\n"
        )
        == 1
    )


def test_mistakes_in_the_fitted_catalogue_are_found(small, pipeline, model):
    swaps = choose_swaps(pipeline(small), model.model, range(len(small)), 0.02)
    report = Disambiguator.from_pipeline(pipeline(faulty := with_swaps(small, swaps))).check(faulty)
    planted, flagged = {(swap.row + 1, swap.start) for swap in swaps}, {(one.row, one.start) for one in report}
    assert (
        len(planted) > 20
        and len(planted & flagged) > 0.8 * len(planted)
        and len(flagged - planted) < 0.02 * report.occurrences
    )


@pytest.mark.parametrize(
    ("content", "options", "message"),
    [
        ("en\nA hat\n", [], "nothing to check"),
        ("sv,fr\nhatt,chapeau\n", [], "no text in en"),
        ("en,sv\nhat,mössa\n".encode("cp1252"), [], "--encoding"),
        (f"en,sv\n{'hat ' * 6000},hatt\n", [], "over 20,000 characters (row 1)"),
        ("en,sv\nhat,hatt\n", ["--false-alarms", "2"], "0.01 is 1%"),
        ("en,sv\nhat,hatt\n", ["--accepted", __file__], "no finding's key"),
        ("en,sv\nhat,hatt\n", ["--html", "no/such/folder/page.html"], "Cannot write the page"),
    ],
    ids=range(7),
)
def test_bad_input_has_status_2(command, model_folder, write, content, options, message):
    status, out, messages = command("check", model_folder, write("new.csv", content), *options)
    assert (status, out) == (2, "") and message in messages


def test_a_formula_stays_text_in_the_csv(command, model_folder, write):
    out = command(
        "check", model_folder, write("new.csv", table(["=1+1", "@x", f"- {SUIT}", WRONG])), "--format", "csv"
    )[1]
    (row,) = csv.DictReader(io.StringIO(out))
    assert (row["id"], row["field"], row["text"][:2]) == ("'=1+1", "'@x", "'-")


def test_a_refit_respects_the_user_s_senses(small, pipeline, write):
    rules = write(
        "fix.yml",
        "senses:\n  Jacket: {rename: {kavaj: blazer}}\n  light: {merge: [lätt, light.2]}\n  top: drop\n  shirt: {drop: skjorta}",
    )
    model = Disambiguator.from_pipeline(pipeline(small, words="jacket,light,top,shirt", corrections=rules))
    assert {word: len(senses) for word, senses in model.senses.items()} == {"jacket": 3, "light": 1, "shirt": 1}
    assert model.disambiguate(SUIT)[0].sense_id == "jacket.blazer" and model.senses["shirt"][0].sense["sv"] == "tröja"
    assert not model.check([dict(zip(["en", "sv"], SHADE))])


def test_the_glossaries(command, model_folder):
    rows = {
        row["sense_id"]: row
        for row in csv.DictReader(io.StringIO(command("senses", model_folder, "--format", "csv")[1]))
    }
    assert rows["jacket.2"]["sv"] == "kavaj" and {rows["zip.1"]["sv"], rows["zip.1"]["sv synonyms"]} == {
        "dragkedja",
        "blixtlås",
    }
    root = etree.fromstring(command("senses", model_folder, "--format", "tbx")[1].encode())
    assert root.xpath("//termEntry[@id='c-jacket.2']/langSet[@xml:lang='sv']//term/text()")[0] == "kavaj"
    assert len(root.xpath("//termEntry[descrip[@type='definition'][normalize-space()]]")) == len(rows)
    assert len(set(root.xpath("//termEntry/@id"))) == len(rows)
    assert "“kavaj” in sv" in root.xpath("//termEntry[@id='c-jacket.2']/descrip/text()")[0]


def test_disambiguate_reads_a_table(command, model_folder, write):
    out = command(
        "disambiguate", model_folder, "--input", write("new.csv", table(["1", "", "", ""], ["2", "", SUIT, ""]))
    )[1]
    assert out.startswith("line 2, index 2: jacket.2")


def test_a_saved_spacy_pipeline_takes_its_model_along(model_folder, tmp_path, monkeypatch):
    spacy = pytest.importorskip("spacy")
    shutil.copytree(model_folder, tmp_path / "work" / "model")
    monkeypatch.chdir(tmp_path / "work")
    nlp = spacy.blank("en")
    nlp.add_pipe("multisense_wsd", config={"model": "model"})
    nlp.to_disk(tmp_path / "pipeline")
    monkeypatch.chdir(tmp_path)
    shutil.rmtree(tmp_path / "work")
    doc = spacy.load("pipeline")(SUIT)
    assert doc.spans["senses"][0].label_ == "jacket.2"


def test_the_spacy_component(model_folder):
    nlp = pytest.importorskip("spacy").blank("en")
    nlp.add_pipe("multisense_wsd", config={"model": str(model_folder)})
    suit, empty = nlp.pipe([SUIT, ""])
    assert [(span.text, span.label_) for span in suit.spans["senses"]] == [("jacket", "jacket.2")] and not empty.spans[
        "senses"
    ]
    assert nlp(RAIN)[2]._.sense["sense"]["sv"] == "jacka" and suit.to_bytes()
