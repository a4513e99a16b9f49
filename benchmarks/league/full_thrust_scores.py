"""How well the Full Thrust captain plays, on fleets and dice that tuning never saw.

`-m league.full_thrust_scores [PART ...]`, where a part is scores, tactics, built-ins or exploits.
A score is 1 for a win and a half for a draw.
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import product
from statistics import mean

from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import load_scenario
from firecon.games.fullthrust.captain.doctrine import DOCTRINES
from league import fleets
from league.opponents import OPPONENTS, fight, following, named, score
from league.scripts import SCRIPTS

SEED = 2000
BALANCED = partial(named, "balanced")
BATTLES = 20  # for each pair of fleets, half from each seat
SLOW_BATTLES = 6
BUILT_INS = {
    "`mirror`": ("mirror", (), "none"),
    "`mirror`, all rules": ("mirror", (), "all"),
    "`bulwark`": (None, ["bulwark"] * 2, "none"),
    "`tempest`": (None, ["tempest"] * 2, "none"),
    "`roost`": (None, ["roost"] * 2, "none"),
}


@cache
def matchups(which):
    gc.set_threshold(50_000)
    if which == "equal":
        return fleets.matchups(SEED, 80, equal=True)
    return fleets.tactical_matchups(SEED + 1, 24)


@cache
def scenario_of(which, number):
    if which == "built-in":
        name, sides, rules = BUILT_INS[number]
        return load_scenario(name, sides, selection=RuleSelection(rules, {}, ()))
    return matchups(which)[number].scenario()


def mean_score(which, ours, theirs, battles, dice, number):
    """Each pair of fleets has dice of its own."""
    scenario, seed = scenario_of(which, number), f"{SEED} {dice} {number}"
    seed = int.from_bytes(seed.encode()) % 1_000_000_007
    return mean(score(*fight(scenario, seed, battle, ours, theirs)) for battle in battles)


def scores(pool, which, numbers, ours, theirs, battles, dice=0):
    return list(pool.map(partial(mean_score, which, ours, theirs, battles, dice), numbers))


def row(*cells):
    shown = (f"{cell:.0%}" if isinstance(cell, float) else cell for cell in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def heading(*titles):
    print()
    row(*titles)
    print(f"|---|{'---:|' * (len(titles) - 1)}")


def against_everyone(pool):
    made = matchups("equal")
    columns = {
        "All": lambda _: True,
        **{kind.title(): lambda m, kind=kind: m.kind == kind for kind in fleets.KINDS},
        "One ship": lambda m: len(m.first) == 1,
        "House rules": lambda m: bool(m.rules),
    }

    def measure(name):
        battles = range(SLOW_BATTLES if "look-ahead" in name else BATTLES)
        found = scores(pool, "equal", range(len(made)), BALANCED, OPPONENTS[name], battles)
        pairs = list(zip(made, found, strict=True))
        return [mean(s for matchup, s in pairs if has(matchup)) for has in columns.values()]

    heading("`balanced` against", *columns)
    by_script = {name: measure(name) for name in (*SCRIPTS, "hold-course")}
    for name, figures in sorted(by_script.items(), key=lambda item: item[1][0]):
        row(name, *figures)
    row("**Mean of those**", *map(mean, zip(*by_script.values(), strict=True)))
    for name in ("former balanced", "former look-ahead", "close", "stand-off", "look-ahead"):
        row(name, *measure(name))


def built_ins(pool):
    opponents = ("sitter", "hold-course", "former balanced")
    heading("Both sides", *(f"Against {name}" for name in opponents))
    found = [
        scores(pool, "built-in", BUILT_INS, BALANCED, OPPONENTS[name], range(500))
        for name in opponents
    ]
    for title, *figures in zip(BUILT_INS, *found, strict=True):
        row(title, *figures)


def right_tactics(pool):
    """Only from the first seat, which has the fleet that the tactic suits."""
    heading("Fleets that suit a", "The script", "`balanced`", "The former captain")
    for tactic in fleets.TACTICS:
        numbers = [n for n, matchup in enumerate(matchups("tactical")) if matchup.kind == tactic]
        captains = (OPPONENTS[tactic], BALANCED, OPPONENTS["former balanced"])
        found = (scores(pool, "tactical", numbers, c, BALANCED, range(0, 160, 2)) for c in captains)
        row(tactic, *map(mean, found))


def challengers():
    """Every script, the former doctrines, and today's with more or less boldness and range."""
    found = {name: maker for name, maker in OPPONENTS.items() if "look-ahead" not in name}
    for boldness, share in product((0.7, 1.0, 1.5), (0.0, 0.15, 0.4, 0.7, 0.95)):
        knobs = {"boldness": boldness, "reach_share": share, "insistence": 0.01 * bool(share)}
        name = f"boldness {boldness:g}" + (f" at {share:.0%} of its reach" if share else "")
        found[name] = partial(following, replace(DOCTRINES["balanced"], **knobs))
    del found["boldness 1"]  # which is `balanced`
    return found


def exploits(pool):
    """Each round keeps the best third, and the last one left is measured on fresh dice."""
    heading("Fleets", "Best challenger", "Its score")
    everyone = challengers()
    for kind in fleets.KINDS:
        numbers = [n for n, matchup in enumerate(matchups("equal")) if matchup.kind == kind]

        def measure(name, battles, dice, numbers=numbers):
            maker = everyone[name]
            return mean(scores(pool, "equal", numbers, maker, BALANCED, range(battles), dice))

        running, battles = list(everyone), 4
        while len(running) > 1:
            running.sort(key=partial(measure, battles=battles, dice=battles), reverse=True)
            running, battles = running[: max(1, len(running) // 3)], 3 * battles
        row(kind, running[0], measure(running[0], 60, "fresh"))


PARTS = {
    "scores": against_everyone,
    "built-ins": built_ins,
    "tactics": right_tactics,
    "exploits": exploits,
}

if __name__ == "__main__":
    matchups("equal"), matchups("tactical")  # once, if the workers are forked
    with ProcessPoolExecutor() as workers:
        for part in sys.argv[1:] or PARTS:
            PARTS[part](workers)
