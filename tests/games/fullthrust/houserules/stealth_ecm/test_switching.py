"""The rule as a whole: off, with bad options, and counting how often it acts."""

import pytest

from firecon import InputError
from tests.games.fullthrust.houserules.stealth_ecm.levels import (
    RULE,
    fire_control,
    levelled_duel,
    uses,
)
from tests.table import (
    FORWARD,
    all_on_first,
    design,
    duel,
    only,
    part,
    rulebook,
    target,
    towards,
)

BEAM = part("beam", class_=2)
RACK = part("salvo-rack", arcs=FORWARD)


def test_a_stock_ship_keeps_its_mass_and_price():
    systems = BEAM, part("fire-control")
    on, off = design(*systems, rules=[RULE]).bill, design(*systems).bill

    assert (on.mass_used, on.npv, on.cpv) == (off.mass_used, off.npv, off.cpv)


def test_with_the_rule_off_each_level_gives_a_notice_and_costs_nothing():
    bill = design(BEAM, fire_control(5), stealth=4, ecm=5).bill

    assert bill.lines == design(BEAM, part("fire-control")).bill.lines
    for setting, notice in zip(["stealth = 4", "ecm = 5", "level = 5"], bill.notices, strict=True):
        assert f"{setting} has no effect" in notice
        assert RULE in notice


def test_with_the_rule_off_standard_levels_give_no_notice():
    assert design(fire_control(3), stealth=3, ecm=3).bill.notices == ()


def test_with_the_rule_off_levels_change_no_band_and_take_no_check():
    table = duel([BEAM, fire_control(0)], target(24, stealth=5, ecm=5, hull=4), controls=0)

    events = table.fire([4])

    assert only(events, "shot")["band_mu"] == 12
    assert only(events, "threshold-check")["systems"] == []
    assert table.battle.tally.rule_uses == {}


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("stealth_cost", [1, 2]),
        ("ecm_cost", [1, 1, 1, 1, 1, -1]),
        ("ecm_mass_percent", [0, 0, 0, 0, 1, 2.5]),
        ("fire_control_cost", 3),
    ],
)
def test_a_bad_option_is_refused_by_name(option, value):
    with pytest.raises(InputError, match=option):
        rulebook([RULE], {f"{RULE}.{option}": value})


@pytest.mark.parametrize(
    ("range_mu", "stealth", "dice", "count"),
    [
        pytest.param(11, 3, [1, 1], 0, id="stock ships"),
        pytest.param(5, 4, [1, 1], 0, id="the same band either way"),
        pytest.param(11, 4, [1], 1, id="a die lost"),
        pytest.param(13, 2, [1, 1], 1, id="a die gained"),
        pytest.param(23, 4, [], 1, id="a shot denied"),
        pytest.param(26, 2, [1], 2, id="a shot offered, and then rolled"),
        pytest.param(30, 4, [], 0, id="out of range either way"),
    ],
)
def test_rule_uses_counts_only_fire_that_the_rule_changed(range_mu, stealth, dice, count):
    table = levelled_duel([BEAM], target(range_mu, stealth=stealth))

    table.fire(dice)

    assert uses(table) == count


def test_rule_uses_counts_its_own_checks_and_repairs():
    table = levelled_duel([BEAM], target(20, part("pds"), hull=4, mass=20))

    table.fire([4, 1, 1, 1, 1, 6, 1])
    assert uses(table) == 3 + 1

    table.play("damage control", [1], {"repair": all_on_first})
    assert uses(table) == 3 + 1 + 1


@pytest.mark.parametrize(
    ("range_mu", "stealth", "count"),
    [
        pytest.param(25, 3, 0, id="a stock ship"),
        pytest.param(25, 5, 1, id="a ship hidden"),
        pytest.param(27, 1, 1, id="a ship exposed"),
        pytest.param(40, 5, 0, id="too far either way"),
    ],
)
def test_rule_uses_counts_a_salvo_whose_search_it_changed(range_mu, stealth, count):
    table = levelled_duel([RACK], target(range_mu, stealth=stealth))
    table.play("place salvos", answers={"place salvo": [[0, *towards(0, 20)]]})

    table.play("find targets")

    assert uses(table) == count


@pytest.mark.parametrize(("stealth", "escort_ecm", "count"), [(3, 3, 0), (4, 3, 6), (3, 2, 6)])
def test_rule_uses_counts_each_missile_whose_roll_it_changed(stealth, escort_ecm, count):
    enemies = target(20, stealth=stealth), target(10, name="Escort", ecm=escort_ecm)
    table = levelled_duel([RACK], *enemies, also=["revised-salvos"])
    table.play("tracking", answers={"track": all_on_first})
    table.play("launch volleys", answers={"launch volleys": all_on_first})

    table.play("missile attacks", [1] * 6)

    assert uses(table) == count
