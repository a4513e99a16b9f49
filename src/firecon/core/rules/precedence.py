"""No rule goes before another. The user's own values go over all, and other clashes are refused."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import TypeVar

from firecon.core.rules import Rule, bind, clash
from firecon.core.rules.differences import Difference, differences
from firecon.core.rules.merging import as_written
from firecon.core.rules.own_rules import YOUR_RULES
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import quote

T = TypeVar("T")

_Order = tuple[str, ...]


def amended(
    original: T,
    amendments: Sequence[tuple[str, Callable[[T], T]]],
    entry: Callable[[str], str] = str,
) -> T:
    """Apply each rule's amendment, and the user's own last. `entry` words a key for a message.

    Two rules clash if it matters which goes first. So they may change different entries, agree on
    a value, or both scale one; and the user ends a clash by giving the value.

    >>> double, triple = (lambda mass: mass * 2), (lambda mass: mass * 3)
    >>> amended(1, [("alpha", double), ("zulu", triple)])
    6
    """
    amend = dict(amendments)
    own = amend.pop(YOUR_RULES, None)

    @cache
    def after(order: _Order) -> T:
        return amend[order[-1]](after(order[:-1])) if order else original

    @cache
    def finished(order: _Order) -> T:
        return own(after(order)) if own else after(order)

    for pair in combinations(amend, 2):
        for one, other in _both_ways(pair, tuple(amend)):
            if any(differences(after(one), after(other))):
                for difference in differences(finished(other), finished(one)):
                    raise _disagreement(*pair, entry(difference.key), difference)
    return finished(tuple(amend))


def _both_ways(pair: tuple[str, str], rules: _Order) -> Iterator[tuple[_Order, _Order]]:
    """The pair before all the others, and after them: to try every order would take too long."""
    rest = tuple(rule for rule in rules if rule not in pair)
    yield pair + rest, pair[::-1] + rest
    if rest:
        yield rest + pair, rest + pair[::-1]


def _disagreement(first: str, second: str, entry: str, difference: Difference) -> InputError:
    values = (difference.first, difference.second)
    plain = all(isinstance(value, int | float | Fraction | str) for value in values)
    shown = f" ({' or '.join(quote(as_written(value)) for value in values)})" if plain else ""
    return InputError(
        f"the rules {first} and {second} disagree on {entry}{shown}.",
        remedy="Switch one of them off.",
    )


def refuse_shared_guides(rules: Sequence[Rule], built_in: Sequence[type[Rule]]) -> None:
    """Guides are slow to import, so the built-in rules are left to their tests when alone."""
    offering = dict(bind(rules, Rule.guides))
    if len(offering) < 2 or all(type(r) in built_in for r in rules if r.name in offering):
        return
    for (first, ours), (second, theirs) in combinations(offering.items(), 2):
        for topic, guide in ours().items():
            if theirs().get(topic, guide) is not guide:
                raise clash(first, second, f"the guide for {topic!r}")
