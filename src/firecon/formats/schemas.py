"""JSON Schemas for our files, made from the forms that read them and the rules' design keys.

They hold the usual spelling of each key and name, though firecon reads others too. They are
draft 7, which is the newest that every TOML editor understands.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.schemas import Schema
from firecon.formats.documents import VERSION
from firecon.formats.fleets import FleetFile
from firecon.formats.key_notes import GAME_NOTE, VERSION_NOTE
from firecon.formats.known_rules import ALL, NONE
from firecon.formats.lookup import FLEET, SHIP, built_ins
from firecon.formats.rulesets import RuleSet
from firecon.formats.schema_parts import (
    TEXT,
    either,
    in_place_of,
    schema_of,
    suggesting,
)
from firecon.games.registry import GAMES

_DRAFT = "http://json-schema.org/draft-07/schema#"


@dataclass(frozen=True)
class FileSchema:
    name: str
    title: str
    body: Schema


@dataclass(frozen=True, kw_only=True)
class GameSchemas:
    """A game's own keys. Those for rules and lists of ships are filled in here."""

    design: FileSchema
    scenario: FileSchema
    weapon: Schema  # one that a rule set adds


_Games = Mapping[str, GameSchemas]  # by the game's name


def file_schemas(games: _Games) -> dict[str, Schema]:
    """By name."""
    fleet, rule_set = schema_of(FleetFile), schema_of(RuleSet)
    _fill_ships(fleet["properties"]["ships"], games)
    _fill_rules(rule_set["properties"], games)
    files = {own.design.name: _whole(own.design, [game]) for game, own in games.items()}
    files["fleet"] = _whole(FileSchema("fleet", "fleet", fleet), games) | _definitions(games)
    files |= {own.scenario.name: _scenario(game, own) for game, own in games.items()}
    return files | {"rule-set": _whole(FileSchema("rule-set", "rule set", rule_set), games)}


def game_key(games: Iterable[str]) -> dict[str, Schema]:
    return {"game": {"description": GAME_NOTE, "enum": list(games)}}


def _whole(file: FileSchema, games: Iterable[str]) -> Schema:
    version = {"description": VERSION_NOTE, "type": "integer", "minimum": 1, "maximum": VERSION}
    keys = {"version": version} | file.body["properties"] | game_key(games)
    return {"$schema": _DRAFT, "title": f"firecon {file.title}", **file.body, "properties": keys}


def _definitions(games: _Games) -> Schema:
    return {"definitions": {own.design.name: own.design.body for own in games.values()}}


def _scenario(game: str, own: GameSchemas) -> Schema:
    keys, alone = own.scenario.body["properties"], {game: own}
    _fill_rules(keys, alone)
    side = keys["sides"]["items"]
    _fill_ships(side["properties"]["ships"], alone)
    side["properties"]["fleet"] |= suggesting(built_ins(FLEET))
    side["oneOf"] = [{"required": ["ships"]}, {"required": ["fleet"]}]
    return _whole(own.scenario, alone) | _definitions(alone)


def _fill_ships(ships: Schema, games: _Games) -> None:
    entry = ships["items"]
    written_out = [{"$ref": f"#/definitions/{own.design.name}"} for own in games.values()]
    keys = entry["properties"]
    keys["design"] = in_place_of(keys["design"], either(suggesting(built_ins(SHIP)), *written_out))
    ships["items"] = either(entry, TEXT)


def _fill_rules(keys: dict[str, Schema], games: _Games) -> None:
    """Rules and options are left open, for plug-ins bring more."""
    rules = [rule for game in games for rule in GAMES[game].rules.built_in]
    names = suggesting([*(rule.name for rule in rules), YOUR_RULES, ALL, NONE])
    listed = {"type": "array", "items": names, "maxItems": keys["rules"]["maxItems"]}
    keys["rules"] = in_place_of(keys["rules"], either(listed, TEXT))
    keys["options"]["properties"] = {
        rule.name: {"description": (rule.__doc__ or "").partition("\n")[0], **schema_of(rule)}
        for rule in rules
    }
    keys["weapons"]["additionalProperties"] = either(*(own.weapon for own in games.values()))
