"""JSON Schemas for the naval game's files."""

from firecon.core.validation.schemas import Schema
from firecon.formats.schema_parts import either, in_place_of, schema_of
from firecon.formats.schemas import FileSchema, GameSchemas, game_key
from firecon.games.ogre.design.blueprint import GAME, NavalBlueprint
from firecon.games.ogre.formats.key_notes import NOTES
from firecon.games.ogre.formats.scenarios import NavalScenarioForm
from firecon.games.ogre.tables import NavalTables, WeaponFigures


def naval_schemas(tables: NavalTables) -> GameSchemas:
    scenario = schema_of(NavalScenarioForm, NOTES) | either(
        {"required": ["game"]}, {"required": ["map"]}
    )
    return GameSchemas(
        design=FileSchema("naval-unit", "Ogre naval unit", _unit(tables)),
        scenario=FileSchema("naval-scenario", "Ogre naval scenario", scenario),
        weapon=schema_of(WeaponFigures, NOTES),
    )


def _unit(tables: NavalTables) -> Schema:
    unit = schema_of(NavalBlueprint, NOTES)
    keys = unit["properties"]
    keys |= game_key([GAME])
    keys["stock"] = in_place_of(keys["stock"], {"enum": list(tables.units)})
    # Others are allowed, for a rule set may add weapons.
    count = keys["weapons"]["additionalProperties"]
    keys["weapons"]["properties"] = dict.fromkeys([*tables.weapons, *tables.launchers], count)
    return unit | either({"required": ["mode"]}, {"required": ["stock"]})
