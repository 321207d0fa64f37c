import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from multisense_wsd import Corpus, Disambiguator, InputError, read_corpus
from multisense_wsd.checking.renderings import Recogniser
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.corpus.cross_lingual import semeval_clwsd
from multisense_wsd.evaluation.truth import recovered_senses, true_mentions
from multisense_wsd.representations.records import Dense
from multisense_wsd.senses.derivations import same_root
from multisense_wsd.senses.meanings import Meanings, find_senses
from multisense_wsd.senses.merging import merge_closest, strength
from multisense_wsd.senses.records import Distinction, Usage, Word

SUIT = "Fitted suit jacket with narrow lapels."


def with_rows(corpus, rows):
    return Corpus({code: texts + [row.get(code, "") for row in rows] for code, texts in corpus.texts.items()})


def french_word(translations, sizes, tags=None):
    labels = np.repeat(np.arange(len(sizes)), sizes)
    word = Word.labelled("word", labels)
    usage = [Usage("fr", 1.0, {}, 0, 0, tags or {})]
    return replace(
        word, tuples=[(text,) for text in translations], found=np.array(translations)[labels, None], usage=usage
    )


def clouds(word, shift):
    """The last tuple's vectors are moved by so many standard deviations."""
    vectors = np.random.default_rng(0).normal(size=(len(word.labels), 8)) + 3
    vectors[word.labels == word.labels.max(), 0] -= shift
    return vectors


def count_senses(word, vectors, method=None):
    return len(find_senses(word, vectors, Dense(), method or Meanings()).leaders)


def test_synonyms_merge_however_much_text_there_is(small, pipeline):
    word = french_word(["couleur", "coloris"], [1000, 1000])
    vectors = clouds(word, shift=1)
    assert count_senses(word, vectors) == 1
    assert count_senses(word, vectors, pipeline(small).merging) == 2


def test_a_fine_distinction_stays_if_it_is_predictable_and_a_derivation_does_not():
    tags = {"table": "NOUN", "tableau": "NOUN", "créer": "VERB", "création": "NOUN"}
    for translations, expected in [(["table", "tableau"], 2), (["créer", "création"], 1)]:
        word = french_word(translations, [200, 200], tags)
        vectors = clouds(word, shift=4) + 100  # which leaves the directions nearly the same
        assert count_senses(word, vectors) == expected


def test_a_rare_but_clear_sense_survives_unless_it_is_boilerplate():
    word = french_word(["autocar", "entraîneur"], [400, 6])
    vectors = clouds(word, shift=15)
    assert count_senses(word, vectors) == 2
    nearby = np.arange(406 * 3).reshape(406, 3)
    nearby[400:] = nearby[400]
    assert count_senses(replace(word, nearby=nearby), vectors) == 1


def test_a_shop_s_own_word_is_no_sense():
    word = french_word(["logo", "sigle"], [200, 200])
    vectors = clouds(word, shift=4) + 100
    assert count_senses(replace(word, site=word.labels), vectors) == 1


@pytest.mark.parametrize(
    ("a", "b", "language", "expected"),
    [
        ("léger", "légèreté", "fr", True),
        ("Netz", "Netzstoff", "de", True),
        ("évidence", "mise en évidence", "fr", True),
        ("bolso", "bolsa", "es", False),
        ("linje", "rad", "sv", False),
        ("Mund", "Maul", "de", False),
    ],
)
def test_roots(a, b, language, expected):
    tags = {"léger": "ADJ", "légèreté": "NOUN"}
    assert same_root(a, b, language, tags) == same_root(b, a, language, tags) == expected


shares = st.integers(0, 100).map(lambda percent: percent / 100)


@given(st.floats(-0.2, 2), shares, st.floats(0, 1000), shares, st.integers(1, 10), st.booleans())
def test_more_evidence_never_weakens_a_distinction(separation, witnesses, contexts, error, languages, confounded):
    distinction = Distinction(separation, witnesses, contexts, error, languages, confounded)
    assert 0 <= strength(distinction) < 1
    better = {"separation": separation + 0.1, "witnesses": 1.0, "contexts": contexts + 5, "error": error / 2}
    for name, value in better.items():
        assert strength(distinction._replace(**{name: value})) >= strength(distinction) - 1e-12


@given(arrays(float, 6, elements=st.integers(0, 9)))
def test_merging_gives_a_partition_of_distinct_groups(places):
    def gaps(groups):
        centres = groups @ places / groups.sum(axis=1)
        return np.abs(centres[:, None] - centres)

    groups = merge_closest(np.eye(6, dtype=bool), gaps, lambda a, b: gaps(np.array([a, b]))[0, 1] > 2)
    assert (groups.sum(axis=0) == 1).all()
    assert (gaps(groups)[~np.eye(len(groups), dtype=bool)] > 2).all()


def test_the_planted_senses_are_the_meanings(pipeline):
    truth = generate_catalogue()
    run = pipeline(truth.corpus)
    assert {word for word, senses in run.inventory.items() if len(senses) > 1} == truth.ambiguous
    for word, mentions in zip(run.words, true_mentions(truth, run.source, run.words)):
        if word.word in truth.ambiguous:
            senses, purities = zip(*recovered_senses(mentions, run.merged[word.word]))
            assert len(set(senses)) == len(senses) and min(purities) > 0.9, word.word


@pytest.mark.parametrize("senses", ["meanings", "thesis"])
def test_copies_of_a_care_label_change_nothing(small, pipeline, senses):
    label = {
        "en": "Wash the jacket inside out.",
        "sv": "Tvätta plagget ut och in.",
        "fr": "Laver le vêtement à l'envers.",
    }

    def jacket(copies):
        run = pipeline(with_rows(small, [label] * copies), senses=senses, encoder="bow")
        return [(sense.sense, sense.count, sense.translations) for sense in run.inventory["jacket"]]

    assert jacket(1500) == jacket(1)
    assert {"jacka", "kavaj"} <= {sense["sv"] for sense, *_ in jacket(1500)}


def test_senses_are_listed_by_strength_with_their_translations(model_folder, command):
    _, output, _ = command("senses", model_folder, "--format", "jsonl")
    senses = [json.loads(line) for line in output.splitlines()]
    strongest = {}
    for sense in senses:
        strongest[sense["word"]] = max([strongest.get(sense["word"], 0), *sense["distinctions"].values()])
        assert sense["strength"] is None or sense["strength"] >= 0.5
        assert all(sum(counts.values()) <= sense["count"] for counts in sense["translations"].values())
    assert list(strongest.values()) == sorted(strongest.values(), reverse=True)
    (zip_sense,) = [sense for sense in senses if sense["word"] == "zip"]
    assert set(zip_sense["translations"]["sv"]) == {"dragkedja", "blixtlås"}


def test_the_ranking_follows_the_sense(model):
    (jacket,) = [found for found in model.disambiguate(SUIT) if found.word == "jacket"]
    assert jacket.translations["sv"][0]["text"] == jacket.sense["sv"] == "kavaj"
    for ranked in jacket.translations.values():
        probabilities = [translation["probability"] for translation in ranked]
        assert probabilities == sorted(probabilities, reverse=True) and len(ranked) <= 5
        assert sum(probabilities) == pytest.approx(1, abs=0.01)


def test_the_ranking_words_one_sense_by_its_context(pipeline):
    things = [f"{first}{second}" for first in "bdfgk" for second in ("ora", "ila", "uma", "esa")]
    rows = [(f"Warm {thing} colour for winter", f"Varm {thing} färg för vinter") for thing in things]
    rows += [(f"Bright {thing} colour for summer", f"Ljus {thing} kulör för sommar") for thing in things]
    english, swedish = map(list, zip(*rows))
    run = pipeline(Corpus({"en": english, "sv": swedish}), words="colour", encoder="bow", min_strength=0.99)
    model = Disambiguator.from_pipeline(run)
    assert len(model.senses["colour"]) == 1
    ranked = [model.disambiguate(text)[0].translations["sv"] for text in ("Warm winter colour", "Bright summer colour")]
    assert [translations[0]["text"] for translations in ranked] == ["färg", "kulör"]


def test_a_term_is_one_unit_in_the_fit_and_in_new_text(small, pipeline):
    model = Disambiguator.from_pipeline(pipeline(small, words="bikini bottom,bottom", encoder="bow"))
    assert model.senses["bikini bottom"][0].sense["fr"] == "culotte de bikini"
    assert not any("culotte" in sense.translations["fr"] for sense in model.senses["bottom"])
    for text in (
        "Classic bikini bottoms with a bow at the bottom.",
        "Classic bikini-bottoms with a bow at the bottom.",
    ):
        found = [(found.word, text[found.start : found.end], found.index) for found in model.disambiguate(text)]
        assert found[0] == ("bikini bottom", text[8:22], 1) and [word for word, *_ in found[1:]] == ["bottom"]
    with pytest.raises(InputError, match="never have 'bottom bikini'"):
        _ = pipeline(small, words="bottom bikini").words


def test_check_knows_a_phrase_from_its_last_word(pipeline):
    things = [f"{first}{second}" for first in "bdfgk" for second in ("ora", "ila", "uma", "esa")]
    rows = [(f"Formal {thing} shirt with {thing}s", f"Formell {thing} tröja med {thing}r") for thing in things[:9]]
    rows += [(f"{thing}s on a T shirt in {thing}", f"{thing}r på en T tröja i {thing}") for thing in things]
    english, swedish = map(list, zip(*rows))
    model = Disambiguator.from_pipeline(pipeline(Corpus({"en": english, "sv": swedish}), words="shirt", encoder="bow"))
    recogniser = Recogniser(model.model, "shirt", "sv")
    assert recogniser.phrases_at("tröja", ["en", "t", "tröja"]) == ["t tröja"]
    assert recogniser.phrases_at("tröja", ["formell", "tröja"]) == []


def test_old_corrections_do_what_their_author_meant(small, pipeline, write):
    def zip_senses(rule):
        run = pipeline(small, words="zip", languages="sv", corrections=write("fix.yml", f"senses: {{zip: {rule}}}"))
        return {sense.sense_id: list(sense.translations["sv"]) for sense in run.inventory["zip"]}

    ((leading, other),) = zip_senses("merge").values()
    assert zip_senses(f"{{drop: [{other}]}}") == {"zip.1": [leading]}
    assert zip_senses(f"{{rename: {{{leading}: a, {other}: b}}}}") == {"zip.a": [leading], "zip.b": [other]}


def test_a_correction_of_a_word_that_is_no_longer_learned_is_reported(small, pipeline, write, caplog):
    run = pipeline(small, encoder="bow", corrections=write("fix.yml", "senses: {cotton: drop}"))
    assert "jacket" in run.inventory and "'cotton', which this fit does not learn" in caplog.text


def test_the_parameters_are_checked(small, pipeline, caplog):
    with pytest.raises(InputError, match="meanings, thesis"):
        Disambiguator(senses="tuples")
    assert pipeline(small, words="hat", alpha=0.05).merged and "depend on alpha" in caplog.text


@pytest.mark.needs("ikea-uniqlo")
def test_shop_texts_have_no_fragments_or_crossed_links(pipeline):
    words = {word.word: word for word in pipeline(read_corpus("ikea-uniqlo")).words}
    for word, wrong in [("warm", "max"), ("water", "c"), ("dry", "chem"), ("frame", "coul"), ("clean", "Tuch")]:
        assert wrong not in {text for texts in words[word].tuples[:3] for text in texts}
    assert words["dishwasher safe"].tuples[0][1] == "spülmaschinenfest"
    assert ("lumière", "Licht") in words["light"].tuples


@pytest.mark.needs("semeval-clwsd")
@pytest.mark.parametrize("part", ["trial", "test"])
def test_the_semeval_gold_marks_its_nouns(part):
    gold = semeval_clwsd(part)
    assert len(gold) == 20 and all(len(sentences) == 50 for sentences in gold.values())
    for noun, sentences in gold.items():
        assert all(marked.text[marked.start :].lower().startswith(noun) and votes for marked, votes in sentences)


def test_europarl_is_read_from_the_data_folder(write, tmp_path, monkeypatch):
    monkeypatch.setenv("MULTISENSE_WSD_DATA", str(tmp_path))
    with pytest.raises(InputError, match="statmt.org"):
        read_corpus("europarl-en-fr")
    write("europarl-en-fr/europarl-v7.fr-en.en", "The coach left.\n\nThank you.\n")
    write("europarl-en-fr/europarl-v7.fr-en.fr", "Le car est parti.\nOui.\nMerci.\n")
    assert read_corpus("europarl-en-fr").texts["fr"][-1] == "Merci."
