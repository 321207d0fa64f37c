"""Senses are corrected on the review page, and `fit` takes the file as it is."""

import json
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import expect
from reviewing import SUIT, downloaded, visit

from multisense_wsd import Corpus, Disambiguator
from multisense_wsd.corpus.corrections import Overrides, read_corrections, written_corrections
from multisense_wsd.senses.overrides import overrule
from multisense_wsd.senses.records import Merged, Word

WORDS = "jacket,light,top,zip,hat"


@pytest.fixture
def fit(small, pipeline, tmp_path):
    """Fits the small catalogue, and writes the page of its senses."""

    def fit_and_write(corpus=small, **settings):
        model = Disambiguator.from_pipeline(pipeline(corpus, words=WORDS, **settings))
        model.write_senses(tmp_path / "review.html", examples=corpus)
        return model

    return fit_and_write


def senses_of(page, word):
    page.get_by_role("searchbox").fill(word)
    return page.get_by_role("article", name=word, exact=True).locator(".sense")


def opened(page, word, text):
    """The first of a word's senses whose heading has this text, with its controls showing."""
    sense = senses_of(page, word).filter(has=page.get_by_role("heading", name=text)).first
    sense.get_by_text("Change this sense").click()
    return sense


def rename(page, word, text, title):
    sense = opened(page, word, text)
    sense.get_by_label("Its name").fill(title)
    sense.get_by_role("button", name="Rename").click()


def merge_with_first(page, word, text):
    opened(page, word, text).get_by_role("button", name="Merge").click()


def swedish(model, word):
    return [sense.terms("sv") for sense in model.senses[word]]


def test_each_sense_has_examples_in_both_languages(page, fit, tmp_path):
    fit(languages="sv")
    visit(page, tmp_path)
    example = senses_of(page, "jacket").filter(has=page.get_by_role("heading", name="kavaj")).locator(".texts").first
    expect(example.locator("[lang=en] mark")).to_contain_text("jacket", ignore_case=True)
    expect(example.locator("[lang=sv] mark")).to_contain_text("kavaj", ignore_case=True)


def test_merging_separating_renaming_and_dropping(page, fit, tmp_path, caplog):
    before = fit()
    visit(page, tmp_path)
    merge_with_first(page, "light", before.senses["light"][1].sense["sv"])
    rename(page, "light", before.senses["light"][0].sense["sv"], "any: light")
    synonym = swedish(before, "zip")[0][1]
    sense = opened(page, "zip", "")
    sense.get_by_label("This translation means something else").select_option(synonym)
    sense.get_by_role("button", name="Separate").click()
    rename(page, "zip", synonym, "fly")
    rename(page, "jacket", "kavaj", "blazer")
    opened(page, "hat", "mössa").get_by_role("button", name="Drop").click()
    page.reload()
    shown = {word: senses_of(page, word).count() for word in before.senses}

    after = fit(corrections=downloaded(page, "corrections", tmp_path))
    assert {word: len(senses) for word, senses in after.senses.items()} == shown and "no longer" not in caplog.text
    by_id = {sense.sense_id: sense.terms("sv") for senses in after.senses.values() for sense in senses}
    assert {*swedish(before, "light")[0], *swedish(before, "light")[1]} <= set(by_id["light.any: light"])
    assert by_id["zip.fly"] == [synonym] and "mössa" not in sum(swedish(after, "hat"), [])
    assert after.disambiguate(SUIT)[0].sense_id == "jacket.blazer"


@pytest.mark.parametrize("has_previous", [False, True])
def test_a_second_round_keeps_the_first(page, fit, write, tmp_path, has_previous):
    by_hand = """
    lemmas: {sv: {byxorna: byxa}}
    senses:
      top: drop
      hat: {forbid: [keps], add: {name: "no", sv: hjälm, examples: ["Hard hat: for \\"builders\\" #1\\u0085"]}}
    """
    first = fit(corrections=write("by-hand.yml", by_hand))
    visit(page, tmp_path)
    assert written_corrections(read_corrections(downloaded(page, "corrections", tmp_path))) == first.model.corrections
    rename(page, "jacket", "kavaj", "blazer")
    corrections = downloaded(page, "corrections", tmp_path)
    rename(page, "hat", "mössa", "beanie")  # after the download, so the refit does not have it
    fit(corrections=corrections).save(tmp_path / "model")
    page.reload()
    assert len(page.locator(".changes li").all()) == 1
    merge_with_first(page, "jacket", "blazer")

    previous = tmp_path / "model" if has_previous else None
    third = fit(corrections=downloaded(page, "corrections", tmp_path), previous=previous)
    by_id = {sense.sense_id: sense.terms("sv") for senses in third.senses.values() for sense in senses}
    assert "top" not in third.senses and {"hat.no", "hat.beanie"} <= by_id.keys()
    assert {"jacka", "kavaj"} <= set(by_id["jacket.blazer"])


def test_a_change_can_be_taken_back_and_a_name_is_given_once(page, fit, tmp_path):
    fit()
    visit(page, tmp_path)
    rename(page, "hat", "mössa", "warm")
    rename(page, "hat", "hatt", "Warm")
    expect(page.locator(".changes li")).to_have_count(1)
    merge_with_first(page, "hat", "warm")
    page.get_by_role("button", name="Undo").click()
    expect(senses_of(page, "hat")).to_have_count(2)
    page.reload()
    page.get_by_role("button", name="Take back the last change").click()
    assert not read_corrections(downloaded(page, "corrections", tmp_path)).senses


def test_a_whole_tuple_names_one_sense_even_if_its_languages_have_the_same_word():
    word = replace(Word.labelled("look", np.array([0, 0, 1])), tuples=[("look", "Look"), ("look", "Optik")])
    after = overrule(word, Merged.by_leaders(word, word.labels), Overrides(drop=["look+look"]))
    assert after.labels.tolist() == [-1, -1, 0]


def test_the_senses_of_one_language_alone(page, fit, small, tmp_path, caplog):
    english = Corpus({"en": small.texts["en"]})
    word, senses = max(fit(english).senses.items(), key=lambda entry: len(entry[1]))
    visit(page, tmp_path)
    expect(senses_of(page, word).locator("mark").first).to_contain_text(word, ignore_case=True)
    rename(page, word, "", "first")
    merge_with_first(page, word, "first")
    rename(page, word, "first", "both")
    after = fit(english, corrections=downloaded(page, "corrections", tmp_path)).senses[word]
    assert len(after) == len(senses) - 1 and after[0].sense_id == f"{word}.both" and "no longer" not in caplog.text


def test_the_command_takes_its_examples_from_the_fitted_file(command, page, small, write, tmp_path, monkeypatch):
    pairs = zip(small.texts["en"], small.texts["sv"])
    path = write("shop/shop.jsonl", "\n".join(json.dumps({"en": english, "sv": text}) for english, text in pairs))
    command("fit", path, "--out", tmp_path / "model", "--encoder", "bow", "--words", "hat", "--background", "none")
    arguments = ["senses", tmp_path / "model", "--html", tmp_path / "review.html"]
    for folder, options, has_examples in [(".", [], False), (".", ["--examples", path], True), ("shop", [], True)]:
        monkeypatch.chdir(tmp_path / folder)
        status, _, messages = command(*arguments, *options)
        visit(page, tmp_path)
        assert status == 0 and ("--examples" not in messages) == has_examples == (page.locator("mark").count() > 0)
        assert page.get_by_role("link", name="Findings").count() == 0
