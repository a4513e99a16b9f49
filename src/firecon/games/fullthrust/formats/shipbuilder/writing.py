"""Exporting ships and fleets as ftShipBuilder's JSON."""

import json
from collections.abc import Sequence
from dataclasses import replace

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import validate
from firecon.core.validation.names import find, listed, quote
from firecon.formats.documents import VERSION, Document, parse_document
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.formats.shipbuilder import originals, schema
from firecon.games.fullthrust.formats.shipbuilder.extras import KEY, Keys
from firecon.games.fullthrust.formats.shipbuilder.items import group_in, section_of, show
from firecon.games.fullthrust.formats.shipbuilder.prices import objections, totals
from firecon.games.fullthrust.formats.shipbuilder.reading import (
    SECTIONS,
    import_ship,
    pieces_of,
    ship_keys,
)
from firecon.games.fullthrust.formats.shipbuilder.versions import has_bare_armour
from firecon.games.fullthrust.shipyard.ordnance import feeding_magazine
from firecon.games.interface.foreign_format import ForeignShip

ORIGINAL = "shipbuilder"  # the key in which an imported ship keeps its JSON

_SENSORS = {4: {"advanced": False}, 5: {"advanced": True}}


def export_ship(ship: Blueprint) -> ForeignShip:
    """A ship that has not changed since it was imported goes back as it came.

    Only its name plate and totals are written afresh, unless its form is out of date or it is
    an export of ours, which may have shown less than we can now.
    """
    original, unchanged = _original(ship)
    shown = _written(ship, original)
    out_of_date = not original.get("orientation") or has_bare_armour(original)
    if not unchanged or out_of_date or KEY in original:
        return shown
    afresh = {key: shown.data[key] for key in ("name", "class", "armour", "points", "cpv")}
    kept = {key: value for key, value in original.items() if key in afresh or not find(key, afresh)}
    return replace(shown, data=kept | afresh)


def fleet_of(name: str, notes: str, ships: Sequence[ForeignShip]) -> Keys:
    extras = {KEY: {"version": VERSION, "notes": notes}} if notes else {}
    return {"name": name, "ships": [ship.data for ship in ships], **extras}


def needs_original(ship: Blueprint) -> bool:
    """Whether a ship's original holds anything that exporting it afresh would not."""
    if not ship.origin.original:
        return False
    try:
        afresh, original = _written(ship, {}).data, json.loads(ship.origin.original)
        return _as_designed(afresh) != _as_designed(original)
    except (InputError, TypeError, ValueError, RecursionError):
        return True


def _as_designed(data: Keys) -> Keys:
    """Without what every export writes afresh."""
    return {"class": ""} | data | {"points": None, "cpv": None}


def _original(ship: Blueprint) -> tuple[Keys, bool]:
    origin = ship.origin
    if not origin.original:
        return {}, False
    try:
        original = parse_document(origin.original, as_json=True)
        was = import_ship(Document(original, origin.source))
    except InputError:
        fault = "is damaged."
        raise InputError(
            fault,
            *origin.place,
            ORIGINAL,
            remedy="Take this key out: it holds only ftShipBuilder's ids and layout.",
            source=origin.source,
        ) from None
    return original, was.model_dump() == ship.model_dump()


def _written(ship: Blueprint, original: Keys) -> ForeignShip:
    with within(*ship.origin.place, source=ship.origin.source):
        showings = [show(entry) for entry in ship.systems]
        lines = [[dict(each.item) for _ in range(each.copies)] for each in showings]
        data = _hull(ship) | _fitted(ship, lines, original)
        plain = import_ship(Document(_without_orphans(data)))
        sums = totals(plain)
    data |= sums.stated | originals.unread(original, schema.BuilderShip)
    extras = _extras(ship, lines, validate(schema.BuilderShip, data))
    if plain.model_dump() != ship.model_dump():
        data[KEY] = extras

    unshown = [f"{key} = {quote(value)}" for key, value in extras["written"].items()]
    unshown += [lack for each in showings for lack in each.unshown]
    notices = []
    if unshown:
        named = "; ".join(dict.fromkeys(unshown))
        notices.append(f"ftShipBuilder cannot show these, which ride in an extra key: {named}.")
    if any("number" in group for group in data["fighters"]):
        notices.append(f"ftShipBuilder charges for {schema.GROUP} fighters in every group.")
    if faults := objections(plain, sums.mass):
        notices.append(f"ftShipBuilder will open it, but call it invalid for {listed(faults)}.")
    return ForeignShip(data, sums.points, notices)


def _hull(ship: Blueprint) -> Keys:
    optional = {"notes": ship.notes, "civilian": ship.civilian}
    return {
        "name": ship.name,
        "class": ship.ship_class,  # even if empty, or their name plate says "undefined"
        **{key: value for key, value in optional.items() if value},
        "mass": ship.mass,
        "orientation": "alpha",
        "hull": {"points": ship.hull, "rows": 4, "stealth": "0", "streamlining": "none"},
        "armour": [[boxes, 0] for boxes in ship.armour_layers],
    }


def _fitted(ship: Blueprint, lines: list[list[Keys]], original: Keys) -> Keys:
    """The lists of items. Those in `lines` gain their ids and links."""
    items: list[Keys] = [{"name": "drive", "thrust": ship.thrust, "advanced": ship.advanced_drive}]
    if ship.ftl:
        items.append({"name": "ftl", "advanced": False})
    if ship.sensors in _SENSORS:
        items.append({"name": "sensors", **_SENSORS[ship.sensors]})
    items += [item for line in lines for item in line]
    originals.inherit_items(items, original)
    originals.give_ids(items)
    groups = [
        group | {"hangar": item["id"]}
        for entry, line in zip(ship.systems, lines, strict=True)
        for item in line
        if item["name"] == "hangar" and (group := group_in(entry))
    ]
    originals.inherit_groups(groups, original)
    originals.give_ids(items + groups)
    _link_launchers(ship, lines)
    sections = {name: [item for item in items if section_of(item) == name] for name in SECTIONS}
    return sections | {"fighters": groups, "extras": []}


def _link_launchers(ship: Blueprint, lines: list[list[Keys]]) -> None:
    entries = dict(enumerate(ship.systems))
    magazines = {n: entry for n, entry in entries.items() if find(entry.type, ["magazine"])}
    for number, line in enumerate(lines):
        if line and line[0]["name"] == "salvoLauncher":
            with within("systems", number):
                feed = feeding_magazine(entries[number], magazines)
            if feed is not None and lines[feed]:
                for launcher in line:
                    launcher["magazine"] = lines[feed][0]["id"]


def _without_orphans(data: Keys) -> Keys:
    """We read no launcher that has several magazines and names none. Any one prices the same."""
    first = [{"magazine": i["id"]} for i in data["systems"] if i["name"] == "magazine"][:1]
    ordnance = [
        first[0] | item if first and item["name"] == "salvoLauncher" else item
        for item in data["ordnance"]
    ]
    return data | {"ordnance": ordnance}


def _extras(ship: Blueprint, lines: list[list[Keys]], theirs: schema.BuilderShip) -> Keys:
    read = ship_keys(theirs, ship.name)
    ours = ship.model_dump(mode="json", exclude={"systems"})
    written = {key: value for key, value in ours.items() if read.get(key) != value}
    pieces = {piece.id: piece.keys for piece in pieces_of(theirs)}
    systems = [
        {"written": entry.model_dump(mode="json", exclude_defaults=True)}
        | ({"ids": [item["id"] for item in line], "shown": pieces[line[0]["id"]]} if line else {})
        for entry, line in zip(ship.systems, lines, strict=True)
    ]
    shown = {key: read[key] for key in written if key in read}
    return {"version": VERSION, "written": written, "shown": shown, "systems": systems}
