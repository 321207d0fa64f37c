"""The files that shops and their tools really export, from reading them to the findings in them."""

import json
from pathlib import Path

import openpyxl
import pytest

from multisense_wsd import Corpus, Disambiguator, InputError, read_corpus
from multisense_wsd.corpus.reading import read_rows

RAIN, WRONG = "Warm padded waterproof jacket with a hood.", "Varm vadderad vattentät kavaj med huva."


def rows_of(source, **options):
    return [(row.id, row.field, row.texts) for row in read_rows(source, **options)]


@pytest.mark.parametrize(
    ("name", "places"),
    {
        "mistake.csv": [(1, "")],
        "nested.jsonl": [(1, "title")],
        "quote.tsv": [(2, "")],
        "shopify-rich-text.csv": [(1, "value")],
        "shopify-long-policy.csv": [(1, "title")],
        "xliff12-tracked.sdlxliff": [(2, "")],
        "tmx-code-in-word.tmx": [(1, "")],
        "feed-structured": [(1, "description")],
        "glued.csv": [(1, ""), (2, ""), (3, "")],
        "three-letter.tmx": [(1, "")],
        "control.tmx": [(1, "")],
        "array.json": [(1, "")],
        "url-placeholder.csv": [],
        "untranslated.xlf": [],
    }.items(),
)
def test_the_mistake_is_found_and_nothing_else(model, cases, name, places):
    report = model.check(cases / name)
    assert sorted((finding.row, finding.field) for finding in report) == places
    for finding in report:
        assert finding.text[finding.start : finding.end] == "jacket" and finding.expected == "jacka"
        assert finding.translation[finding.found_start : finding.found_end].endswith("kavaj")
    assert places or not report.occurrences


@pytest.mark.parametrize(
    ("name", "texts"),
    {
        "nested.jsonl": {"en": [RAIN, "Made in Portugal."], "sv": [WRONG, "Tillverkad i Portugal."]},
        "quote.tsv": {"en": ['"Classic belt', RAIN, 'Belt, 32"'], "sv": ["Klassiskt bälte", WRONG, "Bälte, 32 tum"]},
        "xliff-keys": {"en": ["Rain jacket with a hood"], "sv": ["Regnjacka med huva"]},
        "xliff-en-to-en-GB.xlf": {"en": ["Gray pants"], "en-GB": ["Grey trousers"]},
        "xliff12-line-break.xlf": {"en": ["Rain jacket Hood"], "sv": ["Regnjacka Huva"]},
        "xliff12-html-group.xlf": {"en": ["Rain jacket\nHood"], "sv": ["Regnjacka\nHuva"]},
        "xliff12.mqxliff": {"en": ["Rain jacket"], "sv": ["Regnjacka"]},
        "tmx-code-in-word.tmx": {
            "en": ["Waterproof rain jacket with a hood.", "Jacket"],
            "sv": ["Vattentät regnkavaj med huva.", "Jacka"],
        },
        "field-locale-columns.csv": {"en": ["Steel chair", "Oak table"], "de": ["Stahlstuhl", "Eichentisch"]},
        "shopify-fil.csv": {"en": ["Rain jacket"], "sv": ["Regnjacka"], "fil": ["Kapote"]},
        "two-tmx": {"en": ["Rain jacket"], "fr": ["Veste"], "sv": ["Regnjacka"]},
        "fr.po": {"en": ["Add to basket"], "fr": ["Ajouter au panier"]},
    }.items(),
)
def test_the_texts_are_read(cases, name, texts):
    assert read_corpus(cases / name).texts == texts


@pytest.mark.parametrize(
    ("name", "cause"),
    {
        "swapped.csv": "its en texts look like sv",
        "shopify-outdated.csv": "Skipped 1 row: outdated",
        "untranslated.xlf": "not yet translated",
        "url-placeholder.csv": "none of the model's",
        "japanese.csv": "not fitted on it (ja)",
        "shopify-swedish-shop.csv": "--source",
    }.items(),
)
def test_a_check_that_judged_nothing_has_status_2(command, model_folder, cases, name, cause):
    status, out, messages = command("check", model_folder, cases / name)
    assert (status, out) == (2, "") and cause in messages


def test_swapped_columns_are_noticed_although_a_word_is_judged(model, small):
    rows = [{"en": swedish, "sv": english} for english, swedish in zip(small.texts["en"][:20], small.texts["sv"])]
    report = model.check([*rows, {"en": RAIN, "sv": WRONG}])
    assert report and "may be swapped" in report.problem


def test_check_takes_one_dict_no_rows_and_no_translation(model):
    assert len(model.check({"en": RAIN, "sv": WRONG}).to_frame()) == 1
    for source in ([], {"en": RAIN}, [{"en": RAIN, "sv": None}]):
        report = model.check(source)
        assert not report and report.problem and "expected" in report.to_frame().columns


def test_a_shop_whose_default_is_not_the_source(cases):
    path, texts = (
        cases / "shopify-swedish-shop.csv",
        {"sv": ["Regnjacka med huva"], "en": ["Rain jacket with a hood"], "de": ["Regenjacke mit Kapuze"]},
    )
    assert read_corpus(path, language="sv").texts == read_corpus(path, columns={"sv": "Default content"}).texts == texts


def test_english_that_is_adapted_for_a_market_is_the_source_there(write):
    header = "Type,Identification,Field,Locale,Market,Status,Default content,Translated content\n"
    corpus = read_corpus(
        write("export.csv", header + "PRODUCT,1,title,en,UK,,Pants,Trousers\nPRODUCT,1,title,sv,,,Pants,Byxor")
    )
    assert corpus.texts == {"en": ["Trousers", "Pants"], "sv": ["", "Byxor"]}


def test_a_spreadsheet_is_read_as_it_is_shown(cases, tmp_path):
    corpus = read_corpus(cases / "sheet-details.xlsx")
    assert corpus.ids == ["000123", "7312345678901"] and "Skipped 1 sheet: hidden (Old)" in str(corpus.account)
    book = openpyxl.Workbook()
    for cell, value in {"C3": "id", "D3": "en", "C4": 4711, "D4": "Hat"}.items():
        book.active[cell] = value
    book.active["C4"].number_format = '"A"\\-000\\-000'
    book.save(tmp_path / "shop.xlsx")
    assert read_corpus(tmp_path / "shop.xlsx").ids == ["A-004-711"]


@pytest.mark.parametrize(
    "form",
    [
        "{f}.{l}_{r}",
        "{f}-{l}_{r}-ecommerce",
        "{f}_{l}",
        "{f} ({n})",
        "{l}_{f}",
        "{n} {f}",
        "{f}[{l}]",
        "{f} {l}",
        "{f}:{l}-{r}",
    ],
)
def test_headings_that_are_a_field_and_a_language(write, form):
    languages = [("en", "GB", "English"), ("fr", "FR", "French")]
    header = [
        form.format(f=field, l=code, r=region, n=name)
        for field in ("title", "care")
        for code, region, name in languages
    ]
    path = write(
        "shop.csv",
        ",".join(["product_id", "article_no", "ship_to", "is_new", *header])
        + "\n7,A-1,Sweden,yes,Hat,Chapeau,Dry,Sec\n",
    )
    rows = [(product, field.split(".")[0], texts) for product, field, texts in rows_of(path)]
    assert rows == [("7", "title", {"en": "Hat", "fr": "Chapeau"}), ("7", "care", {"en": "Dry", "fr": "Sec"})]


@pytest.mark.parametrize(
    "header",
    [
        "title,title_sv",
        "source_en,target_sv",
        "English,Swedish (reviewed)",
        "eng,swe",
        "nameEn,nameSv",
        "Source (English),Target (Swedish)",
    ],
)
def test_other_pairs_of_headings(write, header):
    assert read_corpus(write("shop.csv", f"{header}\nHat,Hatt\n")).texts == {"en": ["Hat"], "sv": ["Hatt"]}


@pytest.mark.parametrize(
    ("heading", "cell"), [("No", "AB-1001"), ("no", "Art. 17"), ("Nr", "a17"), ("cat", "Hats"), ("sku", "Hat")]
)
def test_a_column_that_only_looks_like_a_language(write, heading, cell):
    assert list(read_corpus(write("shop.csv", f"{heading},en,sv\n{cell},Hat,Hatt\n")).texts) == ["en", "sv"]


def test_norwegian_is_still_a_language(write):
    assert read_corpus(write("shop.csv", "en,No\nShoe 42,Sko 42\n")).texts["no"] == ["Sko 42"]


@pytest.mark.parametrize(
    "content", ["sku,name,stackable,foldable\nA,Chair,Ja,No\n", "A jacket to wear,En jacka\nHat,Hatt\n"]
)
def test_a_data_row_is_not_taken_for_the_header(write, content):
    with pytest.raises(InputError, match="no header row"):
        read_corpus(write("shop.csv", content))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("shop.tsv", "Hat, wool\tHatt, ull\nCap\tKeps"),
        ("shop.txt", "Hat, wool;Hatt, ull\nCap;Keps\n"),
        ("shop.csv", 'en,sv\n"Hat, wool","Hatt, ull"\nCap,Keps'),
    ],
)
def test_a_table_without_a_header(write, name, content):
    corpus = read_corpus(write(name, content), columns={"en": 1, "sv": "2"})
    assert corpus.texts == {"en": ["Hat, wool", "Cap"], "sv": ["Hatt, ull", "Keps"]}


def test_a_file_s_language_is_the_last_in_its_name(write):
    english = write("google_ms_en.tsv", "id\ttitle\tprice\n1\tHat\t9\n\tCap\t9\n")
    swedish = write("google_ms_sv.tsv", 'id\tstructured_title\n1\ttrained_algorithmic_media:"Hatt"\n')
    corpus = read_corpus([english, swedish])
    assert corpus.texts == {"en": ["Hat"], "sv": ["Hatt"]} and "no id to join it on" in str(corpus.account)


@pytest.mark.parametrize(
    "document",
    [
        {"products": [{"id": "1", "title": {"en": "Hat", "sv": "Hatt"}}], "total": 1},
        {"1": {"title": {"en": "Hat", "sv": "Hatt"}}},
        {"id": "1", "en": {"title": "Hat"}, "sv": {"title": "Hatt"}},
        [{"id": 1, "title": "Hat", "translations": [{"locale": "sv", "title": "Hatt"}]}],
    ],
)
def test_json_documents_of_records(write, document):
    assert rows_of(write("shop.json", json.dumps(document, indent=1))) == [("1", "title", {"en": "Hat", "sv": "Hatt"})]


@pytest.mark.parametrize(
    "files",
    [
        {
            "en.default.json": '{"cart": {"no": "No hat"}, "n": 1, "name_en": "English", "name_sv": "Swedish", "ok": "OK"}',
            "sv.json": '{"cart.no": "Ingen hatt"}',
            "package.json": "{}",
            "index.ts": "export {}",
        },
        {
            "en.yml": "en:\n  base: &base\n    no: No hat\n  cart:\n    <<: *base",
            "sv.yaml": "sv:\n  cart: {no: Ingen hatt}",
        },
        {
            "en/shop.json": '{"cart": {"no": "No hat"}}',
            "sv/shop.json": '{"cart": {"no": "Ingen hatt"}}',
            "sv/mail.json": '{"cart": {"no": "Nej"}}',
        },
        {
            "app_en.arb": '{"@@locale": "en", "cart.no": "No hat"}',
            "app_sv.arb": '{"cart.no": "Nej", "cart.no": "Ingen hatt"}',
        },
    ],
)
def test_locale_files_are_joined_on_the_key(write, tmp_path, files):
    for name, content in files.items():
        write(name, content)
    complete = [(key, texts) for key, _, texts in rows_of(tmp_path) if len(texts) == 2]
    assert complete == [("cart.no", {"en": "No hat", "sv": "Ingen hatt"})]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("sv.po", 'msgid ""\rmsgstr ""\r\rmsgid "Hat"\rmsgstr "Hatt"\r'),
        ("shop.jsonl", '[\n{"en": "Hat",\n"sv": "Hatt"}]'),
        ("shop.jsonl", '{"en": "Hat", "sv": "Hatt"},\r'),
        ("shop_en_sv.json", '{"1": {"en": "Hat", "sv": "Hatt"}}'),
        (
            "shop.tmx",
            '<tmx><tu><tuv lang="en"><seg>Hat</seg></tuv><tuv lang="sv"><seg>Hatt&#1;</seg></tuv></tu></tmx>'.encode(
                "utf-16"
            ),
        ),
    ],
    ids=range(5),
)
def test_files_as_other_programs_save_them(write, name, content):
    assert (
        read_corpus(write(name, content)).texts
        == read_corpus({"en": ["Hat"], "sv": ["Hatt"]}).texts
        == {"en": ["Hat"], "sv": ["Hatt"]}
    )


def test_yaml_that_repeats_itself_without_end_is_refused(write):
    levels = [f"l{k}: &l{k} [{', '.join([f'*l{k - 1}'] * 9)}]" for k in range(1, 12)]
    with pytest.raises(InputError, match="repeats itself"):
        read_corpus(write("en.yml", "\n".join(["l0: &l0 hat", *levels])))


def test_po_files_with_contexts_plurals_and_keys(write, tmp_path):
    plural = (
        'msgid "%d hat"\nmsgid_plural "%d hats"\nmsgstr[0] "%d czapka"\nmsgstr[1] "%d czapki"\nmsgstr[2] "%d czapek"'
    )
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-2\\n"'
    write(
        "pl/LC_MESSAGES/shop.po",
        f'{header}\n\n{plural}\n\nmsgctxt "nav"\nmsgid "top"\nmsgstr "Góra"\n'.encode("iso-8859-2"),
    )
    write("en/LC_MESSAGES/shop.po", 'msgctxt "nav"\nmsgid "top"\nmsgstr "Top of the page"\n')
    assert rows_of(tmp_path) == [
        ("nav", "", {"en": "Top of the page", "pl": "Góra"}),
        ("", "", {"en": "%d hat", "pl": "%d czapka"}),
        ("", "plural 1", {"en": "%d hats", "pl": "%d czapki"}),
        ("", "plural 2", {"en": "%d hats", "pl": "%d czapek"}),
    ]


def test_several_tables_keep_their_own_rows_and_ids(model, write):
    first = write("a.csv", f"id,en,fr\n1,Hat,Chapeau\n2,{RAIN},Blouson chaud avec capuche.\n")
    (finding,) = (
        finding
        for finding in model.check([first, write("b.csv", f"id,en,sv\n9,{RAIN},{WRONG}\n")])
        if finding.language == "sv"
    )
    assert (finding.row, finding.id) == (1, "9")


def test_variants_stay_apart_only_where_an_input_has_several(cases, write):
    assert list(read_corpus(cases / "shopify-variants.csv").texts) == ["en", "pt-BR", "pt-PT", "zh-CN", "zh-TW"]
    assert list(read_corpus(cases / "tmx-two-variants.tmx").texts) == ["en", "sv", "pt-BR", "pt-PT"]
    path = write("shop.csv", "en-GB,en-US,sv_FI,zh-Hans,zh-Hant\nTrousers,Pants,Byxor,裤子,褲子\n")
    assert list(read_corpus(path).texts) == ["en-GB", "en", "sv", "zh-Hans", "zh-Hant"]
    assert read_corpus(path, language="en-GB").texts.keys() >= {"en-GB", "en-US"}


def test_a_model_of_a_language_checks_each_variant(model):
    report = model.check([{"en": RAIN, "sv-SE": WRONG, "sv-FI": WRONG}])
    assert (
        sorted(finding.language for finding in report) == ["sv-FI", "sv-SE"]
        and len({finding.key for finding in report}) == 2
    )


def test_a_model_of_two_variants_checks_each_by_its_own_words(small, tmp_path):
    finnish = [text.replace("kavaj", "blazer").replace("Kavaj", "Blazer") for text in small.texts["sv"]]
    corpus = Corpus({"en": small.texts["en"], "sv-SE": small.texts["sv"], "sv-FI": finnish})
    Disambiguator(encoder="bow", analyser="simplemma", words="jacket", languages="sv", background="none").fit(
        corpus
    ).save(tmp_path)
    model = Disambiguator.load(tmp_path)
    row = "Fitted suit jacket with narrow lapels.", "Figurnära jacka med smala slag."
    assert [model.check([dict(zip(["en", tag], row))])[0].expected for tag in ("sv", "sv_FI")] == ["kavaj", "blazer"]


def test_the_accepted_file_is_utf_8_whatever_the_catalogue_is(command, model_folder, cases):
    options = ["--encoding", "utf-16", "--accepted", cases / "accepted.txt"]
    status, out, messages = command("check", model_folder, cases / "excel-utf16.txt", *options)
    assert (status, out) == (0, "") and "1 accepted" in messages


@pytest.mark.parametrize("name", ["markup.csv", "nested.jsonl", "codes.xlf", "zeros.xlsx"])
def test_findings_that_were_accepted_with_release_0_3_0_stay_quiet(name):
    folder = Path(__file__).parent / "data" / "accepted-0.3.0"
    model = Disambiguator.load(folder.parent / "model-format-2")
    findings = model.check(folder / name)
    assert findings and not any(finding.key in (folder / "accepted.txt").read_text("utf-8") for finding in findings)
    report = model.check(folder / name, accepted=folder / "accepted.txt")
    assert not report and report.accepted == len(findings)
