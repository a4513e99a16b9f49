"""Joust: the least that a game needs to get the lab, reports and saved games.

Each turn, every knight in the saddle tilts at an enemy, all at once. A 5 or 6 is a hit, and a
knight falls when the hits on it equal its armour. The side that keeps more of its points wins.
"""

from dataclasses import dataclass
from typing import Literal

from firecon.core.dice import Purpose
from firecon.core.engine.plan import BasePlan, BaseSide
from firecon.core.engine.scenario import BaseScenario, ScoredUnit
from firecon.core.events import Event, Result
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.state import Outcome, State, Step
from firecon.core.validation.origins import Sourced
from firecon.core.victory import by_points
from firecon.games.interface import Game
from firecon.games.interface.battles import Battles
from firecon.games.interface.designs import DesignReport, Designs
from firecon.games.interface.rules import GameRules

TILT = Purpose("a tilt")


class Knight(Sourced):
    armour: int = 1

    @property
    def points(self):
        return 10 * self.armour


class Team(BaseSide):
    ships: list[Knight]


class JoustPlan(BasePlan):
    game: Literal["joust"] = "joust"
    sides: list[Team]


class JoustRule(Rule):
    def bonus(self, side):
        return 0


class HomeGround(JoustRule):
    """The first side adds to its rolls."""

    name = "home-ground"
    plus: int = 1

    def bonus(self, side):
        return self.plus if side == 0 else 0


@dataclass(frozen=True, kw_only=True)
class Tilted(Event):
    knight: str
    target: str
    hit: bool

    def describe(self):
        return f"{self.knight} {'hits' if self.hit else 'misses'} {self.target} {self.rolled}."


def tilt(referee):
    joust, scenario = referee.state, referee.state.scenario
    knights, riders = scenario.ships, [joust.riders(0), joust.riders(1)]
    for number in riders[0] + riders[1]:
        side = knights[number].side
        target, roll, bonus = riders[1 - side][0], referee.hand(TILT, number).roll(), 0
        for rule in scenario.rulebook.rules:
            bonus += rule.bonus(side)
            joust.tally.rule_acted(rule.name)
        if hit := roll + bonus >= 5:
            joust.armour[target] -= 1
            joust.tally.damage_done(side, "lance", 10)
        names = {"knight": knights[number].name, "target": knights[target].name}
        referee.tell(Tilted(rule="J-1", dice=(roll,), hit=hit, **names))
    joust.over = joust.turn == scenario.plan.turns or not (joust.riders(0) and joust.riders(1))
    if joust.over:
        referee.tell(Result.of(joust.outcome(), [s.name for s in scenario.plan.sides], "J-2"))


class Joust(State):
    def __init__(self, scenario):
        super().__init__([Step("tilt", tilt)], sides=2)
        self.scenario = scenario
        self.armour = [knight.armour for team in scenario.plan.sides for knight in team.ships]

    def riders(self, side):
        return [
            n for n, k in enumerate(self.scenario.ships) if k.side == side and self.armour[n] > 0
        ]

    def outcome(self):
        knights, fates = (
            self.scenario.ships,
            ["unharmed" if a > 0 else "destroyed" for a in self.armour],
        )
        kept = [sum(knights[n].points for n in self.riders(side)) for side in (0, 1)]
        lost = [100 * (self.scenario.side_points(side) - kept[side]) for side in (0, 1)]
        return Outcome(by_points([-points for points in kept]), self.turn, lost, fates, self.tally)

    def clone(self):
        twin = Joust(self.scenario)
        twin.restore(self.to_json())
        return twin

    def to_json(self):
        return super().to_json() | {"armour": list(self.armour)}

    def restore(self, saved):
        super().restore(saved)
        self.armour = list(saved["armour"])


class JoustScenario(BaseScenario):
    def __init__(self, plan, rulebook):
        super().__init__(plan, rulebook)
        teams = enumerate(plan.sides)
        self.ships = [
            ScoredUnit(k.name, side, k.points) for side, team in teams for k in team.ships
        ]

    def start(self, seed, number, swapped=False):
        return Joust(self)


class JoustRules(GameRules):
    base, rulebook, built_in = JoustRule, RuleList, (HomeGround,)


class JoustDesigns(Designs):
    blueprint = Knight

    def reports(self, blueprints, rulebook):
        return [DesignReport(name=k.name, game="joust", npv=k.points) for k in blueprints]


class JoustBattles(Battles):
    plan, set_up = JoustPlan, JoustScenario


class JoustGame(Game):
    name, title = "joust", "Joust"
    rules, designs, battles = JoustRules(), JoustDesigns(), JoustBattles()


JOUST = JoustGame()
