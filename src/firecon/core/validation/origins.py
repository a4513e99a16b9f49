"""What a design of either game remembers of where it was written."""

from dataclasses import dataclass
from typing import Self

from pydantic import PrivateAttr, model_validator

from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Form, Name


@dataclass(frozen=True)
class Origin:
    """Where a blueprint was read, for messages, and what an imported file said of itself."""

    source: str
    place: tuple[str | int, ...] = ()
    printed_points: int | None = None
    notices: tuple[str, ...] = ()
    original: str = ""  # the design in the format that it was imported from


class Sourced(Form):
    name: Name = "Unnamed"

    _origin: Origin | None = PrivateAttr(None)

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not self.name:
            raise BadValueError("the name is empty.", remedy="Give the ship one.")
        return self

    @property
    def origin(self) -> Origin:
        return self._origin or Origin(self.name)

    def written_class(self) -> str:
        """Its `class` key, if its game has one."""
        fields = type(self).model_fields
        return next((getattr(self, key) for key in fields if fields[key].alias == "class"), "")

    def came_from(self, origin: Origin) -> Self:
        self._origin = origin
        return self
