"""On the review page, work is kept, can be undone, and leaves as files that `check` and the shop can use."""

import json
import re

import pytest
from playwright.sync_api import expect
from reviewing import BEANIE, SUIT, WRONG, build, cards, decide, downloaded, menu, sheet, suits, verdicts, visit

from multisense_wsd import InputError
from multisense_wsd.checking.accepted import read_decisions
from multisense_wsd.common.escaping import spreadsheet_text

HOSTILE = "</script><img src=x onerror=document.title='run'>"


def test_decisions_outlast_a_reload(page, model, tmp_path):
    build(model, suits(20), tmp_path)
    visit(page, tmp_path)
    decide(page, range(10))
    decide(page, [10], "Mistake")
    cards(page).nth(10).get_by_label("with", exact=True).fill("blazer")
    page.reload()
    assert verdicts(page) == ["fine"] * 10 + ["mistake"] + ["undecided"] * 9
    expect(cards(page).nth(10).get_by_label("with", exact=True)).to_have_value("blazer")
    expect(page.locator("#progress-text")).to_have_text("11 of 20 cards decided, 1 mistake")


def test_a_rebuilt_page_marks_no_other_findings_after_back(page, model, tmp_path):
    build(model, suits(20), tmp_path)
    visit(page, tmp_path)
    decide(page, range(10))
    accepted = downloaded(page, "decisions", tmp_path)
    first_round = read_decisions(accepted)
    page.goto("about:blank")
    build(model, suits(20), tmp_path, accepted)
    page.go_back()
    assert verdicts(page) == ["undecided"] * 10
    assert read_decisions(downloaded(page, "decisions", tmp_path)) == first_round


@pytest.mark.parametrize("is_another_browser", [False, True])
def test_each_round_s_file_includes_the_earlier_ones(page, model, tmp_path, is_another_browser):
    build(model, suits(20), tmp_path)
    visit(page, tmp_path)
    decide(page, range(10))
    build(model, suits(20), tmp_path, downloaded(page, "decisions", tmp_path))
    if is_another_browser:
        page.evaluate("localStorage.clear()")
    page.reload()
    decide(page, range(3))
    report = build(model, suits(20), tmp_path, downloaded(page, "decisions", tmp_path))
    assert (report.accepted, len(report)) == (13, 7)


def test_decisions_about_findings_that_have_gone_are_not_lost(page, model, tmp_path):
    build(model, suits(3), tmp_path)
    visit(page, tmp_path)
    decide(page, range(3))
    build(model, [BEANIE], tmp_path)
    page.reload()
    assert not model.check(suits(3), accepted=downloaded(page, "decisions", tmp_path))


def test_findings_that_share_a_key_share_a_card(page, model, tmp_path):
    rows = [{"en": row["en"], "sv": row["sv"]} for row in suits(20)[::4]] + [BEANIE]
    report = build(model, rows, tmp_path)
    assert len({finding.key for finding in report}) == 2 and len({finding.group for finding in report}) == 6
    visit(page, tmp_path)
    page.select_option("[name=word]", "jacket")
    expect(page.locator("#shown")).to_have_text("1 card, for 5 findings")
    decide(page, [0])
    assert model.check(rows, accepted=downloaded(page, "decisions", tmp_path)).accepted == 5


def test_repeats_are_one_card_that_lists_its_products(page, model, tmp_path):
    rows = suits(2) + [{"id": f"H{number}", **BEANIE} for number in range(36)]
    build(model, rows, tmp_path)
    visit(page, tmp_path)
    page.select_option("[name=word]", "hat")
    page.select_option("[name=language]", "sv")
    expect(cards(page)).to_have_count(1)
    page.get_by_text("Full texts of 36 places").click()
    expect(page.locator(".places li b bdi")).to_have_text([f"H{number}" for number in range(36)])
    decide(page, [0])
    assert model.check(rows, accepted=downloaded(page, "decisions", tmp_path)).accepted == 36


def test_a_mistake_is_corrected_in_the_sheet_and_stays_a_finding(page, model, tmp_path):
    english = f"<p>{SUIT}</p><p>Tailored jacket with peak lapels.</p>"
    body = {"en": english, "sv": f"<p>🧥 {WRONG}</p>\n<p>Jacka med spetsiga slag.</p>"}
    rows = [{"id": "007", "field": "body", **body}]
    build(model, rows, tmp_path)
    visit(page, tmp_path)
    page.get_by_role("button", name="as mistakes").click()
    suit = cards(page).filter(has=page.get_by_role("heading", name=re.compile("is jacka")))
    expect(suit.get_by_label("with", exact=True)).to_have_value("kavaj")
    suit.get_by_label("Replace").fill("Figurnära jacka")
    suit.get_by_label("with", exact=True).fill('Smal "kavaj"')
    expect(suit.locator(".preview mark")).to_have_text('Smal "kavaj"')
    new_text = '<p>🧥 Smal "kavaj" med smala slag.</p>\n<p>Kavaj med spetsiga slag.</p>'
    wanted = {"id": "007", "field": "body", "language": "sv", "old text": body["sv"], "new text": new_text}
    assert sheet(page, tmp_path) == [wanted | {"row": "1", "note": ""}]
    assert len(model.check(rows, accepted=downloaded(page, "decisions", tmp_path))) == 2


@pytest.mark.parametrize(("swedish", "old"), [(WRONG, "slag"), (WRONG.replace("jacka", "<b>ja</b>cka"), "jacka")])
def test_a_correction_that_does_not_fit_changes_nothing_and_says_so(page, model, tmp_path, swedish, old):
    build(model, [{"en": SUIT, "sv": swedish}], tmp_path)
    visit(page, tmp_path)
    decide(page, [0], "Mistake")
    page.get_by_label("Replace").fill(old)
    expect(page.locator(".preview .warning")).to_be_visible()
    (row,) = sheet(page, tmp_path)
    assert row["new text"] == swedish and row["note"] == f"Replace “{old}” with “kavaj” by hand."


def test_the_corrected_catalogue_passes(page, model, tmp_path):
    rows = suits(6)
    build(model, rows, tmp_path)
    visit(page, tmp_path)
    decide(page, [0, 1])
    page.get_by_role("button", name="Mark 4 undecided as mistakes").click()
    corrected = {row["id"]: row["new text"] for row in sheet(page, tmp_path)}
    mended = [row | {"sv": corrected.get(row["id"], row["sv"])} for row in rows]
    report = model.check(mended, accepted=downloaded(page, "decisions", tmp_path))
    assert len(corrected) == 4 and not report and report.accepted == 2


def test_undoing(page, model, tmp_path):
    build(model, suits(3), tmp_path)
    visit(page, tmp_path)
    decide(page, [0], "Mistake")
    page.get_by_role("button", name="Mark 2 undecided as fine").click()
    page.get_by_role("button", name="Clear 3 decided").click()
    page.get_by_role("button", name="Undo").click()
    assert verdicts(page) == ["mistake", "fine", "fine"]
    page.keyboard.press("Control+z")
    page.reload()
    assert verdicts(page) == ["mistake", "undecided", "undecided"]


def test_an_earlier_round_s_decision_can_be_taken_back(page, model, write, tmp_path):
    keys = [finding.key for finding in model.check(suits(3))]
    build(model, suits(3), tmp_path, write("accepted.txt", "\n".join(keys)))
    visit(page, tmp_path)
    expect(page.locator("#shown")).to_have_text("Nothing to review")
    page.select_option("#filters [name=show]", "earlier")
    decide(page, [0], "Undecided")
    report = model.check(suits(3), accepted=downloaded(page, "decisions", tmp_path))
    assert [finding.key for finding in report] == keys[:1]


def test_a_loaded_file_adds_to_the_work_and_the_later_decision_counts(page, model, write, tmp_path):
    build(model, suits(4), tmp_path)
    visit(page, tmp_path)
    decide(page, [0, 1], "Mistake")
    colleague = downloaded(page, "decisions", tmp_path)
    page.evaluate("localStorage.clear()")
    page.reload()
    decide(page, [1, 2])
    page.set_input_files("#decisions-file", colleague)
    expect(page.locator("#message")).to_have_text("Loaded 1 new decision. 1 later decision here stayed.")
    page.set_input_files("#decisions-file", write("cut.jsonl", colleague.read_text("utf-8")[:-30]))
    expect(page.locator("#message")).to_contain_text("Line 2 is not a whole decision")
    page.reload()
    assert verdicts(page) == ["mistake", "fine", "fine", "undecided"]


def test_the_page_and_check_read_a_file_alike(page, model, write, tmp_path):
    build(model, suits(1), tmp_path)
    visit(page, tmp_path)
    lines = [
        "# f-000000000000",
        "row 1: jacket is jacka [F-00000000000A]",
        json.dumps({"key": "f-00000000000b", "decision": "Mistake", "old": "a", "new": "f-00000000000c"}),
        json.dumps({"word": "decision", "key": "f-00000000000d"}),
        "f-00000000000e",
        json.dumps({"decision": "undecided", "key": "f-00000000000e"}),
    ]
    text = "\ufeff" + "\r\n".join(lines)
    in_python = {key: decision.decision for key, decision in read_decisions(write("mixed.txt", text)).items()}
    in_browser = page.evaluate("(text) => decisionsInFile(text).map(({key, decision}) => [key, decision])", text)
    assert dict(in_browser) == in_python and list(in_python.values()) == ["fine", "mistake", "fine", "undecided"]


@pytest.mark.parametrize(
    "line",
    [
        '{"decision":"mistake","key":"f-00000000000b","ol',
        '{"decision":"maybe","key":"f-00000000000b"}',
        '  "decision": "mistake",\n  "key": "f-00000000000b"',
    ],
)
def test_a_damaged_decision_silences_nothing(write, line):
    with pytest.raises(InputError, match="Line 2 of"):
        read_decisions(write("decisions.jsonl", f"f-00000000000a\n{line}"))


def test_two_tabs_share_their_work(page, model, tmp_path):
    build(model, suits(2), tmp_path)
    other = page.context.new_page()
    for tab in (page, other):
        visit(tab, tmp_path)
    decide(other, [0])
    decide(page, [1])
    expect(page.locator("#progress-text")).to_contain_text("2 of 2")
    assert len(read_decisions(downloaded(page, "decisions", tmp_path))) == 2


def test_a_browser_that_keeps_nothing_is_reported(page, model, tmp_path):
    build(model, suits(2), tmp_path)
    page.add_init_script("Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError'); }")
    visit(page, tmp_path)
    decide(page, [0])
    expect(page.get_by_role("alert")).to_contain_text("not keeping your work")
    assert len(read_decisions(downloaded(page, "decisions", tmp_path))) == 1


def test_search_and_deciding_all_that_is_shown(page, model, tmp_path):
    build(model, suits(20), tmp_path)
    visit(page, tmp_path)
    page.get_by_role("searchbox").fill("GRON sammet")
    expect(cards(page)).to_have_count(1)
    page.get_by_role("searchbox").fill("velvet")
    page.get_by_role("button", name="Mark 5 undecided as fine").click()
    page.get_by_role("searchbox").fill("")
    assert menu(page, "show")[:3] == ["This round (20)", "Undecided (15)", "Fine (5)"]


def test_users_text_stays_text(page, model, tmp_path):
    english = f"{SUIT} &lt;script&gt;document.title='run'&lt;/script&gt;"
    build(model, [{"id": HOSTILE, "field": "=1+1", "en": english, "sv": f"- {WRONG}"}], tmp_path)
    visit(page, tmp_path)
    page.locator("#cards summary").click()
    expect(page.locator(".places")).to_contain_text(HOSTILE)
    decide(page, [0], "Mistake")
    page.get_by_label("with", exact=True).fill(HOSTILE)
    (row,) = sheet(page, tmp_path)
    assert page.title() != "run" and page.locator("img").count() == 0
    assert (row["id"], row["field"], row["new text"][:2]) == (HOSTILE, "'=1+1", "'-")
    for cell in ["=A1", " +1", "\t@x", "-", "a=b", ""]:
        assert page.evaluate("csvCell", cell) == f'"{spreadsheet_text(cell)}"'
