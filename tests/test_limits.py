"""Work that must grow no faster than its input. These count the work, and time nothing."""

import pytest
from simplemma.strategies.dictionaries import dictionary_factory

from multisense_wsd import Aligner, Bitext, InputError
from multisense_wsd.checking.records import Reason
from multisense_wsd.checking.renderings import Recogniser
from multisense_wsd.corpus import dictionary


def test_a_row_of_one_word_costs_no_more_than_its_length(model, monkeypatch):
    work = {"cells": 0, "look-ups": 0}
    align, keys = Aligner.align, Recogniser.__init__

    def counted_align(self, pairs, *arguments):
        work["cells"] += int(pairs.source.lengths @ pairs.target.lengths)
        return align(self, pairs, *arguments)

    def counted_recogniser(self, *arguments):
        keys(self, *arguments)
        name_of = self.name_of
        self.name_of = lambda *given: (work.update({"look-ups": work["look-ups"] + 1}), name_of(*given))[1]

    monkeypatch.setattr(Aligner, "align", counted_align)
    monkeypatch.setattr(Recogniser, "__init__", counted_recogniser)
    assert model.check([{"en": "hat " * 5000, "sv": "hatt " * 4000}]).occurrences == 5000
    assert 0 < work["cells"] <= 2 * 5000 * 1000 and 0 < work["look-ups"] <= 2 * 5000


def test_a_text_that_is_aligned_in_pieces_is_still_judged(model, small):
    row = {language: " ".join(small.texts[language][:180]) for language in ("en", "sv")}
    report = model.check(row)
    not_found = report.reasons[Reason.NOT_FOUND] + report.reasons[Reason.UNKNOWN_TRANSLATION]
    assert len(row["en"].split()) > 2000 and not_found < 0.1 * report.occurrences and report.checked > 100


@pytest.mark.parametrize("name", ["ibm1", "ibm3"])
def test_the_ibm_models_state_their_limit(name):
    with pytest.raises(InputError, match="Line 2 has 5,000 tokens .* at most 2,000 for an IBM model"):
        Aligner(name).fit(Bitext.from_pairs([("a", "b"), ("hat " * 5000, "hatt " * 5000)]))


def test_each_of_twelve_dictionaries_is_loaded_once(monkeypatch):
    loaded = []
    monkeypatch.setattr(dictionary_factory, "_load_dictionary_from_disk", lambda code: loaded.append(code) or {})
    monkeypatch.setattr(dictionary, "_simplemma", dictionary.cache(dictionary._simplemma.__wrapped__))
    languages = ["sv", "fr", "es", "de", "it", "pt", "nl", "da", "fi", "pl", "cs", "hu"]
    for word in ("first", "second"):
        for language in languages:
            dictionary.is_known(word, language)
            dictionary._lemma_as_printed(word, language)
    assert loaded == languages
