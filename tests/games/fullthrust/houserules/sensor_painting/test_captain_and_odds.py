"""How the computer paints and fights painters, and the exact odds of a painted shot (SP-1)."""

import pytest

import firecon
from tests import oracle
from tests.formats.desk import refusal, write
from tests.games.fullthrust.houserules.sensor_painting.painting import (
    BEAM,
    CONTROL,
    RULE,
    gunship,
    painted,
    shots,
    spotter,
)
from tests.placing import fight
from tests.table import Table, of_kind, part, ship, target

POPGUN = part("beam", class_=1)


def test_sp_1_the_captain_uses_its_own_control_before_a_friends():
    table = painted(gunship(BEAM, CONTROL), spotter())

    assert of_kind(table.play("fire", 0), "lent") == []
    assert table.system("Gunship", "class 3 beam").used


def test_sp_1_a_weak_painter_keeps_its_only_control_for_a_strong_friend():
    table = painted(gunship(hull=400), spotter(POPGUN, CONTROL, hull=4, gap=1))

    assert shots(table) == [("Gunship", "Target")]


def test_sp_1_a_strong_painter_keeps_its_only_control_for_itself():
    table = painted(gunship(part("beam", class_=2)), spotter(BEAM, CONTROL))

    assert shots(table, "Gunship") == [("Spotter", "Target")]


def test_sp_1_the_captain_borrows_an_idle_control_to_split_its_fire():
    enemies = [target(20, hull=1), target(21, name="Other", hull=1)]
    table = painted(gunship(part("beam", 6, class_=3), CONTROL), spotter(), enemies=enemies)

    assert {name for _, name in shots(table)} == {"Target", "Other"}


@pytest.mark.parametrize("arms", [[], [POPGUN]], ids=["unarmed", "armed"])
@pytest.mark.parametrize("sensors", [4, 5])
def test_sp_1_the_captain_closes_under_fire_until_its_painter_is_in_range(sensors, arms):
    friends = [
        gunship(part("beam", 4, class_=3), at=(100, 60), thrust=4, hull=400),
        ship("Spotter", (103, 60), CONTROL, *arms, sensors=sensors, thrust=6, mass=24, hull=400),
    ]
    table = Table(friends, [target(0, part("beam", 2, class_=2), CONTROL)], rules=[RULE])

    assert len(of_kind(fight(table), "lent")) >= 4


@pytest.mark.parametrize(("rules", "victim"), [([RULE], "Spotter"), ([], "Twin")])
def test_sp_1_the_captain_fires_first_at_the_painter_that_a_gunship_depends_on(rules, victim):
    twin = spotter(POPGUN, POPGUN, POPGUN, CONTROL, name="Twin", gap=-10, sensors=3, hull=10)
    friends = [gunship(part("beam", 4, class_=3), at=(100, 20)), spotter(hull=10), twin]
    table = Table(friends, [target(20, POPGUN, CONTROL)], rules=rules)

    assert ("Target", victim) in shots(table)


@pytest.fixture
def ship_file(tmp_path):
    def written(name, systems="", keys=""):
        text = f"mass=60\nhull=18\nthrust=0\n{keys}\nsystems=[{systems}]"
        return write(tmp_path / f"{name}.toml", text)

    return written


def test_sp_1_exact_odds_take_a_painter_which_switches_the_rule_on(ship_file):
    blind, victim = ship_file("blind", '{type="beam", class=3}'), ship_file("victim")
    painter = ship_file("eye", '{type="fire-control"}', "sensors=4")

    odds = firecon.attack_odds(blind, victim, 20, painter=painter)

    oracle.assert_same_odds(odds, oracle.beam(3, 20))
    assert (odds.painter, list(odds.rules)) == ("eye", [RULE])
    assert firecon.attack_odds(blind, victim, 20, rules=RULE).mean == 0


@pytest.mark.parametrize(("level", "band_mu"), [(2, 8), (5, 12)])
def test_sp_1_and_se_2_exact_odds_use_the_lower_level(ship_file, level, band_mu):
    blind = ship_file("blind", '{type="beam", class=2}')
    painter = ship_file("eye", f'{{type="fire-control", level={level}}}', "sensors=5")

    table = firecon.attack_odds(blind, ship_file("victim"), painter=painter, rules="stealth-ecm")

    assert [band.to_mu for band in table.ranges] == [band_mu, 2 * band_mu]


@pytest.mark.parametrize(("systems", "keys"), [("", "sensors=5"), ('{type="fire-control"}', "")])
def test_sp_1_exact_odds_refuse_a_painter_that_cannot_paint(ship_file, systems, keys):
    painter = ship_file("eye", systems, keys)

    message = refusal(firecon.attack_odds, "anvil", "anvil", 10, painter=painter)

    assert message.startswith("painter: eye cannot paint (SP-1).")
