"""Repeating a verdict under other captains."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, replace

from firecon.core.engine.captains import LOOK_AHEAD
from firecon.core.validation.arguments import FileName
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import as_list, fold, listed
from firecon.formats.known_captains import KnownCaptains
from firecon.formats.scenarios import with_captains
from firecon.games.registry import GAMES
from firecon.lab.arms import Arm, Series
from firecon.lab.experiment import Experiment, Run
from firecon.lab.mixes import unmixed
from firecon.lab.statistics import Estimate

_CHECK_SHARE = 5  # a check has this many times fewer battles than the verdict
_LEAST = 20  # battles in a check


@dataclass(frozen=True)
class Reading:
    """What some battles say: a figure, the conclusion in brief, and those not ruled out."""

    figure: Estimate
    verdict: str
    possible: Collection[str]


Reader = Callable[[list[Series]], Reading]  # from each arm's battles


@dataclass(frozen=True, kw_only=True)
class Check:
    """The verdict and its figure again, with one captain commanding every side."""

    captain: str
    battles: int  # for each arm
    value: float
    interval: tuple[float, float]
    verdict: str  # in a few words
    overturns: bool  # it clearly comes to another conclusion
    agrees: bool  # it does not, and its interval overlaps the verdict's


def reading_against(figure: Estimate, mark: float, below: str, above: str, unclear: str) -> Reading:
    """For a verdict that turns on which side of a mark the figure lies."""
    clear = below if figure.high < mark else above if figure.low > mark else None
    return Reading(figure, clear or unclear, [clear] if clear else [below, above])


def checking_captains(
    game: str, asked: Sequence[str] | bool | None, plugins: Sequence[FileName]
) -> list[str]:
    captains = GAMES[game].battles.captains
    names = list(captains.doctrines) if asked is True else as_list(asked or ())
    with within("check"):
        if len({fold(name) == "none" for name in names}) > 1:
            raise InputError("'none' cannot go with a captain.", remedy="Give one or the other.")
        wanted = [name for name in names if fold(name) != "none"]
        found = list(map(KnownCaptains(GAMES[game], plugins).match, wanted)) if wanted else []
        if None in found:
            raise InputError("a check needs one captain.", remedy="Name one, such as balanced.")
        return list(dict.fromkeys(filter(None, found)))


def check_battles(battles: int, least: int = _LEAST) -> int:
    return min(battles, max(least, battles // (2 * _CHECK_SHARE) * 2))


def repeat(
    experiment: Experiment,
    arms: Sequence[Arm],
    seed: int,
    done: Run,
    captains: Iterable[str],
    read: Reader,
    battles: int,
    verdict: Reading | None = None,
) -> list[Check]:
    """`done` is the verdict's own run, which serves for a captain who commanded all of it.

    `verdict` is needed only if it rests on more battles than those.
    """
    checks = []
    run: Run | None
    try:
        verdict = verdict or read(done.series)
        for captain in captains if done.battles else ():
            if all(commands(captain, arm) for arm in arms):
                checks.append(_check(captain, done.battles, verdict, verdict))
            elif not experiment.interrupted:
                again = [_under(captain, arm) for arm in arms]
                if captain == LOOK_AHEAD:  # which is always slow, and checks only if asked to
                    run = experiment.run_patiently(again, seed, check_battles(battles, 2 * _LEAST))
                elif not (run := experiment.run_if_time(again, seed, battles, done)):
                    experiment.unchecked.append(captain)
                if run and run.battles:
                    checks.append(_check(captain, run.battles, read(run.series), verdict))
    except KeyboardInterrupt:
        experiment.interrupted = True
    return checks


def _check(captain: str, battles: int, found: Reading, verdict: Reading) -> Check:
    """A check has fewer battles, so merely being less sure is no disagreement."""
    near = found.figure.overlaps(verdict.figure)
    opposed = set(found.possible).isdisjoint(verdict.possible)
    sure_of_another = len(found.possible) == 1 and found.verdict != verdict.verdict
    overturns = opposed or (sure_of_another and not near)
    return Check(
        captain=captain,
        battles=battles,
        value=found.figure.value,
        interval=found.figure.interval,
        verdict=found.verdict,
        overturns=overturns,
        agrees=near and not overturns,
    )


def commands(captain: str, arm: Arm) -> bool:
    """Whether one captain has every side."""
    return set(arm.captains) == set(unmixed([captain]))


def _under(captain: str, arm: Arm) -> Arm:
    scenario = arm.scenario
    if captain not in (*scenario.known_captains.names, *scenario.own_captains):  # but installed
        plan = with_captains(scenario.plan, [captain])
        arm = replace(arm, scenario=GAMES[plan.game].battles.set_up(plan, scenario.rulebook))
    return replace(arm, mixes=unmixed([captain] * len(arm.captains)))


def disagreement(checks: Sequence[Check], shown: Callable[[float], str], what: str) -> list[str]:
    others = [f"{shown(c.value)} under {c.captain}" for c in checks if not c.agrees]
    if not others:
        return []
    changes = (
        f" Under {c.captain} the verdict changes: {c.verdict}." for c in checks if c.overturns
    )
    return [f"The captains disagree: {what} is {listed(others)}.{''.join(changes)}"]
