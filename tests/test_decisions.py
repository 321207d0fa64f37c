"""Corrections, glossaries and previous models, on the generated catalogue in Swedish."""

from functools import partial

import pytest

from multisense_wsd import Disambiguator, InputError
from multisense_wsd.corpus.termbases import read_termbase

SUIT, RAIN = "Fitted suit jacket with narrow lapels.", "Waterproof rain jacket with a detachable hood."
DUST = [
    "The book has a printed dust jacket.",
    "A hardback novel in its original jacket.",
    "The jacket shows the author.",
]
TBX = """<?xml version="1.0"?><{root}><text><body><{entry}>
<{section} xml:lang="en"><{group}><term>jacket</term><descrip type="context">{example}</descrip></{group}></{section}>
<{section} xml:lang="sv-SE"><{group}><term>bokomslag</term></{group}>
<{group}><term>skyddsomslag</term><termNote type="administrativeStatus">preferredTerm-admn-sts</termNote></{group}>
<{group}><term>bokjacka</term><termNote type="administrativeStatus">deprecatedTerm-admn-sts</termNote></{group}>
</{section}></{entry}></body></text></{root}>"""


@pytest.fixture
def fit(small, pipeline, write):
    def fitted(rules="", corpus=small, **settings):
        settings = {"words": "jacket,zip,hat", "languages": "sv"} | settings
        corrections = write("corrections.yml", rules) if rules else None
        return Disambiguator.from_pipeline(pipeline(corpus, corrections=corrections, **settings))

    return fitted


def terms(model, word):
    return {sense.sense_id: sense.terms("sv") for sense in model.senses[word]}


def test_an_added_sense_is_predicted_and_checked(fit):
    model = fit(f"senses:\n  jacket:\n    add: {{name: book, sv: skyddsomslag, examples: {DUST}}}")
    assert terms(model, "jacket")["jacket.book"] == ["skyddsomslag"] and len(model.senses["jacket"]) == 3
    text = "The novel comes with a dust jacket that shows the author."
    assert model.disambiguate(text)[0].sense_id == "jacket.book"
    assert [finding.expected for finding in model.check({"en": text, "sv": "Romanen har en jacka."})] == [
        "skyddsomslag"
    ]
    assert not model.check({"en": text, "sv": "Romanen har ett skyddsomslag."})


def test_a_sense_can_be_added_to_a_word_that_the_corpus_lacks(fit, small):
    rules = "senses: {bat: {add: [{sv: slagträ, examples: [A wooden baseball bat.]}, {sv: fladdermus}]}}"
    model = fit(rules, words=None)
    assert sorted(terms(model, "bat").values()) == [["fladdermus"], ["slagträ"]]


def test_two_translations_are_kept_apart(fit):
    assert len(fit().senses["zip"]) == 1
    model = fit("senses: {zip: {apart: [dragkedja, blixtlås]}}")
    assert sorted(terms(model, "zip").values()) == [["blixtlås"], ["dragkedja"]]


@pytest.mark.parametrize("written", ["blixtlås", "[Blixtlås]", "{Swedish: blixtlås}"])
def test_a_forbidden_translation_is_always_a_finding(fit, written, tmp_path):
    fit(f"senses: {{zip: {{forbid: {written}}}}}").save(tmp_path / "model")
    model = Disambiguator.load(tmp_path / "model")
    assert terms(model, "zip") == {"zip.1": ["dragkedja"]}
    report = model.check(
        [{"en": "Bag with zips.", "sv": f"Väska med {word}."} for word in ("blixtlåsen", "dragkedjor")]
    )
    assert [(finding.row, finding.kind, finding.expected) for finding in report] == [(1, "forbidden", "dragkedja")]


@pytest.mark.parametrize("names", ["{blixtlås: a}", "{dragkedja: a}", "{blixtlås: a, dragkedja: b}"])
def test_a_named_sense_is_never_merged_away(fit, names):
    model = fit(f"senses: {{zip: {{rename: {names}}}}}")
    named = {sense.sense_id: sense.sense["sv"] for sense in model.senses["zip"]}
    assert named["zip.a"] == names[1:].partition(":")[0] and ("zip.b" in named) == ("b}" in names)


def test_a_correction_that_no_longer_applies_is_reported(fit, caplog):
    model = fit(
        "senses: {hat: {drop: [keps], rename: {mössa: beanie}}, hatt: drop, jacket: {merge: [jacket.1, jacket.7]}}"
    )
    assert "hat.beanie" in terms(model, "hat") and len(model.senses["jacket"]) == 2
    assert "no sense has 'keps'" in caplog.text and "no sense has 'jacket.7'" in caplog.text
    assert "'hatt', which this fit does not learn. Did you mean 'hat'?" in caplog.text


def test_previous_ids_are_kept_when_the_counts_turn(fit, small, tmp_path):
    def ids(model):
        return {sense.sense["sv"]: sense.sense_id for sense in model.senses["light"]}

    fit = partial(fit, words="light")
    before = fit()
    before.save(tmp_path / "before")
    first, second = ids(before)
    commonest = [row for row, text in enumerate(small.texts["sv"]) if first in text.lower()]
    later = small.select(sorted(set(range(len(small))) - set(commonest[len(commonest) // 3 :])))
    assert ids(fit(corpus=later)) == {first: "light.2", second: "light.1"}
    assert ids(fit(corpus=later, previous=tmp_path / "before")) == ids(before) == {first: "light.1", second: "light.2"}

    rules = "senses: {light: {rename: {light.2: named}}}"
    fit(rules).save(tmp_path / "named")
    for repeated in ("", rules):
        assert ids(fit(repeated, corpus=later, previous=tmp_path / "named")) == {
            first: "light.1",
            second: "light.named",
        }


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("2008.tbx", TBX.format(root="martif", entry="termEntry", section="langSet", group="tig", example=DUST[0])),
        ("2019.tbx", TBX.format(root="tbx", entry="conceptEntry", section="langSec", group="termSec", example=DUST[0])),
        ("plain.csv", f"en,sv,sv synonyms,sv forbidden,example\njacket,skyddsomslag,bokomslag,bokjacka,{DUST[0]}\n"),
        (
            "excel.csv",
            "\ufeffOur terms\r\n\r\nENGLISH;Swedish;Context;Status\r\n"
            f"Jacket ;skyddsomslag, bokomslag;{DUST[0]};approved\r\n;;;\r\njacket;bokjacka;;Deprecated\r\n",
        ),
    ],
)
def test_a_termbase_acts_as_corrections(fit, write, name, content):
    model = fit(glossary=write(name, content))
    assert ["skyddsomslag", "bokomslag"] in terms(model, "jacket").values() and len(model.senses["jacket"]) == 3
    (finding,) = model.check({"en": DUST[0], "sv": "Boken har en tryckt bokjacka."})
    assert (finding.kind, finding.expected) == ("forbidden", "skyddsomslag")


@pytest.mark.parametrize("style", ["csv", "tbx"])
def test_our_own_glossary_gives_the_same_senses(fit, command, write, tmp_path, style):
    model = fit(languages="sv,fr")
    model.save(tmp_path / "model")
    glossary = write(f"glossary.{style}", command("senses", tmp_path / "model", "--format", style)[1])
    again = fit(languages="sv,fr", glossary=glossary)
    for word in model.senses:
        assert sorted(map(sorted, terms(again, word).values())) == sorted(map(sorted, terms(model, word).values()))


def test_a_glossary_that_agrees_with_a_sense_keeps_its_synonyms_and_sets_its_wording(fit, write):
    for wordings in (["dragkedja", "blixtlås"], ["blixtlås", "dragkedja"]):
        model = fit(glossary=write("terms.csv", f"en,sv,sv synonyms\nzip,{','.join(wordings)}\njacket,jacka,\n"))
        assert len(model.senses["jacket"]) == 2 and terms(model, "zip") == {"zip.1": wordings}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("terms.csv", "word,meaning\nhat,a thing\n", "no header row with en"),
        ("terms.csv", "en,sv\nhat,hatt,mössa\n", "line 2: more cells"),
        ("terms.tbx", "<tmx/>", "XML of the kind <tmx>"),
        ("terms.tbx", "<martif/>", "no term in en"),
    ],
)
def test_a_bad_glossary_is_refused(write, name, content, message):
    with pytest.raises(InputError, match=message):
        read_termbase(write(name, content), "en")


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("{examples: [A hat.]}", "has no translation"),
        ("keps", "has no translation"),
        ("{sv: keps, examples: [A cap.]}", "No example of an added sense of 'hat' has that word"),
    ],
)
def test_a_bad_added_sense_is_refused(fit, rules, message):
    with pytest.raises(InputError, match=message):
        fit(f"senses: {{hat: {{add: {rules}}}}}")
