"""The odds of a Fleet Book salvo."""

from collections.abc import Sequence

from firecon.core.odds import DescribedOdds
from firecon.core.validation.arguments import FileName, Options
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.odds import attacks
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.odds.questions.shared import (
    Pds,
    Scatterguns,
    described,
    point_defences,
)
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import OddsQuestion
from firecon.games.registry import GAMES


class SalvoQuestion(OddsQuestion[Rulebook, DescribedOdds]):
    """The damage of a Fleet Book salvo that has found its target."""

    name = "salvo"
    title = "Fleet Book salvo"
    about = "The damage of a salvo that has found its target, before armour."
    example = "--pds 2"
    sections = {"The target": ("pds", "scatterguns")}

    pds: Pds = 0
    scatterguns: Scatterguns = 0

    def answer(self, rulebook: Rulebook) -> DescribedOdds:
        target = mock_up(rulebook, point_defences(self.pds, self.scatterguns))
        return described(attacks.salvo_odds(target), rulebook)


def salvo_odds(
    *,
    pds: int = 0,
    scatterguns: int = 0,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> DescribedOdds:
    """The damage done by a Fleet Book salvo that has found its target."""
    question = SalvoQuestion(pds=pds, scatterguns=scatterguns)
    selection = RuleSelection(rules, options or {}, plugins)
    return question.answer(rulebook_for(GAMES[GAME], question, selection))
