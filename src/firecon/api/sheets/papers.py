"""A fleet's papers, in memory."""

from dataclasses import dataclass
from typing import Any, Literal

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import numbered
from firecon.formats.fleets import Fleet
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.interface.sheets import GameSheets
from firecon.lab.descriptions import of_rules, under
from firecon.render.sheets.drawing import stack, svg
from firecon.render.sheets.lettering import printable
from firecon.render.sheets.pages import PAPERS, alone

Kind = Literal["svg", "pdf"]
PaperSize = Literal["a4", "letter"]


@dataclass(frozen=True)
class Printed:
    content: bytes
    notices: list[str]


def ship_svg(fleet: Fleet, selection: RuleSelection) -> str:
    """The first ship's sheet alone, cropped to its frame."""
    card = _sheets_of(fleet).record_sheet(fleet.ships[0], load_rulebook(fleet.game, selection))
    return svg(card.drawn(), card.title)


def sheet_file(
    fleet: Fleet,
    selection: RuleSelection,
    *,
    kind: Kind,
    paper: PaperSize,
    pack: bool,
    limit: int | None = None,
) -> Printed:
    """The first ship's sheet, or the fleet's pack.

    As SVG, a sheet is cropped to its frame, and a pack has its pages one above another.
    """
    sheets, rulebook = _sheets_of(fleet), load_rulebook(fleet.game, selection)
    size, run_with = PAPERS[paper], of_rules(rulebook)
    rules = f"Rules: {run_with['rules']}."  # in full, which a footer is too short for
    if pack:
        name, title = fleet.name, f"Fleet pack of {fleet.name}"
        contents = sheets.pack(fleet.ships, numbered(ship.name for ship in fleet.ships), rulebook)
        bodies = contents.pages(name, limit, rules, size.body_height)
    else:
        card = sheets.record_sheet(fleet.ships[0], rulebook).with_note(rules)
        if kind == "svg":
            return Printed(svg(card.drawn(), card.title).encode(), [])
        name, title = fleet.ships[0].name, card.title
        bodies = alone(card, size.body_height)
    footer = f"{name} · {under(run_with)}"
    pages = [
        size.page(body, footer, f"page {number} of {len(bodies)}" if len(bodies) > 1 else "")
        for number, body in enumerate(bodies, 1)
    ]
    if kind == "svg":
        return Printed(svg(stack(pages), title).encode(), [])

    from firecon.render.sheets.pdf import bind  # which brings in Typst

    return Printed(*bind([svg(page, title) for page in pages], printable(title)))


def _sheets_of(fleet: Fleet) -> GameSheets[Any, Any]:
    if fleet.game.sheets is None:
        raise InputError(f"{fleet.game.title} has no record sheets.")
    return fleet.game.sheets
