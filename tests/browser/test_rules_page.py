"""Editing, saving and sharing a rule set with the mouse and keyboard."""

import json
import tomllib

from playwright.sync_api import expect

import firecon
from tests.browser.conftest import PHONE

NAME = "<img src=x onerror=alert(1)> Ørsted's"
BEAM_PRICE = "systems.beam.points_per_mass"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).press("Enter")


def in_force(page):
    return page.get_by_role("region", name="In force").get_by_role("listitem")


def test_a_set_is_edited_saved_and_handed_to_someone_else(visit, server, tmp_path):
    page = visit("#/rules")
    page.get_by_role("checkbox", name="pds-limit").press("Space")
    limit = page.get_by_role("spinbutton", name="Limit")
    limit.fill("0")
    expect(page.get_by_role("alert")).to_contain_text("Use 1 or more")
    expect(limit).to_have_attribute("aria-invalid", "true")
    press(page, "Reset Limit")
    expect(limit).to_have_value("4")
    page.keyboard.press("ArrowDown")
    page.get_by_label("Find a value").fill("systems.beam points")
    page.get_by_role("textbox", name=BEAM_PRICE).fill("4")
    held = ["pds-limit: limit = 3", f"{BEAM_PRICE} = 4"]
    expect(in_force(page)).to_have_text(held)

    page.get_by_label("Name", exact=True).fill(NAME)
    press(page, "Save")
    press(page, f"Delete {NAME}")
    expect(page.locator("#toasts")).to_contain_text("Deleted")
    press(page, "Undo")
    expect(page.get_by_text("saved", exact=True)).to_be_visible()
    assert [item["name"] for item in server.api.get("library").json()] == [NAME]

    press(page, "Share")
    with page.expect_download() as download:
        press(page, "Download the file")
    file = tmp_path / "shared.toml"
    download.value.save_as(file)
    assert tomllib.loads(file.read_text())["options"] == {"pds-limit": {"limit": 3}}
    assert firecon.tables(changed=True, rules=file) == {BEAM_PRICE: 4}

    link = page.get_by_role("textbox", name="Link").input_value()
    friend = visit(link[link.index("#") :], PHONE)
    expect(friend.get_by_role("heading", name=NAME)).to_be_visible()
    expect(friend.get_by_role("listitem")).to_have_text(held)
    assert friend.evaluate("localStorage.getItem('firecon rules full-thrust')") is None
    press(friend, "Use these rules")
    expect(in_force(friend)).to_have_text(held)
    assert friend.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    press(friend, "Clear")
    expect(in_force(friend)).to_have_count(0)
    press(friend, "Import a file")
    friend.locator("[type=file]").set_input_files(file)
    expect(in_force(friend)).to_have_text(held)


def test_a_set_with_a_rule_that_is_missing_can_be_mended(visit):
    page = visit("#/rules?set=not-a-code")
    expect(page.get_by_role("main")).to_contain_text("not the whole of a rule set's link")
    mortar = {"attack": 2, "range": 5, "defence": 1}
    remembered = json.dumps({"rules": ["fog", "storms"], "weapons": {"mortar": mortar}})
    page.evaluate("set => localStorage.setItem('firecon rules ogre-naval', set)", remembered)
    page.get_by_role("link", name="Keep mine").click()
    page.get_by_role("radio", name="Ogre naval").check()
    expect(page.get_by_role("alert")).to_contain_text("unknown rule 'fog'")
    press(page, "Take it out")
    expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
    press(page, "Remove mortar")
    page.get_by_role("combobox", name="Weather").select_option(label="severe")
    expect(in_force(page)).to_have_text(["storms: weather = severe"])

    page.get_by_role("link", name="Read storms").click()
    expect(page.get_by_role("article")).to_contain_text("By Kerry Harrison.")
    expect(page.get_by_role("heading", name="ON-10")).to_be_visible()
    expect(page.get_by_role("checkbox", name="storms")).to_be_checked()
