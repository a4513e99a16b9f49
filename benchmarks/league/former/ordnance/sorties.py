"""When fighters launch and land, and where they fly."""

from typing import Final

from firecon.core.decisions import Placement
from firecon.core.geometry import length
from firecon.games.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.fighters.sorties import FLY, MoveGroup, ready_bays
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import NOBODY
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.predictions import Prediction
from league.former.ordnance.strikes import (
    best_strike,
    can_raid,
    dogfight_value,
    own_groups,
)

_TURNS_TO_REARM: Final = 4  # landing pays only with this many turns to come
_STAND_OFF_MU: Final = 2.0  # short of a target, so as not to touch its escorts
_HALF_AS_GOOD_MU: Final = 60.0


def needs_deck(plot: Plot, ship: Ship) -> bool:
    """Whether a ship should hold its course, to launch or to land a group."""
    if ready_bays(ship, plot.turn):
        return True
    return any(
        group.ship is ship
        and _should_land(plot, group)
        and group.distance_to(ship.x, ship.y) <= group.tables.move_mu
        for group in groups_among(plot.view.incoming())
    )


def _should_land(plot: Plot, group: FighterGroup) -> bool:
    bay_there = group.ship.in_play and group.source.works()
    return group.endurance == 0 and bay_there and plot.view.turns_left() >= _TURNS_TO_REARM


def move_group(plot: Plot, decision: MoveGroup) -> Placement | None:
    """Strike if that pays best, and otherwise guard the fleet."""
    group = decision.group
    if decision.can_land and _should_land(plot, group):
        return decision.land()
    if group.endurance == 0:
        return _guard(plot, decision, group.ship if _should_land(plot, group) else None)
    prediction, value = _quarry(plot, group, plot.predictions())
    if prediction is None or _needed_as_guard(plot, group, value):
        return _guard(plot, decision, None)
    waiting = not decision.launching and group.escorting == NOBODY
    if waiting and group.distance_to(prediction.x, prediction.y) <= _STAND_OFF_MU:
        return None
    return _towards(decision, prediction.x, prediction.y, _STAND_OFF_MU)


def move_again(plot: Plot, decision: MoveGroup) -> Placement | None:
    """Spend endurance to catch enemy fighters, or a ship that has slipped out of range."""
    group = decision.group
    if group.endurance < 2:
        return None
    reach = decision.reach_mu + group.guns.reach_mu(FULL_BANDS) - _STAND_OFF_MU
    near = [
        prediction
        for prediction in plot.predictions()
        if group.distance_to(prediction.ship.x, prediction.ship.y) <= reach
    ]
    prediction, most = _quarry(plot, group, near)
    choice: Placement | None = None
    if prediction is not None and group.band_on(prediction.ship) == OUT_OF_RANGE:
        choice = _towards(decision, prediction.ship.x, prediction.ship.y, _STAND_OFF_MU)
    markers, foes = plot.view.incoming(), _foes(plot)
    for foe in foes:
        if decision.reaches(foe.x, foe.y) and not foe.in_contact(markers):
            value = dogfight_value(plot, group, _met_at(foe, foes), decision.reach_mu)
            if value > most:
                choice, most = Placement(FLY, foe.x, foe.y), value
    return choice


def _met_at(foe: FighterGroup, foes: list[FighterGroup]) -> list[FighterGroup]:
    """To fly on to one group is to fight all that are with it."""
    others = [other for other in foes if other is not foe]
    return [foe, *[other for other in others if other.distance_to(foe.x, foe.y) <= foe.contact_mu]]


def _still_aboard(plot: Plot, launching: FighterGroup) -> list[FighterGroup]:
    return [
        FighterGroup(ship, bay, bay.stock[0], ship.x, ship.y)
        for ship in plot.view.fleet()
        for bay in ready_bays(ship, plot.turn)
        if bay is not launching.source
    ]


def _quarry(
    plot: Plot, group: FighterGroup, predictions: list[Prediction]
) -> tuple[Prediction | None, float]:
    """Share the side's groups among some enemies, the best strike first, and find this one's."""
    spare = own_groups(plot)
    if group not in spare:  # it is launching, and counts on the rest to follow
        spare += [group, *_still_aboard(plot, group)]
    due: list[list[FighterGroup]] = [[] for _ in predictions]
    while predictions:
        choice, count, most, appeal = 0, 1, 0.0, -1e9
        for number, prediction in enumerate(predictions):
            value, joined = best_strike(plot, prediction.ship, due[number], spare)
            nearness = (
                1.0 + spare[0].distance_to(prediction.ship.x, prediction.ship.y) / _HALF_AS_GOOD_MU
            )
            if value / nearness > appeal:
                choice, count, most, appeal = number, joined, value, value / nearness
        if most <= 0:
            break
        if group in spare[:count]:
            return predictions[choice], most
        due[choice] += spare[:count]
        spare = spare[count:]
    return None, 0.0


def _foes(plot: Plot) -> list[FighterGroup]:
    return [g for g in groups_among(plot.view.incoming()) if g.ship.side != plot.view.side]


def _needed_as_guard(plot: Plot, group: FighterGroup, strike: float) -> bool:
    """One guard for each enemy group that could strike this turn, if stopping it pays better."""
    run_mu = group.tables.move_mu + group.tables.second_move_mu
    raiders = [foe for foe in _foes(plot) if can_raid(plot, foe, run_mu)]
    guards = len(
        [other for other in own_groups(plot) if other.escorting >= 0 and other is not group]
    )
    return guards < len(raiders) and dogfight_value(plot, group, [raiders[guards]], run_mu) > strike


def _guard(plot: Plot, decision: MoveGroup, home: Ship | None) -> Placement | None:
    """Escort its own ship if it must land there, or else the one that has most to lose."""
    fleet = plot.view.fleet()
    if not fleet:
        return None
    if home is None:
        stakes = [plot.prize(ship).per_point for ship in fleet]
        home = fleet[stakes.index(max(stakes))]
    if decision.group.escorting == home.index:
        return None
    if home in decision.ships:
        return decision.escort(home)
    x, y = plot.destination_of(home)
    return _towards(decision, x, y, 0.0)


def _towards(decision: MoveGroup, x: float, y: float, short_mu: float) -> Placement:
    group = decision.group
    x, y = decision.terms.nearest_on_table(x, y)
    distance = length(x - group.x, y - group.y)
    share = max(0.0, min(decision.reach_mu, distance - short_mu)) / max(distance, 1e-6)
    return Placement(FLY, group.x + share * (x - group.x), group.y + share * (y - group.y))
