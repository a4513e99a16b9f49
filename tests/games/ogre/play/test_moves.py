"""The naval movement phase, as a person is asked it."""

import math

import pytest

from firecon.core.validation.errors import IllegalAnswerError
from firecon.play import moves
from tests.games.ogre.board import RIV, SEA, SUB, box, unit
from tests.games.ogre.gunnery import ALL_LAND
from tests.games.ogre.play.playing import sit
from tests.table import refused

FOE = unit("Foe", (90, 90), RIV)
ISLAND = {"land": [box(12, 8, 14, 12)]}
HUNTER = unit("Hunter", (10, 10), SEA, weapons={"depth-charge": 2})


def boat(name="Boat", at=(10, 10)):
    return unit(name, at, RIV)


def place(piece):
    return piece.x, piece.y


def action(table, then):
    return next(each for each in table.question.movers[0].actions if each.then == then)


def test_any_unit_is_chosen_and_moved_in_one_answer():
    table = sit([boat("One"), boat("Two", (10, 20)), boat("Three", (10, 30))], [FOE])

    table.answer(table.course("Two", (15, 20)))

    assert place(table["Two"]) == (15, 20)
    assert [mover.name for mover in table.question.movers] == ["One", "Three"]


def test_passing_leaves_one_unit_and_passing_the_rest_leaves_them_all():
    table = sit([boat(name, (10, 10 * n)) for n, name in enumerate("ABCD", 1)], [FOE])

    moves.pass_one(table.game, 0)
    assert [mover.name for mover in table.question.movers] == ["B", "C", "D"]
    moves.pass_the_rest(table.game, 0)

    assert (table.side, place(table["D"])) == (1, (10, 40))


def test_a_far_point_is_steered_for_until_the_move_runs_out():
    table = sit([boat()], [FOE])

    with refused("OG-TURN-1"):
        table.answer(table.course("Boat", (60, 10), steer=False))
    table.answer(table.course("Boat", (60, 10)))

    assert place(table["Boat"]) == pytest.approx((18, 10))


def test_it_finds_its_way_round_land_and_ends_where_the_preview_said():
    table = sit([boat()], [FOE], map=ISLAND)
    assert table.preview(table.course("Boat", (16, 10), steer=False)).rule == "ON-7"

    [track] = table.preview(table.course("Boat", (16, 10))).paths
    table.answer(table.course("Boat", (16, 10)))

    assert place(table["Boat"]) == track[-1] == (16, 10)
    round_the_corners = 2 * math.hypot(2, 2) + 2
    assert round_the_corners <= sum(map(math.dist, track, track[1:])) <= 8


def test_og_ice_1_it_is_steered_short_of_thin_ice_and_warned_if_it_is_not():
    ground = {"land": [box(0, 0, 12, 90)], "ice": [{"area": box(12, 0, 40, 90), "strength": 1}]}
    table = sit([unit("Tank", (10, 10), "heavy-tank")], [FOE], map=ground)

    assert "DESTROYED" in table.preview(table.course("Tank", (14, 10), steer=False)).notes[0]
    table.answer(table.course("Tank", (14, 10)))

    assert table["Tank"].in_play
    assert 11.5 < table["Tank"].x < 12


def test_the_move_left_is_explained():
    storm = {"rules": ["storms"], "options": {"storms.weather": "minor"}}
    table = sit([unit("Sub", (10, 10), SUB, submerged=False)], [FOE], **storm)

    [mover] = table.question.movers

    assert mover.left == 6 - 1 - 2
    assert ["ON-10" in mover.notes[0], "ON-9" in mover.notes[1]] == [True, True]


def test_og_gev_1_a_choice_of_gevs_shows_their_second_move():
    table = sit([unit(name, (10, 10), "gev") for name in "AB"], [FOE])
    assert table.question.movers[1].left == 8 + 2

    moves.pass_the_rest(table.game, 0)

    assert table.question.movers[1].left == 6 + 2


def test_on_9_a_submarine_goes_on_after_surfacing_unless_its_move_is_spent():
    table = sit([unit("Sub", (10, 10), SUB)], [FOE])
    table.answer(table.course("Sub", (12, 10), then="surface"))
    assert table.question.movers[0].left == 4
    assert "ON-9" in action(table, "dive").refusal

    table = sit([unit("Sub", (10, 10), SUB)], [FOE])
    table.answer(table.course("Sub", (16, 10), then="surface"))
    assert table.side == 1


def test_on_5_charges_show_their_odds_and_the_course_goes_on_to_their_target():
    table = sit([HUNTER], [unit("Sub", (15, 10), SUB)])
    kills = {1: 2 / 6, 2: 3 / 6, 3: 4 / 6, 4: 5 / 6, 5: 1, 6: 1}  # at so many to 1
    one, both = action(table, "drop charges").odds

    table.answer(table.course("Hunter", then="drop charges", target="Sub"))

    assert one.mean == pytest.approx(sum(face * p for face, p in kills.items()) / 6)
    assert both.mean == pytest.approx(2 * one.mean)
    assert table.question.options[1].odds.distribution == one.distribution
    assert table["Hunter"].x == pytest.approx(14.5, abs=0.01)


@pytest.mark.parametrize(
    ("foe", "then", "why"),
    [
        (unit("Sub", (30, 10), SUB), "drop charges", 'within 0.5" of Sub. (ON-5)'),
        (unit("Boat", (12, 10), RIV), "drop charges", "not submerged. (ON-5)"),
        (unit("Boat", (12, 10), RIV), "ram", "a GEV that can move rams. (OG-RAM-2)"),
    ],
)
def test_an_action_that_is_not_open_says_why(foe, then, why):
    assert action(sit([HUNTER], [foe]), then).refusal.endswith(why)


@pytest.mark.parametrize(
    ("rammer", "target", "means"),
    [
        ("ogre-mk-iii", "heavy-tank", [3 / 6, 2]),
        ("ogre-mk-iii", "howitzer", [1, 1]),
        ("ogre-mk-iii", "ogre-mk-v", [2 * 3.5, 5]),
        ("heavy-tank", "ogre-mk-v", [2, 1]),
        ("gev", "light-tank", [3 / 6, 1]),
    ],
)
def test_og_ram_the_odds_of_a_ram_for_both_units(rammer, target, means):
    table = sit([unit("Ram", (10, 10), rammer)], [unit("Foe", (13, 10), target)], map=ALL_LAND)

    shown = table.preview(table.course("Ram", then="ram", target="Foe"))

    assert [odds.mean for odds in shown.odds] == pytest.approx(means)


def test_og_ram_3_the_preview_tells_of_infantry_on_the_way_and_the_cost_of_staying():
    rifles = unit("Rifles", (13, 10), "infantry", squads=2)
    table = sit([unit("Ogre", (10, 10), "ogre-mk-iii")], [rifles], map=ALL_LAND)

    passing = table.preview(table.course("Ogre", (16, 10)))
    assert "It drives over Rifles, which loses a squad (OG-RAM-3)." in passing.notes
    assert action(table, "ram").name == "drive over Rifles"
    assert [odds.words for odds in action(table, "ram").odds] == ["100% loses a squad"]

    table.answer(table.course("Ogre", (12, 10), then="ram", target="Rifles"))
    again = table.preview(table.course("Ogre", then="ram", target="Rifles"))
    assert action(table, "ram").name == 'drive over Rifles, for 2" of move'
    assert again.notes[0].endswith('with 2" to spare.')
    assert [odds.words for odds in again.odds] == ["100% destroyed"]


def test_on_11_nothing_that_is_shown_depends_on_where_a_hidden_unit_is():
    def shown(at):
        table = sit([HUNTER], [unit("Sub", at, SUB)], rules=["hidden-movement"])
        aims = [table.course("Hunter", (18, 10), then="drop charges", target="Sub")]
        aims += [aims[0] | {"target": "nobody"}, table.course("Hunter", (30, 10))]
        return [table.question, *map(table.preview, aims)]

    near, far = shown((17, 10)), shown((80, 80))

    assert near == far
    assert near[1] == near[2]


def test_on_11_a_unit_that_sights_one_is_asked_again():
    table = sit(
        [HUNTER, boat(at=(10, 40))], [unit("Sub", (17, 10), SUB)], rules=["hidden-movement"]
    )

    table.answer(table.course("Hunter", (18, 10)))

    [mover] = table.question.movers
    assert (mover.at, mover.left) == (pytest.approx((13, 10)), pytest.approx(5))
    assert action(table, "drop charges").refusal == ""


def test_a_malformed_course_is_refused():
    table = sit([boat(), boat("Other")], [FOE])
    good = table.course("Boat", (11, 10))
    faults = [{"path": p} for p in (None, [[1]], [[1, "2"]], [[True, 1]], [[1, 1]] * 25)]
    faults += [{"path": [[math.nan, 1]]}, {"then": "fly"}, {"then": []}, {"then": "ram"}, {"x": 1}]
    faults += [{"unit": table.id("Foe")}, {"unit": 0}, {"steer": "yes"}, {"target": {}}]

    for answer in [None, 0, "stop", [], {}, *(good | fault for fault in faults)]:
        assert table.preview(answer).refusal
        with pytest.raises(IllegalAnswerError):
            table.answer(answer)
    assert len(table.question.movers) == 2
