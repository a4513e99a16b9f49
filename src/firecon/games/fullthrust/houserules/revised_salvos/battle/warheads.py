"""Beam, nova and hyperspace warheads (RS-11)."""

from dataclasses import dataclass
from typing import Final

from firecon.core.dice import Hand
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Warhead
from firecon.games.fullthrust.battle.damage import Blow, expose_decoy
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.rounds import Thrown, roll_warheads
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.houserules.revised_salvos import events

STANDARD: Final = "standard"
BEAM: Final = "beam"
NOVA: Final = "nova"
HYPERSPACE: Final = "hyperspace"
INTERCEPTOR: Final = "interceptor"  # also the trait that holds the roll that it needs


@dataclass(frozen=True, kw_only=True, eq=False)
class Special(Warhead):
    kind: str
    by_screen: tuple[Die, ...]  # the last entry serves every higher level
    free_points: int = 0  # of terminal attack
    percent: int = 100  # of each hit's roll, rounded up

    def die_against(self, screen: int) -> Die:
        return self.by_screen[min(screen, len(self.by_screen) - 1)]

    def share_of(self, roll: int) -> int:
        return (roll * self.percent + 99) // 100

    def mean(self) -> float:
        return self.mean_against(0)

    def mean_against(self, screen: int) -> float:
        roll = float(self.dice) * self.die_against(screen).mean
        return roll if self.percent == 100 else roll * float(self.percent) / 100.0 + 0.25


def free_points(warhead: Warhead) -> int:
    return warhead.free_points if isinstance(warhead, Special) else 0


def mean_against(warhead: Warhead, target: Ship) -> float:
    return warhead.mean_against(target.screen) if isinstance(warhead, Special) else warhead.mean()


def sweeps(warhead: Warhead, markers: list[Incoming], target: Ship) -> list[Incoming]:
    """The markers that a nova catches, less the missiles that are spent in this step anyway."""
    if not (isinstance(warhead, Special) and warhead.kind == NOVA):
        return []
    return [
        marker
        for marker in markers
        if marker.target is None or isinstance(marker, FighterGroup)
        if marker.left() > marker.blasted and not marker.hidden()
        if length(marker.x - target.x, marker.y - target.y) <= warhead.radius_mu + TOLERANCE
    ]


def explode(
    referee: Referee[Battle], volley: Thrown, warhead: Special, target: Ship, hits: int, hand: Hand
) -> None:
    """The volley is one attack on each ship that it harms, and one roll serves them all."""
    die, weapon = warhead.die_against(target.screen), f"{volley.load().name} missile"
    near = [] if warhead.kind == BEAM else _beside(referee.state, target, warhead.radius_mu)
    ships = [target] + [ship for ship in near if not ship.decoy]
    blows = [Blow(referee, volley.ship.side, ship) for ship in ships]
    if warhead.kind == BEAM:
        points, extra = blows[0].land_dice(weapon, die, hits * warhead.dice, hand, warhead.mode)
    else:
        rolls = [roll_warheads(die, hand, warhead.dice) for _ in range(hits)]
        points, extra = sum([warhead.share_of(roll) for roll in rolls]), 0
        for blow in blows:
            blow.land(weapon, points, warhead.mode)

    if referee.listening:
        referee.tell(
            events.WarheadsHit(
                load=volley.load().name,
                hits=hits,
                dice_each=warhead.dice,
                scores=die.scores,
                percent=warhead.percent,
                screen=target.screen if warhead.kind == BEAM else 0,
                ships=tuple([ship.name for ship in ships]),
                points=points,
                past_armour=extra,
                dice=tuple(hand.faces),
            )
        )
    for blow in blows:
        blow.finish()
    if points > 0:
        for marker in sweeps(warhead, referee.state.incoming, target):
            _sweep(referee, marker, points)
        for decoy in [ship for ship in near if ship.decoy]:
            expose_decoy(referee, decoy, volley.name())


def _beside(battle: Battle, target: Ship, radius_mu: float) -> list[Ship]:
    others = [ship for ship in battle.ships if ship.in_play and ship is not target]
    return [ship for ship in others if ship.range_to(target) <= radius_mu + TOLERANCE]


def _sweep(referee: Referee[Battle], marker: Incoming, points: int) -> None:
    there = marker.left() - marker.blasted
    marker.blasted += min(there, points)
    if referee.listening:
        referee.tell(events.Swept(marker=marker.name(), lost=min(there, points), of=there))
