"""Reading ships and fleets, in our TOML or another program's JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

from pydantic import BeforeValidator, Field

from firecon.core.engine.written_orders import WrittenOrders
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import (
    Form,
    Name,
    Text,
    Whole,
    validate,
    validate_or_salvage,
    validate_value,
)
from firecon.core.validation.limits import MOST_SHIPS
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, quote
from firecon.core.validation.origins import Origin, Sourced
from firecon.formats.documents import Document, without_version
from firecon.formats.foreign import foreign_reader
from firecon.formats.lookup import FLEET, SHIP, Reference, fetch, kind_of
from firecon.games.interface import AnyGame
from firecon.games.registry import GAMES, default_game, game_of

NO_DESIGN = {"design": None}  # stands in for a missing one, while the other lines are checked


@dataclass(frozen=True)
class Fleet:
    name: str
    game: AnyGame
    ships: list[Sourced]  # blueprints of that game
    notes: str = ""


def _bare_name(written: object) -> object:
    return {"design": written} if isinstance(written, str) else written


class FleetEntry(Form):
    """One line of a list of ships."""

    design: object  # a file, a built-in's name, or the ship itself
    count: Annotated[Whole, Field(ge=1, le=MOST_SHIPS)] = 1
    name: Name = ""

    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        if find(key, WrittenOrders.key_names()):
            return "Give standing orders in the scenario, in the side's ship_orders."
        return super().remedy_for_unknown(key)


BareName = BeforeValidator(_bare_name)
SomeShips = Field(min_length=1, max_length=MOST_SHIPS)
FleetEntries = Annotated[list[Annotated[FleetEntry, BareName]], SomeShips]


class FleetFile(Form):
    game: Name = ""
    name: Name = ""
    notes: Text = ""
    ships: FleetEntries


def read_design(
    reference: Reference, game: AnyGame | None, beside: Document | None = None
) -> Fleet:
    """One ship or unit, as a fleet of one. With no `game` it may be of any."""
    document = fetch(reference, SHIP, beside=beside)
    with within(source=document.source):
        return _alone(document, game)


def read_fleet(
    reference: Reference, game: AnyGame | None = None, beside: Document | None = None
) -> Fleet:
    """A ship's file serves as a fleet of one."""
    document = fetch(reference, FLEET, SHIP, beside=beside)
    with within(source=document.source):
        if kind_of(document.data) == SHIP:
            return _alone(document, game)
        if document.foreign:
            its_game, foreign = foreign_reader()
            name, notes, ships = foreign.read_fleet(document)
            return Fleet(name, _agreed(its_game, game), ships, notes)
        with Mistakes() as mistakes:
            fleet = validate_or_salvage(
                FleetFile, without_version(document.data), mistakes, NO_DESIGN
            )
            game = _agreed(game_of(document.data), game) if fleet.game else game
            listed = read_entries(fleet.ships, game, document)
        return replace(listed, name=fleet.name or document.stem, notes=fleet.notes)


def read_fleets(references: Sequence[Reference], game: AnyGame | None = None) -> list[Fleet]:
    """All of one game."""
    fleets: list[Fleet] = []
    with Mistakes() as mistakes:
        for reference in references:
            with mistakes.noted():
                fleets.append(read_fleet(reference, fleets[0].game if fleets else game))
    return fleets


def read_entries(
    entries: Sequence[FleetEntry],
    game: AnyGame | None,
    document: Document,
    place: tuple[str | int, ...] = (),
) -> Fleet:
    """The ships that a list names. `place` is where the list's table is in the file.

    With no `game`, the first ship settles it.
    """
    count = sum(entry.count for entry in entries)
    if count > MOST_SHIPS:
        raise InputError(
            f"{count} ships are too many.", "ships", remedy=f"Field {MOST_SHIPS} at most."
        )
    ships = []
    named = cache(lambda name, game: read_design(name, GAMES.get(game), beside=document))
    with Mistakes() as mistakes:
        for number, entry in enumerate(entries):
            here = ("ships", number, "design")
            with mistakes.noted(*here):
                if isinstance(entry.design, str):
                    one = named(entry.design, game and game.name)
                elif isinstance(entry.design, dict):
                    one = _written(entry.design, game, Origin(document.source, (*place, *here)))
                else:
                    fault = f"{quote(entry.design)} is not a file's name."
                    raise InputError(fault, remedy="Put one in quotes.")
                game = one.game
                ship = one.ships[0].model_copy(update={"name": entry.name or one.name})
                ships += [ship] * entry.count
    return Fleet("", game or default_game(), ships)


def _alone(document: Document, game: AnyGame | None) -> Fleet:
    if document.foreign:
        its_game, foreign = foreign_reader()
        ship = foreign.read_ship(document)
        return Fleet(ship.name, _agreed(its_game, game), [ship])
    written = without_version(document.data)
    named = written if find("name", written) else {"name": document.stem, **written}
    return _written(named, game, Origin(document.source))


def _written(keys: dict[str, object], wanted: AnyGame | None, origin: Origin) -> Fleet:
    game = _agreed(game_of(keys), wanted)
    own, game_key = dict(keys), find("game", keys)
    if game_key:
        del own[game_key]
    if game.designs.foreign and (key := find(game.designs.foreign.key, own)):
        with within(key):
            origin = replace(origin, original=validate_value(Text, own.pop(key)))
    ship = validate(game.designs.blueprint, own).came_from(origin)
    return Fleet(ship.name, game, [ship])


def _agreed(found: AnyGame | None, wanted: AnyGame | None) -> AnyGame:
    if found and wanted and found is not wanted:
        raise InputError(
            f"this is for {found.name}, and the game here is {wanted.name}.",
            remedy=f'Use designs of one game, and in its scenario write game = "{found.name}".',
        )
    return found or wanted or default_game()
