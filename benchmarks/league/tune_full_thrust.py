"""Fits the Full Thrust captain's weights against the league: `-m league.tune_full_thrust`."""

import argparse
import gc
import random
import tomllib
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from firecon.games.fullthrust.captain.doctrine import DOCTRINES
from league import fleets
from league.opponents import OPPONENTS, fight, following, score
from league.scripts import SCRIPTS
from league.tuner import fitted, write_if_better

SEED = 1000  # the benchmark's fleets and dice come from other seeds
CHAMPION = "champion"
# How often each opponent is met. Scripts that halt are the strongest, and the champion is the
# nearest thing to a best response.
LEAGUE = {
    "former balanced": 36,
    CHAMPION: 26,
    "sitter": 10,
    "ambusher": 4,
    "creeper": 4,
    "former stand-off": 4,
    "former close": 2,
}
LEAGUE |= {name: 1 for name in SCRIPTS if name not in LEAGUE}
# The generated fleets seldom or never call on these, so tuning would only make them wander.
UNTUNED = (
    *("lure_mu", "jump_clear_mu", "path_doubt_mu", "beam_foresight", "ace_worth", "needle_turns"),
    *("interceptor_saving", "interceptor_foresight", "one_shot_flak", "one_shot_saving"),
    *("known_mu", "drone_margin_mu", "drone_station_mu", "drone_secrecy"),
)
DRAW = 0.4  # less than half, so that it does not learn to avoid battle
ROUT = 50  # a lead in share beyond which there is no more merit


@cache
def scenarios():
    gc.set_threshold(50_000)
    made = fleets.matchups(SEED, 160, equal=True) + fleets.matchups(SEED + 1, 50, equal=False)
    return [matchup.scenario() for matchup in made + fleets.tactical_matchups(SEED + 2, 30)]


def merit(battles, candidate, champion, generation):
    """Half is for winning. Half is for the margin, which is less noisy.

    Each candidate has dice of its own, or a generation would learn a few battles' luck.
    """
    ours = partial(following, replace(DOCTRINES["balanced"], **candidate))
    best = partial(following, replace(DOCTRINES["balanced"], **champion))
    draw, dice = random.Random(SEED + generation), random.Random(f"{generation} {candidate}")
    total = 0.0
    for name in draw.choices(list(LEAGUE), list(LEAGUE.values()), k=battles):
        theirs = best if name == CHAMPION else OPPONENTS[name]
        number = 2 * dice.getrandbits(24) + draw.getrandbits(1)  # an odd one takes the second seat
        verdict, seat = fight(draw.choice(scenarios()), SEED, number, ours, theirs)
        total += 0.5 * (DRAW if verdict.winner is None else score(verdict, seat))
        total += 0.25 + 0.25 * max(-1, min(1, verdict.scores[seat] / ROUT))
    return total / battles


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="the file to start from, which is rewritten")
    parser.add_argument("--generations", type=int, default=40)
    parser.add_argument("--population", type=int, default=400)
    parser.add_argument("--battles", type=int, default=40, help="for each candidate")
    asked = parser.parse_args()
    weights = tomllib.loads(asked.weights.read_text(encoding="utf-8"))
    weights = {name: value for name, value in weights.items() if name not in UNTUNED}
    scenarios()  # once, if the workers are forked
    judge = partial(merit, asked.battles)
    write_if_better(asked.weights, fitted(weights, judge, asked.generations, asked.population))


if __name__ == "__main__":
    main()
