"""What ftShipBuilder is shown for one of our systems, and what it cannot be shown."""

from dataclasses import dataclass

from firecon.core.validation.forms import validate
from firecon.core.validation.names import find, quote
from firecon.games.fullthrust.arcs import ALL_ARCS, ARC_NAMES, arc_mask, arc_names
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.formats.shipbuilder import schema
from firecon.games.fullthrust.formats.shipbuilder.extras import Keys
from firecon.games.fullthrust.formats.shipbuilder.reading import (
    HOLDS,
    LOADS,
    TYPES,
    arc_count,
    entry_for,
)
from firecon.games.fullthrust.formats.shipbuilder.schema import BuilderItem
from firecon.games.fullthrust.shipyard.bays import fighters_in

_BAY_TYPES = {ours: theirs for theirs, (ours, _) in HOLDS.items()}
_NAMES = {ours: theirs for theirs, ours in TYPES.items()} | dict.fromkeys(_BAY_TYPES, "bay")
_ORDNANCE = ("salvoLauncher", "salvo", "missile")
_WEAPONS = ("pds", "scatterGun", "beam", "kgun", "needle", "torpedoPulse", "submunition", "mkp")
_TOP_CLASS = {"beam": 4, "kgun": keys.MOST_CLASS}
_CAPACITIES = range(2, 1001)
_UNCHANGING: dict[str, Keys] = {
    "screen": {"area": False, "advanced": False},
    "hangar": {"isRack": False, "critRules": False},
    "needle": {"class": 1},
    "missile": {"leftArc": "FP", "numArcs": 3},
}


@dataclass(frozen=True)
class ShownItem:
    """`copies` of one item, with no id yet. `unshown` names what they do not tell."""

    item: Keys
    copies: int
    unshown: list[str]


def section_of(item: Keys) -> str:
    name = item["name"]
    return "ordnance" if name in _ORDNANCE else "weapons" if name in _WEAPONS else "systems"


def show(entry: Entry) -> ShownItem:
    ours = find(entry.type, _NAMES)
    if ours is None:
        return ShownItem({}, 0, [entry.type])
    name = _NAMES[ours]
    item: Keys = {"name": name, **_UNCHANGING.get(name, {}), **_size(ours, entry)}
    if name in _TOP_CLASS and not 1 <= item["class"] <= _TOP_CLASS[name]:
        return ShownItem({}, 0, [f"class {item['class']} {ours}"])
    if name == "magazine" and item["capacity"] not in _CAPACITIES:
        return ShownItem({}, 0, [f"magazine of capacity {item['capacity']}"])
    item |= _arcs(name, item.get("class", 1), _mask(entry))
    copies = entry.count * (keys.LEVEL.read(entry) if name == "screen" else 1)
    return ShownItem(item, copies, _unshown(ours, entry, item))


def group_in(bay: Entry) -> Keys | None:
    """The fighters that a bay is shown to hold, with no id or hangar yet."""
    fighters, pilots = fighters_in(bay, schema.GROUP), keys.PILOTS.read(bay)
    if not fighters:
        return None
    short = {"number": fighters} if fighters < schema.GROUP else {}
    skill = {"skill": pilots} if pilots != keys.PILOTS.default else {}
    return {"name": "fighters", "type": "standard", "mods": [], **short, **skill}


def _size(ours: str, entry: Entry) -> Keys:
    name = _NAMES[ours]
    if name in _TOP_CLASS:
        return {"class": keys.CLASS.read(entry)}
    if name == "bay":
        ratio = HOLDS[_BAY_TYPES[ours]][1]
        return {"type": _BAY_TYPES[ours], "capacity": round(keys.MASS.read(entry) / ratio)}
    if name not in ("magazine", "salvo"):
        return {}
    extended = {"modifier": "er"} if _loads(entry) == {LOADS["er"]} else {}
    salvos = keys.SALVOS.read(entry) + sum(keys.LOADS.read(entry).values())
    return ({"capacity": salvos} if name == "magazine" else {}) | extended


def _loads(entry: Entry) -> set[str]:
    stocked = [load for load, salvos in keys.LOADS.read(entry).items() if salvos]
    loads = stocked or [keys.LOAD.read(entry) or LOADS[None]]
    return {find(load, LOADS.values()) or load for load in loads}


def _mask(entry: Entry) -> int:
    return arc_mask(keys.ARCS.read(entry)) or ALL_ARCS


def _arcs(name: str, rank: int, mask: int) -> Keys:
    """The nearest mount that they have."""
    if name == "mkp":
        return {"arc": arc_names(mask)[0]}
    ours = mask.bit_count()
    count = arc_count(name, rank, 2 if name == "needle" else ours)
    if not count:
        return {}
    first = ARC_NAMES.index(arc_names(mask)[0]) - (count - ours) // 2 * (count > ours)
    return {"leftArc": ARC_NAMES[first % 6], "numArcs": count}


def _unshown(ours: str, entry: Entry, item: Keys) -> list[str]:
    shown = validate(Entry, entry_for(validate(BuilderItem, item)))
    told = {key.name: True for key in FLEET_BOOK.systems[ours].keys}
    if keys.ARCS.name in told:
        told[keys.ARCS.name] = _mask(entry) == _mask(shown)
    if ours in ("magazine", "salvo-rack"):
        told[keys.LOADS.name] = told[keys.LOAD.name] = _loads(entry) == _loads(shown)
    if ours == "fighter-bay":
        told[keys.FIGHTERS.name] = fighters_in(entry, schema.GROUP) <= schema.GROUP
    if ours == "missile":
        usual = list(FLEET_BOOK.missiles.warheads)[:1]
        told[keys.WARHEAD.name] = [find(w, usual) for w in keys.WARHEAD.read(entry)] in ([], usual)
    return [
        f"{ours} {key} = {quote(value)}"
        for key, value in entry.further_keys.items()
        if not told.get(find(key, told) or "")
    ]
