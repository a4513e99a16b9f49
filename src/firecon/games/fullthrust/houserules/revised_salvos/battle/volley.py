"""A volley in flight: how it evades, how it is shot at, and how it hits (RS-4 to RS-8)."""

from functools import lru_cache
from typing import ClassVar, Final

from firecon.core.dice import Hand, Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, distance_to_line, whole_units
from firecon.core.scoring import Die, chance_of
from firecon.games.fullthrust.attack import Defence
from firecon.games.fullthrust.battle.rounds import Thrown
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.design.fitting import Load
from firecon.games.fullthrust.houserules.revised_salvos import events
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import (
    Special,
    explode,
    free_points,
    mean_against,
)

RULE: Final = "revised-salvos"
GUIDANCE: Final = "guidance"
STANDARD_LEVEL: Final = 3

_TO_HIT: Final = Purpose("a volley's rolls to hit")
NEEDS: Final = 2
_MU_PER_MANOEUVRE: Final = 6.0
_ESCORT_MU: Final = 1.0


def manoeuvres(load: Load, range_mu: float) -> int:
    """RS-4: how many changes of approach or terminal attack points the unused range buys."""
    return whole_units(load.range_mu - range_mu, _MU_PER_MANOEUVRE)


def most_attack_points(load: Load, range_mu: float) -> int:
    """RS-4, RS-11: with all the unused range spent on them."""
    return manoeuvres(load, range_mu) + free_points(load.warhead)


def shortfall(load: Load, range_mu: float) -> int:
    """RS-6: the full MU between a volley at the end of its range and its target."""
    return whole_units(range_mu - load.range_mu, 1.0)


def guidance_of(load: Load) -> int:
    return load.traits.get(GUIDANCE, STANDARD_LEVEL)


def needed_roll(load: Load, target: Ship, short_by: int, escorts: int) -> int:
    """RS-6, RS-8"""
    homing = target.signature().amount + guidance_of(load) - STANDARD_LEVEL
    return NEEDS + short_by + escorts - homing


def jamming_escorts(load: Load, shooter: Ship, target: Ship, ships: list[Ship]) -> list[Ship]:
    """RS-8: the target's friends that are by the flight path, with ECM to match the guidance."""
    return [ship for ship in _by_path(shooter, target, ships) if _jams(load, ship.jamming().amount)]


def _by_path(shooter: Ship, target: Ship, ships: list[Ship]) -> list[Ship]:
    dx, dy = target.x - shooter.x, target.y - shooter.y
    near = _ESCORT_MU + TOLERANCE
    return [
        ship
        for ship in ships
        if ship.side == target.side and ship.index != target.index
        if distance_to_line(ship.x - shooter.x, ship.y - shooter.y, dx, dy) <= near
    ]


def _jams(load: Load, shift: int) -> bool:
    return STANDARD_LEVEL + shift >= max(1, guidance_of(load))


def _rules_changing_roll(load: Load, shooter: Ship, target: Ship, ships: list[Ship]) -> list[str]:
    rules = [RULE, *target.signature().rules]
    for ship in _by_path(shooter, target, ships):
        if _jams(load, ship.jamming().amount) != _jams(load, 0):
            rules += [rule for rule in ship.jamming().rules if rule not in rules]
    return rules


def evaded(defence: Defence, points: int, max_screen: int, target: Ship) -> Die:
    """RS-5: a defence's die against a volley with some terminal attack points."""
    level = min(points, max_screen) if defence.beam_dice else points
    if level == 0:
        return defence.die
    if defence.beam_dice:
        return _screened(defence.die, target.rulebook.beam_dice[level])
    return _reduced(defence.die, points)


@lru_cache(maxsize=256)
def _screened(die: Die, screen: Die) -> Die:
    scores = tuple([min(die.scores[face], screen.scores[face]) for face in range(6)])
    return die if scores == die.scores else Die(scores, die.reroll)


@lru_cache(maxsize=256)
def _reduced(die: Die, points: int) -> Die:
    return Die(tuple([max(0, score - points) for score in die.scores]), die.reroll)


class Volley(Thrown):
    """RS-1: all the salvos of one type from one ship at one target."""

    kind: ClassVar[str] = "volley"
    saved: ClassVar[tuple[str, ...]] = (
        "line",
        "launchers",
        "attack_points",
        "swing",
        "max_screen",
        "short_by",
        "needs",
    )

    def __init__(self, ship: Ship, source: System, strength: int, x: float, y: float) -> None:
        super().__init__(ship, source, strength, x, y)
        self.house_rule = RULE
        self.launchers = 1
        self.attack_points = 0
        self.swing = 0
        self.max_screen = 0
        self.short_by = 0
        self.needs = 0  # as things stood at launch

    def name(self) -> str:
        return f"{self.ship.name}'s {self.load().name} volley at {self.quarry().name}"

    def quarry(self) -> Ship:
        assert self.target is not None
        return self.target

    def salvos(self) -> int:
        return self.launchers

    def defence_die(self, defence: Defence) -> Die:
        return evaded(defence, self.attack_points, self.max_screen, self.ship)

    def defence_note(self) -> str:
        return f"{self.attack_points} TAP" if self.attack_points > 0 else ""

    def expected_hits(self, kills: float) -> float:
        return max(0.0, float(self.strength) - kills) * chance_of(self.needs)

    def expected_damage(self, kills: float) -> float:
        hits = self.expected_hits(kills + float(self.kills))
        return hits * mean_against(self.load().warhead, self.quarry())

    def raw_damage(self) -> float:
        return self.expected_hits(float(self.kills)) * self.load().warhead.mean()

    def explode(self, referee: Referee[Battle], target: Ship, hits: int, hand: Hand) -> None:
        warhead = self.load().warhead
        if isinstance(warhead, Special):
            explode(referee, self, warhead, target, hits, hand)
        else:
            super().explode(referee, target, hits, hand)

    def roll_hits(self, referee: Referee[Battle], target: Ship) -> int:
        shooter, load = self.ship, self.load()
        ships = referee.state.in_play()
        escorts = jamming_escorts(load, shooter, target, ships)
        needs = needed_roll(load, target, self.short_by, len(escorts))
        left = self.left()
        hand = referee.hand(_TO_HIT, shooter.unit, self.source.code)
        hits = 0
        for _ in range(left):
            if hand.roll() >= needs:
                hits += 1
        for rule in _rules_changing_roll(load, shooter, target, ships):
            referee.state.tally.rule_acted(rule, left)
        if referee.listening:
            referee.tell(
                events.VolleyAttacked(
                    volley=self.name(),
                    missiles=self.strength,
                    left=left,
                    needs=needs,
                    short_by=self.short_by,
                    signature=-target.signature().amount,
                    guidance=STANDARD_LEVEL - guidance_of(load),
                    escorts=tuple([ship.name for ship in escorts]),
                    hits=hits,
                    dice=tuple(hand.faces),
                )
            )
        return hits
