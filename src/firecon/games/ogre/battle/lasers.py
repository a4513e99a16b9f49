"""Lasers' line of sight, and fire at missiles (OG-LAS-1 to OG-LAS-3)."""

from typing import Final

from firecon.core.decisions import Choose
from firecon.core.dice import Hand, Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.design.design import NO_MAGAZINE, Weapon
from firecon.games.ogre.maps.shapes import Segment

INTERCEPT: Final = "intercept"
TRY: Final = 1

_STOP_MISSILE: Final = Purpose("a laser's shot at a missile")


class Intercept(Choose):
    """Asked only where the shot costs something: a round, or a laser's next attack."""

    def __init__(self, guard: Unit, mount: Mount, missile: str, needs: int, cruise: bool) -> None:
        super().__init__(INTERCEPT, guard.side, guard.number, 2)
        self.guard = guard
        self.mount = mount
        self.missile = missile
        self.needs = needs
        self.cruise = cruise

    def question(self) -> str:
        weapon = f"{self.guard.name}'s {self.mount.label}"
        return f"Does {weapon} fire at {self.missile}? It needs {self.needs} on two dice."

    def option_names(self) -> list[str]:
        return ["no", "yes"]


def in_action(terms: NavalTerms, unit: Unit) -> bool:
    return unit.damage == 0 or unit.hull_left() > terms.laser_out_at


def in_sight(terms: NavalTerms, unit: Unit, weapon: Weapon, x: float, y: float) -> bool:
    """Swamp is the only terrain on our maps that blocks a laser."""
    swamp = terms.chart.swamp
    if weapon.tower:
        return not swamp.holds(x, y)
    return not swamp.holds(x, y) and not swamp.is_crossed_by(Segment(unit.x, unit.y, x, y))


def intercepts(referee: Referee[NavalBattle], decision: Intercept, rule: str, hand: Hand) -> bool:
    """One shot at a missile in flight."""
    guard, mount = decision.guard, decision.mount
    costly = mount.feed != NO_MAGAZINE or (mount.weapon.laser and not guard.guarded)
    if costly and referee.ask(decision) != TRY:
        return False
    guard.use_round(mount)
    guard.guarded = mount.weapon.laser
    hit = hand.roll() + hand.roll() >= decision.needs
    if referee.listening:
        referee.tell(
            events.MissileIntercepted(
                rule=rule,
                by=f"{guard.name}'s {mount.label}",
                missile=decision.missile,
                needs=decision.needs,
                hit=hit,
                dice=tuple(hand.faces[-2:]),
            )
        )
    return hit


def stops_missile(referee: Referee[NavalBattle], unit: Unit, mount: Mount, target: Unit) -> bool:
    """Each laser of the target's side that can see the target has a shot."""
    battle = referee.state
    for guard in battle.units:
        if not (guard.gait.building and guard.in_play and guard.side == target.side):
            continue
        for laser in guard.mounts:
            if covers(battle.terms, guard, laser, target):
                missile = f"{unit.name}'s {mount.weapon.name}, aimed at {target.name}"
                needs: int = battle.terms.tables.lasers.stops_missile_on
                decision = Intercept(guard, laser, missile, needs, False)
                key = battle.part(mount.code + laser.code + 1000 * unit.number, mount.fired)
                hand = referee.hand(_STOP_MISSILE, guard.number, key)
                if intercepts(referee, decision, "OG-LAS-2", hand):
                    return True
    return False


def covers(terms: NavalTerms, guard: Unit, laser: Mount, target: Unit) -> bool:
    if not in_action(terms, guard) or guard.fire_barred_by(laser):
        return False
    near = guard.range_to(target) <= laser.weapon.range + TOLERANCE
    return near and in_sight(terms, guard, laser.weapon, target.x, target.y)
