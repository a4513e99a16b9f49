"""The base class of a user's own captain, and catching its slips at its own lines."""

import inspect
import reprlib
import sys
from random import Random
from typing import Any, ClassVar

from firecon.core.dice import Purpose, SeededDice
from firecon.core.validation.errors import IllegalAnswerError, InputError

_CHANCE = Purpose("an own captain")


class Captain:
    """A captain of your own. Give it a `name`, and write its `order` method.

    Each side of each battle gets a new one, so it may keep notes in `self`. `balanced` takes every
    decision that it does not. With a `game`, it is refused for any other game.
    """

    name: ClassVar[str]
    game: ClassVar[str] = ""

    def order(self, view: Any, ship: Any) -> object:
        """How one of `view.friends` moves this turn.

        Return one of `view.orders(ship)`, an order as it is written, or None to leave the ship to
        `balanced`.
        """
        return None


def order_from(captain: Captain, view: object, ship: object) -> object:
    printing_to, sys.stdout = sys.stdout, sys.stderr  # or a print would spoil the JSON
    try:
        return captain.order(view, ship)
    finally:
        sys.stdout = printing_to


def random_for(captain_dice: SeededDice, turn: int, side: int) -> Random:
    return Random(captain_dice.randomness(turn, _CHANCE, side).below(2**32))


def point_of(place: Any) -> tuple[float, float]:
    """Of anything with an `x` and a `y`, or a pair of numbers."""
    try:
        x, y = (place.x, place.y) if hasattr(place, "x") else place
        return x + 0.0, y + 0.0
    except (TypeError, ValueError):
        raise TypeError(f"{reprlib.repr(place)} is not a ship, an order or a point") from None


def not_an_order(captain: Captain, given: object, ship: str, turn: int) -> InputError:
    return blame(
        type(captain),
        f"{captain.name} returned {reprlib.repr(given)} for {ship} on turn {turn}.",
        "Return one of view.orders(ship), an order as it is written, or None.",
    )


def illegal_order(
    captain: Captain, refusal: IllegalAnswerError, ship: str, turn: int
) -> InputError:
    cited = f" ({refusal.rule})" if refusal.rule else ""
    return blame(
        type(captain),
        f"{captain.name} gave {ship} an illegal order on turn {turn}. {refusal.cause}{cited}",
        refusal.remedy or "Choose among view.orders(ship).",
    )


def blame(captain: type[Captain], fault: str, remedy: str, method: str = "order") -> InputError:
    """An error at the first line of one of its methods."""
    code = getattr(inspect.unwrap(getattr(captain, method)), "__code__", None)
    if code is None:
        return InputError(fault, remedy=remedy)
    return InputError(fault, f"line {code.co_firstlineno}", remedy=remedy, source=code.co_filename)
