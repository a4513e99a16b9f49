"""How `price` and `balance` may change one of a game's designs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from firecon.core.rules.merging import merged
from firecon.core.validation.advice import Advice, using
from firecon.core.validation.errors import InputError
from firecon.core.validation.forms import Form, validate
from firecon.core.validation.origins import Origin, Sourced

D = TypeVar("D", bound=Sourced)
B = TypeVar("B")

KeyValues = Iterable[tuple[str, object]]


@dataclass(frozen=True, kw_only=True)
class Addition:
    """Something that `price` could add to a design."""

    label: str
    entry: dict[str, object]


class Alterations(Generic[D, B]):
    """As it stands, it lets any of a design's keys be changed, and nothing be added."""

    size_key: str | None = None  # what to raise when a design's parts no longer fit
    opposition: Sequence[str] = ()  # the built-in fleets that `price` usually tests against
    tested_points: int = 100  # the size of the fleet that it tests

    def changed(self, design: D, path: Sequence[str], value: object) -> D:
        return rebuilt(design, merged(written_keys(design), {".".join(path): value}))

    def added(self, design: D, entry: Mapping[str, object], rulebook: B) -> D:
        remedy = Advice("Price a change instead", using("change"), ".")
        raise InputError("nothing can be added to this game's designs.", remedy=remedy)

    def figures(self, design: D, rulebook: B) -> KeyValues:
        """The keys that are usually varied, with their values."""
        return written_keys(design).items()

    def unused_figures(self, rulebook: B) -> KeyValues:
        """Keys that a design may need once something is added to it."""
        return ()

    def additions(self, rulebook: B) -> Iterable[Addition]:
        return ()


def written_keys(form: Form) -> dict[str, object]:
    return form.model_dump(mode="json", exclude_none=True)


def rebuilt(design: D, keys: Mapping[str, object]) -> D:
    """A design with other keys. Messages about it name the design, since it has no file."""
    return validate(type(design), keys).came_from(Origin("", (design.name,)))
