"""The JSON Schemas of our files."""

import json
import tomllib

import pytest
from jsonschema import Draft7Validator

from firecon.api.schemas import schema_text, schemas
from firecon.formats.documents import Document
from firecon.formats.key_notes import SHARED_NOTES
from firecon.formats.lookup import built_ins, built_ins_of
from firecon.games.fullthrust.formats import key_notes as ship_notes
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.ogre.formats import key_notes as unit_notes
from firecon.games.registry import GAMES
from tests.formats.desk import BARE_SHIP, FIXTURES
from tests.paths import DOCS

PUBLISHED = DOCS / "schemas"
SIDES = 'sides = [{ fleet = "umbra" }, { ships = ["anvil"] }]\n'
NAVAL = 'game = "ogre-naval"\n'


@pytest.fixture(scope="module")
def made():
    return schemas()


def faults(schema, text):
    return [error.message for error in Draft7Validator(schema).iter_errors(tomllib.loads(text))]


def keys_in_family(form):
    return set(form.key_names()).union(*map(keys_in_family, form.__subclasses__()))


def test_the_published_schemas_are_up_to_date(made):
    published = {path.stem: path.read_text(encoding="utf-8") for path in PUBLISHED.iterdir()}

    assert published == {name: schema_text(schema) for name, schema in made.items()}


def test_they_are_valid_schemas(made):
    for name in ("scenario", "naval-scenario"):  # which hold the parts of all the rest
        Draft7Validator.check_schema(made[name])


def test_every_key_is_described(made):
    def undescribed(part):
        if isinstance(part, dict) and part.get("additionalProperties") is False:
            keys = part["properties"].items()
            yield from (
                key for key, said in keys if said is not True and not said.get("description")
            )
        for inner in part.values() if isinstance(part, dict) else part:
            yield from undescribed(inner) if isinstance(inner, dict | list) else ()

    assert set(undescribed(made)) == set()


@pytest.mark.parametrize("notes", [SHARED_NOTES, ship_notes.NOTES, unit_notes.NOTES])
def test_every_note_is_for_a_key_of_its_form_and_is_published(made, notes):
    published = "".join(map(schema_text, made.values()))

    stale = [
        (form.__name__, key)
        for form, by_key in notes.items()
        for key, note in by_key.items()
        if key not in keys_in_family(form) or json.dumps(note) not in published
    ]

    assert stale == []


def test_every_note_on_a_systems_key_is_for_one_that_some_system_takes():
    taken = {key.name for kind in Rulebook().tables.systems.values() for key in kind.keys}

    assert set(ship_notes.SYSTEM_KEY_NOTES) == taken


def test_every_built_in_and_fixture_is_valid(made):
    naval = {"ship": "naval-unit", "fleet": "fleet", "scenario": "naval-scenario"}
    files = {
        path: naval[kind] if name in built_ins_of(GAMES["ogre-naval"], kind) else kind
        for kind in naval
        for name, path in built_ins(kind).items()
    }
    files |= {
        path: path.stem if path.stem in made else "rule-set" for path in FIXTURES.glob("*.toml")
    }

    found = {path: faults(made[name], path.read_text("utf-8")) for path, name in files.items()}

    assert {path.name: said for path, said in found.items() if said} == {}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("ship", "mass = 50\nhull = 15"),
        ("ship", BARE_SHIP.replace("50", "2001")),
        ("ship", BARE_SHIP.replace("50", '"50"')),
        ("ship", f"{BARE_SHIP}stelth = 4"),
        ("ship", f"{BARE_SHIP}stealth = 6"),
        ("ship", f"{BARE_SHIP}version = 2"),
        ("ship", f'{BARE_SHIP}systems = [{{ type = "beem" }}]'),
        ("ship", f'{BARE_SHIP}systems = [{{ type = "pds", class = 2 }}]'),
        ("ship", f'{BARE_SHIP}systems = [{{ type = "beam", arcs = ["N"] }}]'),
        ("naval-unit", 'mode = "air"'),
        ("naval-unit", 'mode = "sea"\nweapons = { vls = -1 }'),
        ("fleet", "ships = []"),
        ("fleet", "ships = [{ design = { mass = 5 } }]"),
        ("fleet", 'ships = [{ design = "anvil", count = 0 }]'),
        ("scenario", f"{SIDES}turns = 0"),
        ("scenario", f"{SIDES}table = [72]"),
        ("scenario", f"{SIDES}positions.Red = {{ at = [1, 1], course = 13 }}"),
        ("scenario", 'sides = [{ name = "Red" }, { name = "Blue" }]'),
        ("scenario", SIDES + NAVAL),
        ("naval-scenario", f"{SIDES}{NAVAL}map.land = [[0, 0], [1, 1], [2, 0]]"),
        ("rule-set", "options.revised-salvos.salvo_size = 0"),
        ("rule-set", "options.storms.wether = 1"),
        ("rule-set", "weapons.lance.bands = 1"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_not_valid(made, name, text):
    assert faults(made[name], text)


def test_a_rule_sets_weapons_can_be_added():
    lance = {"weapons": {"lance": {"mass": 2, "points": 7, "band_mu": 9, "dice": 1}}}

    ship = schemas(rules=Document(lance))["ship"]

    assert faults(ship, f'{BARE_SHIP}systems = [{{ type = "lance" }}]') == []
