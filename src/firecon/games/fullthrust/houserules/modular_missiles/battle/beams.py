"""Beam fire at the biggest missiles, as point defence begins (MM-3)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import length
from firecon.core.scoring import Die
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE
from firecon.games.fullthrust.battle.bearing import arc_of_marker
from firecon.games.fullthrust.battle.events import Wasted
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import A_MARKER, System
from firecon.games.fullthrust.houserules.modular_missiles import events
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import RULE
from firecon.games.fullthrust.houserules.modular_missiles.battle.controls import free_controls
from firecon.games.fullthrust.houserules.modular_missiles.battle.missile import (
    ModularMissile,
    modular_among,
)

BEAMS_AT_MISSILES: Final = "beams at missiles"

_FIRE: Final = Purpose("a beam at a missile")


def beams_of(ship: Ship) -> list[System]:
    return [gun for gun in ship.guns if gun.fitting.type == "beam" and not gun.used]


def beam_dice(beam: System, range_mu: float) -> int:
    """At the printed range bands, as for all point defence."""
    attack = beam.attack()
    band = attack.band(range_mu, FULL_BANDS)
    return 0 if band == OUT_OF_RANGE else attack.dice[band]


class BeamShot:
    def __init__(self, ship: Ship, beam: System, missile: ModularMissile) -> None:
        self.ship = ship
        self.beam = beam
        self.missile = missile
        self.range_mu = length(missile.x - ship.x, missile.y - ship.y)
        self.dice = beam_dice(beam, self.range_mu)
        self.screen = missile.parts.screen() or 0
        self.die: Die = beam.attack().die(self.screen)

    def miss_chance(self) -> float:
        chance = 1.0
        for _ in range(self.dice):
            chance *= float(self.die.scores.count(0)) / 6.0
        return chance


class FireAtMissiles(Allot):
    """A ship allots its beams. `planned` holds its own side's shots so far."""

    def __init__(
        self, referee: Referee[Battle], ship: Ship, missiles: list[ModularMissile]
    ) -> None:
        self.ship = ship
        self.missiles = missiles
        self.planned: list[BeamShot] = []
        self.controls = free_controls(ship)
        self.beams = beams_of(ship)
        options = [
            [
                number
                for number, missile in enumerate(missiles if self.controls else [])
                if BeamShot(ship, beam, missile).dice > 0
                if beam.fire_arcs() & arc_of_marker(referee, ship, missile)
            ]
            for beam in self.beams
        ]
        super().__init__(BEAMS_AT_MISSILES, ship.side, ship.unit, options)

    def question(self) -> str:
        return f"Which missiles do {self.ship.name}'s beams fire at? Each one takes a fire control."

    def item_names(self) -> list[str]:
        return [beam.label for beam in self.beams]

    def target_names(self) -> list[str]:
        return [missile.name() for missile in self.missiles]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        beam = f"{self.ship.name}'s {self.beams[item].label}"
        return IllegalAnswerError(f"{beam} does not bear on it, or cannot reach it.", "MM-3")

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        if _targets(answer) <= len(self.controls):
            return None
        free = f"{self.ship.name} has {len(self.controls)} free"
        return IllegalAnswerError(f"Each missile takes a fire control, and {free}.", "MM-3")


def _targets(answer: list[int]) -> int:
    return len(dict.fromkeys([number for number in answer if number != UNUSED]))


def fire_beams(referee: Referee[Battle]) -> None:
    """All are allotted before any is rolled."""
    battle = referee.state
    big = [
        m for m in modular_among(battle.incoming) if m.parts.screen() is not None and not m.hidden()
    ]
    shots: list[BeamShot] = []
    for ship in battle.in_play() if big else []:
        missiles = [m for m in big if m.left() > 0 and _hostile(m, ship)]
        decision = FireAtMissiles(referee, ship, missiles)
        decision.planned = [shot for shot in shots if shot.ship.side == ship.side]
        if decision.has_options():
            answer = referee.ask(decision)
            battle.tally.rule_acted(RULE)
            for control in decision.controls[: _targets(answer)]:
                control.serves = A_MARKER
            shots += [
                BeamShot(ship, decision.beams[n], missiles[k])
                for n, k in enumerate(answer)
                if k != UNUSED
            ]
    for shot in shots:
        _roll(referee, shot)
    if shots:
        battle.clear_markers()


def _hostile(missile: ModularMissile, ship: Ship) -> bool:
    target = missile.target
    return missile.ship.side != ship.side or (target is not None and target.side == ship.side)


def _roll(referee: Referee[Battle], shot: BeamShot) -> None:
    shot.ship.use(shot.beam)
    if shot.missile.left() == 0:
        if referee.listening:
            fire = f"{shot.ship.name}'s {shot.beam.label}"
            referee.tell(Wasted(rule="MM-3", fire=fire, target=shot.missile.name()))
        return
    hand = referee.hand(_FIRE, shot.ship.unit, shot.beam.code)
    points = shot.die.total(hand, shot.dice)
    shot.missile.kills += min(1, points)
    if referee.listening:
        referee.tell(
            events.BeamFired(
                ship=shot.ship.name,
                weapon=shot.beam.label,
                missile=shot.missile.name(),
                range_mu=shot.range_mu,
                screen=shot.screen,
                killed=points > 0,
                dice=tuple(hand.faces),
            )
        )
