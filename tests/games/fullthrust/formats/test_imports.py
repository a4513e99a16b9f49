"""Importing what is uploaded or pasted."""

import json
import tomllib

import pytest

from firecon.api.imports import import_content
from firecon.formats.lookup import built_ins
from firecon.formats.toml_writing import toml_text
from tests.formats.desk import BARE_SHIP, FIXTURES, refusal, write
from tests.games.fullthrust.formats.builder import imported
from tests.games.fullthrust.formats.test_shipbuilder import HULK

ODD = HULK | {"name": "Odd", "weapons": [{"name": "pbl"}]}


@pytest.mark.parametrize(
    ("path", "kind", "game", "name"),
    [
        (FIXTURES / "ship.toml", "ship", "full-thrust", "Héron"),
        (FIXTURES / "naval-unit.toml", "ship", "ogre-naval", "Grèbe"),
        (FIXTURES / "rules.toml", "rule set", "full-thrust", "rules"),
        (built_ins("fleet")["wolfpack"], "fleet", "ogre-naval", "Wolfpack"),
        (built_ins("scenario")["convoy"], "scenario", "ogre-naval", "Convoy"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_our_toml_comes_through_as_written(path, kind, game, name):
    (one,) = import_content(path.read_bytes(), f"C:\\ships\\{path.name}")

    assert (one.kind, one.game, one.name, one.notices) == (kind, game, name, [])
    assert one.data == tomllib.loads(path.read_text(encoding="utf-8"))


def test_a_rule_set_is_of_the_game_whose_rules_it_names():
    assert imported('rules = ["storms"]').game == "ogre-naval"


def test_a_design_with_no_name_keeps_its_files():
    (one,) = import_content(BARE_SHIP.encode("utf-8-sig"), "wren.toml")

    assert one.name == one.data["name"] == "wren"


@pytest.mark.parametrize(
    ("data", "kind", "fault"),
    [
        ({"name": "Half", "hull": 3, "mass": None}, "ship", "mass: is missing"),
        ({"name": "Half", "ships": []}, "fleet", "ships: has too few entries"),
        ({"name": "Half", "game": "ogre-naval", "mode": "sea"}, "ship", "size"),
    ],
)
def test_an_unfinished_design_comes_back_with_a_notice(data, kind, fault):
    one = imported(toml_text(data))

    assert (one.kind, one.name) == (kind, "Half")
    assert one.notices[0].startswith(f"It cannot be used as it stands: {fault}")


@pytest.mark.parametrize(
    "text",
    [
        'ships = ["wren.toml"]',
        'ships = [{ design = "wren" }]',
        'sides = [{ fleet = "wren.toml" }, { fleet = "umbra" }]',
        'rules = ["club.toml"]',
    ],
)
def test_a_file_that_it_names_is_never_opened(text):
    write("wren.toml", BARE_SHIP), write("wren", BARE_SHIP), write("club.toml", "rules = []")

    assert "is not a built-in" in refusal(import_content, text.encode(), "here.toml")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"mass = ", "broken TOML"),
        (b'{"mass": 5', "broken JSON"),
        (b"", "the file is empty"),
        (b"\xff\xfe", "this is not UTF-8"),
        (b"colour = 1", "this is not a ship, fleet, scenario or rule set"),
        (b'{"plan": {}}', "this is a saved game"),
        (b"version = 2\nmass = 5", "the file is in format 2"),
        (b"mass = 5\nnotes = 2020-01-01", "it has a date"),
        (b"mass = nan", "a nan"),
        (b"[]", "a library has 1 to 100 fleets"),
        (b'[{"mass": 5}]', "entry 1: it is not a fleet"),
        (b'[{"ships": [%s1]}]' % (b"1," * 1000), "over 1,000 ships"),
        (b"mass = 5\n%sa = 1" % (b"a." * 30), "nested too deeply"),
        (json.dumps(HULK | {"notes": "\ud83d"}).encode(), "notes: it has half of a character"),
        (b"#" * 5_000_001, "over 5 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused(content, said):
    message = refusal(import_content, content, "up.txt")

    assert message.startswith("up.txt: ")
    assert said in message


def test_their_notices_come_with_their_ship():
    assert imported(HULK | {"points": 150}).notices == [
        "the file says 150 points, but Fleet Book prices make it 140."
    ]


def test_a_fleets_unknown_keys_are_named():
    assert imported({"name": "One", "owner": "Jo", "ships": [HULK]}).notices == [
        "Hulk: its fleet has keys that were not read: 'owner'."
    ]


def test_a_library_gives_a_fleet_for_each_and_names_what_it_leaves_out():
    library = [
        {"name": "Mixed", "ships": [HULK, ODD, HULK]},
        {"name": "Alien", "ships": [ODD]},
        {"name": "Plain", "ships": [HULK]},
    ]

    mixed, plain = import_content(json.dumps(library).encode(), "presets.json")

    assert (mixed.name, mixed.data["ships"][0]["count"]) == ("Mixed", 2)
    assert (plain.name, plain.notices) == ("Plain", [])
    assert mixed.notices[0].startswith("Ship 2 was left out: Odd has what")
    assert mixed.notices[1].startswith("The fleet 'Alien' has no ship to import.")
    assert "lack: pbl" in refusal(import_content, json.dumps(library[1:2]).encode())
