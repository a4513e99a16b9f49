"""Holds are lost at thresholds."""

import pytest

from firecon.games.fullthrust.sheets.damage import DamageMarks
from firecon.games.fullthrust.sheets.record_sheet import ship_card
from firecon.render.sheets.drawing import svg
from tests.table import design, duel, of_kind, part, rulebook, target

CARGO = part("cargo", mass=83)


@pytest.mark.parametrize(
    ("spaces", "holds"),
    [
        ([CARGO], {"cargo": (21, 21, 21, 20)}),
        ([part("cargo", 2, mass=3), part("cargo", mass=4)], {"cargo": (3, 3, 2, 2)}),
        ([part("passengers", mass=2), CARGO], {"passengers": (1, 1), "cargo": (21, 21, 21, 20)}),
        ([part("decoy")], {}),
    ],
)
def test_fx_bay_2_each_kind_of_space_is_split_like_the_hull(spaces, holds):
    assert {space.title: space.holds for space in design(*spaces).hold_spaces} == holds


@pytest.mark.parametrize(
    ("before", "dice", "lost"),
    [(0, [4, 1], []), (0, [4, 4], [(21, 62)]), (3, [6, 4, 4], [(21, 41), (21, 20)])],
)
def test_fx_q_2_the_largest_hold_goes_with_each_row_and_takes_no_die(before, dice, lost):
    table = duel([part("beam", class_=2, arcs="all")], target(6, CARGO, hull=8))
    table["Target"].damage = before

    events = of_kind(table.fire(dice), "hold-lost")

    assert [(event["mass"], event["mass_left"]) for event in events] == lost


def test_fx_bay_2_the_sheet_has_each_hold_and_crosses_off_the_lost():
    def drawn(*spaces, damage):
        card = ship_card(design(*spaces, hull=8), rulebook(), DamageMarks(hull=damage))
        return svg(card.drawn(), "")

    def crosses(*spaces):
        return drawn(*spaces, damage=4).count("<path") - drawn(*spaces, damage=0).count("<path")

    assert [drawn(CARGO, damage=0).count(f">{mass}<") for mass in (21, 20)] == [3, 1]
    assert crosses(CARGO) == crosses() * (4 + 2) / 4
