"""The naval captain obeys a scenario's standing orders."""

import pytest

from firecon.formats.documents import Document
from firecon.formats.scenarios import load_scenario
from tests.games.ogre.captain.test_tactics import apart, place, play, targets


class Fleets:
    """Side A has the orders, and moves first."""

    def __init__(self, ours, theirs, orders=None, **keys):
        sides = [{"name": "A", "ships": ours} | (orders or {}), {"name": "B", "ships": theirs}]
        usual = {"game": "ogre-naval", "first": "A", "jitter": 0, "sides": sides}
        self.scenario = load_scenario(Document(usual | keys))
        self.battle, self.log = self.scenario.start(1, 0), []

    def __getitem__(self, name):
        return next(unit for unit in self.battle.units if unit.name == name)


def ship(design, x, y, **orders):
    return {"design": design, "at": [x, y]} | orders


def offset(fleets, name, leader):
    (x, y), (leader_x, leader_y) = place(fleets, name), place(fleets, leader)
    return pytest.approx((x - leader_x, y - leader_y), abs=0.06)


FAR_OFF = [ship("freighter", 70, 44)]


@pytest.mark.parametrize("escort", ["corvette", "gev"])
def test_a_faster_unit_keeps_its_station(escort):
    ours = [ship(escort, 6, 27, keep_station="Cruiser"), ship("cruiser", 10, 24)]
    fleets = Fleets(ours, FAR_OFF)

    for _ in range(4):
        play(fleets, "end 1")
        assert offset(fleets, fleets.battle.units[0].name, "Cruiser") == (-4, 3)
    assert fleets["Cruiser"].x > 25


def test_a_leader_goes_no_faster_than_its_formation():
    ours = [ship("destroyer", 10, 24), ship("coastal-defence-boat", 10, 20)]
    fleets = play(Fleets(ours, FAR_OFF, {"hold_formation": True}), "end 1")

    assert offset(fleets, "Coastal defence boat", "Destroyer") == (0, -4)
    assert fleets["Destroyer"].x > 15


def test_the_next_leads_when_the_leader_is_lost():
    ours = [ship("cruiser", 10, 24), ship("destroyer", 10, 28), ship("corvette", 10, 20)]
    fleets = Fleets(ours, FAR_OFF, {"hold_formation": True})
    fleets["Cruiser"].leave_play("destroyed")

    play(fleets, "end 1")

    assert offset(fleets, "Corvette", "Destroyer") == (0, -8)
    assert fleets["Destroyer"].x > 15


def test_a_formation_delivers_its_cargo():
    ours = [ship("destroyer", 10, 24), ship("freighter", 4, 18, keep_station="Destroyer")]
    victory = {"side": "A", "deliver": ["Freighter"], "to": [50, 24]}
    fleets = Fleets(ours, [ship("supply-barge", 2, 46)], victory=victory)

    assert play(fleets).battle.outcome().winner == 0


@pytest.mark.parametrize(("start", "ordered"), [(30, 5), (36, 11), (30, 17)])
def test_it_fights_at_its_preferred_range(start, ordered):
    ours = [ship("destroyer", start, 24, preferred_range=ordered)]
    fleets = play(Fleets(ours, [ship("icebreaker", 41, 24)]), "end 1")

    assert apart(fleets, "Destroyer", "Icebreaker") == pytest.approx(ordered, abs=0.2)


@pytest.mark.parametrize("first", ["Freighter", "Corvette"])
def test_it_fires_at_the_first_target_on_its_list(first):
    theirs = [ship("freighter", 38, 20), ship("corvette", 38, 28)]
    fleets = Fleets([ship("destroyer", 30, 24, target_priority=[first])], theirs)

    assert targets(play(fleets, "fire 1"))[0].startswith(first)


def test_it_steers_for_that_target_and_fires_at_others_on_the_way():
    theirs = [ship("freighter", 70, 24), ship("icebreaker", 24, 30)]
    fleets = Fleets([ship("destroyer", 20, 24, target_priority=["Freighter"])], theirs)

    assert targets(play(fleets, "fire 1"))[0].startswith("Icebreaker")
    assert apart(fleets, "Destroyer", "Freighter") < 44


@pytest.mark.parametrize(("damage", "withdraws"), [(9, False), (10, True)])  # of 20
def test_it_withdraws_at_the_loss_that_it_is_given(damage, withdraws):
    ours = [ship("destroyer", 30, 24, withdraw_at="50%")]
    fleets = Fleets(ours, [ship("icebreaker", 44, 24)])
    fleets["Destroyer"].damage = damage

    assert (apart(play(fleets, "end 1"), "Destroyer", "Icebreaker") > 14) == withdraws


def test_a_side_withdraws_together():
    ours = [ship("destroyer", 30, 24), ship("corvette", 10, 10)]
    fleets = Fleets(ours, [ship("icebreaker", 44, 24)], {"withdraw_at": "40%"})
    fleets["Corvette"].leave_play("destroyed")  # 49 points of 115

    assert apart(play(fleets, "end 1"), "Destroyer", "Icebreaker") > 8 + 10
