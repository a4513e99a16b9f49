"""Exact odds against icepool, on the same questions in the same run. No answer is cached."""

import statistics
import sys
import timeit
from pathlib import Path

import firecon
from firecon.games.fullthrust.houserules.revised_salvos import odds as volleys
from firecon.games.fullthrust.odds import attacks
from firecon.games.fullthrust.odds.questions.shared import point_defences

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests import oracle
from tests.table import rulebook

REPEATS = 15


def beam(beam_class, screens):
    book = rulebook()
    shooter = attacks.mock_up(
        book, [{"type": "beam", "class": beam_class}, {"type": "fire-control"}], side=0
    )
    target = attacks.mock_up(book, [{"type": "screen", "count": screens}])
    return (
        lambda: oracle.beam(beam_class, 6, screens),
        lambda: attacks.shot_odds(shooter, target, 6),
        lambda: firecon.beam_odds(beam_class, 6, screens=screens),
    )


def salvo(pds):
    target = attacks.mock_up(rulebook(), point_defences(pds, 0))
    return (
        lambda: oracle.salvo(pds),
        lambda: attacks.salvo_odds(target),
        lambda: firecon.salvo_odds(pds=pds),
    )


def volley(salvos, pds, scatterguns=0):
    target = attacks.mock_up(rulebook("revised-salvos"), point_defences(pds, scatterguns))
    usual = dict.fromkeys(("launcher", "missile", "warhead", "evade")) | {
        "guidance": 3,
        "escorts": 0,
    }
    return (
        lambda: oracle.volley(6 * salvos, pds=pds, scatterguns=scatterguns),
        lambda: volleys.VolleyAttack(target, salvos=salvos, **usual).odds(20),
        lambda: firecon.volley_odds(20, salvos=salvos, pds=pds, scatterguns=scatterguns),
    )


# Each is asked of icepool, of our odds with the ships ready, and of the public function, which
# also checks its arguments, settles the rules and builds the ships.
QUESTIONS = {
    "Class 1 beam": beam(1, 0),
    "Class 4 beam, screen 1": beam(4, 1),
    "Salvo, 3 PDS": salvo(3),
    "Volley of 6, 3 PDS": volley(1, 3),
    "Volley of 18, 6 PDS, 2 scatterguns": volley(3, 6, 2),
    "Volley of 60, 12 PDS": volley(10, 12),
}


def milliseconds(question):
    return 1000 * statistics.median(timeit.repeat(question, number=1, repeat=REPEATS))


def row(name, theirs, *ours):
    cells = " | ".join(f"{time:.2f} | {theirs / time:.0f} times" for time in ours)
    print(f"| {name} | {theirs:.1f} | {cells} |", flush=True)


if __name__ == "__main__":
    print("| Question | icepool, ms | Our odds, ms | Gain | With building the ships, ms | Gain |")
    print(f"|---|{'---:|' * 5}")
    times = []
    for name, (theirs, *ours) in QUESTIONS.items():
        for way in ours:
            oracle.assert_same_odds(way(), theirs())
        times.append([milliseconds(way) for way in (theirs, *ours)])
        row(name, *times[-1])
    row("All together", *map(sum, zip(*times, strict=True)))
