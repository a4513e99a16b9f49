"""The log as one side may read it. Each event says for itself how much of it that is."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import groupby

from firecon.core.engine.mentions import plain
from firecon.core.events import PIECES, Reader, Record, revived, with_marks
from firecon.play.names import Names
from firecon.play.scenes import LogLine

Told = tuple[LogLine, str]  # with the `batch` of its event


class Transcript:
    """What one side was last told. Each move resends two turns of the log, and few lines change."""

    def __init__(self) -> None:
        self._knowledge: object = None
        self._told: dict[tuple[int, str], tuple[Record, Told]] = {}

    def retold(
        self, events: Iterable[Record], knowledge: object, tell: Callable[[Record], Told]
    ) -> list[Told]:
        """`tell` depends on `knowledge` alone. If that is None, every event is told afresh."""
        before = self._told if knowledge is not None and knowledge == self._knowledge else {}
        entries = []
        for event in events:
            kept = before.get(_key(event))
            entries.append(kept if kept and kept[0] == event else (event, tell(event)))
        self._knowledge, self._told = knowledge, {_key(entry[0]): entry for entry in entries}
        return [line for _, line in entries]


def told(record: Record, side: int, reader: Reader, names: Names) -> tuple[str, str]:
    """The words that a side may read, if any, and the event's `batch`."""
    addressed = record["seen_by"] in (None, side)
    # A file from elsewhere can hold any facts.
    with suppress(ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
        event = revived(with_marks(record) if PIECES in record else names.marked_facts(record))
        if event is not None:
            if not event.is_open(reader, addressed):
                return reader.calls(event.glimpse(reader)), event.batch
            text = event.describe()
            text = text if plain(text) == record["text"] else names.marked(record["text"])
            return reader.calls(text), event.batch
    text = names.marked(record["text"])
    return reader.calls(text) if addressed and reader.reads(text) else "", ""


def shuffled(lines: Iterable[Told]) -> list[LogLine]:
    """What happens all at once is put in order of its words, for the engine's betrays decoys."""
    result: list[LogLine] = []
    for (_, batch), run in groupby(lines, key=lambda told: (told[0].turn, told[1])):
        together = [line for line, _ in run]
        result += sorted(together, key=lambda line: line.text) if batch else together
    return result


def _key(event: Record) -> tuple[int, str]:
    return event["turn"], event["text"]
