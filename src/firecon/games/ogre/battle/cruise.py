"""Launching cruise missiles, and shooting them down (OG-CM-1, OG-CM-2)."""

from typing import Final

from firecon.core.decisions import Decision, read_points
from firecon.core.dice import Purpose, Randomness
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.blast import explode
from firecon.games.ogre.battle.damage import retire_if_spent
from firecon.games.ogre.battle.lasers import Intercept, in_action, in_sight, intercepts
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Mount, Unit
from firecon.games.ogre.maps.shapes import Segment

LAUNCH: Final = "launch cruise missile"

Route = list[tuple[float, float]]

_MOST_LEGS: Final = 12
_ROLLS_A_BLAST: Final = 1201  # more than one unit can need, so that two blasts share no die
_INTERCEPTION: Final = Purpose("a shot at a cruise missile")
_PREMATURE: Final = Purpose("a cruise missile that is hit")


class LaunchCruiseMissile(Decision[Route]):
    """The points that the missile flies through, its aim the last. With none it is kept."""

    def __init__(self, battle: NavalBattle, launcher: Unit, mount: Mount) -> None:
        super().__init__(LAUNCH, launcher.side, launcher.number)
        self._chart = battle.terms.chart
        self._blasts = battle.blasts
        self._keep_clear = float(battle.terms.tables.cruise.keep_clear)
        self.launcher = launcher
        self.mount = mount

    def question(self) -> str:
        return f"What route does {self.launcher.name}'s {self.mount.label} fly, if any?"

    def legs(self, route: Route) -> list[Segment]:
        starts = [(self.launcher.x, self.launcher.y), *route]
        return [Segment(starts[n][0], starts[n][1], x, y) for n, (x, y) in enumerate(route)]

    def refusal(self, answer: Route) -> IllegalAnswerError | None:
        if len(answer) > _MOST_LEGS or not all(self._chart.on_table(x, y) for x, y in answer):
            return IllegalAnswerError(f"Give up to {_MOST_LEGS} points on the table.", "OG-CM-1")
        for leg in self.legs(answer):
            reach = self._keep_clear + TOLERANCE
            if any(leg.is_near(blast.x, blast.y, reach) for blast in self._blasts):
                reason = f"It may not come within {self._keep_clear:g}\" of this turn's blast."
                return IllegalAnswerError(reason, "OG-CM-1")
        return None

    def at_random(self, randomness: Randomness) -> Route:
        route = [
            (
                randomness.between(0.0, self._chart.width),
                randomness.between(0.0, self._chart.height),
            )
        ]
        return route if randomness.below(4) == 0 and self.refusal(route) is None else []

    def write(self, answer: Route) -> object:
        return [[x, y] for x, y in answer]

    def read(self, written: object) -> Route:
        return read_points(written)


class Interception:
    """Where a weapon first gets the missile in range."""

    def __init__(self, guard: Unit, mount: Mount, flown: float, x: float, y: float) -> None:
        self.guard = guard
        self.mount = mount
        self.flown = flown
        self.x = x
        self.y = y

    def needs(self, battle: NavalBattle) -> int:
        """On two dice."""
        marks = battle.terms.tables.cruise.easier_after
        easier = len([inches for inches in marks if self.flown > inches + TOLERANCE])
        return self.mount.weapon.intercepts_on - easier


def launch_cruise_missiles(referee: Referee[NavalBattle]) -> None:
    battle = referee.state
    for unit in battle.force(battle.mover()):
        for mount in [mount for mount in unit.mounts if mount.weapon.cruise_missile]:
            while unit.in_play and unit.shots_left(mount) > 0 and not unit.fire_barred_by(mount):
                decision = LaunchCruiseMissile(battle, unit, mount)
                route = referee.ask(decision)
                if not route:
                    break
                _fly(referee, unit, mount, decision.legs(route))
                for other in battle.units:
                    retire_if_spent(referee, other)


def _fly(referee: Referee[NavalBattle], unit: Unit, mount: Mount, legs: list[Segment]) -> None:
    battle = referee.state
    figures, name = battle.terms.tables.cruise, f"{unit.name}'s {mount.weapon.name}"
    mount.fired += 1
    unit.use_round(mount)
    for observer in referee.state.terms.rulebook.observers:
        observer.fired(referee, unit)
    if referee.listening:
        route = tuple([[leg.end_x, leg.end_y] for leg in legs])
        referee.tell(events.CruiseLaunched(by=f"{unit.name}'s {mount.label}", route=route))
    key = battle.part(mount.code + 1000 * unit.number, _ROLLS_A_BLAST * mount.fired)
    for chance in interceptions_along(battle, 1 - unit.side, legs):
        guard, weapon = chance.guard, chance.mount
        decision = Intercept(guard, weapon, name, chance.needs(battle), True)
        hand = referee.hand(_INTERCEPTION, guard.number, key + weapon.code)
        for _ in range(guard.squads if can_intercept(battle, guard, weapon) else 0):
            if intercepts(referee, decision, "OG-CM-2", hand):
                face = referee.hand(_PREMATURE, unit.number, key).roll()
                explodes = face >= figures.explodes_on
                if referee.listening:
                    referee.tell(events.ShotDown(missile=name, explodes=explodes, dice=(face,)))
                if explodes:
                    explode(referee, unit.side, mount.weapon.name, chance.x, chance.y, key)
                return
    explode(referee, unit.side, mount.weapon.name, legs[-1].end_x, legs[-1].end_y, key)


def can_intercept(battle: NavalBattle, guard: Unit, mount: Mount) -> bool:
    weapon = mount.weapon
    if weapon.intercepts_on == 0 or guard.footing.submerged or guard.fire_barred_by(mount):
        return False
    return guard.shots_left(mount) > 0 and (not weapon.laser or in_action(battle.terms, guard))


def interceptions_along(battle: NavalBattle, side: int, legs: list[Segment]) -> list[Interception]:
    chances: list[Interception] = []
    for guard in battle.force(side):
        for mount in guard.mounts:
            chance = _first_chance(battle, guard, mount, legs)
            if chance is not None:
                chances.append(chance)
    return sorted(chances, key=lambda chance: chance.flown)


def _first_chance(
    battle: NavalBattle, guard: Unit, mount: Mount, legs: list[Segment]
) -> Interception | None:
    """A turret that cannot see it there looks again at every inch that it flies in range."""
    weapon, flown = mount.weapon, 0.0
    for leg in legs:
        span = length(leg.dx, leg.dy)
        enters, leaves = leg.within(guard.x, guard.y, weapon.range + TOLERANCE)
        first, last = max(0.0, enters), min(1.0, leaves)
        for inch in range(int((last - first) * span) + 2 if first <= last else 0):
            share = min(last, first + float(inch) / span) if span > 0.0 else 0.0
            x, y = leg.x + share * leg.dx, leg.y + share * leg.dy
            if not weapon.laser or weapon.tower or in_sight(battle.terms, guard, weapon, x, y):
                return Interception(guard, mount, flown + share * span, x, y)
        flown += span
    return None
