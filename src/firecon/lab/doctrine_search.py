"""Finding doctrines for the sides from which none of them clearly gains by changing.

A search is a generator, which yields the battles that it needs next. So the searches of many arms
share their runs. What it finds depends only on its depth, and never on what else has been fought.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import TypeVar

from firecon.lab.arms import DRAW, Arm, Series
from firecon.lab.contests import Captains, Contest
from firecon.lab.mixes import Mixes, rounded, unmixed
from firecon.lab.zero_sum import solve

T = TypeVar("T")
Steps = Generator[dict[Arm, int], None, T]

LEAST_DEPTH = 16  # battles before the first look; each later look doubles them

# In standard errors. An early look must be surer, because there are several.
_CLEAR, _CLEAR_EARLY, _CLEAR_TO_FOLLOW, _LIKELY = 2.1, 3.0, 1.3, 1.5
_SPREAD = 0.55  # the usual deviation of the difference between two battles' scores
_WORTH_A_CAUTION = 0.05
_TO_FOLLOW = 4  # times the depth, for a doctrine that another side has taken up
_MOST_MOVES = 3  # for each side
_MOST_SHARED = 4  # choices that are tried in other arms


@dataclass(frozen=True)
class Change:
    """What one side would add to its score by taking up a doctrine, if the others kept theirs."""

    side: int
    doctrine: str
    battles: int
    gain: float
    error: float  # standard
    clear: bool

    @property
    def is_a_doubt(self) -> bool:
        return self.clear or self.gain >= max(_WORTH_A_CAUTION, _LIKELY * self.error)


@dataclass(frozen=True)
class Chosen:
    """With no `battles` there was no search, and the sides have their usual captains."""

    mixes: Mixes
    changes: Sequence[Change] = ()
    battles: int = 0


def search(
    contests: Sequence[Contest], depth: int, fought: Mapping[Arm, Series], compared: bool
) -> Steps[list[Chosen]]:
    """A close race takes `depth` battles or more. Add those asked for to `fought`."""
    searches = [_DoctrineSearch(contest, depth, fought) for contest in contests]
    found = yield from _together([each.best() for each in searches])
    if compared and len(set(found)) > 1:
        found = yield from _in_common(searches, found)
    return [each.choice(mixes) for each, mixes in zip(searches, found, strict=True)]


def _in_common(searches: list["_DoctrineSearch"], found: list[Mixes]) -> Steps[list[Mixes]]:
    """Arms fight alike if they can, lest the luck of a search pass for the effect of a rule."""
    holds: dict[Mixes, list[bool]] = {}
    waiting = [mixes for mixes, _ in Counter(found).most_common()]
    while waiting and len(holds) < _MOST_SHARED and not any(map(all, holds.values())):
        mixes = waiting.pop(0)
        holds[mixes] = yield from _together([each.holds(mixes) for each in searches])
        # Each arm may have seen only a part of what is best in both.
        onward = [each.after_best_change(mixes) for each in searches]
        waiting = [each for each in dict.fromkeys(waiting + onward) if each not in holds]
    widest = sorted(holds, key=lambda mixes: -sum(holds[mixes]))
    return [next((m for m in widest if holds[m][n]), own) for n, own in enumerate(found)]


def _together(searches: Sequence[Steps[T]]) -> Steps[list[T]]:
    results: dict[int, T] = {}
    while len(results) < len(searches):
        wanted: dict[Arm, int] = {}
        for number, steps in enumerate(searches):
            if number not in results:
                try:
                    wanted |= next(steps)
                except StopIteration as end:
                    results[number] = end.value
        yield wanted
    return [results[number] for number in range(len(searches))]


class _DoctrineSearch:
    def __init__(self, contest: Contest, depth: int, fought: Mapping[Arm, Series]) -> None:
        self._contest = contest
        self._depth = depth
        self._fought = fought
        self._choosers = range(1 if contest.mirrored else len(contest.options))
        self._read: dict[Captains, int] = defaultdict(int)  # the battles that it has needed
        self._changes: dict[Mixes, list[Change]] = {}

    def choice(self, mixes: Mixes) -> Chosen:
        return Chosen(mixes, self._changes[mixes], sum(self._read.values()))

    def best(self) -> Steps[Mixes]:
        """The side with most to gain changes its doctrine, until none gains or they go round."""
        mixes, passed = self._contest.usual, []
        while not (yield from self.holds(mixes)):
            passed.append(mixes)
            mixes = self.after_best_change(mixes)
            if mixes in passed or len(passed) > _MOST_MOVES * len(mixes):
                if len(mixes) == 2:
                    return (yield from self._mixed())
                return min(passed, key=lambda each: self._best_change(each).gain)
        for side in self._choosers:  # its reason for changing may have gone since
            plainer = self._changed(mixes, side, self._contest.options[side][0])
            if not self._follows(plainer, side, mixes[side][0][0]) and (
                yield from self.holds(plainer)
            ):
                mixes = plainer
        return mixes

    def holds(self, mixes: Mixes) -> Steps[bool]:
        """Whether no side clearly gains by a change."""
        if self._contest.mirrored and len(set(mixes)) > 1:
            return False
        if mixes not in self._changes:
            self._changes[mixes] = yield from self._try_changes(mixes)
        return not any(change.clear for change in self._changes[mixes])

    def after_best_change(self, mixes: Mixes) -> Mixes:
        """They are the same, unless some change is known to be a clear gain."""
        if not any(change.clear for change in self._changes.get(mixes, ())):
            return mixes
        change = self._best_change(mixes)
        return self._changed(mixes, change.side, change.doctrine)

    def _best_change(self, mixes: Mixes) -> Change:
        return max(self._changes[mixes], key=lambda change: (change.clear, change.gain))

    def _changed(self, mixes: Mixes, side: int, doctrine: str) -> Mixes:
        if self._contest.mirrored:
            return unmixed([doctrine] * len(mixes))
        return _with(mixes, side, doctrine)

    def _try_changes(self, mixes: Mixes) -> Steps[list[Change]]:
        hopeful = [
            (side, doctrine)
            for side in self._choosers
            for doctrine in self._contest.options[side]
            if _with(mixes, side, doctrine) != mixes
        ]
        changes: dict[tuple[int, str], Change] = {}
        battles = LEAST_DEPTH
        while hopeful and not any(change.clear for change in changes.values()):
            tried = [mixes, *(_with(mixes, *each) for each in hopeful)]
            yield self._wanted((captains for each in tried for captains in _chances(each)), battles)
            changes |= {each: self._change(mixes, *each, battles) for each in hopeful}
            hopeful = [each for each in hopeful if self._is_hopeful(mixes, changes[each])]
            battles *= 2
        return list(changes.values())

    def _is_hopeful(self, mixes: Mixes, change: Change) -> bool:
        """Whether more battles may show a clear gain. One still ahead gets one more look."""
        follows = self._follows(mixes, change.side, change.doctrine)
        most = self._depth * (_TO_FOLLOW if follows else 1)
        if change.battles >= most:
            return change.battles == self._depth and change.gain > change.error
        within_sight = (_CLEAR_TO_FOLLOW if follows else _CLEAR) * _SPREAD / math.sqrt(most)
        # A few battles may be alike by luck, so two more surprises are supposed.
        error = math.hypot(change.error, math.sqrt(2) / change.battles)
        return change.gain + _LIKELY * error > within_sight

    def _follows(self, mixes: Mixes, side: int, doctrine: str) -> bool:
        """Whether it leaves the usual doctrine for one that another side has taken up.

        That gets more battles, and needs less proof. Otherwise luck would often give a good
        doctrine to only one of two like fleets, and the other would seem the weaker.
        """
        taken = zip(mixes, self._contest.usual, strict=True)
        others = [mix for mix, usual in taken if mix != usual]
        return mixes[side] == self._contest.usual[side] and ((doctrine, 100),) in others

    def _change(self, mixes: Mixes, side: int, doctrine: str, battles: int) -> Change:
        before = self._scores(mixes, side, battles)
        after = self._scores(_with(mixes, side, doctrine), side, battles)
        gains = [new - old for new, old in zip(after, before, strict=True)]
        gain = math.fsum(gains) / battles
        # With one surprise supposed, so that results that are all alike still leave some doubt.
        squares = 1 + math.fsum((each - gain) ** 2 for each in gains)
        error = math.sqrt(squares) / battles
        proof = _CLEAR if battles >= self._depth else _CLEAR_EARLY
        if battles == _TO_FOLLOW * self._depth and self._follows(mixes, side, doctrine):
            proof = _CLEAR_TO_FOLLOW
        return Change(side, doctrine, battles, gain, error, gain > proof * error)

    def _mixed(self) -> Steps[Mixes]:
        """Solve the whole table, then leave out each doctrine that is there only by luck."""
        cells = list(product(*self._contest.options))
        yield self._wanted(cells, self._depth)
        table = {
            cell: Fraction(sum(self._scores(unmixed(cell), 0, self._depth))) / self._depth
            for cell in cells
        }
        if self._contest.mirrored:
            table = {cell: (1 + table[cell] - table[cell[::-1]]) / 2 for cell in cells}
        mixes, value = self._solved(table, self._contest.options)
        luck = _SPREAD / math.sqrt(self._depth) / 2
        rarest = sorted((n, side, name) for side in self._choosers for name, n in mixes[side])
        for _, side, doctrine in rarest:
            left = [[name for name, _ in mix] for mix in mixes]
            left[side] = [name for name in left[side] if name != doctrine]
            if left[side]:
                fewer, worth = self._solved(table, left)
                if abs(worth - value) < luck and (yield from self.holds(fewer)):
                    mixes = fewer
        yield from self.holds(mixes)  # for the result to show
        return mixes

    def _solved(
        self, table: Mapping[Captains, Fraction], options: Sequence[Sequence[str]]
    ) -> tuple[Mixes, Fraction]:
        mirrored = self._contest.mirrored
        rows, columns = options[0], options[0 if mirrored else 1]
        found = solve([[table[row, column] for column in columns] for row in rows])
        first = rounded(dict(zip(rows, found.rows, strict=True)))
        second = rounded(dict(zip(columns, found.columns, strict=True)))
        return (first, first if mirrored else second), found.value

    def _wanted(self, cells: Iterable[Captains], battles: int) -> dict[Arm, int]:
        wanted: dict[Arm, int] = {}
        for captains in cells:
            self._read[captains] = max(self._read[captains], battles)
            wanted |= self._contest.trial(captains, battles)
        return wanted

    def _scores(self, mixes: Mixes, side: int, battles: int) -> list[float]:
        """A side's score in each battle, as a mean over the captains that might have fought it."""
        scores, points = [0.0] * battles, {side: 1.0, DRAW: 0.5}
        for captains, chance in _chances(mixes).items():
            trial = self._contest.trial(captains, battles)
            winners = b"".join(self._fought[arm].winners[:count] for arm, count in trial.items())
            scores = [s + chance * points.get(w, 0.0) for s, w in zip(scores, winners, strict=True)]
        return scores


def _with(mixes: Mixes, side: int, doctrine: str) -> Mixes:
    return (*mixes[:side], *unmixed([doctrine]), *mixes[side + 1 :])


def _chances(mixes: Mixes) -> dict[Captains, float]:
    return {
        tuple(name for name, _ in drawn): math.prod(percent / 100 for _, percent in drawn)
        for drawn in product(*mixes)
    }
