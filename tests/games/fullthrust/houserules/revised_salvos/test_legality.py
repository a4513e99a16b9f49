"""Launchers that are too light for what they throw, or that have nothing to throw (RS-10)."""

import pytest

from tests.games.fullthrust.houserules.revised_salvos.test_sizes import LISTED_PATTERNS, launcher
from tests.games.fullthrust.houserules.revised_salvos.volleys import RACK, RULE
from tests.table import design, part

MAGAZINE = part("magazine", salvos=1)


def problems(*systems, **options):
    options = {f"{RULE}.{name}": value for name, value in options.items()}
    return design(*systems, mass=2000, hull=200, rules=[RULE], options=options).bill.problems


def is_legal(pattern, mass, **options):
    return not problems(launcher(f"SML-{pattern}", mass=mass), MAGAZINE, **options)


@pytest.mark.parametrize("salvo_size", [2, 6])
def test_rs_10_the_posts_launchers_are_legal_and_so_is_any_weaker_one(salvo_size):
    listed = {p: mass for mass, patterns in LISTED_PATTERNS.items() for p in patterns.split()}
    for pattern, mass in listed.items():
        size, count = pattern.split("x")
        smaller = {"M": "M", "L": "M", "1": "L"}.get(size) or int(size) - 1
        weaker = {f"{size}x{max(1, int(count) - 1)}", f"{smaller}x{count}"} - set(listed)

        assert all(is_legal(each, mass, salvo_size=salvo_size) for each in {pattern, *weaker})


@pytest.mark.parametrize(
    ("pattern", "least"), [("1x7", 4), ("1x12", 6), ("4x4", 4), ("Mx16", 4), ("13x1", 4)]
)
def test_rs_10_a_stronger_launcher_must_weigh_more(pattern, least):
    assert (is_legal(pattern, least - 1), is_legal(pattern, least)) == (False, True)


def test_rs_10_a_rack_is_held_to_the_same_mass():
    [problem] = problems(RACK | {"pattern": "SML-30x30", "mass": 2})

    assert "SML-30x30 weighs at least 225" in problem


def test_rs_10_a_rule_set_may_allow_more():
    assert is_legal("40x40", 1, any_mass=True)
    assert is_legal("1x8", 3, salvo_size=8)


@pytest.mark.parametrize("loads", [{"SM1": 2}, {"SM1": 2, "SM2": 0}])
def test_a_launcher_with_no_loads_that_fit_is_illegal(loads):
    found = problems(launcher("SML-1x6"), launcher("SML-2x4"), part("magazine", loads=loads))

    assert found == ("its SML-2x4 launcher has no loads that fit it (FT-SM-1).",)
