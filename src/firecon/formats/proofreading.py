"""Once a file has been refused, looking through the rest of it for every other mistake.

Reading stops short of the rules and the shipyard, where more may be wrong. So this takes what can
be read of the rules and of each design, and tries those.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import salvage
from firecon.core.validation.limits import MOST_SHIPS, MOST_SIDES
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import as_list, find
from firecon.core.validation.origins import Origin
from firecon.formats.documents import Document, without_version
from firecon.formats.fleets import read_fleet
from firecon.formats.known_rules import ALL
from firecon.formats.lookup import FLEET, SCENARIO, SHIP, Reference, fetch, kind_of
from firecon.formats.rulesets import RuleSelection, RuleSet, load_rulebook
from firecon.games.interface import AnyGame
from firecon.games.registry import default_game, game_of


@dataclass(frozen=True)
class _Written:
    """A design's keys, sound or not."""

    game: AnyGame
    keys: dict[str, object]
    origin: Origin


@contextmanager
def proofread(references: Sequence[Reference], kind: str, request: RuleSelection) -> Iterator[None]:
    """For a block that reads and builds some files of a kind. Any refusal gains the others."""
    try:
        yield
    except InputError as error:
        with Mistakes() as mistakes:
            mistakes.add(error)
            for reference in as_list(references)[:MOST_SIDES]:
                for document in _opened(reference, kind, None):
                    _look_through(document, kind, request, mistakes)


def _look_through(
    document: Document, kind: str, request: RuleSelection, mistakes: Mistakes
) -> None:
    designs = list(islice(_designs_in(document, kind, set()), MOST_SHIPS))  # or it could take long
    first = designs[0].game if designs and kind != SCENARIO else default_game()
    game = game_of(document.data) or first
    written = salvage(RuleSet, document.data) if kind == SCENARIO else None
    rulebook = None
    with mistakes.noted():
        rulebook = load_rulebook(game, request, written, document if written else None)
    weapons_unknown = rulebook is None and _may_add_weapons(request, document)
    with suppress(InputError):
        rulebook = rulebook or load_rulebook(game, RuleSelection(ALL, plugins=request.plugins))
    for design in designs:
        if rulebook and design.game is game:
            try:
                _build(design, rulebook)
            except InputError as error:
                doubtful = set(game.designs.weapon_keys if weapons_unknown else ())
                found, error.others = error.mistakes, []
                for mistake in found:
                    if doubtful.isdisjoint(mistake.place):
                        mistakes.add(mistake)


def _may_add_weapons(request: RuleSelection, document: Document) -> bool:
    asked = [*as_list(request.rules or ()), *as_list(_value(document.data, "rules") or ())]
    files = any(not isinstance(entry, str) or "." in entry for entry in asked)
    return files or _value(document.data, "weapons") is not None


def _build(design: _Written, rulebook: object) -> None:
    designs = design.game.designs
    of_the_file = ["version", "game", *([designs.foreign.key] if designs.foreign else [])]
    keys = {key: value for key, value in design.keys.items() if not find(key, of_the_file)}
    with within(*design.origin.place, source=design.origin.source), Mistakes() as mistakes:
        designs.reports([designs.salvaged(keys, mistakes)], rulebook)


def _designs_in(document: Document, kind: str, seen: set[str]) -> Iterator[_Written]:
    if document.foreign:
        with suppress(InputError):
            fleet = read_fleet(document)
            for ship in fleet.ships:
                yield _Written(fleet.game, ship.model_dump(), ship.origin)
    elif (kind_of(document.data) or kind) == SHIP:
        yield from _of_its_game(document.data, Origin(document.source))
    elif kind == SCENARIO:
        for number, side in _entries(document.data, "sides", MOST_SIDES):
            yield from _named(_value(side, "fleet"), FLEET, document, seen)
            yield from _listed(side, ("sides", number), document, seen)
    else:
        yield from _listed(document.data, (), document, seen)


def _listed(
    table: object, place: tuple[str | int, ...], home: Document, seen: set[str]
) -> Iterator[_Written]:
    for number, entry in _entries(table, "ships", MOST_SHIPS):
        design = _value(entry, "design") if isinstance(entry, dict) else entry
        if isinstance(design, dict):
            origin = Origin(home.source, (*place, "ships", number, "design"))
            yield from _of_its_game(design, origin)
        yield from _named(design, SHIP, home, seen)


def _named(name: object, kind: str, home: Document, seen: set[str]) -> Iterator[_Written]:
    if isinstance(name, str) and name not in seen:
        seen.add(name)
        for document in _opened(name, kind, home):
            yield from _designs_in(document, kind, seen)


def _opened(reference: Reference, kind: str, home: Document | None) -> list[Document]:
    """Nothing, if it cannot be read or is of an unknown version or game."""
    try:
        document = fetch(reference, *([FLEET, SHIP] if kind == FLEET else [kind]), beside=home)
        game_of(without_version(document.data))
    except InputError:
        return []
    return [document]


def _of_its_game(keys: dict[str, object], origin: Origin) -> list[_Written]:
    """Nothing, if its game is in doubt."""
    try:
        game = game_of(keys)
    except InputError:
        return []
    if game is None and any(find(key, keys) for key in default_game().designs.usual_keys):
        game = default_game()
    return [_Written(game, keys, origin)] if game else []


def _value(table: object, key: str) -> Any:
    return table.get(find(key, table)) if isinstance(table, dict) else None


def _entries(table: object, key: str, most: int) -> Iterator[tuple[int, object]]:
    entries = _value(table, key)
    return enumerate(entries[:most] if isinstance(entries, list) else ())
