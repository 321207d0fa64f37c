import random
from dataclasses import replace

import numpy as np
import pytest

from multisense_wsd import Corpus, InputError
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.evaluation.truth import label_precision
from multisense_wsd.senses.tuples import find_tuples


def tuples_of(run):
    return {word.word: set(word.tuples) for word in run.words}


def with_rows(corpus, *rows):
    return Corpus(
        {language: texts + [row[k] for row in rows] for k, (language, texts) in enumerate(corpus.texts.items())}
    )


def test_labels_are_precise(pipeline):
    catalogue = generate_catalogue()
    run = pipeline(catalogue.corpus)
    assert label_precision(catalogue, run.tokens["en"], run.words, run.targets) >= 0.96


def test_compounds_are_split_where_the_translation_has_two_words(small, pipeline):
    splits = pipeline(small).aligned["sv"].splits
    assert splits["ulljacka"] == ["ull", "jacka"] and splits["bomullsskjorta"] == ["bomull", "skjorta"]
    assert not {"baddräkt", "dragkedja", "axelband", "t-shirt"} & splits.keys()


def test_multi_word_translations_stay_whole(small, pipeline):
    found = tuples_of(pipeline(small, words="Swimsuits,t-shirt"))
    assert found == {
        "swimsuit": {("baddräkt", "maillot de bain", "bañador")},
        "t-shirt": {("t-shirt", "t-shirt", "camiseta")},
    }


def test_translations_are_forms_that_occur(small, pipeline):
    run = pipeline(small)
    for k, language in enumerate(run.targets):
        text = " ".join(small.texts[language]).lower()
        assert all(found[k] in text for word in run.words for found in word.tuples)
    assert ("linne", "débardeur", "camiseta") in tuples_of(run)["vest"]


def test_corrections_overrule_what_is_learned(small, pipeline, write):
    fixes = write(
        "fix.yml", "lemmas:\n  sv: {Blixtlås: dragkedja}\nsplits:\n  sv: {ulljacka: ulljacka, baddräkt: bad dräkt}\n"
    )
    run = pipeline(small, corrections=fixes, words="zip")
    assert tuples_of(run)["zip"] == {("dragkedja", "zip", "cremallera")}
    assert run.aligned["sv"].splits["ulljacka"] == ["ulljacka"] and run.aligned["sv"].splits["baddräkt"] == [
        "bad",
        "dräkt",
    ]


def test_dropped_glued_and_reordered_sentences(small, pipeline):
    english = "Warm jacket with a hood. Free delivery and easy returns.Tested by athletes. Perfect for the beach."
    swedish = "Testat av idrottare. Varm jacka med en huva, perfekt för stranden."
    run = pipeline(with_rows(small, (english, swedish, "", "")), languages="sv")
    source, aligned = run.tokens["en"], run.aligned["sv"]
    own = range(source.texts[-2], source.texts[-1])
    found = {
        source.forms[source.form[k]]: aligned.target.forms[aligned.target.form[aligned.partner[k]]]
        for k in own
        if aligned.partner[k] >= 0
    }
    assert (found["jacket"], found["athletes"], found["beach"]) == ("jacka", "idrottare", "stranden")
    assert not {"free", "delivery", "easy", "returns"} & found.keys()


def test_emptying_cells_keeps_most_labels(small, pipeline):
    chance = random.Random(0)
    gaps = {
        code: [text if code == "en" or chance.random() > 0.3 else "" for text in texts]
        for code, texts in small.texts.items()
    }
    whole, gapped = (
        sum((word.labels >= 0).sum() for word in pipeline(data).words) for data in (small, replace(small, texts=gaps))
    )
    assert 2 / 3 * whole <= gapped < whole


def test_ten_languages_need_no_complete_tuple():
    generator = np.random.default_rng(0)
    senses, present = generator.integers(2, size=200), generator.random((10, 200)) < 0.4
    assert not present.all(axis=0).any()
    tuples, fits = find_tuples(
        [[f"w{sense}" * there for sense, there in zip(senses, row.tolist())] for row in present], 0.05
    )
    assert sorted(tuples) == [("w0",) * 10, ("w1",) * 10] and (fits.sum(axis=1) == present.any(axis=0)).all()


def test_names_numbers_and_function_words_are_not_ambiguous(small, pipeline):
    variants = [("av", "Alma", "30"), ("utav", "Almas ateljé", "trettio"), ("hos", "Berit", "många")]
    rows = [
        (f"Made by Alma with 30 {thing}", f"Gjord {by} {name} med {number} {thing}", "", "")
        for thing in [f"thing{chr(97 + n)}" for n in range(20)]
        for by, name, number in variants
    ]
    assert not {"alma", "30", "by", "with"} & tuples_of(pipeline(with_rows(small, *rows), languages="sv")).keys()


def test_a_lexicon_and_extra_text_reach_the_aligner(small, pipeline, write):
    lexicon, extra = (
        write("lexicon.csv", "en,sv\nparka,parkas\n"),
        write("extra.csv", "en,sv,de\nGood morning,God morgon,Guten Morgen\n"),
    )
    parameters = pipeline(small, languages="sv", lexicon=lexicon, extra=extra).aligned["sv"].parameters
    assert {"parka", "morning"} <= set(parameters.words[0])
    with pytest.raises(InputError, match="none of the languages"):
        pipeline(small, languages="fr", lexicon=lexicon)


def test_another_aligner_s_links_are_used(pipeline, write):
    corpus = Corpus({"en": ["Warm, light jacket."] * 3, "sv": ["Varm och lätt jacka."] * 3})
    run = pipeline(corpus, words="jacket", links={"sv": write("links", "2-0 0-3\n" * 3)})
    assert tuples_of(run) == {"jacket": {("varm",)}}
    for content, message in [("0-0\n", "1 pairs"), ("0-0\n0-4\n0-0\n", "pair 2")]:
        with pytest.raises(InputError, match=message):
            pipeline(corpus, links={"sv": write("links", content)})
