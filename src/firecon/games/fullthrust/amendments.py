"""Combining the house rules' changes to a weapon's arcs, and to its attack on one target."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from firecon.core.rules import bind
from firecon.core.rules.differences import differences
from firecon.core.rules.precedence import amended
from firecon.core.validation.errors import InputError
from firecon.games.fullthrust.arcs import ARC_NAMES, arc_mask, arc_names
from firecon.games.fullthrust.attack import Attack
from firecon.games.fullthrust.design.fitting import BAY, Fitting
from firecon.games.fullthrust.houserule import HouseRule

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.ship import Ship


class AmendedArcs:
    """A mask of arcs, and the rules that changed it."""

    def __init__(self, arcs: int, rules: tuple[str, ...]) -> None:
        self.arcs = arcs
        self.rules = rules


class ArcsHook:
    """Each rule is shown the printed arcs, so none can undo what another does."""

    def __init__(self, rules: Sequence[HouseRule]) -> None:
        self._answers = bind(rules, HouseRule.fire_arcs)
        self.in_use = len(self._answers) > 0

    def ask(self, printed: int, weapon: Fitting, ship: Ship) -> AmendedArcs:
        names = frozenset(arc_names(printed))
        changed = 0
        rules: tuple[str, ...] = ()
        for rule, answer in self._answers:
            given = list(answer(names, weapon, ship))
            if not all(name in ARC_NAMES for name in given):
                raise InputError(
                    f"the rule {rule} gives a {weapon.title} an unknown arc.",
                    remedy=f"Use only {', '.join(ARC_NAMES)}.",
                )
            if arc_mask(given) != printed:
                changed |= arc_mask(given) ^ printed
                rules = (*rules, rule)
        return AmendedArcs(printed ^ changed, rules)


class AmendedAttack:
    """An attack, and the rules that changed it."""

    def __init__(self, attack: Attack, rules: tuple[str, ...]) -> None:
        self.attack = attack
        self.rules = rules


class AttackHook:
    """Like attacks come out as one object, because the captain and the odds cache by identity."""

    def __init__(self, rules: Sequence[HouseRule]) -> None:
        self._answers = bind(rules, HouseRule.amend_attack)
        self.in_use = len(self._answers) > 0
        self._known: dict[tuple[Attack, object], Attack] = {}

    def ask(self, printed: Attack, weapon: Fitting, shooter: Ship, target: Ship) -> AmendedAttack:
        amendments = [
            (rule, self._amendment(rule, answer, printed, weapon, shooter, target))
            for rule, answer in self._answers
        ]
        alone = [(rule, amend(printed)) for rule, amend in amendments]
        rules = tuple([rule for rule, attack in alone if attack is not printed])
        if len(alone) == 1 or len(rules) == 0:
            return AmendedAttack(alone[0][1], rules)
        return AmendedAttack(amended(printed, amendments, _entry_of(weapon)), rules)

    def _amendment(
        self,
        rule: str,
        answer: Callable[..., Attack],
        printed: Attack,
        weapon: Fitting,
        shooter: Ship,
        target: Ship,
    ) -> Callable[[Attack], Attack]:
        def amend(attack: Attack) -> Attack:
            given = answer(attack, weapon, shooter, target)
            return attack if given is attack else self._vetted(rule, weapon, printed, given)

        return amend

    def _vetted(self, rule: str, weapon: Fitting, printed: Attack, given: Attack) -> Attack:
        key = (printed, _values(given))
        known = self._known.get(key)
        if known is None:
            fault = _fault(weapon, printed, given)
            if fault:
                raise InputError(f"the rule {rule} amends a {weapon.title}'s attack, but {fault}")
            known = printed if _values(given) == _values(printed) else given
            self._known[key] = known
        return known


def _entry_of(weapon: Fitting) -> Callable[[str], str]:
    return lambda key: f"the {weapon.title}'s {key}"


def _values(attack: Attack) -> object:
    dice = tuple([(tuple(die.scores), tuple(die.reroll)) for die in attack.by_screen])
    rolled = (tuple(attack.dice), tuple(attack.needs), dice, attack.mode)
    aimed = (attack.needs_fire_control, attack.own_fire_control, attack.fires_aft)
    return rolled, aimed, attack.band_mu, attack.wrecks_on, attack.rule, attack.house_rule


def _fault(weapon: Fitting, printed: Attack, given: Attack) -> str:
    """Which shots are legal is settled apart, for a player may not know the target's systems."""
    rest = replace(
        given,
        dice=printed.dice,
        needs=printed.needs,
        by_screen=printed.by_screen,
        mode=printed.mode,
    )
    for difference in differences(printed, rest):
        return f"changes its {difference.key}. Change only dice, needs, by_screen and mode."
    bands = len(printed.dice)
    if len(given.dice) != bands or len(given.needs) not in (0, bands):
        return f"it has {bands} range bands. Give dice, and any needs, for each."
    if weapon.role == BAY and given.needs != printed.needs:
        return "fighters make no roll to hit. Leave their needs alone."
    rows = [given.dice, *[row for die in given.by_screen for row in (die.scores, die.reroll)]]
    if any(number < 0 for row in rows for number in row):
        return "a number of dice or a score is below 0. Make it 0 or more."
    whole = [len(die.scores) == 6 and len(die.reroll) in (0, 6) for die in given.by_screen]
    if len(whole) == 0 or not all(whole):
        return "by_screen needs a die or more, each with a score for all six faces."
    return ""
