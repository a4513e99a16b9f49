"""The scenario keys for sensors, morale and jumps, from a file to the end of a battle."""

import pytest

import firecon
from tests.formats.desk import BARE_SHIP, refusal, write
from tests.table import of_kind

ARK = 'mass = 120\nhull = 36\nthrust = 4\nsystems = [{ type = "fighter-bay", count = 4 }]'


@pytest.fixture(autouse=True)
def _ships(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("ark.toml", ARK)
    write("tramp.toml", BARE_SHIP)
    write("barge.toml", BARE_SHIP + "ftl = false")
    write("lure.toml", BARE_SHIP + 'systems = [{ type = "decoy" }]')


def scenario(keys, blue=("hammer",), red=("anvil",)):
    sides = f'[{{ name = "Blue", ships = {list(blue)} }}, {{ name = "Red", ships = {list(red)} }}]'
    return write("s.toml", f"{keys}\nsides = {sides}")


def happened(kind, *arguments, **sides):
    return of_kind(firecon.battle(scenario(*arguments, **sides)).events, kind)


@pytest.mark.parametrize(
    ("keys", "blue", "played"),
    [
        ("", "hammer", False),
        ("sensors = true", "hammer", True),
        ("sensors = false", "lure.toml", True),
    ],
)
def test_ft_sen_1_sensors_are_played_if_the_file_says_so_or_there_is_a_decoy(keys, blue, played):
    assert bool(happened("identified", keys, [blue])) == played


@pytest.mark.parametrize(
    ("keys", "checked"),
    [("", False), ("fighter_morale = true", True), ("Fighter-Morale = true", True)],
)
def test_ft_ftr_5_morale_is_checked_if_the_file_says_so(keys, checked):
    assert bool(happened("morale", keys, ["ark.toml"])) == checked


def test_ft_vic_2_the_file_sets_what_a_jump_costs():
    scores = happened("scored", "victory = { jumped = 10 }", ["tramp.toml"])

    assert scores[0]["text"] == "tramp has jumped: 10% of 110 points."


def test_ft_ftl_3_each_position_has_its_own_turn_of_arrival():
    keys = """turns = 3
    positions.Red = [
      { at = [66, 6], course = 9, arrives = 3 },
      { at = [66, 24], course = 9 },
      { at = [66, 42], course = 8, velocity = 2, arrives = 1 },
    ]"""
    starts = happened("deployed", keys, red=["anvil", "rivet", "tack"])[1:]

    assert [(e["ship"], e["turn"], e["course"], e["velocity"]) for e in starts] == [
        ("Rivet", 1, 9, 6),
        ("Tack", 1, 8, 2),
        ("Anvil", 3, 9, 6),
    ]


def test_ft_ftl_3_a_formation_arrives_too_far_apart_for_a_mishap():
    keys = "turns = 2\npositions.Red = { at = [60, 24], course = 9, arrives = 2 }"
    jumps = happened("jumped-in", keys, red=["anvil", "rivet", "tack"])

    assert [(e["turn"], e["aim"]) for e in jumps] == [(2, [60, y]) for y in (5.5, 24, 42.5)]


def test_ft_ftl_3_a_battle_waits_while_both_sides_have_yet_to_arrive():
    keys = """positions.Blue = { at = [10, 24], course = 3, arrives = 2 }
    positions.Red = { at = [60, 24], course = 9, arrives = 4 }"""

    assert [event["turn"] for event in happened("jumped-in", keys)] == [2, 4]


def arriving(turn):
    return f"positions.Red = {{ at = [60, 24], course = 9, arrives = {turn} }}"


@pytest.mark.parametrize(
    ("keys", "red", "message"),
    [
        ('sensors = "on"', "anvil", "sensors: "),
        ("sensors = 4", "anvil", "sensors: "),
        ("fighter_moral = true", "anvil", "fighter_morale"),
        ("victory = { jumped = 101 }", "anvil", "victory, jumped: "),
        ("victory = { jumped = -1 }", "anvil", "victory, jumped: "),
        (arriving(0), "anvil", "positions, Red, arrives: "),
        (arriving(1.5), "anvil", "positions, Red, arrives: "),
        (arriving(13), "anvil", "arrives: turn 13 is after the last. Use 12 or less."),
        (arriving(2), "barge.toml", "arrives: barge has no FTL drive. Fit one"),
    ],
)
def test_a_bad_option_is_refused_with_its_file_and_place(keys, red, message):
    said = refusal(firecon.battle, scenario(keys, red=[red]))

    assert said.startswith("s.toml: ")
    assert message in said


def test_a_saved_battle_keeps_its_options():
    keys = f"sensors = true\nfighter_morale = true\nvictory.jumped = 0\n{arriving(2)}"
    fought = firecon.battle(scenario(keys, ["ark.toml", "tramp.toml", "lure.toml"]))
    fought.save("game.json")

    assert firecon.load_battle("game.json").to_json() == fought.to_json()
