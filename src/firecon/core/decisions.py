"""The questions that a battle puts to its commanders, as data."""

from typing import Any, Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from firecon.core.dice import Randomness
from firecon.core.validation.errors import IllegalAnswerError
from firecon.core.validation.names import quote

A = TypeVar("A")

UNUSED: Final = -1

_FARTHEST: Final = 1e9


@mypyc_attr(allow_interpreted_subclasses=True)
class Decision(Generic[A]):
    """A question to one side, answered with an `A`. The `topic` picks the computer's policy."""

    def __init__(self, topic: str, side: int, unit: int) -> None:
        self.topic = topic
        self.side = side
        self.unit = unit

    def question(self) -> str:
        raise NotImplementedError

    def refusal(self, answer: A) -> IllegalAnswerError | None:
        """Why the answer is not allowed, or None if it is."""
        raise NotImplementedError

    def at_random(self, randomness: Randomness) -> A:
        """Any legal answer."""
        raise NotImplementedError

    def write(self, answer: A) -> object:
        """The answer as JSON data."""
        return answer

    def read(self, written: object) -> A:
        """The answer that some JSON data spells."""
        raise NotImplementedError


@mypyc_attr(allow_interpreted_subclasses=True)
class Choose(Decision[int]):
    """Pick one of `count` options, by its number from 0."""

    def __init__(self, topic: str, side: int, unit: int, count: int) -> None:
        super().__init__(topic, side, unit)
        self.count = count

    def option_names(self) -> list[str]:
        raise NotImplementedError

    def refusal(self, answer: int) -> IllegalAnswerError | None:
        if 0 <= answer < self.count:
            return None
        return IllegalAnswerError(
            f"There is no option {answer}.", remedy=f"Choose 0 to {self.count - 1}."
        )

    def at_random(self, randomness: Randomness) -> int:
        return randomness.below(self.count)

    def read(self, written: object) -> int:
        return _number(written)


@mypyc_attr(allow_interpreted_subclasses=True)
class Allot(Decision[list[int]]):
    """Give each item one target's number, or UNUSED. `options` lists the targets open to each."""

    def __init__(self, topic: str, side: int, unit: int, options: list[list[int]]) -> None:
        super().__init__(topic, side, unit)
        self.options = options

    def item_names(self) -> list[str]:
        raise NotImplementedError

    def target_names(self) -> list[str]:
        raise NotImplementedError

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        """Why a target is not among an item's options."""
        return IllegalAnswerError(
            f"{self.item_names()[item]} cannot be given to {self.target_names()[target]}."
        )

    def joint_refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        """Why choices that are each allowed are not allowed together."""
        return None

    def refusal(self, answer: list[int]) -> IllegalAnswerError | None:
        if len(answer) != len(self.options):
            return IllegalAnswerError(f"Give one target, or -1, for each of {self.item_names()}.")
        for item, target in enumerate(answer):
            if target != UNUSED and not contains(self.options[item], target):
                if 0 <= target < len(self.target_names()):
                    return self.why_not(item, target)
                return IllegalAnswerError(f"There is no target {target}: {self.target_names()}.")
        return self.joint_refusal(answer)

    def has_options(self) -> bool:
        return any(len(options) > 0 for options in self.options)

    def nothing(self) -> list[int]:
        """The answer that leaves every item unused."""
        return [UNUSED] * len(self.options)

    def at_random(self, randomness: Randomness) -> list[int]:
        answer = self.nothing()
        for item, options in enumerate(self.options):
            for pick in randomness.shuffled(len(options)):
                answer[item] = options[pick]
                if self.joint_refusal(answer) is None:
                    break
                answer[item] = UNUSED
        return answer

    def read(self, written: object) -> list[int]:
        if not isinstance(written, list):
            raise IllegalAnswerError(f"{written!r} is not a list of target numbers.")
        return [_number(target) for target in written]


class Placement:
    """Which of a decision's markers goes where."""

    def __init__(self, option: int, x: float, y: float) -> None:
        self.option = option
        self.x = x
        self.y = y


@mypyc_attr(allow_interpreted_subclasses=True)
class Place(Decision[Placement | None]):
    """Put one of some markers at a point, written [option, x, y]; or None to pass."""

    def option_names(self) -> list[str]:
        raise NotImplementedError

    def write(self, answer: Placement | None) -> object:
        return None if answer is None else [answer.option, answer.x, answer.y]

    def read(self, written: object) -> Placement | None:
        if written is None:
            return None
        if isinstance(written, list) and len(written) == 3:
            [(x, y)] = read_points([written[1:]])
            return Placement(_number(written[0]), x, y)
        raise IllegalAnswerError(f"{written!r} is not a placement.", remedy="Write [option, x, y].")


def read_points(written: object) -> list[tuple[float, float]]:
    """A path, written as a list of [x, y] pairs."""
    pairs: list[Any] = written if isinstance(written, list) else [None]
    for pair in pairs:
        plain = isinstance(pair, list) and all(type(value) in (int, float) for value in pair)
        if not (plain and len(pair) == 2 and all(abs(value) <= _FARTHEST for value in pair)):
            raise IllegalAnswerError(f"{quote(written)} is not a list of points, each [x, y].")
    return [(float(x), float(y)) for x, y in pairs]


def contains(numbers: list[int], wanted: int) -> bool:
    """`wanted in numbers`, which compiles to a slow general comparison."""
    for number in numbers:  # noqa: SIM110
        if number == wanted:
            return True
    return False


def greatest(values: list[float]) -> int:
    """`values.index(max(values))`, which is ten times slower compiled.

    >>> greatest([1.0, 3.0, 3.0])
    1
    """
    best, most = 0, values[0]
    for place, value in enumerate(values):
        if value > most:
            best, most = place, value
    return best


def _number(written: object) -> int:
    if isinstance(written, bool) or not isinstance(written, int):
        raise IllegalAnswerError(f"{written!r} is not an option's number.")
    return written
