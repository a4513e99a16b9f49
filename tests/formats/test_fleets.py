"""Our TOML fleets."""

import unicodedata

import pytest

import firecon
from tests.formats.desk import BARE_NPV, BARE_SHIP, refusal, write


@pytest.fixture(autouse=True)
def _wasp(_in_an_empty_folder):
    write("club/ships/guêpe.toml", f'name = "Wasp"\n{BARE_SHIP}')


def fleet_of(ships):
    return write("club/fleet.toml", f"ships = [{ships}]")


@pytest.mark.parametrize(
    "path",
    [
        "ships/guêpe.toml",
        r"ships\guêpe.toml",
        r"Ships\GUÊPE.TOML",
        " ships/guêpe.toml ",
        r"..\club\ships\guêpe.toml",
        unicodedata.normalize("NFD", "ships/guêpe.toml"),
    ],
)
def test_a_path_is_relative_to_the_file_and_read_as_windows_would(path):
    assert [ship.name for ship in firecon.fleet(fleet_of(f"'{path}'")).ships] == ["Wasp"]


def test_a_fleet_mixes_files_imports_and_ships_written_in_place():
    write("club/hulk.json", {"name": "Hulk", "mass": 10, "hull": {"points": 1}})
    ships = """
        { design = "ships/guêpe.toml", count = 2 },
        { design = "ships/guêpe.toml", name = "Hornet" },
        "hulk.json",
        { design = { name = "Buoy", mass = 5, hull = 1, thrust = 0, ftl = false } },
    """
    fleet = firecon.fleet(fleet_of(ships))

    assert [ship.name for ship in fleet.ships] == ["Wasp", "Wasp", "Hornet", "Hulk", "Buoy"]
    assert fleet.npv == 3 * BARE_NPV + 12 + 7


def test_a_ships_file_serves_as_a_fleet_of_one():
    assert firecon.fleet("club/ships/guêpe.toml").npv == BARE_NPV


def test_a_limit_counts_fighters():
    carrier = write("carrier.toml", BARE_SHIP + 'systems = [{ type = "fighter-bay" }]')
    total = BARE_NPV + 27 + 18

    assert firecon.fleet(carrier, limit=total).legal
    assert firecon.fleet(carrier, limit=total - 1).problems == [
        f"The fleet costs {total} points with its fighters, 1 over its limit."
    ]


def test_a_fleet_may_have_200_ships_and_no_more():
    most = '{ design = "ships/guêpe.toml", count = 200 }'

    assert firecon.fleet(fleet_of(most)).npv == 200 * BARE_NPV
    # Before any design is read, or this would be refused for the missing file.
    assert "Field 200 at most" in refusal(firecon.fleet, fleet_of(f'"missing.toml", {most}'))


@pytest.mark.parametrize(
    ("ships", "said"),
    [
        ("", "ships: has too few entries"),
        ('"tack", "gone.toml"', "ships, entry 2, design: there is no file"),
        ("{ design = 3 }", "ships, entry 1, design: 3 is not a file's name"),
        ('{ design = "tack", count = -2 }', "ships, entry 1, count: -2 is too small"),
        ('{ desing = "tack" }', "ships, entry 1: unknown key 'desing'. Did you mean 'design'?"),
        ("{ design = { mass = 5, hull = 1 } }", "ships, entry 1, design, thrust: is missing"),
        ('"bulwark"', "ships, entry 1, design: the built-in bulwark is a fleet"),
        ('"fleet.toml"', "this is a fleet, not a ship"),
    ],
)
def test_a_bad_fleet_is_refused_with_the_place(ships, said):
    assert f"fleet.toml: {said}" in refusal(firecon.fleet, fleet_of(ships))


def test_a_fault_in_a_ship_is_blamed_on_the_ships_own_file():
    write("club/bad.toml", BARE_SHIP + 'systems = [{ type = "graser" }]')

    assert "bad.toml: systems, entry 1, type" in refusal(firecon.fleet, fleet_of('"bad.toml"'))
