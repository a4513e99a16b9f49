"""The odds of an ace's choices."""

from firecon.core.guides import Guide, Hint, percent
from firecon.core.scoring import chance_of
from firecon.games.fullthrust.battle.fighters.aces import WITH_GROUP, AceDuel, AimAce
from firecon.games.fullthrust.battle.fighters.group import FighterGroup


class AimGuide(Guide[AimAce]):
    of_pieces = False

    def subject(self) -> object:
        return self.decision.group

    def option(self, number: int) -> Hint:
        group, target = self.decision.group, self.decision.target
        assert isinstance(group, FighterGroup)
        if number == WITH_GROUP:
            each = group.guns_on(target).mean(group.band_on(target), target.screen)
            return Hint(f"his dice add {group.shots(1) * each:.1f} damage")
        wrecks = percent(chance_of(group.tables.ace_wrecks_on))
        doubt = ", if it has one" if target.is_stand_in else ""
        return Hint(f"{group.tables.ace_needle.mean:.1f} damage, {wrecks} to wreck it{doubt}")


class DuelGuide(Guide[AceDuel]):
    of_pieces = False

    def subject(self) -> object:
        return self.decision.group

    def option(self, number: int) -> Hint:
        group = self.decision.group
        assert isinstance(group, FighterGroup)
        die = group.dogfight_die()
        if number == WITH_GROUP:
            return Hint(f"his dice add {group.shots(1) * die.mean:.1f} kills")
        return Hint(f"{percent(sum(score > 0 for score in die.scores) / 6)} to kill him")
