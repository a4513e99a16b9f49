"""The lab page. No job here is left to finish, for that takes seconds."""

import pytest
from playwright.sync_api import expect

import firecon
from tests.browser.conftest import PHONE

MARKUP = "<img src=x onerror=alert(1)>"
SLOOP = {"name": MARKUP, "mass": 10, "hull": 3, "thrust": 4}


@pytest.fixture
def api(server):
    return server.api


def saved(api, kind, data):
    item = {"kind": kind, "game": "full-thrust", "name": data["name"], "data": data}
    return api.post("library", json=item).json()["id"]


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).press("Enter")


def test_a_fleet_is_balanced_and_its_runs_outlast_a_reload(visit, api):
    fleet = saved(api, "fleet", {"name": MARKUP, "ships": [{"design": "gale", "count": 2}]})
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
    expect(runs).to_contain_text("of 199,998 battles")


def test_a_naval_scenario_keeps_its_map_and_victory_when_a_side_is_renamed(visit, api):
    page = visit("#/lab", PHONE)
    expect(page.get_by_role("group", name="Side 2")).to_contain_text("points")  # ready to run
    page.get_by_label("Start from").select_option(label="River raid")
    press(page, "Open")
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


def test_a_saved_ship_is_priced_with_a_change_and_can_be_asked_about_again(visit, api):
    page = visit(f"#/lab?price={saved(api, 'ship', SLOOP)}")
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
