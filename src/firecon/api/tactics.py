"""How each side should fight, as a result shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from firecon.core.engine.plan import BEST
from firecon.core.engine.scenario import BaseScenario
from firecon.core.validation.names import listed
from firecon.lab.arms import Arm
from firecon.lab.best_against_best import UNSEARCHED
from firecon.lab.contests import Contest
from firecon.lab.descriptions import RunWith, of_captains
from firecon.lab.doctrine_search import Change, Chosen
from firecon.lab.mixes import shares_of
from firecon.lab.statistics import Z_95


@dataclass(frozen=True, kw_only=True)
class Alternative:
    """What a side would add to its score with this doctrine, on the search's own battles."""

    doctrine: str
    battles: int
    gain: float
    interval: tuple[float, float]
    doubt: bool  # it may well be better than what was chosen


@dataclass(frozen=True, kw_only=True)
class SideTactics:
    """If the sides are alike they fight alike, and only the first has `alternatives`."""

    name: str
    chosen: bool  # by the search, and not named
    doctrines: dict[str, float]  # each one's share of the battles
    alternatives: list[Alternative]


@dataclass(frozen=True, kw_only=True)
class Tactics:
    """What the search found for one rule set, value, design or pairing."""

    label: str  # which of those it is; empty in a playtest
    advice: str  # such as "each side does best to close in"
    battles: int  # of the search; none of them is measured
    sides: list[SideTactics]


def tactics_of(
    arms: Sequence[Arm], choices: Sequence[Chosen], labels: Sequence[str], names: Sequence[str] = ()
) -> list[Tactics]:
    """One for each arm, or none if there was no search. `names` replace those of the sides."""
    found = []
    for arm, choice, label in zip(arms, choices, labels, strict=True):
        options = Contest([arm]).options
        sides = [
            SideTactics(
                name=name,
                chosen=len(options[side]) > 1,
                doctrines=shares_of(choice.mixes[side]),
                alternatives=[_alternative(each) for each in choice.changes if each.side == side],
            )
            for side, name in enumerate(names or [each.name for each in arm.scenario.plan.sides])
        ]
        if choice.battles:
            words = _advice(sides, arm.scenario.known_captains.doctrines)
            found.append(Tactics(label=label, advice=words, battles=choice.battles, sides=sides))
    return found


def _alternative(change: Change) -> Alternative:
    margin = Z_95 * change.error
    return Alternative(
        doctrine=change.doctrine,
        battles=change.battles,
        gain=change.gain,
        interval=(max(-1.0, change.gain - margin), min(1.0, change.gain + margin)),
        doubt=change.is_a_doubt,
    )


def _advice(sides: Sequence[SideTactics], phrases: Mapping[str, str]) -> str:
    ways = {side.name: _way(side.doctrines, phrases) for side in sides if side.chosen}
    (first, way), *others = ways.items()
    if len(ways) == len(sides) and len(set(ways.values())) == 1:
        return f"each side does best to {way}"
    *clauses, last = f"{first} does best to {way}", *(f"{name} to {way}" for name, way in others)
    return ", ".join([*clauses, f"and {last}" if clauses else last])


def _way(shares: Mapping[str, float], phrases: Mapping[str, str]) -> str:
    if len(shares) == 1:
        return phrases[next(iter(shares))]
    first, *others = ((phrases[name], share) for name, share in shares.items())
    parts = [f"{phrase} ({share:.0%})" for phrase, share in others]
    return " or ".join([f"{first[0]} ({first[1]:.0%} of battles)", *parts])


def with_advice(verdict: str, tactics: Sequence[Tactics], always: str = "") -> str:
    """Each piece of advice has its label, unless they are all the same and so follow `always`."""
    if len({each.advice for each in tactics}) == 1 and (always or len(tactics) == 1):
        return f"{verdict} {_after(always or tactics[0].label, tactics[0].advice)}."
    return " ".join([verdict, *(f"{_after(each.label, each.advice)}." for each in tactics)])


def _after(label: str, clause: str) -> str:
    words = f"{label}, {clause}" if label else clause
    return words[0].upper() + words[1:]


def doubts_about(tactics: Sequence[Tactics], scenario: BaseScenario) -> list[str]:
    """Cautions. `tactics` are those that the verdict rests on."""
    if not tactics:
        choosing = any(len(options) > 1 for options in Contest([Arm(scenario)]).options)
        few = (
            "These are too few battles to find how each side fights best, which takes more than "
            f"{UNSEARCHED}. Any side with no captain named had the usual one."
        )
        return [few] if choosing else []
    cautions = []
    for each in tactics:
        doubts = [
            f"{side.name} may score about {100 * other.gain:.0f} points more under {other.doctrine}"
            for side in each.sides
            for other in side.alternatives
            if other.doubt
        ]
        if doubts:
            remedy = "More battles may settle it, or you can name the captains."
            cautions.append(_after(each.label, f"{listed(doubts)}. {remedy}"))
    return cautions


def who_commanded(tactics: Sequence[Tactics]) -> RunWith:
    """It replaces the captains in a `run_with`, if there was a search."""
    if not tactics:
        return {}
    sides = tactics[0].sides
    if all(side.chosen for side in sides):
        return {"captains": f"{BEST} for each side"}
    captains = [BEST if side.chosen else next(iter(side.doctrines)) for side in sides]
    return of_captains([side.name for side in sides], captains)
