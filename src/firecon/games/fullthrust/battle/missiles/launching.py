"""Launching and moving More Thrust missiles, in step 4 (FT-MT-1)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles import events
from firecon.games.fullthrust.battle.missiles.missile import Missile, build_of
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle

LAUNCH_MISSILES: Final = "launch missiles"
LAUNCH: Final = 0


class LaunchMissiles(Allot):
    def __init__(self, ship: Ship) -> None:
        super().__init__(LAUNCH_MISSILES, ship.side, ship.unit, [[LAUNCH]] * len(ship.missiles))
        self.ship = ship
        self.missiles = ship.missiles

    def question(self) -> str:
        return f"Which missiles does {self.ship.name} launch?"

    def item_names(self) -> list[str]:
        return [missile.label for missile in self.missiles]

    def target_names(self) -> list[str]:
        return ["launch"]


def missiles_among(markers: list[Incoming]) -> list[Missile]:
    return [marker for marker in markers if isinstance(marker, Missile)]


def fly_missiles(referee: Referee[Battle]) -> None:
    """Each side launches and then moves all of its own, the loser of the initiative first."""
    battle = referee.state
    for side in reversed(battle.initiative):
        for ship in battle.fleet(side):
            if ship.missiles and battle.armed(ship):
                _launch(referee, LaunchMissiles(ship))
        for missile in missiles_among(battle.incoming):
            if missile.ship.side == side:
                missile.fly(referee)
        battle.clear_markers()


def _launch(referee: Referee[Battle], decision: LaunchMissiles) -> None:
    battle, ship = referee.state, decision.ship
    for item, choice in enumerate(referee.ask(decision)):
        if choice == UNUSED:
            continue
        system = decision.missiles[item]
        ship.use(system)
        missile = battle.terms.ordnance[build_of(system).marker](ship, system, 1, ship.x, ship.y)
        assert isinstance(missile, Missile)
        battle.incoming.append(missile)
        if referee.listening:
            seen_by = ship.side if missile.build.decoy else None
            referee.tell(
                events.MissileLaunched(ship=ship.name, missile=system.label, seen_by=seen_by)
            )
        missile.launch(referee)
