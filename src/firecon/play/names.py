"""Finding pieces by name, in events that were stored without their ids."""

import re
from collections.abc import Sequence
from functools import cached_property

from firecon.core.engine.mentions import mention
from firecon.core.events import Record, each_text

_NOT_OF_PIECES = ("kind", "rule", "text", "side", "sides", "winner")


class Names:
    """Of a battle's pieces, in order. Any words that spell one are taken to mean it.

    >>> from firecon.core.engine.mentions import pieces_in
    >>> pieces_in(Names(["Wasp", "Wasp 2"]).marked("Wasps sting Wasp 2."))
    [1]
    """

    def __init__(self, names: Sequence[str]) -> None:
        self._ids = {name: piece for piece, name in enumerate(names)}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._ids, key=len, reverse=True)))
        return re.compile(rf"(?<!\w)(?:{names or '(?!)'})(?!\w)")

    def marked(self, words: str) -> str:
        return self._pattern.sub(lambda found: mention(self._ids[found[0]], found[0]), words)

    def marked_facts(self, record: Record) -> Record:
        return {
            key: fact if key in _NOT_OF_PIECES else each_text(self.marked, fact)
            for key, fact in record.items()
        }
