"""Importing and exporting: our TOML, and another program's JSON and share codes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from firecon.api.designs import reports
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import InputError, within
from firecon.formats.destinations import Destination, Pending
from firecon.formats.documents import Document
from firecon.formats.fleets import Fleet, read_fleet
from firecon.formats.foreign import foreign_reader
from firecon.formats.input_guard import never_reading
from firecon.formats.known_rules import ALL
from firecon.formats.lookup import FLEET, SHIP, Reference, fetch, kind_of
from firecon.formats.outputs import design_file
from firecon.formats.own_format import fleet_data, ship_data
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.formats.toml_writing import toml_text
from firecon.games.interface.designs import DesignReport

Form = Literal["toml", "json", "code"]

_FORMS: dict[str, Form] = {".toml": "toml", ".json": "json"}


@dataclass(frozen=True)
class Exported:
    """`notices` name whatever the other format cannot hold."""

    text: str
    notices: list[str]

    def to_json(self) -> dict[str, object]:
        return {"text": self.text, "notices": self.notices}


def export(
    design: Reference,
    path: FileName,
    *,
    force: bool = False,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> list[str]:
    """Write a ship or fleet to a `.toml` file of ours, or a `.json` file for ftShipBuilder.

    Without `force`, it replaces only an empty file, or an unedited one of its kind. It never
    replaces one that it reads. It returns notices of what the format cannot hold.
    """
    return pending_export(
        design, Path(path), RuleSelection(rules, options or {}, plugins), force
    ).write()


def pending_export(design: Reference, path: Path, request: RuleSelection, force: bool) -> Pending:
    form = _FORMS.get(path.suffix.lower())
    if form is None:
        fault = "its ending names no format."
        raise InputError(
            fault, remedy=f"Use .toml, or .json for {_other_program()}.", source=str(path)
        )
    with never_reading(path):
        document = fetch(design, FLEET, SHIP)
        exported = export_text(document, form, request)
    output = design_file(_kind(document), path.suffix.lower())
    return Pending(Destination(path, output, force), output.signed(exported.text), exported.notices)


def share_code(
    design: Reference,
    *,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> Exported:
    """A Full Thrust ship as a code to paste into ftShipBuilder, or into firecon."""
    return export_text(design, "code", RuleSelection(rules, options or {}, plugins))


def export_text(design: Reference, form: Form, request: RuleSelection) -> Exported:
    """A ship or fleet, self-contained. One that is illegal is exported, but not one with errors."""
    document = fetch(design, FLEET, SHIP)
    with proofread([document], FLEET, replace(request, rules=request.rules or ALL)):
        fleet, alone = read_fleet(document), _kind(document) == SHIP
    priced = _priced(fleet, request)
    if form == "toml":
        return Exported(toml_text(ship_data(fleet) if alone else fleet_data(fleet)), [])
    foreign = fleet.game.designs.foreign
    with within(source=document.source):
        if foreign is None:
            lacks = f"{_other_program()} has no {fleet.game.designs.noun}s"
            raise InputError(f"{lacks}.", remedy="Export this as TOML.")
        if form == "code" and not alone:
            raise InputError("a share code holds one ship.", remedy="Export a fleet as JSON.")
    ships = [foreign.write_ship(ship) for ship in fleet.ships]
    notices = []
    for ship, ours in zip(ships, priced, strict=True):
        prices = f"{foreign.program} makes it {ship.points} points, and firecon {ours.npv}."
        said = ship.notices + [prices] * (ship.points != ours.npv)
        notices += said if alone else [f"{ours.name}: {notice}" for notice in said]
    if alone:
        text = foreign.write_code(ships[0]) if form == "code" else _json_text(ships[0].data)
        return Exported(text, notices)
    if fleet.notes:
        notices.append(
            f"{foreign.program} cannot show a fleet's notes, which ride in an extra key."
        )
    data = foreign.write_fleet(fleet.name, fleet.notes, ships)
    return Exported(_json_text(data), list(dict.fromkeys(notices)))


def _other_program() -> str:
    _, foreign = foreign_reader()
    return foreign.program


def _json_text(data: object) -> str:
    return json.dumps(data, indent=2) + "\n"


def _kind(document: Document) -> str:
    return SHIP if kind_of(document.data) == SHIP else FLEET


def _priced(fleet: Fleet, request: RuleSelection) -> Sequence[DesignReport]:
    """A design may be exported while a house rule that it needs is off."""
    try:
        return reports(fleet, request)
    except InputError as error:
        reports(replace(fleet, ships=[]), request)  # a fault in the request itself stands
        try:
            return reports(fleet, replace(request, rules=ALL))
        except InputError:
            raise error from None
