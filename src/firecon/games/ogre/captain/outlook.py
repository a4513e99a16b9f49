"""The fire that one unit would give and take, wherever it might end its move."""

from typing import Final

from firecon.core.geometry import length
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.captain.firepower import Firepower, longest_strike
from firecon.games.ogre.captain.orders import most_wanted
from firecon.games.ogre.captain.plot import NavalPlot
from firecon.games.ogre.maps.footing import Footing

SEA_ROOM: Final = 10.0  # inches of it are as much as a unit wants, from an edge or an enemy's reach


class EnemyReach:
    """An enemy's fire after it has come `lead` inches nearer. `share` of it is for this unit."""

    def __init__(self, enemy: Unit, fire: Firepower, lead: float, share: float) -> None:
        self.enemy = enemy
        self.x = enemy.x
        self.y = enemy.y
        self.fire = fire
        self.lead = lead
        self.share = share
        self.reach = fire.reach + lead


class NavalOutlook:
    """It heeds only the enemies that a move could bring into its reach, or it into theirs."""

    def __init__(
        self, plot: NavalPlot, unit: Unit, move: float, second: bool, withdrawing: bool
    ) -> None:
        assessment, doctrine = plot.assessment(), plot.doctrine
        own = assessment.of(unit)
        self.worth = own.worth
        self.threats: list[EnemyReach] = []
        self.shots: list[Firepower] = []
        self._unit = unit
        self._arms = own.arms
        self._shore = plot.terms.chart.shore
        self._unseen = doctrine.unseen if unit.hidden else 1.0
        targets = plot.stance(second).targets
        seeks_shots = not (second or withdrawing)
        enemies = plot.view.enemies()
        for enemy in enemies if seeks_shots and len(unit.silenced_by) == 0 else []:
            if unit.range_to(enemy) - move <= own.reach:
                self._add_shot(assessment.firepower(unit, enemy))
        if plot.terms.standing_orders[unit.index].targets:
            wanted = most_wanted(plot, unit, [fire.target.unit for fire in self.shots])
            self.shots = [fire for fire in self.shots if fire.target.unit in wanted]
        # A GEV ventures in, counting on its second move, only for a shot.
        escape = assessment.escape_of(unit) if self.shots else 0.0
        for enemy in enemies if assessment.mission.moves_left(1 - unit.side) > 0 else []:
            nearest = unit.range_to(enemy) - move - (SEA_ROOM if withdrawing else 0.0)
            if nearest > longest_strike(plot.terms, enemy):
                continue
            theirs, lead = assessment.of(enemy), assessment.move_of(enemy) - escape
            if not theirs.idle and nearest <= theirs.reach + lead:
                fire = assessment.firepower(enemy, unit)
                others = float(max(0, targets.get(enemy.index, 0) - 1))
                share = 1.0 / (1.0 + doctrine.company * others)
                if fire.total > 0.0:
                    self.threats.append(EnemyReach(enemy, fire, lead, share))

    def _add_shot(self, fire: Firepower) -> None:
        if fire.total > 0.0:
            self.shots.append(fire)

    def given(self, x: float, y: float, footing: Footing | None) -> float:
        """Each arm at its best target. With no footing, none is barred."""
        if not self.shots:
            return 0.0
        for fire in self.shots:
            enemy = fire.target.unit
            apart = length(enemy.x - x, enemy.y - y)
            for band in fire.bands:
                if apart <= band.reach and band.value > band.arm.best:
                    band.arm.best = band.value
        total = 0.0
        for arm in self._arms:
            if arm.best > 0.0:
                barred = (
                    footing is not None and len(self._unit.fire_barred_on(footing, arm.mount)) > 0
                )
                total, arm.best = total + (0.0 if barred else arm.best), 0.0
        return total

    def taken(self, x: float, y: float, ashore: bool, fires: bool) -> float:
        """A unit that `fires` gives itself away."""
        total, inland, seen = 0.0, -1.0, fires
        for threat in self.threats:
            apart = length(threat.x - x, threat.y - y)
            if apart > threat.reach:
                continue
            seen = seen or apart <= self._unit.seen_within
            nearest = apart - threat.lead
            gait = threat.enemy.gait
            if gait.vessel if ashore else gait.tank and threat.enemy.footing.ashore:
                if inland < 0.0:
                    shore_x, shore_y = self._shore.nearest(x, y, False)
                    inland = length(shore_x - x, shore_y - y)
                nearest = max(nearest, min(apart, inland + gait.clearance))
            total += threat.share * threat.fire.at(nearest)
        return min(self.worth, total) * (1.0 if seen else self._unseen)

    def worst(self, x: float, y: float) -> EnemyReach:
        """The threat whose reach a point is deepest in, or nearest to."""
        worst, least = self.threats[0], 1e9
        for threat in self.threats:
            margin = length(threat.x - x, threat.y - y) - threat.reach
            if margin < least:
                worst, least = threat, margin
        return worst

    def clearance(self, x: float, y: float) -> float:
        """How far a point is outside every enemy's reach."""
        worst = self.worst(x, y)
        return min(SEA_ROOM, length(worst.x - x, worst.y - y) - worst.reach)
