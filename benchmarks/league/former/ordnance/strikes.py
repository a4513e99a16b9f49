"""Weighing what fighters would gain by attacking a ship or another group."""

from typing import Final

from firecon.games.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE
from firecon.games.fullthrust.battle.defence import able_defences
from firecon.games.fullthrust.battle.fighters.dogfights import PickFoe
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.strikes import HOLD_OFF, Engage
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.valuation import mean_kills

_MOST_TOGETHER: Final = 8
_PER_ATTACK: Final = 3.0  # the points that one fighter is expected to win with each later attack


def own_groups(plot: Plot) -> list[FighterGroup]:
    """Those that can still attack."""
    groups = groups_among(plot.view.incoming())
    return [group for group in groups if group.ship.side == plot.view.side and group.endurance > 0]


def fighter_value(plot: Plot, group: FighterGroup) -> float:
    """One fighter's own points, and the harm that it has yet to do."""
    points = float(plot.terms.group_points) / float(group.tables.group)
    return points + _PER_ATTACK * float(max(0, min(2, group.endurance - 1, plot.view.turns_left())))


def best_strike(
    plot: Plot, ship: Ship, due: list[FighterGroup], spare: list[FighterGroup]
) -> tuple[float, int]:
    """The most that each group gains when the first few `spare` ones join in, and how many."""
    prize, guns = plot.prize(ship), spare[0].guns_on(ship)
    at_each, at_all = _flak(plot, ship)
    loss = fighter_value(plot, spare[0])
    fighters = aces = before = 0.0
    best, count = -1e9, 1
    for place, group in enumerate(due + spare[:_MOST_TOGETHER]):
        fighters += float(group.left())
        aces += 1.0 if group.has_ace() else 0.0
        kills = min(0.9 * fighters, at_all, at_each * float(place + 1))
        value = prize.gain((fighters + aces - kills) * guns.mean(0, ship.screen)) - kills * loss
        joined = place + 1 - len(due)
        if joined <= 0:
            before = value
        elif (value - before) / float(joined) > best:
            best, count = (value - before) / float(joined), joined
    return best, count


def _flak(plot: Plot, ship: Ship) -> tuple[float, float]:
    """The most kills that it and its friends' area defence can make in one group, and in all."""
    at_each, at_all = mean_kills(able_defences(ship, 1)), mean_kills(ship.defences)
    for friend in plot.view.enemies():
        near = friend.range_to(ship) <= ship.rulebook.cover_range_mu
        if friend.adfcs > 0 and near and friend.side == ship.side and friend.index != ship.index:
            at_each += _cover(able_defences(friend, 1))
            at_all += _cover(friend.defences)
    return at_each, at_all


def _cover(weapons: list[System]) -> float:
    return mean_kills([weapon for weapon in weapons if weapon.defence().covers_friends])


def pick_strike(plot: Plot, decision: Engage) -> int:
    """Attack where it pays, counting on the groups that have yet to choose to join in."""
    group = decision.marker
    assert isinstance(group, FighterGroup)
    groups = own_groups(plot)
    later = [g for g in groups[groups.index(group) :] if not g.in_contact(plot.view.incoming())]
    choice, most = HOLD_OFF, 0.0
    for number, ship in enumerate(decision.ships):
        due = [g for g in groups if g.target is not None and g.target.index == ship.index]
        value, _ = best_strike(
            plot, ship, due, [g for g in later if g.band_on(ship) != OUT_OF_RANGE]
        )
        if value > most:
            choice, most = number + 1, value
    return choice


def dogfight_value(
    plot: Plot, group: FighterGroup, foes: list[FighterGroup], run_mu: float
) -> float:
    """Its kills in the first foe, less its losses to them all, and the attacks that it stops.

    The foes can fly `run_mu` more this turn.
    """
    kills = min(float(foes[0].left()), _dogfight_kills(group))
    value, losses = kills * fighter_value(plot, foes[0]), 0.0
    for foe in foes:
        losses += _dogfight_kills(foe)
        value += _PER_ATTACK * float(foe.left()) if can_raid(plot, foe, run_mu) else 0.0
    return value - min(float(group.left()), losses) * fighter_value(plot, group)


def _dogfight_kills(group: FighterGroup) -> float:
    return float(group.shots(group.left())) * group.dogfight_die().mean


def can_raid(plot: Plot, foe: FighterGroup, run_mu: float) -> bool:
    reach = run_mu + foe.guns.reach_mu(FULL_BANDS)
    return foe.endurance > 0 and any(foe.distance_to(s.x, s.y) <= reach for s in plot.view.fleet())


def pick_foe(plot: Plot, decision: PickFoe) -> int:
    """The one that is most dangerous: strong and fresh."""
    dangers = [float(foe.left()) * fighter_value(plot, foe) for foe in decision.foes]
    return dangers.index(max(dangers))
