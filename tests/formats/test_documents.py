"""Files as people really save them, and what is said of those that cannot be read."""

import errno
import os
import unicodedata
from pathlib import Path

import pytest

import firecon
from firecon.core.validation.advice import FrontEnd, worded_for
from firecon.formats.atomic import write_atomically
from tests.formats.desk import BARE_NPV, BARE_SHIP, FIXTURES, refusal, write

TOML = f'name = "Zoë"\n{BARE_SHIP}'
JSON = """{"name": "Zoë", "mass": 50, "hull": {"points": 15},
"systems": [{"name": "drive", "thrust": 4}, {"name": "ftl"}]}"""

WAYS_OF_SAVING = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "padded name": lambda text: text.replace("Zoë", " Zoë "),
    "capitals": lambda text: text.replace("mass", "MASS").replace("hull", "Hull"),
    "point zero": lambda text: text.replace("50", "50.0"),
}


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
@pytest.mark.parametrize(
    ("name", "text"), [("a.toml", TOML), ("A.JSON", JSON)], ids=["toml", "json"]
)
def test_the_way_a_file_was_saved_changes_nothing(name, text, way):
    ship = firecon.ship(write(name, WAYS_OF_SAVING[way](text)))

    assert (ship.name, ship.npv, ship.notices) == ("Zoë", BARE_NPV, [])


@pytest.mark.parametrize(
    ("line", "remedy"),
    [
        ("name = “The “Bold” One”", "a curly quote (“)"),
        ('name = "Wasp” 2', "a curly quote (”)"),
        ("armour = \N{EN DASH}2", "en dash"),
        ("Zoë = 1", "accents in quotes"),
        ("ftl = True", "lower case"),
        (r'notes = "ships\harrier.toml"', "Write / in place of \\"),
        (r'notes = "C:\Users"', "Write / in place of \\"),
        ("mass = 60", "Give each key once"),
        ("```", "Markdown fences"),
        ("systems = [", "brackets"),
    ],
)
def test_broken_toml_is_shown_with_its_line_and_cause(line, remedy):
    message = refusal(firecon.ship, write("a.toml", f"{BARE_SHIP}{line}\n"))

    assert message.startswith("a.toml: line 4, column ")
    assert remedy in message


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("a.toml", "", "the file is empty"),
        ("a.json", "\ufeff \r\n", "the file is empty"),
        ("a.toml", TOML.encode("utf-16"), "line 1: this is not UTF-8 text. Save the file as UTF-8"),
        ("a.toml", f"{BARE_SHIP}# Zoë".encode("cp1252"), "line 4: this is not UTF-8"),
        ("a.json", '{"mass": 50\n"hull": 1}', "line 2, column 1: broken JSON"),
        ("a.json", '{"mass": 50, "mass": 60}', "the key 'mass' is given twice"),
        ("a.json", "[]", "it is not one ship or fleet"),
        ("a.json", '{"mass": NaN}', "mass: nan is not a whole number"),
        ("a.json", '{"mass": null}', "mass: null is not a whole number"),
        ("a.json", "[" * 100_000, "its brackets or dotted keys are nested too deeply"),
        ("a.toml", "mass = " + "9" * 5000, "a number in it is thousands of digits long"),
        ("a.toml", f"mass = [0x{'f' * 5000}]", "mass: a huge number"),
        ("a.toml", f"version = 2\n{BARE_SHIP}", "version: the file is in format 2"),
        ("a.toml", f"version = 0\n{BARE_SHIP}", "version: 0 is too small"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_an_unreadable_file_is_named_with_the_cause(name, content, said):
    assert refusal(firecon.ship, write(name, content)).startswith(f"{name}: {said}")


def test_a_file_may_be_five_megabytes_and_no_more():
    full = f"{BARE_SHIP}#".ljust(5_000_000)

    assert firecon.ship(write("a.toml", full)).npv == BARE_NPV
    assert "over 5 MB" in refusal(firecon.ship, write("a.toml", full + " "))


@pytest.mark.parametrize(
    ("there", "asked", "remedy"),
    [
        ("wasp.toml.rtf", "wasp.toml", "Did you mean the file 'wasp.toml.rtf'?"),
        ("wasp.toml", "wasp", "Did you mean the file 'wasp.toml'?"),
        ("wasp.toml", "wapsp.toml", "Did you mean the file 'wasp.toml'?"),
        ("wasp.toml", "anvl", "Did you mean 'anvil'?"),
        ("wasp.toml", "hornet.json", "no file 'hornet.json'. Check its name and folder."),
        ("ships/tug.toml", "ships\tug.toml", "Write / in place of \\"),
    ],
)
def test_a_missing_file_gets_the_likeliest_remedy(there, asked, remedy):
    write(there, BARE_SHIP)

    assert remedy in refusal(firecon.ship, asked)


@pytest.mark.parametrize(
    ("job", "given", "said"),
    [
        (firecon.ship, "bulwark", "the built-in bulwark is a fleet, not a ship"),
        (firecon.ship, FIXTURES / "fleet.toml", "`firecon fleet`"),
        (firecon.fleet, FIXTURES / "scenario.toml", "`firecon playtest`"),
        (firecon.battle, FIXTURES / "ship.toml", "`firecon ship`"),
        (firecon.battle, FIXTURES / "rules.toml", "with --rules"),
        (firecon.battle, FIXTURES / "finished.json", "`firecon replay`"),
    ],
)
def test_the_wrong_kind_of_file_is_sent_to_its_own_command(job, given, said):
    with worded_for(FrontEnd.COMMAND_LINE):
        assert said in refusal(job, given)


def test_a_failed_write_leaves_the_old_file_and_no_litter(monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = Path(write("game.json", "old"))
    monkeypatch.setattr(os, "fsync", disk_full)

    message = refusal(write_atomically, path, "new")

    assert message.startswith("game.json: it cannot be written (No space left on device)")
    assert [(file, file.read_text()) for file in Path().iterdir()] == [(path, "old")]
