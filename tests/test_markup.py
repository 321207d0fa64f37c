"""No markup becomes a word, joins two words or splits one."""

import html
import json
from importlib.metadata import PackageNotFoundError

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from multisense_wsd import Corpus, InputError, read_corpus
from multisense_wsd.corpus import word_breaks
from multisense_wsd.corpus.analysis import analyse, choose_analyser
from multisense_wsd.corpus.cleaning import propose_splits
from multisense_wsd.corpus.inline_codes import text_of
from multisense_wsd.corpus.tokens import tokenise

WORDS = st.lists(
    st.sampled_from(["Warm", "rain", "jacket", "silk", "de", "vêtement", "LibreOffice", "a", "LED", "mössa"]),
    min_size=1,
    max_size=6,
)
INSIDE_A_WORD = [
    "<b>",
    "</em>",
    '<span title="a > b">',
    "<!-- top -->",
    "<del>top</del>",
    "&shy;",
    "<wbr/>",
    "&lt;i&gt;",
    "<0>",
]
BETWEEN_WORDS = [
    *[
        "<br>",
        "</li><li>",
        '<img alt="top">',
        "<my-badge/>",
        "<style>p {top: 0}</style>",
        "&nbsp;",
        "&amp;nbsp;",
        "\\n",
    ],
    *[
        "%s",
        "%1$s",
        "%(top)s",
        "%.2f",
        "%@",
        "%{top}",
        "{top}",
        "{0}",
        "{0:N2}",
        "${top}",
        "{{ top | t: 'hat' }}",
        "{{{top}}}",
    ],
    *['{% if top == "hat" %}', "{%- comment -%}top{%- endcomment -%}", "[vc_row]", "{n, number, integer}"],
    *[
        " example.com/top ",
        " https://shop.se/a%20top?x={{ id }}&amp;hat=1 ",
        " top@shop.co.uk ",
        " www.top.shop ",
        " top-hat.jpg ",
    ],
]


def words(text, language="en"):
    return [token.word for token in tokenise(text, language)]


@given(WORDS, st.data())
def test_adding_markup_never_changes_the_words(plain, data):
    text, starts = "", []
    for word in plain:
        text += data.draw(st.sampled_from([" ", *BETWEEN_WORDS]))
        starts.append(len(text))
        cut = data.draw(st.integers(1, len(word)))
        text += word[:cut] + data.draw(st.sampled_from(["", *INSIDE_A_WORD])) + word[cut:]
    assert words(text) == plain and [token.start for token in tokenise(text)] == starts


@given(WORDS)
def test_other_wrappings_never_change_the_words(plain):
    text = " ".join(plain)
    nodes = [
        {"type": "text", "value": text[:2], "bold": True},
        {"type": "link", "url": "/top", "title": "hat", "children": [{"value": text[2:]}]},
    ]
    rich = json.dumps({"type": "root", "children": [{"type": "paragraph", "children": nodes}] * 2})
    message = f"{{n, plural, offset:1 =0 {{{text}}} other {{# {{g, select, male {{{{name}}}} other {{{text}}}}}}}}}"
    assert words(rich) == words(message) == plain * 2
    assert words(html.escape(f"<p>{text}</p>")) == words("".join(f"&#{ord(letter)};" for letter in text)) == plain


@given(WORDS.map(lambda plain: [word for word in plain if word != "LibreOffice"]), st.data())
def test_adding_inline_codes_never_changes_the_words(plain, data):
    inside = ["", "<bpt>&lt;b></bpt>", '<bx ctype="bold"/>', '<sc type="fmt"/>', '<mrk mtype="x-sdl-deleted">top</mrk>']
    between = [
        " ",
        "<ph>&lt;br/></ph>",
        '<x ctype="lb"/>',
        "<ph>%s</ph>",
        '<x equiv-text="{{ top }}"/>',
        '<g ctype="x-html-li"/>',
    ]
    segment = ""
    for word in plain:
        segment += (
            f"{data.draw(st.sampled_from(between))}<g>{word[0]}</g>{data.draw(st.sampled_from(inside))}{word[1:]}"
        )
    assert words(text_of(etree.fromstring(f"<seg>{segment}</seg>"), "en")) == plain


@pytest.mark.parametrize(
    "text",
    [
        "100%silk 20 %cotton 50%off",
        "{Free shipping today}",
        "size < M and > S",
        "Do not bleach.Iron at max.",
        "US$ 5, R&D",
        "wool/silk/linen",
        "[new] e.g. i.e.",
    ],
)
def test_prose_that_resembles_markup_is_kept(text):
    assert "".join(words(text)) == text.replace(" ", "")


@pytest.mark.parametrize(
    "unit", ["{", "{%", "{{ a", "<a ", '<a b="', "<del>", "a.", "%", "&amp;", "[a b=", "{a,plural,x{", "a@", "/a"]
)
def test_a_text_of_nothing_but_half_markup_keeps_its_offsets(unit):
    text = unit * (20_000 // len(unit))
    assert all(0 <= token.start < token.end <= len(text) for token in tokenise(text))


def test_a_placeholder_does_not_lend_its_letter(cases):
    assert words(read_corpus(cases / "placeholder-joins.csv").texts["en"][0])[:3] == ["A", "Lit", "lamp"]


def test_glued_words_are_two_and_names_are_one():
    tokens = tokenise("Removable coverMachine wash", "en")
    assert [(token.word, token.opens) for token in tokens[1:3]] == [("cover", False), ("Machine", True)]
    assert words("Do not iron.FrameWipe clean.")[4:6] == ["Frame", "Wipe"]
    names = ["LibreOffice", "iPhone", "eBay", "AirPods", "kWh", "McDonald"]
    assert all(words(f"{name} is here. See {name}.")[::5] == [name] * 2 for name in names)


@pytest.mark.parametrize("analyser", ["auto", "simplemma"])
def test_words_that_look_like_forms_of_others(analyser):
    tokens = analyse(
        ["The LED lamp has felt pads.", "LEDs led the way. We felt it."], "en", choose_analyser("en", analyser)
    )
    lemmas = dict(zip(tokens.forms, tokens.lemmas))
    assert [lemmas[form] for form in ("LED", "LEDs", "led", "felt")] == ["LED", "LED", "lead", "felt"]


def test_a_single_letter_is_no_part_of_a_compound():
    splits = propose_splits({"e-mail": 9, "mail": 9, "e-mail-adresse": 3, "tv-bank": 2}, "de")
    assert {word: tree.leaves() for word, tree in splits.items()} == {
        "e-mail-adresse": ["e-mail", "adresse"],
        "tv-bank": ["tv", "bank"],
    }


def test_turkish_capitals():
    tokens = analyse(["İÇLİK içlik İçlik KIRMIZI kırmızı"], "tr", choose_analyser("tr"))
    assert tokens.forms == ["içlik", "kırmızı"]


def test_only_words_get_senses(cases, pipeline):
    corpus = read_corpus(cases / "german-source.csv", language="de")
    source = pipeline(corpus, source="de", analyser="auto").tokens["de"]
    assert all(
        lemma == form if not form[0].isalnum() else lemma[0].isalnum()
        for form, lemma in zip(source.forms, source.lemmas)
    )


@pytest.mark.parametrize(
    ("name", "word", "translations"),
    [("japanese.csv", "jacket", {"ブレザー", "ブルゾン"}), ("chinese.csv", "number", {"编号", "数量"})],
)
def test_japanese_and_chinese_translations_are_words(cases, pipeline, name, word, translations):
    corpus = read_corpus(cases / name)
    (language,) = corpus.texts.keys() - {"en"}
    assert translations <= set(analyse(corpus.texts[language], language, choose_analyser(language)).forms)
    (labelled,) = pipeline(corpus, words=word).words
    assert labelled.tuples and {text for (text,) in labelled.tuples} <= translations


def test_traditional_chinese_keeps_its_own_characters_and_offsets():
    text = "<b>訂單</b>數量"
    assert [text[token.start : token.end] for token in tokenise(text, "zh-Hant")] == ["訂單", "數量"]


def test_a_missing_segmenter_names_its_extra(monkeypatch, pipeline):
    def not_installed(library):
        raise PackageNotFoundError(library)

    monkeypatch.setattr(word_breaks, "version", not_installed)
    with pytest.raises(InputError, match=r"\[cjk\]"):
        pipeline(Corpus({"en": ["Hat"], "ja-JP": ["帽子"]}))
