"""The house rules that are on: their hooks bound once, and their answers combined."""

from collections.abc import Callable, Sequence
from typing import Any, Final, Generic, Never, SupportsFloat, TypeVar, TypeVarTuple

from firecon.core.rules import Rule, bind, one_owner
from firecon.core.validation.errors import InputError

R = TypeVar("R", bound=Rule, covariant=True)
T = TypeVar("T")
About = TypeVarTuple("About")  # what a hook is asked about


class Shift:
    """A summed modifier, and the rules that had a share in it."""

    def __init__(self, amount: int, rules: tuple[str, ...]) -> None:
        self.amount = amount
        self.rules = rules


NO_SHIFT: Final = Shift(0, ())


class Ruling:
    """The answer that counts, and the rule that gave it."""

    def __init__(self, amount: float, rule: str) -> None:
        self.amount = amount
        self.rule = rule


NO_RULING: Final = Ruling(0.0, "")


class Hook(Generic[T, *About]):
    """The rules that override a hook, in order of name. Each subclass combines their answers."""

    def __init__(self, rules: Sequence[Rule], hook: Callable[[Never, *About], T]) -> None:
        self.answers: list[tuple[str, Callable[..., T]]] = bind(rules, hook)
        self.in_use = len(self.answers) > 0


class SummedHook(Hook[int, *About]):
    def ask(self, *about: *About) -> Shift:
        total = NO_SHIFT
        for name, answer in self.answers:
            share = answer(*about)
            if share != 0:
                total = Shift(total.amount + share, (*total.rules, name))
        return total


class GreatestHook(Hook[SupportsFloat, *About]):
    def ask(self, *about: *About) -> Ruling:
        best = NO_RULING
        for name, answer in self.answers:
            amount = float(answer(*about))
            if amount > best.amount:
                best = Ruling(amount, name)
        return best


class LeastHook(Hook[SupportsFloat | None, *About]):
    def ask(self, *about: *About) -> Ruling | None:
        best: Ruling | None = None
        for name, answer in self.answers:
            amount = answer(*about)
            if amount is not None and (best is None or float(amount) < best.amount):
                best = Ruling(float(amount), name)
        return best


class YesOrNoHook(Hook[object, *About]):
    """One rule is enough to forbid something, or to bring it about."""

    def first_to_say(self, wanted: bool, *about: *About) -> str:
        """The name of the rule, or "" if none does."""
        for name, answer in self.answers:
            if bool(answer(*about)) == wanted:
                return name
        return ""


class RuleList(Generic[R]):
    """`rules` are on. `dormant` rules are known but off, so a design can be told what it needs."""

    def __init__(self, rules: Sequence[R] = (), dormant: Sequence[R] = ()) -> None:
        # Sorted, so that the order in which they were named cannot matter.
        self.rules = sorted(rules, key=lambda rule: rule.name)
        self.dormant = list(dormant)
        names = self.names()
        for name in names:
            if names.count(name) > 1:
                raise InputError(f"the rule {name} is switched on twice.", remedy="Give it once.")

    def rule(self, name: str) -> R:
        """One that is on, with its options as they are set."""
        return self.rules[self.names().index(name)]

    def cite(self, name: str) -> str:
        """How the log refers to a rule: by its id, if it has just the one."""
        clauses = self.rule(name).clauses
        return clauses[0].id if len(clauses) == 1 else name

    def summary(self, name: str) -> str:
        """The first line of a rule's own account of itself, if it gives one."""
        return (self.rule(name).__doc__ or "").strip().partition("\n")[0]

    def names(self) -> list[str]:
        return [rule.name for rule in self.rules]

    def settings(self) -> dict[str, dict[str, object]]:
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
