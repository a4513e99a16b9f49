"""`missile`, `missile --list` and `odds missile`."""

import subprocess
import sys

import pytest

from tests.cli.test_commands import example
from tests.games.fullthrust.houserules.modular_missiles.firing_range import RULE

PACKAGE = "firecon.games.fullthrust.houserules.modular_missiles"


@pytest.mark.parametrize("command", ["missile", "odds missile"])
def test_help_has_an_example_that_works(firecon, command):
    shown = example(firecon, command)

    assert shown.startswith(command)
    assert firecon(shown).code == 0


def test_the_command_line_starts_without_the_rule_or_any_heavy_library():
    code = "import sys, firecon.cli; print(*sys.modules)"
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)

    assert {"numpy", "pydantic", PACKAGE} & set(run.stdout.split()) == set()
    assert "firecon.cli.rule_commands" in run.stdout


def test_missile_prices_a_build(firecon):
    chassis = "--drive fast --fuel 2 --guidance semi-sentient"
    run = firecon(f"missile {chassis} --warhead normal --warhead emp --json")
    keys = ("mass", "points", "turns", "range_mu", "legal", "problems", "warheads")

    assert (run.code, run.err) == (0, "")
    assert [run.json[key] for key in keys] == [4, 15, 2, 48, True, [], ["normal", "emp"]]


def test_missile_shows_the_bill_and_the_rounding(firecon):
    lines = [" ".join(line.split()) for line in firecon("missile --fuel 2").out.splitlines()]

    assert {"fuel tank 2 1 3", "total 2.5 7.5", "Mass 3 and 8 points, rounded up."} <= set(lines)
    assert lines[-1] == "Legal."


@pytest.mark.parametrize("command", ["missile", "odds missile"])
def test_an_illegal_missile_is_still_printed_and_exits_with_1(firecon, command):
    shown, as_json = firecon(f"{command} --fuel 8"), firecon(f"{command} --fuel 8 --json")

    assert (shown.code, as_json.code) == (1, 1)
    assert "Mean damage 7" in shown.out
    assert "over the limit of 5 (MM-1)" in shown.out + shown.err
    assert (as_json.json["legal"], as_json.json["mass"]) == (False, 6)


@pytest.mark.parametrize("flags", ["--rules none", "--rules all", f"--set {RULE}.reveal_range=6"])
def test_the_rule_is_implied(firecon, flags):
    assert firecon(f"missile --drive agile {flags} --json").json["points"] == 9


def test_a_long_list_stops_at_a_whole_mass_and_counts_the_rest(firecon):
    _, _, *rows, _, total, rest = firecon("missile --list").out.splitlines()

    assert rows[1].split() == ["normal", "normal", "none", "1", "2", "5", "3", "54", "7.0"]
    assert {row.split()[-5] for row in rows[1:]} == {"2"}
    assert total.startswith("9,929 legal missiles")
    assert rest.startswith("Not shown: 468 of mass 3")


def test_a_list_of_one_mass_is_shown_whole(firecon):
    assert len(firecon("missile --list --mass 3").out.splitlines()) == 3 + 468 + 2


def test_the_list_as_json(firecon):
    listed = firecon("missile --list --mass 2 --warhead ftl --drive fast --json").json["missiles"]

    assert [(m["guidance"], m["mass"], m["points"], m["turns"]) for m in listed] == [
        ("none", 2, 11, 1)
    ]


def test_an_empty_list_says_so(firecon):
    run = firecon("missile --list --mass 1")

    assert (run.code, run.out.splitlines()[-1][:19]) == (0, "No unbeaten missile")


def test_odds_missile_takes_every_defence(firecon):
    build = "--fuel 4 --warhead normal --warhead emp"
    defences = "--pds 1 --light-beams 1 --fighters 2 --beam 2 --beam 3 --range 13 --screens 1"
    odds = firecon(f"odds missile {build} {defences} --json").json
    through = 4 / 6 * (5 / 6) ** (1 + 2 + 1 + 2)

    assert [odds[key] for key in ("through", "mean", "emp", "tail")] == pytest.approx(
        [through, 7 * through, through / 2, 0]
    )
    assert odds["distribution"]["12"] == pytest.approx(through / 36)
    assert firecon("odds missile --scatterguns 1 --json").json["mean"] == 0


def test_odds_missile_shows_only_the_effects_that_it_has(firecon):
    run = firecon("odds missile --warhead needle --pds 1 --beam 2")
    lines = [" ".join(line.split()) for line in run.out.splitlines()]

    assert lines[2:5] == ["It gets through 83.33%", "A needle wrecks the system named 41.67%", ""]
    assert run.err.startswith("notice: beams cannot fire")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("missile --drive warp", "drive: unknown drive 'warp'. Use one of: normal, fast,"),
        ("missile --fuel -1", "fuel: -1 is too small. Use 0 or more."),
        ("missile --fuel 1000000", "fuel: 1000000 is too big. Use 100 or less."),
        ("missile --warhead neddle", "warhead: unknown warhead 'neddle'. Did you mean 'needle'?"),
        ("missile --warhead=", "warhead: has too few entries."),
        (
            "missile --mass 3",
            "mass: a missile's parts set its mass. List missiles by mass with --list",
        ),
        ("missile --list --mass 6", "mass: 6 is too big. Use 5 or less."),
        ("missile --list --guidance psychic", "guidance: unknown guidance 'psychic'."),
        ("odds missile --drive warp", "drive: unknown drive 'warp'."),
        ("odds missile --beam 12", "beam: 12 is too big. Use 11 or less."),
        ("odds missile --light-beams -1", "light-beams: -1 is too small."),
        ("odds missile --screens 3", "screens: 3 is too big."),
        ("odds missile --range nan", "range: nan is not a finite number."),
    ],
)
def test_bad_input_gets_one_message(firecon, command, message):
    assert firecon(command).refusal.startswith(message)
