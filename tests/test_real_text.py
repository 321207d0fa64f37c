"""Run when the data folder has the set. The limits guard against regressions; docs/results.md has the figures."""

import pytest

from multisense_wsd import Aligner, Disambiguator, Translator, read_corpus
from multisense_wsd.alignment.formats import score_links
from multisense_wsd.alignment.gold import GOLD_SETS
from multisense_wsd.translation.experiments import multi30k_tokenised
from multisense_wsd.translation.scoring import corpus_bleu

needs = pytest.mark.needs


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        pytest.param("hansards-en-fr", 0.06, marks=needs("alignment-benchmarks")),
        pytest.param("europarl-en-sv", 0.245, marks=needs("europarl-en-sv-gold")),
        pytest.param("xlwa-en-es", 0.17, marks=needs("xl-wa")),
    ],
)
def test_alignment_error_rate(name, limit):
    text, gold = GOLD_SETS[name]()
    assert score_links(Aligner().fit(text).align(text), gold).aer < limit


@needs("ikea-uniqlo")
def test_light_is_leger_or_lumiere(pipeline):
    corpus = read_corpus("ikea-uniqlo")
    assert len(corpus) == 3015 and len(pipeline(corpus).words) >= 60
    model = Disambiguator.from_pipeline(pipeline(corpus, words="light"))
    texts = [
        "The lamp spreads a soft light over the table.",
        "The fabric is thin and light, so the coat is easy to carry.",
    ]
    assert [model.disambiguate(text)[0].sense["fr"] for text in texts] == ["lumière", "léger"]


@needs("multi30k")
def test_inflections_are_not_rival_senses(pipeline):
    hat, table = pipeline(read_corpus("multi30k"), languages="de", words="hat,table").words
    assert {("Hut",), ("Mütze",)} <= set(hat.tuples) and not {("Hüten",), ("Hüte",), ("hüten",)} & set(hat.tuples)
    assert table.tuples[0] == ("Tisch",) and not {("Tische",), ("Tischen",)} & set(table.tuples)


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=needs(name)) for name in ("tatoeba", "opensubtitles-xed", "shopify-taxonomy")]
)
def test_the_prior_texts_have_the_thesis_s_languages(name):
    texts = read_corpus(name).texts
    assert all(sum(map(bool, texts[language])) > 4000 for language in ("en", "sv", "fr", "es"))


@needs("multi30k")
def test_untuned_bleu():
    train, val = multi30k_tokenised("train"), multi30k_tokenised("val")
    assert corpus_bleu(Translator().fit(train).translate(val.source.texts()), val.target.texts()).bleu > 46
