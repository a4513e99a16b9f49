"""Dividing each fleet into squadrons, which are planned for as if each were one ship."""

from typing import Final

from mypy_extensions import i64

from firecon.core.decisions import greatest
from firecon.core.standing_orders import NO_RANGE
from firecon.games.fullthrust.captain.helm.forecast import (
    Contact,
    FleetForecast,
    Friend,
    points_per_point,
)
from firecon.games.fullthrust.captain.helm.groups import TOGETHER_MU, gathered
from firecon.games.fullthrust.captain.valuation import firepower_enabled

_LEFT_BEHIND: Final = 0.3  # the share of a squadron's fire that it will outrun


class Squadron:
    """Some of our ships. Its manoeuvre is an order for the leader, made from their centre."""

    def __init__(
        self, forecast: FleetForecast, members: list[Friend], in_reserve: bool, rigid: bool = False
    ) -> None:
        """A `rigid` one is a formation, and its first ship leads."""
        self.members = members
        self.in_reserve = in_reserve
        self.rigid = rigid
        self.thrust: i64 = _formation_pace(members) if rigid else _pace(members)
        able = [member for member in members if member.ship.thrust >= self.thrust]
        head = members[0] if rigid else able[greatest([_weight(member) for member in able])]
        self.leader = leader = head.ship
        self.orders = head.orders
        self.withdrawing = head.withdrawing
        movement = leader.rulebook.movement
        self.most_turn: i64 = movement.most_turn(leader)
        for member in able:
            self.most_turn = min(self.most_turn, movement.most_turn(member.ship))

        victim = members[0]
        contacts: list[Contact] = []
        total = dx = dy = points = 0.0
        for member in members:
            ship = member.ship
            victim = member if member.per_point > victim.per_point else victim
            contacts.append(member)
            points += float(ship.points)
            if ship.range_to(leader) <= TOGETHER_MU:
                weight = _weight(member)
                total += weight
                dx += weight * (ship.x - leader.x)
                dy += weight * (ship.y - leader.y)
        self.victim = victim  # the enemy's best target
        self.per_point = points_per_point(contacts, forecast.doctrine.volleys * victim.worst_fire)
        self.points = points
        self.offset_x = dx / total  # from the leader to the centre
        self.offset_y = dy / total


def own_squadrons(forecast: FleetForecast) -> list[Squadron]:
    """Ships go together unless their standing orders differ, or some are better kept back."""
    formations: dict[int, list[Friend]] = {}  # by the ship that first led each
    free: dict[float, list[Friend]] = {}  # by preferred range
    held_back: list[Friend] = []
    withdrawing: list[Friend] = []
    for friend in forecast.fleet:
        orders = friend.orders
        if friend.withdrawing:
            withdrawing.append(friend)
        elif orders.formation:
            formations.setdefault(orders.formation[0], []).append(friend)
        elif orders.preferred_range == NO_RANGE and _is_held_back(forecast, friend):
            held_back.append(friend)
        else:
            free.setdefault(orders.preferred_range, []).append(friend)
    squadrons = [Squadron(forecast, members, False) for members in free.values()]
    for members in formations.values():
        ranked = [
            m for index in members[0].orders.formation for m in members if m.ship.index == index
        ]
        squadrons.append(Squadron(forecast, ranked, False, rigid=True))
    in_reserve = len(squadrons) > 0
    for apart in (held_back, withdrawing):
        for group in gathered([friend.ship for friend in apart]) if apart else []:
            squadrons.append(Squadron(forecast, [apart[place] for place in group], in_reserve))
    return squadrons


def _is_held_back(forecast: FleetForecast, friend: Friend) -> bool:
    """If it makes a much better target than the others, and adds little to their fire."""
    ship, doctrine = friend.ship, forecast.doctrine
    others = weight = 0.0
    for other in forecast.fleet:
        if other is not friend:
            others += other.best_shot * other.per_point
            weight += other.best_shot
    if weight == 0.0:
        return False
    excess = friend.per_point - min(1.0, doctrine.decoy) * others / weight
    drawn = min(friend.worst_fire, friend.to_kill) * max(
        excess, doctrine.exposure * friend.per_point
    )
    drawn *= doctrine.reserve * forecast.caution * (doctrine.carrier_reserve if ship.bays else 1.0)
    return drawn > friend.best_shot and not _is_needed(forecast, friend)


def _is_needed(forecast: FleetForecast, friend: Friend) -> bool:
    """To direct its friends' fire, or to defend them."""
    ship = friend.ship
    if firepower_enabled(ship, [other.ship for other in forecast.fleet]) > 0.0:
        return True
    guards = ship.adfcs > 0 or forecast.plot.armaments.guards(friend.armament)
    foes = [enemy.ship for enemy in forecast.enemies]
    return guards and any(foe.launchers or foe.missiles or foe.bays for foe in foes)


def _weight(member: Friend) -> float:
    return member.best_shot + 0.01 * float(member.ship.design.mass)


def _pace(members: list[Friend]) -> int:
    """The most thrust that it can use and leave only a little of its fire behind."""
    pace = 0
    for member in members:
        thrust = member.ship.thrust
        if thrust > pace:
            slower = total = 0.0
            for other in members:
                total += _weight(other)
                slower += _weight(other) if other.ship.thrust < thrust else 0.0
            pace = thrust if slower <= _LEFT_BEHIND * total else pace
    return pace


def _formation_pace(members: list[Friend]) -> int:
    """What all can follow, but for those with damaged drives."""
    pace = members[0].ship.thrust
    for member in members:
        if member.ship.thrust == member.ship.design.thrust:
            pace = min(pace, member.ship.thrust)
    return pace
