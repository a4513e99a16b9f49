"""JSON Schemas for our files, made from the forms that read them and the rules' design keys.

They hold the usual spelling of each key and name, though firecon reads others too. They are
draft 7, which is the newest that every TOML editor understands.
"""

from typing import Any

from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.schemas import Schema
from firecon.formats.documents import VERSION
from firecon.formats.fleets import ORIGINAL, FleetFile
from firecon.formats.known_rules import ALL, NONE
from firecon.formats.library import FLEET, SHIP, built_ins
from firecon.formats.rulesets import RuleSet
from firecon.formats.schema_parts import (
    either,
    in_place_of,
    key_notes,
    keys_of,
    schema_of,
    suggesting,
    table,
)
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.design import blueprint
from firecon.games.fullthrust.design.keys import ARCS
from firecon.games.fullthrust.formats.scenarios import SpaceFile
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.plan import Position
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.ruleset.weapons import NewWeapon
from firecon.games.interface import Game
from firecon.games.ogre.formats.scenarios import NavalFile
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.tables import WeaponFigures
from firecon.games.registry import GAMES

_DRAFT = "http://json-schema.org/draft-07/schema#"
_TEXT = {"type": "string"}
_DESIGNS = {FULL_THRUST.name: "ship", OGRE_NAVAL.name: "naval-unit"}


def file_schemas(rulebook: Rulebook) -> dict[str, Schema]:
    """By name. A ship may have the systems and keys of any rule that the rulebook knows."""
    space, naval, both = [FULL_THRUST], [OGRE_NAVAL], list(GAMES.values())
    designs = {"ship": _ship(rulebook), "naval-unit": _naval_unit()}
    fleet = schema_of(FleetFile)
    _fill_berths(fleet["properties"]["ships"], both)
    rule_set = schema_of(RuleSet)
    _fill_rules(rule_set["properties"], both)

    def file(title: str, body: Schema, games: list[Game[Any]], holds_designs: bool) -> Schema:
        keys = {"version": _noted("version", {"type": "integer", "minimum": 1, "maximum": VERSION})}
        keys |= body["properties"] | _game_key(games)
        whole = {"$schema": _DRAFT, "title": f"firecon {title}", **body, "properties": keys}
        held = {_DESIGNS[game.name]: designs[_DESIGNS[game.name]] for game in games}
        return whole | ({"definitions": held} if holds_designs else {})

    return {
        "ship": file("Full Thrust ship", designs["ship"], space, False),
        "naval-unit": file("Ogre naval unit", designs["naval-unit"], naval, False),
        "fleet": file("fleet", fleet, both, True),
        "scenario": file("Full Thrust scenario", _space_scenario(), space, True),
        "naval-scenario": file(
            "Ogre naval scenario", _scenario(NavalFile, OGRE_NAVAL), naval, True
        ),
        "rule-set": file("rule set", rule_set, both, False),
    }


def _noted(key: str, part: Schema) -> Schema:
    return {"description": key_notes()["File"][key], **part}


def _bare(part: Schema) -> Schema:
    return {key: value for key, value in part.items() if key != "description"}


def _game_key(games: list[Game[Any]]) -> dict[str, Schema]:
    return {"game": _noted("game", {"enum": [game.name for game in games]})}


def _ship(rulebook: Rulebook) -> Schema:
    ship = schema_of(blueprint.Blueprint)
    keys = ship["properties"]
    keys["systems"]["items"] = _entry(rulebook)
    boxes, grade = keys["hull"], {"enum": list(blueprint.HULL_GRADES)}
    keys["hull"] = in_place_of(boxes, either(_bare(boxes), grade))
    keys |= _rule_keys(blueprint.SHIP, rulebook) | _game_key([FULL_THRUST])
    keys[ORIGINAL] = _noted(ORIGINAL, _TEXT)
    return ship


def _naval_unit() -> Schema:
    unit = schema_of(OGRE_NAVAL.blueprint)
    keys, tables = unit["properties"], OGRE_NAVAL.rules.rulebook().tables
    keys |= _game_key([OGRE_NAVAL])
    keys["stock"] = in_place_of(keys["stock"], {"enum": list(tables.units)})
    # Others are allowed, for a rule set may add weapons.
    count = keys["weapons"]["additionalProperties"]
    keys["weapons"]["properties"] = dict.fromkeys([*tables.weapons, *tables.launchers], count)
    return unit | either({"required": ["mode"]}, {"required": ["stock"]})


def _entry(rulebook: Rulebook) -> Schema:
    """Each type of system takes its own keys."""
    systems, notes = dict(rulebook.tables.systems), key_notes()["DesignKey"]
    for rule in rulebook.dormant:
        systems = dict(rule.amend_tables(rulebook.tables).systems) | systems
    common = keys_of(blueprint.Entry)
    common["type"] = in_place_of(common["type"], {"enum": list(systems)})
    cases = []
    for name, kind in systems.items():
        own = {key.name: _design_key(key, notes.get(key.name, "")) for key in kind.keys}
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


def _design_key(key: blueprint.DesignKey[Any], description: str) -> Schema:
    part = schema_of(key.kind)
    if key is ARCS:
        arcs = part | {"items": {"enum": list(ARC_NAMES)}, "uniqueItems": True}
        text = _TEXT | {"pattern": f"^(all|({'|'.join(ARC_NAMES)}|[ ,/])+)$"}
        part = either(arcs, text, {"const": len(ARC_NAMES)})
    elif part.get("type") == "array":  # a list of names may be written as one piece of text
        part = either(part, _TEXT)
    return {"description": description, **part} | ({"default": key.default} if key.default else {})


def _fill_berths(berths: Schema, games: list[Game[Any]]) -> None:
    berth = berths["items"]
    written_out = [{"$ref": f"#/definitions/{_DESIGNS[game.name]}"} for game in games]
    keys = berth["properties"]
    keys["design"] = in_place_of(keys["design"], either(suggesting(built_ins(SHIP)), *written_out))
    berths["items"] = either(berth, _TEXT)


def _fill_rules(keys: dict[str, Schema], games: list[Game[Any]]) -> None:
    """Rules and options are left open, for plug-ins bring more."""
    rules = [rule for game in games for rule in game.rules.built_in]
    names = suggesting([*(rule.name for rule in rules), YOUR_RULES, ALL, NONE])
    listed = {"type": "array", "items": names, "maxItems": keys["rules"]["maxItems"]}
    keys["rules"] = in_place_of(keys["rules"], either(listed, _TEXT))
    keys["options"]["properties"] = {
        rule.name: {"description": (rule.__doc__ or "").partition("\n")[0], **schema_of(rule)}
        for rule in rules
    }
    weapons = {FULL_THRUST.name: _new_weapon(), OGRE_NAVAL.name: schema_of(WeaponFigures)}
    keys["weapons"]["additionalProperties"] = either(*(weapons[game.name] for game in games))


def _new_weapon() -> Schema:
    """No key is required, for a class's table or another rule set may give it."""
    keys = {
        key: in_place_of(part, either(in_place_of({}, part), part["items"]))
        if part.get("type") == "array"
        else part
        for key, part in keys_of(NewWeapon).items()
    }
    return table(keys) | {"patternProperties": {"^class-[0-9]+$": table(keys)}}


def _scenario(form: type[RuleSet], game: Game[Any]) -> Schema:
    scenario = schema_of(form)
    keys = scenario["properties"]
    _fill_rules(keys, [game])
    side = keys["sides"]["items"]
    _fill_berths(side["properties"]["ships"], [game])
    side["properties"]["fleet"] |= suggesting(built_ins(FLEET))
    side["oneOf"] = [{"required": ["ships"]}, {"required": ["fleet"]}]
    if game is not FULL_THRUST:
        scenario |= either({"required": ["game"]}, {"required": ["map"]})
    return scenario


def _space_scenario() -> Schema:
    scenario, position = _scenario(SpaceFile, FULL_THRUST), schema_of(Position)
    each = {"type": "array", "items": position}
    scenario["properties"]["positions"]["additionalProperties"] = either(position, each)
    return scenario
