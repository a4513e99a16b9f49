"""From an ftShipBuilder file to a report, as a new user would go."""

import json

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.looking import figure, is_saved

# FT-NPV-1: 20 for mass, 12 for hull, 8 for drive, 4 for FTL, 9 for the beam and 4 for its control.
WASP = {
    "name": "Wasp <b>I</b>",
    "mass": 20,
    "hull": {"points": 6, "rows": 4, "stealth": "0", "streamlining": "none"},
    "armour": [],
    "systems": [{"name": "drive", "thrust": 4}, {"name": "ftl"}, {"name": "fireControl"}],
    "weapons": [{"name": "beam", "class": 2, "leftArc": "F", "numArcs": 6}],
}


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def printed(page):
    press(page, "Print")
    with page.expect_download() as download:
        press(page, "Download PDF")
    page.keyboard.press("Escape")
    return " ".join(each.extract_text() for each in PdfReader(download.value.path()).pages)


def test_a_ship_is_imported_given_stealth_printed_enlisted_and_tested(visit, tmp_path):
    (tmp_path / "SSD.json").write_text(json.dumps(WASP))
    page = visit()
    press(page, "Import")
    page.get_by_label("Files").set_input_files(tmp_path / "SSD.json")
    expect(page.get_by_role("heading", level=1)).to_have_text(WASP["name"])
    expect(figure(page, "Points")).to_have_text("57")

    page.get_by_label("Stealth", exact=True).select_option(label="4 enhanced")
    expect(figure(page, "Points")).to_have_text("67")  # SE-5: half as much again for the hull
    sheet = printed(page)
    assert WASP["name"] in sheet
    assert "67 points" in sheet

    press(page, "Add to a fleet")
    press(page.get_by_role("dialog"), "Add")
    page.get_by_label("Points limit").fill("130")
    page.get_by_label("Number").fill("2")
    expect(figure(page, "Over the limit")).to_have_text("4")
    is_saved(page)
    assert "stealth + ECM" in printed(page)  # a table of its quick reference

    press(page, "Test in the lab")
    theirs = page.get_by_role("group", name="Side 2")
    theirs.get_by_label("Add a fleet or ship").select_option(label="Hammer")
    press(theirs, "Add")
    page.get_by_role("radio", name="What does a rule change?").check()
    page.get_by_label("Battles").fill("10")
    press(page, "Run")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open report").click()

    verdict = opened.value.locator(".verdict")
    expect(verdict).to_contain_text("with stealth-ecm")
    expect(verdict).to_contain_text("with no house rules")
    expect(opened.value.locator("svg.chart").first).to_be_visible()
    expect(opened.value.locator("body")).to_contain_text(WASP["name"])
