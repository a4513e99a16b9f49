"""`odds attack`: its output, exit codes and refusals."""

import pytest

from tests.cli.conftest import WASP
from tests.formats.desk import write

ATTACK = "odds attack wasp.toml wasp.toml"

LANCE = """import dataclasses
import firecon
from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import Attack, DamageMode
from firecon.games.fullthrust.tables import CLASSLESS, Model, SystemType

class Lances(firecon.HouseRule):
    "A weapon of the user's own."
    name = "lances"

    def amend_tables(self, tables):
        attack = Attack(
            rule="L-1", band_mu=10.0, dice=(2, 2, 1), by_screen=(Die((3,) * 6),),
            mode=DamageMode("boring", halves=2, at_most=2),
        )
        models = {CLASSLESS: Model(mass_by_arcs={6: 1}, attack=attack)}
        lance = SystemType(title="lance", points_per_mass=1, models=models)
        return dataclasses.replace(tables, systems={**tables.systems, "lance": lance})

    def band_shift_sixths(self, shooter, fire_control, target):
        return -1
"""


def test_the_example_in_the_help_works(firecon):
    example = firecon("odds attack --help").out.partition("Example: firecon ")[2]

    assert example.startswith("odds attack")
    assert firecon(example).code == 0


def test_json_at_one_range(firecon):
    run = firecon(f"{ATTACK} --range 13 --arc fs --json")

    odds = run.json
    assert (run.code, run.err, odds["arc"], odds["range_mu"]) == (0, "", "FS", 13)
    assert (odds["mean"], odds["distribution"]["0"]) == pytest.approx((0.8, 0.5))
    assert odds["hull"]["distribution"]["0"] == pytest.approx(0.5)
    assert odds["threshold"] == pytest.approx(1 / 36)  # a row of 4 takes two sixes
    assert odds["tail"] < odds["kill"] < odds["thresholds"][2]


def test_text_at_one_range(firecon):
    lines = firecon(f"{ATTACK} --range 13").out.splitlines()

    assert lines[0] == "wasp fires at wasp at 13 MU in arc F, with no house rules"
    assert "Mean damage 0.80, after screens" in lines
    assert "Threshold 1 or worse    2.78%" in lines


def test_with_no_range_there_is_a_table_and_a_chart(firecon):
    ranges = firecon(f"{ATTACK} --json").json["ranges"]
    text = firecon(ATTACK).out

    assert [(r["from_mu"], r["to_mu"]) for r in ranges] == [(0, 12), (12, 24)]
    assert [r["mean"] for r in ranges] == pytest.approx([1.6, 0.8])
    assert "12-24 1 0.80 0.80 2.78%" in " ".join(text.split())
    assert f" 0-12 |{'#' * 50} 1.60\n12-24 |{'#' * 25} 0.80\n" in text


@pytest.mark.parametrize("flags", ["--range 25", "--arc a"])
def test_an_impossible_shot_is_no_error(firecon, flags):
    run = firecon(f"{ATTACK} {flags}")

    assert run.code == 0
    assert "class 2 beam cannot fire" in run.out
    assert "can do no damage" in run.out


def test_a_users_own_weapon_and_bands_are_followed(firecon):
    write("lances.py", LANCE)
    write("lancer.toml", "armour = 9\n" + WASP.replace('"beam", class = 2', '"lance"'))
    command = "odds attack lancer.toml lancer.toml --plugin lances.py --json"

    near, far = firecon(command).json["ranges"]

    assert (near["to_mu"], far["to_mu"]) == pytest.approx((50 / 3, 25))
    assert (near["hull"]["mean"], far["hull"]["mean"]) == pytest.approx((4, 1))
    assert firecon(f"{command} --range {near['to_mu']}").json["mean"] == 6


@pytest.mark.parametrize("ships", ["heavy.toml wasp.toml", "wasp.toml heavy.toml"])
def test_an_illegal_design_is_still_printed(firecon, ships):
    write("heavy.toml", "armour = 40\n" + WASP)

    run = firecon(f"odds attack {ships} --range 1 --json")

    assert (run.code, run.json["legal"], run.json["mean"]) == (1, False, pytest.approx(1.6))
    assert run.err.startswith("illegal design: heavy: ")


@pytest.mark.parametrize("flags", ["", "--range 1", "--range 99"])
def test_a_ships_name_stays_text(firecon, flags):
    write("odd.toml", 'name = "[red]Z\\u001b[2J"\n' + WASP)

    text = firecon(f"odds attack odd.toml odd.toml {flags}").out

    assert "[red]Z" in text
    assert "\x1b" not in text


@pytest.mark.parametrize(
    ("command", "said"),
    [
        (f"{ATTACK} --arc left", "arc: unknown arc 'left'. Use one of: F, FS, AS, A, AP, FP."),
        (f"{ATTACK} --range -1", "range: -1.0 is too small"),
        (f"{ATTACK} --range nan", "range: nan is not a finite number"),
        (f"{ATTACK} --rules fog", "unknown rule 'fog'"),
        ("odds attack wasp.toml gone.toml", "gone.toml"),
        ("odds attack bulwark wasp.toml", "is a fleet, not a ship"),
    ],
)
def test_bad_input_is_refused(firecon, command, said):
    assert said in firecon(command).refusal
