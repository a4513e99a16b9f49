"""Sharing a side's fighter groups among the ships that they can attack this turn."""

from __future__ import annotations

from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.strikes import HOLD_OFF, Engage
from firecon.games.fullthrust.captain.fighters.wing import MOST_TOGETHER, Quarry, Wing, own_wing
from firecon.games.fullthrust.captain.plot import Plot


class Attacker:
    """A group, which can fly `free_mu` more this turn, and then `dear_mu` for 1 endurance."""

    def __init__(self, wing: Wing, group: FighterGroup, free_mu: float, dear_mu: float) -> None:
        self.group = group
        self.fighters = float(group.left())
        self.dice = float(group.shots(group.left()))
        self._near_mu = free_mu + group.guns.reach_mu(FULL_BANDS)
        self._far_mu = self._near_mu + (dear_mu if group.endurance > 1 else 0.0)
        self.held = self.fighters * wing.worth(group.endurance)
        self._after_one = self.fighters * wing.worth(group.endurance - 1)
        self._after_two = self.fighters * wing.worth(group.endurance - 2)

    def cost(self, x: float, y: float) -> int:
        """The endurance that it takes to attack a ship there; 0 if it cannot."""
        distance = self.group.distance_to(x, y)
        return 1 if distance <= self._near_mu + 1e-9 else 2 if distance <= self._far_mu else 0

    def kept(self, cost: int) -> float:
        """Its worth afterwards, if it loses no fighter."""
        return self._after_one if cost < 2 else self._after_two


class Strike:
    """The groups that are to attack one ship, which is expected at (x, y)."""

    def __init__(self, quarry: Quarry, x: float, y: float) -> None:
        self.quarry = quarry
        self.x = x
        self.y = y
        self._groups = 0
        self._fighters = self._dice = self._held = self._kept = 0.0

    def add(self, attacker: Attacker, count: int = 1) -> None:
        """With a `count` of -1, take it out again."""
        self._groups += count
        self._fighters += float(count) * attacker.fighters
        self._dice += float(count) * attacker.dice
        self._held += float(count) * attacker.held
        self._kept += float(count) * attacker.kept(attacker.cost(self.x, self.y))

    def value(self) -> float:
        """What they gain over holding off. Each escort takes on a group, in an even fight."""
        groups = self._groups - self.quarry.escorts
        if groups <= 0:
            return 0.0
        through = float(groups) / float(self._groups)
        surviving = self.quarry.surviving(groups, through * self._fighters)
        gain = self.quarry.gain(through * surviving * self._dice)
        return gain + through * (surviving * self._kept - self._held)

    def best_joined_by(self, spare: list[Attacker]) -> tuple[float, list[Attacker]]:
        """The most that each fighter can add, and the groups that it takes."""
        able = [attacker for attacker in spare if attacker.cost(self.x, self.y) == 1]
        for attacker in spare:
            if attacker.cost(self.x, self.y) == 2:
                able.append(attacker)
        tried = min(len(able), MOST_TOGETHER)
        before, fighters, most, count = self.value(), 0.0, 0.0, 0
        for place in range(tried):
            self.add(able[place])
            fighters += able[place].fighters
            each = (self.value() - before) / fighters
            if each > most:
                most, count = each, place + 1
        for place in range(tried):
            self.add(able[place], -1)
        return most, able[:count] if count < len(able) else able


def strike_for(
    group: FighterGroup, strikes: list[Strike], spare: list[Attacker]
) -> tuple[Strike | None, float]:
    """Fill the best strike first. Return the one that a group falls to, and what it adds there."""
    own = [attacker for attacker in spare if attacker.group is group]
    if not own or not any(own[0].cost(strike.x, strike.y) > 0 for strike in strikes):
        return None, 0.0
    while True:
        choice, most = strikes[0], 0.0
        joining: list[Attacker] = []
        for strike in strikes:
            each, attackers = strike.best_joined_by(spare)
            each *= strike.quarry.priority
            if each > most:
                choice, most, joining = strike, each, attackers
        if not joining:
            return None, 0.0
        before = choice.value()
        for attacker in joining:
            choice.add(attacker)
        if any(attacker is own[0] for attacker in joining):
            whole = choice.value()
            choice.add(own[0], -1)
            return choice, whole - max(before, choice.value())
        spare = [each for each in spare if not any(each is other for other in joining)]


def pick_strike(plot: Plot, decision: Engage) -> int:
    """Attack where it pays, counting on the groups that have yet to choose to join in."""
    group, markers = decision.marker, plot.view.incoming()
    assert isinstance(group, FighterGroup)
    wing = own_wing(plot, group)
    strikes = [Strike(quarry, quarry.ship.x, quarry.ship.y) for quarry in wing.quarries]
    spare: list[Attacker] = []
    for other in groups_among(markers):
        target = other.target
        if other.ship.side != plot.view.side or other.endurance == 0:
            continue
        if target is not None:
            for strike in strikes:
                if strike.quarry.ship.index == target.index:
                    strike.add(Attacker(wing, other, 0.0, 0.0))
        elif other is group or (spare and not other.in_contact(markers)):
            spare.append(Attacker(wing, other, 0.0, 0.0))
    chosen, _ = strike_for(group, strikes, spare)
    for number, ship in enumerate(decision.ships):
        if chosen is not None and chosen.quarry.ship.index == ship.index:
            return number + 1
    return HOLD_OFF
