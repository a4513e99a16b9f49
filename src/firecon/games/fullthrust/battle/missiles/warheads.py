"""What a More Thrust missile does to the ship that it hits (FT-MT-5)."""

from typing import Final

from firecon.core.dice import Purpose, stable_code
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.attack import Warhead
from firecon.games.fullthrust.battle.damage import Blow, check_systems, wreck
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles import events
from firecon.games.fullthrust.battle.needles import name_system, nameable, system_struck
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

_DAMAGE: Final = Purpose("a warhead's damage")
_NEEDLE: Final = Purpose("a needle warhead")
_PULSE: Final = Purpose("an EMP warhead")
_UPSET: Final = Purpose("a system under EMP")


def detonate(
    referee: Referee[Battle], missile: Incoming, warheads: tuple[Warhead, ...], target: Ship
) -> None:
    """One attack: needles are named, damage is added up and checked, and then any EMP acts."""
    ship, source = missile.ship, missile.source
    seen = referee.state.seen(ship.side, target)
    named = [
        name_system(referee, ship, source, seen, nameable(seen)) if warhead.wrecks_on > 0 else None
        for warhead in warheads
    ]
    blow, screen = Blow(referee, ship.side, target), target.screen
    _roll_damage(referee, missile, [w for w in warheads if w.dice > 0], target, blow)
    for number, system in enumerate(named):
        if system is not None and target.hull_left() > 0:
            _needle(referee, missile, number, warheads[number], target, system)
    blow.finish()
    for number, warhead in enumerate(warheads):
        if len(warhead.upsets) > 0 and target.in_play:
            _pulse(referee, missile, number, warhead, target, screen)


def _roll_damage(
    referee: Referee[Battle], missile: Incoming, warheads: list[Warhead], target: Ship, blow: Blow
) -> None:
    if not warheads:
        return
    hand = referee.hand(_DAMAGE, missile.ship.unit, missile.source.code)
    points = sum([warhead.die.total(hand, warhead.dice) for warhead in warheads])
    if referee.listening:
        referee.tell(
            events.Detonated(
                missile=missile.name(), target=target.name, points=points, dice=tuple(hand.faces)
            )
        )
    blow.land(missile.source.fitting.title, points, warheads[0].mode)


def _needle(
    referee: Referee[Battle],
    missile: Incoming,
    number: int,
    warhead: Warhead,
    target: Ship,
    named: System,
) -> None:
    hand = referee.hand(_NEEDLE, missile.ship.unit, missile.source.code + number)
    face = hand.roll()
    struck = system_struck(target, named)
    if referee.listening:
        referee.tell(
            events.NeedleStruck(
                target=target.name,
                system=named.label,
                needs=warhead.wrecks_on,
                found=struck is not None,
                dice=(face,),
            )
        )
    if face >= warhead.wrecks_on and struck is not None:
        wreck(referee, target, struck, hand)


def _pulse(
    referee: Referee[Battle],
    missile: Incoming,
    number: int,
    warhead: Warhead,
    target: Ship,
    screen: int,
) -> None:
    """`screen` is the level that the missile met, whatever its other warheads have done since."""
    unit, code = missile.ship.unit, missile.source.code
    face = referee.hand(_PULSE, unit, code + number).roll()
    fails_on = warhead.fails_on(face, screen)
    if referee.listening:
        referee.tell(
            events.Pulsed(
                missile=missile.name(),
                target=target.name,
                screen=screen,
                fails_on=fails_on,
                dice=(face,),
            )
        )
    if fails_on > 0:
        salt = stable_code(f"{unit} {code} {number}")
        check_systems(referee, target, fails_on, _UPSET, salt, "FT-MT-5", "EMP")
