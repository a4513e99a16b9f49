"""Which ship a group escorts, and which missiles it fires at there."""

from firecon.games.fullthrust.battle.fighters.escorts import Escort
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.fighters.sorties import MoveGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.captain.fighters.wing import Wing
from firecon.games.fullthrust.captain.plot import Plot


def most_at_stake(plot: Plot, fleet: list[Ship]) -> Ship:
    choice, most = fleet[0], 0.0
    for ship in fleet:
        stake = plot.prize(ship).per_point
        if stake > most:
            choice, most = ship, stake
    return choice


def ship_to_screen(plot: Plot, decision: MoveGroup, wing: Wing) -> tuple[Ship | None, float]:
    """After ships move: where escorting would save most from the missiles now on the table."""
    group = decision.group
    missiles = [
        marker
        for marker in plot.view.incoming()
        if marker.ship.side != plot.view.side and not isinstance(marker, FighterGroup)
    ]
    choice: Ship | None = None
    most = 0.0
    if not missiles:
        return choice, most
    fleet = plot.view.fleet()
    victims = [None if marker.immune() else marker.heading_for(fleet) for marker in missiles]
    for ship in decision.ships:
        cost = 1 if group.escorting == ship.index else 2
        coming = [marker for number, marker in enumerate(missiles) if victims[number] is ship]
        if coming and group.endurance >= cost:
            tired = wing.worth(group.endurance) - wing.worth(group.endurance - cost)
            saved = plot.doctrine.salvo_guard * _saved(wing, ship, coming)
            value = saved * plot.prize(ship).per_point - float(group.left()) * tired
            if value > most:
                choice, most = ship, value
    return choice, most


def _saved(wing: Wing, ship: Ship, coming: list[Incoming]) -> float:
    """The damage that the wing's first group stops, if the other defences are spread evenly."""
    group, most = wing.groups[0], 0.0
    for marker in coming:
        each = marker.defence_die(group.tables.escort).mean
        kills = 0.0
        for weapon in ship.defences:
            kills += marker.defence_die(weapon.defence()).mean
        for other in wing.groups:
            if other is not group and other.escorting == ship.index and other.endurance > 0:
                kills += float(other.left()) * each
        kills /= float(len(coming))
        with_it = marker.expected_damage(kills + float(group.left()) * each)
        most = max(most, marker.expected_damage(kills) - with_it)
    return most


def allot_escorts(plot: Plot, decision: Escort) -> list[int]:
    """Each group takes the marker from which it can save most."""
    answer = decision.nothing()
    kills = [0.0] * len(decision.markers)
    for item, group in enumerate(decision.groups):
        most = added = 0.0
        for number in decision.options[item]:
            marker = decision.markers[number]
            mean = float(group.left()) * marker.defence_die(group.tables.escort).mean
            saved = marker.expected_damage(kills[number]) - marker.expected_damage(
                kills[number] + mean
            )
            if saved > most:
                answer[item], most, added = number, saved, mean
        if most > 0:
            kills[answer[item]] += added
    return answer
