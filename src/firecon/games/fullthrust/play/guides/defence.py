"""Fire at markers: point defence, escorts and dogfights."""

from dataclasses import replace

from firecon.core.decisions import UNUSED
from firecon.core.guides import Guide, Hint
from firecon.core.odds import Chances
from firecon.core.scoring import Die
from firecon.games.fullthrust.battle.defence import Defend, Threat
from firecon.games.fullthrust.battle.fighters.dogfights import PickFoe
from firecon.games.fullthrust.battle.fighters.escorts import Escort
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.rounds import Thrown
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.odds.attacks import kill_chances
from firecon.games.fullthrust.play.guides.damage import losses, one_shot


class DefendGuide(Guide[Defend]):
    def subject(self) -> Ship:
        return self.decision.ship

    def item(self, number: int) -> Hint:
        return Hint(group=self.decision.weapons[number].fitting.title)

    def target(self, number: int) -> Hint:
        threat = self.decision.threats[number]
        marker, allotted = threat.marker, len(_allotted(threat))
        parts = [f"{marker.left()} attacking {threat.target.name}", marker.defence_note()]
        parts += [f"friends have {allotted} on it"] if allotted else []
        return Hint(", ".join(filter(None, parts)), thing=marker)

    def cell(self, item: int, target: int) -> Hint:
        weapon, marker = self.decision.weapons[item], self.decision.threats[target].marker
        shot = one_shot(marker, kill_chances([marker.defence_die(weapon.defence())]))
        return replace(shot, words=f"{shot.words}, once only") if weapon.fitting.one_shot else shot

    def opening(self) -> list[int]:
        """Each weapon that has one target, and nothing else to do."""
        decision, answer = self.decision, self.decision.nothing()
        for item, weapon in enumerate(decision.weapons):
            free = weapon.fitting.attack is None and not weapon.fitting.one_shot
            if free and len(decision.options[item]) == 1:
                answer[item] = decision.options[item][0]
                if decision.joint_refusal(answer) is not None:
                    answer[item] = UNUSED
        return answer

    def results(self, answer: list[int]) -> list[Hint]:
        """What is attacking this ship is listed even if nothing fires at it."""
        decision, results = self.decision, []
        for number, threat in enumerate(decision.threats):
            weapons = [w for item, w in enumerate(decision.weapons) if answer[item] == number]
            if weapons or threat.target is decision.ship:
                dice = [threat.marker.defence_die(weapon.defence()) for weapon in weapons]
                results.append(thinned(threat.marker, kill_chances(dice + _allotted(threat))))
        return results


class EscortGuide(Guide[Escort]):
    def item(self, number: int) -> Hint:
        return Hint(thing=self.decision.groups[number])

    def target(self, number: int) -> Hint:
        marker = self.decision.markers[number]
        return Hint(f"{marker.left()} left", thing=marker)

    def cell(self, item: int, target: int) -> Hint:
        marker = self.decision.markers[target]
        return one_shot(marker, kill_chances(_escort_dice(self.decision.groups[item], marker)))

    def results(self, answer: list[int]) -> list[Hint]:
        results = []
        for number, marker in enumerate(self.decision.markers):
            groups = [g for item, g in enumerate(self.decision.groups) if answer[item] == number]
            dice = [die for group in groups for die in _escort_dice(group, marker)]
            results += [thinned(marker, kill_chances(dice))] if dice else []
        return results


class FoeGuide(Guide[PickFoe]):
    def subject(self) -> FighterGroup:
        return self.decision.group

    def option(self, number: int) -> Hint:
        group = self.decision.group
        dice = [group.dogfight_die()] * group.shots(group.left())
        return losses(self.decision.foes[number], kill_chances(dice))


def thinned(marker: Incoming, kills: Chances) -> Hint:
    """Its losses, and what the rest can be expected to do if all can see what they carry."""
    lost = losses(marker, kills)
    if not isinstance(marker, Thrown) or lost.odds is None:
        return lost
    through = sum(p * marker.expected_damage(float(n)) for n, p in enumerate(lost.odds.of))
    return replace(lost, words=f"{lost.words}; {through:.1f} damage gets through")


def _allotted(threat: Threat) -> list[Die]:
    marker = threat.marker
    dice = [marker.defence_die(weapon.defence()) for _, weapon in threat.defenders]
    return dice + [die for group in threat.escorts for die in _escort_dice(group, marker)]


def _escort_dice(group: FighterGroup, marker: Incoming) -> list[Die]:
    return [marker.defence_die(group.tables.escort)] * group.left()
