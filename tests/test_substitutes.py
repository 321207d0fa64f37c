import json

import pytest

from multisense_wsd import Corpus, Disambiguator
from multisense_wsd.corpus.tokens import Passage
from multisense_wsd.representations.encoder import Encoder
from multisense_wsd.representations.substitutes import substitutes_from
from multisense_wsd.senses.substitution import cluster_substitutes

DISTILBERT = "distilbert/distilbert-base-uncased"
COLOURS = "red blue black white green grey brown navy pink yellow".split()
HATS = [f"He wore a {colour} cap on his head." for colour in COLOURS]
LIDS = [f"Screw the {colour} cap onto the bottle." for colour in COLOURS]


def fit(**settings):
    corpus = Corpus({"en": HATS + LIDS})
    return Disambiguator(encoder=DISTILBERT, analyser="simplemma", words="cap", **settings).fit(corpus)


def test_senses_without_translations_are_named_by_their_substitutes(command, tmp_path):
    fit().save(tmp_path)
    model = Disambiguator.load(tmp_path)
    by_id = {sense.sense_id: sense.substitutes for sense in model.senses["cap"]}
    hat, lid = (by_id[model.disambiguate(text)[0].sense_id] for text in ["She wore a wool cap.", "Unscrew the cap."])
    assert len(by_id) == 2 and "helmet" in hat and "helmet" not in lid and "cap" not in hat + lid

    assert f"like {', '.join(hat)}" in command("senses", tmp_path)[1]
    assert ", ".join(hat) in command("senses", tmp_path, "--format", "tbx")[1]
    records = map(json.loads, command("senses", tmp_path, "--format", "jsonl")[1].splitlines())
    assert {record["sense_id"]: record["substitutes"] for record in records} == by_id


def test_a_sense_that_the_user_has_merged_gets_substitutes_too(write):
    path = write("corrections.yaml", "senses:\n  cap:\n    merge: [[cap.1, cap.2]]\n")
    (sense,) = fit(corrections=path).senses["cap"]
    assert len(sense.substitutes) == 5


def test_another_family_gives_whole_words():
    encoder = Encoder("FacebookAI/roberta-base")
    vectors = encoder.encode([Passage("A warm wool jacket with two pockets.", ((12, 18),))])
    (substitutes,) = substitutes_from(encoder, "en").of("jacket", vectors, count=10)
    assert "coat" in substitutes and all(word.isalpha() and word != "jacket" for word in substitutes)


def test_what_all_occurrences_share_is_discounted():
    encoder = Encoder(DISTILBERT)
    passages = [Passage(text, ((text.index("cap"), text.index("cap") + 3),)) for text in (HATS[0], LIDS[0])]
    vectors = encoder.encode(passages)
    substitutes = substitutes_from(encoder, "en")
    one_by_one = [set(substitutes.of("cap", vector[None], count=50)[0]) for vector in vectors]
    together = map(set, substitutes.of("cap", vectors, count=50))
    assert len(set.intersection(*together)) < len(set.intersection(*one_by_one))


@pytest.mark.parametrize("count", [1, 5, 40])
def test_occurrences_with_the_same_substitutes_are_one_sense(count):
    assert cluster_substitutes(count * [["hat", "hood"]]).tolist() == count * [0]
