"""Reading what a page shows."""

from playwright.sync_api import expect


def figure(page, name):
    return page.locator(f'dt:text-is("{name}") + dd')


def is_saved(page):
    expect(page.get_by_text("✓ Saved")).to_be_visible()


def overflow(page):
    """How far the page scrolls sideways."""
    return page.evaluate("document.documentElement.scrollWidth - innerWidth")


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def go(page, address):
    """Follow a link within the site."""
    page.evaluate("address => void (location.hash = address)", address)


def another_tab(page, address):
    tab = page.context.new_page()
    tab.goto(page.url.partition("#")[0] + address)
    tab.get_by_role("heading", level=1).wait_for()
    return tab


def chosen(control):
    return control.locator(":checked")


def shelve(server, kind, data, name=None):
    """Put an item in the library, and give its id."""
    game = data.get("game", "full-thrust")
    item = {"kind": kind, "game": game, "name": name or data["name"], "data": data}
    return server.api.post("library", json=item).json()["id"]


def library(server):
    """The data of each item, by name. No two may have the same."""
    listed = server.api.get("library").json()
    held = {each["name"]: server.api.get(f"library/{each['id']}").json()["data"] for each in listed}
    assert len(held) == len(listed)
    return held
