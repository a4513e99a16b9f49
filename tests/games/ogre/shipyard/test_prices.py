"""A naval unit's price depends on its figures alone, and a better unit never costs less."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from firecon.games.ogre.design.blueprint import NavalBlueprint
from firecon.games.ogre.shipyard.building import build
from firecon.games.ogre.shipyard.outline import ONLY_FOR
from firecon.games.ogre.tables import printed_tables

TABLES = printed_tables()
CORRECTED = TABLES.changed({"units.gev.points": 9, "units.ogre-mk-v.hull": 50})
# The steps by which each figure may be raised. Size is no gain but to an Ogre.
STEPS = dict.fromkeys(("move", "second_move", "hull", "defence", "attack", "range", "size"), 1)
STEPS |= {"at_submerged": 0.25}
quick = settings(max_examples=150, derandomize=True, deadline=None)


def typed_out(name, tables=TABLES):
    return {key: value for key, value in tables.units[name].given().items() if key != "points"}


def points(tables=TABLES, **figures):
    return build(NavalBlueprint(**figures), tables).points


def gains(figures):
    """The unit with each figure in turn raised by a step, or with one more weapon."""
    mode = figures["mode"]
    for key, step in STEPS.items():
        allowed = mode == "ogre" if key == "size" else mode in ONLY_FOR[key]
        if allowed and figures.get(key) != (1 if key == "at_submerged" else -1):
            gun = {} if figures.get("attack") else {"attack": 1, "range": 1}
            needs = gun if key in ("attack", "range", "at_submerged") else {}
            yield key, figures | needs | {key: figures.get(key, 0) + step}
    fitted = figures.get("weapons", {})
    added = ["laser"] if mode == "building" else ["antipersonnel"] * (mode in ONLY_FOR["weapons"])
    for name in {**fitted, **dict.fromkeys(added)}:
        yield name, figures | {"weapons": fitted | {name: fitted.get(name, 0) + 1}}


@st.composite
def changed_stock(draw):
    """A stock unit's name, and its figures with some lowered and some raised."""
    name = draw(st.sampled_from(list(TABLES.units)))
    figures = typed_out(name)
    for key in draw(st.sets(st.sampled_from([key for key in figures if key in STEPS]))):
        if key != "at_submerged" and figures[key] > 1:
            figures[key] = draw(st.integers(1, int(figures[key])))
    for _ in range(draw(st.integers(0, 5))):
        figures = draw(st.sampled_from([better for _, better in gains(figures)]))
    return name, figures


@pytest.mark.parametrize("tables", [TABLES, CORRECTED], ids=["printed", "corrected"])
def test_every_stock_unit_typed_out_has_its_printed_price(tables):
    for name, unit in tables.units.items():
        assert points(tables, **typed_out(name, tables)) == unit.points, name
        assert points(tables, stock=name) == unit.points, name


def test_three_typed_squads_cost_6():
    assert points(mode="infantry", size=1, move=4, defence=1, attack=1, range=2, squads=3) == 6


def test_one_stock_unit_changed_into_another_has_the_others_price():
    assert points(stock="ogre-mk-iii", **typed_out("ogre-mk-v")) == 150
    assert points(stock="light-tank", **typed_out("missile-tank")) == 6
    assert points(stock="infantry", mode="marines") == 4


def test_stock_units_that_a_rule_set_makes_alike_keep_their_own_prices():
    tables = TABLES.changed({"units.light-gev.attack": 2, "units.light-gev.defence": 2})

    assert (points(tables, stock="light-gev"), points(tables, stock="gev")) == (3, 6)


@quick
@given(changed_stock())
def test_a_changed_unit_costs_the_same_typed_out(changed):
    name, figures = changed

    assert points(stock=name, **figures) == points(**figures)


@quick
@given(changed_stock())
def test_a_small_gain_never_lowers_the_price_and_never_makes_it_jump(changed):
    _, figures = changed
    before = points(**figures)

    for key, better in gains(figures):
        after = points(**better)
        assert after >= before, key
        # A step up from 1 may double a figure, and a weapon or a ramming die has its own price.
        assert after <= 2 * before + (15 if "hull" in figures else 2), key


# A howitzer costs no more than a command post, so nothing between the two can.
@pytest.mark.parametrize("name", [name for name in TABLES.units if name != "command-post"])
def test_no_figure_of_a_stock_unit_can_be_raised_for_nothing(name):
    printed = TABLES.units[name].points

    assert [key for key, better in gains(typed_out(name)) if points(**better) <= printed] == []


def test_a_short_gun_does_not_make_armour_cheaper():
    tank = {"mode": "heavy-tank", "size": 3, "move": 4, "defence": 12}

    assert points(**tank, attack=1, range=1) >= points(**tank)


# The worth that benchmarks/ogre_prices.py measured.
@pytest.mark.parametrize(
    ("change", "worth"),
    [
        ({"move": 4}, 95),
        ({"move": 8}, 104),
        ({"move": 12}, 111),
        ({"size": 9}, 118),
        ({"weapons": {"ogre-missile": 8}}, 125),
    ],
)
def test_an_ogre_pays_for_speed_size_and_missiles_what_they_are_worth(change, worth):
    assert points(stock="ogre-mk-iii", **change) == pytest.approx(worth, rel=0.04)
