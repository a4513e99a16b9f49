"""Interceptor missiles, fired at fighters and other missiles as point defence begins (RS-11)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.core.scoring import chance_of
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.arcs import arc_names
from firecon.games.fullthrust.battle.bearing import arc_of_marker
from firecon.games.fullthrust.battle.fighters.group import FighterGroup
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.missiles.missile import Missile
from firecon.games.fullthrust.battle.rounds import Round, has_rounds, overdrawn, ready_rounds
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.captain.plot import Plot
from firecon.games.fullthrust.design.fitting import Load
from firecon.games.fullthrust.houserules.revised_salvos import events
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import RULE
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import INTERCEPTOR

INTERCEPT: Final = "intercept"

_TO_HIT: Final = Purpose("interceptors' rolls to hit")


class InterceptorAim:
    """One type of interceptor at one marker. `arc` is 0 if no launcher could fire it."""

    def __init__(self, referee: Referee[Battle], ship: Ship, load: Load, marker: Incoming) -> None:
        self.load = load
        self.marker = marker
        self.range_mu = length(marker.x - ship.x, marker.y - ship.y)
        able = self.range_mu <= load.range_mu + TOLERANCE and not marker.immune()
        self.arc = arc_of_marker(referee, ship, marker) if able else 0


class InterceptorShot:
    def __init__(self, ready: Round, mark: InterceptorAim) -> None:
        self.ready = ready
        self.mark = mark


class FireInterceptors(Allot):
    """A ship allots its launchers. `planned` holds its own side's shots so far."""

    def __init__(
        self, referee: Referee[Battle], ship: Ship, planned: list[InterceptorShot]
    ) -> None:
        self.ship = ship
        self.planned = planned
        self.launchers = ship.launchers
        self.rounds = [
            {ready.load.name: ready for ready in ready_rounds(ship, launcher, for_ships=False)}
            for launcher in self.launchers
        ]
        loads = {name: ready.load for rounds in self.rounds for name, ready in rounds.items()}
        self.marks = [
            InterceptorAim(referee, ship, load, marker)
            for marker in referee.state.markers_seen(ship.side)
            if marker.left() > 0 and _hostile(marker, ship.side)
            for load in loads.values()
        ]
        options = [
            [
                number
                for number, mark in enumerate(self.marks)
                if mark.load.name in self.rounds[item] and launcher.fitting.arcs & mark.arc
            ]
            for item, launcher in enumerate(self.launchers)
        ]
        super().__init__(INTERCEPT, ship.side, ship.unit, options)

    def question(self) -> str:
        return f"What does {self.ship.name} fire interceptors at?"

    def item_names(self) -> list[str]:
        return [launcher.label for launcher in self.launchers]

    def target_names(self) -> list[str]:
        return [f"{mark.load.name} at {mark.marker.name()}" for mark in self.marks]

    def shot(self, item: int, number: int) -> InterceptorShot:
        mark = self.marks[number]
        return InterceptorShot(self.rounds[item][mark.load.name], mark)

    def shots(self, answer: list[int]) -> list[InterceptorShot]:
        return [self.shot(item, number) for item, number in enumerate(answer) if number != UNUSED]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        mark, launcher = self.marks[target], f"{self.ship.name}'s {self.launchers[item].label}"
        if mark.load.name not in self.rounds[item]:
            return IllegalAnswerError(f"{launcher} has no {mark.load.name} ready.", "RS-11")
        cannot = f"{launcher} cannot fire at {mark.marker.name()}"
        if mark.marker.immune():
            return IllegalAnswerError(f"{cannot}.", mark.marker.immune())
        if mark.arc == 0:
            reason = f"{cannot}, {mark.range_mu:.2f} MU away: it reaches {mark.load.range_mu:g}."
            return IllegalAnswerError(reason, "RS-11")
        return IllegalAnswerError(f"{cannot}, which is in arc {arc_names(mark.arc)[0]}.", "RS-11")

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        reason = overdrawn([shot.ready for shot in self.shots(answer)])
        return IllegalAnswerError(reason, "FT-SM-1") if reason else None


def _hostile(marker: Incoming, side: int) -> bool:
    """A side's own missile may have turned on a friend."""
    target = marker.target
    return marker.ship.side != side or (target is not None and target.side == side)


def interceptors_of(ship: Ship) -> list[Round]:
    """One for each launcher that could fire some now."""
    rounds: list[Round] = []
    if has_rounds(ship, for_ships=False) and ship.has_fire_control():
        for launcher in ship.launchers:
            rounds += ready_rounds(ship, launcher, for_ships=False)[:1]
    return rounds


def mean_kills(ready: Round) -> float:
    return float(ready.missiles) * chance_of(ready.load.traits[INTERCEPTOR])


def fire_interceptors(referee: Referee[Battle]) -> None:
    """All are allotted before any is rolled."""
    battle = referee.state
    shots: list[InterceptorShot] = []
    for ship in battle.in_play() if battle.incoming else []:
        if interceptors_of(ship):
            planned = [shot for shot in shots if shot.ready.ship.side == ship.side]
            decision = FireInterceptors(referee, ship, planned)
            if decision.has_options():
                shots += decision.shots(referee.ask(decision))
                battle.tally.rule_acted(RULE)
    for shot in shots:
        _roll(referee, shot.ready, shot.mark)


def _roll(referee: Referee[Battle], ready: Round, mark: InterceptorAim) -> None:
    ready.fire()
    hand = referee.hand(_TO_HIT, ready.ship.unit, ready.launcher.code)
    needs = ready.load.traits[INTERCEPTOR]
    hits = len([1 for _ in range(ready.missiles) if hand.roll() >= needs])
    kills = min(hits, mark.marker.left())
    mark.marker.kills += kills
    referee.state.tally.rule_acted(RULE, ready.missiles)
    if referee.listening:
        referee.tell(
            events.InterceptorsFired(
                ship=ready.ship.name,
                load=ready.load.name,
                target=mark.marker.name(),
                range_mu=mark.range_mu,
                needs=needs,
                hits=hits,
                kills=kills,
                left=mark.marker.left(),
                dice=tuple(hand.faces),
            )
        )


def intercept(plot: Plot, decision: FireInterceptors) -> list[int]:
    """Each launcher takes the marker from which it can save most, if that is worth a load."""
    answer = decision.nothing()
    planned = list(decision.planned)
    for item, options in enumerate(decision.options):
        choice, most = (
            UNUSED,
            plot.doctrine.interceptor_saving if plot.view.turns_left() > 0 else 0.0,
        )
        for number in options:
            answer[item] = number
            saved = _saved(plot, decision.shot(item, number), planned)
            if saved > most and decision.joint_refusal(answer) is None:
                choice, most = number, saved
        answer[item] = choice
        planned += [] if choice == UNUSED else [decision.shot(item, choice)]
    return answer


def _saved(plot: Plot, shot: InterceptorShot, planned: list[InterceptorShot]) -> float:
    marker = shot.mark.marker
    danger = _danger(plot, marker)
    if danger == 0.0:
        return 0.0
    before = sum([mean_kills(s.ready) for s in planned if s.mark.marker is marker], 0.0)
    after = before + mean_kills(shot.ready)
    return danger * (marker.expected_damage(before) - marker.expected_damage(after))


def _danger(plot: Plot, marker: Incoming) -> float:
    """How likely it is to attack one of this side's ships."""
    target = marker.target
    if target is not None:
        return 1.0 if target.side == plot.view.side and not target.decoy else 0.0
    if isinstance(marker, Missile) and marker.turns_left == 0:
        return 0.0
    if isinstance(marker, FighterGroup) and marker.endurance == 0:
        return 0.0
    return plot.doctrine.interceptor_foresight
