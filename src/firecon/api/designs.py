"""Pricing and checking ships and fleets."""

import dataclasses
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from pydantic import SerializeAsAny

from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.errors import InputError
from firecon.formats.documents import Document
from firecon.formats.fleets import Fleet, read_design, read_fleet
from firecon.formats.lookup import FLEET, SHIP, Reference
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.interface.designs import DesignReport
from firecon.games.registry import default_game, game_of
from firecon.lab.descriptions import RunWith, of_rules


@dataclass(frozen=True, kw_only=True)
class FleetReport:
    """`npv` and `cpv` leave out fighters. `problems` holds its ships' problems too."""

    name: str
    game: str
    ships: Sequence[SerializeAsAny[DesignReport]]
    npv: int
    cpv: int
    fighter_points: int
    limit: int | None
    legal: bool
    problems: list[str]
    notices: list[str]
    run_with: RunWith

    def to_json(self) -> dict[str, object]:
        return dataclasses.asdict(self)


def ship(
    design: Reference,
    *,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> DesignReport:
    """Price a ship or unit, and check that it is legal."""
    request = RuleSelection(rules, options or {}, plugins)
    with proofread([design], SHIP, request):
        return reports(read_design(design, None), request)[0]


def fleet(
    designs: Reference,
    *,
    limit: int | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> FleetReport:
    """Price a fleet, and check it against a `limit` on its NPV, fighters included."""
    limit = None if limit is None else whole("limit", limit, 0, 10**9)
    request = RuleSelection(rules, options or {}, plugins)
    with proofread([designs], FLEET, request):
        listed = read_fleet(designs)
        ships = reports(listed, request)
    npv, fighters = sum(s.npv for s in ships), sum(s.fighter_points for s in ships)
    problems = list(dict.fromkeys(f"{s.name}: {fault}" for s in ships for fault in s.problems))
    if limit is not None and npv + fighters > limit:
        total = f"{npv + fighters} points{' with its fighters' if fighters else ''}"
        problems.append(f"The fleet costs {total}, {npv + fighters - limit} over its limit.")
    return FleetReport(
        name=listed.name,
        game=listed.game.name,
        ships=ships,
        npv=npv,
        cpv=sum(s.cpv for s in ships),
        fighter_points=fighters,
        limit=limit,
        legal=not problems,
        problems=problems,
        notices=list(dict.fromkeys(f"{s.name}: {note}" for s in ships for note in s.notices)),
        run_with=ships[0].run_with,
    )


def reports(listed: Fleet, request: RuleSelection) -> Sequence[DesignReport]:
    rulebook = load_rulebook(listed.game, request)
    run_with = of_rules(rulebook)
    priced = listed.game.designs.reports(listed.ships, rulebook)
    return [replace(report, run_with=run_with) for report in priced]


def standard_loads(draft: Document, request: RuleSelection) -> dict[int, str]:
    """What the magazines of an unfinished design hold. Reading it will report any mistake."""
    with suppress(InputError):
        game = game_of(draft.data) or default_game()
        return game.designs.standard_loads(draft.data, load_rulebook(game, request))
    return {}


def idle_rules(listed: Fleet, request: RuleSelection) -> list[str]:
    """The house rules that are off, though these designs give keys of theirs."""
    designs, rulebook = listed.game.designs, load_rulebook(listed.game, request)
    return sorted({rule for ship in listed.ships for rule in designs.idle_rules(ship, rulebook)})
