"""The lab page. No job here is left to finish, for that takes seconds."""

import re

import pytest
from playwright.sync_api import expect

import firecon
from tests.browser.conftest import PHONE
from tests.browser.inputs import requests_to, slow_link
from tests.browser.looking import chosen, shelve

MARKUP = "<img src=x onerror=alert(1)>"
SLOOP = {"name": MARKUP, "mass": 10, "hull": 3, "thrust": 4}


@pytest.fixture
def api(server):
    return server.api


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).press("Enter")


def test_a_fleet_is_balanced_and_its_runs_outlast_a_reload(visit, server, api):
    fleet = shelve(server, "fleet", {"name": MARKUP, "ships": [{"design": "gale", "count": 2}]})
    page = visit(f"#/lab?fleet={fleet}")
    ours, theirs = (page.get_by_role("group", name=f"Side {n}") for n in (1, 2))
    expect(ours).to_contain_text(f"{2 * firecon.ship('gale').npv} points")
    press(page, "Run")
    expect(page.get_by_role("alert")).to_contain_text("Every side needs a fleet")

    theirs.get_by_label("Add a fleet or ship").select_option(label="Rivet")
    press(theirs, "Add")
    page.get_by_label("Turns").fill("1")
    page.get_by_role("radio", name="Which value is fair?").check()
    page.get_by_label("What to vary").select_option(label="Count")
    page.get_by_label("Values to try").fill("1, 3")
    page.get_by_label("Battles").fill("99999")
    runs = page.get_by_role("article")
    for count in (1, 2):
        press(page, "Run")
        expect(runs).to_have_count(count)
        expect(runs.first).to_be_focused()
    assert api.get(f"jobs/{api.get('jobs').json()[0]['id']}").json()["question"]["vary"] == {
        f"{MARKUP}.Gale.count": [1, 3]
    }

    page.reload()
    expect(page.get_by_label("Values to try")).to_have_value("1, 3")
    press(runs.first, "Cancel")
    expect(runs.first).to_contain_text("It was cancelled.")
    press(runs.first, "Delete")
    press(page, "Delete run")
    expect(runs).to_have_count(1)
    expect(runs).to_contain_text(re.compile(r"of (199|20\d),\d{3} battles"))  # with the search's


def test_a_naval_scenario_keeps_its_map_and_victory_when_a_side_is_renamed(visit, api):
    page = visit("#/lab", PHONE)
    expect(page.get_by_role("group", name="Side 2")).to_contain_text("points")  # ready to run
    page.get_by_label("Start from").select_option(label="River raid")
    expect(page.get_by_label("Scenario name")).to_have_value("River raid")
    for number, name in ((1, "Boats"), (2, "Town")):
        page.get_by_role("group", name=f"Side {number}").get_by_label("Name").fill(name)
    press(page, "Save scenario")
    expect(page.get_by_text("River raid is saved.")).to_be_visible()

    expected = api.get("built-ins/river-raid").json()
    expected["first"] = expected["victory"]["side"] = expected["sides"][0]["name"] = "Boats"
    expected["map"]["bridges"][1]["held_by"] = expected["sides"][1]["name"] = "Town"
    assert api.get(f"library/{api.get('library').json()[0]['id']}").json()["data"] == expected
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_saved_ship_is_priced_with_a_change_and_can_be_asked_about_again(visit, server, api):
    page = visit(f"#/lab?price={shelve(server, 'ship', SLOOP)}")
    press(page, "Add a system")
    page.get_by_label("System to add").select_option(label="PDS")
    press(page, "Change something")
    page.get_by_label("What to change").select_option(label="Armour")
    page.get_by_label("New value").fill("2")
    press(page, "Run")
    page.get_by_role("link", name=f"pds and armour=2 on {MARKUP}").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Run")

    again = visit(f"#/lab?like={api.get('jobs').json()[0]['id']}")
    expect(again.get_by_label("New value")).to_have_value("2")
    expect(again.get_by_label("System to add").locator(":checked")).to_have_text("PDS")


def test_a_run_is_of_what_the_form_shows(visit, server):
    """With no battles a question is refused, so no job is started."""
    gig = shelve(server, "ship", SLOOP | {"name": "Gig"})
    page = visit(f"#/lab?price={gig}")
    asked, ship = requests_to(page, "api/jobs"), page.get_by_label("Ship to price")
    page.get_by_label("Battles").fill("0")

    def run_after(choose):
        with slow_link(page):
            choose()
            page.get_by_role("button", name="Run", exact=True).click()
        expect(page.get_by_role("alert")).to_contain_text("attles")
        return asked.pop()

    assert run_after(lambda: ship.select_option(label="Gale"))["ship"] == "gale"
    assert run_after(lambda: ship.select_option(index=0))["ship"]["name"] == "Gig"

    server.api.delete(f"library/{gig}")
    ship.select_option(label="Rivet")
    expect(page.locator("[inert]")).to_have_count(0)
    run_after(lambda: None)
    ship.select_option(index=1)
    expect(page.locator("#toasts")).to_contain_text("It may have been deleted")
    expect(chosen(ship)).to_have_text("Rivet")

    page.get_by_role("radio", name="Who wins?").check()
    question = run_after(lambda: page.get_by_label("Start from").select_option(label="Mirror"))
    assert question["scenario"]["name"] == "Mirror"


def test_nothing_that_is_half_given_or_given_twice_is_dropped(visit, api):
    page = visit("#/lab")
    alert = page.get_by_role("alert")
    page.get_by_role("radio", name="Which value is fair?").check()
    page.get_by_label("What to vary").select_option(label="Count")
    press(page, "Vary a second thing")
    page.get_by_label("Values to try").last.fill("7, 8")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(alert).to_contain_text("Choose what “7, 8” is for")
    page.get_by_label("What to vary").last.select_option(label="Count")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(alert).to_contain_text("twice")

    page.get_by_role("radio", name="Who wins?").check()
    page.get_by_label("Start from").select_option(label="River raid")
    page.get_by_placeholder("across").first.fill("3")
    page.get_by_placeholder("up", exact=True).first.fill("")
    page.reload()
    expect(page.get_by_placeholder("across").first).to_have_value("3")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(alert).to_contain_text("both")
    assert api.get("jobs").json() == []


def test_a_side_is_left_to_the_search_until_it_is_given_a_captain(visit, api):
    page = visit("#/lab")
    first, second = (page.get_by_label("Captain").nth(side) for side in (0, 1))
    expect(chosen(second)).to_have_text("Best for this side")

    first.select_option(label="Balanced")
    second.select_option(label="Close")
    second.select_option(label="Best for this side")
    page.get_by_label("Battles").fill("99999")
    press(page, "Run")
    expect(page.get_by_role("article")).to_have_count(1)

    asked = api.get(f"jobs/{api.get('jobs').json()[0]['id']}").json()["question"]
    assert ([*asked["scenario"]["captains"].values()], asked["checks"]) == (["balanced"], False)
