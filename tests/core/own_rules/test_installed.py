"""Rules that packages offer through the `firecon.rules` entry points."""

import sys

import pytest

from tests.cli.test_plugins import FOG, damage_done
from tests.formats.desk import write

ENTRY = {"fog": "club_fog:Fog"}


def test_it_is_known_by_name_with_its_options(firecon, install):
    install("club_fog", FOG, ENTRY)
    playtest = "playtest duel.toml --battles 6 --rules FOG --json"

    assert firecon("rules fog --json").json["text"] == "Nothing can be seen."
    assert damage_done(firecon(f"{playtest} --workers 2")) == 0
    assert damage_done(firecon(f"{playtest} --workers 1 --set fog.sixths=1")) > 0
    assert "Did you mean 'fog'?" in firecon("ship wasp.toml --rules fogg").refusal


def test_it_is_not_run_until_it_is_named(firecon, install):
    install("club_fog", FOG, ENTRY)

    assert "fog" not in firecon("battle duel.toml --rules all --json").json["rules"]
    assert "club_fog" not in sys.modules
    assert "fog" in firecon("battle duel.toml --rules all,fog --json").json["rules"]


def test_a_saved_game_finds_it(firecon, install):
    install("club_fog", FOG, ENTRY)
    write("club.toml", 'rules = ["fog"]\noptions.fog.sixths = 2')
    firecon("battle duel.toml --rules club.toml --save game.json")

    assert firecon("replay game.json --json").json["rules"] == {"fog": {"sixths": 2}}


def test_a_plugin_of_the_same_name_is_used_in_its_place(firecon, install):
    install("club_fog", FOG, ENTRY)
    write("fog.py", FOG.replace("= 6", "= 3"))

    assert firecon("battle duel.toml --plugin fog.py --json").json["rules"]["fog"] == {"sixths": 3}


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("target):", "target)", "club_fog.py: line 8: expected ':'. Mend the plug-in fog."),
        ("import firecon", "import firecorn", "club_fog.py: line 1: ModuleNotFoundError"),
        ("import firecon", "raise SystemExit(3)", "line 1: SystemExit: 3. Mend the plug-in fog."),
        ("shift_sixths", "shift_sixth", "club_fog.py: line 8, fog: band_shift_sixth is no hook"),
        ("class Fog", "class Mist", "the installed rule fog: club_fog:Fog cannot be loaded"),
        ("(firecon.HouseRule)", "", "the installed rule fog: club_fog:Fog is not a rule"),
        ('"fog"', '"mist"', "the installed rule fog: club_fog:Fog has another name"),
        ("int = 6", "int", "the installed rule fog: sixths: has no default"),
    ],
)
def test_a_broken_one_is_named_and_harms_nothing_else(firecon, install, right, wrong, said):
    install("club_fog", FOG.replace(right, wrong), ENTRY)
    listing = firecon("rules")

    assert said in firecon("ship wasp.toml --rules fog").refusal
    assert said in firecon("rules fog").refusal
    assert (listing.code, said in listing.err, "stealth-ecm" in listing.out) == (0, True, True)
    assert firecon("ship wasp.toml --rules all").code == 0


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 1 // 0", "line 9: ZeroDivisionError"),
        ("-self.sixths", "line 8: band_shift_sixths returned None"),
    ],
)
def test_a_failure_in_a_worker_is_reported_by_line(firecon, install, body, said):
    install("club_fog", FOG.replace("return -self.sixths", body), ENTRY)

    run = firecon("playtest duel.toml --battles 2 --workers 2 --rules fog")

    assert f"club_fog.py: {said}" in run.refusal


def test_two_packages_cannot_share_a_name(firecon, install):
    install("club_fog", FOG, ENTRY)
    install("sea_fog", FOG, {"fog": "sea_fog:Fog"})

    assert "club_fog:Fog and sea_fog:Fog both" in firecon("ship wasp.toml --rules fog").refusal
