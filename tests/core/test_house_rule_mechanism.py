from dataclasses import replace
from fractions import Fraction

import pytest

from firecon import HouseRule, InputError
from firecon.core.decisions import Choose
from firecon.core.rules import AddStep, ReplaceStep
from firecon.core.state import Step
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build
from tests.table import Table, blueprint, design, of_kind, part, ship


def duel(*rules):
    armed = ship("Gunner", (50, 50), part("beam", class_=1), part("fire-control"))
    return Table([armed], [ship("Mark", (50, 66))], rules=rules)


def rule(called, **hooks):
    """A house rule whose hooks give fixed answers."""
    methods = {hook: lambda self, *_, fixed=answer: fixed for hook, answer in hooks.items()}
    return type("Fixed", (HouseRule,), {"name": called, "__module__": __name__} | methods)()


def test_band_shifts_add_and_each_rule_with_a_share_is_credited():
    shifts = {"one": 3, "two": -1, "idle": 0}
    table = duel(*(rule(name, band_shift_sixths=shift) for name, shift in shifts.items()))

    (shot,) = of_kind(table.play("fire", dice=[4]), "shot")

    assert shot["band_mu"] == 16
    assert set(table.battle.tally.rule_uses) == {"one", "two"}


def test_cost_factors_multiply_and_the_total_is_rounded_once():
    rules = [rule(name, hull_cost_factor=Fraction(3, 2)) for name in ("one", "two")]

    assert design(mass=10, hull=1, rules=rules).bill.npv == 25  # 22.5 + 2


def test_the_order_in_which_rules_are_named_does_not_matter():
    rules = [rule(name, turn_changes=[AddStep(Step(name, print), after="orders")]) for name in "ab"]

    turns = [[step.name for step in duel(*named).battle.steps] for named in (rules, rules[::-1])]

    assert turns[0] == turns[1]
    assert turns[0][1:4] == ["orders", "a", "b"]


def test_a_rule_may_replace_movement():
    table = duel(rule("anchored", turn_changes=[ReplaceStep("movement", lambda referee: None)]))
    table["Gunner"].velocity = 9

    table.play("movement")

    assert table["Gunner"].y == 50


@pytest.mark.parametrize(
    "hooks",
    [{"turn_changes": [ReplaceStep("fire", None)]}, {"policies": {"salute": print}}],
    ids=["step", "policy"],
)
def test_two_claims_to_one_thing_are_refused_at_load_naming_both_rules(hooks):
    with pytest.raises(InputError, match="one and two both claim"):
        duel(rule("one", **hooks), rule("two", **hooks))


def test_a_step_that_the_turn_lacks_is_refused():
    with pytest.raises(InputError, match=r"lost names a step 'tea'.*movement"):
        duel(rule("lost", turn_changes=[ReplaceStep("tea", None)]))


class Lances(HouseRule):
    name = "lances"

    def amend_tables(self, tables):
        lance = replace(tables.systems["pulse-torpedo"], title="lance", points_per_mass=10)
        return replace(tables, systems={**tables.systems, "lance": lance})


def test_a_rules_own_weapon_is_priced_and_fired_by_the_captain():
    lancer = ship("Lancer", (50, 50), part("lance", arcs=["F"]), part("fire-control"), hull=20)
    table = Table([lancer], [ship("Mark", (50, 55))], rules=[Lances()])

    table.play("fire", dice=[2, 5])

    assert table["Lancer"].design.bill.npv == 200 + 40 + 40 + 4
    assert table["Mark"].damage == 5


def test_a_system_that_needs_a_rule_that_is_off_is_refused_naming_the_rule():
    written = Blueprint.model_validate(blueprint(part("lance", arcs=["F"])))

    with pytest.raises(InputError, match="needs the house rule lances"):
        build(written, Rulebook([], [Lances()]))


class Salute(Choose):
    def __init__(self, side):
        super().__init__("salute", side, side, 22)


class Salutes(HouseRule):
    name = "salutes"

    def turn_changes(self):
        return [AddStep(Step("salute", self.salute), after="orders")]

    def salute(self, referee):
        referee.state.slot(self.name).setdefault("guns", []).append(referee.ask(Salute(0)))

    def policies(self):
        return {"salute": lambda plot, decision: 21}


def test_a_rules_decision_uses_its_policy_and_its_state_is_cloned_and_saved():
    table = duel(Salutes())
    table.play("salute")
    clone, reloaded = table.battle.clone(), table.scenario.start(0, 0)
    reloaded.restore(table.battle.to_json())

    table.play("salute", answers={"salute": [3]})

    assert table.battle.slot("salutes") == {"guns": [21, 3]}
    assert clone.slot("salutes") == reloaded.slot("salutes") == {"guns": [21]}
