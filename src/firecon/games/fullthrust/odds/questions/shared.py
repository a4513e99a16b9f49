"""The inputs that several questions have, and the parts of a mock-up ship that they describe."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated

from firecon.core.odds import DescribedOdds, Odds
from firecon.core.odds.ranges import LONGEST_RANGE_MU
from firecon.core.questions import Input
from firecon.core.validation.arguments import whole
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import Choices
from firecon.lab.descriptions import of_rules

MOST_DEFENCES = 200
MOST_BEAM_CLASS = max(FLEET_BOOK.systems["beam"].models)
STANDARD_LEVEL = 3
TOP_LEVEL = 5


def level_input(label: str, whose: str, *, for_rule: bool = True) -> Input:
    words = f"{whose} level, 0 to {TOP_LEVEL}."
    return Input(label, words, least=0, most=TOP_LEVEL, choices="levels", for_rule=for_rule)


RANGE = Input(
    "Range, MU",
    "The range to the target.",
    least=0,
    most=LONGEST_RANGE_MU,
    flags=["--range"],
    metavar="MU",
    is_range=True,
)
SCREENS = Input(
    help="The target's screen level: 0 to 2, unless a rule set says.", choices="screens"
)
DEFENCES = Input(least=0, most=MOST_DEFENCES)

Range = Annotated[float, RANGE]
Screens = Annotated[int, SCREENS]
Stealth = Annotated[int, level_input("Stealth level", "The target's stealth")]
Ecm = Annotated[int, level_input("ECM level", "The target's ECM")]
Pds = Annotated[int, replace(DEFENCES, label="PDS", help="PDS that fire at the missiles.")]
Scatterguns = Annotated[int, replace(DEFENCES, help="Scatterguns that fire at the missiles.")]


def shared_choices(rulebook: Rulebook) -> dict[str, Choices]:
    return {
        "beam_classes": list(range(1, MOST_BEAM_CLASS + 1)),
        "screens": list(range(rulebook.most_screens + 1)),
        "levels": list(range(TOP_LEVEL + 1)),
    }


def unusual(**levels: int) -> dict[str, int]:
    """A design may name a level only under the rule for it, so the standard ones are left out."""
    return {name: level for name, level in levels.items() if level != STANDARD_LEVEL}


def screen_entry(level: int, rulebook: Rulebook) -> Mapping[str, object]:
    return {"type": "screen", "count": whole("screens", level, 0, rulebook.most_screens)}


def point_defences(pds: int, scatterguns: int) -> list[Mapping[str, object]]:
    return [{"type": "pds", "count": pds}, {"type": "scattergun", "count": scatterguns}]


def described(found: Odds, rulebook: Rulebook) -> DescribedOdds:
    return DescribedOdds(**vars(found), run_with=of_rules(rulebook))
