"""Which enemy units were out of a side's sight, at each line of the log."""

from collections.abc import Sequence

from firecon.core.events import PIECES, Record
from firecon.core.mentions import pieces_in, plain
from firecon.games.ogre.battle.state import NavalBattle


class NavalLogReader:
    """It is the `Reader` of a side's log, and must `notice` each event in turn."""

    def __init__(self, battle: NavalBattle, side: int | None, earlier: Sequence[Record]) -> None:
        self._own = {unit.index for unit in battle.units if unit.side == side}
        self._hidden: set[int | None] = set()
        self._vanishing: int | None = None
        for event in earlier if battle.terms.rulebook.observers else ():
            self.notice(event)

    def notice(self, event: Record) -> None:
        """A unit is seen to vanish, so it is hidden from the next event on."""
        if self._vanishing is not None:
            self._hidden.add(self._vanishing)
            self._vanishing = None
        kind = event["kind"]
        if kind not in ("deployed", "vanished", "sighted"):
            return
        unit = _unit_of(event)
        if kind == "sighted" or unit in self._own:
            self._hidden.discard(unit)
        elif kind == "vanished":
            self._vanishing = unit
        elif event.get("hidden"):
            self._hidden.add(unit)

    def owns(self, words: str) -> bool:
        return not self._own.isdisjoint(pieces_in(words)[:1])

    def reads(self, words: str) -> bool:
        return self._hidden.isdisjoint(pieces_in(words))

    def trusts(self, words: str) -> bool:
        return True  # each side knows what is in the battle

    def calls(self, words: str) -> str:
        return plain(words)


def _unit_of(event: Record) -> int | None:
    match event[PIECES]:
        case {"unit": [[int(unit), _, _]]}:
            return unit
    return None
