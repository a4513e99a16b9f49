"""The list of unbeaten missiles, against a brute force from the post's tables."""

from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest

import firecon
from tests.games.fullthrust.houserules.modular_missiles import post


@cache
def legal():
    """Each build's respects, with more being better. Mass 5 is 10 halves."""
    builds = {}
    loads = [counts for counts in product(range(9), repeat=5) if 1 <= sum(counts) <= 8]
    for drive, guidance, fuel in product(post.DRIVES, post.GUIDANCE, range(1, 9)):
        chassis = [post.DRIVES[drive], post.GUIDANCE[guidance], *[post.TANK] * fuel]
        room = 10 - sum(2 * mass for mass, _ in chassis)
        for counts in (counts for counts in loads if sum(counts) <= room):
            warheads = tuple(Counter(dict(zip(post.WARHEADS, counts, strict=True))).elements())
            mass, points = post.price(drive, fuel, guidance, warheads)
            flight = fuel * post.TURNS_A_TANK[drive], "fast" in drive, "agile" in drive
            wits = list(post.GUIDANCE).index(guidance)
            respects = (-mass, -points, mass == 5, *flight, wits, *counts[:4], counts[4] > 0)
            builds[drive, fuel, guidance, warheads] = respects
    return builds


@cache
def unbeaten():
    columns = np.array(list(legal().values()), dtype=np.int8).T.copy()
    totals = columns.sum(axis=0)
    return {
        build
        for build, own, total in zip(legal(), columns.T, totals, strict=True)
        if not ((columns >= own[:, None]).all(axis=0) & (totals > total)).any()
    }


def key(missile):
    return missile.drive, missile.fuel, missile.guidance, tuple(missile.warheads)


def test_mm_1_the_list_is_every_legal_build_that_no_other_beats():
    listed = firecon.best_missiles().missiles
    prices = [(missile.mass, missile.points) for missile in listed]

    assert Counter(map(key, listed)) == Counter(unbeaten())
    assert len(listed) == 9929 < len(legal())  # as the manual says
    assert prices == sorted(prices) == [(-legal()[key(m)][0], -legal()[key(m)][1]) for m in listed]


@pytest.mark.parametrize(
    ("filters", "keeps"),
    [
        (
            {"mass": 4, "warheads": ["emp", "normal", "emp"]},
            lambda b: (
                legal()[b][0] == -4 and set(b[3]) == {"normal", "emp"} and b[3].count("emp") >= 2
            ),
        ),
        (
            {"drive": "Agile", "fuel": 2, "guidance": "none", "mass": 3},
            lambda build: build[:3] == ("agile", 2, "none") and legal()[build][0] == -3,
        ),
    ],
)
def test_filters_narrow_the_list(filters, keeps):
    listed = set(map(key, firecon.best_missiles(**filters).missiles))

    assert listed == set(filter(keeps, unbeaten())) != set()


def test_the_list_follows_a_rule_sets_tables():
    """A More Thrust missile for 3 points beats the unguided one, which costs 5."""
    found = firecon.best_missiles(
        mass=2,
        drive="normal",
        fuel=1,
        warheads="emp",
        options={"tables.missiles.standard.points": 3},
    )

    assert [(m.guidance, m.warheads) for m in found.missiles] == [
        ("normal", ["emp"]),
        ("none", ["emp", "emp"]),
    ]
