"""The screen for one attack, by hasty hands and over a slow link."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.inputs import Hand, double_tap, requests_to, slow_link
from tests.browser.playing import press
from tests.play.refereeing import ANVIL, ship

FRAIL = ship("Frail", hull=12)  # three boxes to a row


@pytest.fixture
def page(visit, server):
    page = visit("#/nowhere", PHONE)  # the lightest page
    for design in (ANVIL, FRAIL):
        item = {"kind": "ship", "game": "full-thrust", "name": f"My {design['name']}"}
        server.api.post("library", json=item | {"data": design})
    page.goto(server.link + "#/attack")
    page.get_by_label("Attacker", exact=True).select_option(label="My Anvil")
    page.get_by_label("Target", exact=True).select_option(label="My Frail")
    expect(page.get_by_role("heading", name="Target: Frail")).to_be_visible()
    return page


def target(page):
    return page.locator('[aria-label="The target\'s sheet"]')


def lost(page, kind):
    return target(page).locator(f"[data-{kind}] > [data-lost]")


def test_a_double_tap_on_roll_makes_one_attack_and_no_mark(page):
    roll, rolls = page.get_by_role("button", name="Roll"), requests_to(page, "/resolution")
    page.evaluate("addEventListener('click', ({ target }) => (window.took = target.textContent))")

    double_tap(roll, between=page.get_by_role("heading", name="Result").wait_for)

    assert (len(rolls), page.evaluate("took")) == (1, "Roll")


def test_a_touch_on_the_sheet_cannot_skip_the_threshold_check(page):
    """FT-BEAM-2: three 4s take a row. The die after them is the check's first, for the drive."""
    press(page, "Enter my dice")
    page.locator(".dice-keys").wait_for()
    with slow_link(page):
        page.keyboard.type("4446")
    expect(page.get_by_role("heading", name="threshold check")).to_be_visible()

    hand = Hand(page)
    hand.tap(hand.reach_for(target(page).locator("[data-hull='9']")))
    page.keyboard.type("1")

    expect(page.get_by_role("heading", name="Result")).to_be_visible()
    expect(page.get_by_text("Hull boxes lost: 3. Hits on")).to_be_visible()
    expect(lost(page, "hull")).to_have_count(3)


def test_an_attack_is_given_up_whole_or_rolled_on_from_the_dice_entered(page):
    press(page, "Enter my dice")
    page.locator(".dice-keys").wait_for()
    page.keyboard.type("444")
    expect(lost(page, "hull")).to_have_count(3)
    press(page, "Undo")
    expect(lost(page, "hull")).to_have_count(0)

    press(page, "Enter my dice")
    page.locator(".dice-keys").wait_for()
    page.keyboard.type("12")
    press(page, "Roll the rest")
    expect(page.locator(".attack-log .roll").first).to_contain_text("1 2 ")


def test_marks_on_a_slow_link_all_go_to_the_ship_that_was_shown(page):
    with slow_link(page):
        press(page, "⇅ Swap")
        target(page).locator("[data-hull='2']").click()
        target(page).locator("[data-system='1']").click()

    attacker = page.get_by_role("region", name="The attacker's sheet")
    expect(attacker).to_contain_text("Attacker: Frail")
    expect(attacker.locator("[data-hull] > [data-lost]")).to_have_count(2)
    expect(attacker.locator("[data-system='1'] [data-lost]")).to_have_count(1)
    expect(target(page).locator("[data-lost]")).to_have_count(0)
