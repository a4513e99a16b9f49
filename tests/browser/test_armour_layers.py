"""Layers of armour, in the shipyard."""

from playwright.sync_api import expect

from tests.browser.looking import figure, is_saved


def test_a_second_layer_of_armour_is_added_priced_kept_and_removed(visit):
    """A new ship is 92 points. A box costs 2 in the first layer, and 4 in the second."""
    page = visit("#/ship/new")
    page.get_by_label("Armour boxes").fill("3")
    expect(figure(page, "Points")).to_have_text("98")

    page.get_by_role("button", name="+ Armour layer").click()
    page.get_by_role("spinbutton", name="Armour layer 2").fill("2")
    expect(figure(page, "Points")).to_have_text("106")
    is_saved(page)
    page.reload()
    expect(page.get_by_role("spinbutton", name="Armour layer 2")).to_have_value("2")

    page.get_by_role("button", name="Remove armour layer 2").click()
    expect(figure(page, "Points")).to_have_text("98")
