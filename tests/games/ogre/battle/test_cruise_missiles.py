"""Cruise missiles: launch, interception and blast."""

import pytest

from tests.games.ogre.board import RIV, Board, box, unit
from tests.games.ogre.gunnery import (
    ALL_LAND,
    COAST,
    Pinned,
    hovercraft,
    lines,
    mount_state,
    next_turn,
    odds_rolled,
    printed,
    ship,
    state,
    submarine,
)
from tests.table import of_kind, only, refused

START, AIM = (5, 50), (80, 50)
FAR_OFF = hovercraft("Far", (5, 95))

# OG-CM-4, rings 1 to 5.
RINGS = {
    "gev": ("X", "X", "4-1", "2-1", "1-1"),
    "defence 0": ("X", "X", "4-1", "2-1", "1-1"),
    "defence 1": ("X", "X", "2-1", "1-1", "1-2"),
    "defence 2": ("X", "4-1", "2-1", "1-1", None),
    "defence 3": ("4-1", "2-1", "1-1", None, None),
    "defence 5": ("4-1", "2-1", "1-1", None, None),
    "squad": ("X", "2-1", "1-1", None, None),
}
OGRE_ROW = ("2-1", "1-2", None, None, None, None)
UNARMED = {
    "gev": {"mode": "gev", "size": 2, "move": 8, "defence": 3},
    "squad": {"mode": "infantry", "size": 1, "move": 4, "defence": 1},
    **{f"defence {n}": {"mode": "fixed", "size": 2, "defence": n} for n in (0, 1, 2, 3, 5)},
}


def battery(*foes, missiles=1, friends=(), ground=ALL_LAND, **plan):
    launcher = hovercraft("Crawler", START, weapons={"cruise-missile": missiles})
    return Pinned([launcher, *friends], [*foes, FAR_OFF], map=ground, **plan)


def launch(board, dice, *routes, tries=True):
    waiting = [[list(point) for point in route] for route in routes or [[AIM]]]
    answers = {
        "launch cruise missile": lambda _: waiting.pop(0) if waiting else [],
        "intercept": lambda _: int(tries),
    }
    return board.play("cruise missiles 1", dice, answers)


def at(inches):
    """Beyond the point of aim, so that the missile does not pass over it."""
    return AIM[0] + inches, AIM[1]


def blasts(events):
    return [(round(e["x"], 6), round(e["y"], 6)) for e in of_kind(events, "exploded")]


def needed(events):
    return [event["needs"] for event in of_kind(events, "intercepted")]


def test_og_cm_1_it_flies_any_route_at_once_and_only_once():
    board = battery(unit("Guard", (40, 50), "heavy-tank"))

    events = launch(board, [], [(5, 5), (95, 5), (95, 95)])
    next_turn(board)

    assert blasts(events) == [(95, 95)]
    assert launch(board, []) == []


def test_og_cm_1_it_may_be_kept():
    board = battery()

    assert launch(board, [], []) == []
    assert blasts(launch(board, [])) == [AIM]


@pytest.mark.parametrize("route", [[(80, 62)], [(60, 62), (100, 62)]], ids=["strike", "pass"])
def test_og_cm_1_no_other_comes_within_twelve_inches_of_a_blast(route):
    with refused("OG-CM-1"):
        launch(battery(missiles=2), [], [AIM], route)


def test_og_cm_1_further_off_or_next_turn_it_may():
    board = battery(missiles=3)

    assert blasts(launch(board, [], [AIM], [(5, 62.1), (80, 62.1)])) == [AIM, (80, 62.1)]
    next_turn(board)
    assert blasts(launch(board, [])) == [AIM]


@pytest.mark.parametrize("route", [[(101, 50)], [(50, 50)] * 13], ids=["off", "long"])
def test_og_cm_1_the_route_is_a_few_points_on_the_table(route):
    with refused("OG-CM-1"):
        launch(battery(), [], route)


def test_og_cm_1_it_is_no_part_of_an_ordinary_attack():
    both = ship(at=START, weapons={"cruise-missile": 1, "light-naval-gun": 1})
    board = Board([both], [ship("Foe", (10, 50))])

    with refused("OG-CM-1"):
        board.fire([], board.attack("Foe", ("Ship", "cruise missile")))


@pytest.mark.parametrize(("submerged", "flown"), [(True, []), (False, [AIM])])
def test_on_6_a_submarine_surfaces_to_launch(submerged, flown):
    boat = submarine(at=START, weapons="cruise-missile-bay", submerged=submerged)

    assert blasts(launch(Board([boat], [FAR_OFF]), [])) == flown


def test_og_dis_1_a_disabled_unit_cannot_launch():
    board = battery()
    board["Crawler"].disabled = 1

    assert launch(board, []) == []


@pytest.mark.parametrize(
    ("kind", "figures", "needs"),
    [
        ("light-gev", {}, [12]),
        ("light-tank", {}, [12]),
        ("missile-tank", {}, [11]),
        ("heavy-tank", {}, [11]),
        ("infantry", {"squads": 3}, [11] * 3),
        ("ogre-mk-iii", {}, [9] * 2 + [10] * 5),  # by range, and no antipersonnel
        ("laser-turret", {}, [9]),
        ("laser-tower", {}, [9]),
        ("command-post", {}, []),
    ],
)
def test_og_cm_2_each_weapon_in_range_rolls_once(kind, figures, needs):
    board = battery(unit("Guard", (20, 50), kind, **figures))
    there_and_back = [(30, 50), START, AIM]

    events = launch(board, [die for n in needs for die in (n // 2, n - n // 2 - 1)], there_and_back)

    assert needed(events) == needs
    assert blasts(events) == [AIM]


def test_og_cm_2_naval_guns_are_batteries_and_naval_missiles_are_spent():
    weapons = {"heavy-naval-gun": 1, "naval-missile": 1, "torpedo": 1, "depth-charge": 1}
    board = battery(ship("Guard", (20, 50), weapons), ground={})

    assert needed(launch(board, [1] * 4)) == [9, 10]
    assert board["Guard"].rounds == [0, 1, 1]


def test_og_cm_2_a_missile_need_not_try():
    board = battery(ship("Guard", (20, 50), "naval-missile"), ground={})

    assert needed(launch(board, [], tries=False)) == []
    assert board["Guard"].rounds == [1]


@pytest.mark.parametrize(
    ("flown", "needs"), [(20, 11), (20.1, 10), (30, 10), (30.1, 9), (40, 9), (40.1, 8), (55, 8)]
)
def test_og_cm_2_it_is_easier_after_a_long_flight(flown, needs):
    board = battery(unit("Guard", (START[0] + flown + 4, 50), "heavy-tank"))

    assert needed(launch(board, [1, 1])) == [needs]


@pytest.mark.parametrize(("y", "dice"), [(54, [1, 1]), (54.01, [])])
def test_og_cm_2_the_route_must_come_within_range(y, dice):
    assert len(needed(launch(battery(unit("Guard", (20, y), "heavy-tank")), dice))) == len(dice) / 2


def test_og_cm_2_disabled_submerged_and_friendly_units_cannot_try():
    guards = [
        unit("Stunned", (20, 50), "gev"),
        ship("Gunless", (20, 50), "light-naval-gun"),
        submarine(at=(20, 50), weapons="vls", magazine={"vls": 2}),
        unit("Ogre", (20, 50), "ogre-mk-v"),
    ]
    board = battery(*guards, friends=[unit("Friend", (20, 50), "gev")], ground={})
    board["Stunned"].disabled = board.mount("Gunless", "light naval gun").disabled = 1

    assert needed(launch(board, [])) == []


@pytest.mark.parametrize(("die", "blast"), [(5, []), (6, [(17, 50)])])
def test_og_cm_2_a_missile_that_is_hit_explodes_there_on_a_six(die, blast):
    board = battery(unit("Guard", (33, 50), "howitzer"), unit("Next", (60, 50), "heavy-tank"))

    events = launch(board, [5, 6, die])

    assert (needed(events), blasts(events)) == ([11], blast)


def test_og_cm_3_ring_0_loses_everything():
    unarmed = {"mode": "ogre", "size": 9, "move": 6, "hull": 90}
    foes = [ship("Ship", at(1)), submarine(at=AIM), unit("Ogre", AIM, unarmed)]
    board = battery(*foes, friends=[hovercraft("Friend", at(-1))], ground={})

    events = launch(board, [])

    assert [each.name for each in board.battle.in_play()] == ["Crawler", "Far"]
    assert "Ship SINKS, in ring 0." in lines(events)
    assert only(events, "exploded")["crater"] is False


def test_og_cm_3_on_land_it_leaves_a_crater_that_nothing_enters():
    board = battery(hovercraft("Late", (80, 62)))
    launch(board, [])
    board.move("Late", [(80, 55)], step="movement 2")

    with refused("OG-CM-3"):
        board.move("Late", [(80, 50.5)], step="movement 2")


@pytest.mark.parametrize(("inches", "odds"), [(1.01, "4-1"), (3, "4-1"), (3.01, "2-1"), (7, "1-1")])
def test_og_cm_3_rings_are_two_inches_wide(inches, odds):
    board = battery(unit("Foe", at(inches), UNARMED["defence 3"]))

    assert odds_rolled(launch(board, [1])) == [odds]


@pytest.mark.parametrize(("kind", "odds"), [("defence 2", "4-1"), ("squad", "2-1")])
def test_og_cm_3_swamp_adds_a_ring(kind, odds):
    board = battery(
        unit("Foe", at(2), UNARMED[kind]), ground=ALL_LAND | {"swamp": [box(70, 40, 90, 60)]}
    )

    assert odds_rolled(launch(board, [1])) == [odds]


def test_og_cm_3_being_submerged_adds_two():
    longer_row = {"tables.blast.ogre_weapon": ["4-1", "3-1", "2-1", "1-1"]}

    def odds(options, dice):
        return odds_rolled(
            launch(battery(submarine(at=at(2), hull=5), ground={}, options=options), dice)
        )

    assert (odds({}, []), odds(longer_row, [1])) == ([], ["2-1"])


@pytest.mark.parametrize("kind", RINGS)
@pytest.mark.parametrize("ring", range(1, 7))
def test_og_cm_4_every_cell(kind, ring):
    odds = (*RINGS[kind], None)[ring - 1]
    board = battery(unit("Foe", at(2 * ring), UNARMED[kind]))

    events = launch(board, [] if odds in ("X", None) else [5])

    assert odds_rolled(events) == [odds] * bool(odds)
    result = {"X": "X", None: "NE"}.get(odds) or printed(odds, 5)
    assert state(board["Foe"]) == result


@pytest.mark.parametrize(("ring", "odds"), list(enumerate(OGRE_ROW, 1)))
def test_og_cm_4_every_cell_for_an_ogres_weapons_and_treads(ring, odds):
    ogre = {"mode": "ogre", "size": 5, "move": 2, "hull": 5, "weapons": {"antipersonnel": 2}}
    board = battery(unit("Foe", at(2 * ring), ogre))

    events = launch(board, [6, 3, 1] if odds else [])

    assert odds_rolled(events) == [odds] * 3 * bool(odds)
    assert [mount_state(m) for m in board["Foe"].mounts] == ["X" if odds else "NE", "NE"]


@pytest.mark.parametrize(
    ("inches", "dice", "odds", "stands"),
    [
        (2, [4], ["2-1"], False),
        (2, [3], ["2-1"], True),
        (4, [6], ["1-2"], False),
        (6, [], [], True),
    ],
)
def test_og_cm_4_every_cell_for_a_bridge(inches, dice, odds, stands):
    x, y = at(inches)
    bridge = {"line": [(x, y - 2), (x, y + 2)], "held_by": "B", "name": "Span"}
    board = battery(ground=ALL_LAND | {"water": [box(0, 49, 100, 51)], "bridges": [bridge]})

    assert odds_rolled(launch(board, dice)) == odds
    assert state(board["Span"]) == ("NE" if stands else "X")


def test_og_cm_4_each_squad_rolls_for_itself():
    board = battery(unit("Foe", at(4), UNARMED["squad"], squads=3))

    launch(board, [6, 1, 2])

    assert (board["Foe"].squads, board["Foe"].in_play) == (1, True)


def test_og_cm_4_a_ships_weapons_mind_a_d_and_a_boat_is_a_vehicle():
    board = battery(ship("Foe", at(2), {"torpedo": 2}, hull=5), unit("Boat", at(6), RIV), ground={})

    assert odds_rolled(launch(board, [2, 4, 1, 2])) == ["2-1"] * 4
    assert [mount_state(mount) for mount in board["Foe"].mounts] == ["D", "X"]
    assert state(board["Boat"]) == "D"


@pytest.mark.parametrize(
    "body",
    [
        {"mode": "ogre", "size": 7, "move": 6},
        {"mode": "building", "size": 4},
        {"mode": "sea", "size": 10, "draft": "shallow", "move": 6},
    ],
    ids=["treads", "structure", "hull"],
)
def test_og_cm_5_one_roll_for_each_five_left_and_each_x_takes_five(body):
    board = battery(unit("Foe", at(2), body, hull=30), ground={} if "draft" in body else COAST)
    board["Foe"].damage = 9

    events = launch(board, [4, 3, 6, 1, 5])

    assert {event["rule"] for event in of_kind(events, "attacked")} == {"OG-CM-5"}
    assert board["Foe"].hull_left() == 21 - 15


def test_og_cm_5_each_lot_has_its_own_die():
    events = launch(battery(ship("Foe", at(4), hull=100), ground={}), 3)

    assert len({event["dice"][0] for event in of_kind(events, "attacked")}) > 3
