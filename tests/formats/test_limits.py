"""Input that is far too big or too deep is refused, with work that does not grow with it."""

import pytest

import firecon
from firecon.cli.flags import read_settings
from firecon.core.validation import names
from firecon.formats import syntax
from tests.formats.desk import BARE_SHIP, refusal, write

SCENARIO = 'sides = [{ ships = ["anvil"] }, { ships = ["anvil"] }]\n'
FILES = {
    "ship": (firecon.ship, BARE_SHIP),
    "naval unit": (firecon.ship, 'stock = "gev"\n'),
    "fleet": (firecon.fleet, 'ships = ["anvil"]\n'),
    "scenario": (firecon.battle, SCENARIO),
    "rule set": (lambda path: firecon.ship("anvil", rules=path), "rules = []\n"),
}


def names_compared(job, text):
    before = names.fold.cache_info()
    said = refusal(job, write("a.toml", text))
    after = names.fold.cache_info()
    return said, after.hits + after.misses - before.hits - before.misses


@pytest.mark.parametrize("kind", FILES)
def test_unknown_keys_take_work_in_proportion_to_their_number(kind):
    job, sound = FILES[kind]
    keys = [f"key{number} = 1\n" for number in range(2000)]

    _, for_few = names_compared(job, sound + "".join(keys[:500]))
    said, for_many = names_compared(job, sound + "".join(keys))

    assert "unknown key 'key0'" in said
    assert for_many < 5 * for_few


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize(
    "line",
    [
        "a." * 300 + "a = 1",
        "[" + '"a".' * 300 + "a]",
        "a = " + "[" * 300 + "]" * 300,
        "a=" + "{a=" * 3000,
    ],
    ids=["key", "heading", "list", "table"],
)
def test_deep_nesting_is_refused(kind, line):
    job, sound = FILES[kind]
    assert "nested too deeply" in refusal(job, write("a.toml", sound + line))


def test_deep_json_is_refused():
    text = '{"mass": 50, "a": ' + '{"a": ' * 300 + "1" + "}" * 301
    assert "nested too deeply" in refusal(firecon.ship, write("a.json", text))


def test_a_deep_key_never_reaches_the_parser_whose_time_would_be_its_square(monkeypatch):
    monkeypatch.delattr(syntax.tomli, "loads")
    said = refusal(syntax.parse, "a = 1\nb = { " + "c." * 900 + "d = 1 }", as_json=False)
    assert said.startswith("line 2: its brackets or dotted keys are nested too deeply")


@pytest.mark.parametrize(
    "value", ["{" + "a." * 5000 + "a=1}", "[" * 5000, "9" * 5000, "4\nmore = 5"], ids=len
)
def test_an_odd_value_in_a_setting_is_refused_in_few_words(value):
    options = read_settings([f"tables.fighters.group={value}"])
    said = refusal(firecon.ship, "anvil", options=options)

    assert "is not a whole number" in said
    assert len(said) < 200


def test_settings_cannot_pile_up_keys_without_limit():
    options = {f"tables.key{number}": 1 for number in range(600)}
    assert "too many keys" in refusal(firecon.ship, "anvil", options=options)


@pytest.mark.parametrize(
    ("kind", "text", "limit"),
    [
        ("ship", "mass = 2001\nhull = 1\nthrust = 1", "Use 2000 or less"),
        ("ship", BARE_SHIP + "systems = [" + '{ type = "pds" },' * 501 + "]", "at most 500"),
        ("ship", BARE_SHIP + "x" * 50_000 + " = 1", "unknown key 'xxx"),
        ("fleet", "ships = [" + '"anvil",' * 201 + "]", "at most 200"),
        ("fleet", f"ships = ['{'a/' * 50_000}']", "too long for a file's name"),
        ("scenario", SCENARIO + "turns = 201", "Use 200 or less"),
        ("scenario", "sides = [" + '{ ships = ["anvil"] },' * 13 + "]", "at most 12"),
        ("rule set", f"tables.{'x' * 50_000} = 1", "is too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_stated_limit_is_refused_in_one_short_line(kind, text, limit):
    said = refusal(FILES[kind][0], write("a.toml", text))

    assert limit in said
    assert "\n" not in said
    assert len(said) < 400
