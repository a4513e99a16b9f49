"""The naval league: the captain's opponents, and the generated battles in which it meets them."""

from functools import cache
from random import Random

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.formats.documents import Document
from firecon.formats.lookup import SCENARIO, built_in
from firecon.formats.scenarios import load_scenario
from firecon.games.ogre.captain.policies import POLICIES, NavalCaptain
from league import naval_scripts
from league.former.naval import doctrine as former_doctrine
from league.former.naval import policies as former_policies

FORMER = "former"
OPPONENTS = (FORMER, *naval_scripts.SCRIPTS)
BUILT_IN = ("convoy", "river-raid", "ice-passage", "storm-crossing", "ogre-landing")

# A matchup is made from its number, which also picks its kind.
KINDS = ("duel", "fleets", "mixed", "land", "deliver", "destroy")
TUNING = range(240)
HELD_OUT = range(6000, 6120)

SHIPS = ("corvette", "destroyer", "destroyer", "cruiser", "attack-submarine")
RARE_SHIPS = ("battleship", "missile-submarine")
BOATS = ("patrol-boat", "naval-gev", "gev", "coastal-defence-boat")
ARMOUR = ("heavy-tank", "light-tank", "missile-tank", "gev", "light-gev", "infantry")
GUNS = ("light-naval-gun", "medium-naval-gun", "heavy-naval-gun")


def any_ship(randomness):
    """Half are built in, and half are made up."""
    if randomness.random() < 0.5:
        return {"design": randomness.choice(SHIPS * 3 + RARE_SHIPS)}
    weapons = {
        gun: randomness.randint(1, 2) for gun in randomness.sample(GUNS, randomness.randint(1, 2))
    }
    for extra in randomness.sample(("torpedo", "naval-missile", "depth-charge"), 2):
        weapons[extra] = randomness.randint(1, 3)
    design = {
        "name": f"Ship {randomness.randrange(1000)}",
        "mode": "sea",
        "size": 18,
        "draft": randomness.choice(("shallow", "deep")),
        "move": randomness.choice((4, 6, 6, 8, 8, 10)),
        "hull": randomness.randint(12, 36),
        "weapons": weapons,
    }
    return {"design": design}


def any_fleet(randomness, ships, boats):
    fleet = [any_ship(randomness) for _ in range(ships)]
    return fleet + [{"design": randomness.choice(BOATS)} for _ in range(boats)]


def placed(units, x, y, apart=3):
    """In a line up and down the table."""
    return [
        unit | {"at": [x, y + apart * (n - (len(units) - 1) / 2)]} for n, unit in enumerate(units)
    ]


def any_sea(randomness):
    chart = built_in("storm-crossing", SCENARIO).data["map"] if randomness.random() < 0.5 else {}
    return {"map": chart, "rules": randomness.choice(([], [], ["storms"], ["hidden-movement"]))}


def duel(randomness):
    ship = any_ship(randomness)
    return any_sea(randomness), [ship], [ship]


def fleets(randomness):
    fleet = any_fleet(randomness, randomness.randint(1, 4), randomness.randint(1, 3))
    return any_sea(randomness), fleet, fleet


def mixed(randomness):
    """Different fleets, whose points are within a tenth of each other."""
    while True:
        pair = [
            any_fleet(randomness, randomness.randint(1, 3), randomness.randint(0, 3)) for _ in "AB"
        ]
        scenario = set_up({}, *pair)
        if 0.9 < scenario.side_points(0) / scenario.side_points(1) < 1.1:
            return any_sea(randomness), *pair


def land(randomness):
    force = [{"design": randomness.choice(ARMOUR)} for _ in range(randomness.randint(4, 7))]
    force += [{"design": "ogre-mk-iii"}] if randomness.random() < 0.25 else []
    x, y = randomness.randint(16, 24), randomness.randint(4, 22)
    chart = {
        "land": [[[0, 0], [48, 0], [48, 36], [0, 36]]],
        "swamp": [[[x, y], [x + 8, y], [x + 7, y + 9], [x + 1, y + 8]]],
    }
    return {"table": [48, 36], "map": chart}, force, force


def deliver(randomness):
    """On the map of `convoy`, where the hunters have one ship more than the escort."""
    convoy = built_in("convoy", SCENARIO).data
    force = any_fleet(randomness, randomness.randint(1, 2), randomness.randint(1, 2))
    freighters = placed([{"design": "freighter"}] * 3, 9, 20)
    keys = {key: convoy[key] for key in ("map", "turns", "rules")}
    keys["victory"] = convoy["victory"] | {"side": "A"}
    hunters = placed(
        [*force, any_ship(randomness)], randomness.randint(50, 66), randomness.randint(8, 36)
    )
    return keys, freighters + placed(force, 15, 22), hunters


def destroy(randomness):
    """On the map of `ogre-landing`: equal fleets, and a post that is within gunshot of the sea."""
    chart = built_in("ogre-landing", SCENARIO).data["map"]
    force = any_fleet(randomness, randomness.randint(1, 2), randomness.randint(1, 3))
    post = {
        "design": "command-post",
        "at": [randomness.randint(27, 30), randomness.randint(11, 22)],
    }
    wider = {
        key: [[[x + 24, y] for x, y in shape] for shape in chart[key]] for key in ("land", "swamp")
    }
    post["at"][0] += 24
    keys = {"table": [72, 36], "map": wider, "victory": {"side": "A", "destroy": ["Command post"]}}
    return keys, placed(force, 4, 18), [post, *placed(force, 36, 18)]


def set_up(keys, first, second):
    sides = [{"name": "A", "ships": first}, {"name": "B", "ships": second}]
    return load_scenario(Document({"game": "ogre-naval", "sides": sides} | keys))


def kind_of(matchup):
    return "built-in" if isinstance(matchup, str) else KINDS[matchup % len(KINDS)]


@cache
def scenario_of(matchup):
    """A built-in scenario's name, or the number of a generated one."""
    if isinstance(matchup, str):
        return load_scenario(matchup)
    makers = (duel, fleets, mixed, land, deliver, destroy)
    return set_up(*makers[matchup % len(KINDS)](Random(matchup)))


def appoint(captain, scenario, dice):
    """A doctrine, or the name of an opponent or of one of the game's own captains."""
    if not isinstance(captain, str):
        return NavalCaptain(captain, POLICIES)
    if captain.startswith(FORMER):
        doctrine = former_doctrine.DOCTRINES[captain.removeprefix(FORMER).strip() or "balanced"]
        return former_policies.NavalCaptain(doctrine)
    if captain in naval_scripts.SCRIPTS:
        return naval_scripts.commander(naval_scripts.SCRIPTS[captain])
    return scenario.appoint(captain, dice)


def fight(matchup, captains, seed, number, log=None):
    scenario, dice = scenario_of(matchup), SeededDice(seed, number, "captains")
    commanders = [appoint(captain, scenario, dice) for captain in captains]
    opening = scenario.start(seed, number)
    return Referee(opening, SeededDice(seed, number), commanders, log).play_out()


def scores(matchup, captain, opponent, seed, number):
    """A captain's score from each seat, on the same dice: 1 for a win, and a half for a draw."""
    winners = [
        fight(matchup, captains, seed, number).winner
        for captains in ((captain, opponent), (opponent, captain))
    ]
    return [0.5 if winner is None else float(winner == seat) for seat, winner in enumerate(winners)]
