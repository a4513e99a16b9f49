"""The default victory: by the share of itself that each side keeps."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import firecon
from firecon.core.victory import by_share
from tests.games.fullthrust.battle.flights import carrier, group, missile
from tests.games.fullthrust.battle.test_victory import hulk, last_turn, result
from tests.table import Table, of_kind, only, part, ship, target


def fleet(name, count, points=100):
    return [hulk(f"{name}{number}", points) for number in range(count)]


def test_five_ships_that_lose_one_beat_the_one_that_they_destroy():
    table = last_turn(fleet("A", 5), fleet("B", 1))

    assert result(table, A0=8, B0=8) == ("A", [100, 100])
    assert table.log[-1]["text"].endswith("Share kept: A 80.0%, B 0.0%. A wins.")


def test_the_larger_share_wins_though_it_lost_more_points():
    assert result(last_turn(fleet("A", 4), fleet("B", 1)), A0=8, B0=4) == ("A", [100, 50])


@pytest.mark.parametrize(("ships", "winner"), [(4, "B"), (5, "B"), (6, None)])
def test_a_lead_of_under_5_points_of_share_is_a_draw(ships, winner):
    """One damaged ship in five is a loss of exactly 5%."""
    assert result(last_turn(fleet("A", ships), fleet("B", 1)), A0=1)[0] == winner


def test_fighters_count_in_what_a_side_brought():
    table = last_turn([carrier("Deck", (9, 9), mass=39, hull=8)], fleet("B", 1))
    group(table, "Deck", (20, 20), fighters=3)
    deck = 39 + 16 + 27

    kept = only(table.play("end"), "result")["percent_kept"]

    assert kept == [pytest.approx(100 * (deck + 9) / (deck + 18)), 100]


def test_a_side_with_only_fighters_left_has_nothing_left():
    table = last_turn([carrier("Deck", (9, 9), mass=13, hull=8)], fleet("B", 10))
    group(table, "Deck", (20, 20))

    assert result(table, Deck=8, **{f"B{n}": 8 for n in range(9)})[0] == "B"


@pytest.mark.parametrize(("jumped", "winner"), [(20, "A"), (100, "B")])
def test_a_ship_that_jumps_out_is_left_if_the_scenario_spares_it(jumped, winner):
    table = last_turn(fleet("A", 1), fleet("B", 1), victory={"jumped": jumped})
    table["A0"].leave_play("jumped")

    assert result(table, B0=4)[0] == winner


def three_sides():
    gunship = ship("Gun", (100, 100), part("beam", class_=1), part("fire-control"), hull=8)
    return last_turn([gunship], [target(5, hull=8)], [hulk("Idler", 100)])


def test_of_three_sides_the_one_that_won_the_fight_beats_one_that_stayed_out():
    table = three_sides()
    table.fire([4])

    assert result(table, Gun=1, Target=8)[0] == "A"
    assert table.log[-1]["scores"] == [100 - 25, 12.5 - 100, 12.5]


def test_the_last_side_left_does_not_win_if_it_stayed_out():
    hits = [[0, 7, 0], [9, 0, 0], [0, 0, 0]]

    assert by_share([1, 1, 1], [100, 100, 0], [False, False, True], hits).winner is None


def test_who_hit_whom_is_cloned_and_saved():
    table = three_sides()
    table.fire([4])
    again = table.scenario.start(0, 0)

    again.restore(table.battle.clone().to_json())

    assert again.hits == [[0, 1, 0], [0, 0, 0], [0, 0, 0]]


@given(st.lists(st.tuples(st.integers(0, 100), st.booleans()), min_size=2, max_size=5), st.data())
def test_neither_a_side_with_nothing_left_nor_one_that_stayed_out_ever_wins(sides, data):
    percents, left = (list(column) for column in zip(*sides, strict=True))
    hits = [[data.draw(st.integers(1, 50)) for _ in sides] + [0] for _ in sides]
    idler = len(sides)

    verdict = by_share([1] * (idler + 1), [*percents, 0], [*left, True], [*hits, [0] * (idler + 1)])

    assert verdict.winner is None or (verdict.winner != idler and left[verdict.winner])


def orphans(**plan):
    raider = carrier("Raider", (9, 9), part("missile"))
    table = Table([raider], fleet("B", 1), **plan)
    return table, lambda: table["Raider"].leave_play("destroyed") or table.play("end")


@pytest.mark.parametrize(("endurance", "over"), [(1, False), (0, True)])
def test_a_battle_goes_on_while_fighters_could_still_strike(endurance, over):
    table, end_turn = orphans()
    group(table, "Raider", (40, 40), endurance=endurance)

    assert bool(of_kind(end_turn(), "result")) == over


@pytest.mark.parametrize(
    ("plan", "over"), [({}, False), ({"turns": 1}, True), ({"victory": {"by": "points"}}, True)]
)
def test_a_missile_in_flight_prolongs_a_battle_but_not_past_its_last_turn(plan, over):
    table, end_turn = orphans(**plan)
    missile(table, "Raider", (40, 40))

    assert bool(of_kind(end_turn(), "result")) == over


@pytest.mark.battles
def test_in_real_battles_five_ships_beat_one_like_them(tmp_path):
    path = tmp_path / "odds.toml"
    side = '[[sides]]\nname = "{}"\nships = [{{ design = "hammer", count = {} }}]\n'
    path.write_text(side.format("Many", 5) + side.format("Few", 1))

    played = firecon.playtest(path, battles=100, captains="balanced")

    assert played.sides[0].win_rate > 0.95
