"""The exact odds of RS-11's warheads against icepool, and sampled volleys against those odds."""

import pytest
from icepool import d3, d6

import firecon
from tests import oracle
from tests.formats.desk import refusal
from tests.games.fullthrust.houserules.revised_salvos.test_odds import sampled_volleys
from tests.games.fullthrust.houserules.revised_salvos.volleys import RACK, missile_duel, settings
from tests.table import part, target


def less(die, penalty=1):
    return die.map(lambda score: max(0, score - penalty))


def halved(die):
    return die.map(lambda score: (score + 1) // 2)


@pytest.mark.parametrize(
    ("asked", "hit", "tap"),
    [
        ({"warhead": "beam"}, 3 @ oracle.beam_die(), 1),
        ({"warhead": "beam", "screens": 1}, 3 @ oracle.beam_die(1), 1),
        ({"missile": "ER-SM1/beam", "screens": 2}, 2 @ oracle.beam_die(2), 3),
        ({"missile": "LR-SM1", "warhead": "Beam", "evade": 0}, oracle.beam_die(), 1),
        ({"warhead": "nova", "screens": 2}, less(d6), 1),
        ({"warhead": "nova", "launcher": "SML-2x3"}, 2 @ less(d6), 1),
        ({"warhead": "nova", "launcher": "SML-Lx3"}, less(d3), 1),
        ({"warhead": "nova", "options": settings(nova_penalty=2)}, less(d6, 2), 1),
        ({"warhead": "hyperspace", "screens": 2}, halved(d6), 0),
        ({"warhead": "hyperspace", "launcher": "SML-3x3"}, halved(3 @ d6), 0),
        ({"warhead": "standard", "screens": 2}, d6, 0),
        ({"warhead": "interceptor", "launcher": "SML-Mx3"}, oracle.NOTHING, 0),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
def test_rs_11_odds_match_icepool(asked, hit, tap):
    odds = firecon.volley_odds(20, pds=2, **{"launcher": "SML-1x3", "options": settings()} | asked)

    survivors = less(3 - oracle.kills(pds=2, tap=tap), 0)
    oracle.assert_same_odds(odds, survivors @ oracle.aimed(2, hit))


@pytest.mark.parametrize(
    ("kind", "neighbour"),
    [("beam", {"screens": 0}), ("nova", {"warhead": None}), ("hyperspace", {"warhead": "nova"})],
)
def test_rs_11_sampled_volleys_fit_their_exact_odds_and_not_a_neighbour_s(kind, neighbour):
    table = missile_duel([RACK | {"warhead": kind}], target(20, part("pds", 2), part("screen")))
    asked = {"warhead": kind, "pds": 2, "screens": 1, "options": settings()}

    results = sampled_volleys(table)

    assert oracle.fits(results, firecon.volley_odds(20, **asked).distribution)
    assert not oracle.fits(results, firecon.volley_odds(20, **asked | neighbour).distribution)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ({"warhead": "novva"}, "warhead: unknown warhead 'novva'. Did you mean 'nova'?"),
        ({"warhead": 3}, "warhead: "),
        ({"warhead": "beam", "missile": "SM1/nova"}, "warhead: the missile 'SM1/nova' has another"),
        ({"warhead": "interceptor"}, "missile: SM1 cannot be an interceptor"),
        ({"screens": 3}, "screens: 3 is too big"),
        ({"warhead": "beam", "salvos": 200}, "salvos: that is over 3,000 dice"),
    ],
    ids=str,
)
def test_rs_11_a_bad_question_is_refused(asked, said):
    assert refusal(firecon.volley_odds, 20, **asked).startswith(said)
