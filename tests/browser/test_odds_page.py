"""Asking for odds, and comparing two answers."""

import re

from playwright.sync_api import expect

from tests.api.test_own_questions import RAMMING
from tests.browser.conftest import PHONE
from tests.web.serving import serving
from tests.web.test_odds import GUNBOAT


def figure(page, name):
    """With any pinned one."""
    return page.locator(f"dt:text-is('{name}') ~ dd")


def rows(page, chart):
    section = page.get_by_role("heading", name=chart, exact=True).locator(
        "xpath=ancestor::section[1]"
    )
    section.get_by_text("As a table").press("Enter")
    return [row.split("\t") for row in section.locator("tbody tr").all_inner_texts()]


def test_an_answer_follows_its_inputs_beside_a_pinned_one(visit):
    """A beam die scores 0.8 on average, and nothing half the time."""
    page = visit("#/odds/beam?beam_class=2&range_mu=10", PHONE)
    expect(figure(page, "Mean damage")).to_have_text("1.60")
    page.get_by_role("button", name="Pin this").press("Enter")
    page.get_by_label("Stealth level").select_option(label="4")
    page.get_by_role("slider").press("ArrowRight")
    expect(figure(page, "Mean damage")).to_have_text(["0.80", "pinned 1.60"])
    assert rows(page, "Damage")[0] == ["0", "50.0%", "25.0%", "100.0%", "100.0%"]
    assert rows(page, "Mean damage by range")[1] == ["10\N{EN DASH}12", "0.80", "1.60"]
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]

    expect(page).to_have_url(re.compile(r"\?beam_class=2&range_mu=10\.5&stealth=4$"))
    page.get_by_label("Range, MU").fill("-1")
    expect(page.get_by_role("alert")).to_contain_text("is too small")
    expect(page.get_by_role("img", name="bar chart")).to_have_count(0)


def test_every_kind_of_attack_is_answered_under_the_rules_in_force(visit, server):
    ship = {"kind": "ship", "game": "full-thrust", "name": "<b>Gunboat", "data": GUNBOAT}
    server.api.post("library", json=ship)
    page = visit("#/odds/attack?range_mu=3")
    mean = figure(page, "Mean damage")
    page.get_by_label("Attacker", exact=True).select_option(label="<b>Gunboat")
    expect(mean).to_have_text("1.60")

    page.get_by_role("link", name="Volley").click()
    page.get_by_label("Launcher", exact=True).select_option(label="SML-2x4")
    page.get_by_label("Missile", exact=True).select_option(label="SM2+")
    expect(mean).to_have_text("35.00")  # four missiles of three dice, which hit on 2 or more
    page.get_by_role("button", name="Pin this").press("Enter")

    page.get_by_role("link", name="Modular missile").click()
    expect(page.get_by_text("Rules: modular-missiles.")).to_be_visible()
    expect(page.locator("p.pinned")).to_contain_text(re.compile("SML-2x4.*Rules: revised-salvos$"))
    page.get_by_role("button", name="Unpin").click()
    page.get_by_role("button", name="Add to warheads").press("Enter")
    expect(mean).to_have_text("14.00")

    page.get_by_role("link", name="Ogre naval").click()
    page.get_by_label("Weapon", exact=True).select_option(label="gev")
    page.get_by_label("Target", exact=True).select_option(label="gev")
    expect(figure(page, "Destroyed")).to_have_text("33.3%")

    page.evaluate("""localStorage.setItem("firecon rules full-thrust", '{"rules": "fog"}')""")
    page.get_by_role("link", name="Fleet Book salvo").click()
    expect(page.get_by_role("alert")).to_contain_text("unknown rule 'fog'")
    page.get_by_text("Rules: fog").click()
    page.get_by_role("checkbox", name="fog").click()
    expect(mean).to_have_text("12.25")


def test_several_weapons_fire_together(visit):
    page = visit("#/odds/beam?beam_class=1&more_beams=3&range_mu=5")
    expect(figure(page, "Mean damage")).to_have_text("3.20")

    page = visit("#/odds/naval?weapon=gev&more_weapons=gev,gev&target=main-battery", PHONE)
    page.get_by_label("More weapons to add").select_option(label="gev")
    page.get_by_role("button", name="Add to more weapons").press("Enter")
    expect(figure(page, "Destroyed")).to_have_text("50.0%")
    expect(page.get_by_text("55.6% destroyed: gev + gev (1-1); gev + gev (1-1)")).to_be_visible()


def test_a_plugins_question_has_a_form_of_its_own(visit, tmp_path):
    (tmp_path / "ramming.py").write_text(RAMMING)
    with serving(tmp_path / "data", "--plugin", tmp_path / "ramming.py") as served:
        page = visit(f"#key={served.key}", site=served.link, guest=True)
        page.get_by_role("link", name="Odds", exact=True).click()
        page.get_by_role("link", name="Ram", exact=True).click()
        expect(figure(page, "Mean damage")).to_have_text("7.00")
        page.get_by_label("Closing speed").fill("9")
        page.get_by_label("Glancing").check()
        expect(figure(page, "Mean damage")).to_have_text("5.25")
        expect(page.get_by_text("Rules: ramming (plug-in ramming.py).")).to_be_visible()
