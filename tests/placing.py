"""Putting markers straight on to a `Table`, and letting the captains fight on from there."""

from firecon.core.dice import SeededDice
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.missiles.missile import build_of
from firecon.games.fullthrust.battle.salvos import Salvo


def _place(table, kind, ship, source, strength, at, attacking):
    marker = kind(ship, source, strength, *map(float, at))
    marker.target = table[attacking] if attacking else None
    table.battle.incoming.append(marker)
    return marker


def _unflown(table, systems):
    flown = [marker.source for marker in table.battle.incoming]
    return next(system for system in systems if system not in flown)


def put_fighters(table, owner, at, attacking=None, escorting=None):
    """Six from the next of a ship's bays."""
    bay = _unflown(table, table[owner].bays)
    bay.stock[0] = 0
    group = _place(table, FighterGroup, table[owner], bay, 6, at, attacking)
    if escorting:
        group.escorting = table[escorting].index
    return group


def put_missile(table, owner, at, attacking=None):
    system = table[owner].missiles[0]
    table[owner].use(system)
    kind = table.scenario.terms.ordnance[build_of(system).marker]
    return _place(table, kind, table[owner], system, 1, at, attacking)


def put_salvo(table, owner, at, attacking):
    launcher = _unflown(table, table[owner].launchers)
    return _place(table, Salvo, table[owner], launcher, 6, at, attacking)


def fight(table, seed=0):
    """The log of a whole battle between the computer captains, from the opening position."""
    table.restart()
    captains = table.scenario.commanders(seed, 0)
    Referee(table.battle, SeededDice(seed, 0), captains, table.log).play_out()
    return table.log


def uses(table, rule):
    return table.battle.tally.rule_uses.get(rule, 0)
