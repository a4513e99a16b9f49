"""Leaving a page loses nothing, however slow the link."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.inputs import slow_link
from tests.browser.looking import (
    another_tab,
    chosen,
    figure,
    go,
    is_saved,
    library,
    press,
    shelve,
)
from tests.browser.test_rules_page import in_force

SKIFF = {"name": "Skiff", "mass": 20, "hull": 6, "thrust": 4}
OLD_STORAGE = Path(__file__).parent / "fixtures" / "storage-1.json"


def cut_link(page):
    page.evaluate("void (fetch = () => new Promise(() => {}))")


def lose_answers_to_saves(page):
    """The server gets each save, and `saveArrived` resolves, but the page never hears."""
    page.evaluate("""() => {
      const [reach, arrived] = [fetch, Promise.withResolvers()];
      window.saveArrived = arrived.promise;
      window.fetch = (path, request) => !path.includes("library") || request.method === "GET"
        ? reach(path, request)
        : new Promise(() => reach(path, request).then(() => arrived.resolve()));
    }""")


def test_the_last_edit_of_a_design_outlasts_a_reload_a_link_and_its_tab(visit, server):
    page = visit("#/ship/new")
    name, hull = page.get_by_label("Name", exact=True), page.get_by_label("Hull boxes")
    for first, last in (("L", "Lark"), ("Sky", "Skylark")):  # a new item, and then a change
        lose_answers_to_saves(page)
        name.fill(first)
        page.evaluate("saveArrived")
        name.fill(last)
        page.reload()
        expect(name).to_have_value(last)
        is_saved(page)
        assert list(library(server)) == [last]

    with slow_link(page):
        name.fill("Wren")
        name.fill("Wryneck")
        go(page, "#/shipyard")
    page.get_by_role("link", name="Wryneck").click()
    expect(hull).to_have_value("12")

    cut_link(page)
    hull.fill("13")
    page.close(run_before_unload=True)
    later = page.context.new_page()
    later.goto(server.link)
    expect(later.get_by_role("link", name="Wryneck")).to_be_visible()
    assert library(server)["Wryneck"]["hull"] == 13


def test_an_edit_that_cannot_be_saved_waits_in_the_shipyard(visit, server):
    skiff = shelve(server, "ship", SKIFF)
    page = visit(f"#/ship/{skiff}")
    cut_link(page)
    page.get_by_label("Name", exact=True).fill("Mine")
    theirs = {"kind": "ship", "game": "full-thrust", "name": "Theirs", "data": SKIFF}
    server.api.put(f"library/{skiff}?revision=1", json=theirs)
    go(page, "#/shipyard")
    page.reload()

    page.get_by_role("link", name="Mine").click()
    press(page, "Save a copy")
    is_saved(page)
    assert sorted(library(server)) == ["Mine", "Theirs"]
    go(page, "#/shipyard")
    expect(page.get_by_role("heading", name="Your designs")).to_be_visible()
    expect(page.get_by_role("heading", name="Not saved")).to_have_count(0)


def test_an_unsaved_scenario_is_kept_until_it_is_saved_or_discarded(visit, server):
    page = visit("#/lab")
    name, start = page.get_by_label("Scenario name"), page.get_by_label("Start from")
    unsaved = start.locator("optgroup[label^=Unsaved] option")
    name.fill("Ambush")
    other = another_tab(page, "#/lab")
    other.get_by_label("Scenario name").fill("Convoy")
    page.get_by_label("Turns").fill("7")
    other.close()

    go(page, f"#/lab?fleet={shelve(server, 'fleet', {'name': 'Pair', 'ships': ['gale']})}")
    expect(name).to_have_value("My scenario")
    expect(unsaved).to_contain_text(["Ambush", "Convoy"])
    start.select_option(label=unsaved.last.inner_text())
    expect(name).to_have_value("Convoy")
    press(page, "Discard changes")
    expect(unsaved).to_have_count(1)
    press(page, "Undo")
    expect(name).to_have_value("Convoy")
    press(page, "Save scenario")
    expect(chosen(start)).to_have_text("Convoy")
    name.fill("Escort")
    press(page, "Save scenario")
    expect(chosen(start)).to_have_text("Escort")
    assert sorted(library(server)) == ["Convoy", "Escort", "Pair"]

    go(page, "#/games")
    page.get_by_text("Change the ships").click()
    games = page.get_by_label("Scenario", exact=True)
    games.select_option(label=games.locator("option", has_text="Ambush").inner_text())
    expect(page.get_by_label("Turns")).to_have_value("7")
    page.get_by_label("Turns").fill("8")
    page.reload()
    expect(page.get_by_label("Turns")).to_have_value("8")


def test_what_the_first_release_left_in_the_browser_still_opens(visit, server):
    """Its label names the set Club, but another set had been put in force since."""
    stored = json.loads(OLD_STORAGE.read_text(encoding="utf-8"))
    club = shelve(server, "rule set", {"rules": ["big-guns"]}, "Club")
    stored["firecon rules label full-thrust"]["id"] = club
    page = visit("#/rules/big-guns")
    fill = "all => Object.keys(all).forEach((key) => localStorage[key] = JSON.stringify(all[key]))"
    page.evaluate(fill, stored)

    go(page, "#/rules")
    expect(in_force(page)).to_have_text(["pds-limit: limit = 3"])
    press(page, "Save")
    expect(page.get_by_label("Name", exact=True)).to_have_value("Club (2)")
    assert library(server)["Club"]["rules"] == ["big-guns"]

    go(page, "#/odds/salvo")
    expect(figure(page, "Mean damage")).to_have_text("12.25")
    expect(page.locator("p.pinned")).to_contain_text("Its rules were not recorded")

    go(page, "#/lab")
    expect(page.get_by_label("Scenario name")).to_have_value("Old ambush")
    expect(chosen(page.get_by_label("Start from"))).to_contain_text("Old ambush (unsaved")
