import json
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest
import torch
import transformers
from safetensors.torch import load_file

from multisense_wsd import Corpus, Disambiguator, InputError
from multisense_wsd.bert.adaptation import finetune, load_network, pretrain
from multisense_wsd.bert.examples import distinct_texts
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.bert.records import Schedule

SHORT = Schedule(steps=40, rate=3e-3, warmup=2, batch=8, every=5, held_out=32)
OPTIONS = [part for name, value in vars(SHORT).items() for part in ("-p", name, str(value))]
MAIN = "import sys; from multisense_wsd.cli.main import main; sys.exit(main())"


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """BERT without dropout in `still`, and with it in `noisy`."""
    folder, sizes = (
        tmp_path_factory.mktemp("tiny"),
        {"hidden_size": 24, "num_hidden_layers": 4, "intermediate_size": 32},
    )
    for name, dropout in {"still": 0.0, "noisy": 0.1}.items():
        torch.manual_seed(0)
        config = transformers.BertConfig(
            num_attention_heads=2, hidden_dropout_prob=dropout, attention_probs_dropout_prob=dropout, **sizes
        )
        transformers.BertForPreTraining(config).save_pretrained(folder / name)
        transformers.AutoTokenizer.from_pretrained(MINILM).save_pretrained(folder / name)
    return folder


@pytest.fixture(scope="module")
def text(small, tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "shop.txt"
    path.write_text("\n".join(small.texts["en"][:400]), "utf-8")
    return path


def weights(folder):
    return load_file(Path(folder) / "model.safetensors")


def history(folder):
    return json.loads((folder / "training.json").read_text())["history"]


def test_a_killed_run_resumes_to_the_weights_of_an_unbroken_one(command, tiny, text, tmp_path):
    arguments = ["pretrain", text, "--encoder", tiny / "noisy", *OPTIONS, "--out"]
    assert command(*arguments, tmp_path / "whole")[0] == 0
    with subprocess.Popen([sys.executable, "-c", MAIN, *arguments, tmp_path / "killed"]) as process:
        while not (tmp_path / "killed/checkpoint.pt").exists() and process.poll() is None:
            time.sleep(0.005)
        process.kill()
    status, _, messages = command(*arguments, tmp_path / "killed")
    assert status == 0 and "Resuming after step" in messages and not (tmp_path / "killed/checkpoint.pt").exists()
    whole, resumed, scores = weights(tmp_path / "whole"), weights(tmp_path / "killed"), history(tmp_path / "whole")
    assert all(torch.equal(whole[name], resumed[name]) for name in whole) and scores == history(tmp_path / "killed")
    assert scores[-1]["MLM loss"] < scores[0]["MLM loss"] - 1 and len(scores[0]) == 6


@pytest.mark.skipif(torch.cuda.device_count() == 1, reason="two processes cannot share one GPU")
def test_two_processes_learn_what_one_does(command, tiny, text, tmp_path):
    arguments = ["pretrain", text, "--encoder", tiny / "still", *OPTIONS, "-p", "steps", "10", "--out"]
    assert command(*arguments, tmp_path / "one")[0] == 0
    launch = [
        sys.executable,
        "-m",
        "torch.distributed.run",
        "--nproc-per-node",
        "2",
        "--standalone",
        "--local-addr",
        "127.0.0.1",
    ]
    done = subprocess.run(
        [*launch, "--no-python", sys.executable, "-c", MAIN, *arguments, tmp_path / "two"],
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and done.stdout.count("Saved") == 1, done.stderr
    (first, *_, one), (*_, two) = history(tmp_path / "one"), history(tmp_path / "two")
    assert abs(one["MLM loss"] - two["MLM loss"]) < 0.02 * (first["MLM loss"] - one["MLM loss"])


def test_the_weights_with_the_lowest_combined_loss_are_kept(small, tiny, tmp_path):
    scores = pretrain([small], tmp_path, str(tiny / "still"), replace(SHORT, steps=2, every=1, warmup=0, rate=0.9))
    assert min(scores, key=lambda row: row["combined loss"])["step"] == 0
    assert all(torch.equal(array, weights(tmp_path)[name]) for name, array in weights(tiny / "still").items())


def test_fine_tuning_learns_categories_and_gives_an_encoder_for_fit(small, tiny, tmp_path):
    schedule = replace(SHORT, steps=125, batch=32, every=125, held_out=200, head_rate=3e-3)
    first, last = finetune(small, tmp_path, str(tiny / "still"), schedule, alternate=[small])
    assert last["category loss"] < first["category loss"] - 0.5 and last["MLM loss"] < first["MLM loss"] - 1
    assert load_network(tmp_path)[0].category_head is not None
    model = Disambiguator(encoder=MINILM, representation=tmp_path, analyser="simplemma", words="hat").fit(small)
    assert model.disambiguate("A straw hat")[0].word == "hat"


def test_a_product_is_on_one_side_of_the_split(small):
    side = {text.text: text.held_out for text in distinct_texts([small], "en", 0)}
    once = [
        (title, text)
        for title, text in zip(*[iter(small.texts["en"])] * 2)
        if small.texts["en"].count(title) == small.texts["en"].count(text) == 1
    ]
    assert (
        once and all(side[title] == side[text] for title, text in once) and 0.1 < sum(side.values()) / len(side) < 0.3
    )


def test_another_run_s_folder_and_bad_input_are_refused(small, tiny, tmp_path):
    short, encoder = replace(SHORT, steps=1, warmup=0), str(tiny / "still")
    assert pretrain([small], tmp_path / "done", encoder, short) == pretrain([small], tmp_path / "done", encoder, short)
    before = (tmp_path / "done/model.safetensors").read_bytes()
    for run, message in [
        (lambda: pretrain([small], tmp_path / "done", encoder, replace(short, seed=1)), "differs in its schedule"),
        (lambda: pretrain([small], encoder, encoder, short), "holds other files"),
        (lambda: pretrain([Corpus({"en": ["A hat."]})], tmp_path / "new", encoder, short), "too few"),
        (lambda: finetune(Corpus({"en": ["A hat."]}), tmp_path / "new", encoder, short), "category column"),
        (lambda: Schedule(steps=0), "steps must be"),
    ]:
        with pytest.raises(InputError, match=message):
            run()
    assert (tmp_path / "done/model.safetensors").read_bytes() == before
