"""The exact odds of one volley."""

from dataclasses import replace
from functools import cache

from firecon.core.odds import Chances, Odds
from firecon.core.odds.ranges import RangeMean, means_by_range
from firecon.core.scoring import Die, chance_of
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import Name, validate_value
from firecon.core.validation.names import match, quote
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Launcher, Load
from firecon.games.fullthrust.houserules.revised_salvos import sizes
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import (
    evaded,
    manoeuvres,
    needed_roll,
    shortfall,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import (
    STANDARD,
    Special,
    free_points,
)
from firecon.games.fullthrust.houserules.revised_salvos.rule import RevisedSalvos
from firecon.games.fullthrust.houserules.revised_salvos.warheads import KINDS
from firecon.games.fullthrust.odds.attacks import kill_chances, warhead_chances
from firecon.games.fullthrust.rulebook import Rulebook

_MOST_DICE = 3000  # and fewer of a rule set's bigger dice, for the work grows with their scores
_D6_MEAN = 3.5


class VolleyAttack:
    """A volley at a target that fires all its defences, from any range.

    `evade` is the TAP taken; None takes all there are.
    """

    def __init__(
        self,
        target: Ship,
        *,
        launcher: str | None,
        salvos: int,
        missile: str | None,
        warhead: str | None,
        guidance: int,
        escorts: int,
        evade: int | None,
    ) -> None:
        thrown, load = _armament(target.rulebook, launcher, missile, warhead, guidance)
        self._missiles = salvos * thrown.missiles
        most = int(_MOST_DICE * _D6_MEAN / max(_D6_MEAN, load.warhead.die.mean))
        if self._missiles * load.warhead.dice > most:
            raise InputError(
                f"that is over {most:,} dice of damage.", "salvos", remedy="Fire fewer."
            )
        self._target, self._load, self._escorts, self._evade = target, load, escorts, evade
        self._defences = able_defences(target, salvos)
        self._hit = hit_chances(load, target).trimmed()

    def odds(self, range_mu: float) -> Odds:
        points, chance = self._approach(range_mu)
        if points is None:
            spare = manoeuvres(self._load, range_mu)
            raise InputError(
                f"{self._load.name} at {range_mu:g} MU has range to spare for {spare} TAP, not "
                f"{self._evade} (RS-4).",
                "evade",
                remedy=f"Use {spare} or less.",
            )
        return self._survivors(self._dice(points)).each_scoring(self._hit.if_made(chance)).odds()

    def by_range(self) -> list[RangeMean]:
        """The mean is 0 where too little range is left for `evade`."""
        survivors = cache(self._survivors)

        def mean_at(range_mu: float) -> float:
            points, chance = self._approach(range_mu)
            if points is None:
                return 0.0
            return survivors(self._dice(points)).mean * chance * self._hit.mean

        return means_by_range(self._approach, mean_at, weapons=1)

    def _approach(self, range_mu: float) -> tuple[int | None, float]:
        """Its TAP, or None if it has too little range for them, and each missile's hit chance."""
        load, spare = self._load, manoeuvres(self._load, range_mu)
        bought = spare if self._evade is None else self._evade
        needs = needed_roll(load, self._target, shortfall(load, range_mu), self._escorts)
        return None if bought > spare else bought + free_points(load.warhead), chance_of(needs)

    def _dice(self, points: int) -> tuple[Die, ...]:
        rule = next(r for r in self._target.rulebook.rules if isinstance(r, RevisedSalvos))
        return tuple(
            evaded(gun.defence(), points, rule.max_screen, self._target) for gun in self._defences
        )

    def _survivors(self, dice: tuple[Die, ...]) -> Chances:
        return kill_chances(list(dice)).taken_from(self._missiles)


def hit_chances(load: Load, target: Ship) -> Chances:
    """The damage of one hit, to the target alone."""
    warhead = load.warhead
    if not load.for_ships:
        return Chances.certain(0)
    if not isinstance(warhead, Special):
        return warhead_chances(warhead)
    roll = Chances.of_die(warhead.die_against(target.screen)).times(warhead.dice)
    if warhead.percent == 100:
        return roll
    return Chances.mixed((p, Chances.certain(warhead.share_of(n))) for n, p in enumerate(roll.of))


def _armament(
    rulebook: Rulebook, pattern: str | None, missile: str | None, warhead: str | None, guidance: int
) -> tuple[Launcher, Load]:
    """Odds need no mass, so any pattern will do, listed or not."""
    kind = STANDARD if warhead is None else _kind(warhead, missile)
    entry = Entry.model_validate({"type": "salvo-rack", "guidance": guidance, "warhead": kind})
    thrown = rulebook.launcher(entry)
    if pattern is not None:
        with within("launcher"):
            size, count = sizes.read_pattern(pattern)
        thrown = replace(thrown, size=size, missiles=count)
    standard = sizes.standard_missile(thrown.size)
    with within("missile"):
        load = rulebook.load(missile or standard, entry)
        if load is None:
            raise InputError(
                f"unknown missile {quote(missile)}.", remedy="Write one like ER-SM1 or SM2+."
            )
        if load.size != thrown.size:
            raise InputError(
                f"{load.name} does not fit a launcher of size {thrown.size} (RS-10).",
                remedy=f"Use {standard}, or a launcher such as SML-{load.size}x4.",
            )
    return thrown, load


def _kind(warhead: str, missile: str | None) -> str:
    with within("missile"):
        _, in_name, _ = sizes.split_name(missile or "", KINDS)
    with within("warhead"):
        kind = match(validate_value(Name, warhead), KINDS, "warhead")
        if in_name not in (None, kind):
            raise InputError(
                f"the missile {quote(missile)} has another warhead.", remedy="Give just one."
            )
    return kind
