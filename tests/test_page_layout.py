"""The review page can be read and worked: with filters, by keyboard, on a phone, right to left, and at length."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from reviewing import BEANIE, SUIT, WRONG, build, cards, decide, menu, suits, verdicts, visit

from multisense_wsd.checking.page import write_page

# The lowest contrast of any text on the screen with the first background behind it, as WCAG 2 defines that.
LOWEST_CONTRAST = """() => {
  const channels = (colour) => colour.match(/[\\d.]+/g).map(Number);
  const linear = (value) => (value <= 10.31 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = ([red, green, blue]) => 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const behind = (part) => {
    const colour = channels(getComputedStyle(part).backgroundColor);
    return colour[3] === 0 ? behind(part.parentElement) : colour;
  };
  const hasText = (part) => [...part.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
  const parts = [...document.body.querySelectorAll("*")].filter((part) => part.checkVisibility() && hasText(part));
  return Math.min(...parts.map((part) => {
    const both = [luminance(channels(getComputedStyle(part).color)), luminance(behind(part))];
    return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
  }));
}"""


@pytest.fixture
def shop(page, model, tmp_path):
    """The page of twenty wrong suits and a wrong hat, open. One more suit is right, and is an example."""
    right = {"id": "R", "en": SUIT, "sv": WRONG.replace("jacka", "kavaj")}
    build(model, [*suits(20), {"id": "H", **BEANIE}, right], tmp_path)
    visit(page, tmp_path)


def test_a_filter_shows_its_first_result_and_the_menus_count_with_it(page, shop):
    cards(page).last.scroll_into_view_if_needed()
    page.select_option("[name=word]", "hat")
    expect(cards(page).first).to_be_in_viewport(ratio=1)
    assert menu(page, "language") == ["All (1)", "Swedish (1)"]
    page.get_by_role("searchbox").fill("velvet")
    assert menu(page, "word") == ["All (5)", "hat (0)", "jacket (5)"]


@pytest.mark.parametrize("way_back", ["history", "button"])
def test_the_focus_returns_to_the_card_from_a_word_s_senses(page, shop, way_back):
    card = cards(page).nth(12)
    card.get_by_role("link").focus()
    page.keyboard.press("Enter")
    expect(page.locator("#words article")).to_be_focused()
    if way_back == "history":
        page.go_back()
    else:
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
    expect(card.get_by_role("link")).to_be_focused()
    page.keyboard.press("Tab")
    expect(card.get_by_role("radio", name="Undecided")).to_be_focused()
    expect(card).to_be_in_viewport()


def test_a_review_by_keyboard_alone(page, shop):
    cards(page).first.get_by_role("link").focus()
    page.keyboard.type("fjmfrack")
    page.keyboard.press("Enter")
    page.keyboard.type("fku")
    assert verdicts(page)[:4] == ["fine", "undecided", "mistake", "undecided"]
    expect(cards(page).nth(2).get_by_label("with", exact=True)).to_have_value("frack")


@pytest.mark.parametrize("width", [320, 390])
def test_a_phone(page, shop, width):
    page.set_viewport_size({"width": width, "height": 700})
    decide(page, [0], "Mistake")
    for part in ("Findings", "Senses"):
        page.get_by_role("link", name=part, exact=True).click()
        expect(page.get_by_role("region", name=part)).to_be_visible()
        expect(page.locator(".texts:visible").first).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert min(box.bounding_box()["width"] for box in page.locator(".texts > div:visible").all()[:9]) > 0.7 * width
        controls = page.locator(":is(button, select, summary, .choice, input[type=text], nav a):visible").all()[:30]
        assert min(control.bounding_box()["height"] for control in controls) >= 44
    page.get_by_role("link", name="Findings").click()
    cards(page).nth(5).get_by_role("link").click()
    heading = page.locator("#words h3").bounding_box()
    assert 0 <= heading["y"] < heading["y"] + heading["height"] < page.locator("footer").bounding_box()["y"]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_contrast(page, shop, scheme):
    page.emulate_media(color_scheme=scheme)
    decide(page, [0])
    decide(page, [1], "Mistake")
    page.get_by_text("What was checked").click()
    assert page.evaluate(LOWEST_CONTRAST) >= 4.5
    cards(page).first.get_by_role("link").click()
    page.get_by_text("Change this sense").first.click()
    expect(page.get_by_role("button", name="Rename")).to_be_visible()
    assert page.evaluate(LOWEST_CONTRAST) >= 4.5


def test_a_card_quotes_the_text_and_opens_to_all_of_it(page, model, tmp_path):
    opening = "Delivery takes between three and five working days. " * 5
    english = opening + "Fitted suit JACKET with narrow lapels."
    swedish = "Leveransen tar mellan tre och fem arbetsdagar. " * 5 + "Figurnära jackor med smala slag."
    build(model, [{"en": english, "sv": swedish}], tmp_path)
    visit(page, tmp_path)
    expect(page.locator("#cards h3")).to_have_text("JACKET is jackor, but the text suggests kavaj")
    excerpt = page.locator("#cards .texts p").first.inner_text()
    assert excerpt.startswith("… ") and english.endswith(excerpt.removeprefix("…"))
    page.locator("#cards summary").click()
    expect(page.locator(".places p")).to_have_text([english, swedish])


def test_the_page_says_what_was_checked_in_plain_words(page, shop):
    page.get_by_text("What was checked").click()
    findings = page.inner_text("body")
    page.get_by_role("link", name="Senses", exact=True).click()
    expect(page.locator("#words article").first).to_be_visible()
    assert "The model has not learned the word" in findings and "not the chance that this one is a mistake" in findings
    assert not re.search(r"\b[fg]-[0-9a-f]{12}|wrong-sense|[a-z]\.\d", findings + page.inner_text("body"))


def test_text_that_runs_right_to_left(page, model, tmp_path):
    report = model.check({"en": SUIT, "sv": WRONG})
    hebrew = "XL מעיל חליפה עם דשים צרים."
    report[0] = replace(report[0], language="he", translation=hebrew, found_start=3, found_end=7, expected="מקטורן")
    report.account.languages["he"] = "he"
    write_page(tmp_path / "review.html", model.model, report.examples, report)
    visit(page, tmp_path)
    decide(page, [0], "Mistake")
    expect(page.locator("#cards .texts [lang=he]")).to_have_css("direction", "rtl")
    expect(page.get_by_label("with", exact=True)).to_have_css("direction", "rtl")
    expect(page.locator(".preview p")).to_have_text(hebrew.replace("מעיל", "מקטורן"))
    expect(page.locator("#cards h3")).to_have_css("direction", "ltr")


def test_five_thousand_findings_are_drawn_only_as_they_are_reached(page, model, tmp_path):
    report = model.check({"en": SUIT, "sv": WRONG})
    report[:] = [replace(report[0], id=f"P{n}", key=f"f-{n:012x}", group=f"g-{n:012x}") for n in range(5000)]
    write_page(tmp_path / "review.html", model.model, report.examples, report)
    visit(page, tmp_path)
    drawn = cards(page).count()
    assert drawn < 100
    cards(page).last.scroll_into_view_if_needed()
    expect(cards(page)).to_have_count(2 * drawn)
    page.get_by_role("button", name="Mark 5,000 undecided as fine").click()
    page.reload()
    page.get_by_role("searchbox").fill("P4999")
    assert verdicts(page) == ["fine"] and page.get_by_role("alert").count() == 0
