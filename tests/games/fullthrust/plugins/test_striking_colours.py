"""A rule that acts when damage takes effect, and gives ships a fate of its own."""

import pytest

import firecon
from tests.games.fullthrust.plugins.loading import example, made_up, path_of
from tests.table import duel, of_kind, only, part, target

RULES = [example("striking_colours")]
TORPEDO = part("pulse-torpedo", arcs=["F"])


def torpedoed(points, *nerve, rules=RULES):
    """A ship with rows of 2 boxes, and no system to check."""
    table = duel([TORPEDO], target(5, hull=8), rules=rules)
    table.fire([6, points, *nerve])
    return table


@pytest.mark.parametrize(("points", "least"), [(2, 6), (4, 5), (6, 4)])
def test_it_strikes_on_the_face_for_the_rows_that_it_has_lost(points, least):
    fates = [torpedoed(points, face)["Target"].fate for face in (least - 1, least)]

    assert fates == ["in play", "struck"]


def test_there_is_no_roll_short_of_a_threshold_nor_for_a_wreck():
    wrecked = duel([TORPEDO], target(5, hull=4), rules=RULES)

    assert of_kind(torpedoed(1).log + wrecked.fire([6, 4]), "nerve-tested") == []


def test_a_ship_that_strikes_is_lost_in_full_and_the_log_says_so():
    table = torpedoed(2, 6)

    table.play("end")

    outcome = table.battle.outcome()
    assert only(table.log, "nerve-tested")["text"] == "Target strikes [6]."
    assert (outcome.winner, outcome.fates[1]) == (0, "struck")
    assert outcome.hundredths_lost == [0, 100 * (200 + 2 * 8)]


def test_under_simultaneous_fire_it_rolls_when_the_damage_takes_effect():
    table = torpedoed(2, rules=[*RULES, example("simultaneous_fire")])

    table.play("damage takes effect", [6])

    assert table["Target"].fate == "struck"


def test_a_fate_that_no_rule_lists_is_refused():
    sunk = made_up("sinking", after_damage=lambda referee, ship, rows: ship.leave_play("sunk"))

    with pytest.raises(ValueError, match="List it in your rule's `fates`"):
        torpedoed(1, rules=[sunk])


@pytest.mark.battles
def test_a_playtest_reports_the_new_fate():
    played = firecon.playtest(
        "mirror", plugins=[path_of("striking_colours")], battles=6, seed=1, checks=False
    )

    ships = [ship for side in played.sides for ship in side.ships]
    assert any(ship.fates["struck"] > 0 for ship in ships)
    assert [sum(ship.fates.values()) for ship in ships] == pytest.approx([1] * len(ships))
