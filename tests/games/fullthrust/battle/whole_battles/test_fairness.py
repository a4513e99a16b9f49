import math

import pytest

import firecon

pytestmark = pytest.mark.battles


@pytest.mark.parametrize("rules", ["none", "all"])
def test_a_mirror_battle_is_mostly_decided_and_favours_neither_side(rules):
    result = firecon.playtest("mirror", rules=rules, battles=600, captains="balanced")
    blue, red = (side.wins for side in result.sides)

    assert blue + red > 0.8 * result.battles
    assert abs(blue - red) < 3.3 * math.sqrt(blue + red)


@pytest.mark.parametrize("sides", [3, 5])
def test_more_sides_of_one_design_win_equally(sides):
    result = firecon.playtest(sides=["anvil"] * sides, battles=300, captains="balanced")
    wins = [side.wins for side in result.sides]
    each = sum(wins) / sides

    assert each > 20
    assert all(abs(won - each) < 3.3 * math.sqrt(each) for won in wins)


@pytest.mark.parametrize("rules", ["none", "all"])
def test_a_doubled_fleet_wins_over_90_percent(rules, tmp_path):
    for name, count in (("single", 1), ("double", 2)):
        ships = ", ".join(['"rivet", "gale", "hammer", "anvil", "monsoon"'] * count)
        (tmp_path / name).write_text(f"ships = [{ships}]")
    sides = [tmp_path / "single", tmp_path / "double"]

    result = firecon.playtest(sides=sides, rules=rules, battles=100, captains="balanced")

    assert result.sides[1].win_rate > 0.9


def test_the_seed_varies_the_opening_but_not_its_terms():
    openings = [firecon.battle("mirror", seed=seed).events[:8] for seed in range(4)]

    assert len({opening[0]["y"] for opening in openings}) == 4
    for ship in (ship for opening in openings for ship in opening):
        edge, course = (0, 3) if ship["side"] == "Blue" else (72, 9)
        assert (ship["course"], ship["velocity"]) == (course, 6)
        assert abs(ship["x"] - edge) < 9


def test_switching_a_rule_on_leaves_the_other_rolls_paired():
    def initiative(rules):
        events = firecon.battle("mirror", rules=rules, seed=4).events
        return [event["dice"] for event in events if event["kind"] == "initiative"][:4]

    assert initiative("none") == initiative("all")
    assert len(initiative("none")) == 4
