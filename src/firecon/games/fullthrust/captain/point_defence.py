"""Allotting point defence."""

from firecon.core.decisions import UNUSED
from firecon.games.fullthrust.attack import OUT_OF_RANGE
from firecon.games.fullthrust.battle.defence import Defend
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.design.fitting import Fitting


def allot_defence(plot: Plot, decision: Defend) -> list[int]:
    """Each weapon goes where it saves most, if that beats keeping it to fire at ships."""
    threats = decision.threats
    per_point = [plot.prize(threat.target).per_point for threat in threats]
    kills = [0.0] * len(threats)
    for number, threat in enumerate(threats):
        for _, weapon in threat.defenders:
            kills[number] += threat.marker.defence_die(weapon.defence()).mean
        for group in threat.escorts:
            kills[number] += (
                float(group.left()) * threat.marker.defence_die(group.tables.escort).mean
            )

    answer = decision.nothing()
    spare = [n for n, weapon in enumerate(decision.weapons) if _made_for_it(weapon)]
    dual = [n for n, weapon in enumerate(decision.weapons) if not _made_for_it(weapon)]
    kept: Fitting | None = None  # like weapons are listed together, and have the same other use
    worth = 0.0
    for item in spare + dual:
        weapon = decision.weapons[item]
        choice, most, added = UNUSED, -1.0, 0.0
        for number in decision.options[item]:
            marker = threats[number].marker
            mean = marker.defence_die(weapon.defence()).mean
            # Kills vary, so fire that looks like overkill on average still saves something.
            so_far = plot.doctrine.kills_relied_on * kills[number]
            damage = marker.expected_damage(so_far) - marker.expected_damage(so_far + mean)
            answer[item] = number
            if damage * per_point[number] > most and decision.allows(answer):
                choice, most, added = number, damage * per_point[number], mean
        if choice != UNUSED and weapon.fitting is not kept:
            kept, worth = weapon.fitting, other_use(plot, decision.ship, weapon)
        if choice != UNUSED and most >= per_point[choice] * worth:
            kills[choice] += added
        else:
            choice = UNUSED
        answer[item] = choice
    return answer


def _made_for_it(weapon: System) -> bool:
    """These go first, having little or no other use."""
    return weapon.fitting.attack is None or weapon.defence().pds


def other_use(plot: Plot, ship: Ship, weapon: System) -> float:
    """The damage that a weapon is worth if it is kept back."""
    attack = weapon.fitting.attack
    if weapon.fitting.one_shot and plot.view.turns_left() > 0:
        return plot.doctrine.one_shot_saving
    best = 0.0
    if attack is not None and (ship.fire_controls or not attack.needs_fire_control):
        for enemy in plot.view.enemies():
            sight = ship.sight(enemy)
            band = attack.band(ship.range_to(enemy), sight.sixths_for(attack))
            if band != OUT_OF_RANGE and sight.allows(weapon):
                best = max(best, ship.attack_on(weapon, enemy).mean(band, enemy.screen))
    return best
