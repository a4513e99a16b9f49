"""Some battles for which each side must choose how to fight."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from firecon.lab.arms import OWN_DICE, WINNER, Arm
from firecon.lab.mixes import Mixes, unmixed

Captains = tuple[str, ...]  # one for each side

_SEARCH_DICE = OWN_DICE // 2  # beyond any battle that is measured


class Contest:
    """One choice must serve in all of its arms, which take equal shares of a search's battles."""

    def __init__(self, arms: Sequence[Arm]) -> None:
        self._arms = arms
        self.scenario = scenario = arms[0].scenario
        doctrines = list(scenario.known_captains.doctrines)
        self.options = [
            doctrines if doctrines and side.captain is None else [captain]
            for side, captain in zip(scenario.plan.sides, scenario.captains, strict=True)
        ]
        self.usual: Mixes = unmixed(options[0] for options in self.options)

    @cached_property
    def mirrored(self) -> bool:
        """Whether the sides differ only in names, so that what is best for one is best for all."""
        names: dict[str, Any] = {"name": True, "ships": {"__all__": {"name"}}}
        first, *others = (side.model_dump(exclude=names) for side in self.scenario.plan.sides)
        fair = len(others) > 1 or self.scenario.is_symmetric()
        return len(self._arms) == 1 and fair and all(side == first for side in others)

    def trial(self, captains: Captains, battles: int) -> dict[Arm, int]:
        """The battles that try these captains. All are tried on the same dice."""
        mixes, each = unmixed(captains), battles // len(self._arms)
        return {
            replace(arm, keeps=WINNER, offset=arm.offset + _SEARCH_DICE, mixes=mixes): each
            for arm in self._arms
        }
