"""The shipyard, as a player uses it."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.inputs import slow_link
from tests.browser.looking import chosen, figure, go, is_saved, library, overflow, press, shelve

MARKUP = '<img src=x onerror="alert(1)"> & <b>Co</b>'


def test_a_ship_is_armed_by_keyboard_alone_and_the_edit_is_undone(visit):
    """A new ship is 92 points. A class 2 beam is 6 with three arcs, and 9 with six."""
    page = visit("#/ship/new")
    expect(figure(page, "Points")).to_have_text("92")

    page.get_by_role("combobox", name="Add a system").focus()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(figure(page, "Points")).to_have_text("98")
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(page.get_by_text("not 4 arcs (FT-BUILD-3)")).to_be_visible()
    for key in ("ArrowRight", "Space") * 2:
        page.keyboard.press(key)
    expect(page.get_by_text("✓ Legal")).to_be_visible()
    expect(figure(page, "Points")).to_have_text("101")

    undo = page.get_by_role("button", name="Undo")
    while undo.is_enabled():
        undo.press("Enter")
        is_saved(page)
    expect(figure(page, "Points")).to_have_text("92")


def test_an_unfinished_ship_with_markup_in_its_name_is_kept_as_text(visit):
    page = visit("#/ship/built-in/gale", PHONE)
    page.get_by_label("Name", exact=True).first.fill(MARKUP)
    expect(page.locator(".sheet")).to_contain_text(MARKUP)
    page.get_by_label("Hull boxes").fill("")
    expect(page.get_by_label("Hull boxes")).to_have_attribute("aria-invalid", "true")
    is_saved(page)

    page.reload()
    expect(page.get_by_role("heading", level=1)).to_have_text(MARKUP)
    expect(page.get_by_text("hull: is missing")).to_be_visible()
    assert overflow(page) == 0
    page.get_by_role("navigation").get_by_role("link", name="Shipyard").click()
    page.get_by_role("button", name=f"Delete {MARKUP}").click()
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("link", name=MARKUP)).to_be_visible()


def test_a_missile_is_built_and_then_fitted(visit):
    """MM-1: 4.5 points for a fast drive, and 1.5 for each other part, rounded up."""
    page = visit("#/missile/new")
    page.get_by_label("Name").fill("Dart")
    page.get_by_label("Drive").select_option(label="fast")
    expect(figure(page, "Points")).to_have_text("9")
    is_saved(page)

    page.goto(page.url.partition("#")[0] + "#/ship/new")
    page.get_by_role("combobox", name="Add a system").select_option(label="Dart")
    page.get_by_role("button", name="Add a system").click()
    expect(figure(page, "Points")).to_have_text("101")
    expect(page.get_by_role("group", name="Missile").get_by_label("Name")).to_have_value("Dart")
    expect(page.locator(".sheet")).to_contain_text("Dart")


def test_a_magazine_shows_what_is_priced_and_keeps_it_when_a_load_is_added(visit, server):
    systems = [{"type": "salvo-launcher", "arcs": "FP F FS"}, {"type": "magazine", "salvos": 2}]
    ship = {"name": "Archer", "mass": 60, "hull": 12, "thrust": 4, "systems": systems}
    page = visit(f"#/ship/{shelve(server, 'ship', ship)}")
    loads = page.get_by_role("group", name="Loads")
    first = loads.get_by_label("Load 1", exact=True)
    expect(chosen(first)).to_have_text("Standard (SM1)")
    points = int(figure(page, "Points").inner_text())

    first.select_option(label="FB-ER")  # FT-SM-1: a salvo weighs 3 in place of 2, at 3 points each
    expect(figure(page, "Points")).to_have_text(str(points + 6))

    first.select_option(index=0)
    with slow_link(page):
        page.get_by_label("Hull boxes").fill("")
        page.get_by_label("Salvos of load 1").fill("3")
        press(page, "+ Another load")
    expect(loads.get_by_role("combobox")).to_have_count(2)
    is_saved(page)
    magazine = library(server)["Archer"]["systems"][1]
    assert magazine == {"type": "magazine", "loads": {"SM1": 3, "FB-ER": 1}}


def test_a_naval_launcher_comes_with_rounds_and_a_stock_unit_starts_afresh(visit, server):
    page = visit()
    page.get_by_role("radio", name="Ogre naval").check()
    page.get_by_role("link", name="New unit").click()
    page.get_by_role("combobox", name="Add to weapons").select_option(label="Torpedo tube")
    page.get_by_role("button", name="Add to weapons").click()

    expect(page.get_by_role("group", name="Magazine").get_by_role("spinbutton")).to_have_value("6")
    expect(page.locator(".sheet")).to_contain_text("orpedo tube")

    page.get_by_label("Stock unit").select_option(label="Ogre Mk III")
    expect(figure(page, "Points")).to_have_text("100")
    page.get_by_label("Stock unit").select_option(label="Not given")
    expect(page.get_by_label("Hull, or treads")).to_have_value("45")
    is_saved(page)
    ours = library(server)["New unit"]
    assert (ours["weapons"], "stock" in ours) == ({"torpedo-tube": 1}, False)

    fleet = {
        "game": "ogre-naval",
        "name": "Flotilla",
        "ships": [{"design": ours | {"name": "Eel"}}],
    }
    go(page, f"#/ship/fleet/{shelve(server, 'fleet', fleet)}/0")
    expect(page.get_by_role("heading", level=1)).to_have_text("Eel")
    page.get_by_label("Stock unit").select_option(label="Ogre Mk III")
    go(page, "#/shipyard")
    expect(page.get_by_role("link", name="Eel", exact=True)).to_be_visible()
    assert library(server)["Eel"]["weapons"] == ours["weapons"]


def test_two_windows_cannot_undo_each_others_work(visit, server):
    first = visit("#/ship/new")
    first.get_by_role("button", name="Save").click()
    is_saved(first)
    second = visit("#" + first.url.partition("#")[2])

    first.get_by_label("Name").fill("First")
    expect(first.locator(".sheet")).to_contain_text("First")
    is_saved(first)
    second.get_by_label("Name").fill("Second")
    second.get_by_role("button", name="Save a copy").click()
    is_saved(second)

    assert sorted(item["name"] for item in server.api.get("library").json()) == ["First", "Second"]
