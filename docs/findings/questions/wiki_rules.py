"""Whether `big-guns` and `pds-limit` do what their wiki intends (BG-1, PL-1)."""

from docs.findings.commands import HERE
from docs.findings.figures import gap, judged
from docs.findings.page import Answer, table

EVEN = (0.4, 0.6)  # the scores that count as an even fight
PDS = 12


def answer(commands):
    swarm = commands.fight("Swarm", "compare swarm", 400)
    equal = commands.fight("Equal swarm", f"compare {HERE}/equal-swarm.toml", 200)
    strike = commands.fight("Carrier strike", "compare carrier-strike", 500)
    flak = commands.fight("Flak", f"compare {HERE}/flak.toml", 600)
    free = commands.ask(f"odds salvo --pds {PDS}")
    limited = commands.ask(f"odds salvo --pds {PDS} --rules pds-limit")

    rows = [
        _row("`big-guns`", "Ten gunboats against a dreadnought", swarm),
        _row("`big-guns`", "Fourteen gunboats against it", equal),
        _row("`pds-limit`", "Two fighter groups and escorts against 16 PDS on one ship", flak),
        _row("`pds-limit`", "Eight fighter groups against a fleet with much PDS", strike),
    ]
    return Answer(
        title="Do big-guns and pds-limit do what they intend?",
        headline=f"**At equal points `big-guns` {_evens(equal)}:** the swarm's score goes from "
        f"{equal['scores'][1]:.0%} to {equal['scores'][0]:.0%}. With fewer gunboats it "
        f"{_evens(swarm)}. **`pds-limit` {_helps(flak)} a few fighters** against a ship that "
        f"bristles with PDS. In these battles it {_helps(strike)} a massed strike.",
        body=[
            table(["Rule", "Scenario", "Points", "Score without", "With", "Gap"], rows),
            "The wiki wants `pds-limit` to end a big ship's immunity to a few fighters or salvos, "
            "and to leave its defence against a swarm of them. In a battle, the two groups do "
            f"{_fighter_damage(flak, 1):.1f} damage without the rule and "
            f"{_fighter_damage(flak, 0):.1f} with it. The eight do "
            f"{_fighter_damage(strike, 1):.1f} without it and {_fighter_damage(strike, 0):.1f} "
            f"with it. Against {PDS} PDS, the exact chance that one Fleet Book salvo does any "
            f"damage is {_through(free):.0%} without the rule, and "
            f"{_through(limited):.0%} with it.",
        ],
        caveats=[
            f"An even fight here is a score from {EVEN[0]:.0%} to {EVEN[1]:.0%}.",
            "The gunboats are light and quick enough to escape every beam of class 3 or more. "
            "Heavier ones, or a dreadnought built with class 2 beams, would gain less.",
            "The limit also changes what the captains choose: whom fighters attack, and how PDS "
            "are shared among them. A gap includes any mistakes that they make in that.",
        ],
    )


def _row(rule, scenario, run):
    points = " to ".join(str(side["points"]) for side in run["arms"][0]["sides"])
    return [rule, scenario, points, f"{run['scores'][1]:.0%}", f"{run['scores'][0]:.0%}", gap(run)]


def _evens(run):
    if run["interval"][0] <= 0:
        return "does not clearly help the swarm"
    score = run["scores"][0]
    return judged(EVEN, score, "tips the fight to the swarm", "evens the fight", "helps too little")


def _helps(run):
    return judged(run["interval"], 0, "hinders", "makes no clear difference to", "helps")


def _fighter_damage(run, arm):
    damage = run["arms"][arm]["sides"][0]["damage_by_weapon"]
    return sum(boxes for weapon, boxes in damage.items() if "fighter" in weapon)


def _through(odds):
    return 1 - odds["distribution"]["0"]
