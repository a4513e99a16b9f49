"""One ship's whole fire on another, with levels."""

import pytest

import firecon
from tests import oracle
from tests.formats.desk import BARE_SHIP, write
from tests.games.fullthrust.houserules.stealth_ecm.levels import RULE

GUNS = """systems = [
  { type = "beam", class = 2 },
  { type = "fire-control", level = 2 },
  { type = "fire-control", level = 3 },
]"""


@pytest.fixture
def against(tmp_path):
    def odds(levels, range_mu=None):
        shooter = write(tmp_path / "shooter.toml", BARE_SHIP + GUNS)
        victim = write(tmp_path / "target.toml", BARE_SHIP + levels)
        return firecon.attack_odds(shooter, victim, range_mu, rules=RULE)

    return odds


@pytest.mark.parametrize(("stealth", "band_mu"), [(0, 18), (3, 12), (5, 8)])
def test_se_2_the_table_follows_the_best_fire_controls_bands(against, stealth, band_mu):
    near, far = against(f"stealth = {stealth}").ranges

    assert (near.to_mu, far.to_mu) == (band_mu, 2 * band_mu)
    oracle.assert_same_odds(near, 2 @ oracle.beam_die())
    oracle.assert_same_odds(far, oracle.beam_die())


def test_se_2_a_shot_that_stealth_denies_names_the_rule(against):
    (gun,) = against("stealth = 5", 17).not_firing

    assert gun.reason.endswith(f"it reaches 16. (FT-BEAM-1, {RULE})")
