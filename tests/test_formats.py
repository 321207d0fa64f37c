import gzip
import json

import openpyxl
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from lxml.builder import E

from multisense_wsd import InputError, read_corpus
from multisense_wsd.corpus import reading
from multisense_wsd.corpus.reading import read_rows

RECORDS = [{"id": "000123", "en": "Wool hat", "sv": "Ullmössa"}, {"id": "NA", "en": "Cap & <b>bag</b>", "sv": ""}]
ESCAPED = "Cap &amp; &lt;b>bag&lt;/b>"
SHOPIFY = """Type,Identification,Field,Locale,Market,Status,Default content,Translated content
PRODUCT,000123,title,sv,,,Wool hat,Ullmössa
PRODUCT,000123,handle,sv,,,wool-hat,ullmossa
PRODUCT,NA,title,sv-SE,,,Cap & <b>bag</b>,
PRODUCT,000123,title,fr,,,Wool hat,Bonnet
"""
FILES = {
    "shop.jsonl": "\n\n".join(map(json.dumps, RECORDS)),
    "shop.ndjson": "\n".join(
        json.dumps({"id": row["id"], "translation": {"EN": row["en"], "sv_SE": row["sv"] or None}}) for row in RECORDS
    ),
    "shop.tmx": f"""<?xml version="1.0"?><!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx version="1.4"><header srclang="en"/><body>
        <tu tuid="000123"><tuv xml:lang="en-GB"><seg>Wool<ph>&lt;img/></ph><hi>hat</hi></seg></tuv>
        <tuv xml:lang="SV"><seg>Ullmössa</seg></tuv></tu>
        <tu tuid="NA"><tuv xml:lang="en"><seg>{ESCAPED}</seg></tuv></tu></body></tmx>""",
    "old.xlf": f"""<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2">
        <file source-language="en" target-language="sv"><body><group>
        <trans-unit id="000123"><source>Wool <g id="1">hat</g></source><target>Ullmössa</target>
        <alt-trans><target>Hatt</target></alt-trans></trans-unit>
        </group><trans-unit id="NA"><source>{ESCAPED}</source></trans-unit></body></file></xliff>""",
    "new.XLIFF": f"""<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="en" trgLang="sv"><file id="f">
        <unit id="000123"><segment><source>Wool</source><target>Ullmössa</target></segment>
        <segment><source>hat</source></segment></unit>
        <unit id="NA"><segment><source>{ESCAPED}</source><target/></segment></unit></file></xliff>""",
    "export.csv": SHOPIFY,
}


def is_the_shop(corpus):
    return corpus.ids == ["000123", "NA"] and all(
        corpus.texts[code] == [row[code] for row in RECORDS] for code in ("en", "sv")
    )


@pytest.mark.parametrize("name", FILES)
def test_each_format_gives_the_same_corpus(write, name):
    assert is_the_shop(read_corpus(write(name, FILES[name])))
    assert is_the_shop(read_corpus(write(name + ".gz", gzip.compress(FILES[name].encode()))))


def test_spreadsheets_parquet_and_records(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me first"])
    sheet = book.create_sheet("Texts")
    for row in [
        ["Spring range"],
        [],
        ["ID", "English", "Swedish", "price"],
        [*RECORDS[0].values(), 9.5],
        [],
        [*RECORDS[1].values()],
    ]:
        sheet.append(row)
    book.save(tmp_path / "shop.xlsx")
    pd.DataFrame(RECORDS).to_parquet(tmp_path / "shop.parquet")
    for source in (tmp_path / "shop.xlsx", tmp_path / "shop.parquet", RECORDS, pd.DataFrame(RECORDS)):
        assert is_the_shop(read_corpus(source))


def test_shopify_s_locales_are_joined_and_keep_their_row_numbers(write):
    hat, _ = read_rows(write("export.csv", SHOPIFY))
    assert (hat.field, hat.texts["fr"], hat.origin("sv").number, hat.origin("fr").number) == ("title", "Bonnet", 1, 4)


def test_merchant_feeds_are_joined_on_id(write):
    english = write("feed_en.txt", "id\ttitle\tdescription\n000123\tWool hat\t\nNA\tCap & <b>bag</b>\t\n")
    items = "<item><g:id>000123</g:id><title>x</title><g:title>Ullmössa</g:title></item>"
    swedish = write(
        "feed-sv.xml",
        f'<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>{items}</channel></rss>',
    )
    assert is_the_shop(read_corpus([swedish, english]))


def test_columns_can_be_named(write):
    path = write("shop.csv", "SKU;en-GB;en-US;Svenska\n000123;Wool hat;x;Ullmössa\nNA;Cap & <b>bag</b>;y;\n")
    assert is_the_shop(read_corpus(path, columns={"id": "sku", "en": "en-GB", "Swedish": "Svenska"}))
    with pytest.raises(InputError, match="no column 'norska'"):
        read_corpus(path, columns={"en": "en-GB", "no": "Norska"})


def test_an_entity_is_never_read_from_outside_the_file(write):
    def tmx(entity):
        return write(
            "shop.tmx",
            f'<!DOCTYPE tmx [<!ENTITY e {entity}>]><tmx><body><tu><tuv xml:lang="en"><seg>&e;</seg></tuv></tu></body></tmx>',
        )

    assert read_corpus(tmx('"hat"')).texts == {"en": ["hat"]}
    with pytest.raises(InputError, match="self-contained") as refusal:
        read_corpus(tmx(f'SYSTEM "{write("secret.txt", "swordfish").as_uri()}"'))
    assert "swordfish" not in str(refusal.value)


def test_a_file_past_the_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(reading, "MOST_BYTES", 5)
    with pytest.raises(InputError, match="split it"):
        read_corpus(write("shop.csv", "en,sv\nhat,hatt\n"))


@given(
    st.sampled_from([*FILES, "shop.xlsx", "shop.parquet"]),
    st.integers(0, 600),
    st.integers(0, 40),
    st.binary(max_size=4),
)
def test_a_damaged_file_is_read_or_refused_and_never_crashes(tmp_path_factory, name, at, cut, inserted):
    content, path = FILES.get(name, "PK").encode(), tmp_path_factory.getbasetemp() / name
    path.write_bytes(content[: at % len(content)] + inserted + content[at % len(content) + cut :])
    try:
        corpus = read_corpus(path)
    except InputError as error:
        assert name in str(error) or "language" in str(error)
    else:
        assert len(corpus) <= 4


@given(st.text(st.characters(exclude_categories=["Cs", "Cc", "Cn"]), max_size=20))
def test_any_text_survives_tmx_and_json_lines(tmp_path_factory, text):
    folder, text = tmp_path_factory.getbasetemp(), f"x{text}x"
    (folder / "any.tmx").write_bytes(etree.tostring(E.tmx(E.body(E.tu(E.tuv(E.seg(text), lang="en"))))))
    (folder / "any.jsonl").write_text(json.dumps({"en": text}, ensure_ascii=False), "utf-8")
    assert read_corpus(folder / "any.tmx").texts == read_corpus(folder / "any.jsonl").texts == {"en": [text]}
