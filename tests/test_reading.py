import csv
import gzip
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense_wsd import Corpus, InputError, read_corpus
from multisense_wsd.common.escaping import markdown_text, spreadsheet_text
from multisense_wsd.corpus.corrections import read_corrections

CLEAN = 'id,en,sv\n000123,"Hat, wool",Ullmössa\nNA,null,\n'


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "sep=;\nID;English;sv_SE\n000123;Hat, wool;Ullmössa\n;;\nNA;null\n",
        "Spring range, English\n\n id \tEN-GB\tSwedish\tno\t\n000123\tHat, wool\tUllmössa\t1\t\n\nNA\tnull\t\t2\t\n",
        'id, en, sv\n000123, "Hat, wool", Ullmössa\nid, en, sv\nNA, null,',
        "id|en|sv\n000123|Hat, wool|Ullmössa\nNA|null|\n",
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(write, content):
    corpus = read_corpus(write("shop.csv", content))
    assert corpus.texts == {"en": ["Hat, wool", "null"], "sv": ["Ullmössa", ""]}
    assert corpus.ids == ["000123", "NA"]


def test_gzip_and_another_encoding(write):
    assert read_corpus(write("shop.csv.gz", gzip.compress(CLEAN.encode()))).texts["sv"][0] == "Ullmössa"
    path = write("old.csv", CLEAN.encode("cp1252"))
    assert read_corpus(path, encoding="cp1252").texts["sv"][0] == "Ullmössa"
    with pytest.raises(InputError, match="--encoding"):
        read_corpus(path)


def test_quotation_marks_in_a_script_s_tsv_are_text(write):
    corpus = read_corpus(write("shop.tsv", 'en\tsv\n"Alma" hat\t"Alma"-hatt\n32" leg\tben\n'))
    assert corpus.texts["en"] == ['"Alma" hat', '32" leg']


cells = st.text(st.characters(exclude_categories=["Cs", "Cc"]) | st.sampled_from('\n\t,;"'), max_size=12)


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_any_text_survives_a_table(tmp_path_factory, rows, separator):
    rows, file = [(f"x{a}x", f"y{b}y") for a, b in rows], io.StringIO()
    csv.writer(file, delimiter=separator).writerows([("en", "sv"), *rows])
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(file.getvalue().encode())
    assert list(zip(*read_corpus(path).texts.values())) == rows


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("en,sv\n", "no rows"),
        ("name,price\nhat,3\n", "no header row"),
        ("en,English,sv\na,b,c\n", "two columns for en"),
    ],
)
def test_a_bad_table_names_its_fault(write, content, message):
    with pytest.raises(InputError, match=message):
        read_corpus(write("shop.csv", content))


def test_line_aligned_files_keep_in_step(write, tmp_path):
    english, swedish = write("shop.en", "a\u2028b\u2029c\x85d\re\n\nhat\n"), write("shop.sv", "ett\r\ntvå\r\nhatt")
    for source in ([english, swedish], {"EN": english, "Swedish": swedish}, tmp_path):
        assert read_corpus(source).texts == {"en": ["a\u2028b\u2029c\x85d\re", "", "hat"], "sv": ["ett", "två", "hatt"]}


def test_line_aligned_files_of_different_lengths(write):
    with pytest.raises(InputError, match=r"shop.en has 2 lines and .*shop.sv has 1"):
        read_corpus([write("shop.en", "a\nb\n"), write("shop.sv", "a\n")])


def test_a_corpus_made_by_hand_is_checked():
    with pytest.raises(InputError, match="differ in length"):
        Corpus({"en": ["a"], "sv": []})
    with pytest.raises(InputError, match="Row 1 .* nan"):
        Corpus({"en": ["a"], "sv": [float("nan")]})


@pytest.mark.parametrize(
    "content", ["- a", "lemmas: [a]", "lemas: {}", "lemmas: {xx1: {a: b}}", "lemmas: {sv: {a: [b]}}", "{"]
)
def test_bad_corrections_are_refused(write, content):
    with pytest.raises(InputError):
        read_corrections(write("fix.yml", content))


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-a", "@x", " =1"])
def test_a_formula_stays_text(cell):
    assert spreadsheet_text(cell) == "'" + cell
    assert markdown_text(f"<i>{cell}").startswith("\\<i\\>")
