"""What one side's fighters are worth, and what they would gain by attacking each ship."""

from typing import Final

from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, survivors
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.captain.plot import Plot

MOST_TOGETHER: Final = 8  # bigger strikes are planned in parts


class Quarry:
    """A ship as fighters find it, with its friends' area defence and its escorts."""

    def __init__(self, plot: Plot, ship: Ship, friends: list[Ship], damage: float) -> None:
        self.ship = ship
        self.escorts = 0
        self.priority = 1.0
        self._prize = plot.prize(ship)
        self._damage = damage  # of one fighter
        self._at_each = self._at_all = 0.0  # the most kills in one group, and in all
        for friend in friends:
            covers = friend.adfcs > 0 and friend.side == ship.side
            if friend is ship or (covers and friend.range_to(ship) <= ship.rulebook.cover_range_mu):
                able = able_defences(friend, 1)
                kills = _flak(plot, friend.defences, friend is ship)
                self._at_all += kills
                self._at_each += (
                    kills
                    if len(able) == len(friend.defences)
                    else _flak(plot, able, friend is ship)
                )

    def surviving(self, groups: int, fighters: float) -> float:
        """The share of a strike that lives through point defence."""
        kills = min(self._at_all, self._at_each * float(groups))
        return min(1.0, survivors(fighters, kills) / fighters)

    def gain(self, dice: float) -> float:
        return self._prize.gain(dice * self._damage)


def _flak(plot: Plot, weapons: list[System], own: bool) -> float:
    kills = 0.0
    for weapon in weapons:
        defence = weapon.defence()
        if own or defence.covers_friends:
            share = plot.doctrine.one_shot_flak if weapon.fitting.one_shot else 1.0
            kills += share * defence.die.mean
    return kills


class Wing:
    """Some groups, and the ships that they could attack.

    A fighter is worth its points, and its share of the best strikes that they could all make
    together on later turns. So a small or costly attack pays only if no better one is to come.
    """

    def __init__(
        self, plot: Plot, groups: list[FighterGroup], ships: list[Ship], aboard: list[int]
    ) -> None:
        """`aboard` holds the strength of each group that is yet to launch."""
        sample = groups[0]
        own = sample.ship.side == plot.view.side
        self.groups = groups
        self.quarries: list[Quarry] = []
        for ship in ships:
            guns = sample.guns_on(ship) if own else sample.guns
            quarry = Quarry(plot, ship, ships, guns.mean(0, ship.screen))
            quarry.priority = plot.priority(sample.ship, ship) if own else 1.0
            self.quarries.append(quarry)
        self._points = float(plot.terms.group_points) / float(sample.ship.rulebook.full_group)
        self._patience = plot.doctrine.strike_patience
        self._turns_left = plot.view.turns_left()

        self.best: Quarry | None = None  # the one to make for
        self._net = 0.0  # what one fighter wins in the best strike, less its risk
        self._surviving = 1.0
        strengths = [group.left() for group in groups if group.endurance > 0] + aboard
        most = 0.0
        for quarry in self.quarries:
            net, surviving = self._full_strike(quarry, strengths)
            away_mu = sample.distance_to(quarry.ship.x, quarry.ship.y)
            appeal = quarry.priority * net / (1.0 + away_mu / plot.doctrine.far_strike_mu)
            if appeal > most:
                self.best, self._net, self._surviving, most = quarry, net, surviving, appeal

    def _full_strike(self, quarry: Quarry, strengths: list[int]) -> tuple[float, float]:
        most, best_surviving, fighters = 0.0, 1.0, 0.0
        for place in range(min(len(strengths), MOST_TOGETHER)):
            fighters += float(strengths[place])
            surviving = quarry.surviving(place + 1, fighters)
            net = quarry.gain(fighters * surviving) / fighters - (1.0 - surviving) * self._points
            if net > most:
                most, best_surviving = net, surviving
        return most, best_surviving

    def worth(self, endurance: int) -> float:
        """Of one fighter that ends this turn with so much left."""
        worth, attack = self._points, self._patience * self._net
        for _ in range(min(endurance, self._turns_left)):
            worth += attack
            attack *= self._patience * self._surviving
        return worth

    def worth_attacking(self, endurance: int) -> float:
        """Of one that has yet to make this turn's strike."""
        after = self.worth(endurance - 1) - self._points
        return max(self.worth(endurance), self._points + self._net + self._surviving * after)


def own_wing(plot: Plot, group: FighterGroup) -> Wing:
    """All the side's groups in flight, with the given one first, even if it is only launching."""
    groups = [group]
    for marker in plot.view.incoming():
        ours = marker.ship.side == plot.view.side
        if ours and isinstance(marker, FighterGroup) and marker is not group:
            groups.append(marker)
    aboard: list[int] = []
    for ship in plot.view.fleet():
        for bay in ship.bays:
            soon = bay.ready_on <= plot.turn + 1 and bay is not group.source
            if soon and len(bay.stock) > 0 and bay.stock[0] > 0:
                aboard.append(bay.stock[0])
    wing = Wing(plot, groups, plot.view.enemies(), aboard)
    for foe in foes_of(plot):
        for quarry in wing.quarries:
            if foe.escorting == quarry.ship.index and not foe.in_contact(plot.view.incoming()):
                quarry.escorts += 1
    return wing


def enemy_wing(plot: Plot, foes: list[FighterGroup]) -> Wing:
    return Wing(plot, foes, plot.view.fleet(), [])


def foes_of(plot: Plot) -> list[FighterGroup]:
    return [
        marker
        for marker in plot.view.incoming()
        if isinstance(marker, FighterGroup) and marker.ship.side != plot.view.side
    ]


def fighter_value(plot: Plot, group: FighterGroup) -> float:
    """Of one fighter, on either side."""
    ours = group.ship.side == plot.view.side
    return (own_wing(plot, group) if ours else enemy_wing(plot, [group])).worth(group.endurance)
