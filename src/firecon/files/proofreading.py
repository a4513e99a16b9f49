"""Once a file has been refused, looking through the rest of it for every other mistake.

Reading stops short of the rules and the shipyard, where more may be wrong. So this takes what can
be read of the rules and of each design, and tries those.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import Any

from firecon.core.errors import InputError
from firecon.core.forms import salvage
from firecon.core.limits import MOST_SHIPS
from firecon.core.mistakes import Mistakes, refuse
from firecon.core.names import find, several
from firecon.core.origins import Origin, Sourced
from firecon.files.documents import Document
from firecon.files.fleets import ORIGINAL, read_fleet
from firecon.files.games import FULL_THRUST, Game, game_of
from firecon.files.known_rules import ALL
from firecon.files.library import FLEET, SCENARIO, SHIP, Reference, fetch, kind_of
from firecon.files.rulesets import Request, RuleSet, settle_for
from firecon.fullthrust.design import shipyard
from firecon.fullthrust.plan import MOST_SIDES
from firecon.ogre.design import shipyard as naval_shipyard

_STAND_INS = {"mass": 1, "hull": 1, "thrust": 0, "type": ""}
_ARMAMENT = ("weapons", "magazine")  # of a naval unit
_OF_THE_FILE = ("version", "game", ORIGINAL)

_Found = Iterator[tuple[Game[Any], Sourced]]


@contextmanager
def proofread(references: Sequence[Reference], kind: str, request: Request) -> Iterator[None]:
    """For a block that reads and builds some files of a kind. Any refusal gains the others."""
    try:
        yield
    except InputError as error:
        with Mistakes() as mistakes:
            mistakes.add(error)
            for reference in several(references)[:MOST_SIDES]:
                for document in _opened(reference, kind, None):
                    _look_through(document, kind, request, mistakes)


def _look_through(document: Document, kind: str, request: Request, mistakes: Mistakes) -> None:
    designs = list(islice(_designs_in(document, kind, set()), MOST_SHIPS))  # or it could take long
    game = _game_of(document.data, designs[0][0] if designs and kind != SCENARIO else FULL_THRUST)
    written = salvage(RuleSet, document.data) if kind == SCENARIO else None
    rulebook = None
    with mistakes.noted():
        rulebook = settle_for(game, request, written, document if written else None)
    weapons_unknown = False
    if rulebook is None:
        weapons_unknown = _may_add_weapons(request, document)
        with suppress(InputError):
            rulebook = settle_for(game, Request(ALL, plugins=request.plugins))
    for its_game, design in designs if rulebook else ():
        if its_game is game:
            with mistakes.noted():
                _build(design, rulebook, weapons_unknown)


def _may_add_weapons(request: Request, document: Document) -> bool:
    asked = [*several(request.rules or ()), *several(_value(document.data, "rules") or ())]
    files = any(not isinstance(entry, str) or "." in entry for entry in asked)
    return files or _value(document.data, "weapons") is not None


def _build(design: Any, rulebook: Any, weapons_unknown: bool) -> None:
    try:
        if isinstance(design, FULL_THRUST.blueprint):
            shipyard.build_all([design], rulebook)  # type: ignore[list-item]
        else:
            naval_shipyard.build(design, rulebook.tables)
    except InputError as error:
        doubtful = {"type", *_ARMAMENT} if weapons_unknown else set()
        sure = [mistake for mistake in error.mistakes if not doubtful & set(mistake.place)]
        error.others = []
        refuse(sure)


def _designs_in(document: Document, kind: str, seen: set[str]) -> _Found:
    if document.foreign:
        with suppress(InputError):
            yield from ((FULL_THRUST, ship) for ship in read_fleet(document).ships)
    elif (kind_of(document.data) or kind) == SHIP:
        yield from _salvaged(document.data, Origin(document.source))
    elif kind == SCENARIO:
        for number, side in _entries(document.data, "sides", MOST_SIDES):
            yield from _named(_value(side, "fleet"), FLEET, document, seen)
            yield from _listed(side, ("sides", number), document, seen)
    else:
        yield from _listed(document.data, (), document, seen)


def _listed(table: object, place: tuple[str | int, ...], home: Document, seen: set[str]) -> _Found:
    for number, berth in _entries(table, "ships", MOST_SHIPS):
        design = _value(berth, "design") if isinstance(berth, dict) else berth
        if isinstance(design, dict):
            yield from _salvaged(design, Origin(home.source, (*place, "ships", number, "design")))
        yield from _named(design, SHIP, home, seen)


def _named(name: object, kind: str, home: Document, seen: set[str]) -> _Found:
    if isinstance(name, str) and name not in seen:
        seen.add(name)
        for document in _opened(name, kind, home):
            yield from _designs_in(document, kind, seen)


def _opened(reference: Reference, kind: str, home: Document | None) -> list[Document]:
    """One that cannot be opened has been refused for that."""
    try:
        return [fetch(reference, *([FLEET, SHIP] if kind == FLEET else [kind]), beside=home)]
    except InputError:
        return []


def _salvaged(keys: dict[str, Any], origin: Origin) -> _Found:
    game = _game_of(keys, FULL_THRUST)
    own = {key: value for key, value in keys.items() if not find(key, _OF_THE_FILE)}
    design = salvage(game.blueprint, own, _STAND_INS)
    if design is None:
        return
    if game is not FULL_THRUST and any(
        find(key, own) and key not in design.model_fields_set for key in _ARMAMENT
    ):
        design = design.model_copy(update=dict.fromkeys(_ARMAMENT))  # each needs the other
    yield game, design.came_from(origin)


def _game_of(keys: dict[str, Any], otherwise: Game[Any]) -> Game[Any]:
    try:
        return game_of(keys) or otherwise
    except InputError:
        return otherwise


def _value(table: object, key: str) -> Any:
    return table.get(find(key, table)) if isinstance(table, dict) else None


def _entries(table: object, key: str, most: int) -> Iterator[tuple[int, object]]:
    entries = _value(table, key)
    return enumerate(entries[:most] if isinstance(entries, list) else ())
