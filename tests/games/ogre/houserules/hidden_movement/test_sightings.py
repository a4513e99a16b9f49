"""When a submerged unit is seen, and when it is lost again."""

import pytest

import firecon
from tests.games.ogre.board import SEA, SUB, Board, box, unit
from tests.games.ogre.trials import then
from tests.table import of_kind, only

HUNTER = SEA | {"weapons": {"heavy-naval-gun": 1, "depth-charge": 1, "cruise-missile": 1}}
PREY = SUB | {"weapons": {"torpedo-tube": 1}, "magazine": {"torpedo": 4}}
RULES = ["hidden-movement"]


def hunt(at, kind=PREY, submerged=None, others=(), **plan):
    """Ship, of side A, is at (20, 20)."""
    theirs = [unit("Sub", at, kind, submerged), *others]
    return Board([unit("Ship", (20, 20), HUNTER)], theirs, **{"rules": RULES} | plan)


def seen(board):
    return "Sub" in [enemy.name for enemy in board.battle.view(0).enemies()]


def after_each_half_turn(board, halves):
    """Whether it is seen, from the half turn in progress on."""
    sights = []
    for _ in range(halves):
        board.play(f"end {board.battle.half() + 1}")
        sights.append(seen(board))
    return sights


@pytest.mark.parametrize("kind", [PREY, "ogre-mk-iii"], ids=["submarine", "Ogre"])
def test_on_11_a_submerged_unit_is_unseen_beyond_4_inches(kind):
    assert seen(hunt((24, 20), kind))
    assert not seen(hunt((24.01, 20), kind))
    assert seen(hunt((24.01, 20), kind, rules=[]))


def test_on_11_the_range_is_an_option():
    options = {"hidden-movement.range": 7.5}

    assert [seen(hunt((x, 20), options=options)) for x in (27.5, 27.6)] == [True, False]


@pytest.mark.parametrize(("kind", "submerged"), [(PREY, False), ("marines", None), ("gev", None)])
def test_on_11_nothing_else_hides(kind, submerged):
    board = hunt((60, 60), kind, submerged)

    assert after_each_half_turn(board, 4) == [True] * 4


def test_on_11_it_cannot_be_fired_at():
    board = hunt((26, 20), others=[unit("Decoy", (30, 20), SEA)])

    with pytest.raises(firecon.FireconError, match="not the number of any enemy in sight"):
        board.fire([], board.attack("Sub", ("Ship", "heavy naval gun")))
    assert board.battle.tally.rule_uses == {"hidden-movement": 1}


def test_on_11_nor_can_a_course_be_laid_to_drop_on_it_and_the_refusal_gives_nothing_away():
    def refusal(at):
        with pytest.raises(firecon.FireconError) as caught:
            hunt(at).move("Ship", {"path": [[26, 20]], "then": "drop charges", "target": 1})
        return str(caught.value)

    assert refusal((26, 20)) == refusal((90, 90)) == "No enemy number 1 is in sight."


def test_on_11_it_is_seen_when_it_fires():
    board = hunt((27, 20))

    events = board.fire([1], board.attack("Ship", ("Sub", "torpedo tube")), half=2)

    assert events[0]["text"] == "Sub is seen at (27.00, 20.00): it fires."
    assert (events[0]["rule"], seen(board)) == ("ON-11", True)


def test_on_11_or_surfaces():
    board = hunt((60, 60))

    board.move("Sub", then("surface"), step="movement 2")

    assert after_each_half_turn(board, 4) == [True] * 4


@pytest.mark.parametrize(("far_side", "stays_out"), [(70, True), (61.5, False)])
def test_on_11_or_comes_out_of_the_water_however_briefly(far_side, stays_out):
    board = hunt((60, 60), "ogre-mk-iii", map={"land": [box(61, 50, far_side, 70)]})

    board.move("Sub", [(62.5, 60)], step="movement 2")

    assert after_each_half_turn(board, 3) == [True, True, stays_out]


@pytest.mark.parametrize(("aside", "sighted"), [(4, True), (4.01, False)])
def test_on_11_any_point_of_either_units_move_counts(aside, sighted):
    passed, passing = hunt((24, 20 + aside)), hunt((17, 20 + aside))

    passed.move("Ship", [(28, 20)], [(28, 20)])
    passing.move("Sub", [(23, 20 + aside)], step="movement 2")

    assert (seen(passed), seen(passing)) == (sighted, sighted)


def test_on_11_a_unit_that_sights_one_may_choose_the_rest_of_its_move_afresh():
    board = hunt((27, 20))
    attack = {"path": [[27, 20]], "then": "drop charges", "target": 1}

    events = board.move(
        "Ship", [(23.5, 20), (23.5, 24)], attack, dice=[6], answers={"aim charge": [1]}
    )

    assert [event["kind"] for event in events[:4]] == [
        "moved",
        "sighted",
        "moved",
        "charge-dropped",
    ]
    assert [(event["path"], event["spent"]) for event in of_kind(events, "moved")] == [
        ([[pytest.approx(23), 20]], pytest.approx(3)),
        ([[27, 20]], pytest.approx(7)),
    ]


def test_on_11_two_hidden_units_see_each_other():
    board = Board([unit("Ours", (20, 20), SUB)], [unit("Sub", (27, 20), SUB)], rules=RULES)

    events = board.move("Ours", [(26, 20)])

    assert {event["unit"] for event in of_kind(events, "sighted")} == {"Ours", "Sub"}


def test_on_11_it_is_hidden_again_after_a_whole_turn_with_none_of_those():
    board = hunt((27, 20))

    board.fire([1], board.attack("Ship", ("Sub", "torpedo tube")), half=2)

    assert after_each_half_turn(board, 3) == [True, True, False]
    assert only(board.log, "vanished")["text"] == "Sub is lost from sight at (27.00, 20.00)."


def test_on_11_but_not_while_an_enemy_stays_near():
    board = hunt((24, 20))

    assert after_each_half_turn(board, 4) == [True] * 4
    board.move("Ship", [(15, 20)])
    assert after_each_half_turn(board, 3) == [True, True, False]


def test_on_11_a_unit_that_dives_is_seen_until_then_too():
    board = hunt((60, 60), submerged=False)

    board.move("Sub", then("dive"), step="movement 2")

    assert after_each_half_turn(board, 3) == [True, True, False]


def test_on_11_the_enemy_knows_what_it_is_and_where_it_was_last_seen():
    board = hunt((60, 60), submerged=False)
    board.move("Sub", then("dive"), [(62, 60)], step="movement 2")
    after_each_half_turn(board, 3)

    board.move("Sub", [(62, 66)], step="movement 2")

    [contact] = board.battle.view(0).contacts()
    assert (contact.design.name, contact.x, contact.y) == ("Sub", 62, 60)


def test_on_11_a_blast_reaches_it_wherever_it_is():
    board = hunt((60, 60))

    board.play("cruise missiles 1", [], {"launch cruise missile": [[[60, 60.5]]]})

    assert board["Sub"].fate == "destroyed"


def test_on_11_only_its_own_side_is_told_of_its_start_and_its_moves():
    board = hunt((30, 20))

    board.play("begin 1")
    board.move("Sub", [(26, 22), (26, 23)], step="movement 2")
    board.move("Sub", [(22, 22)], step="movement 2")

    about_it = [(e["kind"], e["seen_by"]) for e in board.log if e.get("unit") == "Sub"]
    assert about_it == [("deployed", 1), ("moved", 1), ("moved", 1), ("sighted", None)]
