"""Importing ftShipBuilder ships and fleets. Whatever the Fleet Book lacks is refused by name."""

import json
import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import groupby
from typing import Any

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import ByName, F, OpenForm, Whole, validate, validate_value
from firecon.core.validation.names import counted, find, fold, match, nearest, numbered, quote
from firecon.core.validation.origins import Origin
from firecon.formats.documents import Document, without_version
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.design.fitting import STANDARD_PILOTS
from firecon.games.fullthrust.formats.shipbuilder import schema
from firecon.games.fullthrust.formats.shipbuilder.extras import (
    KEY,
    ExportedItem,
    Extras,
    FleetExtras,
    Keys,
    Restorer,
)
from firecon.games.fullthrust.formats.shipbuilder.schema import BuilderItem
from firecon.games.fullthrust.formats.shipbuilder.versions import read_for_its_age

_Place = tuple[str | int, ...]
_Placed = tuple[_Place, str | None, BuilderItem]  # with the name that we know it by, if any

SECTIONS = ("systems", "weapons", "ordnance")
TYPES = {
    "fireControl": "fire-control",
    "adfc": "adfc",
    "screen": "screen",
    "magazine": "magazine",
    "hangar": "fighter-bay",
    "bay": "cargo",
    "pds": "pds",
    "scatterGun": "scattergun",
    "beam": "beam",
    "kgun": "k-gun",
    "needle": "needle-beam",
    "torpedoPulse": "pulse-torpedo",
    "submunition": "submunition-pack",
    "mkp": "mkp-pack",
    "salvoLauncher": "salvo-launcher",
    "salvo": "salvo-rack",
    "missile": "missile",
}
_MOST_NAMED = 10  # of the keys that were not read
_ONE_EACH = ("drive", "ftl", "sensors")  # these become keys of the ship
HOLDS = {"cargo": ("cargo", 1.0), "passenger": ("passengers", 0.25)}
LOADS = {None: "SM1", "er": "FB-ER"}  # by their modifier


def import_fleet(document: Document) -> tuple[str, str, list[Blueprint]]:
    """Its name, notes and ships."""
    fleet = validate(schema.BuilderFleet, document.data)
    ships = []
    for number, written in enumerate(document.data[find("ships", document.data) or ""]):
        with within("ships", number):
            ships.append(import_ship(replace(document, data=written), ("ships", number)))
    extras = _extras(fleet, FleetExtras) or FleetExtras()
    if unread := [
        key for key in fleet.further_keys if key != KEY and fold(key) not in schema.COSMETIC
    ]:
        first = ships[0].origin
        notice = f"its fleet has keys that were not read: {', '.join(map(quote, unread))}."
        ships[0].came_from(replace(first, notices=(*first.notices, notice)))
    return fleet.name or document.stem, extras.notes, ships


def import_ship(document: Document, place: _Place = ()) -> Blueprint:
    ship = validate(schema.BuilderShip, document.data)
    name = ship.name or ship.ship_class or document.stem
    with within("notes"):
        _refuse_broken_text(ship.notes)
    _refuse_what_we_lack(name, ship, _items(ship))
    return read_for_its_age(ship, document.data, partial(_blueprint, name, document, place))


def _blueprint(name: str, document: Document, place: _Place, ship: schema.BuilderShip) -> Blueprint:
    keys, pieces = ship_keys(ship, name), pieces_of(ship)
    notices = _unread_keys(ship, _items(ship))
    printed = None if ship.points is None else round(ship.points)

    extras = _extras(ship, Extras)
    if extras is None:
        systems = _lines(pieces)
    else:
        restorer = Restorer(extras)
        unedited = restorer.unedited(pieces)
        keys, pieces = restorer.ship_keys(keys), restorer.pieces(pieces)
        systems = (
            [line.written.model_dump() for line in extras.systems] if unedited else _lines(pieces)
        )
        notices += restorer.notices()
        printed = None  # it is the price of what ftShipBuilder was shown
    if any(piece.keys["type"] == "missile" and not piece.restored for piece in pieces):
        notices.append("its heavy missiles are read as More Thrust missiles, at the same price.")
    original = json.dumps(document.data, separators=(",", ":"))
    origin = Origin(document.source, place, printed, tuple(notices), original)
    return validate(Blueprint, keys | {"systems": systems}).came_from(origin)


def ship_keys(ship: schema.BuilderShip, name: str) -> Keys:
    """All of our keys but `systems`."""
    single = {kind: item for _, kind, item in _items(ship) if kind in _ONE_EACH}
    drive, sensors = single.get("drive"), single.get("sensors")
    layers = [plain for plain, _ in ship.armour]
    return {
        "name": name,
        "class": ship.ship_class or "",
        "notes": ship.notes or "",
        "mass": ship.mass,
        "hull": ship.hull.points,
        "armour": layers if any(layers[1:]) else sum(layers),
        "thrust": drive.thrust if drive else 0,
        "advanced_drive": bool(drive and drive.advanced),
        "ftl": "ftl" in single,
        "civilian": ship.civilian,
        "sensors": 3 if sensors is None else 5 if sensors.advanced else 4,
    }


def pieces_of(ship: schema.BuilderShip) -> list[ExportedItem]:
    pieces = []
    for where, kind, item in _items(ship):
        if kind in TYPES:
            with within(*where):
                pieces.append(ExportedItem(item.id, entry_for(item), where))
    _assign_hangars(
        [piece for piece in pieces if piece.keys["type"] == "fighter-bay"], ship.fighters
    )
    return pieces


def _items(ship: schema.BuilderShip) -> list[_Placed]:
    return [
        ((section, number), item.kind, item)
        for section in SECTIONS
        for number, item in enumerate(getattr(ship, section))
    ]


def _extras(form: OpenForm, kind: type[F]) -> F | None:
    if KEY not in form.further_keys:
        return None
    with within(KEY):
        _refuse_broken_text(form.further_keys[KEY])
        return validate(kind, without_version(validate_value(ByName[Any], form.further_keys[KEY])))


def _refuse_broken_text(value: object) -> None:
    """JSON can spell half of an emoji, which no file of ours could hold."""
    try:
        json.dumps(value, ensure_ascii=False).encode()
    except UnicodeEncodeError:
        raise InputError(
            "it has half of a character in it.", remedy="Type that text again."
        ) from None


def _refuse_what_we_lack(name: str, ship: schema.BuilderShip, items: list[_Placed]) -> None:
    """Name all of it at once, and point to the first."""
    lacks = [*_hull_lacks(ship), *((at, lack) for at, _, item in items for lack in _lacks(item))]
    for single in _ONE_EACH:
        lacks += [(at, f"a second {kind}") for at, kind, _ in items if kind == single][1:]
    if lacks:
        counts = Counter(lack for _, lack in lacks)
        listed = ", ".join(lack + (f" (x{n})" if n > 1 else "") for lack, n in counts.items())
        raise InputError(
            f"{name} has what firecon's Fleet Book rules lack: {listed}.",
            *lacks[0][0],
            remedy="Take that off in ftShipBuilder, and save the ship again.",
        )


def _hull_lacks(ship: schema.BuilderShip) -> Iterator[tuple[_Place, str]]:
    hull = ship.hull
    checks = (
        ("hull", f"a hull of {hull.rows} rows", hull.rows != 4),
        ("hull", f"hull stealth {hull.stealth}", hull.stealth != "0"),
        ("hull", f"{hull.streamlining} streamlining", fold(hull.streamlining) != "none"),
        ("armour", "regenerating armour", any(regenerating for _, regenerating in ship.armour)),
        ("orientation", f"{ship.orientation} arcs", fold(ship.orientation or "alpha") != "alpha"),
        ("flawed", "a flawed design", ship.flawed),
        ("gunboatSquadrons", "gunboats", ship.gunboats),
    )
    yield from (((key,), lack) for key, lack, found in checks if found)
    for number, group in enumerate(ship.fighters):
        if fold(group.type) != "standard" or group.mods:
            yield ("fighters", number), f"{' '.join([*group.mods, group.type])} fighters"


def _lacks(item: BuilderItem) -> Iterator[str]:
    kind, modifier = item.kind, fold(item.modifier or "none")
    if kind is None:
        yield item.name or "a system with no name"
        return
    extended = modifier == "er" and kind in ("magazine", "salvo")
    checks = {
        f"advanced {kind}": item.advanced and kind not in ("drive", "sensors"),
        f"area {kind}": item.area,
        f"{item.modifier} {kind}": modifier != "none" and not extended,
        f"{kind} with isRack": item.is_rack,
        f"{kind} with critRules": item.crit_rules,
        f"{kind} with transferMass": item.transfer_mass,
        f"{item.type} bay": kind == "bay" and not find(item.type, HOLDS),
        "broadside class 2 beam": (kind, item.rank) == ("beam", 2) and item.arc_count in (1, 2),
        f"class {item.rank} needle": kind == "needle" and item.rank > 1,
        "needle of over 2 arcs": kind == "needle" and item.rank == 1 and (item.arc_count or 2) > 2,
    }
    yield from (lack for lack, found in checks.items() if found)


def entry_for(item: BuilderItem) -> Keys:
    kind = match(item.name, TYPES, "system")
    entry: Keys = {"type": TYPES[kind]}
    load = LOADS["er" if fold(item.modifier or "") == "er" else None]
    if kind in ("beam", "kgun"):
        entry["class"] = item.rank
    if arcs := _arcs(kind, item):
        entry["arcs"] = arcs
    if kind == "screen":
        entry["level"] = item.level or 1
    elif kind == "magazine":
        entry["loads"] = {load: _salvos(item)}
    elif kind == "salvo":
        entry["load"] = load
    elif kind == "salvoLauncher" and item.magazine:
        entry["magazine"] = item.magazine
    elif kind == "bay":
        entry["type"], ratio = HOLDS[fold(item.type)]
        entry["mass"] = math.ceil((item.capacity or 1) * (item.ratio or ratio))
    return entry


def _salvos(magazine: BuilderItem) -> int:
    with within("capacity"):
        return int(validate_value(Whole, magazine.capacity or 2))


def arc_count(kind: str, rank: int, written: int) -> int:
    """How many arcs ftShipBuilder gives a weapon, with the same corrections. 0 if it has none."""
    return {
        "beam": {1: 6, 2: 6 if written == 6 else 3}.get(rank, written),
        "kgun": {1: 6, 2: min(2, written)}.get(rank, 1),
        "torpedoPulse": min(3, written),
        "needle": min(2, written),
        "submunition": 3,
        "salvoLauncher": 3,
        "salvo": 3,
    }.get(kind, 0)


def _arcs(kind: str, item: BuilderItem) -> list[str]:
    """None are listed for a weapon that has all six."""
    if kind == "mkp":
        with within("arc"):
            return [match(item.arc or "F", ARC_NAMES, "arc")]
    count = arc_count(
        kind, item.rank, item.arc_count or (1 if kind in ("kgun", "torpedoPulse") else 6)
    )
    if not count:
        return []
    usual = "FP" if kind in ("salvo", "salvoLauncher", "submunition") else "F"
    with within("leftArc"):
        first = ARC_NAMES.index(match(item.left_arc or usual, ARC_NAMES, "arc"))
    return [ARC_NAMES[(first + step) % 6] for step in range(count % 6)]


def _lines(pieces: list[ExportedItem]) -> list[Keys]:
    """Our `systems`, with each launcher linked to its magazine by name."""
    pieces = [replace(piece, keys=dict(piece.keys)) for piece in pieces]
    magazines = [piece for piece in pieces if find(piece.keys["type"], ["magazine"])]
    _name_magazines([magazine.keys for magazine in magazines])
    for piece in pieces:
        if piece.place and find(piece.keys["type"], ["salvo-launcher"]):
            with within(*piece.place):
                _link(piece.keys, magazines)
    return [
        {**keys, "count": sum(piece.count for piece in alike)}
        for keys, alike in groupby(pieces, lambda piece: piece.keys)
    ]


def _name_magazines(magazines: list[Keys]) -> None:
    """Ids will not do as names, for two may differ only in case."""
    given = [keys.pop(find("name", keys) or "", "") for keys in magazines]
    names = numbered(str(name or f"magazine {n}") for n, name in enumerate(given, start=1))
    for keys, name in zip(magazines, names, strict=True):
        keys["name"] = name


def _link(launcher: Keys, magazines: list[ExportedItem]) -> None:
    """A magazine that ftShipBuilder was not shown has no id, and goes by its name."""
    wanted = str(launcher.pop(find("magazine", launcher) or "", ""))
    if not wanted and len(magazines) <= 1:
        return
    names = [
        magazine.keys["name"]
        for magazine in magazines
        if (magazine.id == wanted if magazine.place else find(wanted, [magazine.keys["name"]]))
    ]
    if len(names) != 1:
        raise InputError(
            "it names no one magazine on the ship.", "magazine", remedy="Link it to one."
        )
    launcher["magazine"] = names[0]


def _assign_hangars(bays: list[ExportedItem], groups: list[schema.BuilderFighters]) -> None:
    """Put each group in the hangar that it names. One that is in flight takes any that is free."""
    if len(groups) > len(bays):
        fault = f"it has {counted(len(groups), 'group')} for {counted(len(bays), 'hangar')}."
        raise InputError(f"{fault} Give each group a hangar.", "fighters")
    free, ids = list(bays), [bay.id for bay in bays]
    for group in sorted(groups, key=lambda group: group.hangar not in ids):
        bay = next((bay for bay in free if bay.id == group.hangar), free[0])
        free.remove(bay)
        bay.keys.update(_group_keys(group))
    for bay in free:
        bay.keys["empty"] = True


def _group_keys(group: schema.BuilderFighters) -> Keys:
    if group.number == 0:
        return {"empty": True}
    short = {"fighters": group.number} if group.number < schema.GROUP else {}
    return short | ({"pilots": group.skill} if group.skill != STANDARD_PILOTS else {})


def _unread_keys(ship: schema.BuilderShip, items: list[_Placed]) -> list[str]:
    """The format allows unknown keys, so those that hold anything get a notice."""
    records: list[tuple[_Place, schema.Record]] = [((), ship), (("hull",), ship.hull)]
    records += [(at, item) for at, _, item in items]
    records += [(("fighters", number), group) for number, group in enumerate(ship.fighters)]
    unread = []
    for place, record in records:
        keys = [key for key in record.further_keys if fold(key) not in schema.COSMETIC]
        keys = [key for key in keys if place or key != KEY]
        with within(*place):
            _refuse_misspelt_keys(keys, record)
        unread += [key for key in keys if record.further_keys[key] not in (None, "", [], {})]
    unread = list(dict.fromkeys(unread))
    more = f" and {len(unread) - _MOST_NAMED:,} more" if len(unread) > _MOST_NAMED else ""
    listed = ", ".join(map(quote, unread[:_MOST_NAMED])) + more
    return [f"these keys mean nothing to firecon, and were not read: {listed}."] if unread else []


def _refuse_misspelt_keys(keys: list[str], record: schema.Record) -> None:
    """A misspelling of a key that is absent would change the design."""
    fields = type(record).model_fields
    given = [fields[name].alias or name for name in record.model_fields_set if name in fields]
    absent = [key for key in record.design_keys() if key not in given]
    for key in keys:
        meant = nearest(key, absent, likeness=0.8)
        if meant:
            raise InputError(f"unknown key {quote(key)}.", remedy=f"Did you mean {meant!r}?")
