"""Every row is read, or is skipped and counted with its reason."""

import csv
import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from lxml.builder import E

from multisense_wsd import InputError, read_corpus
from multisense_wsd.corpus.reading import read_rows, read_texts

LONG = "Terms apply. " * 1600


def skipped(corpus):
    return [(group.what, group.reason.split(";")[0], group.places) for group in corpus.account.skipped]


@pytest.mark.parametrize(
    ("row", "reason", "place"),
    [
        ("hat, wool,mössa", "more cells than the header", "line 3"),
        ('"cap,keps', "a quotation mark is not closed", "line 3"),
        (f"{LONG},Villkor", "over 20,000 characters", "row 2"),
        (f"Terms,{'x' * 140_000}", "over 20,000 characters", "row 2"),
        (f"{'a ' * 5001},Villkor", "over 5,000 tokens", "row 2"),
        ("en,sv", "the header again", "line 3"),
    ],
    ids=range(6),
)
def test_an_odd_row_is_named_and_the_rest_are_read(write, caplog, row, reason, place):
    corpus = read_corpus(write("shop.csv", f'en,sv\nhat,hatt\n{row}\n"top, short",topp\n'))
    assert corpus.texts == {"en": ["hat", "top, short"], "sv": ["hatt", "topp"]}
    assert skipped(corpus) == [("row", reason, [place])] and reason in caplog.text


def test_one_long_translation_leaves_the_others():
    corpus = read_corpus([{"en": "Terms", "sv": "Villkor", "fr": LONG}])
    assert corpus.texts["sv"] == ["Villkor"] and skipped(corpus) == [
        ("text", "over 20,000 characters", ["row 1 in fr"])
    ]


def test_a_bad_json_line_is_skipped(write):
    good = json.dumps({"en": "hat", "sv": "hatt"})
    corpus = read_corpus(write("shop.jsonl", f'{good}\n{{"en": "cut\n[1]\n{{"en": "a", "en": "b"}}\n{good}\n'))
    assert len(corpus) == 2 and skipped(corpus) == [
        ("row", "not a JSON object", ["line 2", "line 3"]),
        ("row", "it has a key twice", ["line 4"]),
    ]


def test_rows_keep_their_numbers_around_a_skipped_one(write, command, model_folder):
    path = write("shop.csv", f"en,sv\n{LONG},x\na,b,c\nFitted suit jacket with lapels,Jacka med slag\n")
    assert command("check", model_folder, path)[1].startswith("row 3,")
    assert command("disambiguate", model_folder, "--input", path)[1].startswith("line 3,")


def test_a_doubtful_translation_still_gives_its_source_to_those_who_want_no_more(cases):
    assert len(read_corpus(cases / "untranslated.xlf")) == len(read_corpus(cases / "shopify-outdated.csv")) == 0
    assert read_texts(cases / "untranslated.xlf").texts == {"en": ["Thin wool tights", "Nylon Tights by Example"]}


def test_unknown_languages_are_named(write):
    variants = "".join(
        f'<tuv xml:lang="{tag}"><seg>{tag}</seg></tuv>' for tag in ["en", "iw", "az-Arab", "ca-ES-valencia", "xx"]
    )
    corpus = read_corpus(write("shop.tmx", f"<tmx><body><tu>{variants}</tu></body></tmx>"))
    assert list(corpus.texts) == ["en", "he", "az", "ca"]
    assert skipped(corpus) == [("text", "an unknown language", ["line 1: xx"])]


def test_check_has_the_account_also_of_a_corpus_that_was_read_before(model, cases):
    for source in (cases / "shopify-long-policy.csv", read_corpus(cases / "shopify-long-policy.csv")):
        account = model.check(source).account
        assert (account.rows_read, account.rows_skipped) == (1, 1)


def test_check_counts_translations_that_have_no_source(model):
    report = model.check([{"id": "7", "en": "", "sv": "Jacka"}, {"id": "8", "en": "Rain jacket", "sv": "Regnjacka"}])
    assert "Skipped 1 text: no en text to check it against (7)" in str(report.account)


words = st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]) | st.sampled_from('\n,;"\\'), max_size=8)
texts = words.map(lambda word: f"x{word}x")


def accounts_for(path, written, kept):
    corpus, account = read_corpus(path), read_rows(path).survey.account
    assert account == corpus.account and account.rows_read + account.rows_skipped == written
    assert account.rows_read == len(kept) and list(zip(*corpus.texts.values())) == kept


@given(
    st.lists(st.tuples(st.sampled_from(["fine", "fine", "empty", "wide", "long", "header"]), texts, texts), max_size=8),
    st.sampled_from(",;|"),
)
def test_any_table_adds_up(tmp_path_factory, rows, separator):
    rows, file = [("fine", "hat", "hatt"), *rows], io.StringIO()
    writer = csv.writer(file, delimiter=separator)
    writer.writerow(["en", "sv"])
    for kind, english, swedish in rows:
        cells = {"empty": ["", ""], "wide": [english, swedish, "x"], "long": [LONG, swedish], "header": ["en", "sv"]}
        writer.writerow(cells.get(kind, [english, swedish]))
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(file.getvalue().encode())
    accounts_for(path, len(rows), [row[1:] for row in rows if row[0] == "fine"])


@given(st.lists(st.text('ab" ', max_size=4).filter(str.strip), min_size=2, max_size=12))
def test_stray_quotation_marks_lose_no_line_of_a_tsv(tmp_path_factory, cells):
    lines = [f"{english}x\ty{swedish}" for english, swedish in zip(cells, cells[1:])]
    path = tmp_path_factory.getbasetemp() / "any.tsv"
    path.write_text("\n".join(["en\tsv", *lines]))
    account = read_corpus(path).account
    assert account.rows_read + account.rows_skipped == len(lines)


@given(
    st.lists(st.tuples(st.sampled_from(["fine", "fine", "fuzzy", "obsolete", "broken"]), texts, texts), max_size=8),
    st.sampled_from(["\n", "\n\n"]),
)
def test_any_po_file_adds_up(tmp_path_factory, messages, gap):
    def quoted(text):
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", '\\n"\n"') + '"'

    messages = [("fine", "hat", "hatt"), *messages]
    messages = [
        (kind, *(text.replace("\u2028", " ").replace("\u2029", " ") for text in pair)) for kind, *pair in messages
    ]
    blocks = ['msgid ""\nmsgstr "Language: sv\\n"']
    for kind, english, swedish in messages:
        block = f"msgid {quoted(english)}\nmsgstr {quoted(swedish)}"
        odd = {
            "fuzzy": f"#, fuzzy\n{block}",
            "obsolete": "#~ " + block.replace("\n", "\n#~ "),
            "broken": 'msgid "a"b"\nmsgstr "c"',
        }
        blocks.append(odd.get(kind, block))
    path = tmp_path_factory.getbasetemp() / "any.po"
    path.write_text(gap.join(blocks), "utf-8")
    accounts_for(path, len(messages), [message[1:] for message in messages if message[0] == "fine"])


@given(
    st.lists(
        st.tuples(st.sampled_from(["fine", "fine", "new", "locked", "long", "unknown"]), texts, texts), max_size=8
    ),
    st.booleans(),
)
def test_any_xliff_file_adds_up(tmp_path_factory, units, is_version_2):
    def unit(number, kind, english, swedish):
        target = E.target(swedish, {"{http://www.w3.org/XML/1998/namespace}lang": "qq"} if kind == "unknown" else {})
        sides = E.source(LONG if kind == "long" else english), target
        about = {"id": str(number), "translate": "no" if kind == "locked" else "yes"}
        if is_version_2:
            return E.unit(E.segment(*sides, state="initial" if kind == "new" else "final"), about)
        target.set("state", "new" if kind == "new" else "final")
        return E("trans-unit", *sides, about)

    units = [("fine", "hat", "hatt"), *units]
    languages = (
        {"srcLang": "en", "trgLang": "sv"} if is_version_2 else {"source-language": "en", "target-language": "sv"}
    )
    path = tmp_path_factory.getbasetemp() / "any.xlf"
    path.write_bytes(etree.tostring(E.xliff(E.file(*(unit(n, *about) for n, about in enumerate(units)), languages))))
    accounts_for(path, len(units), [about[1:] for about in units if about[0] == "fine"])


def test_a_key_that_is_given_twice_in_the_corrections_is_named(cases, write):
    from multisense_wsd.corpus.corrections import read_corrections

    for path in (cases / "duplicate-key.yaml", write("fix.yml", "senses: {Jacket: drop, jacket: merge}")):
        with pytest.raises(InputError, match="'jacket' twice"):
            read_corrections(path)
    assert read_corrections(write("fix.yml", "lemmas: {sv: {a: b}, Swedish: {c: d}}")).lemmas == {
        "sv": {"a": "b", "c": "d"}
    }
