"""A change to any rule, captain or secret shows here. `make playthroughs` accepts it."""

import pytest

import firecon
from tests.playthroughs.transcripts import PLAYTHROUGHS, STORED, transcript


def stored(name):
    return (STORED / f"{name}.txt").read_text(encoding="utf-8")


@pytest.mark.battles
@pytest.mark.parametrize("name", PLAYTHROUGHS)
def test_the_battle_goes_as_it_is_stored(name):
    assert transcript(PLAYTHROUGHS[name]).splitlines() == stored(name).splitlines()


@pytest.mark.parametrize("rule", firecon.house_rules())
def test_every_house_rule_acts_in_a_playthrough_of_its_own(rule):
    assert f"\n{rule} acted " in stored(rule)
