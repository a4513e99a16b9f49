"""Pricing, printing, importing and exporting over HTTP."""

import io
import json
import tomllib
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

# FT-NPV-1: 20 for mass, 12 for hull, 8 for drive, 4 for FTL, 3 for the beam and 4 for its control.
WASP = {
    "name": "Wasp",
    "mass": 20,
    "hull": 6,
    "thrust": 4,
    "systems": [{"type": "beam", "class": 1}, {"type": "fire-control"}],
}
POINTS = 51
MARKUP = '<script>alert("x")</script> & #[a]'
ALL = {"rules": ["all"]}


def appraise(site, what, design, **more):
    answer = site.post(f"/api/shipyard/{what}", json={"design": design, **more})
    assert answer.status_code == 200, answer.text
    return answer.json()


def parts(site, **body):
    return site.post("/api/shipyard/parts", json=body).json()


def test_enhanced_stealth_adds_half_the_basic_hull_once_its_rule_is_on(site):
    off = appraise(site, "ship", WASP | {"stealth": 4})
    on = appraise(site, "ship", WASP | {"stealth": 4}, rules={"rules": ["stealth-ecm"]})

    assert (off["report"]["npv"], off["rules_wanted"]) == (POINTS, ["stealth-ecm"])
    assert (on["report"]["npv"], on["rules_wanted"]) == (POINTS + 10, [])


def test_each_game_says_what_can_be_designed_and_in_what_words(site):
    games = site.get("/api/shipyard/games").json()
    space, sea = games["full-thrust"], games["ogre-naval"]

    assert (space["kinds"], sea["kinds"]) == (["ship", "fleet", "missile"], ["ship", "fleet"])
    assert (space["foreign_program"], sea["foreign_program"]) == ("ftShipBuilder", None)
    assert (sea["noun"], sea["capacity"]) == ("unit", "space")
    assert sea["capacity"] in appraise(site, "ship", "cruiser")["report"]["parts"][0]


def test_a_designs_totals_are_those_that_it_has(site):
    wasp = appraise(site, "ship", WASP)["totals"]

    # 6 for hull, 4 for drive, 2 for FTL, and 1 each for the beam and its control.
    assert (wasp["Points"], wasp["Mass used"]) == (str(POINTS), "14 of 20")
    assert list(wasp) == ["Points", "CPV", "Mass used"]
    assert "Fighters" in appraise(site, "ship", "roost")["totals"]
    assert list(appraise(site, "ship", "cruiser")["totals"]) == ["Points", "Space used"]
    assert list(appraise(site, "ship", "heavy-tank")["totals"]) == ["Points"]


def test_an_unfinished_ship_has_a_fault_with_its_place(site):
    answer = appraise(site, "ship", WASP | {"systems": [{"type": "missile", "drive": "fast"}]})

    assert (answer["report"], answer["sheet"]) == (None, None)
    assert answer["fault"]["place"] == ["systems", 0]
    assert "--rules" not in answer["fault"]["message"]
    assert answer["rules_wanted"] == ["modular-missiles"]


def test_an_unfinished_ship_has_a_line_for_each_mistake(site):
    systems = [{"type": "pdss"}, {"type": "missile", "drive": "fast"}]
    answer = appraise(site, "ship", WASP | {"thrust": -1, "systems": systems})

    places = [line.partition(":")[0] for line in answer["fault"]["message"].splitlines()]
    assert places == ["thrust", "systems, entry 1, type", "systems, entry 2"]
    assert answer["rules_wanted"] == ["modular-missiles"]


def test_an_unfinished_ship_is_told_what_the_salvos_of_each_magazine_are(site):
    systems = [
        {"type": "salvo-launcher", "pattern": "SML-2x4", "magazine": "fore"},
        {"type": "magazine", "name": "fore", "salvos": 2},
        {"type": "no such thing"},
        {"type": "magazine", "name": "aft"},
    ]
    answer = appraise(site, "ship", {"systems": systems}, rules=ALL)

    assert (answer["report"], answer["standard_loads"]) == (None, {"1": "SM2", "3": "SM1"})


def test_a_missile_has_its_name_on_the_bill_and_the_sheet(site):
    answer = appraise(site, "ship", WASP | {"systems": [{"type": "missile", "name": "Dart"}]})

    assert "Dart missile" in [part["name"] for part in answer["report"]["parts"]]
    assert "Dart" in answer["sheet"]


def test_a_fleet_is_held_to_its_limit(site):
    report = appraise(site, "fleet", {"ships": [{"design": WASP, "count": 2}]}, limit=100)["report"]

    assert report["problems"] == ["The fleet costs 102 points, 2 over its limit."]


def test_a_missile_is_priced_by_its_parts(site):
    """MM-1: a fast drive is 4.5 points, and each of the other four parts 1.5."""
    report = appraise(site, "missile", {"drive": "fast", "fuel": 2})["report"]

    assert (report["mass"], report["points"], report["range_mu"]) == (3, 11, 48)


@pytest.mark.parametrize("game", ["full-thrust", "ogre-naval"])
def test_a_new_design_is_legal(site, game):
    assert appraise(site, "ship", parts(site, game=game)["start"])["report"]["legal"]


def test_every_system_and_every_choice_that_is_offered_can_be_built(site):
    entries = []
    for system in parts(site, rules=ALL)["systems"]:
        start = system["start"]
        entries.append(start)
        for setting in system["settings"]:
            for value in (choice["value"] for choice in setting["choices"]):
                entry = {k: v for k, v in start.items() if k != setting["instead_of"]}
                entry[setting["key"]] = {value: 1} if setting["type"] == "counts" else value
                if setting["key"] == "class":
                    entry["arcs"] = system["mounts"][str(value)]["usual"]
                entries.append(entry)
    entries = [e for e in entries if e.get("warhead") != "interceptor"]  # it needs its own load
    stores = [entry for entry in entries if entry["type"] == "magazine"]

    assert len(entries) > 120
    for systems in (stores, [entry for entry in entries if entry not in stores]):
        assert appraise(site, "ship", WASP | {"systems": systems}, rules=ALL)["fault"] is None


def test_a_rule_sets_own_weapon_is_offered(site):
    lance = {"mass": 2, "points": 9, "arcs": [2], "band_mu": 10, "dice": [2, 1]}
    systems = parts(site, rules={"weapons": {"lance": lance}})["systems"]

    assert {"type": "lance", "arcs": ["F", "FS"]} in [system["start"] for system in systems]


def test_markup_in_a_name_is_text_on_the_sheet_and_in_the_pdf(site):
    ship = WASP | {"name": MARKUP}
    sheet = ElementTree.fromstring(appraise(site, "ship", ship)["sheet"])
    printed = site.post("/api/sheets", json={"design": ship, "paper": "letter"})
    (page,) = PdfReader(io.BytesIO(printed.content)).pages

    assert MARKUP in "".join(sheet.itertext())
    assert not [element for element in sheet.iter() if element.tag.endswith("script")]
    assert MARKUP in page.extract_text()
    assert [round(side) for side in page.mediabox[2:]] == [612, 792]
    assert json.loads(printed.headers["Firecon-Notices"]) == []


def test_an_import_is_respelt_for_the_forms_and_loses_nothing(site):
    written = (
        '\ufeffName = "Wasp"\r\nMASS = 20\r\nArmor = 1\r\ncolour = "red"\r\n'
        'Systems = [{ Type = "Pulse Torpedo", Arcs = "fp, f" }]\r\n'
    )
    answer = site.post("/api/import?name=wasp.toml", content=written.encode()).json()

    assert answer["items"][0]["data"] == {
        "version": 1,
        "name": "Wasp",
        "mass": 20,
        "armour": 1,
        "colour": "red",
        "systems": [{"type": "pulse-torpedo", "arcs": ["FP", "F"]}],
    }
    assert "hull: is missing" in answer["notices"][0]


def test_a_date_in_a_file_is_refused(site):
    answer = site.post("/api/import", content="mass = 20\nnotes = 2026-01-02\n")

    assert answer.status_code == 422
    assert "date" in answer.json()["message"]


@pytest.mark.parametrize("form", ["toml", "json", "code"])
def test_a_ship_goes_out_and_comes_back(site, form):
    ship = WASP | {"stealth": 5}
    text = site.post("/api/export", json={"kind": "ship", "data": ship, "form": form}).json()[
        "text"
    ]
    (item,) = site.post("/api/import", content=text).json()["items"]

    assert appraise(site, "ship", item["data"], rules=ALL)["report"]["npv"] == POINTS + 20


def test_an_unfinished_ship_is_exported_as_it_stands(site):
    text = site.post("/api/export", json={"kind": "ship", "data": {"mass": 7}}).json()["text"]

    assert tomllib.loads(text)["mass"] == 7


def test_a_pack_that_would_take_minutes_is_refused(site):
    fleet = {"ships": [{"design": WASP | {"mass": 2000, "hull": 1000}, "count": 21}]}
    answer = site.post("/api/sheets", json={"design": fleet, "pack": True})

    assert (answer.status_code, "over 20,000" in answer.text) == (422, True)
