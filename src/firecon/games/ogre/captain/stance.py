"""Whether the whole force attacks this turn, or holds off. So its units arrive together."""

from typing import Final

from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.captain.exchange import (
    Fighter,
    Force,
    NavalPairing,
    gain_by_attacking,
    loss_by_holding_off,
)
from firecon.games.ogre.captain.firepower import Assessment, longest_strike
from firecon.games.ogre.captain.mission import NO_SIDE, Mission, standing

NO_UNIT: Final = -1

_FAR: Final = 1e9


class Stance:
    """`targets` is how many of the force each enemy, by its index, is likely to have in reach."""

    def __init__(
        self, start: NavalView, doctrine: NavalDoctrine, assessment: Assessment, second: bool
    ) -> None:
        force, enemies = start.force(), start.enemies()
        self.attacking = False
        self.bait = NO_UNIT  # the index of one that goes in by itself
        self.targets: dict[int, int] = {}
        if not _may_meet(start.terms, force, enemies):
            return
        if not second:
            self.attacking = _attack_pays(start, doctrine, assessment)
        if not (second or self.attacking) and _wants_bait(start, doctrine, assessment):
            self.bait = _cheapest(assessment, force, doctrine.bait_worth)
        for enemy in enemies:
            self.targets[enemy.index] = self._count_targets(assessment, force, enemy, second)

    def _count_targets(
        self, assessment: Assessment, force: list[Unit], enemy: Unit, second: bool
    ) -> int:
        reach, count = assessment.of(enemy).reach + assessment.move_of(enemy), 0
        for unit in force:
            move = 0.0 if second else assessment.move_of(unit)
            count += int(unit.range_to(enemy) + (-move if self.attacking else move) <= reach)
        return count


def _may_meet(terms: NavalTerms, force: list[Unit], enemies: list[Unit]) -> bool:
    """Whether a move could bring any unit within reach of an enemy, or into an enemy's."""
    for enemy in enemies:
        theirs = longest_strike(terms, enemy)
        for unit in force:
            reach = max(unit.reach, theirs) + float(unit.design.move) + terms.water_bonus
            if unit.range_to(enemy) <= reach:
                return True
    return False


def _margin(assessment: Assessment, unit: Unit, enemies: list[Unit]) -> float:
    """How far it is from where an enemy could fire on it next turn, or it on an enemy."""
    least, own = _FAR, assessment.of(unit).reach
    for enemy in enemies:
        reach = max(own, assessment.of(enemy).reach + assessment.move_of(enemy))
        least = min(least, unit.range_to(enemy) - reach)
    return least


def _attack_pays(start: NavalView, doctrine: NavalDoctrine, assessment: Assessment) -> bool:
    mission, force, enemies = assessment.mission, start.force(), start.enemies()
    ours, theirs = _muster(assessment, force), _muster(assessment, enemies)
    _pair_off(assessment, force, ours, enemies, theirs)
    _pair_off(assessment, enemies, theirs, force, ours)
    volleys = mission.moves_left(0) + mission.moves_left(1)
    gain = gain_by_attacking(doctrine, ours, theirs, volleys, False)
    stragglers = False
    for number, fighter in enumerate(ours.fighters):
        fighter.head_start = max(
            0.0, min(fighter.move, _margin(assessment, force[number], enemies))
        )
        stragglers = stragglers or fighter.head_start > 0.0
    if stragglers and volleys > 4:
        later = gain_by_attacking(doctrine, ours, theirs, volleys - 2, True)
        gain -= doctrine.gathering * max(0.0, later - gain)
    if volleys > 1:
        gain += doctrine.cornered * loss_by_holding_off(doctrine, ours, theirs)
    return gain > 0.5 * (ours.worth + theirs.worth) * _gain_wanted(start, doctrine, mission)


def _gain_wanted(start: NavalView, doctrine: NavalDoctrine, mission: Mission) -> float:
    """The side that is winning can wait, and the side that is losing cannot."""
    elapsed = float(start.turn()) / float(start.terms.turns)
    if mission.owner == mission.side:
        return doctrine.patience_guarding
    if mission.owner != NO_SIDE:
        return doctrine.patience_hunting - doctrine.desperate * elapsed * elapsed
    lead = standing(start)
    if lead > 0:
        return doctrine.patience + doctrine.content * elapsed
    return doctrine.patience - (doctrine.restless if lead == 0 else doctrine.desperate) * elapsed


def _wants_bait(start: NavalView, doctrine: NavalDoctrine, assessment: Assessment) -> bool:
    """For an enemy that will not come on. Whoever takes the bait gives the rest the first shot."""
    late = float(start.turn()) > doctrine.bait_from * float(start.terms.turns)
    if not late or start.turns_left() < 2 or assessment.mission.owner != NO_SIDE:
        return False
    enemies = start.enemies()
    pressed = any(_margin(assessment, unit, enemies) < 0.0 for unit in start.force())
    return not pressed and standing(start) <= 0


def _cheapest(assessment: Assessment, force: list[Unit], most: float) -> int:
    """The armed unit that is worth least, if that is no more than a share of the force."""
    index, least = NO_UNIT, 0.0
    for unit in force:
        least += most * assessment.of(unit).worth
    for unit in force:
        appraisal = assessment.of(unit)
        if appraisal.worth < least and appraisal.arms and assessment.move_of(unit) > 0.0:
            index, least = unit.index, appraisal.worth
    return index


def _muster(assessment: Assessment, units: list[Unit]) -> Force:
    force = Force()
    for unit in units:
        force.fighters.append(Fighter(assessment.move_of(unit), assessment.escape_of(unit)))
        force.worth += assessment.of(unit).worth
    return force


def _pair_off(
    assessment: Assessment, units: list[Unit], force: Force, enemies: list[Unit], enemy_force: Force
) -> None:
    """Each unit takes on the enemy that it can do most to, soonest."""
    for number, unit in enumerate(units):
        fighter, appraisal = force.fighters[number], assessment.of(unit)
        best: NavalPairing | None = None
        most = 0.0
        for place, enemy in enumerate(enemies if appraisal.arms and not appraisal.idle else []):
            if enemy.hidden:
                continue
            fire, apart = assessment.firepower(unit, enemy), unit.range_to(enemy)
            appeal = fire.at(apart - fighter.move)
            appeal += 0.1 * fire.total / (1.0 + max(0.0, apart - fire.best_range - fighter.move))
            if appeal > most:
                best, most = NavalPairing(fighter, enemy_force.fighters[place], fire, apart), appeal
        if best is not None:
            force.pairings.append(best)
