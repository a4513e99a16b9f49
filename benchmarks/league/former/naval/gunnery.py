"""Choosing attacks by expected value, and combining weapons where that pays."""

from typing import Final

from firecon.games.ogre.battle.aim import BODY, defence_of, is_hull, may_pick_mounts
from firecon.games.ogre.battle.charges import HOLD, AimCharge
from firecon.games.ogre.battle.lasers import TRY, Intercept
from firecon.games.ogre.battle.targeting import DeclareAttack, DeclaredAttack, MountShot
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.design.design import NO_MAGAZINE
from league.former.naval.plot import NavalPlot
from league.former.naval.valuation import MEAN_CHARGE, attack_value, best_part, kill_value

_LONG_SHOT: Final = 11  # a round is not spent on a cruise missile that needs more
_SPILL: Final = 0.15  # the share of a friend that spillover is expected to cost


class _Choice:
    """The attack that gains most for each point of strength."""

    def __init__(self, least: float) -> None:
        self.attack: DeclaredAttack | None = None
        self.yields = least


def next_attack(plot: NavalPlot, decision: DeclareAttack) -> DeclaredAttack | None:
    """The first weapon with a shot worth taking leads, after any that are good for nothing else."""
    for unit in decision.shooters:
        sweep = _sweep(decision, unit)
        if sweep is not None:
            return sweep
    for unit in decision.shooters:
        passed: Mount | None = None
        for mount in unit.mounts:
            if (passed is None or mount.fitting is not passed.fitting) and decision.is_ready(
                unit, mount
            ):
                attack = _best_attack(plot, decision, MountShot(unit, mount))
                if attack is not None:
                    return attack
                passed = mount
    return None


def _sweep(decision: DeclareAttack, unit: Unit) -> DeclaredAttack | None:
    """Antipersonnel guns get one attack on a group, so they all join in."""
    for battery in unit.batteries:
        for target in decision.targets if battery.weapon.antipersonnel else []:
            if decision.bears(unit, battery.mount, target):
                guns = [
                    m for m in unit.mounts if m.weapon.antipersonnel and decision.is_ready(unit, m)
                ]
                if 2 * len(guns) >= max(1, target.defence()):
                    return DeclaredAttack([MountShot(unit, gun) for gun in guns], target, BODY)
    return None


def _best_attack(
    plot: NavalPlot, decision: DeclareAttack, lead: MountShot
) -> DeclaredAttack | None:
    weapon, attack = lead.mount.weapon, lead.unit.attack_of(lead.mount)
    least = 0.0 if lead.mount.feed == NO_MAGAZINE else plot.least_for_a_round(1.0)
    scores = float(lead.mount.fitting.round_hundredths) / 100.0  # for the enemy (OG-VIC-1)
    choice = _Choice(max(least, scores / attack))
    targets = [
        target for target in decision.targets if decision.bears(lead.unit, lead.mount, target)
    ]
    for target in targets:
        part, value = best_part(plot.terms, weapon, attack, target)
        value -= _spill_on_friends(plot, decision, target)
        if value > choice.yields * attack:
            choice.attack, choice.yields = DeclaredAttack([lead], target, part), value / attack
    for target in targets:
        if not is_hull(target, BODY):
            _try_combining(plot, decision, lead, target, BODY, choice)
        for battery in target.batteries if may_pick_mounts(weapon, target) else []:
            _try_combining(plot, decision, lead, target, battery.mount.index, choice)
    return choice.attack


def _try_combining(
    plot: NavalPlot,
    decision: DeclareAttack,
    lead: MountShot,
    target: Unit,
    part: int,
    choice: _Choice,
) -> None:
    """Each column adds less than the last, so weapons join only to make up the lowest ones."""
    weapon, defence = lead.mount.weapon, float(defence_of(target, part))
    strength, spent = lead.strength(target), lead.unit.attack_of(lead.mount)
    if strength >= defence:
        return
    at_evens = attack_value(plot.terms, weapon, defence, target, part)
    if at_evens <= choice.yields * defence * spent / strength:
        return
    shots = [lead]
    for shot in _helpers(decision, lead, target, part):
        shots.append(shot)
        strength += shot.strength(target)
        spent += shot.unit.attack_of(shot.mount)
        value = attack_value(plot.terms, weapon, strength, target, part)
        value -= _spill_on_friends(plot, decision, target)
        if value > choice.yields * spent + 1e-9:
            choice.attack, choice.yields = DeclaredAttack(list(shots), target, part), value / spent
        if strength >= defence:
            return


def _helpers(decision: DeclareAttack, lead: MountShot, target: Unit, part: int) -> list[MountShot]:
    """Guns that could join, and other rounds like the lead's that need no shared magazine."""
    shots: list[MountShot] = []
    for unit in decision.shooters:
        for mount in unit.mounts:
            spare = mount.feed == NO_MAGAZINE or (
                mount.fitting is lead.mount.fitting and mount.fitting.one_shot
            )
            if spare and mount is not lead.mount and decision.is_ready(unit, mount):
                aims = part == BODY or may_pick_mounts(mount.weapon, target)
                if aims and decision.bears(unit, mount, target):
                    shots.append(MountShot(unit, mount))
    return shots


def _spill_on_friends(plot: NavalPlot, decision: DeclareAttack, target: Unit) -> float:
    cost = 0.0
    for friend in decision.shooters:
        if friend.design.hull == 0 and friend.range_to(target) <= plot.terms.same_hex:
            cost += _SPILL * kill_value(plot.terms, friend)
    return min(cost, _SPILL * kill_value(plot.terms, target))


def aim_charge(plot: NavalPlot, decision: AimCharge) -> int:
    best, most = HOLD, 0.0
    for number, part in enumerate(decision.parts):
        value = attack_value(plot.terms, decision.mount.weapon, MEAN_CHARGE, decision.target, part)
        if value > most:
            best, most = number + 1, value
    return best


def intercept(plot: NavalPlot, decision: Intercept) -> int:
    return TRY if decision.mount.weapon.laser or decision.needs <= _LONG_SHOT else 1 - TRY
