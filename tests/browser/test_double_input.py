"""A double click, tap or Enter does one thing on the pages for designing and testing."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.inputs import DOUBLES, double_tap, requests_to, slow_link
from tests.browser.looking import go, is_saved, library, shelve

NAMES = ["Auk", "Booby", "Crake", "Dunlin", "Eider"]


def test_delete_add_save_and_run_each_act_once(visit, server):
    for name in NAMES:
        shelve(server, "ship", {"name": name, "mass": 40, "hull": 12, "thrust": 4})
    page = visit("#/shipyard", PHONE)
    page.evaluate("void (setTimeout = () => {})")  # so that no Undo times out
    designs = page.locator(".designs li")

    def button(name):
        return page.get_by_role("button", name=name, exact=True)

    def delete(double, left):
        first = designs.first.get_by_role("button", name="Delete")
        double(first, between=lambda: expect(designs).to_have_count(left))

    for left, double in zip((4, 3, 2), DOUBLES, strict=True):
        delete(double, left)
    with slow_link(page):
        double_tap(designs.first.get_by_role("button", name="Delete"))
    for count in range(1, len(NAMES)):
        expect(designs).to_have_count(count)
        button("Undo").last.click()
    expect(designs).to_have_count(len(NAMES))
    assert sorted(library(server)) == NAMES

    page.get_by_role("link", name="Auk").click()
    for double in DOUBLES:
        double(button("Add a system"), between=lambda: is_saved(page))
    is_saved(page)
    assert [each["type"] for each in library(server)["Auk"]["systems"]] == ["beam"] * len(DOUBLES)

    go(page, "#/lab")
    saves, runs = requests_to(page, "api/library"), requests_to(page, "api/jobs")
    page.get_by_label("Battles").fill("0")  # which is refused, so that no job is started
    with slow_link(page):
        double_tap(button("Save scenario"))
    expect(button("Delete scenario")).to_be_visible()
    with slow_link(page):
        double_tap(button("Run"))
    expect(page.get_by_role("alert")).to_contain_text("attles")
    assert (len(saves), len(runs)) == (1, 1)
