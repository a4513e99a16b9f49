"""The house rules that are on: their hooks bound once, and their answers combined."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, TypeVar

from firecon.core.rules import Rule, bind, one_owner
from firecon.core.validation.errors import InputError

R = TypeVar("R", bound=Rule)


class Shift:
    """A summed modifier, and the rules that had a share in it."""

    def __init__(self, amount: int, rules: tuple[str, ...]) -> None:
        self.amount = amount
        self.rules = rules


NO_SHIFT: Final = Shift(0, ())


class SummedHook:
    def __init__(self, rules: Sequence[Rule], hook: Callable[..., int]) -> None:
        self._bound = bind(rules, hook)

    def ask(self, *about: object) -> Shift:
        total = NO_SHIFT
        for name, answer in self._bound:
            share = answer(*about)
            if share != 0:
                total = Shift(total.amount + share, (*total.rules, name))
        return total


class Ruling:
    """The answer that counts, and the rule that gave it."""

    def __init__(self, amount: float, rule: str) -> None:
        self.amount = amount
        self.rule = rule


NO_RULING: Final = Ruling(0.0, "")


class Hook:
    """A hook on which one rule's answer settles the matter."""

    def __init__(self, rules: Sequence[Rule], hook: Callable[..., object]) -> None:
        self._bound: list[tuple[str, Callable[..., Any]]] = bind(rules, hook)
        self.in_use = len(self._bound) > 0

    def refuser(self, *about: object) -> str:
        """The first rule that does not allow something, if any."""
        for name, allows in self._bound:
            if not allows(*about):
                return name
        return ""

    def greatest(self, *about: object) -> Ruling:
        best = NO_RULING
        for name, answer in self._bound:
            amount = float(answer(*about))
            if amount > best.amount:
                best = Ruling(amount, name)
        return best

    def least(self, *about: object) -> Ruling | None:
        best: Ruling | None = None
        for name, answer in self._bound:
            amount = answer(*about)
            if amount is not None and (best is None or amount < best.amount):
                best = Ruling(float(amount), name)
        return best


class RuleList(Generic[R]):
    """`rules` are on. `dormant` rules are known but off, so a design can be told what it needs."""

    def __init__(self, rules: Sequence[R] = (), dormant: Sequence[R] = ()) -> None:
        # Sorted, so that the order in which they were named cannot matter.
        self.rules = sorted(rules, key=lambda rule: rule.name)
        self.dormant = list(dormant)
        names = self.names()
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"the rule {name} is switched on twice. Give it once.")

    def cite(self, name: str) -> str:
        """How the log refers to a rule: by its id, if it has just the one."""
        clauses = self.rules[self.names().index(name)].clauses
        return clauses[0].id if len(clauses) == 1 else name

    def gist(self, name: str) -> str:
        """The first line of a rule's own account of itself, if it gives one."""
        return (self.rules[self.names().index(name)].__doc__ or "").strip().partition("\n")[0]

    def names(self) -> list[str]:
        return [rule.name for rule in self.rules]

    def settings(self) -> dict[str, dict[str, Any]]:
        """The rules that are on, with their options, as JSON data."""
        return {rule.name: rule.model_dump(mode="json") for rule in self.rules}

    def policies(self) -> dict[str, Callable[[Any, Any], Any]]:
        offered = [(rule.name, rule.policies()) for rule in self.rules]
        policies: dict[str, Callable[[Any, Any], Any]] = {}
        for _, by_topic in offered:
            for topic, policy in by_topic.items():
                one_owner([(name, others.get(topic)) for name, others in offered], repr(topic))
                policies[topic] = policy
        return policies
