"""What every game's battle holds, and how it comes out."""

import copy
from collections.abc import Callable
from typing import Any

from mypy_extensions import mypyc_attr

from firecon.core.victory import Verdict


class Step:
    """One step of the turn. `play` takes the referee, and keeps nothing between calls.

    A step that `needs` something is left out of any battle that lacks it.
    """

    def __init__(self, name: str, play: Callable[[Any], None], needs: str = "") -> None:
        self.name = name
        self.play = play
        self.needs = needs


class Tally:
    """What the lab counts during a battle. No rule reads it."""

    def __init__(self, sides: int) -> None:
        self.rule_uses: dict[str, int] = {}
        self.damage: list[dict[str, int]] = [{} for _ in range(sides)]

    def rule_acted(self, rule: str, times: int = 1) -> None:
        """Count real decisions or rolls whose options or numbers a house rule changed."""
        self.rule_uses[rule] = self.rule_uses.get(rule, 0) + times

    def rules_acted(self, rules: tuple[str, ...]) -> None:
        for rule in rules:
            self.rule_acted(rule)

    def damage_done(self, side: int, weapon: str, boxes: int) -> None:
        by_weapon = self.damage[side]
        by_weapon[weapon] = by_weapon.get(weapon, 0) + boxes


class Outcome:
    """How a battle ended. Points are in hundredths, so that sums are exact in any order."""

    def __init__(
        self, verdict: Verdict, turns: int, lost: list[int], fates: list[str], tally: Tally
    ) -> None:
        self.winner = verdict.winner
        self.verdict = verdict
        self.turns = turns
        self.hundredths_lost = lost  # by side
        self.fates = fates  # by unit
        self.tally = tally


@mypyc_attr(allow_interpreted_subclasses=True)  # so that a new game need not be compiled
class State:
    """A battle as plain data, with a cursor at the step to be played next."""

    def __init__(self, steps: list[Step], sides: int) -> None:
        self.steps = steps
        self.sides = sides
        self.turn = 1
        self.step = 0
        self.over = False
        self.tally = Tally(sides)
        self.slots: dict[str, dict[str, Any]] = {}
        self.began: State | None = None  # how the step began, while a `Match` is in mid-step

    def slot(self, rule: str) -> dict[str, Any]:
        """A house rule's own JSON data, which is cloned and saved with the battle."""
        return self.slots.setdefault(rule, {})

    def view(self, side: int) -> "SideView":
        """What one side may know."""
        return SideView(self, side)

    def outcome(self) -> Outcome:
        raise NotImplementedError

    def clone(self) -> "State":
        raise NotImplementedError

    def as_seen_by(self, side: int) -> "State":
        """A copy to play on with, in which guesses replace all that a side cannot know."""
        raise NotImplementedError

    def copy_progress(self, other: "State") -> None:
        self.turn, self.step, self.over = other.turn, other.step, other.over
        self.tally.rule_uses = dict(other.tally.rule_uses)
        self.tally.damage = [dict(by_weapon) for by_weapon in other.tally.damage]
        self.slots = copy.deepcopy(other.slots) if other.slots else {}

    def to_json(self) -> dict[str, Any]:
        return {
            "turn": self.turn,
            "step": self.steps[self.step].name,
            "over": self.over,
            "rule_uses": dict(self.tally.rule_uses),
            "damage": [dict(by_weapon) for by_weapon in self.tally.damage],
            "slots": copy.deepcopy(self.slots),
        }

    def restore(self, saved: dict[str, Any]) -> None:
        """Take up a position that `to_json` wrote."""
        self.turn, self.over = saved["turn"], saved["over"]
        self.step = [step.name for step in self.steps].index(saved["step"])
        self.tally.rule_uses = dict(saved["rule_uses"])
        self.tally.damage = [dict(saved["damage"][side]) for side in range(self.sides)]
        self.slots = copy.deepcopy(saved["slots"])


@mypyc_attr(allow_interpreted_subclasses=True)
class SideView:
    """What one side may know of a battle. Each game adds what there is to see."""

    def __init__(self, state: State, side: int) -> None:
        self._state = state
        self.side = side

    def turn(self) -> int:
        return self._state.turn

    def step(self) -> int:
        return self._state.step

    def imagine(self) -> State:
        """The battle as the side supposes it to be. If it has paused, as this step began."""
        began = self._state.began
        return (self._state if began is None else began).as_seen_by(self.side)
