"""The JSON Schemas of our files."""

import tomllib

import pytest
from jsonschema import Draft7Validator

from firecon.api.schemas import schema_text, schemas
from firecon.formats.documents import Document
from firecon.formats.library import built_ins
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


def test_every_built_in_and_fixture_is_valid(made):
    naval = {"ship": "naval-unit", "fleet": "fleet", "scenario": "naval-scenario"}
    files = {
        path: naval[kind] if path.parts[-3] == "naval" else kind
        for kind in naval
        for path in built_ins(kind).values()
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
