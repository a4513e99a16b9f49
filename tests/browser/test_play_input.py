"""Dice, orders and corrections on the play page, by hasty hands and over a slow link."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.inputs import Hand, double_tap, middle, slow_link
from tests.browser.playing import is_asked, move, press
from tests.play.refereeing import NAVAL_FIGHT, beam, duel, log, record, referee, ship, until
from tests.play.seats import start
from tests.web.serving import bearing

TWO_GUNS = duel([ship("Anvil", beam(3), beam(2))])


@pytest.fixture
def site(server):
    keys = {"headers": bearing(server.key), "trust_env": False, "timeout": 60}
    with httpx2.Client(base_url=server.link, **keys) as client:
        yield client


def asks(page, words):
    expect(page.locator(".play-question:not([aria-busy]) h2")).to_contain_text(words)


def die(page, face):
    return page.get_by_role("button", name=str(face), exact=True)


def test_no_die_is_dropped_and_enter_after_the_last_answers_nothing(visit, site):
    _, seat = referee(site, TWO_GUNS)
    until(seat, "class 3 beam, damage")
    page = visit(f"#/play/{seat.secret}", PHONE)
    asks(page, "class 3 beam")

    hand = Hand(page)
    four = hand.reach_for(die(page, 4))
    with slow_link(page):
        for _ in range(4):  # the last is the next beam's
            hand.tap(four)
    asks(page, "class 2 beam")
    assert middle(die(page, 4)) == four
    hand = Hand(page)
    page.keyboard.type("1")
    asks(page, "Hammer")
    hand.enter()

    asks(page, "What does Hammer fire at?")
    assert "[4 4 4]" in log(seat)[-3]
    assert "[4 1]" in log(seat)[-2]


def test_one_face_is_clicked_right_through_two_rolls(visit, site):
    _, seat = referee(site, TWO_GUNS)
    until(seat, "class 3 beam, damage")
    page = visit(f"#/play/{seat.secret}")
    asks(page, "class 3 beam")

    two, hand = middle(die(page, 2)), Hand(page)
    for count in range(1, 6):
        hand.click(two, min(count, 3))

    asks(page, "Hammer")
    assert "[2 2 2]" in log(seat)[-2]
    assert "[2 2]" in log(seat)[-1]


def test_corrections_on_a_slow_link_are_all_made(visit, site):
    _, seat = referee(site, duel())
    until(seat, "damage")
    page = visit(f"#/play/{seat.secret}", PHONE)

    page.locator(".markable").wait_for()
    with slow_link(page):
        double_tap(page.locator(".markable [data-hull='3']"))
        page.locator(".markable [data-system='0']").click()
        page.keyboard.type("444")

    asks(page, "Hammer")
    assert [record(seat, "Anvil")[key] for key in ("hull", "system-0")] == [3, 1]
    assert record(seat, "Hammer")["armour"] == 2


def test_orders_outlast_a_reload_and_an_undo_and_stay_their_sides(visit, site):
    _, (blue, red) = start(site, duel(), people=[0, 1])
    page = visit(f"#/play/{blue.secret}+{red.secret}")
    press(page, "Show Blue's view")
    page.get_by_label("Anvil: order").fill("P1+3")

    page.reload()
    press(page, "Show Blue's view")
    expect(page.get_by_label("Anvil: order")).to_have_value("P1+3")
    move(page)
    press(page, "Show Red's view")
    expect(page.get_by_label("Hammer: order")).to_have_value("")
    page.get_by_label("Hammer: order").fill("S2")
    assert "P1" not in page.locator("main").inner_text()

    page.goto(page.url.split("#")[0] + f"#/play/{blue.secret}")
    press(page, "Undo")
    expect(page.get_by_label("Anvil: order")).to_have_value("P1+3")
    move(page)
    page.goto(page.url.split("#")[0] + f"#/play/{red.secret}")
    expect(page.get_by_label("Hammer: order")).to_have_value("S2")


def test_a_naval_path_outlasts_a_reload_and_an_undo(visit, site):
    _, [seat] = start(site, NAVAL_FIGHT)
    page = visit(f"#/play/{seat.secret}")
    page.get_by_label("x", exact=True).fill("30")
    page.get_by_label("y", exact=True).fill("22")
    point = page.get_by_role("button", name="Take out point 1, at 30, 22")

    page.reload()
    expect(point).to_be_visible()
    move(page)
    assert is_asked(page)
    press(page, "Undo")
    expect(point).to_be_visible()


def test_a_game_of_real_dice_gets_a_referee_only_if_the_host_agrees(visit, site):
    game, _ = referee(site, duel())
    file = site.get(f"/api/games/{game['id']}/file").content
    page = visit("#/games")
    before = len(site.get("/api/games").json())

    press(page, "Import a game")
    with page.expect_file_chooser() as choosing:
        press(page, "On separate devices")
    choosing.value.set_files({"name": "war.json", "mimeType": "application/json", "buffer": file})

    expect(page.get_by_role("dialog")).to_contain_text("played with real dice")
    assert len(site.get("/api/games").json()) == before
    press(page, "Import with a referee")
    expect(page.get_by_text("is imported")).to_be_visible()
