import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sacrebleu.metrics import BLEU

from multisense_wsd import Aligner, Bitext, InputError, Translator
from multisense_wsd.alignment.records import Links
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.evaluation.truth import catalogue_bitext
from multisense_wsd.translation.arpa import read_arpa
from multisense_wsd.translation.astar import a_star
from multisense_wsd.translation.experiments import split_pairs, translate_with
from multisense_wsd.translation.model3 import WordModel
from multisense_wsd.translation.ngrams import train_language_model
from multisense_wsd.translation.scoring import compare_bleu, corpus_bleu
from multisense_wsd.translation.tuning import ngram_matches

SAMPLE = Path(__file__).parent / "data" / "moses"


@pytest.fixture(scope="module")
def split():
    text = catalogue_bitext(generate_catalogue(300), "fr")[0]
    return split_pairs(Bitext(text.target, text.source), np.arange(len(text)) // 2, seed=0)


@pytest.fixture(scope="module")
def translator(split):
    return Translator().fit(split.train, split.dev)


def test_tuning_raises_held_out_bleu(translator, split):
    systems = [system.translate(split.test.source.texts()) for system in (Translator(translator.tables), translator)]
    untuned, tuned = compare_bleu(systems, split.test.target.texts())
    assert 60 < untuned.bleu < tuned.bleu and 0 < tuned.interval < 5 and "tok:none" in tuned.signature


def test_no_line_is_lost(translator):
    lines = [
        "",
        "veste ||| <s> <b>Zzqx</b> en laine",
        " \u2028 ",
        "veste en laine , " * 2000,
        "zzqx " * 300,
        "VESTE chaude",
    ]
    found = translator.translate(lines)
    assert found[0] == found[2] == "" and {"|||", "<s>", "<b>Zzqx</b>", "jacket"} <= set(found[1].split())
    assert found[3].count("wool jacket") == 2000 and found[4] == lines[4].strip() and found[5] == "warm jacket"
    assert translator.translate([]) == []


@given(
    st.lists(st.sampled_from("veste chaude en laine avec une capuche , . légère de".split()), min_size=1, max_size=70)
)
def test_n_best_lists_are_distinct_ordered_and_add_up(translator, words):
    (found,) = translator.n_best([" ".join(words)], 8)
    scores = [one.score for one in found]
    assert len({one.text for one in found}) == len(found) and (np.diff(scores) <= 1e-6).all()
    unknown_words = (np.array([one.features @ translator.weights for one in found]) - scores) / 100
    np.testing.assert_allclose(unknown_words, unknown_words.round(), atol=1e-4)


@given(*[st.lists(st.sampled_from("abc"), max_size=12).map(" ".join)] * 2)
def test_the_tuner_counts_as_sacrebleu_does(candidate, reference):
    theirs = BLEU(tokenize="none").corpus_score([candidate], [[reference]])
    assert ngram_matches([candidate], [reference], np.array([0]))[0].tolist() == theirs.counts + theirs.totals


def test_references_nested_the_wrong_way_round_and_an_empty_one():
    translations = ["a warm wool hat", "a long black coat", "a hat"]
    with pytest.raises(InputError, match="per sentence"):
        corpus_bleu(translations, [translations])
    assert corpus_bleu(translations, [[text, "other"] for text in translations]).bleu == pytest.approx(100)
    assert 0 < corpus_bleu(translations, [*translations[:2], ""]).bleu < 100


def test_both_kinds_of_file_translate_as_before(translator, split, tmp_path):
    translator.save(tmp_path / "own")
    translator.save_moses(tmp_path / "moses")
    lines = split.test.source.texts()
    for name in ("own", "moses"):
        assert Translator.load(tmp_path / name).translate(lines) == translator.translate(lines)


def test_reserved_characters_survive_moses_s_files(tmp_path):
    pairs = [("x y", "a|b <s>"), ("z", "[c]")]
    Translator().fit(pairs, links=Links.from_sets([[(0, 0), (1, 1)], [(0, 0)]])).save_moses(tmp_path)
    assert Translator.load(tmp_path).translate(["x y", "z"]) == ["a|b <s>", "[c]"]


def test_the_number_of_workers_changes_nothing(split, translator, monkeypatch):
    monkeypatch.setenv("MULTISENSE_WSD_WORKERS", "1")
    assert Translator().fit(split.train, split.dev).weights.tolist() == translator.weights.tolist()


def test_a_named_binary_decodes_our_files(split, translator, write):
    """The stand-in takes Moses's arguments and decodes the files that it is pointed to."""
    program = Path(sys.executable).with_name("multisense-wsd")
    binary = write("moses", f'#!/bin/sh\ntest "$*" = "-f moses.ini" && exec "{program}" smt translate .\n')
    binary.chmod(0o755)
    given = (
        Aligner().fit(split.train).align(split.train),
        split.train,
        split.dev.source.select(np.arange(5)),
        translator.weights,
    )
    assert translate_with(*given, moses=str(binary)) == translate_with(*given)
    binary.write_text("#!/bin/sh\necho no such feature >&2; exit 1\n")
    with pytest.raises(InputError, match="no such feature"):
        translate_with(*given, moses=str(binary))


def test_a_star_gives_up_with_a_message(split):
    text = Bitext(split.train.target, split.train.source)
    model = WordModel(Aligner("ibm3").fit(text).parameters, train_language_model(text.source))
    assert a_star([], model)[-1].hypothesis.words == ()
    with pytest.raises(InputError, match="did not finish"):
        a_star("veste chaude en laine avec une capuche".split(), model, most_steps=20)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("moses.ini", "Distortion\n", "Distortion\nOpSequenceModel name=OSM\n", "OpSequenceModel"),
        ("moses.ini", "0.2 0.2 0.2 0.2", "0.2 0.2", "wrong weights"),
        ("phrase-table", "1 0.428571 1 1", "1 0.4", "line 1"),
        ("lm.arpa", "\\end\\", "", "not a whole ARPA file"),
        ("lm.arpa", "has a pocket", "has no pocket", "line"),
    ],
)
def test_bad_moses_files_are_refused(tmp_path, name, old, new, message):
    for path in SAMPLE.iterdir():
        (tmp_path / path.name).write_text(
            path.read_text("utf-8").replace(old, new) if path.name == name else path.read_text("utf-8")
        )
    with pytest.raises(InputError, match=message):
        Translator.load(tmp_path)


def test_an_arpa_file_without_unk(write):
    model = read_arpa(write("lm", "\\data\\\nngram 1=3\n\n\\1-grams:\n-99 <s>\n-0.5 </s>\n-0.25 hat\n\n\\end\\\n"))
    assert model.score("hat") == pytest.approx(-0.75) and model.score("cap") == pytest.approx(-100.5)


def test_the_commands(command, split, write, tmp_path):
    def lines(text):
        return "".join(f"{source} ||| {target}\n" for source, target in zip(text.source.texts(), text.target.texts()))

    train, system = write("train", lines(split.train) + "\nvide ||| \n"), tmp_path / "system"
    assert command("smt", "train", train, "--dev", write("dev", lines(split.dev)), "--out", system)[0] == 0
    text = write("text", "veste chaude\r\n\n|||\n")
    for folder in (system, system / "moses"):
        assert command("smt", "translate", folder, "--input", text)[:2] == (0, "warm jacket\n\n|||\n")
    assert command("smt", "translate", system, "--input", text, "--n-best", 2)[1].startswith("0 ||| warm jacket ||| ")
    status, _, messages = command("smt", "train", train, "--dev", write("blank", "\n"), "--out", system)
    assert status == 2 and "development text has no pair" in messages
    assert command("smt", "train", train, "--links", write("links", "0-0\n"), "--out", system)[0] == 2
    assert command("smt")[0] == command("smt", "translate", tmp_path / "nowhere", "--input", text)[0] == 2


def test_a_system_of_format_1_still_opens():
    assert Translator.load(SAMPLE.parent / "translator-format-1").translate(["une chemise noire"]) == ["a black shirt"]
