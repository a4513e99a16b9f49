"""How the computer times its strikes, and when it fights other fighters or screens a ship."""

import math
from itertools import combinations

import pytest

from firecon.games.fullthrust.battle.salvos import Salvo
from tests.games.fullthrust.battle.flights import FAR, FAR_OPPOSITE, carrier, group, stay, where
from tests.table import CENTRE, FORWARD, Table, of_kind, only, part, ship

HULL = {"mass": 120, "hull": 30}


def ark(at=FAR, *systems, name="Ark", bays=4):
    return carrier(name, at, *systems, bays=bays, **HULL)


def only_ours(table, step, topic):
    """The first side's captain answers, and the second side's groups stay where they are."""

    def answer(decision):
        if decision.side == 1:
            return stay(decision)
        captain = table.scenario.commanders(0, 0)[0]
        return decision.write(captain.answer(table.battle.view(0), decision))

    return table.play(step, answers={topic: answer})


def test_groups_spread_out_so_that_one_foe_cannot_hold_two():
    table = Table([ark()], [ark(CENTRE, name="Foe")])
    ours = [group(table, "Ark", (100, 85)) for _ in range(4)]
    group(table, "Foe", FAR_OPPOSITE)
    only_ours(table, "fighters", "move fighters")

    # FT-FTR-4: contact is 1 MU. FT-FTR-3: an attack reaches 6.
    assert all(math.dist(where(a), where(b)) > 2 for a, b in combinations(ours, 2))
    assert all(flight.distance_to(*CENTRE) <= 6 for flight in ours)


@pytest.mark.parametrize(("behind_mu", "attacks"), [(0, 4), (20, 0)])
def test_the_first_group_waits_for_the_rest_before_it_faces_point_defence(behind_mu, attacks):
    table = Table([ark()], [ship("Foe", (103, 100), part("pds", 4), **HULL)])
    group(table, "Ark", CENTRE)
    for _ in range(3):
        group(table, "Ark", (100 - behind_mu, 100))

    assert len(table.play("find targets")) == attacks


def test_on_the_last_turn_it_does_not_wait():
    table = Table([ark()], [ship("Foe", (103, 100), part("pds", 4), **HULL)], turns=1)
    group(table, "Ark", CENTRE)
    for _ in range(3):
        group(table, "Ark", (80, 100))

    assert len(table.play("find targets")) == 1


def test_fighters_avoid_the_ship_that_area_defence_covers():
    flak = ship("Flak", (91, 100), part("pds", 8), part("adfc"), **HULL)
    pair = [ship("Covered", (96, 100), **HULL), ship("Alone", (104, 100), **HULL)]
    table = Table([ark()], [flak, *pair])
    group(table, "Ark", CENTRE)

    assert only(table.play("find targets"), "fighters-closed")["target"] == "Alone"


@pytest.mark.parametrize(("endurance", "intercepts"), [(6, True), (0, False)])
def test_one_fighter_is_spent_to_hold_a_stack_that_is_about_to_strike(endurance, intercepts):
    table = Table([ark(CENTRE)], [ark(FAR_OPPOSITE, name="Foe")])
    last = group(table, "Ark", (110, 100), fighters=1)
    for _ in range(3):
        group(table, "Foe", (103, 100), endurance=endurance)
    only_ours(table, "second move", "second move")

    assert (where(last) == (103, 100)) == intercepts


def test_two_groups_in_one_dogfight_take_a_foe_each():
    table = Table([ark()], [ark(FAR_OPPOSITE, name="Foe")])
    for owner in ("Ark", "Ark", "Foe", "Foe"):
        group(table, owner, CENTRE)
    shots = [e for e in of_kind(table.play("dogfights", 0), "dogfight") if "Ark" in e["group"]]

    assert len({shot["foe"] for shot in shots}) == 2


@pytest.mark.parametrize(("salvo_at", "screens"), [(CENTRE, True), ((100, 110), False)])
def test_an_idle_group_moves_to_screen_the_ship_that_a_salvo_will_find(salvo_at, screens):
    launcher = part("salvo-launcher", arcs=FORWARD), part("magazine", salvos=2)
    table = Table([ark(CENTRE)], [ship("Foe", FAR_OPPOSITE, *launcher, part("pds", 20))])
    flight = group(table, "Ark", (108, 100))
    foe = table["Foe"]
    table.battle.incoming.append(Salvo(foe, foe.launchers[0], 6, *map(float, salvo_at)))
    table.play("second move")

    assert (flight.escorting == table["Ark"].index) == screens


@pytest.mark.parametrize(
    ("endurance", "foes", "duels"), [(0, 6, True), (6, 6, False), (0, 1, False)]
)
def test_an_ace_duels_when_his_two_dice_would_do_little(endurance, foes, duels):
    aces = part("fighter-bay", pilots="ace")
    table = Table([ship("Ark", FAR, aces)], [ship("Foe", FAR_OPPOSITE, aces)])
    group(table, "Ark", CENTRE, endurance=endurance)
    group(table, "Foe", CENTRE, foes)
    duellists = [event["group"] for event in of_kind(table.play("dogfights", 0), "ace-duelled")]

    assert ("Ark's group 1" in duellists) == duels
