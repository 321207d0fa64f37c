import os
import shutil
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

from multisense_wsd import Disambiguator
from multisense_wsd.bert.loading import MINILM
from multisense_wsd.cli.main import main
from multisense_wsd.common.cache import Cache, default_cache
from multisense_wsd.corpus.catalogue import generate_catalogue
from multisense_wsd.corpus.downloads import data_folder
from multisense_wsd.model.settings import Settings
from multisense_wsd.pipeline.stages import Pipeline

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The chapters take half of the time, so one process starts on them while the other does the rest."""
    items.sort(key=lambda item: item.path.name != "test_reproduce.py")


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        if not (data_folder() / mark.args[0]).is_dir():
            pytest.skip(f"the data folder lacks {mark.args[0]}")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    os.environ["MULTISENSE_WSD_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def small():
    return generate_catalogue(600).corpus


@pytest.fixture(scope="session")
def pipeline(private_cache):
    def make(corpus, cache=None, **changes):
        given = Settings(encoder=MINILM, analyser="simplemma", background="none").but(**changes)
        return Pipeline(corpus, given, cache or Cache(default_cache()))

    return make


@pytest.fixture(scope="session")
def model(small, pipeline):
    return Disambiguator.from_pipeline(pipeline(small))


@pytest.fixture(scope="session")
def model_folder(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved") / "model"
    model.save(folder)
    return folder


@pytest.fixture
def command(capsys):
    """Runs the command line, and returns its status, output and messages."""

    def run(*arguments):
        return (main(list(map(str, arguments))), *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def cases():
    """The folder of small files that each stand for a kind of input."""
    return Path(__file__).parent / "data" / "cases"


@pytest.fixture
def write(tmp_path):
    def file(name, content):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return file


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        pytest.skip("no Chromium")
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program) as launched:
        yield launched


@pytest.fixture
def page(browser):
    """A tab of a browser with nothing stored. A script's error, or a request to the network, fails the test."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
        context.set_default_timeout(10_000)
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda message: message.type == "error" and faults.append(message.text))
        context.on("request", lambda request: request.url.startswith(("file:", "blob:")) or faults.append(request.url))
        yield context.new_page()
    assert not faults
