"""A double click, tap or Enter does one thing on the pages for designing and testing."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.inputs import double_click, double_enter, double_tap, requests_to, slow_link
from tests.browser.looking import go, is_saved, library, shelve

NAMES = ["Auk", "Booby", "Crake"]


@pytest.mark.parametrize(
    ("double", "viewport"), [(double_click, DESKTOP), (double_tap, PHONE), (double_enter, DESKTOP)]
)
def test_delete_add_save_and_run_each_act_once(visit, server, double, viewport):
    for name in NAMES:
        shelve(server, "ship", {"name": name, "mass": 40, "hull": 12, "thrust": 4})
    page = visit("#/shipyard", viewport)

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    designs = page.locator(".shelf li")
    double(button("Delete Crake"), between=lambda: expect(designs).to_have_count(2))
    with slow_link(page):
        double(button("Delete Booby"))
    expect(designs).to_have_count(1)
    for count in (2, 3):
        button("Undo").last.click()
        expect(designs).to_have_count(count)
    assert sorted(library(server)) == NAMES

    page.get_by_role("link", name="Auk").click()
    double(button("Add a system"), between=lambda: is_saved(page))
    is_saved(page)
    assert [each["type"] for each in library(server)["Auk"]["systems"]] == ["beam"]

    go(page, "#/lab")
    saves, runs = requests_to(page, "api/library"), requests_to(page, "api/jobs")
    page.get_by_label("Battles").fill("0")  # which is refused, so that no job is started
    with slow_link(page):
        double(button("Save scenario"))
    expect(button("Delete scenario")).to_be_visible()
    with slow_link(page):
        double(button("Run"))
    expect(page.get_by_role("alert")).to_contain_text("attles")
    assert (len(saves), len(runs)) == (1, 1)
