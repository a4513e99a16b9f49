"""How the naval captain scores on matchups unseen in tuning: `-m league.naval_scores [ROUNDS]`.

A win counts 1 and a draw a half. Every battle is fought from both seats, on the same dice.
"""

import sys
import time
from dataclasses import replace
from statistics import fmean

from firecon.games.ogre.captain.doctrine import DOCTRINES
from league import naval

SEED = 1000  # tuning uses those below it
DOCTRINES_TRIED = ("close", "stand-off", "former close", "former stand-off")
BUILT_IN_ROUNDS = 50  # for each round of the generated matchups

# `balanced` with a few weights far from their own, in search of a doctrine that exploits it.
VARIANTS = {
    "never steps in": {"patience": 0.02, "restless": 0.0, "bait_from": 1.0},
    "always attacks": {"patience": -9.0, "patience_hunting": -9.0, "patience_guarding": -9.0},
    "shoots for points": {"threat": 0.1},
    "shoots for guns": {"threat": 5.0},
    "spends its rounds": {"thrift": 0.0, "cruise_range": 1000.0},
}


def by_kind(captain, opponent, matchups, rounds):
    found = {}
    for place, matchup in enumerate(matchups):
        for number in range(rounds):
            scores = naval.scores(matchup, captain, opponent, SEED + place, number)
            found.setdefault(naval.kind_of(matchup), []).extend(scores)
    return found


def row(name, found):
    """Print it, and return the whole score."""
    scores = [score for kind in found.values() for score in kind]
    cells = [fmean(scores), *(fmean(found[kind]) for kind in naval.KINDS)]
    cells.append(scores.count(0.5) / len(scores))
    print(f"| {name} | {' | '.join(f'{cell:.0%}' for cell in cells)} |", flush=True)
    return cells[0]


def heading(*columns):
    print(f"\n| {' | '.join(columns)} |\n|---|{'---:|' * (len(columns) - 1)}")


def league(rounds):
    print(f"Each row has {2 * rounds * len(naval.HELD_OUT):,} battles.")
    heading("Opponent", "All", *naval.KINDS, "Drawn")
    opponents = {f"`{name}`": name for name in (*naval.OPPONENTS, *DOCTRINES_TRIED)}
    opponents |= {name: replace(DOCTRINES["balanced"], **own) for name, own in VARIANTS.items()}
    scores = {
        name: row(name, by_kind("balanced", opponent, naval.HELD_OUT, rounds))
        for name, opponent in opponents.items()
    }
    row("itself", by_kind("balanced", "balanced", naval.HELD_OUT, rounds))
    scripts = {f"`{name}`": scores[f"`{name}`"] for name in naval.OPPONENTS[1:]}
    print(f"\nAgainst the scripts it scores {fmean(scripts.values()):.0%} on average.")
    for what, among in (("script", scripts), ("opponent of any kind", scores)):
        best = min(among, key=among.get)
        print(f"The best {what} is {best}, which scores {1 - among[best]:.0%}.")


def built_ins(rounds):
    heading(
        "Scenario",
        "First side wins",
        "Under the former captain",
        "Against it: first side",
        "Second side",
    )
    seats = (["balanced"] * 2, ["former"] * 2, ["balanced", "former"], ["former", "balanced"])
    for scenario in naval.BUILT_IN:
        rates = [
            fmean(naval.fight(scenario, captains, SEED, n).winner == seat for n in range(rounds))
            for captains, seat in zip(seats, (0, 0, 0, 1), strict=True)
        ]
        print(f"| `{scenario}` | {' | '.join(f'{rate:.0%}' for rate in rates)} |", flush=True)


def look_ahead(rounds):
    heading("Against `balanced`", "All", *naval.KINDS, "Drawn")
    seconds = []
    for matchup in naval.HELD_OUT:
        naval.scenario_of(matchup)
    for captain in ("balanced", "look-ahead"):
        began = time.process_time()
        found = by_kind(captain, "balanced", naval.HELD_OUT, rounds)
        seconds.append(time.process_time() - began)
    row("`look-ahead`", found)
    print(f"\nA battle takes {seconds[1] / seconds[0]:.0f} times as long.")


def main(rounds=4):
    league(rounds)
    built_ins(rounds * BUILT_IN_ROUNDS)
    look_ahead(max(1, rounds // 4))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
