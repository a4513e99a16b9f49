"""Scenarios: their sides, positions, captains and victory."""

import pytest

import firecon
from firecon.formats.scenarios import read_scenario
from tests.formats.desk import BARE_NPV, BARE_SHIP, refusal, write

SIDES = """
[[sides]]
name = "Blue"
ships = [{ design = "wasp.toml", count = 2 }]

[[sides]]
name = "Red Star"
fleet = "wasp.toml"
"""


def scenario(keys="", sides=SIDES):
    write("wasp.toml", BARE_SHIP)
    return write("raid.toml", f"{keys}\n{sides}")


def events(path, kind):
    return [event for event in firecon.battle(path).events if event["kind"] == kind]


def test_only_the_sides_are_needed():
    file = read_scenario(scenario())
    plan, rules = file.plan, file.rule_set

    assert (plan.name, plan.turns, plan.table, rules.rules) == ("raid", 12, (72, 48), [])
    assert [(side.name, len(side.ships)) for side in plan.sides] == [("Blue", 2), ("Red Star", 1)]


def test_ships_start_where_they_are_put():
    keys = """turns = 1
        [positions]
        blue = [{ at = [5, 6.5], course = 2, velocity = 0 }, { at = [7, 8], course = 12 }]
        red-star = { at = [72, 48], course = 7, velocity = 9 }"""

    starts = [
        (e["x"], e["y"], e["course"], e["velocity"]) for e in events(scenario(keys), "deployed")
    ]

    assert starts == [(5, 6.5, 2, 0), (7, 8, 12, 6), (72, 48, 7, 9)]


def test_one_position_centres_a_formation_in_line_abreast():
    keys = "turns = 1\npositions = { Blue = { at = [10, 20], course = 3 } }"

    first, second, _ = events(scenario(keys), "deployed")

    assert (first["x"], second["x"], (first["y"] + second["y"]) / 2) == (10, 10, 20)
    assert first["y"] != second["y"]


@pytest.mark.parametrize(
    ("given", "captains"),
    [
        ([], ["balanced", "stand-off"]),
        (["Random"], ["random", "random"]),
        (["close", "hold course"], ["close", "hold-course"]),
    ],
)
def test_captains_come_from_the_file_unless_others_are_given(given, captains):
    path = scenario('turns = 1\ncaptains = { "RED STAR" = "Stand off" }')

    result = firecon.playtest(path, battles=1, captains=given)

    assert [side.captain for side in result.sides] == captains


@pytest.mark.parametrize(
    ("victory", "lost"),
    [("{}", BARE_NPV), ("{ lost = 40 }", 44), ('{ points = "CPV" }', BARE_NPV - 50 + 25)],
)
def test_victory_sets_the_points_lost_for_a_ship(victory, lost):
    keys = f"""turns = 1
        victory = {victory}
        captains = {{ Blue = "hold-course", Red_Star = "hold-course" }}
        positions.Red_Star = {{ at = [71, 24], course = 3, velocity = 100 }}"""

    (result,) = events(scenario(keys), "result")

    assert (result["winner"], result["points_lost"]) == ("Blue", [0, lost])


def test_sides_named_after_one_fleet_are_numbered():
    plan = read_scenario(scenario(sides='[[sides]]\nfleet = "wasp.toml"\n' * 3)).plan

    assert [side.name for side in plan.sides] == ["wasp 1", "wasp 2", "wasp 3"]


def test_a_scenario_may_have_200_turns_and_no_more():
    assert read_scenario(scenario("turns = 200")).plan.turns == 200
    assert "turns: 201 is too big. Use 200" in refusal(firecon.battle, scenario("turns = 201"))


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("turns = 0", "turns: 0 is too small"),
        ("truns = 3", "unknown key 'truns'. Did you mean 'turns'?"),
        ('game = "chess"', "game: unknown game 'chess'"),
        ("table = [72, nan]", "table, entry 2: nan is not a finite number"),
        ("table = [-72, 48]", "table, entry 1: -72 is too small"),
        ('rules = ["stelth-ecm"]', "rules: unknown rule 'stelth-ecm'. Did you mean 'stealth-ecm'?"),
        ('captains.Bleu = "close"', "captains: unknown side 'Bleu'. Did you mean 'Blue'?"),
        ('captains.Blue = "bold"', "captains, Blue: unknown captain 'bold'"),
        ('captains = { Blue = "close", "Blue " = "random" }', "captains: 'Blue' and 'Blue '"),
        ("victory.lost = 101", "victory, lost: 101 is too big"),
        ("positions.Blue = { at = [1, 1], course = 13 }", "positions, Blue, course: 13 is too big"),
        (
            "positions.Blue = { at = [73, 1], course = 1 }",
            "positions, Blue, at: [73.0, 1.0] is off",
        ),
        ("positions.Blue = [{ at = [1, 1], course = 1 }]", "positions, Blue: 1 position for 2"),
    ],
)
def test_a_bad_key_is_refused_with_its_place(keys, said):
    assert refusal(firecon.battle, scenario(keys)).startswith(f"raid.toml: {said}")


@pytest.mark.parametrize(
    ("sides", "said"),
    [
        ('[[sides]]\nfleet = "wasp.toml"', "sides: has too few entries. Give at least 2."),
        (SIDES + "turns = 6", "sides, entry 2: unknown key 'turns'. Write turns at the top"),
        (SIDES + 'ships = ["tack"]', "sides, entry 2: give one of ships and fleet"),
        (SIDES.replace("fleet", "fleat"), "sides, entry 2: unknown key 'fleat'. Did you mean"),
        (SIDES.replace("Red Star", "BLUE"), "sides, entry 2, name: two sides are named 'BLUE'"),
        (SIDES.replace("2 }", '200 }, "tack"'), "sides, entry 1, ships: 201 ships are too many"),
    ],
    ids=["one side", "key at the foot", "both", "misspelt", "same name", "too many"],
)
def test_a_bad_side_is_refused_with_its_place(sides, said):
    assert refusal(firecon.battle, scenario(sides=sides)).startswith(f"raid.toml: {said}")
