"""ftShipBuilder's own presets, which are not ours to distribute, against their printed points."""

import json

import pytest

import firecon
from tests.paths import ROOT

SAMPLES = ROOT.parent / "shared" / "formats" / "ftshipbuilder"
SHIPS = """fse-foch fse-ibiza fse-suffren kravak-katak kravak-sitek kravak-yukas nac-furious
    nac-harrison nac-inflexible-lib5 nac-majestic nac-tacoma nac-vandenburg"""

pytestmark = pytest.mark.skipif(not SAMPLES.is_dir(), reason="the samples are not here")


@pytest.mark.parametrize("name", SHIPS.split())
def test_a_ship_prices_to_its_printed_points(name):
    path = SAMPLES / f"{name}.json"
    printed = json.loads(path.read_bytes())
    groups = len(printed["fighters"])
    counted = groups if name.endswith("lib5") else 0  # only library 5 adds fighters in

    ship = firecon.ship(path)

    assert (ship.npv + 18 * counted, ship.cpv + 48 * counted) == (printed["points"], printed["cpv"])
    assert (ship.fighter_points, ship.fighter_cpv) == (18 * groups, 48 * groups)
    assert (ship.name, ship.problems) == (printed["name"], [])


def test_a_fleet_prices_to_its_ships_printed_points():
    path = SAMPLES / "fleet-fse-patrol.json"
    printed = json.loads(path.read_bytes())["ships"]

    fleet = firecon.fleet(path)

    assert [(s.npv, s.cpv) for s in fleet.ships] == [(s["points"], s["cpv"]) for s in printed]
    assert fleet.npv == sum(ship["points"] for ship in printed)


@pytest.mark.battles
@pytest.mark.parametrize(
    ("name", "weapons"),
    [
        ("fleet-fse-patrol", {"class 1 beam", "class 2 beam", "SM1 missile", "submunition pack"}),
        ("fse-foch", {"class 2 beam", "class 3 beam", "SM1 missile", "fighters"}),
        ("kravak-katak", {"MKP pack"}),
    ],
)
def test_they_use_their_weapons_in_a_playtest(name, weapons):
    enemy = "fleet-fse-patrol" if name != "kravak-katak" else "fse-ibiza"
    sides = [SAMPLES / f"{name}.json", SAMPLES / f"{enemy}.json"]

    result = firecon.playtest(sides=sides, battles=12, seed=1, workers=1)

    assert weapons <= set(result.sides[0].damage_by_weapon)
    assert result.problems == []
