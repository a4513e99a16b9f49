"""A pulse torpedo needs a fire control that directs no other kind of weapon."""

import pytest

import firecon
from firecon.formats.documents import Document
from tests.table import allot, blueprint, duel, of_kind, part, refused, target

BEAM = part("beam", class_=1)
BEAM_3 = part("beam", class_=3, arcs=["F"])
TUBE = part("pulse-torpedo", arcs=["F"])
SHARING = {"tables.systems.pulse-torpedo.attack.own_fire_control": False}


def test_fx_q_1_one_fire_control_cannot_direct_a_torpedo_and_a_beam():
    with refused("FX-Q-1"):
        duel([BEAM, TUBE], target(6)).fire()


@pytest.mark.parametrize(("controls", "options"), [(2, None), (1, SHARING)])
def test_fx_q_1_both_fire_with_a_second_fire_control_or_if_a_rule_set_allows(controls, options):
    table = duel([BEAM, TUBE], target(6), controls=controls, options=options)

    table.fire([4, 2, 3])

    assert table["Target"].damage == 1 + 3


def test_fx_q_1_one_fire_control_serves_any_number_of_tubes_and_a_scattergun_needs_none():
    table = duel([TUBE, TUBE, part("scattergun")], target(6))

    table.fire([2, 3, 2, 5, 4])

    assert table["Target"].damage == 3 + 5 + 1


def test_fx_q_1_the_torpedos_fire_control_names_no_system_for_a_needle():
    needles = part("needle-beam", 2, arcs=["F"])
    table = duel([needles, TUBE], target(6, part("pds"), part("adfc")), controls=2)

    shots = of_kind(table.fire([1, 1, 1]), "shot")

    assert shots[0]["named"] == shots[1]["named"]


def test_fx_q_1_a_beam_may_fire_alone():
    table = duel([BEAM, TUBE], target(6))

    table.fire([4], allot({"control": "Target", "beam": "Target"}))

    assert table["Target"].damage == 1


# At 6 MU a torpedo does 5/6 x 3.5 and a class 3 beam 2.4. At 30 they do 1/6 x 3.5 and 0.8.
BETTER = [(6, "pulse torpedo", 17.5 / 6), (30, "class 3 beam", 0.8)]


@pytest.mark.parametrize(("range_mu", "weapon", "mean"), BETTER)
def test_with_one_fire_control_the_odds_are_for_the_better_weapon(range_mu, weapon, mean):
    attacker = Document(blueprint(BEAM_3, TUBE, part("fire-control")))

    odds = firecon.attack_odds(attacker, Document(blueprint()), range_mu)

    assert ([gun.weapon for gun in odds.firing], odds.mean) == ([weapon], pytest.approx(mean))
    assert "FX-Q-1" in odds.not_firing[0].reason


@pytest.mark.parametrize(("range_mu", "weapon", "mean"), BETTER)
def test_the_captain_fires_the_better_weapon_or_both_if_it_can(range_mu, weapon, mean):
    def fired(controls):
        events = duel([BEAM_3, TUBE], target(range_mu), controls=controls).play("fire", 1)
        return [shot["weapon"] for shot in of_kind(events, "shot")]

    assert (fired(1), fired(2)) == ([weapon], ["class 3 beam", "pulse torpedo"])
