"""What house rules have said about ships, kept because asking them again is slow."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from firecon.core.rules import bind
from firecon.core.rules.hooks import LeastHook, Ruling, Shift
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.houserule import HouseRule

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.ship import FireModifiers, Ship

_MOST_KEPT: Final = 1024  # a search for designs may try any number under one rulebook
_HOOKS: Final = (
    HouseRule.band_shift_sixths,
    HouseRule.may_target,
    HouseRule.sensors_needed,
    HouseRule.seeker_shift_sixths,
    HouseRule.signature_shift,
    HouseRule.jamming_shift,
    HouseRule.threshold_shift,
    HouseRule.repair_shift,
)


class ShipAnswers:
    """The answers about one ship, until its systems change."""

    def __init__(self) -> None:
        self.shifts: dict[object, Shift] = {}  # by hook
        self.sensors_needed: Ruling | None = None


class KeptAnswers:
    """Ships that the rules cannot tell apart share their answers, in every battle.

    If some rule does not say which `systems_read` it has, every ship starts afresh.
    """

    def __init__(self, rules: Sequence[HouseRule], limit: LeastHook[Fitting, int]) -> None:
        asked = [rule for rule in rules if any(bind([rule], hook) for hook in _HOOKS)]
        # It is not inherited, for a subclass may read more.
        declared = [vars(type(rule)).get("systems_read") for rule in asked]
        self._shared = None not in declared
        self._types: set[str] = {name for names in declared for name in names or ()}
        self._limit = limit
        self._limits: dict[Fitting, dict[int, Ruling | None]] = {}
        self._about: dict[object, ShipAnswers] = {}
        self._sights: dict[object, dict[ShipAnswers, FireModifiers]] = {}

    def about(self, ship: Ship) -> ShipAnswers:
        if not self._shared:
            return ShipAnswers()
        state: list[object] = [ship.design]
        for system in ship.systems:
            if system.lost > 0 and system.fitting.type in self._types:
                state.append((system.fitting, system.lost))
        key = tuple(state)
        answers = self._about.get(key)
        if answers is None:
            self._make_room()
            answers = self._about[key] = ShipAnswers()
        return answers

    def sights(self, shooter: Ship) -> dict[ShipAnswers, FireModifiers]:
        """How the rules change its fire, by the answers about each target."""
        if not self._shared:
            return {}
        state: list[object] = [shooter.design, shooter.fires_unaided]
        for control in shooter.fire_controls:
            state.append(control.fitting)
        key = tuple(state)
        sights = self._sights.get(key)
        if sights is None:
            self._make_room()
            sights = self._sights[key] = {}
        return sights

    def defence_limit(self, weapon: Fitting, salvos: int) -> Ruling | None:
        """This hook is told of no ship, so its answers always last."""
        limits = self._limits.get(weapon)
        if limits is None:
            self._make_room()
            limits = self._limits[weapon] = {}
        if salvos not in limits:
            limits[salvos] = self._limit.ask(weapon, salvos)
        return limits[salvos]

    def _make_room(self) -> None:
        if len(self._about) + len(self._sights) + len(self._limits) >= _MOST_KEPT:
            self._about, self._sights, self._limits = {}, {}, {}
