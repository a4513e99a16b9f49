"""Naming the system that a needle is for."""

from typing import Final

from firecon.core.decisions import Choose
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

NAME_SYSTEM: Final = "name system"


class NameSystem(Choose):
    def __init__(self, ship: Ship, gun: System, target: Ship, systems: list[System]) -> None:
        super().__init__(NAME_SYSTEM, ship.side, ship.unit, len(systems))
        self.ship = ship
        self.gun = gun
        self.target = target
        self.systems = systems

    def question(self) -> str:
        return f"Which of {self.target.name}'s systems is {self.ship.name}'s {self.gun.label} for?"

    def option_names(self) -> list[str]:
        return [system.label for system in self.systems]


def nameable(seen: Ship) -> list[System]:
    return [system for system in seen.systems if system.works() and system.fitting.can_be_named]


def name_system(
    referee: Referee[Battle], ship: Ship, gun: System, seen: Ship, systems: list[System]
) -> System | None:
    """One of some systems of a ship, as the shooter's side sees it."""
    if len(systems) < 2:
        return systems[0] if systems else None
    battle = referee.state
    rule = battle.knowledge.hidden_by(ship.side, battle.ships[seen.index])
    if rule:
        battle.tally.rule_acted(rule)
    return systems[referee.ask(NameSystem(ship, gun, seen, systems))]


def system_struck(target: Ship, named: System) -> System | None:
    """A name taken from a stand-in finds a working system of the same type, if there is one."""
    if named in target.systems:
        return named if named.works() else None
    alike = [s for s in nameable(target) if s.fitting.type == named.fitting.type]
    return next(iter([s for s in alike if s.label == named.label] or alike), None)
