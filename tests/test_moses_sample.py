"""Our tables and scores against those of real Moses, on the eight pairs in data/moses."""

import re
from pathlib import Path

import kenlm
import numpy as np
import pytest

from multisense_wsd import Bitext
from multisense_wsd.common.files import read_lines
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.evaluation.truth import catalogue_bitext
from multisense_wsd.translation.arpa import arpa_lines, read_arpa
from multisense_wsd.translation.ngrams import train_language_model
from multisense_wsd.translation.system import FEATURES
from multisense_wsd.translation.translator import Translator

SAMPLE = Path(__file__).parent / "data" / "moses"
NUMBER = re.compile(r"(?<!\S)-?\d+(?:\.\d+)?(?:e-?\d+)?(?!\S)")


@pytest.fixture(scope="module")
def bitext():
    return Bitext.from_pairs(zip(read_lines(SAMPLE / "corpus.fr"), read_lines(SAMPLE / "corpus.en")))


def assert_same(ours, theirs):
    assert [NUMBER.sub("#", line).split() for line in ours] == [NUMBER.sub("#", line).split() for line in theirs]
    numbers = [[float(number) for line in lines for number in NUMBER.findall(line)] for lines in (ours, theirs)]
    np.testing.assert_allclose(*numbers, rtol=2e-5, atol=1e-7)


def test_the_tables_have_moses_s_entries_and_scores(bitext, command, write, tmp_path):
    text = write("text", "".join(f"{f} ||| {e}\n" for f, e in zip(bitext.source.texts(), bitext.target.texts())))
    assert (
        command("smt", "train", text, "--links", SAMPLE / "links.fr-en", "--discount", 0, "--out", tmp_path / "out")[0]
        == 0
    )
    for name in ("phrase-table", "reordering-table"):
        assert_same(read_lines(tmp_path / "out" / "moses" / f"{name}.gz"), read_lines(SAMPLE / name))


def test_the_language_model_is_lmplz_s(bitext):
    both = arpa_lines(train_language_model(bitext.target, order=3)), read_lines(SAMPLE / "lm.arpa")
    assert_same(*(sorted(lines, key=lambda line: NUMBER.sub("", line)) for lines in both))


def test_the_n_best_list_is_moses_s():
    found = list(Translator.load(SAMPLE).n_best(read_lines(SAMPLE / "input.fr"), 3))
    rows = [line.split(" ||| ") for line in read_lines(SAMPLE / "n-best")]
    assert [(str(n), one.text) for n, own in enumerate(found) for one in own] == [
        (row[0], row[1].strip()) for row in rows
    ]
    for one, (*_, features, score) in zip((one for own in found for one in own), rows):
        assert one.score == pytest.approx(float(score), abs=1e-3)
        for name, values in re.findall(r"(\w+)0= ([-\d. ]+)", features):
            np.testing.assert_allclose(one.features[FEATURES[name]], np.array(values.split(), float), atol=1e-4)


def test_kenlm_gives_the_same_scores_for_our_file(tmp_path):
    model = train_language_model(catalogue_bitext(generate_catalogue(600), "fr")[0].source)
    (tmp_path / "lm.arpa").write_text("\n".join(arpa_lines(model)) + "\n", "utf-8")
    theirs, again = kenlm.Model(str(tmp_path / "lm.arpa")), read_arpa(tmp_path / "lm.arpa")
    for sentence in ["", "zzqx wool zzqx", *catalogue_bitext(generate_catalogue(50, seed=1), "fr")[0].source.texts()]:
        assert model.score(sentence) == pytest.approx(theirs.score(sentence), abs=1e-3)
        assert again.score(sentence) == pytest.approx(model.score(sentence), abs=1e-3)


def test_moses_s_escapes_are_read_and_written(cases, tmp_path):
    translator = Translator.load(cases / "moses-escaped")
    lines = [*(cases / "moses-escaped" / "input.txt").read_text("utf-8").splitlines(), "l&apos; homme"]
    assert translator.translate(lines) == ["the man", "men 's & jacket", "the man"]
    translator.save_moses(tmp_path)
    assert "&apos;s" in (tmp_path / "lm.arpa").read_text("utf-8")
    assert Translator.load(tmp_path).translate(lines) == translator.translate(lines)
