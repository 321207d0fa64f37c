"""A small shop, with the generated catalogue as its translation memory."""

import csv
import json
import socket

import pytest

from multisense_wsd import Corpus, Disambiguator, InputError
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.common.cache import Cache
from multisense_wsd.corpus import downloads
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.corpus.public import PUBLIC_SETS, public_sets
from multisense_wsd.model.settings import Settings
from multisense_wsd.pipeline.background import SMALL_CORPUS, background_names

QUICK = {"encoder": MINILM, "analyser": "simplemma"}
SUITS = [
    (f"{cut} suit jacket in {cloth} with narrow lapels.", f"{snitt} jacka i {tyg} med smala slag.")
    for cut, snitt in [("Fitted", "Figurnära"), ("Straight", "Rak"), ("Short", "Kort")]
    for cloth, tyg in [("wool", "ull"), ("linen", "linne"), ("cotton", "bomull")]
]
RIGHT = [
    ("Waterproof rain jacket with a hood.", "Vattentät jacka med huva."),
    ("Straw hat with a wide brim.", "Hatt i strå med brett brätte."),
    ("Oxford shirt with a collar and cuffs.", "Skjorta i oxford med krage och manschetter."),
]
THINGS = [("Jacket", "Jacka"), ("Skirt", "Kjol"), ("Dress", "Klänning"), ("Bag", "Väska"), ("Coat", "Kappa")]


def shop(pairs):
    english, swedish = map(list, zip(*pairs))
    return Corpus({"en": english, "sv": swedish}, name="shop")


def save(path, pairs):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("en", "sv"), *pairs])
    return path


@pytest.fixture(scope="module")
def memory(tmp_path_factory):
    texts = generate_catalogue(1500).corpus.texts
    return save(tmp_path_factory.mktemp("background") / "memory.csv", zip(texts["en"], texts["sv"]))


@pytest.fixture(scope="module")
def fitted(memory):
    return Disambiguator(background=memory, **QUICK).fit(shop(SUITS + RIGHT))


def test_a_mistake_that_is_made_every_time_is_found(fitted):
    report = fitted.check(shop(SUITS + RIGHT))
    assert {(finding.word, finding.found, finding.expected) for finding in report} == {("jacket", "jacka", "kavaj")}
    assert sorted(finding.row for finding in report) == list(range(1, len(SUITS) + 1))


def test_without_a_background_it_is_learned_as_right():
    model = Disambiguator(background="none", words="jacket", **QUICK).fit(shop(SUITS + RIGHT))
    assert not model.check(shop(SUITS)) and model.model.background == []


def test_a_word_that_occurs_once_gets_the_background_s_senses(fitted):
    own_contexts = {sense.sense["sv"]: sense.count - sense.borrowed for sense in fitted.senses["shirt"]}
    assert own_contexts == {"skjorta": 1, "tröja": 0}
    assert "tights" not in fitted.senses


def test_the_shop_s_own_wording_leads(memory):
    for wording in ("dragkedja", "blixtlås"):
        pairs = [(f"{thing} with a zip.", f"{sak} med {wording}.") for thing, sak in THINGS]
        model = Disambiguator(background=memory, **QUICK).fit(shop(pairs))
        assert [sense.sense["sv"] for sense in model.senses["zip"]] == [wording]


def test_the_model_records_its_background_and_loads_whole(fitted, tmp_path):
    fitted.save(tmp_path / "model")
    loaded = Disambiguator.load(tmp_path / "model")
    assert [text.name for text in loaded.model.background] == ["memory.csv"]
    assert list(loaded.check(shop(SUITS))) == list(fitted.check(shop(SUITS)))


def test_a_refit_reads_only_what_is_new(memory, pipeline, tmp_path, monkeypatch):
    def texts_read(pairs):
        run = pipeline(shop(pairs), Cache(tmp_path), background=memory)
        read = []
        with monkeypatch.context() as patch:
            patch.setattr("multisense_wsd.common.shelf.spread", counting(read))
            run.rows(run.encoder)
        return len(read), run.cache.computed

    def counting(read):
        def spread(stage, jobs, shared, _):
            for (places,) in jobs:
                read.extend(places)
                yield stage(places, *shared)

        return spread

    first, _ = texts_read(SUITS + RIGHT)
    second, computed = texts_read([*SUITS, *RIGHT, ("Short jacket with a hood.", "Kort jacka med huva.")])
    assert 0 < second < first / 10 and "sample_background" not in computed


def test_a_damaged_shelf_is_computed_again(memory, pipeline, tmp_path):
    def rows():
        run = pipeline(shop(RIGHT), Cache(tmp_path), background=memory, encoder="bow")
        return run.rows(run.encoder)["hat"].tolist()

    before = rows()
    (shelf,) = (tmp_path / "stages").glob("*.sqlite")
    shelf.write_bytes(b"not a database" * 100)
    assert rows() == before == rows()


def test_which_fits_get_the_public_sets(small):
    assert background_names(shop(RIGHT), Settings()) == ["public"]
    assert background_names(shop(RIGHT[:1] * SMALL_CORPUS), Settings()) == []
    assert background_names(shop(RIGHT), Settings(senses="thesis")) == []
    assert background_names(small, Settings()) == []
    assert [public.name for public in public_sets("de", ["fr-CA"])][:2] == ["shopify-taxonomy", "ikea-uniqlo"]
    assert public_sets("en", ["fi"]) == [] and all(public.terms for public in PUBLIC_SETS)


def test_a_fit_goes_on_without_the_sets_and_the_model_says_so(command, small, tmp_path, monkeypatch):
    catalogue = save(tmp_path / "shop.csv", zip(small.texts["en"], small.texts["sv"]))
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"http://127.0.0.1:{unused.getsockname()[1]}/file"
        listed = {name: (checksum, address) for name, (checksum, _) in downloads.sources().items()}
        monkeypatch.setattr(downloads, "sources", lambda: listed)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("MULTISENSE_WSD_DATA", str(tmp_path / "data"))
        options = ["--encoder", "bow", "-p", "analyser", "simplemma", "--no-cache"]
        status, _, messages = command("fit", catalogue, "--out", tmp_path / "model", *options)
        assert status == 0 and messages.count("Cannot download") == 1
        assert "fitted without shopify-taxonomy, tatoeba, opensubtitles-xed" in messages and "It knows" in messages
        assert "could not be fetched" in command("check", tmp_path / "model", catalogue)[2]

        tiny = save(tmp_path / "tiny.csv", RIGHT)
        status, _, messages = command("fit", tiny, "--out", tmp_path / "tiny", *options)
        assert status == 0 and "It knows 0 words" in messages
        status, _, messages = command("check", tmp_path / "tiny", tiny)
        assert status == 2 and "Nothing in tiny.csv was judged" in messages
        assert command("senses", tmp_path / "tiny")[:2] == (0, "")


def test_a_bad_background_is_refused(write):
    german = write("german.csv", "en,de\nHat,Hut\n")
    for background, message in [(german, "no text in en with a translation into sv"), ("missing.tmx", "no file")]:
        with pytest.raises(InputError, match=message):
            Disambiguator(background=background, **QUICK).fit(shop(RIGHT))
    with pytest.raises(InputError, match="both none and"):
        Disambiguator(background="none,public")


@pytest.mark.needs("shopify-taxonomy")
@pytest.mark.needs("multi30k")
def test_a_baseball_cap_is_no_bottle_cap(command, write, tmp_path):
    rows = "en,fr\nRed baseball cap with a curved visor.,Bouchon de baseball rouge à visière incurvée.\n"
    path = write("shop.csv", rows + "Bottle with a screw cap.,Bouteille avec bouchon à vis.\n")
    options = ["--background", "shopify-taxonomy,multi30k", "--encoder", MINILM, "-p", "analyser", "simplemma"]
    status, _, messages = command("fit", path, "--out", tmp_path / "model", *options)
    assert status == 0 and "shopify-taxonomy (Shopify; MIT licence)" in messages
    findings = map(json.loads, command("check", tmp_path / "model", path, "--format", "jsonl")[1].splitlines())
    assert [(found["row"], found["expected"]) for found in findings if found["word"] == "cap"] == [(1, "casquette")]
