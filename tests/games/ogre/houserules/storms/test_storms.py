"""The weather, and what it does to all that is afloat."""

from collections import Counter
from itertools import product

import pytest

import firecon
from tests.games.ogre.board import RIV, SEA, SUB, Board, box, unit
from tests.games.ogre.trials import COAST, DRY, Trial, then
from tests.table import of_kind, only, refused

GUNBOAT = SEA | {"weapons": {"light-naval-gun": 1, "depth-charge": 1}}
BIG = SEA | {"size": 15}


def stormy(weather):
    return {"rules": ["storms"], "options": {"storms.weather": weather}}


def at_sea(weather, kind, dice=(), at=(10, 10), chart=None, **figures):
    """After the first turn's rolls."""
    trial = Trial(kind, at, chart, plan=stormy(weather), **figures)
    trial.play("weather 1", dice)
    return trial


def fate_after(weather, kind, faces):
    trial = at_sea(weather, kind, faces[:1])
    for face in faces[1:]:
        trial.play("weather 1", [face])
    return trial.unit.fate


def weather_for(dice, **options):
    named = {f"storms.{name}": value for name, value in options.items()}
    trial = Trial(BIG, (10, 10), plan={"rules": ["storms"], "options": named})
    weather = only(trial.play("weather 1", dice), "weather")["weather"]
    return weather, trial


def test_on_10_one_battle_in_6_has_a_storm_and_one_storm_in_6_is_severe():
    throws = [
        [1, second] if first == 1 else [first] for first, second in product(range(1, 7), repeat=2)
    ]

    assert Counter(weather_for(dice)[0] for dice in throws) == {"calm": 30, "minor": 5, "severe": 1}
    assert weather_for([1, 6])[0] == "severe"


def test_on_10_the_weather_is_rolled_once_before_the_first_move():
    _, trial = weather_for([1, 5])
    steps = [step.name for step in trial.battle.steps]

    assert trial.play("weather 2") == trial.play("weather 1") == []
    assert steps.index("recovery 1") < steps.index("weather 1") < steps.index("movement 1")
    assert trial.log[0]["text"] == "There is a minor storm: [1 5]."


@pytest.mark.parametrize("weather", ["calm", "minor", "severe"])
def test_on_10_a_scenario_may_fix_the_weather(weather):
    assert weather_for([], weather=weather.upper())[0] == weather


def test_on_10_or_the_chance_of_a_storm():
    assert [weather_for(dice, chance=3)[0] for dice in ([3, 1], [4])] == ["minor", "calm"]
    assert weather_for([1], chance=0)[0] == "calm"


@pytest.mark.parametrize("option", [{"weather": "foggy"}, {"chance": 7}, {"chance": "one"}])
def test_a_wrong_option_is_refused(option):
    with pytest.raises(firecon.InputError, match=next(iter(option))):
        weather_for([], **option)


@pytest.mark.parametrize("kind", ["gev", SEA])
def test_on_10_a_calm_changes_nothing(kind):
    trial = at_sea("calm", kind)

    assert trial.goes_just(10 if kind == "gev" else 8, "OG-TURN-1")
    assert trial.battle.tally.rule_uses == {}


@pytest.mark.parametrize(("weather", "lost"), [("minor", 1), ("severe", 2)])
def test_on_10_a_gev_loses_inches_in_each_phase_and_keeps_its_bonus(weather, lost):
    trial = at_sea(weather, "gev", [6])

    assert trial.goes_just(8 - lost + 2, "ON-10")
    assert trial.goes_just(6 - lost + 2, "ON-10", step="second move 1")
    assert f'of {6 - lost} + 2" under storms' in trial.last_move()
    assert trial.battle.tally.rule_uses == {"storms": 3}


@pytest.mark.parametrize(("weather", "lost", "dice"), [("minor", 1, []), ("severe", 2, [6])])
@pytest.mark.parametrize("kind", [SEA, RIV], ids=["ship", "river craft"])
def test_on_10_a_ship_loses_inches_and_rolls_only_in_a_severe_storm(kind, weather, lost, dice):
    assert at_sea(weather, kind, dice).goes_just(8 - lost, "ON-10")


@pytest.mark.parametrize("face", range(1, 7))
@pytest.mark.parametrize(("weather", "fails_up_to"), [("minor", 1), ("severe", 2)])
def test_on_10_a_gev_is_disabled_on_one_or_two_rolls_in_6(weather, fails_up_to, face):
    board = Board([unit("GEV", (10, 10), "gev")], [unit("Foe", (12, 10), BIG)], **stormy(weather))
    board.play("weather 1", [face])

    for step in ("movement 1", "second move 1"):
        board.move("GEV", step=step)
    board.fire([])

    assert [d.topic for d in board.asked] == (
        [] if face <= fails_up_to else ["move", "move", "fire"]
    )


@pytest.mark.parametrize(
    ("weather", "kind", "faces", "fate"),
    [
        ("minor", "gev", [1, 1], "in play"),
        ("minor", "gev", [1, 1, 1], "destroyed"),
        ("minor", "gev", [1, 1, 2, 1, 1], "in play"),
        ("severe", "gev", [2], "in play"),
        ("severe", "gev", [2, 1], "destroyed"),
        ("severe", "gev", [1, 3, 2], "in play"),
        ("severe", SEA, [1, 1], "in play"),
        ("severe", SEA, [1, 1, 1], "destroyed"),
        ("severe", SEA, [1, 1, 2, 1, 1], "in play"),
        ("severe", RIV, [1, 1, 1], "destroyed"),
    ],
)
def test_on_10_enough_failures_in_a_row_sink_it(weather, kind, faces, fate):
    assert fate_after(weather, kind, faces) == fate


def test_on_10_a_swamped_gev_is_said_to_sink():
    trial = at_sea("severe", "gev", [1])

    assert [event["text"] for event in trial.play("weather 1", [2])] == [
        "Unit meets the storm, and fails on 2 or less: [2] "
        "It is disabled, 2 in a row, and is swamped.",
        "Unit is DESTROYED.",
    ]


@pytest.mark.parametrize("face", range(1, 7))
def test_on_10_in_a_severe_storm_a_1_disables_all_a_ships_weapons_but_not_its_engines(face):
    ship, sub = unit("Ship", (10, 10), GUNBOAT, size=14), unit("Sub", (12, 10), SUB)
    board = Board([ship], [sub], **stormy("severe"))
    board.play("weather 1", [face])

    board.move("Ship", [(12, 10)])
    board.fire([])

    assert board["Ship"].x == 12
    assert ("fire" in [decision.topic for decision in board.asked]) == (face > 1)


def test_on_10_a_refusal_names_the_storm():
    ours = [unit("Ship", (10, 10), GUNBOAT), unit("Other", (10, 12), GUNBOAT)]
    board = Board(ours, [unit("Sub", (12, 10), SUB)], **stormy("severe"))
    board.play("weather 1", [1, 6])

    with refused("ON-10"):
        board.fire([], board.attack("Sub", ("Ship", "light naval gun")))
    with refused("ON-10"):
        board.move("Ship", {"path": [[12, 10]], "then": "drop charges", "target": 2})


def test_on_10_a_ship_of_size_15_does_not_roll():
    assert at_sea("severe", BIG).goes_just(6, "ON-10")


def test_on_10_the_result_lasts_until_the_units_next_roll():
    trial = at_sea("minor", "gev", [1])

    for step in ("end 1", "recovery 2", "weather 2", "end 2", "recovery 1"):
        trial.play(step)
        assert not trial.unit.can_move()
    trial.play("weather 1", [2])

    assert trial.is_asked("movement 1")


@pytest.mark.parametrize("storm_first", [True, False])
def test_on_10_it_and_a_d_do_not_add_up(storm_first):
    gevs = [[unit(name, (x, 10), "gev")] for name, x in (("One", 10), ("Two", 13))]
    board = Board(*gevs, **stormy("minor"))

    board.play("weather 1", [1 if storm_first else 6])
    board.fire([3], board.attack("One", ("Two", "gun")), half=2)
    board.play("recovery 1")
    board.play("weather 1", [6 if storm_first else 1])

    assert board["One"].in_play
    assert not board["One"].can_move()


def test_on_10_a_surfaced_submarine_is_a_ship_and_a_submerged_one_is_spared():
    assert at_sea("severe", SUB, [6], move=8, submerged=False).goes_just(8 - 2 - 2, "ON-10")
    assert at_sea("severe", SUB, move=8).goes_just(8, "OG-TURN-1")


def test_on_10_a_turn_submerged_breaks_the_run():
    trial = at_sea("severe", SUB, [1], submerged=False)
    trial.play("weather 1", [1])
    trial.move("Unit", then("dive"))

    assert trial.play("weather 1") == []
    trial.move("Unit", then("surface"))

    assert only(trial.play("weather 1", [1]), "tested")["result"].endswith("1 in a row")


@pytest.mark.parametrize(
    ("kind", "chart", "inches"),
    [
        ("gev", DRY, 8),
        ("gev", {"ice": [{"area": DRY["land"][0], "strength": 1}]}, 8),
        ("heavy-tank", DRY, 6),
        ("marines", {}, 4),
    ],
)
def test_on_10_what_is_not_afloat_is_spared(kind, chart, inches):
    assert at_sea("severe", kind, chart=chart).goes_just(inches, "OG-TURN-1")


def test_on_10_a_gev_loses_the_inches_in_a_phase_that_it_starts_on_water():
    trial = at_sea("severe", "gev", [6], (19.9, 10), COAST)

    assert trial.goes_just(6, "ON-10")
    assert trial.goes_just(6, "OG-GEV-1", step="second move 1")


@pytest.mark.parametrize(("damage", "inches"), [(0, 3), (6, 2), (12, 1), (18, 1)])
def test_on_10_hull_comes_off_first_then_the_storm_then_halving_leaving_an_inch(damage, inches):
    trial = at_sea("severe", BIG, chart={"ice": [{"area": box(10, 0, 30, 30), "strength": 1}]})
    trial.unit.damage = damage

    assert trial.goes_just(inches, "ON-8")


def test_on_10_with_the_rule_off_there_is_no_weather():
    report = firecon.battle("storm-crossing", rules="none")

    assert [event for event in report.events if event["rule"] == "ON-10"] == []
    assert of_kind(firecon.battle("storm-crossing", rules="storms").events, "weather") != []


def test_the_other_game_refuses_it_by_name():
    with pytest.raises(firecon.InputError, match="storms is a rule of ogre-naval, not of full-"):
        firecon.ship("anvil", rules="storms")
