"""Choosing which ship fires, and at what."""

from firecon.core.decisions import UNUSED
from firecon.core.geometry import length
from firecon.games.fullthrust.attack import OUT_OF_RANGE
from firecon.games.fullthrust.battle.controls import Control
from firecon.games.fullthrust.battle.needles import NameSystem
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.targeting import Activate, Fire, Target
from firecon.games.fullthrust.battle.torpedo_control import fires_apart
from league.former.fullthrust.plot import Plot
from league.former.fullthrust.predictions import centre_of
from league.former.fullthrust.valuation import firepower, firepower_enabled, system_value


def pick_ship(plot: Plot, decision: Activate) -> int:
    """Fire first with the ship that has most to lose by waiting: strong, frail and close."""
    x, y = centre_of(plot.view.enemies(), plot.terms, 0.0)
    choice, most = 0, -1.0
    for option, ship in enumerate(decision.ships):
        distance = length(ship.x - x, ship.y - y)
        power = firepower(ship)
        urgency = power / (float(ship.hull_left() + ship.armour + 8) * (distance + 6.0))
        if firepower_enabled(ship, decision.ships) > power:
            urgency = 0.0  # it waits, so as to have a fire control left to share
        if urgency > most:
            choice, most = option, urgency
    return choice


def allot_fire(plot: Plot, decision: Fire) -> list[int]:
    """Take the best target first, then offer the guns left over to the next best.

    Torpedoes are aimed apart from the other guns, for they take a fire control of their own.
    """
    answer = decision.nothing()
    prizes = [plot.prize(target.ship) for target in decision.targets]
    count = len(prizes)
    batteries = 2 if any(fires_apart(gun) for gun in decision.guns) else 1
    untried = list(range(batteries * count))  # each target for the other guns, then for torpedoes
    holding = [_saving(plot, decision.ship, gun) for gun in decision.guns]
    planned = [0.0] * count
    while untried:
        choice, most, its_damage = UNUSED, 0.0, 0.0
        for aim in untried:
            number = aim % count
            damage = _aim(decision, answer, number, aim >= count, holding, 0.0)
            prize = prizes[number]
            gain = prize.gain(planned[number] + damage) - prize.gain(planned[number])
            if gain > most:
                choice, most, its_damage = aim, gain, damage
        if choice == UNUSED:
            break
        untried.remove(choice)
        number = choice % count
        # Well short of a sure kill: dice run high as often as low, and friends fire next.
        enough = prizes[number].to_kill * 0.6 + 1.5 - planned[number]
        _aim(decision, answer, number, choice >= count, holding, enough)
        planned[number] += its_damage
    _spend_the_rest(decision, answer)
    return answer


def _aim(
    decision: Fire, answer: list[int], number: int, apart: bool, holding: list[bool], enough: float
) -> float:
    """The mean damage that idle guns could do. Guns are put on the target until `enough` are."""
    target = decision.targets[number]
    control = _best_control(decision, answer, target)
    directed = None if control == UNUSED else target.shifts[control]
    damage = 0.0
    for place, gun in enumerate(decision.guns):
        if answer[decision.first_gun + place] != UNUSED or fires_apart(gun) != apart:
            continue
        band = target.band(gun, directed)
        if band == OUT_OF_RANGE or (holding[place] and not _should_spend(gun, band)):
            continue
        if damage < enough:
            answer[decision.first_gun + place] = number
            if gun.attack().needs_fire_control:
                answer[control] = number
        damage += target.mean(gun, band)
    return damage


def _best_control(decision: Fire, answer: list[int], target: Target) -> int:
    """The best fire control that is free, or for choice one that is already on the target."""
    choice, best = UNUSED, -1e9
    for place, control in enumerate(decision.controls):
        shift = target.shifts[place]
        locked = control.locked_on(target.ship)
        if shift is None or answer[place] != UNUSED:
            continue
        if locked or control.friend is None or _can_spare(decision, answer, control):
            merit = float(shift.amount) + (1.0 if locked else 0.0)
            merit -= 0.0 if locked or control.friend is None else 0.5
            if merit > best:
                choice, best = place, merit
    return choice


def _can_spare(decision: Fire, answer: list[int], control: Control) -> bool:
    for place, other in enumerate(decision.controls):
        if answer[place] != UNUSED and control.clash(other) is not None:
            return False
    return control.is_spare(decision.ship, [target.ship for target in decision.targets])


def _spend_the_rest(decision: Fire, answer: list[int]) -> None:
    """Guns that were spared from overkill, and found nothing else, fire anyway."""
    for place, gun in enumerate(decision.guns):
        item = decision.first_gun + place
        if answer[item] == UNUSED and not gun.fitting.one_shot:
            for number in decision.options[item]:
                if decision.could_join(answer, gun, number):
                    answer[item] = number
                    break


def _saving(plot: Plot, ship: Ship, gun: System) -> bool:
    """Whether a one-shot weapon can expect a better moment."""
    if not gun.fitting.one_shot or plot.view.turns_left() == 0 or ship.rows_lost() >= 1:
        return False
    if gun.fitting.defence is None:
        return True
    if any(marker.ship.side != ship.side for marker in plot.view.incoming()):
        return True
    return any(len(e.launchers) + len(e.missiles) + len(e.bays) > 0 for e in plot.view.enemies())


def _should_spend(gun: System, band: int) -> bool:
    attack = gun.attack()
    return gun.fitting.defence is None and attack.mean(band, 0) >= 0.6 * attack.mean(0, 0)


def name_system(plot: Plot, decision: NameSystem) -> int:
    power = firepower(decision.target)
    values = [system_value(decision.target, system, power) for system in decision.systems]
    ours = decision.target.side == plot.view.side  # a missile that has run wild
    return values.index(min(values) if ours else max(values))
