"""The question of a volley's odds."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Annotated

from firecon.core.odds import DescribedOdds
from firecon.core.odds.ranges import RangeMean
from firecon.core.questions import Input
from firecon.core.validation.arguments import FileName, Options
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.houserules.revised_salvos.odds import VolleyAttack
from firecon.games.fullthrust.houserules.revised_salvos.rule import RevisedSalvos
from firecon.games.fullthrust.houserules.revised_salvos.sizes import listed_patterns
from firecon.games.fullthrust.houserules.revised_salvos.warheads import KINDS
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.odds.questions.shared import (
    STANDARD_LEVEL,
    Ecm,
    Pds,
    Range,
    Scatterguns,
    Screens,
    Stealth,
    described,
    level_input,
    point_defences,
    screen_entry,
    shared_choices,
    unusual,
)
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import Choices, OddsQuestion
from firecon.games.registry import GAMES

_PATTERNS = Input(choices="launchers", others=True, blank="standard")
_LAUNCHER = replace(_PATTERNS, help="A pattern.", unless_given="SML-1x6")
_MISSILE = replace(
    _PATTERNS,
    help="Such as ER-SM1.",
    unless_given="the launcher's standard one",
    choices_by="launcher",
)
_WARHEAD = Input(
    help="beam, nova or hyperspace (RS-11).",
    unless_given="standard",
    choices="volley_warheads",
    blank="the missile's",
)
_GUIDANCE = level_input("Guidance level", "The missiles' guidance", for_rule=False)
_ESCORTS = Input(
    "Jamming escorts", "The target's friends whose ECM counts (RS-8).", least=0, most=200
)
_EVADE = Input(
    "Terminal attack points",
    "Terminal attack points.",
    least=0,
    most=1000,
    unless_given="all the spare range",
    blank="all spare",
)


class VolleyQuestion(OddsQuestion[Rulebook, DescribedOdds]):
    """The damage of a volley under revised-salvos."""

    name = "volley"
    about = "The damage of a volley, before armour. It is always under revised-salvos."
    example = "--launcher SML-2x4 --salvos 2 --range 12 --pds 3"
    sections = {
        "The volley": ("launcher", "missile", "warhead", "salvos", "guidance", "evade", "range_mu"),
        "The target": ("pds", "scatterguns", "screens", "stealth", "ecm", "escorts"),
    }
    starts = {"range_mu": 12}

    range_mu: Range
    launcher: Annotated[str | None, _LAUNCHER] = None
    salvos: Annotated[int, Input(help="Salvos in the volley.", least=0, most=500)] = 1
    missile: Annotated[str | None, _MISSILE] = None
    warhead: Annotated[str | None, _WARHEAD] = None
    pds: Pds = 0
    scatterguns: Scatterguns = 0
    screens: Screens = 0
    stealth: Stealth = STANDARD_LEVEL
    ecm: Ecm = STANDARD_LEVEL
    guidance: Annotated[int, _GUIDANCE] = STANDARD_LEVEL
    escorts: Annotated[int, _ESCORTS] = 0
    evade: Annotated[int | None, _EVADE] = None

    @classmethod
    def choices(cls, rulebook: Rulebook) -> Mapping[str, Choices]:
        own: dict[str, Choices] = {"launchers": listed_patterns(), "volley_warheads": list(KINDS)}
        return shared_choices(rulebook) | own

    def answer(self, rulebook: Rulebook) -> DescribedOdds:
        return described(self._volley(rulebook).odds(self.range_mu), rulebook)

    def by_range(self, rulebook: Rulebook) -> list[RangeMean]:
        return self._volley(rulebook).by_range()

    def _volley(self, rulebook: Rulebook) -> VolleyAttack:
        systems = [
            *point_defences(self.pds, self.scatterguns),
            screen_entry(self.screens, rulebook),
        ]
        return VolleyAttack(
            mock_up(rulebook, systems, unusual(stealth=self.stealth, ecm=self.ecm)),
            launcher=self.launcher,
            salvos=self.salvos,
            missile=self.missile,
            warhead=self.warhead,
            guidance=self.guidance,
            escorts=self.escorts,
            evade=self.evade,
        )


def volley_odds(
    range_mu: float,
    *,
    launcher: str | None = None,
    salvos: int = 1,
    missile: str | None = None,
    warhead: str | None = None,
    pds: int = 0,
    scatterguns: int = 0,
    screens: int = 0,
    stealth: int = STANDARD_LEVEL,
    ecm: int = STANDARD_LEVEL,
    guidance: int = STANDARD_LEVEL,
    escorts: int = 0,
    evade: int | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> DescribedOdds:
    """The damage done by a volley under `revised-salvos`.

    `escorts` counts the target's friends that qualify under RS-8. `evade` is the number of
    terminal attack points bought with spare range; by default it is all spent on them. `warhead`
    is one of RS-11's, and only "beam" minds `screens`.
    """
    question = VolleyQuestion(
        range_mu=range_mu,
        launcher=launcher,
        salvos=salvos,
        missile=missile,
        warhead=warhead,
        pds=pds,
        scatterguns=scatterguns,
        screens=screens,
        stealth=stealth,
        ecm=ecm,
        guidance=guidance,
        escorts=escorts,
        evade=evade,
    )
    selection = RuleSelection(rules, options or {}, plugins, [RevisedSalvos.name])
    return question.answer(rulebook_for(GAMES[GAME], question, selection))
