"""The rule as a whole: off, with bad options, and counting how often it acts."""

import pytest

from firecon import InputError
from tests.games.fullthrust.houserules.revised_salvos.volleys import (
    LAUNCHER,
    RACK,
    RULE,
    launch,
    missile_duel,
    track,
)
from tests.table import design, duel, part, rulebook, target


def uses(table):
    return table.battle.tally.rule_uses.get(RULE, 0)


def test_a_fleet_book_ship_needs_no_changes_and_keeps_its_price():
    systems = LAUNCHER, part("magazine", loads={"SM1": 2, "FB-ER": 1}), RACK

    assert design(*systems, rules=[RULE]).bill == design(*systems).bill


@pytest.mark.parametrize(
    "system",
    [
        LAUNCHER | {"pattern": "SML-2x4"},
        RACK | {"pattern": "SML-1x6"},
        RACK | {"load": "ER-SM1"},
        part("magazine", loads={"SM1+": 1}),
        part("magazine", loads={"SM1/G4": 1}),
    ],
)
def test_with_the_rule_off_its_patterns_and_loads_are_errors_that_name_it(system):
    with pytest.raises(InputError, match=f"needs the house rule {RULE}"):
        design(system)


def test_with_the_rule_off_guidance_gives_a_notice_and_costs_nothing():
    bill = design(RACK | {"guidance": 5}, part("fire-control")).bill

    [notice] = bill.notices
    assert "guidance = 5 has no effect" in notice
    assert RULE in notice
    assert bill.npv == design(RACK, part("fire-control")).bill.npv


def test_with_the_rule_off_nothing_is_tracked_and_salvos_are_placed():
    steps = {step.name for step in duel([RACK], target(20)).battle.steps}

    assert steps & {"tracking", "launch volleys", "place salvos"} == {"place salvos"}


@pytest.mark.parametrize(
    ("option", "value"),
    [("salvo_size", 0), ("salvo_size", 4.5), ("max_screen", 4), ("guidance_cost", -0.25)],
)
def test_an_option_out_of_bounds_is_refused_by_name(option, value):
    with pytest.raises(InputError, match=option):
        rulebook([RULE], {f"{RULE}.{option}": value})


@pytest.mark.parametrize(
    ("range_mu", "after_each_step"),
    [
        pytest.param(20, [1, 2, 2, 2 + 5], id="no range to spare"),
        pytest.param(12, [1, 3, 4, 4 + 5], id="an approach, and a defence die changed"),
    ],
)
def test_rule_uses_counts_each_decision_and_each_die_that_it_changes(range_mu, after_each_step):
    table = missile_duel([RACK], target(range_mu, part("pds")))
    steps = (
        lambda: track(table),
        lambda: launch(table),
        lambda: table.defend([5]),
        lambda: table.play("missile attacks", [1] * 5),
    )

    for step, count in zip(steps, after_each_step, strict=True):
        step()
        assert uses(table) == count


def test_rule_uses_leaves_out_a_defence_whose_table_is_unchanged():
    table = missile_duel([RACK], target(12, part("beam", class_=1)))
    track(table)
    launch(table)
    before = uses(table)

    table.defend([5])

    assert uses(table) == before


def test_rule_uses_is_zero_in_a_turn_without_missiles():
    table = missile_duel([part("beam", class_=1)], target(6))

    events = track(table) + launch(table) + table.fire([4])

    assert (len(events), uses(table)) == (2, 0)
