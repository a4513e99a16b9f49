"""The `storms` house rule."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from firecon.core.dice import BY_NOBODY, Purpose
from firecon.core.engine.referee import Referee
from firecon.core.events import OpenEvent
from firecon.core.remarks import Remark
from firecon.core.rules import AddStep, Clause
from firecon.core.sheets import Table
from firecon.core.state import Step
from firecon.core.validation.forms import Whole, one_of
from firecon.games.ogre.battle.damage import NOBODY, NavalBlow
from firecon.games.ogre.battle.events import Tested
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.rulebook import NavalRulebook

ROLL, CALM, MINOR, SEVERE = "roll", "calm", "minor", "severe"

_ID = "ON-10"
_CHOICES = (ROLL, CALM, MINOR, SEVERE)
_WEATHER = Purpose("the weather", BY_NOBODY)
_WAVES = Purpose("a storm")
_SEVERE_ON = 6
_STEADY_SIZE = 15


@dataclass(frozen=True)
class _Danger:
    fails_up_to: int
    sinks_after: int  # failures in a row

    def __str__(self) -> str:
        faces = f"1-{self.fails_up_to}" if self.fails_up_to > 1 else "1"
        return f"fails on {faces}; {self.sinks_after} in a row sink it"


_INCHES_LOST = {CALM: 0, MINOR: 1, SEVERE: 2}
_TO_GEVS = {MINOR: _Danger(1, 3), SEVERE: _Danger(2, 2)}
_TO_SHIPS = {SEVERE: _Danger(1, 3)}


@dataclass(frozen=True, kw_only=True)
class Weather(OpenEvent):
    rule: str = _ID
    weather: str

    def describe(self) -> str:
        sky = "The sea is calm" if self.weather == CALM else f"There is a {self.weather} storm"
        return f"{sky}: {self.rolled}." if self.dice else f"{sky}."


class Storms(NavalRule):
    """Bad weather slows everything on the surface, and can swamp small craft."""

    name = "storms"
    author = "Kerry Harrison"
    source = "'OGRE Naval Rules (1st Draft)'"
    clauses = (
        Clause(
            _ID,
            "There is a storm on one roll in 6, and a second die makes it minor on 1-5 or severe "
            'on 6. In a minor one, GEVs lose 1" in each phase and are disabled on one roll in 6 '
            'each turn; three in a row sink them. Ships lose 1". In a severe one, GEVs lose 2" in '
            "each phase, are disabled on two rolls in 6, and are sunk by two in a row. Ships lose "
            '2", and those under size 15 have all their weapons disabled on one roll in 6, and are '
            "sunk by three in a row. A surfaced submarine is a ship. A submerged one is spared.",
            (
                "The weather is rolled once, before the first move, unless `weather` fixes it. "
                "A 1 brings the storm.",
                "River craft are ships. A GEV is affected only while it is on the water, and "
                "loses the inches if it starts its phase there. It keeps its bonus for water.",
                "Each unit rolls after its side's recovery phase, and low rolls fail. The result "
                "lasts until its next roll. Being disabled by both the storm and a D does not "
                "destroy a unit. A turn ashore, on ice or submerged breaks a run of failures.",
                "A move is first cut for hull losses, then for the storm, and only then halved for "
                'terrain. At least 1" is left to a unit that can move at all.',
            ),
        ),
    )

    weather: Annotated[str, one_of(_CHOICES, "weather")] = Field(
        ROLL, description="roll, calm, minor or severe.", json_schema_extra={"enum": [*_CHOICES]}
    )
    chance: Annotated[Whole, Field(ge=0, le=6)] = Field(
        1, description="The chance in 6 of a storm, when the weather is rolled."
    )

    def turn_changes(self) -> Sequence[AddStep]:
        return [AddStep(Step("weather", self._blow), after="recovery")]

    def move_shift(self, battle: NavalBattle, unit: Unit) -> int:
        return -_INCHES_LOST[battle.slot(self.name)["weather"]] if _exposed(unit) else 0

    def remarks(self, battle: NavalBattle, side: int | None) -> Sequence[Remark]:
        weather = battle.slots.get(self.name, {}).get("weather")
        if weather is None:
            return ()
        inches = _INCHES_LOST[weather]
        slowing = f' Ships and GEVs on the surface lose {inches}" of each move.' if inches else ""
        return (Remark(Weather(weather=weather).describe() + slowing),)

    def reference_tables(self, rulebook: NavalRulebook) -> Sequence[Table]:
        rolled = (
            f"A storm comes {self.chance} in 6 times, and is severe if a second die is "
            f"{_SEVERE_ON}. "
        )
        return (
            Table(
                "Storms",
                ("storm", "move", "GEV", f"ship under size {_STEADY_SIZE}"),
                [
                    (sky, f'-{_INCHES_LOST[sky]}"', _TO_GEVS[sky], _TO_SHIPS.get(sky, "-"))
                    for sky in (MINOR, SEVERE)
                ],
                (rolled if self.weather == ROLL else f"The weather is {self.weather}. ")
                + "Roll each turn on the surface. A failure disables a GEV, or a ship's weapons.",
            ),
        )

    def _blow(self, referee: Referee[NavalBattle]) -> None:
        battle = referee.state
        slot = battle.slot(self.name)
        if "weather" not in slot:
            slot.update(weather=self._set_in(referee), runs={})
        for unit in battle.force(battle.mover()) if slot["weather"] != CALM else ():
            run = slot["runs"].pop(str(unit.index), 0)
            if run:
                unit.held_by = unit.silenced_by = ""
            danger = (_TO_GEVS if unit.gait.gev else _TO_SHIPS).get(slot["weather"])
            at_risk = _exposed(unit) and unit.gait.size < _STEADY_SIZE
            if danger and at_risk and self._swamps(referee, unit, danger, run + 1):
                slot["runs"][str(unit.index)] = run + 1

    def _set_in(self, referee: Referee[NavalBattle]) -> str:
        hand, weather = referee.hand(_WEATHER, 0), self.weather
        if weather == ROLL:
            stormy = hand.roll() <= self.chance
            weather = (SEVERE if hand.roll() >= _SEVERE_ON else MINOR) if stormy else CALM
        if referee.listening:
            referee.tell(Weather(weather=weather, dice=tuple(hand.faces)))
        return weather

    def _swamps(self, referee: Referee[NavalBattle], unit: Unit, danger: _Danger, run: int) -> bool:
        referee.state.tally.rule_acted(self.name)
        face = referee.hand(_WAVES, unit.number).roll()
        failed = face <= danger.fails_up_to
        sinks = failed and run >= danger.sinks_after
        if referee.listening:
            effect = "is disabled" if unit.gait.gev else "has its weapons disabled"
            effect += f", {run} in a row{', and is swamped' if sinks else ''}"
            referee.tell(
                Tested(
                    rule=_ID,
                    unit=unit.name,
                    test=f"meets the storm, and fails on {danger.fails_up_to} or less",
                    result=effect if failed else "rides it out",
                    dice=(face,),
                )
            )
        if failed:
            unit.silenced_by, unit.held_by = _ID, _ID if unit.gait.gev else ""
        if sinks:
            NavalBlow(referee, NOBODY, "").destroy(unit, _ID)
        return failed


def _exposed(unit: Unit) -> bool:
    return (unit.gait.vessel or unit.gait.gev) and unit.footing.wet and not unit.footing.submerged
