"""The games page and the play page."""

import json
import math

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.looking import overflow
from tests.browser.playing import ASKING, CAPTAIN, is_asked, move, play_on, press
from tests.web.serving import serving

MARKUP = "<img src=x onerror=alert(1)>"


def duel(game, first, second, **keys):
    sides = [
        {"name": "Blue", "ships": [{"design": first, "name": "Ours"}]},
        {"name": MARKUP, "ships": [{"design": second, "name": MARKUP}]},
    ]
    return {"game": game, "name": "Duel", "turns": 2, "sides": sides, **keys}


IN_SPACE = duel("full-thrust", "gale", "rivet", table=[36, 36])
AT_SEA = duel("ogre-naval", "corvette", "patrol-boat", table=[16, 16])


def start(api, scenario, **keys):
    """The secret of each seat."""
    game = api.post("games", json={"scenario": scenario, "seed": 1, **keys}).json()
    return [seat["secret"] for seat in game["seats"]]


def view_of(api, secret):
    return api.get("seat", headers={"Authorization": f"Bearer {secret}"}).json()


def saved_file(page, button):
    with page.expect_download() as saving:
        press(page, button)
    return saving.value.path()


def middle(page, piece):
    place = "(it) => [it.getScreenCTM().e, it.getScreenCTM().f]"
    return page.locator(f'[data-piece="{piece["id"]}"]').evaluate(place)


@pytest.mark.parametrize("scenario", [IN_SPACE, AT_SEA], ids=["in space", "at sea"])
def test_a_game_is_played_to_its_end_against_the_computer(visit, server, scenario):
    (secret,) = start(server.api, scenario)
    page = visit(f"#/play/{secret}")
    expect(page).to_have_title("Your move · Duel · firecon")

    last = play_on(page, set())

    assert last["over"]
    expect(page.get_by_role("heading", name=last["standing"])).to_be_visible()
    expect(page.locator(".die").first).to_be_attached()
    expect(page.get_by_role("log")).to_contain_text(MARKUP)
    assert page.locator("main img").count() == 0
    assert json.loads(saved_file(page, "Save the game's file").read_text())["version"] >= 1

    page.get_by_role("slider", name="Replay").press("Home")
    expect(page.get_by_role("heading", name="Replay: turn 1")).to_be_visible()
    expect(page.get_by_role("log").get_by_role("heading")).to_have_text(["Turn 1"])


def test_a_remote_game_under_every_rule_with_an_undo(visit, tmp_path):
    with serving(tmp_path, "--allow-host", "table.example") as shared:
        site = shared.link
        scenario = shared.api.get("built-ins/all-rules").json() | {"turns": 1, "table": [32, 30]}
        start(shared.api, scenario, people=[0, 1], mode="remote")
        blue = visit(f"#key={shared.key}", site=site)
        blue.get_by_role("link", name="Play", exact=True).click()
        press(blue, "Links")
        expect(blue.get_by_role("dialog")).to_contain_text("These links say 127.0.0.1")
        link = blue.get_by_label("Red's link").input_value()
        blue.get_by_role("link", name="Play Blue here").click()

        red = visit(site=site, viewport=PHONE)
        expect(red.get_by_role("heading", level=1)).to_have_text("Welcome to firecon")
        red.goto(link)
        expect(red).to_have_title("Waiting for Blue · All rules · firecon")

        assert is_asked(blue)
        first = blue.get_by_role("region", name="Your move").get_by_role("heading", level=2).first
        question = first.inner_text()
        move(blue, CAPTAIN)
        press(blue, "Ask to undo")
        expect(blue.get_by_text("Waiting for Red to let your move")).to_be_visible()
        wake(red)
        press(red, "Allow")
        expect(red.get_by_role("heading", name="Waiting for Blue")).to_be_visible()
        wake(blue)
        expect(first).to_have_text(question)

        pages, view, met = [blue, red], {"over": False, "waiting_for": 0}, set()
        while not view["over"]:
            page = pages[view["waiting_for"]]
            wake(page)
            page.wait_for_selector(ASKING)
            view = play_on(page, met)

        for page in pages:  # one of them finds out by polling
            expect(page.get_by_role("heading", name=view["standing"])).to_be_visible()
        assert overflow(red) == 0
        assert {"RS-4", "FT-MT-1", "FT-BEAM-1"} <= {line["rule"] for line in view["log"]}
        expect(red.locator(".die").first).to_be_attached()


def wake(page):
    """Coming back to a window refreshes it at once."""
    page.evaluate("dispatchEvent(new Event('focus'))")


def test_the_curtain_takes_one_view_away_before_the_next(visit, server):
    secrets = start(server.api, IN_SPACE, people=[0, 1])
    page = visit("#/play/" + "+".join(secrets))
    press(page, "Show Blue's view")
    assert is_asked(page)
    move(page, CAPTAIN)

    expect(page.get_by_role("heading", level=1)).to_contain_text(MARKUP)
    assert "Ours" not in page.content()
    page.get_by_label("Draw this curtain").uncheck()
    press(page, f"Show {MARKUP}'s view")
    assert is_asked(page)
    move(page, CAPTAIN)
    expect(page.locator(".play-status")).to_contain_text("Blue")


def test_a_move_is_sent_once_and_a_lost_connection_loses_nothing(visit, server):
    (secret,) = start(server.api, IN_SPACE)
    page, before = visit(f"#/play/{secret}"), view_of(server.api, secret)
    assert is_asked(page)
    form = page.query_selector(".play-form > *")

    page.evaluate("window.reach = fetch, window.fetch = () => Promise.reject(new TypeError()), 0")
    press(page, "Confirm")
    expect(page.get_by_text("The game cannot be reached")).to_be_visible()
    page.evaluate("window.fetch = reach, dispatchEvent(new Event('online'))")
    expect(page.get_by_text("The game cannot be reached")).to_be_hidden()
    assert form.is_visible()

    move(page, "Pass")
    assert is_asked(page)
    # The second click of a slow double click, which finds the next question already there.
    page.get_by_role("button", name="Confirm").dispatch_event("click", {"detail": 2})
    press(page, "Undo")
    expect(page.get_by_role("button", name="Undo")).to_be_disabled()
    assert view_of(server.api, secret)["question"] == before["question"]


def test_a_forecast_on_a_phone_warns_of_its_guesses(visit, server):
    (secret,) = start(server.api, IN_SPACE | {"sensors": True, "table": [120, 120], "turns": 1})
    page = visit(f"#/play/{secret}", PHONE)

    press(page, "Who is winning?")

    box = page.get_by_role("dialog")
    expect(box).to_contain_text("guess at the design of 1 enemy ship")
    expect(box.get_by_role("rowheader")).to_contain_text(["Blue", MARKUP, "A draw"])
    # The sides start too far apart for either to reach the other in one turn.
    expect(box.get_by_role("row", name="A draw")).to_contain_text("100%")
    lines = "(name) => new Set([...name.getClientRects()].map((part) => part.top)).size"
    assert box.get_by_text("Blue").evaluate(lines) == 1


def test_the_map_measures_zooms_and_pans(visit, server):
    (secret,) = start(server.api, IN_SPACE)
    page = visit(f"#/play/{secret}")
    assert is_asked(page)
    ours, theirs = view_of(server.api, secret)["scene"]["pieces"]

    press(page, "Measure")
    for piece in (ours, theirs):
        page.mouse.click(*middle(page, piece))
    length = round(math.dist(ours["at"], theirs["at"]), 1)
    expect(page.locator(".map-layer-ruler")).to_have_text(f"{length:g} MU")

    page.keyboard.press("0")
    page.evaluate("new Promise(requestAnimationFrame)")
    fitted = middle(page, ours)
    for key, expected in [("ArrowLeft", [fitted[0] + 60, fitted[1]]), ("+", None), ("0", fitted)]:
        page.keyboard.press(key)
        page.evaluate("new Promise(requestAnimationFrame)")
        assert expected is None or middle(page, ours) == pytest.approx(expected, abs=0.2)

    page.get_by_role("region", name="Pieces").get_by_role("button", name=MARKUP).press("Enter")
    expect(page.get_by_role("region", name="Selected piece")).to_contain_text(MARKUP)


def test_overlapping_pieces_can_each_be_picked(visit, server):
    scenario = duel("ogre-naval", "corvette", "patrol-boat", table=[200, 200])
    scenario["sides"][1]["ships"] = [
        {"design": "patrol-boat", "name": name, "at": [100 + n, 100]}
        for n, name in enumerate(["Over", "Under"])
    ]
    (secret,) = start(server.api, scenario)
    page = visit(f"#/play/{secret}")
    page.get_by_role("slider", name="Replay").press("Home")  # so that no form wants the click
    expect(page.get_by_role("heading", name="Replay: turn 1")).to_be_visible()
    for name in ("Over", "Under"):
        page.mouse.click(*middle(page, view_of(server.api, secret)["scene"]["pieces"][-1]))
        page.get_by_role("group", name="Which piece?").get_by_role("button", name=name).click()
        expect(page.get_by_role("region", name="Selected piece")).to_contain_text(name)


def test_a_game_is_started_exported_deleted_and_imported(visit, server):
    for game in server.api.get("games").json():
        server.api.delete(f"games/{game['id']}")
    page = visit("#/games", PHONE)
    page.get_by_text("Change the ships").click()
    page.get_by_label("Turns", exact=True).fill("3")
    press(page, "Start the game")
    assert is_asked(page)
    expect(page.get_by_role("button", name="Confirm")).to_be_in_viewport()
    page.go_back()

    press(page, "Export")
    expect(page.get_by_role("dialog")).to_contain_text("The file holds every secret")
    file = saved_file(page, "Save the file")
    press(page, "Delete")
    press(page, "Delete the game")
    expect(page.get_by_text("No games yet")).to_be_visible()

    press(page, "Import a game")
    with page.expect_file_chooser() as choosing:
        press(page, "On separate devices")
    choosing.value.set_files(file)
    expect(page.get_by_text("Turn 1 of 3: waiting for Blue.")).to_be_visible()
    press(page, "Links")
    expect(page.get_by_role("dialog")).to_contain_text("firecon serve --host 0.0.0.0")
    assert overflow(page) == 0
