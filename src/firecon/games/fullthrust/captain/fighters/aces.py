"""When an ace leaves his group's volley (FX-FTR-9)."""

from firecon.core.decisions import greatest
from firecon.core.scoring import chance_of
from firecon.games.fullthrust.battle.fighters.aces import WITH_GROUP, AceDuel, AimAce
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, survivors
from firecon.games.fullthrust.captain.fighters.dogfights import dogfight_kills, killed
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.captain.valuation import firepower, system_value


def aim_ace(plot: Plot, decision: AimAce) -> int:
    """A needle shot, if the system that it may wreck is worth more than his two dice."""
    target, tables = decision.target, decision.group.ship.rulebook.tables.fighters
    assert isinstance(decision.group, FighterGroup)
    each = decision.group.guns_on(target).mean(0, target.screen)
    lasts = plot.prize(target).to_kill / (1.0 + each * float(decision.group.left()))
    turns = min(plot.doctrine.needle_turns, float(plot.view.turns_left() + 1), lasts)
    power = firepower(target)
    values = [system_value(target, system, power) for system in decision.systems]
    best = greatest(values)
    needle = tables.ace_needle.mean + chance_of(tables.ace_wrecks_on) * values[best] * turns
    return 1 + best if needle > 2.0 * each else WITH_GROUP


def weigh_duel(plot: Plot, decision: AceDuel) -> int:
    """One die at their ace, if that is worth more than two at a group whose ace dies last."""
    group, foe = decision.group, decision.foe
    assert isinstance(group, FighterGroup)
    assert isinstance(foe, FighterGroup)
    if foe.left() == 1:  # every die is at him already
        return WITH_GROUP
    die, ace = group.dogfight_die(), plot.doctrine.ace_worth
    together = dogfight_kills(group)
    hit = float(sum(score > 0 for score in die.scores)) / 6.0
    rest = max(0.0, together - 2.0 * die.mean)
    duel = hit * (_lost(foe, rest + 1.0, 1.0) + ace - 1.0) + (1.0 - hit) * _lost(foe, rest, ace)
    return 1 if duel > _lost(foe, together, ace) else WITH_GROUP


def _lost(foe: FighterGroup, kills: float, ace: float) -> float:
    """In fighters, counting the last to die as `ace` of them."""
    lost, left = killed(foe, kills), float(foe.left())
    last = lost - (left - 1.0 - min(left - 1.0, survivors(left - 1.0, kills)))
    return lost + (ace - 1.0) * max(0.0, last)
