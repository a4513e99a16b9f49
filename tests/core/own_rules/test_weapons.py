"""New weapons from a rule set, in design, odds and battle."""

import json
from pathlib import Path

import pytest

from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.odds.attacks import mock_up, shot_odds
from tests.formats.desk import BARE_NPV, BARE_SHIP, write

GRASER = "[weapons.graser]\nmass = 4\npoints = 15\nband_mu = 10\n"


def arm(keys, entry=""):
    """Give the duel's ships a graser and a fire control, and nothing else."""
    write("club.toml", GRASER + keys)
    systems = f'systems = [{{ type = "graser"{entry} }}, {{ type = "fire-control" }}]'
    write("wasp.toml", BARE_SHIP + systems)


def bill(firecon):
    return firecon("ship wasp.toml --rules club.toml --json").json


def test_its_points_need_not_be_a_multiple_of_its_mass(firecon):
    arm("dice = [1]")

    assert (bill(firecon)["npv"], bill(firecon)["mass_used"]) == (BARE_NPV + 15 + 4, 30 + 4 + 1)


def test_each_class_and_mount_has_its_own_price(firecon):
    classes = (
        "dice = 1\nclass-1 = {}\nclass-3 = { arcs = [1, 3], mass = [5, 7], points = [20, 29] }"
    )
    arm(classes, ', class = 3, arcs = "FP F FS"')
    assert (bill(firecon)["npv"], bill(firecon)["mass_used"]) == (BARE_NPV + 29 + 4, 30 + 7 + 1)

    arm(classes)
    assert "class: is missing. Use 1 or 3." in firecon("ship wasp.toml --rules club.toml").refusal


def test_a_ship_need_not_repeat_a_lone_class(firecon):
    arm("dice = [1]\nclass = 3")

    (gun,) = mock_up(
        load_rulebook(FULL_THRUST, RuleSelection("club.toml")), [{"type": "Graser"}]
    ).guns

    assert (gun.fitting.rank, gun.fitting.title) == (3, "class 3 graser")


@pytest.mark.parametrize(
    ("keys", "range_mu", "screens", "mean"),
    [
        ("dice = [3, 1]", 10, 0, 3 * 0.8),
        ("dice = [3, 1]", 10.5, 0, 0.8),
        ("dice = [3, 1]", 21, 0, 0),
        ("dice = [1]", 5, 2, (2 + 0.8) / 6),
        ("dice = [1]\nscreens = false", 5, 2, 0.8),
        ("dice = [1]\nrerolls = false", 5, 1, 3 / 6),
        ('to_hit = [2, 5]\ndamage = "D6"', 15, 2, 2 / 6 * 3.5),
        ("to_hit = [4]\ndice = [2]\ndamage = 3\nscreens = true", 5, 1, 3 / 6 * 2 * 2),
        ("dice = [1]\ndamage = [0, 0, 0, 0, 0, 5]\nrerolls = true", 5, 0, 1),
        ("dice = [1]\n[tables]\nbeam_dice.screen-0.scores = [0, 0, 0, 0, 0, 5]", 5, 0, 1),
    ],
)
def test_its_odds(firecon, keys, range_mu, screens, mean):
    arm(keys)
    rulebook = load_rulebook(FULL_THRUST, RuleSelection("club.toml"))
    shooter = mock_up(rulebook, [{"type": "graser"}, {"type": "fire-control"}])
    target = mock_up(rulebook, [{"type": "screen", "count": screens}])

    assert shot_odds(shooter, target, range_mu).mean == pytest.approx(mean)


@pytest.mark.parametrize(("keys", "shots", "workers"), [("", 3, 2), ("one_shot = true", 1, 1)])
@pytest.mark.battles
def test_the_captain_fires_it_and_each_shot_is_credited(firecon, keys, shots, workers):
    arm(f"dice = [1]\ndamage = 1\n{keys}")
    write("duel.toml", Path("duel.toml").read_text().replace("turns = 1", "turns = 3"))

    run = firecon(f"playtest duel.toml --rules club.toml --battles 4 --workers {workers} --json")

    assert [side["damage_by_weapon"] for side in run.json["sides"]] == [{"graser": shots}] * 2
    assert run.json["rule_uses"] == {"your-rules": 4 * 2 * shots}


@pytest.mark.parametrize(
    ("mode", "on_armour"), [("normal", 5), ("half", 3), ("piercing", 1), ("Ignores Armor", 0)]
)
def test_its_damage_mode_splits_a_hit(firecon, mode, on_armour):
    arm(f'dice = [1]\ndamage = 5\nmode = "{mode}"')
    write("wasp.toml", "armour = 6\n" + Path("wasp.toml").read_text())

    events = firecon("battle duel.toml --rules club.toml --json").json["events"]
    hit = next(event for event in events if "on_armour" in event)

    assert (hit["on_armour"], hit["on_hull"]) == (on_armour, 5 - on_armour)


def test_a_saved_game_opens_without_the_rule_set(firecon):
    arm('dice = [2]\n[tables]\nconstruction.ftl_share = "1/5"')
    fought = firecon("battle duel.toml --rules club.toml --save game.json --json").json
    Path("club.toml").unlink()

    assert firecon("replay game.json --json").json == fought

    saved = json.loads(Path("game.json").read_text())
    saved["rules"]["your-rules"]["weapons"]["graser"]["band_mu"] = 0
    message = firecon("replay", write("game.json", saved)).refusal
    assert message.startswith("game.json: weapons, graser, band_mu: 0 is too small")


def test_without_its_rule_set_it_is_unknown(firecon):
    arm("dice = [1]")
    assert "type: unknown system 'graser'" in firecon("ship wasp.toml").refusal

    write("duel.toml", 'rules = "club.toml"' + Path("duel.toml").read_text())
    assert "needs the house rule your-rules" in firecon("battle duel.toml --rules none").refusal


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("", "graser: it has no range bands"),
        (
            "dice = [1]\nto_hit = [3, 4]",
            "graser: it has dice for 1 range band, and rolls to hit for 2",
        ),
        ("dice = [99]", "graser, dice, entry 1: 99 is too big"),
        ("dice = [1]\nscreen = false", "graser: unknown key 'screen'. Did you mean 'screens'?"),
        ('dice = [1]\narcs = ["F"]', "graser, arcs: is how many arcs it covers"),
        ('dice = [1]\ndamage = "2d6"', "graser, damage: '2d6' is not one die"),
        ("dice = [1]\ndamage = [1, 2]", "graser, damage: has too few entries"),
        (
            "dice = [1]\nclass-1.mass = [1, 2]",
            "graser, class-1, mass: has 2 entries, and arcs has 1",
        ),
        (
            "dice = [1]\nclass-1.one_shot = true",
            "graser, class-1, one_shot: is for the whole weapon",
        ),
        ("dice = [1]\n[weapons.Beam]", "Beam: 'beam' is taken"),
    ],
)
def test_a_bad_weapon_is_refused_with_the_place(firecon, keys, said):
    arm(keys)

    message = firecon("ship wasp.toml --rules club.toml").refusal

    assert message.startswith(f"club.toml: weapons, {said}")
