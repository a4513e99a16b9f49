"""Victory, by points lost and by an objective."""

import pytest

from firecon import BattleReport
from firecon.formats.saves import load_game, new_game, save_game
from firecon.play.status import standing
from tests.games.ogre.board import box, unit
from tests.games.ogre.gunnery import (
    ALL_LAND,
    HERE,
    THERE,
    Pinned,
    hovercraft,
    lines,
    ship,
    shoot,
    submarine,
)
from tests.table import of_kind

PRICES = {"tables.prices.hull_box": 1.5, "tables.prices.submarine_percent": 100}
SHORE = {"land": [box(0, 0, 21, 100)]}  # between HERE and THERE
PLAIN = {"by": "points"}
SINK_ONE = {"side": "A", "destroy": ["Mark"], "count": 1}
DELIVER = {"side": "A", "deliver": ["Cargo"], "to": [30, 20], "within": 2}


def gun(attack=30, points=10):
    return hovercraft("Gun", HERE, attack, points=points)


def result(board, step="end 1"):
    """The winner, or "play on"."""
    verdicts = of_kind(board.play(step), "result")
    return verdicts[0]["winner"] if verdicts else "play on"


def loss_after(foe, attack, dice, part=None, **plan):
    board = Pinned([gun(attack)], [foe], options=PRICES, **plan)
    shoot(board, dice, "Gun", "gun", "Foe", part)
    return board.battle.outcome().hundredths_lost[1] / 100


def test_a_destroyed_unit_costs_all_its_points():
    assert loss_after(ship("Foe", THERE, "torpedo", points=77), 30, [6]) == 77


def test_a_survivor_costs_its_lost_hull_boxes():
    assert loss_after(ship("Foe", THERE), 5, [6]) == 7.5


def test_a_survivor_costs_its_lost_weapons():
    foe = ship("Foe", THERE, "heavy-naval-gun")

    price = (6 * (14 + 8) + 2 * 3 * 14) / 12 * 14 / 10

    assert loss_after(foe, 30, [], "heavy naval gun") == pytest.approx(price)


def test_a_bay_costs_the_missile_in_it():
    assert loss_after(ship("Foe", THERE, "cruise-missile-bay"), 30, [], "cruise missile bay") == 12


def test_a_group_costs_its_lost_squads():
    assert loss_after(unit("Foe", THERE, "marines", squads=3), 3, [3], map=ALL_LAND) == 4


@pytest.mark.parametrize(
    ("part", "points"),
    [
        ("main battery #1", 8),
        ("secondary battery #1", 4),
        ("Ogre missile #1", 1),
        ("antipersonnel #1", 1),
    ],
)
def test_og_ogr_1_points_for_each_part(part, points):
    foe = unit("Foe", THERE, "ogre-mk-v")

    assert loss_after(foe, 30, [], part, map=ALL_LAND) == points
    assert loss_after(foe, 7, [5], map=ALL_LAND) == 7


def ogre_that_fires(weapon, **figures):
    board = Pinned(
        [unit("Ogre", HERE, "ogre-mk-iii", **figures)], [ship("Foe", THERE)], map=SHORE, turns=1
    )
    shoot(board, [1], "Ogre", weapon, "Foe")
    return board


def test_og_vic_1_a_fired_missile_scores_its_point_and_is_no_damage():
    board = ogre_that_fires("Ogre missile #1")

    assert lines(board.play("end 2"))[0] == "Ogre: unharmed, 1 of 100 points lost."


def test_og_vic_1_a_missile_scores_once_whether_fired_or_destroyed():
    board = ogre_that_fires("Ogre missile #1")
    board["Ogre"].lose(board.mount("Ogre", "Ogre missile #2"))

    assert board.battle.clone().outcome().hundredths_lost == [200, 0]


def test_og_vic_1_a_missile_from_a_rack_scores_too():
    racks = {"weapons": {"missile-rack": 2}, "magazine": {"ogre-missile": 5}}

    assert ogre_that_fires("missile rack #1", **racks).battle.outcome().hundredths_lost == [100, 0]


def test_og_vic_1_the_parts_never_score_more_than_the_whole():
    board = ogre_that_fires("Ogre missile #1", points=10)
    board["Ogre"].damage = 10

    assert board.battle.outcome().hundredths_lost == [1000, 0]


def test_og_vic_1_a_ships_missile_costs_nothing():
    board = Pinned([ship(weapons="naval-missile")], [ship("Foe", THERE)])

    shoot(board, [1], "Ship", "naval missile", "Foe")

    assert board.battle.outcome().hundredths_lost == [0, 0]


def test_a_finished_game_keeps_its_result_though_its_losses_would_now_score_otherwise(tmp_path):
    apart = Pinned(
        [unit("Ogre", HERE, "ogre-mk-iii")], [ship("Foe", (90, 90))], turns=1, victory=PLAIN
    )
    game = new_game(apart.scenario, 1, 0)
    game.match.advance()
    game.match.checkpoint.units[0].rounds[0] = 0  # as if fired when that scored nothing
    save_game(game, tmp_path / "drawn.json")

    opened = load_game(tmp_path / "drawn.json")

    assert opened.match.state.outcome().winner == 1
    assert (BattleReport(opened).winner, standing(opened)) == (None, "A draw after 1 turn.")


def test_no_unit_costs_more_than_its_points():
    assert loss_after(ship("Foe", THERE, points=10), 20, [6]) == 10


def test_a_d_and_a_round_that_is_fired_cost_nothing():
    board = Pinned([ship(weapons="torpedo")], [hovercraft("Foe", THERE)])

    shoot(board, [3], "Ship", "torpedo", "Foe")

    assert board["Foe"].is_disabled()
    assert board.battle.outcome().hundredths_lost == [0, 0]


@pytest.mark.parametrize(("ours", "theirs", "winner"), [(3, 4, "A"), (4, 3, "B"), (3, 3, None)])
def test_by_points_the_smaller_loss_wins_after_the_last_turn(ours, theirs, winner):
    board = Pinned([ship()], [ship("Foe", THERE)], turns=1, victory=PLAIN)
    board["Ship"].damage, board["Foe"].damage = ours, theirs

    assert (result(board), result(board, "end 2")) == ("play on", winner)


@pytest.mark.parametrize(("boxes", "winner"), [(5, "A"), (6, None), (14, None), (15, "B")])
def test_the_side_that_keeps_a_larger_share_by_5_points_wins(boxes, winner):
    """A box is 1.5 points: 1% of A's 150, and 5% of B's 30."""
    ours, theirs = ship(points=150), ship("Foe", THERE, points=30)
    board = Pinned([ours], [theirs], turns=1, options=PRICES)
    board["Ship"].damage, board["Foe"].damage = boxes, 2

    assert (result(board), result(board, "end 2")) == ("play on", winner)


def test_a_side_that_is_wiped_out_loses_whatever_it_cost():
    board = Pinned([gun(), ship(at=(5, 5))], [hovercraft("Foe", THERE, points=1)], options=PRICES)
    board["Ship"].damage = 20
    shoot(board, [], "Gun", "gun", "Foe")

    assert lines(board.play("end 1")) == [
        "Gun: unharmed, 0 of 10 points lost.",
        "Ship: crippled, 30 of 36 points lost.",
        "Foe: destroyed, 1 of 1 points lost.",
        "Points lost: A 30.00, B 1.00. Share kept: A 34.8%, B 0.0%. A wins.",
    ]


@pytest.mark.parametrize(("victory", "winner"), [({}, None), (PLAIN, "A")])
def test_if_both_are_wiped_out_it_is_a_draw_unless_points_decide(victory, winner):
    board = Pinned([gun(points=5)], [hovercraft("Foe", THERE, points=6)], victory=victory)

    board.move("Gun", {"path": [[21, 20]], "then": "ram", "target": 1})

    assert (board.battle.in_play(), result(board)) == ([], winner)


def test_a_held_bridge_does_not_keep_a_side_in_the_fight():
    ground = {"bridges": [{"line": [(60, 10), (60, 20)], "held_by": "B"}]}
    board = Pinned([gun()], [hovercraft("Foe", THERE)], map=ground)

    shoot(board, [], "Gun", "gun", "Foe")

    assert result(board) == "A"


def raid(victory, **plan):
    marks = [hovercraft("Mark", (22, y), points=1) for y in (17, 23)]
    return Pinned([gun()], [*marks, hovercraft("Guard", (24, 20), 30)], victory=victory, **plan)


@pytest.mark.parametrize(
    ("victory", "target", "outcome"),
    [
        (SINK_ONE, "Mark 2", "A"),
        (SINK_ONE, "Guard", "play on"),
        ({"side": "A", "destroy": ["Mark"]}, "Mark 2", "play on"),
        ({"side": "A", "destroy": ["Mark 2"]}, "Mark 2", "A"),
    ],
)
def test_an_objective_is_won_as_soon_as_enough_are_destroyed(victory, target, outcome):
    board = raid(victory)

    shoot(board, [], "Gun", "gun", target)

    assert result(board) == outcome


def test_an_objective_that_is_missed_loses_whatever_the_points():
    board = raid(SINK_ONE, turns=1)
    shoot(board, [], "Gun", "gun", "Guard")

    events = board.play("end 2")

    assert events[-2]["text"] == "A had to destroy 1, and managed 0."
    assert events[-1]["winner"] == "B"


def test_an_objective_is_lost_with_the_last_unit_that_could_achieve_it():
    board = raid(SINK_ONE)

    shoot(board, [], "Guard", "gun", "Gun", half=2)

    assert result(board, "end 2") == "B"


def convoy(**changes):
    cargo = [hovercraft("Cargo", (22, y)) for y in (20, 30)]
    foe = submarine(at=(22, 35), weapons="torpedo-tube", magazine={"torpedo": 1})
    return Pinned([*cargo, gun()], [foe], victory=DELIVER | changes)


@pytest.mark.parametrize(("x", "outcome"), [(28, "A"), (27.9, "play on")])
def test_a_delivery_is_made_by_ending_a_move_near_enough(x, outcome):
    board = convoy(count=1)

    board.move("Cargo 1", [(x, 20)])

    assert result(board) == outcome


@pytest.mark.parametrize(("count", "outcome"), [(2, "B"), (1, "play on")])
def test_a_delivery_is_lost_once_too_few_are_left(count, outcome):
    board = convoy(count=count)

    shoot(board, [6], "Sub", "torpedo tube", "Cargo 2", half=2)

    assert result(board, "end 2") == outcome


def test_sinking_every_enemy_does_not_make_the_delivery():
    board = convoy()
    board["Sub"].leave_play("destroyed")

    assert result(board) == "play on"


def test_harm_is_credited_to_the_enemys_weapon_and_never_to_a_friends():
    foes = [hovercraft("Foe", THERE, points=7)]
    board = Pinned([gun(), hovercraft("Friend", THERE, points=9)], foes)
    board["Friend"].disabled = 1

    shoot(board, [], "Gun", "gun", "Foe")

    assert board.battle.outcome().hundredths_lost == [900, 700]
    assert board.battle.tally.damage == [{"gun": 700}, {}]
