"""The five scenarios, and the captain who fights them."""

import math
import re
from functools import cache

import pytest

import firecon
from firecon.games.ogre.tables import printed_tables

pytestmark = pytest.mark.battles

SCENARIOS = ["convoy", "river-raid", "ice-passage", "storm-crossing", "ogre-landing"]


@pytest.mark.parametrize("name", SCENARIOS)
def test_either_side_can_win(name):
    result = firecon.playtest(name, battles=200, captains="balanced")

    assert all(0.1 <= side.win_rate <= 0.8 for side in result.sides)


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("name", SCENARIOS)
def test_the_captain_beats_a_random_one_from_either_side(name, side):
    captains = ["random", "random"]
    captains[side] = "balanced"

    result = firecon.playtest(name, captains=captains, battles=80)

    assert result.sides[side].wins >= 0.9 * (result.battles - result.draws)


@pytest.mark.parametrize("force", ["squadron", "wolfpack"])
def test_a_mirror_battle_is_even_once_the_first_move_is_swapped(force):
    result = firecon.playtest(sides=[force, force], rules="all", battles=800, captains="balanced")
    left, right = (side.wins for side in result.sides)

    assert left + right > 0.9 * result.battles
    assert abs(left - right) < 3.3 * math.sqrt(left + right)


def test_with_equal_forces_the_captain_takes_nine_in_ten_from_a_random_one():
    captains = ["balanced", "random"]
    result = firecon.playtest(sides=["squadron"] * 2, captains=captains, battles=200)

    assert result.sides[0].wins >= 0.9 * (result.battles - result.draws)


@cache
def log(number):
    """One battle of each scenario."""
    battles = (firecon.battle(name, number=number) for name in SCENARIOS)
    return "\n".join(event["text"] for battle in battles for event in battle.events)


def ever(pattern):
    return any(re.search(pattern, log(number), re.IGNORECASE) for number in range(40))


def test_every_naval_and_ogre_weapon_fires():
    tables = printed_tables()
    mounts = {*tables.weapons, *tables.launchers} - {"missile-rack"}  # no Mk III or V has one

    acts = r"( #\d+)?( \(| drops| needs| launches)"

    fired = {name for name in mounts if ever(rf"'s (\d+ x )?{name.replace('-', ' ')}{acts}")}

    assert fired == mounts


@pytest.mark.parametrize(
    "seen",
    [
        *("alongside a pier", "under a bridge", "on a bridge", "in a stream, at half rate"),
        *("is in a stream, and sticks", "breaking ice", "under ice", "on ice", "through ice"),
        *("stopped by the shore", "stopped by a stream", "is in swamp, and fails", "swimming"),
        *("wading", "on the bottom", "minor storm", "severe storm", "dives", "is seen at"),
    ],
)
def test_every_terrain_rule_and_storm_level_acts(seen):
    assert ever(seen)
