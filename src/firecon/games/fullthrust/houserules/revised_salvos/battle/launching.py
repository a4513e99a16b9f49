"""Launching volleys after ships move (RS-3, RS-4)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot, Choose
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, course_x, course_y, nth_turn, rotated
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.arcs import arc_names, offensive
from firecon.games.fullthrust.battle.bearing import arc_of
from firecon.games.fullthrust.battle.controls import controls_for
from firecon.games.fullthrust.battle.rounds import Round, overdrawn, ready_rounds
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.design.fitting import Load
from firecon.games.fullthrust.houserules.revised_salvos import events
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import (
    RULE,
    Volley,
    jamming_escorts,
    manoeuvres,
    needed_roll,
    shortfall,
)
from firecon.games.fullthrust.houserules.revised_salvos.battle.warheads import free_points
from firecon.games.fullthrust.movement.orders import HALF_CIRCLE

LAUNCH: Final = "launch volleys"
APPROACH: Final = "approach"

_CONTACT_MU: Final = 0.25  # a marker that reaches its target sits this far out, to show its bearing


class VolleyAim:
    """One type of missile at one tracked ship: what a volley would be."""

    def __init__(
        self, shooter: Ship, target: Ship, arc: int, load: Load, ships: list[Ship]
    ) -> None:
        self.target = target
        self.arc = arc
        self.load = load
        self.range_mu = shooter.range_to(target)
        self.short_by = shortfall(load, self.range_mu)
        escorts = jamming_escorts(load, shooter, target, ships)
        self.needs = needed_roll(load, target, self.short_by, len(escorts))


class LaunchVolleys(Allot):
    """A ship allots its launchers. `planned` holds its own side's launches so far."""

    def __init__(
        self, referee: Referee[Battle], ship: Ship, tracked: list[Ship], max_screen: int
    ) -> None:
        self.ship = ship
        self.max_screen = max_screen
        self.planned: list[Volley] = []
        self.launchers = ship.launchers
        self.rounds = [
            {ready.load.name: ready for ready in ready_rounds(ship, launcher)}
            for launcher in self.launchers
        ]
        loads = {name: ready.load for rounds in self.rounds for name, ready in rounds.items()}
        battle = referee.state
        self.aims: list[VolleyAim] = []
        for target in tracked:
            arc, seen = arc_of(referee, ship, target), battle.seen(ship.side, target)
            ships = battle.enemies_seen(ship.side)
            self.aims += [VolleyAim(ship, seen, arc, load, ships) for load in loads.values()]
        options = [
            [
                number
                for number, aim in enumerate(self.aims)
                if aim.load.name in self.rounds[item] and offensive(launcher.fitting.arcs) & aim.arc
            ]
            for item, launcher in enumerate(self.launchers)
        ]
        super().__init__(LAUNCH, ship.side, ship.unit, options)

    def question(self) -> str:
        return f"What does {self.ship.name} launch at the ships that it is tracking?"

    def item_names(self) -> list[str]:
        return [launcher.label for launcher in self.launchers]

    def target_names(self) -> list[str]:
        return [f"{aim.load.name} at {aim.target.name}" for aim in self.aims]

    def round_for(self, item: int, number: int) -> Round:
        return self.rounds[item][self.aims[number].load.name]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        aim, launcher = self.aims[target], f"{self.ship.name}'s {self.launchers[item].label}"
        if aim.load.name not in self.rounds[item]:
            return IllegalAnswerError(f"{launcher} has no {aim.load.name} to fire.", "RS-10")
        arc = arc_names(aim.arc)[0]
        return IllegalAnswerError(f"{launcher} cannot fire through arc {arc}.", "RS-3")

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        reason = overdrawn(
            [self.round_for(item, n) for item, n in enumerate(answer) if n != UNUSED]
        )
        return IllegalAnswerError(reason, "FT-SM-1") if reason else None


class Approach(Choose):
    """RS-4: how to spend unused range. Options swing 0, 1, -1, 2 ... points; the rest is TAP."""

    def __init__(self, volley: Volley, target: Ship, spare: int) -> None:
        ship = volley.ship
        super().__init__(APPROACH, ship.side, ship.unit, 2 * min(spare, HALF_CIRCLE) + 1)
        self.volley = volley
        self.target = target
        self.spare = spare
        self.most_points = spare + volley.attack_points  # with any that its warheads have free

    def question(self) -> str:
        return f"How does {self.volley.name()} spend its unused range?"

    def swing(self, option: int) -> int:
        """Clock points clockwise round the target."""
        return nth_turn(option)

    def option_names(self) -> list[str]:
        swings = [self.swing(option) for option in range(self.count)]
        return [f"swing {30 * n} degrees, {self.most_points - abs(n)} TAP" for n in swings]

    def marker_at(self, option: int) -> tuple[float, float]:
        volley, target = self.volley, self.target
        dx, dy = rotated(volley.x - target.x, volley.y - target.y, self.swing(option))
        return target.x + dx, target.y + dy


def launch_volleys(referee: Referee[Battle], max_screen: int) -> None:
    """Every side writes its launches before any is revealed."""
    battle = referee.state
    written: list[tuple[Volley, list[Round]]] = []
    for ship in battle.in_play():
        tracked = _tracked_by(battle, ship) if ship.launchers else []
        if tracked:
            decision = LaunchVolleys(referee, ship, tracked, max_screen)
            decision.planned = [volley for volley, _ in written if volley.ship.side == ship.side]
            if decision.has_options():
                written += _write_launches(referee, decision)

    for volley, salvos in written:
        for salvo in salvos:
            salvo.fire()
        battle.incoming.append(volley)
        if referee.listening:
            referee.tell(
                events.VolleyLaunched(
                    ship=volley.ship.name,
                    target=volley.quarry().name,
                    load=volley.load().name,
                    salvos=len(salvos),
                    missiles=volley.strength,
                    range_mu=volley.ship.range_to(volley.quarry()),
                    reach_mu=volley.load().range_mu,
                    swing=volley.swing,
                    attack_points=volley.attack_points,
                )
            )


def _tracked_by(battle: Battle, ship: Ship) -> list[Ship]:
    controls = controls_for(ship, battle.fleet(ship.side))
    return [
        e for e in battle.enemies(ship.side) if any(control.locked_on(e) for control in controls)
    ]


def _write_launches(
    referee: Referee[Battle], decision: LaunchVolleys
) -> list[tuple[Volley, list[Round]]]:
    answer = referee.ask(decision)
    referee.state.tally.rule_acted(RULE)
    written: list[tuple[Volley, list[Round]]] = []
    for number, aim in enumerate(decision.aims):
        salvos = [decision.round_for(item, n) for item, n in enumerate(answer) if n == number]
        if not salvos:
            continue
        volley = _straight_at(aim, salvos, decision.max_screen)
        volley.target = referee.state.ships[aim.target.index]
        spare = manoeuvres(aim.load, aim.range_mu)
        if spare > 0:
            approach = Approach(volley, aim.target, spare)
            option = referee.ask(approach)
            referee.state.tally.rule_acted(RULE)
            volley.x, volley.y = approach.marker_at(option)
            volley.swing = approach.swing(option)
            volley.attack_points += spare - abs(approach.swing(option))
        written.append((volley, salvos))
    return written


def _straight_at(aim: VolleyAim, salvos: list[Round], max_screen: int) -> Volley:
    shooter, target = salvos[0].ship, aim.target
    back_x, back_y = course_x(target.course), course_y(target.course)
    if aim.range_mu > TOLERANCE:
        back_x, back_y = (
            (shooter.x - target.x) / aim.range_mu,
            (shooter.y - target.y) / aim.range_mu,
        )
    gap = max(_CONTACT_MU, aim.range_mu - aim.load.range_mu)
    missiles = sum([salvo.missiles for salvo in salvos])
    x, y = target.x + gap * back_x, target.y + gap * back_y
    volley = Volley(shooter, salvos[0].launcher, missiles, x, y)
    volley.line, volley.launchers = salvos[0].line, len(salvos)
    volley.attack_points = free_points(aim.load.warhead)
    volley.max_screen, volley.short_by, volley.needs = max_screen, aim.short_by, aim.needs
    return volley
