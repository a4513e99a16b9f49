"""Weighing a fight with enemy fighters, and choosing which of them to fire at."""

from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.fighters.dogfights import PickFoe
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among, survivors
from firecon.games.fullthrust.battle.fighters.sorties import MoveGroup
from firecon.games.fullthrust.captain.fighters.wing import Wing, enemy_wing, foes_of
from firecon.games.fullthrust.captain.plot import Plot


def dogfight_kills(group: FighterGroup) -> float:
    return float(group.shots(group.left())) * group.dogfight_die().mean


def killed(group: FighterGroup, kills: float) -> float:
    """The fighters that it can expect to lose to so many kills on average."""
    left = float(group.left())
    return max(0.0, left - survivors(left, kills))


class DogfightProspect:
    """Flying a group on to enemy fighters, which takes `cost` endurance with the dogfight."""

    def __init__(self, plot: Plot, decision: MoveGroup, ours: Wing, cost: int) -> None:
        self._group = decision.group
        self._friends = [
            group
            for group in ours.groups
            if group is not decision.group and group not in decision.yet_to_move
        ]
        self._theirs = enemy_wing(plot, foes_of(plot))
        self._before = ours.worth(decision.group.endurance)
        self._after = ours.worth(decision.group.endurance - cost)
        self._keenness = plot.doctrine.dogfighting

    def value(self, first: FighterGroup) -> float:
        """Its kills and the attacks that it stops, less its losses to all that are with `first`."""
        group, theirs = self._group, self._theirs
        spent = taken = 0.0  # the kills that friends already there make, and that it suffers
        joining = False
        for friend in self._friends:
            if friend.touches(first.x, first.y):
                spent += dogfight_kills(friend)
                taken -= float(friend.left())
                joining = True
        shot = stopped = 0.0
        for foe in theirs.groups:
            if foe.touches(first.x, first.y):
                taken += dogfight_kills(foe)
                before, after = min(spent, float(foe.left())), theirs.worth(foe.endurance - 1)
                spent -= before
                added = killed(foe, before + dogfight_kills(group)) - killed(foe, before)
                shot = max(shot, added * after)
                stopped += 0.0 if joining else float(foe.left()) * (self._if_free(foe) - after)
        left = float(group.left())
        lost = left * self._before - (left - killed(group, max(0.0, taken))) * self._after
        return self._keenness * (shot + stopped) - lost

    def _if_free(self, foe: FighterGroup) -> float:
        """What one of its fighters is worth if it is left alone this turn."""
        theirs = self._theirs
        reach: float = foe.tables.second_move_mu + foe.guns.reach_mu(FULL_BANDS)
        raids = foe.endurance > 0 and any(
            foe.distance_to(quarry.ship.x, quarry.ship.y) <= reach for quarry in theirs.quarries
        )
        return theirs.worth_attacking(foe.endurance) if raids else theirs.worth(foe.endurance)


def pick_foe(plot: Plot, decision: PickFoe) -> int:
    """Where its kills are worth most, after those of the friends that choose before it."""
    markers, foes = plot.view.incoming(), foes_of(plot)
    theirs, due = enemy_wing(plot, foes), [0.0] * len(foes)
    for group in groups_among(markers):
        if group is decision.group:
            break
        if group.ship.side == plot.view.side:
            met = group.in_contact(markers)
            if met:
                due[foes.index(met[_best_foe(theirs, group, met, due)])] += dogfight_kills(group)
    return _best_foe(theirs, decision.group, decision.foes, due)


def _best_foe(theirs: Wing, group: FighterGroup, met: list[FighterGroup], due: list[float]) -> int:
    choice, most = 0, 0.0
    for number, foe in enumerate(met):
        before = due[theirs.groups.index(foe)]
        added = killed(foe, before + dogfight_kills(group)) - killed(foe, before)
        value = added * theirs.worth(foe.endurance - 1)
        if value > most:
            choice, most = number, value
    return choice
