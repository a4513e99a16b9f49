"""Fit the naval captain's weights against the league: `tune_naval.py [GENERATIONS [WORKERS]]`.

It starts from the weights in weights.toml, and writes its best guess there in each generation.
"""

import sys
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

from league import naval
from league.tuner import tune, write_weights

from firecon.games.ogre.captain.doctrine import DOCTRINES

WEIGHTS = Path(__file__).parents[1] / "src/firecon/games/ogre/captain/weights.toml"
START = DOCTRINES["balanced"]
# Too few battles turn on these for a search to learn them.
FIXED = {
    *("objective", "spoils", "restless", "content", "spacing", "margin", "leash", "bait_from"),
    *("spillover", "cruise_strength", "friends_in_blast", "ramming", "sticking", "combining"),
    *("later_volleys", "long_range", "fade", "escape", "range_share", "unseen", "crowding"),
    *("slow_going", "caution_withdrawing", "pull_away", "nearness", "thrift", "hurry", "barred"),
}
PAIRS = 220  # of battles, one from each seat, for each candidate
BUILT_IN_SHARE = 0.15
DRAW = 0.4  # less than a half, so that of two equal ways to play it takes the one that fights
CHAMPION = "champion"
OPPONENTS = (
    *[naval.FORMER] * 8,
    *[CHAMPION] * 3,
    *("ambush", "ambush", "hover", "charge", "keep-the-range", "hunt-the-objective", "sit-still"),
)


def merit(candidate, champion, generation):
    randomness, doctrine, total = Random(generation), replace(START, **candidate), 0.0
    for number in range(PAIRS):
        built_in = randomness.random() < BUILT_IN_SHARE
        matchup = randomness.choice(naval.BUILT_IN if built_in else naval.TUNING)
        opponent = OPPONENTS[number % len(OPPONENTS)]
        opponent = replace(START, **champion) if opponent == CHAMPION else opponent
        for score in naval.scores(matchup, doctrine, opponent, generation, number):
            total += DRAW if score == 0.5 else score
    return total / (2 * PAIRS)


def main(generations=30, workers=None):
    weights = {name: value for name, value in asdict(START).items() if name not in FIXED}
    search = tune(weights, merit, generations, population=14, spread=0.5, workers=workers)
    for generation, (best, mean) in enumerate(search, 1):
        write_weights(WEIGHTS, best, "balanced")
        print(f"Generation {generation}: the candidates scored {mean:.1%}.", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
