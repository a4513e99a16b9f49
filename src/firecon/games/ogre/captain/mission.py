"""What the victory terms ask of each unit, with the turns that are left."""

from typing import Final

from firecon.core.decisions import contains
from firecon.core.geometry import length
from firecon.core.victory import POINTS, SHARE, WINNING_LEAD, loss_weights
from firecon.games.ogre.battle.aim import share_of_attack
from firecon.games.ogre.battle.state import NavalView
from firecon.games.ogre.battle.terms import NavalTerms, Objective
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.doctrine import NavalDoctrine
from firecon.games.ogre.design.design import Weapon

NO_SIDE: Final = -1


def is_objective(terms: NavalTerms, index: int) -> bool:
    return terms.objective is not None and contains(terms.objective.units, index)


def best_pace(terms: NavalTerms, unit: Unit) -> float:
    """The inches that it covers in a turn of good going."""
    if unit.stuck:
        return 0.0
    second = float(unit.design.second_move)
    bonus = terms.water_bonus if unit.gait.gev else 0.0
    return float(unit.speed()) + bonus + (second + bonus if second > 0.0 else 0.0)


class Stake:
    """The `value` of the objective that rests on a unit, which must keep some `pace` to matter."""

    def __init__(self, value: float, pace: float) -> None:
        self.value = value
        self.pace = pace


class Mission:
    """As one side sees it when a step begins. It holds no unit, for they change during the step.

    The objective's units that still matter are its prizes. One side owns them, and the other hunts.
    """

    def __init__(self, view: NavalView, doctrine: NavalDoctrine) -> None:
        terms, objective = view.terms, view.terms.objective
        self.terms = terms
        self.side = view.side
        self.owner = NO_SIDE
        self.stakes: list[Stake | None] = [None] * len(terms.routes)  # by unit
        self._moves = view.turns_left() + 1
        self._enemy_moves = self._moves if view.moves_first() else self._moves - 1
        self._enemy_rate = 1.0 if objective is None else doctrine.spoils
        by = terms.victory_by if objective is None else POINTS
        self._own_rate = (
            self._enemy_rate / loss_weights(by, terms.side_points, view.side)[1 - view.side]
        )
        force, enemies = view.force(), view.enemies()
        self.fears_blast = _has_cruise_missile(view, enemies)
        self._own_uses = _uses(force, enemies)
        self._enemy_uses = _uses(enemies, force)
        if objective is not None:
            self.owner = objective.side if objective.deliver else 1 - objective.side
            ours = self.owner == self.side
            whole = doctrine.objective * 0.5 * float(terms.side_points[0] + terms.side_points[1])
            prizes = self._stake_prizes(view, objective, force if ours else enemies, whole)
            self._stake_hunters(enemies if ours else force, prizes, doctrine.hunter_stake * whole)

    def moves_left(self, side: int) -> int:
        """Counting any that it is making."""
        return self._moves if side == self.side else self._enemy_moves

    def rate(self, side: int) -> float:
        """The value of one of a side's points."""
        return self._own_rate if side == self.side else self._enemy_rate

    def hunts(self, side: int) -> bool:
        return self.owner == 1 - side

    def has_stake(self, unit: Unit) -> bool:
        return self.stakes[unit.index] is not None

    def is_prize(self, unit: Unit) -> bool:
        return unit.side == self.owner and self.has_stake(unit)

    def use_of(self, side: int, weapon: Weapon) -> float:
        """The share of a weapon's strength that counts against the best target in sight."""
        return (self._own_uses if side == self.side else self._enemy_uses).get(weapon, 1.0)

    def _stake_prizes(
        self, view: NavalView, objective: Objective, units: list[Unit], whole: float
    ) -> list[Unit]:
        """The whole objective is shared among as many as the hunters must stop."""
        prizes: list[Unit] = []
        for unit in units:
            if contains(objective.units, unit.index):
                pace = self._pace_to_arrive(unit, objective)
                by_road = 0.0 if unit.gait.vessel else self.terms.road_bonus
                if pace <= best_pace(self.terms, unit) + by_road:
                    prizes.append(unit)
        to_stop = objective.count - view.achieved()
        if objective.deliver:
            to_stop = len(prizes) - to_stop + 1
            if self.owner != self.side:
                to_stop += len([c for c in view.contacts() if contains(objective.units, c.index)])
        for unit in prizes:
            pace = self._pace_to_arrive(unit, objective)
            self.stakes[unit.index] = Stake(whole / float(max(1, to_stop)), pace)
        return prizes

    def _stake_hunters(self, units: list[Unit], prizes: list[Unit], whole: float) -> None:
        """Those that could still get a shot at a prize share it by their points."""
        for unit in units:
            pace = self._pace_to_strike(unit, prizes)
            if pace <= best_pace(self.terms, unit):
                share = float(unit.design.points) / float(max(1, self.terms.side_points[unit.side]))
                self.stakes[unit.index] = Stake(whole * share, pace)

    def _pace_to_arrive(self, unit: Unit, objective: Objective) -> float:
        if not objective.deliver:
            return 0.0
        to_go = length(objective.x - unit.x, objective.y - unit.y) - objective.within
        return _pace(to_go, self.moves_left(unit.side))

    def _pace_to_strike(self, unit: Unit, prizes: list[Unit]) -> float:
        """What would bring it within range of the nearest prize that it can harm."""
        moves, least = self.moves_left(unit.side), 1e9
        for battery in unit.batteries:
            for prize in prizes:
                if share_of_attack(battery.weapon, prize) > 0.0:
                    closing = float(prize.speed() * moves)
                    least = min(least, unit.range_to(prize) - battery.weapon.range - closing)
        return _pace(least, moves)


def _has_cruise_missile(view: NavalView, enemies: list[Unit]) -> bool:
    """A hidden enemy that has never been seen has fired nothing."""
    for enemy in enemies:
        for battery in enemy.batteries:
            if battery.weapon.cruise_missile and battery.shots > 0:
                return True
    for contact in view.contacts():
        for fitting in contact.design.fittings if contact.turns_ago >= view.turn() - 1 else ():
            if fitting.weapon.cruise_missile:
                return True
    return False


def _uses(units: list[Unit], targets: list[Unit]) -> dict[Weapon, float]:
    """Only for weapons that cannot use their full strength."""
    uses: dict[Weapon, float] = {}
    for unit in units if targets else []:
        for battery in unit.batteries:
            share = 0.0
            for target in targets:
                share = max(share, share_of_attack(battery.weapon, target))
                if share >= 1.0:
                    break
            if share < 1.0:
                uses[battery.weapon] = share
    return uses


def _pace(inches: float, moves: int) -> float:
    return 0.0 if inches <= 0.0 else inches / float(moves) if moves > 0 else 1e9


def standing(view: NavalView) -> int:
    """If a battle with no objective ended now: 1 for a win, 0 for a draw and -1 for a loss."""
    terms, side = view.terms, view.side
    ours, theirs = float(view.hundredths_lost(side)), float(view.hundredths_lost(1 - side))
    lead, needed = theirs - ours, 1.0
    if terms.victory_by == SHARE:
        lead = theirs / float(max(1, terms.side_points[1 - side]))
        lead, needed = lead - ours / float(max(1, terms.side_points[side])), WINNING_LEAD
    return 1 if lead >= needed else -1 if lead <= -needed else 0
