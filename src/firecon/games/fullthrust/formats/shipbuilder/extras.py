"""The extra key in which our designs ride through ftShipBuilder, and taking them out of it.

Beside what was written, the key notes what ftShipBuilder was shown. Where the ship now differs
from that, someone has edited it, and their edit wins.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field

from firecon.core.validation.forms import ByName, Form, Name, Text
from firecon.core.validation.names import find, listed, quote
from firecon.games.fullthrust.design.blueprint import MOST_SYSTEMS, Entry

KEY = "firecon"

Keys = dict[str, Any]


@dataclass(frozen=True)
class ExportedItem:
    """One of their items in our keys. A launcher's `magazine` is still their id for it."""

    id: str
    keys: Keys
    place: tuple[str | int, ...] = ()  # none for a system that they were not shown
    count: int = 1
    restored: bool = False


class ExportedLine(Form):
    """One line of our `systems`, and the items that stood for it."""

    written: Entry
    ids: Annotated[list[Name], Field(max_length=MOST_SYSTEMS)] = []
    shown: ByName[Any] = {}


class Extras(Form):
    written: ByName[Any] = {}
    shown: ByName[Any] = {}
    systems: Annotated[list[ExportedLine], Field(max_length=MOST_SYSTEMS)] = []


class FleetExtras(Form):
    notes: Text = ""


class Restorer:
    def __init__(self, extras: Extras) -> None:
        self._extras = extras
        self._overruled: list[str] = []

    def ship_keys(self, now: Keys) -> Keys:
        shown = self._extras.shown
        return now | self._merged(self._extras.written, shown, {k: now.get(k) for k in shown}, "")

    def unedited(self, pieces: list[ExportedItem]) -> bool:
        shown = {id_: line.shown for line in self._extras.systems for id_ in line.ids}
        return len(pieces) == len(shown) and {piece.id: piece.keys for piece in pieces} == shown

    def pieces(self, pieces: list[ExportedItem]) -> list[ExportedItem]:
        """Those that are left, in our order, and then any that were added."""
        unclaimed = {piece.id: piece for piece in reversed(pieces)}
        kept = []
        for line in self._extras.systems:
            written = line.written.model_dump(exclude={"count"})
            if not line.ids:
                kept.append(ExportedItem("", written, count=line.written.count, restored=True))
            for id_ in line.ids:
                piece = unclaimed.get(id_)
                if piece and piece.keys["type"] == line.shown.get("type"):
                    kept.append(self._restored(unclaimed.pop(id_), written, line))
        claimed = {piece.place for piece in kept}
        return kept + [piece for piece in pieces if piece.place not in claimed]

    def notices(self) -> list[str]:
        lost = listed(list(dict.fromkeys(self._overruled)))
        return [f"edits made in ftShipBuilder take the place of {lost}."] if lost else []

    def _restored(self, piece: ExportedItem, written: Keys, line: ExportedLine) -> ExportedItem:
        now, shown = dict(piece.keys), dict(line.shown)
        if len(line.ids) > line.written.count:  # a screen, shown a generator at a time
            written = _without(written, *shown) | shown
        link = now.pop("magazine", None)
        if shown.pop("magazine", None) or link:
            written = _without(written, "magazine") | ({"magazine": link} if link else {})
        if "loads" in now and isinstance(shown.get("loads"), dict):
            written, shown = _restocked(written, shown, now)
        keys = self._merged(written, shown, now, f"{now['type']} ")
        return replace(piece, keys=keys, restored=True)

    def _merged(self, written: Keys, shown: Keys, now: Keys, owner: str) -> Keys:
        for key in shown | now:
            if shown.get(key) != now.get(key):
                was = written.get(find(key, written) or "")
                if was not in (None, shown.get(key)):
                    self._overruled.append(f"{owner}{key} = {quote(was)}")
                written = _without(written, key) | ({key: now[key]} if key in now else {})
        return written


def _restocked(written: Keys, shown: Keys, now: Keys) -> tuple[Keys, Keys]:
    """A magazine of one load keeps that load when only its capacity was edited."""
    ((load, salvos),) = now["loads"].items()
    stock = written.get(find("loads", written) or "")
    if load not in shown["loads"]:
        return _without(written, "salvos"), shown
    if stock is None:
        return _without(written, "salvos") | {"salvos": salvos}, now
    if isinstance(stock, dict) and len(stock) == 1:
        return _without(written, "loads") | {"loads": dict.fromkeys(stock, salvos)}, now
    return written, shown


def _without(keys: Keys, *names: str) -> Keys:
    return {key: value for key, value in keys.items() if not find(key, names)}
