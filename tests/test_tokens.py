import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense_wsd.corpus.analysis import analyse, choose_analyser
from multisense_wsd.corpus.markup import prose_of
from multisense_wsd.corpus.tokens import spelt, tokenise


@given(st.text(st.characters() | st.sampled_from("<>&;/'-. \u00ad\u0301abp"), max_size=60))
def test_offsets_point_into_the_user_s_string(text):
    tokens, prose = tokenise(text), prose_of(text)
    assert all(token.word and token.word == spelt(prose.around(token.start, token.end)[1]) for token in tokens)
    assert all(0 <= token.start < token.end <= len(text) for token in tokens)
    assert all(before.end <= after.start for before, after in zip(tokens, tokens[1:]))


@pytest.mark.parametrize("analyser", ["auto", "simplemma"])
def test_words_and_lemmas(analyser):
    tokens = analyse(
        ["Our 18th men's t-shirt is 100% wool, like the JACKETS and tights"], "en", choose_analyser("en", analyser)
    )
    lemma = dict(zip(tokens.forms, tokens.lemmas))
    assert {"18th", "men", "'s", "t-shirt", "100", "%"} <= lemma.keys()
    assert (lemma["jackets"], lemma["tights"], lemma["t-shirt"]) == ("jacket", "tights", "t-shirt")


def test_composed_and_decomposed_are_one_word():
    decomposed = unicodedata.normalize("NFD", "un vêtement chaud")
    tokens = analyse(["un vêtement chaud", decomposed], "fr", "simplemma")
    assert tokens.text(0) == tokens.text(1)
    assert decomposed[tokens.start[5] : tokens.end[5]] == "chaud"


def test_markup_is_not_text():
    text = '<ul><li class="top">Wool</li><li>jacket &amp; hat</li></ul><script>top()</script><!-- top -->'
    assert [(token.word, token.opens) for token in tokenise(text)] == [
        ("Wool", True),
        ("jacket", True),
        ("&", False),
        ("hat", False),
    ]


def test_a_language_without_a_lemmatiser_keeps_its_forms():
    tokens = analyse(["Ingubo yoboya", ""], "zu", choose_analyser("zu"))
    assert tokens.analyser == "none" and tokens.text(0) == tokens.lemmas == ["ingubo", "yoboya"]
