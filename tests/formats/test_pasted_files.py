"""Files that have been through Notepad, a word processor or a chat, in every reader."""

import json

import pytest
import tomli
from hypothesis import example, given
from hypothesis import strategies as st

import firecon
from firecon.api.imports import import_content
from firecon.formats.pasting import retyped
from firecon.formats.syntax import parse
from tests.formats.desk import BARE_NPV, BARE_SHIP, refusal, write

SHIP = f'name = "Wasp"\n{BARE_SHIP}systems = [{{ type = "pds", count = 2 }}]\n'
SHIP_NPV = BARE_NPV + 6
JSON = """{"name": "Wasp", "mass": 50, "hull": {"points": 15},
"systems": [{"name": "drive", "thrust": 4}, {"name": "ftl"}]}"""
FLEET = 'name = "Nest"\nships = [{ design = "wasp.toml", count = 2 }]\n'
RULES = 'game = "full-thrust"\ntables.construction = { points_per_box = 3, hull_rows = 4 }\n'
SCENARIO = """name = "Swarm"
turns = 1
sides = [{ name = "Blue", fleet = "nest.toml" }, { name = "Red", ships = ["wasp.toml"] }]
"""
RTF = r"{\rtf1\ansi\ansicpg1252 {\fonttbl\f0 Helvetica;}\f0 mass = 50\par}"


def curled(text):
    return "".join(f"{part}{'“”'[n % 2]}" for n, part in enumerate(text.split('"')))[:-1]


MANGLINGS = {
    "fenced": lambda text: f"```toml\n{text}\n```\n",
    "fenced in a message": lambda text: f"Here it is:\n\n```\n{text}\n```\nHave fun!",
    "every quote curled": curled,
    "an opening quote curled": lambda text: text.replace('"', "“", 1),
    "a closing quote curled": lambda text: text.replace('"\n', "”\n", 1).replace('",', "”,", 1),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}"),
    "wrapped": lambda text: text.replace(", ", ",\n    ").replace(" }", ",\n}"),
}


@pytest.mark.parametrize("ending", ["", ".txt"])
@pytest.mark.parametrize("way", MANGLINGS)
def test_every_kind_of_file_reads_as_the_clean_one(way, ending):
    files = {"wasp": SHIP, "nest": FLEET, "club": RULES, "swarm": SCENARIO}
    for name, text in files.items():
        write(f"{name}.toml{ending}", MANGLINGS[way](text))

    fleet = firecon.fleet("nest.toml", rules="club.toml")

    assert (fleet.name, fleet.npv) == ("Nest", 2 * (SHIP_NPV + 15))
    assert firecon.ship("wasp.toml", rules=f"club.toml{ending}").npv == SHIP_NPV + 15
    assert firecon.battle("swarm.toml").turns == 1


@pytest.mark.parametrize("way", MANGLINGS)
def test_an_upload_or_a_paste_reads_as_the_clean_one(way):
    [ship] = import_content(MANGLINGS[way](SHIP).encode())
    assert (ship.data, ship.notices) == (tomli.loads(SHIP), [])


@pytest.mark.parametrize("way", [way for way in MANGLINGS if way != "wrapped"])
@pytest.mark.parametrize("name", ["wasp.json", "wasp.json.txt", "wasp.txt", "wasp.toml"])
def test_json_is_known_by_what_it_holds(name, way):
    assert firecon.ship(write(name, MANGLINGS[way](JSON))).npv == BARE_NPV


def test_toml_is_known_by_what_it_holds():
    assert firecon.ship(write("wasp.json", SHIP)).npv == SHIP_NPV


def test_a_file_of_the_very_name_comes_before_notepads():
    write("wasp.toml.txt", SHIP)
    assert firecon.ship(write("wasp.toml", BARE_SHIP)).npv == BARE_NPV


def test_notepads_ending_is_no_part_of_a_name():
    assert firecon.ship(write("Gnat.toml.txt", BARE_SHIP)).name == "Gnat"


@pytest.mark.parametrize("name", ["code.txt", "wasp.json", "wasp.toml"])
@pytest.mark.parametrize("saved", ["{}\r\n", "https://example.org/?ship={}", "```\n{}\n```"])
def test_a_share_code_saved_in_a_file_is_its_ship(name, saved):
    write(name, saved.format(firecon.share_code(write("source.toml", SHIP)).text))
    write("nest.toml", f"ships = [{{ design = '{name}', count = 2 }}]")

    assert firecon.ship(name).npv == SHIP_NPV
    assert firecon.fleet("nest.toml").npv == 2 * SHIP_NPV


def test_a_share_code_cut_short_in_a_file_is_named():
    code = firecon.share_code(write("source.toml", SHIP)).text
    said = refusal(firecon.ship, write("code.txt", code[:40]))
    assert said.startswith("code.txt: its share code is damaged or cut short")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (RTF, "rich text (RTF), not plain text"),
        (b"PK\x03\x04\x14\x00\xff", "a word processor's document"),
        (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        ("\n<!DOCTYPE html>\n<html>", "a web page"),
        (f"```\n{BARE_SHIP}```\narmour = 2", "Markdown fences"),
        (f"```\n{BARE_SHIP}```\nor\n```\n{SHIP}```", "Markdown fences"),
        (f"```\n{BARE_SHIP}", "Markdown fences"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_what_cannot_be_read_safely_has_its_cause_named(content, cause):
    name = write("club.toml", content)
    upload = content if isinstance(content, bytes) else content.encode()

    assert cause in refusal(firecon.ship, name)
    assert cause in refusal(firecon.ship, "anvil", rules=name)
    assert cause in refusal(import_content, upload, name)


def test_a_mistake_in_a_fenced_file_has_the_files_own_line():
    said = refusal(firecon.ship, write("a.toml", f"Try this\n```\n{BARE_SHIP}ftl = True\n```"))
    assert said.startswith("a.toml: line 6, column 7")


def test_a_fence_within_text_is_not_blamed_for_another_mistake():
    text = f'notes = """\n```\n"""\n{BARE_SHIP}ftl = True'
    assert "lower case" in refusal(firecon.ship, write("a.toml", text))


def test_quotes_and_fences_within_text_are_kept():
    notes = "Her crew\u2019s “pride”,\N{NO-BREAK SPACE}see:\n```\nthis\n```\n"
    text = f'name = “Wasp\u2019s”\nclass = "“Bold”, they say"\nnotes = """{notes}"""\n{BARE_SHIP}'

    [ship] = import_content(text.encode())

    kept = [ship.data[key] for key in ("name", "class", "notes")]
    assert kept == ["Wasp\u2019s", "“Bold”, they say", notes]


@given(st.lists(st.text("“”\u2018\u2019\"'#=,]\\ \xa0a\n", max_size=8), max_size=4))
@example(["“", "“"])
def test_retyping_changes_no_text_that_was_quoted_properly(texts):
    written = json.dumps(texts, ensure_ascii=False)

    assert retyped(written) == written
    assert parse(f"a = {written}\nb = “F”", as_json=False) == {"a": texts, "b": "F"}


@pytest.mark.parametrize(
    ("text", "remedy"),
    [('{"mass": 50,\n}', "comma before the closing"), ('// mine\n{"mass": 50}', "the comment")],
)
def test_what_json_does_not_allow_is_named(text, remedy):
    assert remedy in refusal(firecon.ship, write("a.json", text))
