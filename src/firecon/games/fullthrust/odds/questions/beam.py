"""The odds of beams."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from firecon.core.odds import DescribedOdds
from firecon.core.odds.ranges import RangeMean
from firecon.core.questions import Input
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.names import as_list
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.arcs import FORE
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.odds import attacks
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.odds.questions.shared import (
    MOST_BEAM_CLASS,
    STANDARD_LEVEL,
    Ecm,
    Range,
    Screens,
    Stealth,
    described,
    level_input,
    screen_entry,
    shared_choices,
    unusual,
)
from firecon.games.fullthrust.odds.ship_fire import ShipFire
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import Choices, OddsQuestion
from firecon.games.registry import GAMES

_CLASS = Input(
    "Beam class",
    "A beam's class. Repeat it for each.",
    least=1,
    most=MOST_BEAM_CLASS,
    most_entries=50,
    flags=["--class"],
    metavar="N",
    choices="beam_classes",
    more="more_beams",
)


class BeamQuestion(OddsQuestion[Rulebook, DescribedOdds]):
    """The damage that one beam or several roll."""

    name = "beam"
    about = "The damage that one beam or several roll, after screens and before armour."
    example = "--class 3 --range 20 --screens 1"
    sections = {
        "The shot": ("beam_class", "fcs", "more_beams", "range_mu"),
        "The target": ("screens", "stealth", "ecm"),
    }
    starts = {"beam_class": 3, "range_mu": 18}

    beam_class: Annotated[Sequence[int], _CLASS]
    range_mu: Range
    screens: Screens = 0
    stealth: Stealth = STANDARD_LEVEL
    ecm: Ecm = STANDARD_LEVEL
    fcs: Annotated[int, level_input("Fire control level", "The fire control's")] = STANDARD_LEVEL

    @classmethod
    def choices(cls, rulebook: Rulebook) -> Mapping[str, Choices]:
        return shared_choices(rulebook)

    def answer(self, rulebook: Rulebook) -> DescribedOdds:
        return described(attacks.shot_odds(*self._ships(rulebook), self.range_mu), rulebook)

    def by_range(self, rulebook: Rulebook) -> list[RangeMean]:
        return ShipFire(*self._ships(rulebook), FORE).by_range()

    def _ships(self, rulebook: Rulebook) -> tuple[Ship, Ship]:
        beams = [{"type": "beam", "class": rank} for rank in self.beam_class]
        control = {"type": "fire-control", **unusual(level=self.fcs)}
        levels = unusual(stealth=self.stealth, ecm=self.ecm)
        return (
            mock_up(rulebook, [*beams, control], side=0),
            mock_up(rulebook, [screen_entry(self.screens, rulebook)], levels),
        )


def beam_odds(
    beam_class: int | Sequence[int],
    range_mu: float,
    *,
    screens: int = 0,
    stealth: int = STANDARD_LEVEL,
    ecm: int = STANDARD_LEVEL,
    fcs: int = STANDARD_LEVEL,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> DescribedOdds:
    """The damage that one beam or several roll, with rerolls, at a ship of mass 2,000, thrust 0."""
    question = BeamQuestion(
        beam_class=as_list(beam_class),
        range_mu=range_mu,
        screens=screens,
        stealth=stealth,
        ecm=ecm,
        fcs=fcs,
    )
    selection = RuleSelection(rules, options or {}, plugins)
    return question.answer(rulebook_for(GAMES[GAME], question, selection))
