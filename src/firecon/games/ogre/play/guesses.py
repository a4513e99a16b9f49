"""The naval battles that a side could be in, with hidden enemies in several places and states."""

from functools import partial

from firecon.core.geometry import length
from firecon.core.validation.names import counted
from firecon.games.interface.guesses import Guesses
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.battle.walk import Walk

_OPENING = 2  # the first player turn, at which every unit counts as seen
_STRIDE = 1.0  # inches

# The share of its moves that each has spent closing, and of its hull and rounds that it has lost.
_GUESSES = ((1.0, 0.0), (0.0, 0.0), (0.5, 0.5))


def guesses(battle: NavalBattle, side: int) -> Guesses:
    hidden = sum(unit.hidden and unit.side != side for unit in battle.units)
    if not hidden:
        return Guesses([partial(battle.as_seen_by, side)])
    doubt = f"the place and state of {counted(hidden, 'hidden unit')}"
    return Guesses([partial(_supposed, battle, side, *guess) for guess in _GUESSES], [doubt])


def _supposed(battle: NavalBattle, side: int, closing: float, worn: float) -> NavalBattle:
    twin = battle.as_seen_by(side)
    for unit in twin.in_play():
        if unit.hidden and unit.side != side:
            for observer in twin.terms.rulebook.observers:
                observer.suppose(twin, unit)
            _advance(twin, unit, closing * unit.speed() * _moves_since_seen(twin, unit))
            if unit.seen_at > _OPENING:
                _wear(unit, worn)
    return twin


def _moves_since_seen(battle: NavalBattle, unit: Unit) -> int:
    names = [step.name for step in battle.steps]
    moved = f"movement {battle.half() + 1}" in names[: battle.step]
    first = unit.seen_at + (unit.seen_at > _OPENING)
    turns = range(first, battle.player_turn() + moved)
    return sum((battle.first + turn) % 2 == unit.side for turn in turns)


def _advance(battle: NavalBattle, unit: Unit, inches: float) -> None:
    """Straight for its goal or the nearest enemy, for as long as it would have stayed unseen."""
    objective, enemies = battle.terms.objective, battle.force(1 - unit.side)
    goals = [(enemy.x, enemy.y) for enemy in enemies]
    if objective and objective.deliver and unit.index in objective.units:
        goals = [(objective.x, objective.y)]
    if not goals:
        return
    goal = min(goals, key=lambda spot: length(spot[0] - unit.x, spot[1] - unit.y))
    for _ in range(int(inches / _STRIDE)):
        before = unit.x, unit.y, unit.footing
        walk = Walk(battle.terms, battle.terrain, unit.gait, unit.x, unit.y, unit.footing)
        walk.allowance = _STRIDE
        walk.go(*goal)
        unit.x, unit.y, unit.footing = walk.x, walk.y, walk.footing
        if any(each.would_reveal(battle, unit) for each in battle.terms.rulebook.observers):
            unit.x, unit.y, unit.footing = before
            return


def _wear(unit: Unit, share: float) -> None:
    unit.damage = int(share * unit.design.hull)
    unit.rounds = [left - int(share * left) for left in unit.rounds]
    unit.recount()
