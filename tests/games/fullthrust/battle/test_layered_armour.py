"""Armour in layers: its price, what it stops, and the odds of getting through it."""

from collections import Counter
from functools import cache

import pytest

import firecon
from firecon.formats.documents import Document
from firecon.games.fullthrust.corrections import ShipRecord
from tests.formats.desk import refusal
from tests.table import blueprint, design, duel, part, target

BEAM = part("beam", class_=2)
TORPEDO = part("pulse-torpedo", arcs=["F"])
K_GUN = part("k-gun", class_=3, arcs=["F"])
BEAM_DIE = {1: 0, 2: 0, 3: 0, 4: 1, 5: 1, 6: 2}


@pytest.mark.parametrize(("layers", "points"), [([3], 6), ([0, 3], 12), ([4, 2, 1], 8 + 8 + 6)])
def test_fx_arm_1_a_box_weighs_one_and_costs_twice_its_layers_number(layers, points):
    bare, armoured = design().bill, design(armour=layers).bill

    assert (armoured.npv - bare.npv, armoured.cpv - bare.cpv) == (points, points)
    assert armoured.mass_used - bare.mass_used == sum(layers)


@pytest.mark.parametrize(
    ("armour", "said"), [([2, -1], "armour, entry 2: -1 is too small"), ("x", "armour: 'x' is not")]
)
def test_bad_armour_is_refused_with_its_place(armour, said):
    assert said in refusal(firecon.ship, Document(blueprint(armour=armour)))


@pytest.mark.parametrize(
    ("weapon", "dice", "before", "after", "hull"),
    [
        (BEAM, [4, 5], [3, 3], [3, 1], 0),
        (BEAM, [4, 6, 1], [3, 1], [1, 0], 0),
        (BEAM, [6, 6, 4, 1], [3, 3], [1, 1], 1),
        (BEAM, [6, 6, 4, 1], [3, 3, 3], [2, 1, 1], 0),
        (BEAM, [6, 4, 1], [0, 5], [0, 3], 1),
        (BEAM, [6, 4, 1], [3, 0, 3], [2, 0, 1], 0),
        (TORPEDO, [6, 5], [4, 4, 4], [4, 2, 1], 0),
        (TORPEDO, [6, 6], [2, 1], [0, 0], 3),
        (TORPEDO, [6, 5], [0, 5], [0, 2], 2),
        (K_GUN, [6, 1], [2, 2, 2], [1, 1, 1], 3),
        (part("needle-beam", arcs=["F"]), [5], [2, 2], [2, 2], 1),
    ],
)
def test_fx_arm_1_a_hit_works_inward_by_its_mode(weapon, dice, before, after, hull):
    table = duel([weapon], target(3, armour=before))
    table.fire(dice)

    assert (table["Target"].layers, table["Target"].damage) == (after, hull)


def test_each_layer_is_corrected_saved_and_cloned():
    table = duel([], target(3, armour=[3, 2]))
    ShipRecord(table.battle, table["Target"]).write("layer-1", 2)
    saved, twin = table["Target"].to_json(), table["Target"].clone()

    table.restart()
    table["Target"].restore(saved)

    assert table["Target"].layers == twin.layers == [1, 2]
    with pytest.raises(ValueError, match="no battle could"):
        table["Target"].restore(saved | {"layers": [0, 3]})


def point_by_point(sheet, points, start):
    """`sheet` is the outer layer's boxes, the inner's, and the hull boxes lost."""
    sheet = list(sheet)
    for _ in range(points):
        place = next((n for n in range(start, 2) if sheet[n]), 2)
        sheet[place] += 1 if place == 2 else -1
    return tuple(sheet)


@cache
def after_beam_die(sheet, starts=None, depth=0):
    starts = tuple(n for n in (0, 1) if sheet[n]) if starts is None else starts
    sheets = Counter()
    for face, points in BEAM_DIE.items():
        hit = point_by_point(sheet, points, starts[depth] if depth < len(starts) else 2)
        rolls_on = face == 6 and depth < 12
        for after, p in (after_beam_die(hit, starts, depth + 1) if rolls_on else {hit: 1}).items():
            sheets[after] += p / 6
    return sheets


def after_torpedo(sheet):
    sheets, first = Counter({sheet: 1 / 6}), 0 if sheet[0] else 1
    for points in range(1, 7):
        half = point_by_point(sheet, points - points // 2, first)
        sheets[point_by_point(half, points // 2, first + 1)] += 5 / 36
    return sheets


def test_the_odds_of_a_broadside_follow_the_layers():
    sheets = {(2, 3, 0): 1}
    for shot in (after_beam_die, after_beam_die, after_torpedo, after_beam_die, after_beam_die):
        before, sheets = sheets, Counter()
        for sheet, p in before.items():
            sheets.update({after: p * q for after, q in shot(sheet).items()})
    lost = Counter()
    for (_, _, hull), p in sheets.items():
        lost[min(hull, 6)] += p

    firer = Document(blueprint(BEAM, TORPEDO, BEAM, part("fire-control", 2)))
    odds = firecon.attack_odds(firer, Document(blueprint(armour=[3, 2], hull=6)), 3)

    assert odds.hull.distribution == pytest.approx(dict(lost), abs=1e-8)
