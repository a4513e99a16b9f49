"""How often a side's range in "Who is winning?" holds the referee's figure.

`forecasts.py [GAMES] [BATTLES] [FIRST_SEED]`. Each game is between fleets drawn by lot, and gives
one position. The guesses were tuned on seeds below 1000, with the ships in `TUNED_ON`.
"""

import random
import sys
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean

from firecon.formats.documents import Document
from firecon.formats.rulesets import RuleSelection
from firecon.formats.saves import new_game
from firecon.formats.scenarios import read_scenario
from firecon.lab.arms import WINNER, Arm, fight_batch
from firecon.play import forecast

TUNED_ON = ["anvil", "bowyer", "burr", "citadel", "dusk", "gale"]
TUNED_ON += ["gnat", "lantern", "monsoon", "nightfall", "shade", "tack"]
JUDGED_ON = ["dray", "eclipse", "fletcher", "gloam", "gust", "hammer", "maelstrom"]
JUDGED_ON += ["mote", "rampart", "rivet", "roost", "squall", "thicket", "typhoon"]
TUNED_AT_SEA = ["attack-submarine", "destroyer", "patrol-boat"]
JUDGED_AT_SEA = ["missile-submarine", "cruiser", "corvette", "coastal-defence-boat"]
FIRST_JUDGED_SEED = 1000


def own_design(name, mass, *systems, **keys):
    guns = [{"type": "fire-control"}, {"type": "beam", "class": 2}, {"type": "pds"}]
    hull = {"name": name, "mass": mass, "hull": mass * 3 // 10, "thrust": 4}
    return {"design": hull | keys | {"systems": [*guns, *systems]}}


def fleet(randomness, designs, most=4):
    return [{"design": randomness.choice(designs)} for _ in range(randomness.randint(2, most))]


def in_space(randomness, designs, kind):
    """Red has the secret that `kind` names."""
    blue, red = fleet(randomness, designs), fleet(randomness, designs)
    written = {"rules": ["all"], "turns": 8, "sensors": kind in ("Bogeys", "Scans")}
    if kind == "Stealth":
        red.append(own_design("Wraith", randomness.randint(35, 70), stealth=4))
    elif kind == "Scans":
        blue += [own_design("Picket", 32, sensors=randomness.choice([4, 5]))] * 2
    elif kind == "Decoys":
        red.append(own_design("Tender", 36, {"type": "decoy", "count": randomness.randint(1, 3)}))
    elif kind == "Hidden missiles":
        missile = {"type": "missile", "warheads": ["normal", randomness.choice(["ftl", "decoy"])]}
        red.append(own_design("Arsenal", 70, missile | {"count": randomness.randint(3, 6)}))
    elif kind == "Ships to come":
        guns = {"type": "beam", "class": 2, "count": (count := randomness.randint(1, 8))}
        red.append(own_design("Relief", 20 + 14 * count, guns))
        starts = [{"at": [62, 4 + 10 * n], "course": 9} for n in range(len(red))]
        starts[-1]["arrives"] = randomness.randint(2, 6)
        written["positions"] = {"Red": starts, "Blue": {"at": [6, 24], "course": 3}}
    return written | {"sides": [{"name": "Blue", "ships": blue}, {"name": "Red", "ships": red}]}


def at_sea(randomness, designs):
    boat, *others = designs
    red = [{"design": boat, "count": randomness.randint(1, 3)}]
    sides = [{"name": "Blue", "ships": fleet(randomness, others, 3)}, {"name": "Red", "ships": red}]
    return {"game": "ogre-naval", "rules": ["hidden-movement"], "turns": 10, "sides": sides}


KINDS = ("Bogeys", "Stealth", "Scans", "Decoys", "Hidden missiles", "Ships to come", "Submarines")


def played_out(game, side, turn, battles):
    position = forecast.resumed(game, side, turn)
    winners = fight_batch(Arm(position, WINNER), 1, range(battles)).winners
    return forecast.judged(position, winners).sides[0]


def position(battles, seed):
    """Blue's prospect and the referee's figure, at a turn when Blue has to guess, if any."""
    randomness, kind = random.Random(seed), KINDS[seed % len(KINDS)]
    judged = seed >= FIRST_JUDGED_SEED
    if kind == "Submarines":
        written = at_sea(randomness, JUDGED_AT_SEA if judged else TUNED_AT_SEA)
    else:
        written = in_space(randomness, JUDGED_ON if judged else TUNED_ON, kind)
    game = new_game(read_scenario(Document(written)).set_up(RuleSelection(None)), seed, 0)
    game.match.advance()
    turns = [start["turn"] for start in game.match.turn_starts]
    turns = [turn for turn in turns if forecast.resumed(game, 0, turn).guesses.doubts]
    if not turns:
        return None
    turn = randomness.choice(turns)
    truth = played_out(game, None, turn, battles // 2).win_rate
    return kind, turn, played_out(game, 0, turn, battles), truth


def row(title, found):
    stated = [(prospect.interval, truth) for prospect, truth in found if prospect.can_tell]
    held = sum(low <= truth <= high for (low, high), truth in stated)
    width = f"{100 * mean(high - low for (low, high), _ in stated):.0f}" if stated else ""
    untold = 1 - len(stated) / len(found)
    return f"| {title} | {len(found)} | {untold:.0%} | {held} of {len(stated)} | {width} |"


def main(games=210, battles=forecast.BATTLES, first_seed=FIRST_JUDGED_SEED):
    seeds = range(int(first_seed), int(first_seed) + int(games))
    groups = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for kind, turn, *pair in filter(None, pool.map(partial(position, int(battles)), seeds)):
            for title in (kind, "Turns 1 to 3" if turn <= 3 else "Later turns", "All"):
                groups[title].append(pair)
    print("| Secret | Positions | Cannot tell | Ranges that hold | Mean width, in points |")
    print("|---|---:|---:|---:|---:|")
    for title in (*KINDS, "Turns 1 to 3", "Later turns", "All"):
        if title in groups:
            print(row(title, groups[title]))


if __name__ == "__main__":
    main(*sys.argv[1:])
