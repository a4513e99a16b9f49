"""A stand-in for ftLibShip 5: its checks and its prices, written from the format alone."""

import json
import math

from firecon.api.exchange import export_text
from firecon.api.imports import import_content
from firecon.formats.documents import Document
from firecon.formats.fleets import read_fleet
from firecon.formats.rulesets import RuleSelection
from firecon.formats.toml_writing import toml_text

ARCS = ["F", "FS", "AS", "A", "AP", "FP"]
SECTIONS = {
    "systems": "drive ftl sensors fireControl adfc screen magazine hangar bay",
    "weapons": "pds scatterGun beam kgun needle torpedoPulse submunition mkp",
    "ordnance": "salvoLauncher salvo missile",
}
FIXED = {  # mass and points
    "fireControl": (1, 4),
    "adfc": (2, 8),
    "hangar": (9, 27),
    "pds": (1, 3),
    "scatterGun": (1, 5),
    "needle": (2, 6),
    "submunition": (1, 3),
    "salvoLauncher": (3, 9),
    "mkp": (1, 4),
    "missile": (2, 6),
}
MOUNTS = {  # mass by the number of arcs
    ("beam", 1): {6: 1},
    ("beam", 2): {3: 2, 6: 3},
    ("beam", 3): {arcs: 3 + arcs for arcs in range(1, 7)},
    ("beam", 4): {arcs: 6 + 2 * arcs for arcs in range(1, 7)},
    ("kgun", 1): {6: 2},
    ("kgun", 2): {1: 3, 2: 4},
    **{("kgun", rank): {1: 5 + 3 * (rank - 3)} for rank in range(3, 16)},
    ("torpedoPulse", None): {1: 4, 2: 5, 3: 6},
}
ARC_COUNTS = {"needle": 2, "submunition": 3, "salvoLauncher": 3, "salvo": 3, "missile": 3}


def items(ship, name=None):
    return [i for section in SECTIONS for i in ship[section] if name in (None, i["name"])]


def rounded(number):
    return max(1, math.floor(number + 0.5)) if number else 0


def price(item, mass):
    name, advanced, extended = item["name"], item.get("advanced"), item.get("modifier") == "er"
    if name in FIXED:
        return FIXED[name]
    if name in ("beam", "kgun", "torpedoPulse"):
        weight = MOUNTS[name, item.get("class")][item["numArcs"]]
        return weight, weight * (4 if name == "kgun" else 3)
    weight, rate = {
        "drive": (rounded(mass * 0.05 * item.get("thrust", 0)), 3 if advanced else 2),
        "ftl": (rounded(mass * 0.1), 2),
        "sensors": (4 if advanced else 2, 4),
        "screen": (max(3, rounded(mass * 0.05)), 3),
        "magazine": (item.get("capacity", 0) * (3 if extended else 2), 3),
        "salvo": (5 if extended else 4, 3),
        "bay": (
            math.ceil(item.get("capacity", 0) / (4 if item.get("type") == "passenger" else 1)),
            0,
        ),
    }[name]
    return weight, weight * rate


def weigh_if_well_formed(ship):
    """Assert all that its validation does, but for whether the parts fit."""
    mass, boxes = ship["mass"], ship["hull"]["points"] + sum(map(sum, ship["armour"]))
    assert isinstance(ship["class"], str)
    assert set(ship["hull"]) == {"points", "rows", "stealth", "streamlining"}
    for section, names in SECTIONS.items():
        assert {item["name"] for item in ship[section]} <= set(names.split())
    ids = [item["id"] for item in items(ship) + ship["fighters"]]
    assert len(set(ids)) == len(ids)
    for item in items(ship):
        assert item.get("numArcs") == ARC_COUNTS.get(item["name"], item.get("numArcs"))
        assert "numArcs" not in item or item["leftArc"] in ARCS
    magazines = {magazine["id"]: magazine["capacity"] for magazine in items(ship, "magazine")}
    assert min(magazines.values(), default=2) >= 2
    assert {item["magazine"] for item in items(ship) if "magazine" in item} <= set(magazines)
    hangars = [hangar["id"] for hangar in items(ship, "hangar")]
    for group in ship["fighters"]:
        hangars.remove(group["hangar"])

    points = 2 * ship["hull"]["points"] + sum(price(item, mass)[1] for item in items(ship))
    points += sum(2 * layer * plain for layer, (plain, _) in enumerate(ship["armour"], start=1))
    idle = sum(price(item, mass)[0] for item in items(ship, "bay") + items(ship, "hangar"))
    cpv = points - 18 * len(items(ship, "hangar")) + max(1, rounded((mass - idle) ** 2 / 100))
    assert ship["points"] == mass + points + 18 * len(ship["fighters"])
    assert ship["cpv"] == cpv + 48 * len(ship["fighters"]) or idle > mass
    return boxes + sum(price(item, mass)[0] for item in items(ship))


def exported(design, form="json"):
    return export_text(
        Document(design) if isinstance(design, dict) else design, form, RuleSelection()
    )


def theirs(design):
    return json.loads(exported(design).text)


def imported(content):
    (one,) = import_content((content if isinstance(content, str) else json.dumps(content)).encode())
    return one


def through_our_toml(ship):
    return imported(toml_text(imported(ship).data)).data


def designs(design):
    fleet = read_fleet(Document(design) if isinstance(design, dict) else design)
    return [ship.model_dump() for ship in fleet.ships]
