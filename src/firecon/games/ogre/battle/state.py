"""A naval battle as plain data, and the view of it that each side is given."""

from __future__ import annotations

from typing import Any

from firecon.core.state import Outcome, SideView, State
from firecon.games.ogre.battle import victory
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.design.design import NavalDesign
from firecon.games.ogre.maps.chart import Terrain, read_segment
from firecon.games.ogre.maps.shapes import Segment


class NavalBattle(State):
    def __init__(self, terms: NavalTerms, units: list[Unit], first: int) -> None:
        super().__init__(terms.steps, len(terms.side_names))
        self.terms = terms
        self.units = units  # the sides' own, and then the bridges that they hold
        self.first = first  # the side that moves first
        self.terrain = Terrain(terms.chart)
        self.blasts: list[Segment] = []  # of cruise missiles, in this player turn

    def half(self) -> int:
        """0 in the first side's part of the turn, and 1 in the second's."""
        return 2 * self.step // len(self.steps)

    def mover(self) -> int:
        return (self.first + self.half()) % 2

    def player_turn(self) -> int:
        return 2 * self.turn + self.half()

    def part(self, code: int, count: int = 0) -> int:
        """Picks the dice for something's `count`th roll of one kind in this player turn."""
        return code + 2 * count + self.half()

    def in_play(self) -> list[Unit]:
        return [unit for unit in self.units if unit.in_play]

    def force(self, side: int) -> list[Unit]:
        return [u for u in self.units if u.in_play and u.side == side and not u.gait.bridge]

    def enemies_seen(self, side: int) -> list[Unit]:
        return [u for u in self.units if u.in_play and u.side != side and not u.hidden]

    def view(self, side: int) -> NavalView:
        return NavalView(self, side)

    def outcome(self) -> Outcome:
        lost = victory.hundredths_lost(self.units)
        fates = [victory.condition(unit) for unit in self.units]
        return Outcome(victory.verdict(self.units, self.terms), self.turn, lost, fates, self.tally)

    def clone(self) -> NavalBattle:
        twin = NavalBattle(self.terms, [unit.clone() for unit in self.units], self.first)
        twin.copy_progress(self)
        twin.terrain, twin.blasts = self.terrain.clone(), list(self.blasts)
        return twin

    def as_seen_by(self, side: int) -> NavalBattle:
        """A hidden enemy is as new, and lies where it was last seen."""
        twin = self.clone()
        for unit in self.units:
            if unit.hidden and unit.side != side:
                twin.units[unit.index] = self._as_last_seen(unit)
        for rule in self.terms.rulebook.rules:
            rule.conceal(twin, side)
        return twin

    def _as_last_seen(self, unit: Unit) -> Unit:
        ghost = Unit(unit.index, unit.number, unit.side, unit.name, unit.design)
        ghost.fate, ghost.in_play = unit.fate, unit.in_play
        ghost.hidden, ghost.seen_at = True, unit.seen_at
        ghost.x = ghost.last_x = unit.last_x
        ghost.y = ghost.last_y = unit.last_y
        return ghost

    def to_json(self) -> dict[str, Any]:
        return {
            **super().to_json(),
            "first": self.first,
            "units": [unit.to_json() for unit in self.units],
            "terrain": self.terrain.to_json(),
            "blasts": [blast.written() for blast in self.blasts],
        }

    def restore(self, saved: dict[str, Any]) -> None:
        super().restore(saved)
        self.first = saved["first"]
        if len(saved["units"]) != len(self.units):
            raise ValueError(f"the plan has {len(self.units)} units")
        for unit in self.units:
            unit.restore(saved["units"][unit.index])
            if not self._is_possible(unit):
                raise ValueError(f"no battle could leave {unit.name} so")
        self.terrain.restore(saved["terrain"])
        self.blasts = [read_segment(blast) for blast in saved["blasts"]]

    def _is_possible(self, unit: Unit) -> bool:
        design = unit.design
        if unit.seen_within >= 0.0 and unit.hidden_by not in self.terms.rulebook.names():
            return False
        if unit.hidden and unit.seen_within < 0.0:
            return False
        if unit.footing.barred or not self.terms.chart.on_table(unit.x, unit.y):
            return False
        if any(left > design.rounds[number] for number, left in enumerate(unit.rounds)):
            return False
        return unit.damage <= design.hull and 1 <= unit.squads <= design.squads


class HiddenContact:
    """All that is known of a hidden enemy: what it is, where it was last seen, and how long ago."""

    def __init__(self, index: int, design: NavalDesign, x: float, y: float, turns_ago: int) -> None:
        self.index = index
        self.design = design
        self.x = x
        self.y = y
        self.turns_ago = turns_ago


class NavalView(SideView):
    """What one side may know. It is for reading: a commander acts only by its answers."""

    def __init__(self, battle: NavalBattle, side: int) -> None:
        super().__init__(battle, side)
        self._battle = battle
        self.terms = battle.terms

    def turns_left(self) -> int:
        """Not counting this one."""
        return self.terms.turns - self._battle.turn

    def terrain(self) -> Terrain:
        return self._battle.terrain

    def force(self) -> list[Unit]:
        return self._battle.force(self.side)

    def enemies(self) -> list[Unit]:
        return self._battle.enemies_seen(self.side)

    def hundredths_lost(self, side: int) -> int:
        """What a side is known to have lost."""
        lost = 0
        for unit in self._battle.units:
            if unit.side == side and (side == self.side or not unit.hidden):
                lost += victory.loss_of(unit)
        return lost

    def achieved(self) -> int:
        """How many of the objective's units are destroyed, or delivered, as it asks."""
        objective = self.terms.objective
        return 0 if objective is None else victory.achieved(self._battle.units, objective)

    def moves_first(self) -> bool:
        return self._battle.first == self.side

    def move_shift(self, unit: Unit) -> int:
        """The inches that house rules would add to its move."""
        return self.terms.rulebook.move_shift.ask(self._battle, unit).amount

    def as_step_began(self) -> NavalView:
        """The same as now, if it is asked at a step's first question or the battle can pause."""
        began = self._battle.began
        return began.view(self.side) if isinstance(began, NavalBattle) else self

    def contacts(self) -> list[HiddenContact]:
        now = self._battle.player_turn()
        return [
            HiddenContact(u.index, u.design, u.last_x, u.last_y, (now - u.seen_at) // 2)
            for u in self._battle.units
            if u.in_play and u.hidden and u.side != self.side
        ]
