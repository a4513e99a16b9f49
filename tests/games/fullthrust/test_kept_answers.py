"""Rules' answers are kept from battle to battle only where that cannot change them."""

from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.houserules.stealth_ecm.rule import StealthEcm
from firecon.games.fullthrust.rulebook import Rulebook
from tests.table import design, duel, part, target


def test_damage_in_one_battle_leaves_the_next_alone():
    table = duel([part("beam", class_=2)], target(10, stealth=5), rules=["stealth-ecm"])
    stealth = next(s for s in table["Target"].systems if s.fitting.type == "stealth")
    whole = table["Shooter"].sight(table["Target"])
    table.knock_out("Target", stealth.label)
    hurt = table["Shooter"].sight(table["Target"])
    table.restart()

    assert (whole.best_sixths, hurt.best_sixths) == (4, 5)  # SE-2: a sixth for each level over 3
    assert table["Shooter"].sight(table["Target"]) is whole


def test_a_rule_that_does_not_say_what_it_reads_is_asked_about_each_ship():
    class Partisan(StealthEcm):
        def band_shift_sixths(self, shooter, fire_control, target):
            return target.side

    rulebook, built = Rulebook([Partisan()]), design(part("fire-control"))
    shooter, *targets = [Ship(side, side, side, "Ship", built, rulebook) for side in range(3)]

    assert [shooter.sight(each).best_sixths for each in targets] == [7, 8]
