"""The `odds` commands' flags for house rules and rule sets."""

import pytest

from firecon import Odds
from tests.formats.desk import BARE_SHIP, write

CEASEFIRE = """
import firecon


class Ceasefire(firecon.HouseRule):
    name = "ceasefire"

    def may_target(self, weapon, shooter, target):
        return weapon.rank < 3 and shooter.side != target.side
"""


@pytest.mark.parametrize(("rank", "mean"), [(2, 1.6), (3, 0)])
def test_odds_beam_obeys_a_rule_that_bans_the_shot(firecon, rank, mean):
    write("ceasefire.py", CEASEFIRE)

    run = firecon(f"odds beam --class {rank} --range 1 --plugin ceasefire.py --json")

    assert run.json["mean"] == pytest.approx(mean)


@pytest.mark.parametrize(
    ("command", "dice"),
    [("beam --class 1", 1), ("volley --warhead beam --set revised-salvos.beam_dice=3", 5 * 3)],
)
def test_screens_go_as_high_as_the_rule_set_allows(firecon, command, dice):
    ask = f"odds {command} --range 1 --json --set tables.most_screens="

    assert firecon(f"{ask}3 --screens 3").json["mean"] == pytest.approx(dice * (1 + 0.8) / 6)
    assert firecon(f"{ask}1 --screens 2").refusal == "screens: 2 is too big. Use 1 or less."


def test_odds_attack_takes_a_painter(firecon):
    write("blind.toml", BARE_SHIP + 'systems = [{ type = "beam", class = 1 }]')
    write("eye.toml", BARE_SHIP + 'sensors = 4\nsystems = [{ type = "fire-control" }]')

    run = firecon("odds attack blind.toml wasp.toml --range 5 --painter eye.toml")

    assert "eye paints it" in run.out
    assert "Mean damage 0.80" in run.out


def test_a_long_distribution_is_not_summed_again_for_each_result(firecon, monkeypatch):
    monkeypatch.delattr(Odds, "at_least")

    rows = firecon("odds volley --launcher SML-50x50 --range 10").out.splitlines()[4:]

    chances = [float(row.split()[1].rstrip("%")) for row in rows]
    assert len(rows) <= 41
    assert sum(chances) == pytest.approx(100, abs=0.2)
    assert float(rows[20].split()[2].rstrip("%")) == pytest.approx(sum(chances[20:]), abs=0.1)
