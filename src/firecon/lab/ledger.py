"""Going on from the battles that each arm has already fought."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from firecon.lab.arms import Arm, Series
from firecon.lab.experiment import Experiment, Margin, Run
from firecon.lab.goals import Goal


class Ledger:
    """It keeps every arm's battles, so that none is fought twice."""

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self._experiment = experiment
        self._seed = seed
        self.series: dict[Arm, Series] = defaultdict(Series)

    def bring_up(self, wanted: Mapping[Arm, int], seconds: float | None = None) -> bool:
        """Give each arm at least so many battles. It is false if time or Ctrl-C came first."""
        groups = defaultdict(list)
        for arm, battles in wanted.items():
            if (fought := self.series[arm].totals.battles) < battles:
                groups[fought, battles].append(arm)
        return all(
            self._go_on(arms, Goal(battles, seconds=seconds), None, aside=True).battles == battles
            for (_, battles), arms in groups.items()
        )

    def run(self, arms: Sequence[Arm], goal: Goal, margin: Margin | None) -> Run:
        """Those that are behind catch up first."""
        most = max(self.series[arm].totals.battles for arm in arms)
        if not self.bring_up(dict.fromkeys(arms, most)):
            return Run([Series() for _ in arms])
        return self._go_on(arms, goal, margin, aside=False)

    def _go_on(self, arms: Sequence[Arm], goal: Goal, margin: Margin | None, aside: bool) -> Run:
        earlier = [self.series[arm] for arm in arms]
        run = self._experiment.run(arms, self._seed, goal, margin, earlier, aside)
        self.series.update(zip(arms, run.series, strict=True))
        return run
