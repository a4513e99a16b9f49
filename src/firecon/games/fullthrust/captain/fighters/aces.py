"""When an ace leaves his group's volley (FX-FTR-9)."""

from typing import Final

from firecon.core.scoring import chance_of
from firecon.games.fullthrust.battle.fighters.aces import WITH_GROUP, AceDuel, AimAce
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.valuation import firepower, system_value

_MOST_TURNS_MISSED: Final = 3.0  # by then a wrecked system's ship is likely to be out of the fight


def aim_ace(plot: Plot, decision: AimAce) -> int:
    """A needle shot, if the system that it may wreck is worth more than his two dice."""
    target, tables = decision.target, decision.group.ship.rulebook.tables.fighters
    assert isinstance(decision.group, FighterGroup)
    each = decision.group.guns_on(target).mean(0, target.screen)
    lasts = plot.prize(target).to_kill / (1.0 + each * float(decision.group.left()))
    turns = min(_MOST_TURNS_MISSED, float(plot.view.turns_left() + 1), lasts)
    power = firepower(target)
    values = [system_value(target, system, power) for system in decision.systems]
    needle = tables.ace_needle.mean + chance_of(tables.ace_wrecks_on) * max(values) * turns
    return 1 + values.index(max(values)) if needle > 2.0 * each else WITH_GROUP


def shun_duel(plot: Plot, decision: AceDuel) -> int:
    """Two dice at the group take more of its dice away than one die at its ace."""
    return WITH_GROUP
