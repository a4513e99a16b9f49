"""The decisions of the fire step: which ship fires, at what, and under which fire control."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot, Choose
from firecon.core.rules.hooks import Shift
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.arcs import AFT, arc_names
from firecon.games.fullthrust.attack import FULL_BANDS, OUT_OF_RANGE, Attack
from firecon.games.fullthrust.battle.controls import Control, better, clash_among, own_controls
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.battle.torpedo_control import Direction, directions, fires_apart

ACTIVATE: Final = "activate"
FIRE: Final = "fire"

_SILENT_GUN: Final = 1e6  # outweighs any damage


class Activate(Choose):
    def __init__(self, side: int, ships: list[Ship]) -> None:
        super().__init__(ACTIVATE, side, side, len(ships))
        self.ships = ships

    def question(self) -> str:
        return "Which ship fires next?"

    def option_names(self) -> list[str]:
        return [ship.name for ship in self.ships]


class Target:
    """An enemy as one ship finds it. `ship` may be a stand-in for the `actual` one."""

    def __init__(
        self,
        shooter: Ship,
        ship: Ship,
        range_mu: float,
        arc: int,
        controls: list[Control] | None = None,
        actual: Ship | None = None,
    ) -> None:
        actual = ship if actual is None else actual
        self._shooter = shooter
        self.ship = ship
        self.range_mu = range_mu
        self.arc = arc
        self.sight = shooter.sight(actual)
        self.shifts: list[Shift | None] = []  # under each fire control that could be put on it
        self.best: Shift | None = None
        for control in own_controls(shooter) if controls is None else controls:
            shift = control.shift(shooter, actual, self.sight) if control.can_take(ship) else None
            self.shifts.append(shift)
            if shift is not None:
                self.best = better(self.best, shift)

    def attack(self, gun: System) -> Attack:
        """What a gun rolls at it, as far as the shooter's side knows."""
        return self._shooter.attack_on(gun, self.ship)

    def mean(self, gun: System, band: int) -> float:
        return self._shooter.attack_on(gun, self.ship).mean(band, self.ship.screen)

    def as_printed(self) -> bool:
        """Whether it is sure that no house rule changes which guns can fire at it."""
        best, sight = self.best, self.sight
        unshifted = sight.unaided.amount == 0 and (best is None or best.amount == 0)
        return unshifted and sight.barred == 0 and not self._shooter.rulebook.fire_arcs.in_use

    def in_arc(self, gun: System) -> bool:
        return gun.fire_arcs() & self.arc != 0

    def shift_for(self, gun: System, directed: Shift | None) -> Shift | None:
        return directed if gun.attack().needs_fire_control else self.sight.unaided

    def bears(self, gun: System) -> bool:
        """Whether it is in a gun's arcs and reach, whatever rule may ban the shot."""
        return self.in_arc(gun) and self.in_reach(gun)

    def in_reach(self, gun: System) -> bool:
        shift = self.shift_for(gun, self.best)
        if shift is None:
            return False
        return gun.attack().band(self.range_mu, FULL_BANDS + shift.amount) != OUT_OF_RANGE

    def band(self, gun: System, directed: Shift | None) -> int:
        """The gun's range band, given the shift from whatever directs it."""
        if not self.in_arc(gun) or not self.sight.allows(gun):
            return OUT_OF_RANGE
        attack = gun.attack()
        shift = directed if attack.needs_fire_control else self.sight.unaided
        return (
            OUT_OF_RANGE if shift is None else attack.band(self.range_mu, FULL_BANDS + shift.amount)
        )

    def direction(self, guns: list[System], shifts: list[Shift]) -> Direction:
        """The division of some fire controls that lets all these guns fire, or else does most."""
        ways = directions(guns, shifts)
        if len(ways) > 1 and self._merit(guns, ways[1]) > self._merit(guns, ways[0]):
            return ways[1]
        return ways[0]

    def _merit(self, guns: list[System], direction: Direction) -> float:
        mean, silent = 0.0, False
        for gun in guns:
            band = self.band(gun, direction.shift(gun))
            mean += self.mean(gun, band)
            silent = silent or band == OUT_OF_RANGE
        return mean - (_SILENT_GUN if silent else 0.0)


class Fire(Allot):
    """One ship declares all its fire. The items are its fire controls, and then its guns."""

    def __init__(self, ship: Ship, controls: list[Control], targets: list[Target]) -> None:
        self.ship = ship
        self.controls = controls
        self.targets = targets
        self.guns = [gun for gun in ship.guns if not gun.used]
        self.first_gun = len(controls)
        options = [
            [number for number, target in enumerate(targets) if target.shifts[place] is not None]
            for place in range(len(controls))
        ]
        self.has_shot = False
        for gun in self.guns:
            shots = [n for n, t in enumerate(targets) if t.band(gun, t.best) != OUT_OF_RANGE]
            self.has_shot = self.has_shot or len(shots) > 0
            options.append(shots)
        super().__init__(FIRE, ship.side, ship.unit, options)

    def question(self) -> str:
        return f"What does {self.ship.name} fire at?"

    def item_names(self) -> list[str]:
        return [control.label() for control in self.controls] + [gun.label for gun in self.guns]

    def target_names(self) -> list[str]:
        return [target.ship.name for target in self.targets]

    def controls_on(self, answer: list[int], number: int) -> list[Shift]:
        """The shifts from the fire controls on a target, whether put there now or locked on."""
        target = self.targets[number]
        shifts: list[Shift] = []
        for place, control in enumerate(self.controls):
            shift = target.shifts[place]
            if shift is not None and (answer[place] == number or control.locked_on(target.ship)):
                shifts.append(shift)
        return shifts

    def fires_at(self, answer: list[int], number: int) -> bool:
        """Whether any gun is put on a target."""
        return any(answer[item] == number for item in range(self.first_gun, len(answer)))

    def guns_on(self, answer: list[int], number: int) -> list[System]:
        return [gun for n, gun in enumerate(self.guns) if answer[self.first_gun + n] == number]

    def direction(self, answer: list[int], number: int) -> Direction:
        guns = self.guns_on(answer, number)
        return self.targets[number].direction(guns, self.controls_on(answer, number))

    def could_join(self, answer: list[int], gun: System, number: int) -> bool:
        """Whether a gun could fire at a target along with those that are on it."""
        target, guns = self.targets[number], [*self.guns_on(answer, number), gun]
        direction = target.direction(guns, self.controls_on(answer, number))
        return all(target.band(each, direction.shift(each)) != OUT_OF_RANGE for each in guns)

    def bands_at(self, number: int) -> list[int]:
        """Each gun's range band, if the ship does the most that it can to one target."""
        answer, target = self.nothing(), self.targets[number]
        offers = [(-s.amount, place) for place, s in enumerate(target.shifts) if s is not None]
        for _, place in sorted(offers):
            answer[place] = number
            if clash_among(self.controls, answer) is not None:
                answer[place] = UNUSED
        guns = [gun for gun in self.guns if target.band(gun, target.best) != OUT_OF_RANGE]
        direction = target.direction(guns, self.controls_on(answer, number))
        return [target.band(gun, direction.shift(gun)) for gun in self.guns]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        aimed_at = self.targets[target]
        if item >= self.first_gun:
            return self._no_shot(self.guns[item - self.first_gun], aimed_at, aimed_at.best)
        return self.controls[item].why_not(aimed_at.ship)

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        for number in range(len(self.targets)):
            refusal = self._refusal_at(answer, number)
            if refusal is not None:
                return refusal
        return clash_among(self.controls, answer)

    def _refusal_at(self, answer: list[int], number: int) -> IllegalAnswerError | None:
        """Why some gun that is put on a target cannot fire at it."""
        if not self.fires_at(answer, number):
            return None
        guns = self.guns_on(answer, number)
        target, shifts = self.targets[number], self.controls_on(answer, number)
        direction = target.direction(guns, shifts)
        for gun in guns:
            directed = direction.shift(gun)
            if target.band(gun, directed) == OUT_OF_RANGE:
                if directed is None and len(shifts) > 0 and gun.attack().needs_fire_control:
                    return self._cannot_share(gun, target)
                return self._no_shot(gun, target, directed)
        return None

    def why_left_out(self, gun: System, number: int) -> IllegalAnswerError:
        """Why a gun cannot join the others that fire at a target."""
        target = self.targets[number]
        if target.band(gun, target.best) == OUT_OF_RANGE:
            return self._no_shot(gun, target, target.best)
        return self._cannot_share(gun, target)

    def _cannot_share(self, gun: System, target: Target) -> IllegalAnswerError:
        apart = gun if fires_apart(gun) else next(g for g in self.guns if fires_apart(g))
        return IllegalAnswerError(
            f"{self.ship.name}'s {gun.label} cannot also fire at {target.ship.name}: "
            f"a {apart.fitting.title} needs a fire control of its own.",
            "FX-Q-1",
        )

    def _no_shot(self, gun: System, target: Target, directed: Shift | None) -> IllegalAnswerError:
        cannot = f"{self.ship.name}'s {gun.label} cannot fire at {target.ship.name}"
        shift = target.shift_for(gun, directed)
        if not target.in_arc(gun):
            rule = "FT-ARC-2" if target.arc == AFT else "FT-ARC-1"
            if gun.amended_arcs is not None and gun.printed_arcs() & target.arc != 0:
                rule = ", ".join([self.ship.rulebook.cite(r) for r in gun.amended_arcs.rules])
            return IllegalAnswerError(
                f"{cannot}, which is in arc {arc_names(target.arc)[0]}.", rule
            )
        if not target.sight.allows(gun):
            rulebook, rule = self.ship.rulebook, target.sight.bars[gun.index]
            reason = f"{cannot}. {rulebook.summary(rule)}"
            return IllegalAnswerError(reason.rstrip(), rulebook.cite(rule))
        if shift is None:
            return IllegalAnswerError(f"{cannot}: no fire control is on it.", "FT-FC-1")
        reach = max(0.0, gun.attack().reach_mu(FULL_BANDS + shift.amount))
        reason = f"{cannot}, {target.range_mu:.2f} MU away: it reaches {reach:g}."
        return IllegalAnswerError(reason, ", ".join((gun.attack().rule, *shift.rules)))
