import json
import unicodedata
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from multisense_wsd import Aligner, Bitext, InputError
from multisense_wsd.alignment.aligner import MODELS
from multisense_wsd.alignment.decoding import METHODS
from multisense_wsd.alignment.formats import parse_links, pharaoh, score_links
from multisense_wsd.alignment.reading import parse_bitext
from multisense_wsd.alignment.records import Links
from multisense_wsd.common.folders import load_folder, save_folder
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.evaluation.truth import catalogue_bitext


@pytest.fixture(scope="module")
def french():
    return catalogue_bitext(generate_catalogue(600), "fr")


@pytest.fixture(scope="module", params=MODELS)
def aligner(request, french):
    return Aligner(request.param).fit(french[0])


@pytest.fixture(scope="module")
def default(french):
    return Aligner().fit(french[0])


def test_each_model_learns(aligner, french):
    limit = {"ibm1": 0.35, "ibm2": 0.2, "ibm3": 0.2, "hmm": 0.11}[aligner.model]
    assert score_links(aligner.align(french[0]), french[1]).aer < limit


def test_symmetrisations_nest(aligner, french):
    found = [aligner.align(french[0], method) for method in ("intersection", "grow-diag-final-and", "union")]
    assert all(found[0].positions(n) <= found[1].positions(n) <= found[2].positions(n) for n in range(len(found[0])))
    assert found[0].two_way.all() and len(found[0].source) < len(found[1].source) <= len(found[2].source)


def test_a_saved_aligner_aligns_as_before_and_takes_new_words(aligner, french, tmp_path):
    aligner.save(tmp_path)
    loaded, text = Aligner.load(tmp_path), french[0]
    assert pharaoh(loaded.align(text)) == pharaoh(aligner.align(text))
    links = loaded.align(
        [("zzyzx wool jacket", "veste zzyzx en laine"), ("qqq", "xxx"), (text.source[7], text.target[7])]
    )
    assert len(links) == 3 and (2, 0) in links.positions(0)
    assert links[2] == aligner.align(text)[7]


def test_empty_sides_keep_their_place(aligner):
    pair = ("wool jacket", "veste en laine")
    links = aligner.align([("a hat", ""), pair, ("", ""), ("", "un chapeau")])
    assert [bool(links[n]) for n in range(4)] == [False, True, False, False]
    assert links[1] == aligner.align([pair])[0] and np.isfinite(links.scores).all()
    assert len(aligner.align([])) == 0


def test_a_pair_of_1500_tokens(aligner, french):
    rows = np.flatnonzero(french[0].source.starts[1:] < 1520)
    english, other = ([word for n in rows for word in side[n]] for side in french[0].sides)
    links = aligner.align([(english, other)])
    assert len(english) > 1450 and len(links[0]) > (1200 if aligner.model == "hmm" else 20)
    assert np.isfinite(links.probability).all()


sentences = st.lists(st.sampled_from(["a", "hat", "hatt", "é", ".", "\u0301", "羊"]), max_size=20)


@given(st.lists(st.tuples(sentences, sentences), max_size=5), st.sampled_from(MODELS), st.sampled_from(METHODS))
def test_links_stay_inside_any_text(pairs, model, method):
    links = Aligner(model).fit(pairs).align(pairs, method)
    assert len(links) == len(pairs) and ((links.scores >= 0) & (links.scores <= 1)).all()
    for n, (source, target) in enumerate(pairs):
        assert len(links.positions(n)) == len(links[n])
        assert all(0 <= i < len(source) and 0 <= j < len(target) and 0 < p <= 1 for i, j, p, _ in links[n])


fields = st.text(
    st.characters(exclude_categories=["Cs"], exclude_characters="\n|") | st.sampled_from(" \r\u2028\x85\xa0"),
    max_size=12,
)


@given(st.lists(st.tuples(fields, fields), min_size=1, max_size=5))
def test_the_reader_splits_as_python_does(pairs):
    fast, plain = parse_bitext("\n".join("|||".join(pair) for pair in pairs)), Bitext.from_pairs(pairs)
    assert len(fast) == len(pairs)
    assert all(ours[n] == theirs[n] for ours, theirs in zip(fast.sides, plain.sides) for n in range(len(pairs)))


@given(st.lists(st.sets(st.tuples(st.integers(0, 4999), st.integers(0, 4999)), max_size=5), max_size=5))
def test_pharaoh_round_trip(pairs):
    assert [gold.sure for gold in parse_links(pharaoh(Links.from_sets(pairs)).splitlines())] == pairs


def test_case_and_composition_do_not_matter(default):
    plain, shouted = default.align(
        [("light jacket", "veste légère"), ("LIGHT Jacket", unicodedata.normalize("NFD", "Veste LÉGÈRE"))]
    )
    assert plain == shouted and [link[:2] for link in plain] == [(0, 1), (1, 0)]


def test_an_extra_sentence_stays_unaligned_and_lowers_the_score(default):
    english, french = "warm wool jacket with a hood .", "veste chaude en laine avec une capuche ."
    links = default.align([(english, french), (english, french + " livraison gratuite et retours faciles")])
    assert links.positions(1) == links.positions(0) and links.scores[1] < links.scores[0] - 0.15


def test_a_lexicon_is_a_prior():
    pairs = [("blue hat", "mössa azur")]
    assert Aligner().fit(pairs).align(pairs).positions(0) != {(0, 1), (1, 0)}
    lexicon = [("blue", "azur"), ("hat", "mössa"), *((f"e{n}", f"f{n}") for n in range(50))]
    assert Aligner().fit(pairs, lexicon * 5).align(pairs).positions(0) == {(0, 1), (1, 0)}


@pytest.mark.parametrize("model", ["hmm", "ibm3"])
def test_the_number_of_workers_changes_nothing(model, french, monkeypatch):
    results = []
    for workers in "12":
        monkeypatch.setenv("MULTISENSE_WSD_WORKERS", workers)
        text = french[0] + french[0]
        results.append(list(Aligner(model).fit(text).align(text)))
    assert results[0] == results[1]


def test_arrays_that_do_not_fit_are_refused(default, tmp_path):
    default.save(tmp_path)
    parts = load_folder(tmp_path, "aligner", 1)
    parts["aligner.npz"]["partners"][0] = 10**6
    save_folder(tmp_path, "aligner", 1, parts)
    with pytest.raises(InputError, match="damaged"):
        Aligner.load(tmp_path)


def test_the_command_prints_one_line_per_line(command, write, tmp_path):
    text = write("text", "a hat|||en hatt\n\na cap ||| \r\n100\u00a0% hat ||| 100 % hatt\nx\u2028y ||| x\ry")
    status, out, messages = command("align", text, "--save", tmp_path / "saved", "--gold", write("gold", "0-0 1-1\n"))
    assert (status, out) == (0, "0-0 1-1\n\n\n0-0 1-1 2-2\n0-0 1-1\n") and "AER 0.0000" in messages
    assert command("align", text, "--load", tmp_path / "saved")[1] == out
    records = [json.loads(line) for line in command("align", text, "--format", "jsonl")[1].splitlines()]
    assert records[1] == {"line": 2, "score": 0, "links": []} and records[0]["links"][1]["probability"] > 0.5


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("a ||| b\nno separator\n", "Line 2 has 0 separators"),
        ("a ||| b ||| c\n", "Line 1 has 2 separators"),
        ("a ||| b\n" + "a " * 5001 + "||| b\n", "Line 2 has 5,001 tokens"),
    ],
)
def test_the_command_refuses_bad_lines(command, write, content, message):
    status, out, messages = command("align", write("text", content))
    assert (status, out) == (2, "") and message in messages


@pytest.mark.parametrize("lines", [["0-0 x"], ["# pair", "en hatt"], ["1 1 1", "1 1"]])
def test_bad_link_files_name_the_line(lines):
    with pytest.raises(InputError, match="line"):
        parse_links(lines)


@pytest.mark.parametrize(("model", "links"), [("hmm", "0-0 1-1 2-1 3-2\n"), ("ibm3", "0-0 1-2 3-1\n")])
def test_an_aligner_of_format_1_still_opens(model, links):
    aligner = Aligner.load(Path(__file__).parent / "data" / f"aligner-{model}-format-1")
    assert aligner.model == model and pharaoh(aligner.align([("une veste en laine", "a wool jacket")])) == links
