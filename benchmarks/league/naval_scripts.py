"""Simple naval tactics that a club player would try, as opponents for the captain.

A script only says where a unit heads. So that none is a pushover, they all send on any unit that
must be delivered, take the pilot's way round terrain, and fire, dive and ram as `balanced` does.
"""

from firecon.core.geometry import length
from firecon.games.ogre.battle.aim import share_of_attack
from firecon.games.ogre.battle.courses import MOVE, Course
from firecon.games.ogre.captain.actions import special_action
from firecon.games.ogre.captain.doctrine import DOCTRINES
from firecon.games.ogre.captain.goals import DELIVERING, goal_of
from firecon.games.ogre.captain.pilot import DraftCourse, lay_course
from firecon.games.ogre.captain.policies import POLICIES, NavalCaptain

HEADINGS = [(1, 0), (0.7, 0.7), (0, 1), (-0.7, 0.7), (-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7)]


class Helm:
    """One unit's move."""

    def __init__(self, plot, decision):
        self.plot, self.decision, self.unit = plot, decision, decision.mover
        self.enemies = plot.view.enemies()
        self.objective = plot.terms.objective
        self.move = decision.trial().left()
        self.foe = self.nearest([enemy for enemy in self.enemies if self.ranges(enemy)])

    def nearest(self, units):
        return min(units, key=self.unit.range_to, default=None)

    def ranges(self, enemy):
        """Those of the unit's loaded weapons that could harm an enemy."""
        return [
            battery.weapon.range
            for battery in self.unit.batteries
            if battery.shots and battery.weapon.aimed and share_of_attack(battery.weapon, enemy)
        ]

    def named(self, units):
        return [u for u in units if self.objective and u.index in self.objective.units]

    def head_for(self, place, short_by):
        return lay_course(self.plot, self.decision, place.x, place.y, max(0.0, short_by)).points

    def keep(self, enemy, inches):
        """Close or open to a range."""
        if self.unit.range_to(enemy) >= inches:
            return self.head_for(enemy, inches)
        return self.best(
            lambda x, y: -abs(inches - 0.1 - length(enemy.x - x, enemy.y - y)), enemy, inches
        )

    def best(self, merit, enemy, inches):
        """Straight back from an enemy to a range, or else a whole move in any direction."""
        unit, chart = self.unit, self.plot.terms.chart
        apart = max(0.01, unit.range_to(enemy))
        back = min(self.move, inches - apart) / apart
        steps = [(back * (unit.x - enemy.x), back * (unit.y - enemy.y)), (0, 0)]
        drafts = []
        for dx, dy in steps + [(self.move * x, self.move * y) for x, y in HEADINGS]:
            draft = DraftCourse(self.decision)
            x, y = min(chart.width, unit.x + dx), min(chart.height, unit.y + dy)
            draft.head_for(max(0.0, x), max(0.0, y))
            if abs(length(enemy.x - draft.walk.x, enemy.y - draft.walk.y) - inches) < 1e-6:
                return draft.points if draft.is_safe() else []
            drafts += [draft] if draft.is_safe() else []
        return max(drafts, key=lambda draft: merit(draft.walk.x, draft.walk.y)).points

    def flee(self):
        def clearance(x, y):
            return min(length(e.x - x, e.y - y) - e.reach - e.speed() for e in self.enemies)

        return self.best(clearance, self.nearest(self.enemies), 1000.0) if self.enemies else []

    def seek(self):
        """Where a hidden enemy was last seen."""
        contacts = self.plot.view.contacts()
        return self.head_for(contacts[0], 0.0) if contacts else []

    def can_strike(self):
        return self.foe and self.unit.range_to(self.foe) <= self.move + self.gun_range() - 0.1

    def gun_range(self):
        """The longest range that a weapon with no magazine has, or else any weapon."""
        guns = [b.weapon.range for b in self.unit.batteries if b.mount.feed < 0 and b.shots]
        ranges = self.ranges(self.foe)
        return max([inches for inches in ranges if inches in guns] or ranges)


def sit_still(helm):
    return []


def charge(helm):
    """To where every weapon bears on the nearest enemy."""
    return helm.head_for(helm.foe, min(helm.ranges(helm.foe)) - 0.1) if helm.foe else helm.seek()


def keep_the_range(helm):
    """At the limit of its guns. A GEV fires, and runs."""
    if helm.decision.second:
        return helm.flee()
    return helm.keep(helm.foe, helm.gun_range() - 0.1) if helm.foe else helm.seek()


def ambush(helm):
    """Waits until an enemy is within a move and a shot, so as to fire first."""
    if helm.decision.second:
        return helm.flee()
    return charge(helm) if helm.can_strike() else []


def hover(helm):
    """Strikes if it can, and otherwise lies just outside the enemy's move and shot."""
    if helm.decision.second or helm.can_strike() or not helm.foe:
        return keep_the_range(helm)
    foe = min(helm.enemies, key=lambda e: helm.unit.range_to(e) - e.reach - e.speed())
    return helm.keep(foe, foe.reach + foe.speed() + 2 * foe.gait.gev + 0.3)


def run_for_the_objective(helm):
    """To the point of delivery or the units to be destroyed, or else the middle of the table."""
    objective, chart = helm.objective, helm.plot.terms.chart
    if objective and objective.deliver:
        return helm.head_for(objective, 3.0)
    prize = helm.nearest(helm.named([*helm.enemies, *helm.plot.view.force()]))
    if prize:
        return helm.head_for(prize, 1.9)
    return lay_course(helm.plot, helm.decision, chart.width / 2, chart.height / 2, 3.0).points


def hunt_the_objective(helm):
    """Goes for the objective's units, or for the enemy nearest to them, or else for the dearest."""
    foes = [enemy for enemy in helm.enemies if helm.ranges(enemy)]
    charges = helm.named(helm.plot.view.force())
    if not foes:
        return helm.head_for(charges[0], 4.0) if charges else helm.seek()
    helm.foe = helm.nearest(helm.named(foes)) or (
        min(foes, key=charges[0].range_to) if charges else max(foes, key=lambda e: e.design.points)
    )
    return helm.keep(helm.foe, helm.gun_range() - 0.1)


def withdraw(helm):
    return helm.flee()


def hit_and_run(helm):
    """Takes the first shot, and runs for as long as it is ahead."""
    view = helm.plot.view
    ahead = view.hundredths_lost(1 - view.side) > view.hundredths_lost(view.side) + 1000
    return helm.flee() if ahead and not helm.objective else hover(helm)


def commander(script):
    def steer(plot, decision):
        goal = goal_of(plot, decision.mover, decision.second)
        action = special_action(plot, decision, goal)
        if action and (script not in (sit_still, withdraw) or not action.points):
            return action
        helm = Helm(plot, decision)
        if helm.move == 0:
            return Course([])
        points = helm.head_for(goal, goal.short_by) if goal.task == DELIVERING else script(helm)
        course = Course(points)
        return course if decision.refusal(course) is None else Course([])

    return NavalCaptain(DOCTRINES["balanced"], POLICIES | {MOVE: steer})


SCRIPTS = {
    script.__name__.replace("_", "-"): script
    for script in (
        sit_still,
        charge,
        keep_the_range,
        ambush,
        hover,
        run_for_the_objective,
        hunt_the_objective,
        withdraw,
        hit_and_run,
    )
}
