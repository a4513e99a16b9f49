"""Laser turrets and towers."""

import pytest

import firecon
from tests.formats.desk import refusal, write
from tests.games.ogre.board import Board, box, unit
from tests.games.ogre.gunnery import (
    ALL_LAND,
    COAST,
    arena,
    hovercraft,
    lines,
    next_turn,
    odds_rolled,
    ship,
    shoot,
    state,
)
from tests.table import of_kind, only, refused

LASERS = {"laser-turret": "laser", "laser-tower": "tower laser"}
SWAMPY = ALL_LAND | {"swamp": [box(20, 10, 30, 30)]}
YES = {"intercept": lambda _: 1}


def sighting(kind, foe_at, **plan):
    return arena([unit("Laser", (5, 20), kind)], [hovercraft("Foe", foe_at)], **plan)


@pytest.mark.parametrize(("kind", "reach"), [("laser-turret", 60), ("laser-tower", 120)])
def test_og_las_1_attack_and_range(kind, reach):
    plan = {"size": (200, 100), "map": {"land": [box(0, 0, 10, 100)]}}

    events = shoot(sighting(kind, (5 + reach, 20), **plan), [1], "Laser", LASERS[kind], "Foe")

    assert only(events, "attacked")["strength"] == 2
    with refused("OG-TURN-3"):
        shoot(sighting(kind, (5.01 + reach, 20), **plan), [], "Laser", LASERS[kind], "Foe")


@pytest.mark.parametrize(
    ("kind", "foe_at"),
    [("laser-turret", (40, 20)), ("laser-turret", (21, 20)), ("laser-tower", (21, 20))],
)
def test_og_las_1_swamp_hides_what_is_in_it_and_from_a_turret_what_is_behind(kind, foe_at):
    with refused("OG-LAS-1"):
        shoot(sighting(kind, foe_at, map=SWAMPY), [], "Laser", LASERS[kind], "Foe")


@pytest.mark.parametrize(
    ("kind", "foe_at"), [("laser-tower", (40, 20)), ("laser-turret", (19, 20))]
)
def test_og_las_1_otherwise_it_has_a_shot(kind, foe_at):
    board = sighting(kind, foe_at, map=SWAMPY)

    assert odds_rolled(shoot(board, [1], "Laser", LASERS[kind], "Foe")) == ["1-1"]


def guarded(attacker, kind="laser-turret", ground=ALL_LAND):
    """B's missiles are aimed at Friend, which A's laser covers."""
    ours = [unit("Laser", (55, 20), kind), hovercraft("Friend", (18, 20), defence=6)]
    return arena(ours, [attacker], map=ground)


OGRE = unit("Foe", (12, 20), "ogre-mk-iii")


@pytest.mark.parametrize(("dice", "result"), [([4, 5, 6], "X"), ([4, 6], "NE")])
def test_og_las_2_it_stops_an_ogre_missile_on_ten(dice, result):
    board = guarded(OGRE)

    shoot(board, dice, "Foe", "Ogre missile #1", "Friend", half=2, answers=YES)

    assert (state(board["Friend"]), board["Foe"].rounds) == (result, [0, 1])


def test_og_las_2_it_has_a_shot_at_each_missile_and_the_rest_of_the_attack_goes_on():
    board = guarded(OGRE)
    weapons = [("Foe", label) for label in ("Ogre missile #1", "Ogre missile #2", "main battery")]

    events = board.fire([5, 5, 1, 2, 1], board.attack("Friend", *weapons), half=2, answers=YES)

    assert lines(events) == [
        "Laser's laser fires at Foe's Ogre missile, aimed at Friend, needing 10+: [5 5] It HITS.",
        "Laser's laser fires at Foe's Ogre missile, aimed at Friend, needing 10+: [1 2] It misses.",
        "Foe's Ogre missile + main battery (6.0\") on Friend: strength 10 against 6, 1-1 [1] = NE.",
    ]


@pytest.mark.parametrize(
    ("weapon", "dice"), [("naval-missile", [6, 6]), ("torpedo", [1]), ("heavy-naval-gun", [1])]
)
def test_og_las_2_it_stops_naval_missiles_but_not_shells_or_torpedoes(weapon, dice):
    board = guarded(ship("Foe", (12, 20), weapon), ground=COAST)

    events = shoot(board, dice, "Foe", weapon.replace("-", " "), "Friend", half=2, answers=YES)

    assert [e["kind"] for e in events] == ["intercepted" if "missile" in weapon else "attacked"]


@pytest.mark.parametrize(("kind", "dice"), [("laser-turret", [1]), ("laser-tower", [1, 1, 1])])
def test_og_las_2_it_must_see_the_missiles_target(kind, dice):
    board = guarded(OGRE, kind, SWAMPY)

    events = shoot(board, dice, "Foe", "Ogre missile #1", "Friend", half=2, answers=YES)

    assert len(of_kind(events, "intercepted")) == (kind == "laser-tower")


def test_og_las_2_a_shot_in_the_enemys_turn_costs_its_next_attack():
    board = guarded(OGRE)
    shoot(board, [1, 1, 1], "Foe", "Ogre missile #1", "Friend", half=2, answers=YES)
    board.play("end 2")

    with refused("OG-LAS-2"):
        shoot(board, [], "Laser", "laser", "Foe")
    next_turn(board)
    assert odds_rolled(shoot(board, [1], "Laser", "laser", "Foe")) == ["1-1"]


def test_og_las_2_it_may_hold_its_fire_and_keep_its_attack():
    board = guarded(OGRE)

    shoot(board, [1], "Foe", "Ogre missile #1", "Friend", half=2, answers={"intercept": [0]})

    assert odds_rolled(shoot(board, [1], "Laser", "laser", "Foe")) == ["1-1"]


def cruise_missiles(count, kind, ground, route):
    crawler = hovercraft("Crawler", (40, 20), weapons={"cruise-missile": count})
    board = Board([crawler], [unit("Laser", (5, 20), kind)], map=ground)
    return board, {"launch cruise missile": lambda _: route} | YES


def test_og_las_2_it_has_one_shot_at_each_cruise_missile():
    board, answers = cruise_missiles(2, "laser-tower", SWAMPY, [[90, 90]])

    events = board.play("cruise missiles 1", [4, 5, 1, 4, 4], answers)

    assert [event["hit"] for event in of_kind(events, "intercepted")] == [True, False]


def test_og_las_2_a_turret_fires_at_one_that_shows_in_a_gap_in_the_swamp():
    gap = ALL_LAND | {"swamp": [box(20, 0, 22, 24), box(20, 26, 22, 60)]}
    board, answers = cruise_missiles(1, "laser-turret", gap, [[40, 45]])

    assert len(of_kind(board.play("cruise missiles 1", [1, 1], answers), "intercepted")) == 1
    board, answers = cruise_missiles(1, "laser-turret", gap, [[40, 5]])
    assert of_kind(board.play("cruise missiles 1", [], answers), "intercepted") == []


def siege(*attacks, kind="laser-turret"):
    guns = [hovercraft(f"Gun {n}", (50, 20), attack) for n, attack in enumerate(attacks)]
    board = arena([unit("Laser", (55, 20), kind)], [*guns, OGRE], map=ALL_LAND)
    weapons = [(f"Gun {n}", "gun") for n in range(len(attacks))]
    return board, board.fire([], board.attack("Laser", *weapons), half=2)


@pytest.mark.parametrize("kind", LASERS)
def test_og_las_3_an_attack_takes_twice_its_strength_with_no_roll(kind):
    board, _ = siege(1, 3, kind=kind)

    assert board["Laser"].hull_left() == 12
    assert odds_rolled(shoot(board, [1], "Laser", LASERS[kind], "Foe")) == ["1-1"]


def test_og_las_3_at_ten_it_is_out_of_action():
    board, events = siege(5)

    assert lines(events)[1:] == [
        "Laser loses 10 of its structure, leaving 10.",
        "Laser is out of action.",
    ]
    with refused("OG-LAS-3"):
        shoot(board, [], "Laser", "laser", "Foe")


def test_og_las_3_out_of_action_it_stops_no_missile():
    board = guarded(OGRE)
    cruising, answers = cruise_missiles(1, "laser-tower", ALL_LAND, [[90, 90]])
    board["Laser"].damage = cruising["Laser"].damage = 10

    events = shoot(board, [1], "Foe", "Ogre missile #1", "Friend", half=2, answers=YES)
    events += cruising.play("cruise missiles 1", [], answers)

    assert of_kind(events, "intercepted") == []


def test_og_las_3_at_nothing_it_is_destroyed():
    assert lines(siege(10)[1])[-1] == "Laser is DESTROYED."


def test_og_las_3_its_laser_is_no_separate_target():
    board = arena(
        [hovercraft("Gun", (50, 20), 2)], [unit("Laser", (55, 20), "laser-turret")], map=ALL_LAND
    )

    with refused("OG-LAS-3"):
        shoot(board, [], "Gun", "gun", "Laser", "laser")


def test_on_12_a_laser_ashore_attacks_a_ship_as_any_gun_does():
    board = arena([unit("Laser", (55, 20), "laser-turret")], [ship("Foe")], map=COAST)

    shoot(board, [5], "Laser", "laser", "Foe")

    assert board["Foe"].damage == 2


@pytest.mark.parametrize("idea", ["jamscreen", "radar", "anti-cruise-missile-system", "asat"])
def test_on_12_the_drafts_other_ideas_are_left_out(idea, tmp_path):
    file = write(tmp_path / "a.toml", f'stock = "gev"\nweapons = {{ {idea} = 1 }}')

    assert f"weapons: unknown weapon '{idea}'" in refusal(firecon.ship, file)
