"""Exact odds. An argument that belongs to a house rule switches that rule on."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from firecon.api.weapons import one_or_more
from firecon.core.odds import DescribedOdds, Odds
from firecon.core.odds.ranges import LONGEST_RANGE_MU
from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.errors import within
from firecon.core.validation.forms import Number, validate_value
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.odds import attacks
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.lab.descriptions import of_rules

if TYPE_CHECKING:
    from firecon.games.fullthrust.houserules.revised_salvos.odds import Barrage

MOST_DEFENCES = 200
LEVELS = range(6)
BEAM_CLASSES = range(1, max(FLEET_BOOK.systems["beam"].models) + 1)

STANDARD_LEVEL = 3
_Range = Annotated[Number, Field(ge=0, le=LONGEST_RANGE_MU)]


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
    asked = RuleSelection(rules, options or {}, plugins)
    ships = beam_and_target(asked, beam_class, screens=screens, stealth=stealth, ecm=ecm, fcs=fcs)
    return described(attacks.shot_odds(*ships, checked_range(range_mu)), ships[0].rulebook)


def beam_and_target(
    asked: RuleSelection,
    beam_class: int | Sequence[int],
    *,
    screens: int,
    stealth: int,
    ecm: int,
    fcs: int,
) -> tuple[Ship, Ship]:
    ranks = [whole("class", rank, 1, BEAM_CLASSES[-1]) for rank in one_or_more("class", beam_class)]
    levels = _levels(stealth=stealth, ecm=ecm)
    aim = {"level": fcs} if _levels(fcs=fcs) else {}
    rulebook = load_rulebook(FULL_THRUST, replace(asked, implied=_implied(levels | aim)))
    systems: list[dict[str, Any]] = [
        *({"type": "beam", "class": rank} for rank in ranks),
        {"type": "fire-control"} | aim,
    ]
    shooter = attacks.mock_up(rulebook, systems, side=0)
    return shooter, attacks.mock_up(rulebook, [_screens(screens, rulebook)], levels)


def salvo_odds(
    *,
    pds: int = 0,
    scatterguns: int = 0,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> DescribedOdds:
    """The damage done by a Fleet Book salvo that has found its target."""
    rulebook = load_rulebook(FULL_THRUST, RuleSelection(rules, options or {}, plugins))
    target = attacks.mock_up(rulebook, point_defences(pds, scatterguns))
    return described(attacks.salvo_odds(target), rulebook)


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
    asked = RuleSelection(rules, options or {}, plugins)
    target = volley_target(asked, point_defences(pds, scatterguns), screens, stealth, ecm)
    volley = volley_at(target, launcher, salvos, missile, warhead, guidance, escorts, evade)
    return described(volley.odds(checked_range(range_mu)), target.rulebook)


def volley_target(
    asked: RuleSelection, defences: list[dict[str, Any]], screens: int, stealth: int, ecm: int
) -> Ship:
    levels = _levels(stealth=stealth, ecm=ecm)
    rulebook = load_rulebook(
        FULL_THRUST, replace(asked, implied=["revised-salvos", *_implied(levels)])
    )
    return attacks.mock_up(rulebook, [*defences, _screens(screens, rulebook)], levels)


def volley_at(
    target: Ship,
    launcher: str | None,
    salvos: int,
    missile: str | None,
    warhead: str | None,
    guidance: int,
    escorts: int,
    evade: int | None,
) -> "Barrage":
    # Imported here so that the other odds outlive the removal of this rule.
    from firecon.games.fullthrust.houserules.revised_salvos.odds import Barrage

    return Barrage(
        target,
        launcher=launcher,
        salvos=whole("salvos", salvos, 0, 500),
        missile=missile,
        warhead=warhead,
        guidance=whole("guidance", guidance, 0, LEVELS[-1]),
        escorts=whole("escorts", escorts, 0, 200),
        evade=None if evade is None else whole("evade", evade, 0, 1000),
    )


def described(found: Odds, rulebook: Rulebook) -> DescribedOdds:
    return DescribedOdds(**vars(found), run_with=of_rules(rulebook))


def checked_range(range_mu: float) -> float:
    with within("range"):
        checked: float = validate_value(_Range, range_mu)
    return checked


def _levels(**levels: int) -> dict[str, int]:
    """Those that are not standard, and so need their rule."""
    return {
        name: n for name, n in levels.items() if whole(name, n, 0, LEVELS[-1]) != STANDARD_LEVEL
    }


def _implied(levels: dict[str, int]) -> list[str]:
    return ["stealth-ecm"] if levels else []


def _screens(level: int, rulebook: Rulebook) -> dict[str, Any]:
    return {"type": "screen", "count": whole("screens", level, 0, rulebook.most_screens)}


def point_defences(pds: int, scatterguns: int) -> list[dict[str, Any]]:
    return [
        {"type": "pds", "count": whole("pds", pds, 0, MOST_DEFENCES)},
        {"type": "scattergun", "count": whole("scatterguns", scatterguns, 0, MOST_DEFENCES)},
    ]
