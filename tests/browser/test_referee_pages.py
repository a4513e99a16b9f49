"""Real dice and corrections on the table's page, and the screen for one attack."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.looking import overflow
from tests.play.refereeing import ANVIL, HAMMER, duel, piece, referee, until


def crossed(sheet, kind):
    return sheet.locator(f"[data-{kind}] > [data-lost]")


@pytest.fixture
def seat(server):
    settings = {"headers": server.api.headers, "trust_env": False, "timeout": 60}
    with httpx2.Client(base_url=server.link, **settings) as site:
        yield referee(site, duel())[1]


def test_a_referee_corrects_a_ship_and_types_a_handful(visit, seat):
    until(seat, "Anvil's class 3 beam")
    page = visit(f"#/play/{seat.secret}")
    panel = page.get_by_role("region", name="Correct Anvil")
    expect(panel.get_by_label("Course")).to_have_value("3")

    page.get_by_role("button", name="6", exact=True).click()  # it outlasts the corrections
    page.locator(".markable [data-hull='2']").click()
    expect(crossed(page.locator(".markable"), "hull")).to_have_count(2)
    panel.get_by_label("x", exact=True).fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_text("off the table")).to_be_visible()
    panel.get_by_role("button", name="Place on the map").click()
    page.locator(".map-surface").click()
    expect(page.locator("#toasts")).to_contain_text("position from (20.00, 20.00)")
    assert piece(seat, "Anvil")["at"] != [20, 20]

    page.keyboard.type("3")
    page.keyboard.press("Backspace")
    page.keyboard.type("2 4")
    expect(page.get_by_text("Roll each 6 again: reroll 1 of 1")).to_be_visible()
    page.get_by_role("button", name="5", exact=True).click()

    expect(page.get_by_text("= 4 DP, 1 from rerolls")).to_be_visible()


def test_an_attack_is_resolved_on_a_phone_and_its_damage_stays(visit, server):
    """FT-BEAM-2: 4, 5 and 5 score 3, of which armour takes 2."""
    page = visit("#/rules", PHONE)
    for design in (ANVIL, HAMMER):
        item = {"kind": "ship", "game": "full-thrust", "name": f"My {design['name']}"}
        server.api.post("library", json=item | {"data": design})
    page.goto(server.link + "#/attack")
    page.get_by_label("Attacker", exact=True).select_option(label="My Anvil")
    page.get_by_label("Target", exact=True).select_option(label="My Hammer")
    expect(page.get_by_text("3 dice: 2.4 on average")).to_be_visible()

    page.get_by_role("button", name="Enter my dice").click()
    for face in "455":
        page.get_by_role("button", name=face, exact=True).click()
    expect(page.get_by_text("Hull boxes lost: 1. Armour lost: 2.")).to_be_visible()
    assert overflow(page) == 0

    page.get_by_role("button", name="Swap").click()
    sheet = page.get_by_role("region", name="The attacker's sheet")
    expect(crossed(sheet, "armour")).to_have_count(2)
    sheet.locator("[data-system='1']").click()
    expect(page.get_by_text("It is lost.")).to_be_visible()
    page.reload()
    expect(crossed(sheet, "hull")).to_have_count(1)
    sheet.get_by_role("button", name="Reset").click()
    expect(sheet.locator("[data-lost]")).to_have_count(0)
