"""How the computer fires beams at the enemy's modular missiles."""

from typing import Final

from firecon.core.decisions import UNUSED
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import NOBODY, System
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.point_defence import other_use
from firecon.games.fullthrust.houserules.modular_missiles.battle.beams import (
    BeamShot,
    FireAtMissiles,
)
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import ModularMissile

_A_LITTLE: Final = 1e-6  # so that an even choice keeps the fire control


def fire_at_missiles(plot: Plot, decision: FireAtMissiles) -> list[int]:
    """A beam fires if the damage that it is likely to stop beats its other uses."""
    ship = decision.ship
    dangers = [_danger(plot, decision, missile) for missile in decision.missiles]
    in_reach = [n for n in range(len(dangers)) if any(n in o for o in decision.options)]
    worst = sorted(in_reach, key=lambda number: -dangers[number])[: len(decision.controls)]
    as_defence = [_as_defence(plot, ship, beam) for beam in decision.beams]
    kept = [
        max(as_defence[item], other_use(plot, ship, beam))
        for item, beam in enumerate(decision.beams)
    ]
    locked = any(control.locked_on != NOBODY for control in ship.fire_controls)
    if locked or len(worst) < len(decision.controls):
        return _allot(decision, worst, dangers, kept)[0]

    # To use the last fire control is to silence every other gun too.
    sparing, sparing_gain = _allot(decision, worst[:-1], dangers, kept)
    all_out, all_out_gain = _allot(decision, worst, dangers, as_defence)
    aimed = [gun for gun in ship.guns if gun.attack().needs_fire_control]
    silenced = sum([other_use(plot, ship, gun) for gun in aimed], 0.0)
    return all_out if all_out_gain - silenced > sparing_gain else sparing


def _allot(
    decision: FireAtMissiles, targets: list[int], dangers: list[float], kept: list[float]
) -> tuple[list[int], float]:
    """The best use of the beams on some missiles, and what it gains over keeping them back."""
    answer, left, gain = decision.nothing(), list(dangers), 0.0
    for item, beam in enumerate(decision.beams):
        most = kept[item] + _A_LITTLE
        for number in decision.options[item]:
            shot = BeamShot(decision.ship, beam, decision.missiles[number])
            saved = left[number] * (1.0 - shot.miss_chance())
            if saved > most and number in targets:
                answer[item], most = number, saved
        if answer[item] != UNUSED:
            left[answer[item]] -= most
            gain += most - kept[item]
    return answer, gain


def _danger(plot: Plot, decision: FireAtMissiles, missile: ModularMissile) -> float:
    """The damage to expect from it, after the shots that friends have planned."""
    if missile.target is not None:
        share = 1.0 if missile.target.side == plot.view.side else 0.0
    else:
        share = plot.doctrine.beam_foresight if missile.turns_left > 0 else 0.0
    for shot in decision.planned:
        if shot.missile is missile:
            share *= shot.miss_chance()
    return share * missile.raw_damage()


def _as_defence(plot: Plot, ship: Ship, beam: System) -> float:
    """What a light beam could save as point defence, which takes no fire control."""
    defence, most = beam.fitting.defence, 0.0
    for marker in plot.view.incoming():
        if defence is not None and marker.target is ship and not marker.immune():
            kills = marker.defence_die(defence).mean
            most = max(most, marker.expected_damage(0.0) * kills / float(max(1, marker.left())))
    return most
