"""A fleet's papers, in memory."""

from dataclasses import dataclass
from typing import Literal

from firecon.api.sheets.packs import pack_of, with_rules
from firecon.formats.fleets import Fleet
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.design.shipyard import build
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.sheets.record_sheet import ship_card
from firecon.games.ogre.design.shipyard import build as build_unit
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.sheets.record_sheet import unit_card
from firecon.lab.descriptions import RunWith, of_rules, under
from firecon.render.sheets.cards import Card
from firecon.render.sheets.drawing import stack, svg
from firecon.render.sheets.lettering import printable
from firecon.render.sheets.pages import PAPERS, alone

Kind = Literal["svg", "pdf"]
PaperSize = Literal["a4", "letter"]


@dataclass(frozen=True)
class Printed:
    content: bytes
    notices: list[str]


def ship_svg(fleet: Fleet, request: RuleSelection) -> str:
    """The first ship's sheet alone, cropped to its frame."""
    card, _ = _first_card(fleet, request)
    return svg(card.drawn(), card.title)


def sheet_file(
    fleet: Fleet,
    request: RuleSelection,
    *,
    kind: Kind,
    paper: PaperSize,
    pack: bool,
    limit: int | None = None,
) -> Printed:
    """The first ship's sheet, or the fleet's pack.

    As SVG, a sheet is cropped to its frame, and a pack has its pages one above another.
    """
    if kind == "svg" and not pack:
        card = with_rules(*_first_card(fleet, request))
        return Printed(svg(card.drawn(), card.title).encode(), [])
    size = PAPERS[paper]
    if pack:
        contents = pack_of(fleet, request, limit)
        title, footer = f"Fleet pack of {fleet.name}", _footer(fleet.name, contents.run_with)
        bodies = contents.pages(size.room)
    else:
        card, run_with = _first_card(fleet, request)
        title, footer = card.title, _footer(fleet.ships[0].name, run_with)
        bodies = alone(with_rules(card, run_with), size.room)
    pages = [
        size.page(body, footer, f"page {number} of {len(bodies)}" if len(bodies) > 1 else "")
        for number, body in enumerate(bodies, 1)
    ]
    if kind == "svg":
        return Printed(svg(stack(pages), title).encode(), [])

    from firecon.render.sheets.pdf import bind  # which brings in Typst

    return Printed(*bind([svg(page, title) for page in pages], printable(title)))


def _first_card(fleet: Fleet, request: RuleSelection) -> tuple[Card, RunWith]:
    """And the house rules that it was drawn under."""
    if fleet.game is OGRE_NAVAL:
        naval = load_rulebook(OGRE_NAVAL, request)
        return unit_card(build_unit(fleet.ships[0], naval.tables)), of_rules(naval)
    rulebook = load_rulebook(FULL_THRUST, request)
    return ship_card(build(fleet.ships[0], rulebook), rulebook), of_rules(rulebook)


def _footer(name: str, run_with: RunWith) -> str:
    return f"{name} · {under(run_with)}"
