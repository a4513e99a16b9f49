"""The question of one missile's odds."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from firecon.core.odds.ranges import RangeMean
from firecon.core.questions import Input
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import validate
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.battle.missiles.missile import build_of
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.houserules.modular_missiles import inputs, parts
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import NORMAL, RULE
from firecon.games.fullthrust.houserules.modular_missiles.odds import MissileAttack, MissileOdds
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.odds.questions.shared import (
    DEFENCES,
    MOST_BEAM_CLASS,
    MOST_DEFENCES,
    RANGE,
    SCREENS,
    Pds,
    Scatterguns,
    point_defences,
    screen_entry,
    shared_choices,
)
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import Choices, OddsQuestion, Warnings
from firecon.games.registry import GAMES
from firecon.lab.descriptions import of_rules

if TYPE_CHECKING:
    from firecon.render.terminal import Screen

_MOST_DICE = 200

_LIGHT_BEAMS = Input(
    "Class 1 beams as PDS",
    "Class 1 beams used as point defence.",
    least=0,
    most=90,  # with the other defences, as many systems as a ship may have
)
_FIGHTERS = replace(
    DEFENCES, label="Escorting fighters", help="Escorting fighters: 6 for a full group."
)
_BEAMS = Input(
    "Beam classes",
    "A beam that fires at mass 4 or 5. Repeat it for each one.",
    least=1,
    most=MOST_BEAM_CLASS,
    most_entries=MOST_DEFENCES,
    flags=["--beam"],
    metavar="CLASS",
    choices="beam_classes",
)
_RANGE = replace(RANGE, help="The range from those beams to the missile.")
_SCREENS = replace(SCREENS, help="The target's screen level, 0 to 2, against EMP.")


class MissileQuestion(OddsQuestion[Rulebook, MissileOdds]):
    """The damage and effects of one missile that has found its target."""

    name = "missile"
    title = "Modular missile"
    about = (
        "One missile that has found its target meets one turn of fire. "
        "It is always under modular-missiles."
    )
    example = "--warhead normal --warhead emp --pds 2"
    sections = {
        "The missile": ("drive", "fuel", "guidance", "warheads"),
        "The target": ("pds", "scatterguns", "light_beams", "fighters", "screens"),
        "Beams at a heavy missile": ("beams", "range_mu"),
    }
    chances = {
        "through": "Gets through",
        "emp": "EMP forces checks",
        "emp_system": "EMP, each system",
        "needle": "Needle wrecks",
        "mishap": "Jump explodes",
    }
    result = MissileOdds

    drive: Annotated[str, inputs.DRIVE] = NORMAL
    fuel: Annotated[int, inputs.FUEL] = 1
    guidance: Annotated[str, inputs.GUIDANCE] = NORMAL
    warheads: Annotated[Sequence[str], inputs.WARHEADS] = (NORMAL,)
    pds: Pds = 0
    scatterguns: Scatterguns = 0
    light_beams: Annotated[int, _LIGHT_BEAMS] = 0
    fighters: Annotated[int, _FIGHTERS] = 0
    beams: Annotated[Sequence[int], _BEAMS] = ()
    range_mu: Annotated[float, _RANGE] = 6
    screens: Annotated[int, _SCREENS] = 0

    @classmethod
    def choices(cls, rulebook: Rulebook) -> Mapping[str, Choices]:
        return {
            **shared_choices(rulebook),
            "drives": list(parts.DRIVES),
            "guidances": list(parts.GUIDANCE),
            "missile_warheads": list(parts.WARHEADS),
        }

    def answer(self, rulebook: Rulebook) -> MissileOdds:
        attack = self._attack(rulebook)
        return MissileOdds(
            **vars(attack.damage()),
            through=attack.through,
            emp=attack.emp(),
            emp_system=attack.emp_system(),
            needle=attack.needle(),
            mishap=attack.mishap(),
            name=attack.build.title,
            mass=attack.build.mass,
            legal=not attack.build.problems,
            problems=list(attack.build.problems),
            notices=attack.notices,
            run_with=of_rules(rulebook),
        )

    def by_range(self, rulebook: Rulebook) -> list[RangeMean]:
        return self._attack(rulebook).by_range()

    def printer(self) -> "Callable[[Screen, MissileOdds], None]":
        from firecon.games.fullthrust.houserules.modular_missiles.printing import show_missile_odds

        return show_missile_odds

    def warnings(self, result: MissileOdds) -> Warnings:
        return Warnings(result.notices, result.problems, result.legal)

    def caption(self, result: MissileOdds) -> str:
        return f"{result.name[:1].upper()}{result.name[1:]}, mass {result.mass}."

    def _attack(self, rulebook: Rulebook) -> MissileAttack:
        entry = inputs.missile_entry(self.drive, self.fuel, self.guidance, self.warheads)
        rulebook.missile(validate(Entry, entry))  # so that a fault is not placed in the mock-up
        carrier = mock_up(rulebook, [entry])
        if sum(warhead.dice for warhead in build_of(carrier.missiles[0]).warheads) > _MOST_DICE:
            raise InputError(
                f"that is over {_MOST_DICE} dice of damage.", "warhead", remedy="Fit fewer."
            )
        defences = [
            *point_defences(self.pds, self.scatterguns),
            {"type": "beam", "class": 1, "count": self.light_beams},
            screen_entry(self.screens, rulebook),
        ]
        gunner = mock_up(rulebook, [{"type": "beam", "class": rank} for rank in self.beams])
        target = mock_up(rulebook, defences)
        return MissileAttack(carrier, target, gunner, self.range_mu, self.fighters)


def missile_odds(
    *,
    drive: str = "normal",
    fuel: int = 1,
    guidance: str = "normal",
    warheads: str | Sequence[str] = "normal",
    pds: int = 0,
    scatterguns: int = 0,
    light_beams: int = 0,
    fighters: int = 0,
    beams: Sequence[int] = (),
    range_mu: float = 6,
    screens: int = 0,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> MissileOdds:
    """What a missile does to the ship that it attacks, under `modular-missiles`.

    `light_beams` are class 1 beams used as point defence, and `fighters` are single escorts.
    `beams` holds the class of each beam that fires at a heavy missile from `range_mu`.
    """
    question = MissileQuestion(
        drive=drive,
        fuel=fuel,
        guidance=guidance,
        warheads=warheads,
        pds=pds,
        scatterguns=scatterguns,
        light_beams=light_beams,
        fighters=fighters,
        beams=beams,
        range_mu=range_mu,
        screens=screens,
    )
    selection = RuleSelection(rules, options or {}, plugins, [RULE])
    return question.answer(rulebook_for(GAMES[GAME], question, selection))
