"""Writing an export to a file."""

from pathlib import Path

import pytest

import firecon
from firecon.api.exchange import export
from tests.formats.desk import BARE_SHIP, refusal, write
from tests.games.fullthrust.formats.builder import designs


@pytest.mark.parametrize("name", ["out.toml", "OUT.JSON"])
def test_the_ending_picks_the_format_and_an_export_may_be_repeated(name):
    export("anvil", name)

    assert export("anvil", name) == []
    assert designs(name) == designs("anvil")
    assert [path.name for path in Path().iterdir()] == [name]


def test_a_fleet_is_exported_with_its_designs_in_it():
    write("wren.toml", BARE_SHIP)
    export(write("pair.toml", 'ships = [{ design = "wren.toml", count = 2 }]'), "out.toml")
    Path("wren.toml").unlink()

    assert [ship.name for ship in firecon.fleet("out.toml").ships] == ["wren", "wren"]


def test_a_fleets_notices_name_their_ships():
    assert export("umbra", "out.json", rules="stealth-ecm")[0].startswith("Mote: ftShipBuilder")


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("wren.toml", "it is an input"),
        ("other.toml", "it already exists, and is not a ship"),
        ("fleet.toml", "it already exists, and is not a ship"),
        ("notes.json", "it already exists, and is not a ship"),
        ("out.txt", "its ending names no format"),
        ("nowhere/out.json", "its folder does not exist"),
    ],
)
def test_no_other_file_is_destroyed(path, said):
    files = {
        "wren.toml": BARE_SHIP,
        "other.toml": f'name = "Other"\n{BARE_SHIP}',
        "fleet.toml": 'name = "wren"\nships = ["anvil"]',
        "notes.json": "not JSON",
    }
    for name, text in files.items():
        write(name, text)

    assert said in refusal(export, "wren.toml", path)
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_a_naval_design_cannot_be_json():
    assert "ftShipBuilder has no naval units" in refusal(export, "corvette", "out.json")


def test_a_mistake_is_refused_and_not_exported():
    assert "unknown key 'stelth'" in refusal(
        export, write("a.toml", f"{BARE_SHIP}stelth = 4"), "a.json"
    )
    assert "unknown rule 'stelth'" in refusal(export, "anvil", "a.json", rules="stelth")
