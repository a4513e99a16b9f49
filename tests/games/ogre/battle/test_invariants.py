"""What holds in every battle, whatever the map, units, rules and captains."""

import copy
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from firecon.core.dice import SeededDice
from firecon.games.ogre.houserules import BUILT_IN
from tests.games.ogre.audit import Audit
from tests.games.ogre.random_scenarios import MODES, Chance
from tests.table import of_kind

SEEDS = range(30)


class Counting(SeededDice):
    def __init__(self, seed):
        super().__init__(seed, seed)
        self.rolled = []

    def face(self, hand):
        self.rolled.append((hand.key, len(hand.faces), super().face(hand)))
        return self.rolled[-1][-1]


def assert_counts_in_bounds(battle):
    for unit in battle.units:
        design = unit.design
        assert 0 <= unit.damage <= design.hull
        assert 1 <= unit.squads <= design.squads
        assert 0 <= unit.speed() <= design.move
        assert all(0 <= n <= full for n, full in zip(unit.rounds, design.rounds, strict=True))
        assert min([unit.disabled, *(min(m.disabled, m.fired) for m in unit.mounts)]) >= 0


@cache
def fought(seed):
    """The referee raises on any illegal answer."""
    modes = ("riv", "riv", "riv", "sea", "sub") if seed % 3 == 2 else MODES
    chance, dice, log = Chance(seed, modes=modes), Counting(seed), []
    referee = chance.referee(dice, log)
    battle = referee.state
    for _ in range(chance.written["turns"] * len(battle.steps)):
        if not battle.over:
            referee.play_step()
            assert_counts_in_bounds(battle)
    return chance, battle, dice, log


@cache
def audited(seed):
    chance, _, _, log = fought(seed)
    return Audit(chance.written).read(log)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_battle_ends_legally_with_no_count_out_of_bounds(seed):
    _, battle, _, log = fought(seed)

    assert battle.over
    assert log[-1]["kind"] == "result"


@pytest.mark.parametrize("seed", SEEDS)
def test_no_unit_goes_where_it_may_not_or_further_than_it_may(seed):
    battle, tracks = fought(seed)[1], audited(seed).tracks

    ends = {unit.name: (unit.x, unit.y) for unit in battle.units if not unit.gait.bridge}
    assert ends == {name: track.at for name, track in tracks.items()}


def test_those_battles_cover_every_mode_and_kind_of_going():
    seen = sum((audited(seed).seen for seed in SEEDS), Counter())

    assert set(seen) >= set(MODES) - {"fixed", "building"}
    assert set(seen) >= {"breaking ice, at half rate", "under ice", "on ice", "on a bridge"}
    assert set(seen) >= {"in swamp, at half rate", "stopped by the shoreline"}


@pytest.mark.parametrize("to", [(-1, 5), (35, 27)], ids=["off the table", "too far"])
def test_the_audit_can_fail(to):
    chance, _, _, log = fought(0)
    forged = copy.deepcopy(log)
    of_kind(forged, "moved")[-1]["path"] += [list(to), [1, 1]]

    with pytest.raises(AssertionError):
        Audit(chance.written).read(forged)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_hidden_unit_is_targeted(seed):
    hidden, targeted = set(), []
    for event in fought(seed)[3]:
        kind = event["kind"]
        if kind == "vanished" or (kind == "deployed" and event["hidden"]):
            hidden.add(event["unit"])
        elif kind == "sighted":
            hidden.remove(event["unit"])
        elif kind in ("attacked", "rammed", "charge-dropped"):
            aimed = event["rule"] not in ("OG-CM-4", "OG-CM-5", "OG-CMB-2")
            targeted += [event] if aimed and event["target"].split("'")[0] in hidden else []

    assert targeted == []


@pytest.mark.parametrize("seed", SEEDS)
def test_every_die_is_in_the_log_and_none_is_rolled_twice(seed):
    _, _, dice, log = fought(seed)

    logged = [face for event in log for face in event["dice"]]
    assert logged == [face for *_, face in dice.rolled]
    assert len(set(dice.rolled)) == len(dice.rolled)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_battle_that_nobody_listens_to_is_the_same_battle(seed):
    chance, battle, _, _ = fought(seed)
    unheard = chance.referee()

    unheard.play_out()

    assert unheard.state.to_json() == battle.to_json()


def test_these_tests_name_no_house_rule():
    names = "|".join(rule.name.replace("-", "[-_]") for rule in BUILT_IN)
    tests = Path(__file__).parents[1]
    files = [
        path
        for path in tests.rglob("*.py")
        if path.relative_to(tests).parts[0] not in ("houserules", "play")
    ]

    assert [path.name for path in files if re.search(names, path.read_text("utf-8"))] == []
