"""The forms of Full Thrust's questions."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.looking import overflow
from tests.browser.playing import is_asked, move
from tests.play.asking import CONTROL, scenario, ship

BEAMS = {"type": "beam", "class": 1, "count": 2}
AFT = {"type": "beam", "class": 3, "arcs": ["AS"]}
# From the table to the screen, by two counters that stay where they are.
ON_SCREEN = """([known, [x, y]]) => {
  const [a, b] = known.map(({ id }) =>
    new DOMPoint().matrixTransform(document.querySelector(`[data-piece="${id}"]`).getScreenCTM()));
  const [[ax, ay], [bx, by]] = known.map(({ at }) => at);
  const scale = Math.hypot(b.x - a.x, b.y - a.y) / Math.hypot(bx - ax, by - ay);
  return [a.x + (x - ax) * scale, a.y - (y - ay) * scale];
}"""


def sit(visit, server, blue, red, **keys):
    """The page, and a way to click a spot on its table."""
    written = scenario(blue, red, captains={"Red": "hold-course"}, table=[48, 40])
    (seat,) = server.api.post("games", json={"scenario": written, "seed": 1}).json()["seats"]
    view = server.api.get("seat", headers={"Authorization": f"Bearer {seat['secret']}"}).json()
    page = visit(f"#/play/{seat['secret']}", **keys)
    known = view["scene"]["pieces"][-2:]

    def click(*spot):
        assert is_asked(page)
        page.mouse.click(*page.evaluate(ON_SCREEN, [known, spot]))

    return page, click


def logged(view):
    return " ".join(line["text"] for line in view["log"])


def test_orders_and_fire_are_given_by_mouse_and_by_keyboard(visit, server):
    blue = [
        ship("Ajax", CONTROL, BEAMS, AFT, at=(10, 20), velocity=6),
        ship("Brisk", at=(10, 8), velocity=2),
    ]
    red = [ship("Abe", at=(27, 26)), ship("Zed", at=(27, 16))]
    page, click = sit(visit, server, blue, red)

    click(18, 20)
    expect(page.get_by_label("Ajax: order")).to_have_value("+2")
    page.get_by_label("Brisk: order").fill("p3")
    expect(page.locator(".play-preview")).to_contain_text("FT-MOVE-2")
    page.get_by_label("Brisk: order").fill("p1")
    page.get_by_label("Brisk: faster").press("Space")
    expect(page.get_by_label("Brisk: order")).to_have_value("P1,+1")
    move(page)

    abe, zed = (page.get_by_role("group", name=name) for name in ("Abe", "Zed"))
    legend = page.locator(".map-legend")
    page.get_by_role("button", name="Suggest").click()
    expect(legend).to_contain_text("Ranges of Ajax, against")
    expect(legend).to_contain_text("Class 1 beam 1 die to 12 MU")
    click(27, 26)
    expect(legend).to_contain_text("against Abe")
    expect(abe).to_contain_text("2/2")
    expect(page.locator(".play-preview")).to_contain_text("1.6 damage, 75% for any")
    abe.get_by_text("FT-ARC-1", exact=True).click()
    expect(abe.get_by_text("cannot fire at Abe")).to_be_visible()
    zed.get_by_role("button", name="Class 1 beam 0/2").click()
    expect(page.locator(".play-preview")).to_contain_text("FT-FC-1")
    click(27, 16)
    expect(zed).to_contain_text("2/2")
    log = logged(move(page))

    assert (log.count("at Zed"), log.count("at Abe"), "P1,+1" in log) == (2, 0, True)


def test_fighters_and_missiles_are_sent_by_clicks_on_a_phone(visit, server):
    blue = [ship("Hive", {"type": "fighter-bay"}, {"type": "missile"}, at=(10, 20))]
    page, click = sit(visit, server, blue, [ship("Foe", at=(30, 20))], viewport=PHONE)
    move(page, "Pass")

    click(30, 20)  # beyond its reach, so it goes as far as it can
    expect(page.get_by_label("x", exact=True)).to_have_value("22")
    assert overflow(page) == 0
    move(page)
    page.get_by_role("button", name="Launch", exact=True).click()
    move(page)
    page.get_by_label("Aim at").select_option(label="Foe")
    expect(page.locator(".play-preview")).to_contain_text("It can attack Foe")
    move(page)
    move(page, "Pass")
    page.get_by_role("button", name="100% to hit").click()

    expect(page.locator(".play-log")).to_contain_text("missile hits Foe")
