"""JSON Schemas for Full Thrust's files."""

from firecon.core.validation.schemas import Schema
from firecon.formats.schema_parts import TEXT, either, in_place_of, keys_of, schema_of, table
from firecon.formats.schemas import FileSchema, GameSchemas, game_key
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.design import blueprint
from firecon.games.fullthrust.design.keys import ARCS
from firecon.games.fullthrust.formats.key_notes import NOTES, ORIGINAL_NOTE, SYSTEM_KEY_NOTES
from firecon.games.fullthrust.formats.scenarios import FullThrustScenarioForm
from firecon.games.fullthrust.formats.shipbuilder.writing import ORIGINAL
from firecon.games.fullthrust.plan import GAME, Position
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.ruleset.weapons import NewWeapon


def space_schemas(rulebook: Rulebook) -> GameSchemas:
    """A ship may have the systems and keys of any rule that the rulebook knows."""
    return GameSchemas(
        design=FileSchema("ship", "Full Thrust ship", _ship(rulebook)),
        scenario=FileSchema("scenario", "Full Thrust scenario", _scenario()),
        weapon=_new_weapon(),
    )


def _ship(rulebook: Rulebook) -> Schema:
    ship = schema_of(blueprint.Blueprint, NOTES)
    keys = ship["properties"]
    keys["systems"]["items"] = _entry(rulebook)
    boxes = {key: value for key, value in keys["hull"].items() if key != "description"}
    keys["hull"] = in_place_of(keys["hull"], either(boxes, {"enum": list(blueprint.HULL_GRADES)}))
    keys |= _rule_keys(blueprint.SHIP, rulebook) | game_key([GAME])
    keys[ORIGINAL] = {"description": ORIGINAL_NOTE, **TEXT}
    return ship


def _entry(rulebook: Rulebook) -> Schema:
    """Each type of system takes its own keys."""
    systems = dict(rulebook.tables.systems)
    for rule in rulebook.dormant:
        systems = dict(rule.amend_tables(rulebook.tables).systems) | systems
    common = keys_of(blueprint.Entry, NOTES)
    common["type"] = in_place_of(common["type"], {"enum": list(systems)})
    cases = []
    for name, kind in systems.items():
        own = {key.name: _design_key(key, SYSTEM_KEY_NOTES.get(key.name, "")) for key in kind.keys}
        keys: Schema = dict.fromkeys(common, True) | _rule_keys(name, rulebook) | own
        is_one = {"properties": {"type": {"const": name}}, "required": ["type"]}
        cases.append({"if": is_one, "then": table(keys)})
    return {"type": "object", "properties": common, "required": ["type"], "allOf": cases}


def _rule_keys(on: str, rulebook: Rulebook) -> dict[str, Schema]:
    return {
        key.name: _design_key(key, f"{key.title or key.name.capitalize()}, under {rule.name}.")
        for rule in sorted((*rulebook.rules, *rulebook.dormant), key=lambda rule: rule.name)
        for key in rule.design_keys
        if on in key.on
    }


def _design_key(key: blueprint.DesignKey[object], description: str) -> Schema:
    part = schema_of(key.kind)
    if key is ARCS:
        arcs = part | {"items": {"enum": list(ARC_NAMES)}, "uniqueItems": True}
        text = TEXT | {"pattern": f"^(all|({'|'.join(ARC_NAMES)}|[ ,/])+)$"}
        part = either(arcs, text, {"const": len(ARC_NAMES)})
    elif part.get("type") == "array":  # a list of names may be written as one piece of text
        part = either(part, TEXT)
    return {"description": description, **part} | ({"default": key.default} if key.default else {})


def _new_weapon() -> Schema:
    """No key is required, for a class's table or another rule set may give it."""
    keys = {
        key: in_place_of(part, either(in_place_of({}, part), part["items"]))
        if part.get("type") == "array"
        else part
        for key, part in keys_of(NewWeapon, NOTES).items()
    }
    return table(keys) | {"patternProperties": {"^class-[0-9]+$": table(keys)}}


def _scenario() -> Schema:
    scenario, position = schema_of(FullThrustScenarioForm, NOTES), schema_of(Position, NOTES)
    each = {"type": "array", "items": position}
    scenario["properties"]["positions"]["additionalProperties"] = either(position, each)
    return scenario
