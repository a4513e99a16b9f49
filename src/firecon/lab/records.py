"""The battles that a run has counted, and their form as plain data."""

import base64
import zlib
from collections import Counter
from dataclasses import replace
from typing import Any, Self

from firecon.lab.arms import Series
from firecon.lab.totals import Totals


class RunRecord:
    """The same battles of every arm, even if Ctrl-C comes in the middle of `add`."""

    def __init__(self, arms: int) -> None:
        self.seconds = 0.0
        self._sums = [Series() for _ in range(arms)]
        self._winners = [bytearray() for _ in range(arms)]  # apart, so that adding copies nothing

    @property
    def battles(self) -> int:
        return self._sums[0].totals.battles

    def add(self, batches: list[Series]) -> None:
        for winners, batch in zip(self._winners, batches, strict=True):
            winners.extend(batch.winners)
        pairs = zip(self._sums, batches, strict=True)
        self._sums = [so_far + replace(batch, winners=b"") for so_far, batch in pairs]

    def series(self) -> list[Series]:
        pairs = zip(self._sums, self._winners, strict=True)
        return [replace(sums, winners=bytes(winners[: self.battles])) for sums, winners in pairs]

    def to_json(self) -> dict[str, Any]:
        arms = [
            {
                "totals": {name: _listed(value) for name, value in vars(each.totals).items()},
                "winners": base64.b64encode(zlib.compress(each.winners, 1)).decode(),
            }
            for each in self.series()
        ]
        return {"battles": self.battles * len(arms), "seconds": self.seconds, "arms": arms}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        batches = [
            Series(
                Totals(**{name: _counted(value) for name, value in arm["totals"].items()}),
                zlib.decompress(base64.b64decode(arm["winners"])),
            )
            for arm in data["arms"]
        ]
        record = cls(len(batches))
        record.add(batches)
        record.seconds = data["seconds"]
        return record


def _listed(value: object) -> object:
    """JSON's keys are only text, so a counter becomes a list of pairs."""
    return list(value.items()) if isinstance(value, Counter) else value


def _counted(value: object) -> Any:
    if not isinstance(value, list):
        return value
    return Counter({tuple(key) if isinstance(key, list) else key: count for key, count in value})
