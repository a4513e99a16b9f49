"""`--plugin`: a user's own rule, and the slips that its author will make."""

from pathlib import Path

import pytest

from tests.formats.desk import write

FOG = """import firecon

class Fog(firecon.HouseRule):
    "Nothing can be seen."
    name = "fog"
    sixths: int = 6

    def band_shift_sixths(self, shooter, fire_control, target):
        return -self.sixths
"""
PLAYTEST = "playtest duel.toml --battles 6 --plugin fog.py"


@pytest.fixture(autouse=True)
def _fog(firecon):
    write("fog.py", FOG)


def damage_done(run):
    return sum(sum(side["damage_by_weapon"].values()) for side in run.json["sides"])


@pytest.mark.parametrize("workers", [1, 2])
def test_a_plugin_is_switched_on_with_its_options(firecon, workers):
    thick = firecon(f"{PLAYTEST} --workers {workers} --json")
    thin = firecon(f"{PLAYTEST} --workers {workers} --json --set fog.sixths=1")

    assert damage_done(thick) == 0
    assert damage_done(thin) > 0


def test_a_plugin_stays_on_whatever_the_other_rules(firecon):
    run = firecon("battle duel.toml --rules none --plugin fog.py --json")

    assert run.json["rules"] == {"fog": {"sixths": 6}}


def test_rules_describes_a_plugin(firecon):
    rule = firecon("rules fog --plugin fog.py --json").json

    assert (rule["text"], rule["options"][0]["default"]) == ("Nothing can be seen.", 6)


def test_an_edit_counts_at_once_and_nothing_is_left_in_the_folder(firecon):
    odds = "odds beam --class 1 --range 1 --plugin fog.py --json"
    before = firecon(odds).json["mean"]
    write("fog.py", FOG.replace("= 6", "= 1"))

    assert (before, firecon(odds).json["mean"]) == (0, pytest.approx(0.8))
    assert sorted(path.name for path in Path().iterdir()) == ["duel.toml", "fog.py", "wasp.toml"]


def test_a_saved_game_needs_its_own_plugins_and_takes_on_no_others(firecon):
    firecon("battle duel.toml --plugin fog.py --save foggy.json")
    firecon("battle duel.toml --save clear.json")

    assert "'fog'. Give that rule's file with --plugin" in firecon("replay foggy.json").refusal
    assert list(firecon("replay foggy.json --plugin fog.py --json").json["rules"]) == ["fog"]
    assert firecon("replay clear.json --plugin fog.py --json").json["rules"] == {}


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 1 // 0", "fog.py: line 9: ZeroDivisionError"),
        ("-self.sixths", "fog.py: line 8: band_shift_sixths returned None. Make it return int."),
    ],
    ids=["raises", "forgets to return"],
)
def test_a_failure_in_battle_is_reported_by_file_and_line(firecon, body, said, workers):
    write("fog.py", FOG.replace("return -self.sixths", body))

    assert said in firecon(f"{PLAYTEST} --workers {workers}").refusal


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("target):", "target)", "line 8: expected ':'"),
        ("import firecon", "import firecorn", "line 1: ModuleNotFoundError"),
        ('name = "fog"', "", "it defines no rule"),
        ('name = "fog"', "name = 3", "it defines no rule"),
        ('"fog"', '"Stealth ECM"', "the name 'Stealth ECM' is taken"),
        ("int = 6", "int", "fog, sixths: has no default"),
        ("shift_sixths", "shift_sixth", "line 8: band_shift_sixth is no hook. Did you mean"),
        ("fire_control, ", "", "line 8: band_shift_sixths has the wrong arguments"),
        ("-self.sixths", "0.5", "line 8: band_shift_sixths returned 0.5"),
    ],
)
def test_a_slip_in_a_plugin_is_named(firecon, right, wrong, said):
    write("fog.py", FOG.replace(right, wrong))

    assert firecon("battle duel.toml --plugin fog.py").refusal.startswith(f"fog.py: {said}")


def test_a_missing_plugin_is_named(firecon):
    assert firecon("rules --plugin gone.py").refusal.startswith("gone.py: there is no such file")


@pytest.mark.parametrize(
    ("hook", "said"),
    [
        ("def sensors_needed(self, target): return 6,5", "sensors_needed returned (6, 5)"),
        ("def defence_limit(self, weapon, salvos): return '4'", "Make it return int | None"),
        ("def defence_limit(self, weapon, salvos): return -1", "0 or more"),
        ("def built_in_systems(self, blueprint): return ['pds']", "return Sequence[Fitting]"),
        ("def refit(self, fitting, entry): return entry", "Make it return Fitting"),
        ("def launcher(self, entry, tables): return 4", "Make it return Launcher | None"),
        ("def hull_cost_factor(self, blueprint): return float('nan')", "a finite number"),
        ("def hull_cost_factor(self, blueprint): return -5", "0 or more"),
        ("def may_target(self, weapon, shooter, target): return 'no'", "Make it return bool"),
        ("def turn_changes(self): return ['move']", "Sequence[AddStep | ReplaceStep]"),
        ("def ordnance(self): return [int]", "Sequence[type[Incoming]]"),
        ("def jamming_shift(self, ship): self.count = 1", "a rule cannot change itself"),
        ("def lending_range_mu(self, ship): return 12", "no longer a hook. Use shared_controls"),
        ("bonus = 1", "Write it as in `bonus: int = 1`"),
    ],
)
def test_a_slip_in_a_hook_is_blamed_by_file_and_line(firecon, hook, said):
    Path("slip.py").write_text(
        f"import firecon\nclass Slip(firecon.HouseRule):\n name = 'x'\n {hook}"
    )

    refusal = firecon("playtest all-rules --battles 2 --workers 1 --plugin slip.py").refusal

    assert refusal.startswith("slip.py: line ")
    assert said in refusal


def test_what_a_hook_prints_stays_out_of_the_json(firecon):
    hook = "def hull_cost_factor(self, blueprint): return print('here') or 2"
    Path("talk.py").write_text(
        f"import firecon\nclass Talk(firecon.HouseRule):\n name = 'x'\n {hook}"
    )

    extra = (
        firecon("ship tack --plugin talk.py --json").json["npv"]
        - firecon("ship tack --json").json["npv"]
    )

    assert extra == firecon("ship tack --json").json["mass"]
