"""Fits the naval captain's weights against the league: `-m league.tune_naval FILE [GENERATIONS]`.

It starts from the captain's weights, and rewrites the file if it finds better ones.
"""

import sys
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

from firecon.games.ogre.captain.doctrine import DOCTRINES
from league import naval
from league.tuner import fitted, write_if_better

START = DOCTRINES["balanced"]
# Too few battles turn on these for a search to learn them.
FIXED = {
    *("objective", "spoils", "restless", "content", "spacing", "margin", "leash", "bait_from"),
    *("spillover", "cruise_strength", "friends_in_blast", "ramming", "sticking", "combining"),
    *("later_volleys", "long_range", "fade", "escape", "range_share", "unseen", "crowding"),
    *("slow_going", "caution_withdrawing", "pull_away", "nearness", "thrift", "hurry", "barred"),
}
PAIRS = 16  # of battles, one from each seat, for each candidate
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
    dice = Random(f"{generation} {candidate}")  # its own, lest all learn a few battles' luck
    for _ in range(PAIRS):
        built_in = randomness.random() < BUILT_IN_SHARE
        matchup = randomness.choice(naval.BUILT_IN if built_in else naval.TUNING)
        opponent = randomness.choice(OPPONENTS)
        opponent = replace(START, **champion) if opponent == CHAMPION else opponent
        for score in naval.scores(matchup, doctrine, opponent, generation, dice.getrandbits(24)):
            total += DRAW if score == 0.5 else score
    return total / (2 * PAIRS)


def main(path, generations=30):
    weights = {name: value for name, value in asdict(START).items() if name not in FIXED}
    write_if_better(Path(path), fitted(weights, merit, int(generations), 200), "balanced")


if __name__ == "__main__":
    main(*sys.argv[1:])
