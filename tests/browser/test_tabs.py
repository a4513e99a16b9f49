"""Tabs share the rules in force, and none undoes another's work."""

from playwright.sync_api import expect

from tests.browser.inputs import slow_link
from tests.browser.looking import another_tab, figure, go, library, press, shelve
from tests.browser.test_rules_page import in_force

# FT-NPV-1: 20 for mass, 12 for hull, 8 for drive and 4 for FTL. SE-5 adds 10 for the stealth.
WRAITH = {"name": "Wraith", "mass": 20, "hull": 6, "thrust": 4, "stealth": 4}


def test_every_tab_prices_and_edits_under_the_same_rules(visit, server):
    rules = visit("#/rules")
    shipyard = another_tab(rules, f"#/ship/{shelve(server, 'ship', WRAITH)}")
    expect(figure(shipyard, "Points")).to_have_text("44")
    rules.get_by_role("checkbox", name="stealth-ecm").check()
    expect(figure(shipyard, "Points")).to_have_text("54")

    rules.get_by_role("checkbox", name="pds-limit").check()
    rules.get_by_role("spinbutton", name="Limit").fill("3")
    shipyard.get_by_text("Rules: stealth-ecm and pds-limit (limit = 3)").click()
    with slow_link(rules):
        shipyard.get_by_role("checkbox", name="pds-limit").uncheck()
        expect(in_force(rules)).to_have_text(["stealth-ecm"])
        rules.get_by_role("checkbox", name="big-guns").check()
    rules.reload()
    rules.get_by_role("checkbox", name="pds-limit").check()
    expect(in_force(rules)).to_have_text(["stealth-ecm", "big-guns", "pds-limit: limit = 3"])

    go(shipyard, "#/shipyard")
    expect(shipyard.get_by_role("radio", name="Full Thrust")).to_be_checked()
    rules.get_by_role("radio", name="Ogre naval").check()
    shipyard.get_by_role("link", name="New ship").click()
    expect(shipyard.get_by_role("heading", level=1)).to_have_text("New ship")


def test_save_replaces_only_the_set_that_was_opened_under_its_own_name(visit, server):
    shelve(server, "rule set", {"rules": ["big-guns"]}, "Club")
    home = shelve(server, "rule set", {"rules": ["pds-limit"]}, "Home")
    page = visit("#/rules")
    name, toasts = page.get_by_label("Name", exact=True), page.locator("#toasts")

    press(page, "Open Club")
    page.get_by_role("checkbox", name="big-guns", checked=True).uncheck()
    name.fill("Plain")
    press(page, "Save")
    expect(toasts).to_contain_text("Plain is saved.")

    go(page, "#/odds/salvo")
    page.locator(".rules-picker summary").click()
    page.get_by_label("Or a saved set").select_option(label="Home")
    expect(toasts).to_contain_text("Opened Home.")
    go(page, "#/rules")
    page.get_by_role("checkbox", name="stealth-ecm").and_(page.locator(".rule *")).check()
    press(page, "Save")
    expect(page.get_by_text("saved", exact=True)).to_be_visible()
    assert library(server)["Home"]["rules"] == ["pds-limit", "stealth-ecm"]

    theirs = {"kind": "rule set", "game": "full-thrust", "name": "Home"}
    server.api.put(f"library/{home}?revision=2", json=theirs | {"data": {"rules": ["all"]}})
    page.reload()
    press(page, "Save")
    expect(name).to_have_value("Home (2)")
    name.fill("Away")
    press(page, "Rename")
    expect(toasts).to_contain_text("is now called Away")

    assert {called: data["rules"] for called, data in library(server).items()} == {
        "Club": ["big-guns"],
        "Plain": [],
        "Home": ["all"],
        "Away": ["pds-limit", "stealth-ecm"],
    }
