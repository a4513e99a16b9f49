"""Designs that may fight but are never recommended, and how a verdict says so.

An illegal design breaks a rule. A useless one is legal, but can fire none of its weapons.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from firecon.core.validation.names import listed

ILLEGAL, USELESS = "illegal", "useless"

_MOST_NAMED = 3


class HasDesigns(Protocol):
    """A scenario or a result."""

    @property
    def illegal_designs(self) -> list[str]: ...
    @property
    def useless_designs(self) -> list[str]: ...


class CheckedDesign(Protocol):
    """A report on a ship or a unit."""

    @property
    def name(self) -> str: ...
    @property
    def useless(self) -> bool: ...
    @property
    def problems(self) -> list[str]: ...


@dataclass(frozen=True, kw_only=True)
class Flaws:
    illegal_designs: list[str]
    useless_designs: list[str]

    @classmethod
    def among(cls, scenarios: Iterable[HasDesigns]) -> "Flaws":
        each = list(scenarios)
        return cls(
            illegal_designs=list({name: 0 for one in each for name in one.illegal_designs}),
            useless_designs=list({name: 0 for one in each for name in one.useless_designs}),
        )

    @classmethod
    def of(cls, designs: Iterable[CheckedDesign]) -> "Flaws":
        each = list(designs)
        return cls(
            illegal_designs=list({one.name: 0 for one in each if one.problems}),
            useless_designs=list({one.name: 0 for one in each if one.useless}),
        )


def flaw_in(fought: HasDesigns) -> str | None:
    return ILLEGAL if fought.illegal_designs else USELESS if fought.useless_designs else None


def with_warning(fought: HasDesigns, verdict: str, when: str = "") -> str:
    """
    >>> with_warning(Flaws(illegal_designs=["Wasp"], useless_designs=[]), "Blue wins.")
    'Wasp is an illegal design. Blue wins.'
    >>> flaws = Flaws(illegal_designs=list("ABCDE"), useless_designs=["F"])
    >>> with_warning(flaws, "A draw.", "under the reference")
    'A, B, C and 2 more are illegal designs and F is a useless design under the reference. A draw.'
    """
    kinds = ((fought.illegal_designs, ILLEGAL), (fought.useless_designs, USELESS))
    clauses = [_clause(names, flaw) for names, flaw in kinds if names]
    return f"{listed(clauses)}{when and ' '}{when}. {verdict}" if clauses else verdict


def a_design(flaw: str) -> str:
    return f"{'an' if flaw == ILLEGAL else 'a'} {flaw} design"


def _clause(names: list[str], flaw: str) -> str:
    if len(names) == 1:
        return f"{names[0]} is {a_design(flaw)}"
    more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
    return f"{listed([*names[:_MOST_NAMED], *more])} are {flaw} designs"
