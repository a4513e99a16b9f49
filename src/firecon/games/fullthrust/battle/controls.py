"""The fire controls that a ship can call on: its own, and any that a friend can lend it."""

from firecon.core.decisions import UNUSED
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE
from firecon.core.rules.hooks import Shift
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle import events
from firecon.games.fullthrust.battle.ship import FireModifiers, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.battle.system import NOBODY, System
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL


class Control:
    """`place` is its number among its own ship's working fire controls."""

    def __init__(self, system: System, place: int, lender: Ship | None) -> None:
        self.system = system
        self.place = place
        self.lender = lender

    def label(self) -> str:
        lender = self.lender
        return self.system.label if lender is None else f"{lender.name}'s {self.system.label}"

    def locked_on(self, target: Ship) -> bool:
        return self.system.locked_on == target.index and self.reaches(target)

    def reaches(self, target: Ship) -> bool:
        lender = self.lender
        return lender is None or lender.range_to(target) <= lender.lending().amount + TOLERANCE

    def can_take(self, target: Ship) -> bool:
        locked_on = self.system.locked_on
        return (locked_on == NOBODY or locked_on == target.index) and self.reaches(target)

    def shift(self, ship: Ship, target: Ship, sight: FireModifiers) -> Shift:
        """A borrowed one does no better than the borrower's own could."""
        if self.lender is None:
            return sight.by_fire_control[self.place]
        lent = ship.rulebook.band_shift.ask(ship, self.system.fitting, target)
        own = shift_as_built(ship, target)
        return lent if lent.amount < own.amount else own

    def why_not(self, target: Ship) -> IllegalAnswerError:
        lender = self.lender
        if lender is None or self.reaches(target):
            reason = f"{self.label()} is on another ship all this turn."
            return IllegalAnswerError(reason, self.system.locked_by)
        reach = lender.lending()
        reason = f"{lender.name} must be within {reach.amount:g} MU of {target.name}."
        return IllegalAnswerError(reason, lender.rulebook.cite(reach.rule))


def shift_as_built(ship: Ship, target: Ship) -> Shift:
    """Under the best fire control that a ship was built with, or a stock one if it had none."""
    hook, aimed_at = ship.rulebook.band_shift, target.as_aimed_at()
    best: Shift | None = None
    for fitting in ship.design.fittings:
        if fitting.role == FIRE_CONTROL:
            best = better(best, hook.ask(ship, fitting, aimed_at))
    return hook.ask(ship, None, aimed_at) if best is None else best


def better(first: Shift | None, second: Shift) -> Shift:
    return second if first is None or second.amount > first.amount else first


def own_controls(ship: Ship) -> list[Control]:
    return [Control(s, n, None) for n, s in enumerate(ship.fire_controls) if s.serves == NOBODY]


def lenders_among(friends: list[Ship]) -> list[Ship]:
    return [ship for ship in friends if ship.lending().amount > 0 and ship.fire_controls]


def controls_for(ship: Ship, lenders: list[Ship]) -> list[Control]:
    """A ship makes one loan a turn, of a fire control that has done nothing else."""
    controls = own_controls(ship)
    for lender in lenders:
        if lender is not ship:
            offers = [Control(s, n, lender) for n, s in enumerate(lender.fire_controls)]
            if any(system.serves >= 0 for system in lender.systems):  # even if since knocked out
                controls += [offer for offer in offers if offer.system.serves == ship.index]
            else:
                controls += [offer for offer in offers if offer.system.idle()]
    return controls


def rules_lending(controls: list[Control], options: list[list[int]]) -> tuple[str, ...]:
    """The rules that put a friend's control on offer, in a decision that starts with these."""
    rules: tuple[str, ...] = ()
    for place, control in enumerate(controls):
        lender = control.lender
        if lender is not None and options[place] and lender.lending().rule not in rules:
            rules = (*rules, lender.lending().rule)
    return rules


def second_loan(controls: list[Control], answer: list[int]) -> IllegalAnswerError | None:
    """Refuse an allotment of some controls if it takes two from one lender."""
    if not controls or controls[-1].lender is None:
        return None
    lenders: list[Ship] = []
    for place, control in enumerate(controls):
        lender = control.lender
        if lender is not None and answer[place] != UNUSED:
            if lender in lenders:
                rule = lender.rulebook.cite(lender.lending().rule)
                return IllegalAnswerError(f"{lender.name} makes one loan a turn.", rule)
            lenders.append(lender)
    return None


def borrow(referee: Referee[Battle], ship: Ship, control: Control, target: Ship) -> None:
    """Record the loan, if the control is a friend's and is not on loan already."""
    lender = control.lender
    if lender is None or control.system.serves == ship.index:
        return
    control.system.serves = ship.index
    if referee.listening:
        referee.tell(
            events.Lent(
                rule=ship.rulebook.cite(lender.lending().rule),
                lender=lender.name,
                system=control.system.label,
                ship=ship.name,
                target=target.name,
                range_mu=lender.range_to(target),
            )
        )
