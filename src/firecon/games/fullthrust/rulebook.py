"""The base game with some house rules on: the hooks bound once, and their answers combined."""

from __future__ import annotations

from collections.abc import Sequence
from fractions import Fraction
from typing import TYPE_CHECKING

from firecon.core.rules import bind, one_owner
from firecon.core.rules.hooks import (
    GreatestHook,
    LeastHook,
    RuleList,
    Shift,
    SummedHook,
    YesOrNoHook,
)
from firecon.core.rules.precedence import amended
from firecon.games.fullthrust.amendments import ArcsHook, AttackHook
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.design.blueprint import Blueprint, Entry
from firecon.games.fullthrust.design.fitting import Fitting, Launcher, Load
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.kept_answers import KeptAnswers
from firecon.games.fullthrust.movement.cinematic import CINEMATIC
from firecon.games.fullthrust.movement.interface import Movement
from firecon.games.fullthrust.refits import Refits
from firecon.games.fullthrust.ruleset.tree import key_for
from firecon.games.fullthrust.tables import Construction

if TYPE_CHECKING:
    from firecon.games.fullthrust.battle.controls import SharedControls
    from firecon.games.fullthrust.battle.ship import Ship


class Rulebook(RuleList[HouseRule]):
    def __init__(self, rules: Sequence[HouseRule] = (), dormant: Sequence[HouseRule] = ()) -> None:
        super().__init__(rules, dormant)
        tables = amended(FLEET_BOOK, bind(self.rules, HouseRule.amend_tables), key_for)
        self.tables = tables
        self._refits = Refits(self.rules, tables)
        self.most_screens = tables.most_screens
        self.cover_range_mu = tables.cover_range_mu
        self.salvo_radius_mu = tables.salvo_radius_mu
        self.beam_dice = tables.beam_dice
        self.lock_on = tables.lock_on
        self.full_group = tables.fighters.group

        self.fates = sorted({fate for rule in self.rules for fate in rule.fates})

        movements = [(rule.name, rule.movement()) for rule in self.rules]
        self.movement: Movement = one_owner(movements, "movement") or CINEMATIC
        self.movement_rule = "".join([name for name, own in movements if own is not None])

        self.band_shift = SummedHook(self.rules, HouseRule.band_shift_sixths)
        self.seeker_shift = SummedHook(self.rules, HouseRule.seeker_shift_sixths)
        self.signature_shift = SummedHook(self.rules, HouseRule.signature_shift)
        self.jamming_shift = SummedHook(self.rules, HouseRule.jamming_shift)
        self.threshold_shift = SummedHook(self.rules, HouseRule.threshold_shift)
        self.repair_shift = SummedHook(self.rules, HouseRule.repair_shift)
        self.fire_arcs = ArcsHook(self.rules)
        self.amend_attack = AttackHook(self.rules)
        self.holds_damage = YesOrNoHook(self.rules, HouseRule.holds_damage)
        self.after_damage = [answer for _, answer in bind(self.rules, HouseRule.after_damage)]
        self.may_target = YesOrNoHook(self.rules, HouseRule.may_target)
        self.defence_limit = LeastHook(self.rules, HouseRule.defence_limit)
        self.sensors_needed = GreatestHook(self.rules, HouseRule.sensors_needed)

        self.kept = KeptAnswers(self.rules, self.defence_limit)

        offers = [(rule.name, rule.shared_controls()) for rule in self.rules]
        self.shared_controls: SharedControls | None = one_owner(offers, "shared fire controls")

    def explain_band_shift(
        self, shift: Shift, shooter: Ship, fire_control: Fitting | None, target: Ship
    ) -> str:
        rules = [rule for rule in self.rules if rule.name in shift.rules]
        facts = [rule.explain_band_shift(shooter, fire_control, target) for rule in rules]
        return "; ".join([fact for fact in facts if fact])

    def construction(self, blueprint: Blueprint) -> Construction:
        return self._refits.construction(blueprint)

    def launcher(self, entry: Entry) -> Launcher:
        claims = [(rule.name, rule.launcher(entry, self.tables)) for rule in self.rules]
        return one_owner(claims, "this launcher") or self.tables.launcher

    def load(self, name: str, entry: Entry) -> Load | None:
        claims = [(rule.name, rule.load(name, entry, self.tables)) for rule in self.rules]
        return one_owner(claims, f"the load {name!r}")

    def standard_load(self, size: str) -> str:
        claims = [(rule.name, rule.standard_load(size)) for rule in self.rules]
        return one_owner(claims, f"loads of size {size}") or self.tables.loads[0].name

    def missile(self, entry: Entry) -> MissileBuild | None:
        claims = [(rule.name, rule.missile(entry, self.tables)) for rule in self.rules]
        return one_owner(claims, "this missile")

    def refit(self, fitting: Fitting, entry: Entry) -> Fitting:
        return self._refits.applied(fitting, entry)

    def built_in_systems(self, blueprint: Blueprint) -> list[Fitting]:
        by_rule = [rule.built_in_systems(blueprint) for rule in self.rules]
        by_rule.sort(key=lambda fittings: [fitting.type for fitting in fittings])
        return [fitting for fittings in by_rule for fitting in fittings]

    def hull_cost_factor(self, blueprint: Blueprint) -> Fraction:
        return _product([rule.hull_cost_factor(blueprint) for rule in self.rules])

    def cost_factor(self, fitting: Fitting, fitted: Sequence[Fitting]) -> Fraction:
        return _product([rule.cost_factor(fitting, fitted) for rule in self.rules])


def _product(factors: list[Fraction]) -> Fraction:
    product = Fraction(1)
    for factor in factors:
        product *= factor
    return product
