"""Exports and imports against the real ftLibShip 5, if FTLIBSHIP names a built copy's folder."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import firecon
from firecon.formats.documents import Document
from firecon.formats.lookup import built_ins
from tests.games.fullthrust.formats.builder import (
    ARCS,
    designs,
    exported,
    imported,
    items,
    price,
    theirs,
)
from tests.games.fullthrust.formats.test_round_trips import NAVAL, ships
from tests.games.fullthrust.formats.test_shipbuilder_samples import SAMPLES, SHIPS

LIBRARY = os.environ.get("FTLIBSHIP") and Path(os.environ["FTLIBSHIP"]).resolve()
MANY = settings(max_examples=400, derandomize=True, deadline=None)
OBJECTIONS = {"BADMASS": "a mass outside", "LOWHULL": "under a tenth", "OVERMASS": "it weighs at"}

pytestmark = pytest.mark.skipif(not LIBRARY, reason="FTLIBSHIP names no copy of the library")


@pytest.fixture(scope="module")
def ask():
    command = ["node", Path(__file__).with_name("ask_ftlibship.mjs"), LIBRARY]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as node:

        def ask(ship):
            print(json.dumps(ship), file=node.stdin, flush=True)
            return json.loads(node.stdout.readline())

        yield ask


def is_all_bays(ship):
    """Where bays outweigh the whole hull, it squares a negative mass into the CPV."""
    bays = items(ship, "bay") + items(ship, "hangar")
    return sum(price(bay, ship["mass"])[0] for bay in bays) > ship["mass"]


def agrees(ask, export):
    """Its totals and plate are right, and it is valid unless a notice says why not."""
    ship, notices = json.loads(export.text), " ".join(export.notices)
    found = ask(ship)

    assert ship["points"] == found["points"]
    assert ship["cpv"] == found["cpv"] or is_all_bays(ship)
    assert found["plate"] == f'{ship["class"]} "{ship["name"]}"'
    assert set(found["errors"]) == {code for code, said in OBJECTIONS.items() if said in notices}
    assert found["valid"] == ("invalid" not in notices)
    assert "OVERMASS" not in found["errors"] or f"weighs at {found['mass']}," in notices
    return found


@pytest.mark.parametrize("name", [name for name in built_ins("ship") if name not in NAVAL])
def test_every_built_in_ship_is_valid(ask, name):
    assert agrees(ask, exported(name))["valid"]


@pytest.mark.skipif(not SAMPLES.is_dir(), reason="the samples are not here")
@pytest.mark.parametrize("name", SHIPS.split())
def test_every_sample_goes_back_valid_at_our_price(ask, name):
    path = SAMPLES / f"{name}.json"
    ours, found = firecon.ship(path), agrees(ask, exported(path))

    assert found["valid"]
    assert (found["points"], found["mass"]) == (ours.npv + ours.fighter_points, ours.mass_used)


@MANY
@given(ships())
def test_any_export_is_as_its_notices_say(ask, ship):
    agrees(ask, exported(ship))


def item(name, **keys):
    return st.fixed_dictionaries({"name": st.just(name), **keys})


def mounted(name, arcs, **keys):
    return item(name, leftArc=st.sampled_from(ARCS), numArcs=st.sampled_from(arcs), **keys)


def maybe_extended(fitted):
    return fitted | fitted.map(lambda keys: keys | {"modifier": "er"})


ANY_ARCS = range(1, 7)
SYSTEMS = st.one_of(
    *map(item, ("fireControl", "adfc", "hangar", "screen")),
    item("screen", level=st.integers(1, 2)),
    item("bay", type=st.sampled_from(["cargo", "passenger"]), capacity=st.integers(1, 20)),
    maybe_extended(item("magazine", capacity=st.integers(2, 5))),
)
WEAPONS = st.one_of(
    *map(item, ("pds", "scatterGun")),
    mounted("beam", ANY_ARCS, **{"class": st.sampled_from([1, 3, 4])}),
    mounted("beam", range(3, 7), **{"class": st.just(2)}),
    mounted("kgun", ANY_ARCS, **{"class": st.integers(1, 15)}),
    mounted("needle", [1, 2], **{"class": st.just(1)}),
    mounted("torpedoPulse", ANY_ARCS),
    mounted("submunition", [3]),
    item("mkp", arc=st.sampled_from(ARCS)),
)
ORDNANCE = mounted("missile", [3]) | maybe_extended(mounted("salvo", [3]))
ONE_EACH = (
    item("drive", thrust=st.integers(0, 8), advanced=st.booleans()),
    st.none() | item("ftl"),
    st.none() | item("sensors", advanced=st.booleans()),
)


@st.composite
def their_ships(draw):
    mass = draw(st.integers(100, 300) | st.integers(5, 300))
    ship = {
        "name": "Any",
        "mass": mass,
        "orientation": "alpha",
        "hull": {"points": -(-mass // 10), "rows": 4, "stealth": "0", "streamlining": "none"},
        "armour": [[boxes, 0] for boxes in draw(st.lists(st.integers(0, 6), max_size=4))],
        "systems": [*filter(None, map(draw, ONE_EACH)), *draw(st.lists(SYSTEMS, max_size=5))],
        "weapons": draw(st.lists(WEAPONS, max_size=5)),
        "ordnance": draw(st.lists(ORDNANCE, max_size=2)),
    }
    for number, fitted in enumerate(items(ship)):
        fitted["id"] = f"id{number}"
    launcher = {"name": "salvoLauncher", "leftArc": "FP", "numArcs": 3}
    for magazine in items(ship, "magazine"):
        ship["ordnance"].append(launcher | {"id": f"L{magazine['id']}", "magazine": magazine["id"]})
    ship["fighters"] = [
        {
            "type": "standard",
            "hangar": hangar["id"],
            "skill": draw(st.sampled_from(["ace", "turkey"])),
        }
        for hangar in items(ship, "hangar")
        if draw(st.booleans())
    ]
    return ship


def rounds_differently(ship):
    """It rounds each screen generator by itself, and a drive in floating point."""
    generators = sum(screen.get("level", 1) for screen in items(ship, "screen"))
    return generators > 1 or ship["mass"] * items(ship, "drive")[0]["thrust"] % 20 == 10


@MANY
@given(their_ships())
def test_any_import_is_priced_as_there_and_goes_back(ask, ship):
    assume(not is_all_bays(ship))
    found = ask(ship)
    stated = ship | {"points": found["points"], "cpv": found["cpv"]}
    ours = firecon.ship(Document(stated, foreign=True))

    totals = (ours.npv + ours.fighter_points, ours.cpv + ours.fighter_cpv, ours.mass_used)
    if totals != (found["points"], found["cpv"], found["mass"]):
        assert rounds_differently(ship)
        assert any("the file says" in notice for notice in ours.notices)
    afresh = {key: value for key, value in imported(stated).data.items() if key != "shipbuilder"}
    assert agrees(ask, exported(afresh))["points"] == found["points"]
    assert designs(imported(theirs(afresh)).data) == designs(afresh)
