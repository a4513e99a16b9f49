"""Tracking targets before ships move (RS-2)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.engine.referee import Referee
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.controls import (
    Control,
    clash_among,
    controls_for,
    rules_offering,
)
from firecon.games.fullthrust.battle.rounds import has_rounds
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.houserules.revised_salvos import events
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import RULE

TRACK: Final = "track"


class Lock:
    """A fire control that a ship has chosen to put on an enemy."""

    def __init__(self, ship: Ship, control: Control, enemy: int) -> None:
        self.ship = ship
        self.control = control
        self.enemy = enemy  # its number among the side's enemies


class Track(Allot):
    """A ship may put each fire control on one enemy. `planned` holds its friends' choices."""

    def __init__(
        self, ship: Ship, controls: list[Control], enemies: list[Ship], planned: list[Lock]
    ) -> None:
        options = [
            [n for n, e in enumerate(enemies) if control.can_take(e)] for control in controls
        ]
        super().__init__(TRACK, ship.side, ship.unit, options)
        self.ship = ship
        self.controls = controls
        self.enemies = enemies
        self.planned = planned

    def question(self) -> str:
        return f"Which ships does {self.ship.name} track for its missiles?"

    def item_names(self) -> list[str]:
        return [control.label() for control in self.controls]

    def target_names(self) -> list[str]:
        return [enemy.name for enemy in self.enemies]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        return self.controls[item].why_not(self.enemies[target])

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        return clash_among(self.controls, answer)


def declare_tracking(referee: Referee[Battle]) -> None:
    """Every side chooses before any choice is announced."""
    battle = referee.state
    chosen = [_choose(referee, side) for side in range(battle.sides)]
    for side, locks in enumerate(chosen):
        for lock in locks:
            system, target = lock.control.system, battle.enemies(side)[lock.enemy]
            lock.control.assign(referee, lock.ship, target)
            system.locked_on, system.locked_by = target.index, "RS-2"
            if referee.listening:
                friend = lock.control.friend
                referee.tell(
                    events.Tracked(
                        ship=lock.ship.name,
                        system=system.label,
                        target=target.name,
                        lender=None if friend is None else friend.name,
                    )
                )


def _choose(referee: Referee[Battle], side: int) -> list[Lock]:
    battle = referee.state
    fleet = battle.fleet(side)
    locks: list[Lock] = []
    for ship in fleet:
        if not battle.armed(ship) or not has_rounds(ship):
            continue
        controls = [control for control in controls_for(ship, fleet) if _is_free(control, locks)]
        decision = Track(ship, controls, battle.enemies_seen(side), list(locks))
        if decision.has_options():
            answer = referee.ask(decision)
            battle.tally.rules_acted((RULE, *rules_offering(controls, decision.options)))
            locks += [Lock(ship, controls[item], n) for item, n in enumerate(answer) if n != UNUSED]
    return locks


def _is_free(control: Control, locks: list[Lock]) -> bool:
    for lock in locks:
        if lock.control.system is control.system or control.clash(lock.control) is not None:
            return False
    return True
