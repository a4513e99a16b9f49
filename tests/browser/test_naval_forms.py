"""The forms of the naval game's questions."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.looking import overflow
from tests.browser.playing import move, press

SHIP = {"mode": "sea", "size": 14, "draft": "shallow", "move": 8, "hull": 40}
ARMED = SHIP | {"weapons": {"light-naval-gun": 2, "cruise-missile": 1}}


def side(name, *ships):
    designs = [{"design": kind | {"name": called}, "at": at} for called, kind, at in ships]
    return {"name": name, "ships": designs}


SKIRMISH = {
    "game": "ogre-naval",
    "table": [40, 40],
    "first": "Blue",
    "jitter": 0,
    "sides": [
        side("Blue", ("Tender", SHIP, [5, 5]), ("Gunship", ARMED, [10, 20])),
        side("Red", ("Hulk", SHIP, [24, 20])),
    ],
}


def type_point(page, x, y):
    page.get_by_label("x", exact=True).fill(str(x))
    page.get_by_label("y", exact=True).fill(str(y))


def place(view, name):
    return next(piece["at"] for piece in view["scene"]["pieces"] if piece["name"] == name)


def test_a_turn_of_moves_a_missile_and_gunfire_on_a_phone(visit, server):
    game = server.api.post("games", json={"scenario": SKIRMISH, "seed": 1}).json()
    page = visit(f"#/play/{game['seats'][0]['secret']}", PHONE)
    preview = page.locator(".play-preview")

    page.get_by_label("Unit", exact=True).select_option(index=1)
    type_point(page, 39, 20)
    expect(preview).to_contain_text("move runs out at (18.00, 20.00)")
    press(page, "Take back")
    type_point(page, 16, 20)
    page.keyboard.press("Enter")
    assert place(move(page), "Gunship") == [16, 20]

    page.get_by_label("Move at the first click").check()
    with page.expect_response("**/seat/answer") as answered:
        page.locator(".map-surface").click()
    assert place(answered.value.json(), "Tender") != [5, 5]

    page.get_by_label("Aim at").select_option(label="Hulk")
    expect(preview).to_contain_text("Hulk, in ring 0 100% destroyed")
    move(page, "Keep it")

    expect(page.get_by_label("Weapons", exact=True)).to_contain_text("1-1: 33% for 4 hull each")
    expect(preview).to_contain_text("44% for 4 hull, 11% for 8 hull")
    assert overflow(page) <= 0
    assert sum("light naval gun" in line["text"] for line in move(page)["log"]) == 2
