"""What the tests of the review page share: a shop with known mistakes, and the things that a reviewer does."""

import csv
import io
from itertools import islice, product

from multisense_wsd.checking.cards import by_card

SUIT = "Fitted suit jacket with narrow lapels."
WRONG = "Figurnära jacka med smala slag."
BEANIE = {"en": "Warm hat with a pompom.", "sv": "Varm Hatt med tofs."}
_COLOURS = {"black": "svart", "blue": "blå", "grey": "grå", "green": "grön", "brown": "brun"}
_FABRICS = {"wool": "ull", "cotton": "bomull", "linen": "linne", "velvet": "sammet"}


def suits(count):
    """Up to twenty products, each with its own sentence and the wrong word for a suit jacket."""
    kinds = islice(product(_COLOURS.items(), _FABRICS.items()), count)
    return [
        {
            "id": f"S{number}",
            "field": "title",
            "en": f"Suit jacket with narrow lapels in {colour} {fabric}.",
            "sv": f"Figurnära jacka med smala slag i {swedish_colour} {swedish_fabric}.",
        }
        for number, ((colour, swedish_colour), (fabric, swedish_fabric)) in enumerate(kinds)
    ]


def build(model, rows, folder, accepted=None):
    """Check some rows, and write the page to the same path each time. Returns the report."""
    report = model.check(rows, accepted=accepted, html=folder / "review.html")
    assert by_card([*report, *report.quiet]), "the rows were meant to have findings"
    return report


def visit(page, folder, name="review.html"):
    page.goto((folder / name).as_uri())


def cards(page):
    return page.locator("#cards article")


def decide(page, numbers, verdict="Fine"):
    for number in numbers:
        cards(page).nth(number).get_by_role("radio", name=verdict).check()


def verdicts(page):
    """What the radio buttons of each card show."""
    return cards(page).evaluate_all("(cards) => cards.map((card) => card.querySelector('input:checked')?.value)")


def downloaded(page, what, folder):
    """Press a download button, and return the path of the file."""
    with page.expect_download() as download:
        page.get_by_role("button", name=f"Download {what}").click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def sheet(page, folder):
    text = downloaded(page, "mistakes", folder).read_bytes().decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def menu(page, name):
    return page.locator(f"#filters [name={name}] option").all_text_contents()
