"""The review page with 5,000 findings and with the most that it takes, in Chromium. No peer does the same job.

Each finding is its own card, on a text of ikea-uniqlo. A time runs until the browser has drawn the result.
"""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import Row, timed

from multisense_wsd import Disambiguator, read_corpus
from multisense_wsd.checking.page import MOST_ON_PAGE, write_page
from multisense_wsd.checking.records import Finding

DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
ACTIONS = {
    "deciding a card": "document.querySelector('#cards input').click()",
    "the first search": "review.form.elements.search.value = 'cotton'; review.filter()",
    "another": "review.form.elements.search.value = 'e'; review.filter()",
    "deciding all": "document.querySelector('#all-fine').click()",
}


def copies(finding: Finding, count: int) -> Iterator[Finding]:
    texts = read_corpus("ikea-uniqlo").texts
    for number in range(count):
        row = number % len(texts["en"])
        text = f"{finding.text} {number} {texts['en'][row]}"
        translation = f"{finding.translation} {number} {texts['fr'][row]}"
        names = {"id": f"P{number}", "key": f"f-{number:012x}", "group": f"g-{number:012x}"}
        yield replace(finding, text=text, translation=translation, **names)


def rows() -> Iterator[Row]:
    model = Disambiguator(encoder="bow", words="hat", languages="sv").fit(read_corpus("catalogue"))
    report = model.check({"en": "Straw hat with a wide brim.", "sv": "Mössa i strå med brett brätte."})
    (finding,) = report
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        path = Path(folder, "review.html")
        for count in (5000, MOST_ON_PAGE):
            report[:] = copies(finding, count)
            writing, _ = timed(write_page, path, model.model, report.examples, report)
            page = browser.new_page()
            opening = timed(page.goto, path.as_uri())[0] + timed(page.evaluate, DRAWN)[0]
            notes = [f"{path.stat().st_size / 1e6:.0f} MB, written in {writing:.1f} s"]
            for action, script in ACTIONS.items():
                seconds = timed(page.evaluate, script)[0] + timed(page.evaluate, DRAWN)[0]
                notes.append(f"{action} {seconds:.2f} s")
            if page.is_visible("#storage-warning"):
                notes.append("the browser had no room for the decisions")
            yield Row(f"Opening the page of {count:,} findings", opening, notes="; ".join(notes))
