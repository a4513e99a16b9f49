"""The log as one side may read it. Each event says for itself how much of it that is."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import groupby

from firecon.core.events import MISREADINGS, PIECES, Reader, Record, from_record, with_marks
from firecon.core.mentions import with_spans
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


def told(record: Record, side: int, reader: Reader) -> tuple[str, str]:
    """The words that a side may read, if any, and the event's `batch`."""
    addressed = record["seen_by"] in (None, side)
    with suppress(*MISREADINGS):
        marked = with_marks(record)
        text = with_spans(record["text"], record[PIECES]["text"])
        with suppress(*MISREADINGS):
            if (event := from_record(marked)) is not None:
                is_open = event.is_open(reader, addressed)
                return reader.calls(text if is_open else event.glimpse(reader)), event.batch
        if addressed and reader.reads(text):
            return reader.calls(text), ""
    return "", ""


def shuffled(lines: Iterable[Told]) -> list[LogLine]:
    """What happens all at once is put in order of its words, for the engine's betrays decoys."""
    result: list[LogLine] = []
    for (_, batch), run in groupby(lines, key=lambda told: (told[0].turn, told[1])):
        together = [line for line, _ in run]
        result += sorted(together, key=lambda line: line.text) if batch else together
    return result


def _key(event: Record) -> tuple[int, str]:
    return event["turn"], event["text"]
