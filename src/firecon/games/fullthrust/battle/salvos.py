"""Fleet Book salvo missiles: placed in step 4, and finding their targets in step 6."""

from __future__ import annotations

from typing import ClassVar, Final

from firecon.core.decisions import Place, Placement
from firecon.core.dice import Purpose, Randomness
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, course_x, course_y, length
from firecon.core.scoring import Die
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.arcs import arc_names, arcs_towards, offensive
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.alternating import alternately
from firecon.games.fullthrust.battle.rounds import Round, Thrown, ready_rounds
from firecon.games.fullthrust.battle.ship import Ship, by_position
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import System

PLACE_SALVO: Final = "place salvo"
PLACE_SALVOS: Final = "place salvos"  # the step

_LOCK_ON: Final = Purpose("missiles locking on")
_TIE: Final = Purpose("a salvo between two ships")
_UNSEEN: Final = 1e9


def lock_on_hits(locked_on: int, missiles: int, kills: int) -> int:
    """FT-SM-4"""
    return max(0, min(locked_on, missiles) - kills)


def expected_salvo_hits(lock_on: Die, missiles: int, kills: float) -> float:
    total = 0.0
    for locked_on in lock_on.scores:
        total += max(0.0, float(lock_on_hits(locked_on, missiles, 0)) - kills)
    return total / 6.0


class Salvo(Thrown):
    kind: ClassVar[str] = "salvo"

    def name(self) -> str:
        return f"the salvo from {self.ship.name}'s {self.source.label}"

    def expected_hits(self, kills: float) -> float:
        return expected_salvo_hits(self.ship.rulebook.lock_on, self.strength, kills)

    def heading_for(self, ships: list[Ship]) -> Ship | None:
        apparent = [seen_at(ship, length(ship.x - self.x, ship.y - self.y)) for ship in ships]
        closest = _closest(apparent, self.ship.rulebook.salvo_radius_mu)
        return ships[closest[0]] if closest else None

    def seek(self, referee: Referee[Battle]) -> None:
        _seek(referee, self)
        self.gone = self.target is None

    def roll_hits(self, referee: Referee[Battle], target: Ship) -> int:
        hand = referee.hand(_LOCK_ON, self.ship.unit, self.source.code)
        hits = lock_on_hits(self.ship.rulebook.lock_on.total(hand), self.strength, self.kills)
        if referee.listening:
            referee.tell(
                events.LockedOn(
                    salvo=self.name(), kills=self.kills, hits=hits, dice=tuple(hand.faces)
                )
            )
        return hits


class PlaceSalvo(Place):
    """FT-SM-2: anywhere within the launcher's arcs and the load's range."""

    def __init__(self, ship: Ship, launcher: System, rounds: list[Round]) -> None:
        super().__init__(PLACE_SALVO, ship.side, ship.unit)
        self.ship = ship
        self.arcs = offensive(launcher.fitting.arcs)
        self.launcher = launcher
        self.rounds = rounds

    def question(self) -> str:
        return f"Where does {self.ship.name}'s {self.launcher.label} put a salvo, if anywhere?"

    def option_names(self) -> list[str]:
        return [ready.load.name for ready in self.rounds]

    def bears_on(self, x: float, y: float) -> bool:
        return arcs_towards(self.ship.course, x - self.ship.x, y - self.ship.y) & self.arcs != 0

    def refusal(self, answer: Placement | None) -> IllegalAnswerError | None:
        if answer is None:
            return None
        if not 0 <= answer.option < len(self.rounds):
            return IllegalAnswerError(f"The loads left are {self.option_names()}.", "FT-SM-1")
        load = self.rounds[answer.option].load
        if not length(answer.x - self.ship.x, answer.y - self.ship.y) <= load.range_mu + TOLERANCE:
            return IllegalAnswerError(f"{load.name} reaches {load.range_mu:g} MU.", "FT-SM-2")
        if not self.bears_on(answer.x, answer.y):
            arcs = " ".join(arc_names(self.arcs))
            return IllegalAnswerError(f"The launcher fires through {arcs} only.", "FT-SM-2")
        return None

    def at_random(self, randomness: Randomness) -> Placement | None:
        option = randomness.below(len(self.rounds))
        course = randomness.below(12)
        distance = randomness.between(1.0, self.rounds[option].load.range_mu)
        x, y = self.ship.x + distance * course_x(course), self.ship.y + distance * course_y(course)
        return Placement(option, x, y) if self.bears_on(x, y) else None


def place_salvos(referee: Referee[Battle]) -> None:
    """Sides alternate by ship, the loser of the initiative first."""
    battle = referee.state
    queues = [
        [s for s in battle.fleet(side) if s.launchers and s.has_fire_control() and battle.armed(s)]
        for side in reversed(battle.initiative)
    ]
    for ship in alternately(queues):
        _launch(referee, ship)


def _launch(referee: Referee[Battle], ship: Ship) -> None:
    for launcher in ship.launchers:
        rounds = ready_rounds(ship, launcher)
        placement = referee.ask(PlaceSalvo(ship, launcher, rounds)) if rounds else None
        if placement is None:
            continue
        fired = rounds[placement.option]
        fired.fire()
        salvo = Salvo(ship, launcher, fired.missiles, placement.x, placement.y)
        salvo.line = fired.line
        referee.state.incoming.append(salvo)
        if referee.listening:
            referee.tell(
                events.SalvoPlaced(
                    ship=ship.name,
                    launcher=launcher.label,
                    load=fired.load.name,
                    x=placement.x,
                    y=placement.y,
                )
            )


def seen_at(ship: Ship, distance: float) -> float:
    """How far away a salvo takes a ship to be."""
    sixths = FULL_BANDS + ship.seeker_shift().amount
    return distance * 6.0 / float(sixths) if sixths > 0 else _UNSEEN


def _seek(referee: Referee[Battle], salvo: Salvo) -> None:
    """FT-SM-3: it attacks the closest enemy within its radius, or is wasted."""
    battle = referee.state
    shooter = salvo.ship
    radius = shooter.rulebook.salvo_radius_mu
    enemies = battle.enemies(shooter.side)
    if battle.terms.bogeys:
        enemies = by_position(enemies)
    distances = [length(ship.x - salvo.x, ship.y - salvo.y) for ship in enemies]
    apparent = [seen_at(ship, distances[place]) for place, ship in enumerate(enemies)]
    closest = _closest(apparent, radius)
    unshifted = _closest(distances, radius)
    if closest != unshifted:
        rules = [rule for n in closest + unshifted for rule in enemies[n].seeker_shift().rules]
        battle.tally.rules_acted(tuple(dict.fromkeys(rules)))

    hand = referee.hand(_TIE, shooter.unit, salvo.source.code)
    tied = tuple(enemies[place].name for place in closest) if len(closest) > 1 else ()
    while len(closest) > 1:
        faces = [hand.roll() for _ in closest]
        closest = [place for n, place in enumerate(closest) if faces[n] == max(faces)]
    if closest:
        salvo.target = enemies[closest[0]]
    if referee.listening:
        referee.tell(
            events.SalvoSought(
                salvo=salvo.name(),
                target=enemies[closest[0]].name if closest else None,
                distance=distances[closest[0]] if closest else None,
                seen_at=apparent[closest[0]] if closest else None,
                tied=tied,
                dice=tuple(hand.faces),
            )
        )


def _closest(distances: list[float], radius: float) -> list[int]:
    least = radius
    for distance in distances:
        least = min(least, distance)
    return [place for place, distance in enumerate(distances) if distance <= least + TOLERANCE]
