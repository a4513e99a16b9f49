"""The base class of a user's own captain, and catching its slips at its own lines."""

import inspect
import math
import reprlib
import sys
from contextlib import redirect_stdout, suppress
from random import Random
from typing import Any, ClassVar

from firecon.core.dice import Purpose, SeededDice
from firecon.core.validation.errors import IllegalAnswerError, InputError
from firecon.core.validation.names import fold, nearest

_CHANCE = Purpose("an own captain")
_LONGEST_NAME = 200  # as a plan allows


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


def check_captain(captain: type[Captain]) -> None:
    """These slips would otherwise do nothing, or fail far from the captain's own lines."""
    name, title = getattr(captain, "name", None), captain.__name__
    if not (isinstance(name, str) and fold(name) and name == name.strip()[:_LONGEST_NAME]):
        raise InputError(f"{title} has no usable name.", remedy='Write name = "my-captain" in it.')
    if not isinstance(captain.game, str):
        raise InputError(f"{title}'s game is not text.", remedy="Write its name in quotes.")
    if captain.order is Captain.order:
        methods = [key for key, _ in inspect.getmembers(captain, inspect.isfunction)]
        if slip := nearest("order", [key for key in methods if key != "order"]):
            raise blame(captain, f"{slip} is never called.", "Did you mean order?", slip)
    wants_self = inspect.isfunction(inspect.getattr_static(captain, "order"))
    if not _takes(captain.order, 2 + wants_self):
        raise blame(captain, "order has the wrong arguments.", "Write (self, view, ship).")
    if not _takes(captain, 0):
        raise blame(captain, "__init__ needs arguments.", "Give each a default.", "__init__")


def _takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def new_captain(captain: type[Captain]) -> Captain:
    with redirect_stdout(sys.stderr):
        return captain()


def order_from(captain: Captain, view: object, ship: object) -> object:
    printing_to, sys.stdout = sys.stdout, sys.stderr  # or a print would spoil the JSON
    try:
        return captain.order(view, ship)
    finally:
        sys.stdout = printing_to


def random_for(captain_dice: SeededDice, turn: int, key: int) -> Random:
    return Random(captain_dice.randomness(turn, _CHANCE, key).below(2**32))


def point_of(place: Any) -> tuple[float, float]:
    """Of anything with an `x` and a `y`, or a pair of numbers."""
    try:
        x, y = (place.x, place.y) if hasattr(place, "x") else place
        if math.isfinite(x) and math.isfinite(y):
            return float(x), float(y)
    except (TypeError, ValueError, OverflowError):
        pass
    raise TypeError(f"{reprlib.repr(place)} is not a ship, an order or a point")


def path_of(given: object) -> list[tuple[float, float]] | None:
    """Of one point, or a list of them."""
    for points in ([given], given):
        with suppress(TypeError):
            if isinstance(points, list | tuple):
                return [point_of(point) for point in points]
    return None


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
