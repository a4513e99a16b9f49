"""The fire controls that a ship can call on: its own, and any that a house rule adds."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from firecon.core.decisions import UNUSED
from firecon.core.engine.referee import Referee
from firecon.core.rules.hooks import Shift
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.ship import FireModifiers, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import NOBODY, System


@mypyc_attr(allow_interpreted_subclasses=True)
class Control:
    """One of a ship's own fire controls. A rule subclasses this to offer it a friend's."""

    def __init__(
        self, system: System, place: int, friend: Ship | None = None, rule: str = ""
    ) -> None:
        self.system = system
        self.place = place  # among the working fire controls of the ship that carries it
        self.friend = friend  # that ship, if it is another
        self.rule = rule  # the house rule that offers it

    def label(self) -> str:
        friend = self.friend
        return self.system.label if friend is None else f"{friend.name}'s {self.system.label}"

    def locked_on(self, target: Ship) -> bool:
        return self.system.locked_on == target.index and self.reaches(target)

    def can_take(self, target: Ship) -> bool:
        locked_on = self.system.locked_on
        return (locked_on == NOBODY or locked_on == target.index) and self.reaches(target)

    def reaches(self, target: Ship) -> bool:
        return True

    def shift(self, ship: Ship, target: Ship, sight: FireModifiers) -> Shift:
        return sight.by_fire_control[self.place]

    def why_not(self, target: Ship) -> IllegalAnswerError:
        reason = f"{self.label()} is on another ship all this turn."
        return IllegalAnswerError(reason, self.system.locked_by)

    def clash(self, other: Control) -> IllegalAnswerError | None:
        """Why it cannot be used as well as another, if it cannot."""
        return None

    def assign(self, referee: Referee[Battle], ship: Ship, target: Ship) -> None:
        """A ship has put it on a target."""

    def is_spare(self, ship: Ship, targets: list[Ship]) -> bool:
        """Whether the computer should let a ship have it, to fire at one of these."""
        return True


@mypyc_attr(allow_interpreted_subclasses=True)
class SharedControls:
    """A house rule's way for ships to fire under their friends' fire controls."""

    def offered(self, ship: Ship, friends: list[Ship]) -> list[Control]:
        raise NotImplementedError

    def range_mu(self, friends: list[Ship]) -> float:
        """The furthest from a target that one of them can direct another's fire; 0 if none can."""
        raise NotImplementedError

    def best_shift(self, ship: Ship, target: Ship) -> Shift:
        """The most that a friend's fire control could do for a ship's range bands."""
        raise NotImplementedError

    def why_not(self, ship: Ship) -> str:
        """What to tell a user who asks for odds with a friend that has nothing to share."""
        return f"{ship.name} cannot share a fire control."

    def firepower_enabled(self, ship: Ship, friends: list[Ship]) -> float:
        """For the computer: the firepower that a ship can bring into action by sharing."""
        return 0.0


def better(first: Shift | None, second: Shift) -> Shift:
    return second if first is None or second.amount > first.amount else first


def own_controls(ship: Ship) -> list[Control]:
    return [Control(s, n) for n, s in enumerate(ship.fire_controls) if s.serves == NOBODY]


def controls_for(ship: Ship, friends: list[Ship]) -> list[Control]:
    """Its own come first."""
    shared = ship.rulebook.shared_controls
    own = own_controls(ship)
    return own if shared is None else own + shared.offered(ship, friends)


def sharing_among(friends: list[Ship]) -> SharedControls | None:
    """The way in which they share fire controls, if any of them has one to share."""
    shared = friends[0].rulebook.shared_controls if friends else None
    return shared if shared is not None and shared.range_mu(friends) > 0.0 else None


def rules_offering(controls: list[Control], options: list[list[int]]) -> tuple[str, ...]:
    """The rules that put a control on offer, in a decision that starts with these."""
    rules: tuple[str, ...] = ()
    for place, control in enumerate(controls):
        if control.rule and options[place] and control.rule not in rules:
            rules = (*rules, control.rule)
    return rules


def clash_among(controls: list[Control], answer: list[int]) -> IllegalAnswerError | None:
    """Refuse an allotment that uses two controls that cannot be used together."""
    if not controls or controls[-1].friend is None:
        return None
    used = [control for place, control in enumerate(controls) if answer[place] != UNUSED]
    for place, control in enumerate(used):
        for other in used[:place]:
            refusal = control.clash(other)
            if refusal is not None:
                return refusal
    return None
