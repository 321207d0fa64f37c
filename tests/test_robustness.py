"""Whole commands that are killed, starved of disk, run twice at once, or spread over a cluster."""

import csv
import os
import signal
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from distributed import Client

from multisense_wsd import Disambiguator
from multisense_wsd.bert.loading import MINILM

pytestmark = pytest.mark.skipif(os.name != "posix", reason="signals and resource limits")
BIN = Path(sys.executable).parent
TEXT = "Fitted suit jacket with a light lining and a zip."


@pytest.fixture
def fit(small, tmp_path):
    """Starts a fit with a cache of its own."""
    with (tmp_path / "shop.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["site", *small.texts], *zip(small.sites, *small.texts.values())])

    def start(out, *options, **how):
        command = [
            BIN / "multisense-wsd",
            "fit",
            tmp_path / "shop.csv",
            "--out",
            out,
            "--encoder",
            MINILM,
            "-p",
            "analyser",
            "simplemma",
            "--background",
            "none",
            *options,
        ]
        return subprocess.Popen(
            command,
            env=os.environ | {"MULTISENSE_WSD_CACHE": str(tmp_path / "cache")},
            stderr=subprocess.PIPE,
            text=True,
            **how,
        )

    return start


def same(folder, model):
    other = Disambiguator.load(folder)
    return other.senses == model.senses and other.disambiguate(TEXT) == model.disambiguate(TEXT)


def wait_for(process, message):
    assert any(message in line for line in process.stderr), message


def test_killed_fits_and_two_at_once_end_with_the_right_model(fit, model, tmp_path):
    for message in ("Aligning en with fr", "Reading 1,"):
        with fit(tmp_path / "model") as process:
            wait_for(process, message)
            process.kill()
    both = [fit(tmp_path / "model") for _ in range(2)]
    assert [(process.communicate(), process.returncode)[1] for process in both] == [0, 0] and same(
        tmp_path / "model", model
    )


def test_a_full_disk_leaves_the_earlier_model(fit, model, tmp_path):
    import resource

    def small_disk():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    model.save(tmp_path / "model")
    process = fit(tmp_path / "model", "--words", "hat,top", preexec_fn=small_disk)
    messages = process.communicate()[1]
    assert process.returncode == 2 and "Not caching" in messages and "Traceback" not in messages
    assert same(tmp_path / "model", model) and not list(tmp_path.rglob("*.partial"))


def test_a_killed_reproduce_says_so_and_resumes(tmp_path):
    def start():
        command = [BIN / "multisense-wsd", "reproduce", "--only", "1", "-p", "languages", "sv", "--out", tmp_path]
        return subprocess.Popen(command, stderr=subprocess.PIPE, text=True)

    with start() as first:
        wait_for(first, "Running 01_corpus")
        first.send_signal(signal.SIGSTOP)
        with start() as second:
            assert "Another run is writing" in second.communicate()[1] and second.returncode == 2
        first.send_signal(signal.SIGCONT)
        while first.poll() is None and not (tmp_path / "README.md").exists():
            time.sleep(0.02)
        first.kill()
    assert "01_corpus has not finished" in (tmp_path / "README.md").read_text("utf-8")
    with start() as again:
        assert "Finished" in again.communicate()[1] and (tmp_path / "tables/funnel.csv").exists()
    assert "not finished" not in (tmp_path / "README.md").read_text("utf-8")


def test_a_cluster_that_loses_a_worker_gives_the_same_model(fit, model, tmp_path):
    def daemon(*arguments):
        process = stack.enter_context(
            subprocess.Popen(
                [BIN / "dask", *arguments, "--no-dashboard", "--host", "127.0.0.1"],
                stderr=subprocess.DEVNULL,
                cwd=tmp_path,
            )
        )
        stack.callback(process.kill)
        return process

    with ExitStack() as stack:
        daemon("scheduler", "--port", "0", "--scheduler-file", "scheduler.json", "--dashboard-address", "127.0.0.1:0")
        workers = [
            daemon("worker", "--scheduler-file", "scheduler.json", "--nthreads", "1", "--no-nanny", "--name", str(k))
            for k in range(2)
        ]
        client = stack.enter_context(Client(scheduler_file=str(tmp_path / "scheduler.json"), set_as_default=False))
        client.wait_for_workers(2)
        process = fit(tmp_path / "model", "--scheduler", client.scheduler.address)
        while process.poll() is None and not all(client.processing().values()):
            time.sleep(0.02)
        assert process.poll() is None
        workers[0].kill()
        messages = process.communicate()[1]
        assert process.returncode == 0, messages
    assert same(tmp_path / "model", model)
