"""The Full Thrust captain's opponents, and a match against one.

A commander is made by a function of the scenario and the captains' dice.
"""

from functools import partial

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.captain.policies import FleetCaptain
from league.former.fullthrust import policies as former
from league.former.fullthrust.doctrine import DOCTRINES as FORMER_DOCTRINES
from league.former.fullthrust.look_ahead import FleetLookAhead as FormerLookAhead
from league.scripts import SCRIPTS


def policies(scenario):
    return scenario.known_captains.policies | scenario.rulebook.policies()


def named(name, scenario, dice):
    return scenario.appoint(name, dice)


def following(doctrine, scenario, dice):
    return FleetCaptain(doctrine, policies(scenario), dice)


def scripted(script, scenario, dice):
    return scenario.appoint(script, dice)


def formerly(name, scenario, dice):
    its_policies = former.former_policies(policies(scenario))
    if name == "look-ahead":
        return FormerLookAhead(its_policies, dice)
    return former.FleetCaptain(FORMER_DOCTRINES[name], its_policies)


OPPONENTS = {
    **{name: partial(scripted, script) for name, script in SCRIPTS.items()},
    **{name: partial(named, name) for name in ("hold-course", "close", "stand-off", "look-ahead")},
    **{f"former {name}": partial(formerly, name) for name in (*FORMER_DOCTRINES, "look-ahead")},
}


def fight(scenario, seed, number, ours, theirs):
    """Our verdict and seat. We take the second seat in every other battle."""
    seat, dice = number % 2, SeededDice(seed, number, "captains")
    commanders = [ours(scenario, dice), theirs(scenario, dice)]
    opening = scenario.start(seed, number // 2)
    seated = commanders[::-1] if seat else commanders
    return Referee(opening, SeededDice(seed, number // 2), seated).play_out().verdict, seat


def score(verdict, seat):
    return 0.5 if verdict.winner is None else float(verdict.winner == seat)
