"""Standing orders as a scenario writes them, for a side or for a ship."""

import re
from typing import Annotated, Self

from pydantic import BeforeValidator, Field

from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import Flag, Form, Name, Number, Whole
from firecon.core.validation.limits import MOST_SHIPS
from firecon.core.validation.names import fold, quote

_SHORTEST_HINT = 5


def _percent(written: object) -> object:
    if isinstance(written, str) and (found := re.fullmatch(r"\s*(\d{1,9})\s*%\s*", written)):
        return int(found[1])
    if isinstance(written, str) or (isinstance(written, float) and not written.is_integer()):
        raise BadValueError(
            f"{quote(written)} is not a whole percentage.", remedy='Write one such as 50 or "50%".'
        )
    return written


def _one_or_more(written: object) -> object:
    return [written] if isinstance(written, str) else written


_Share = Annotated[Whole, Field(ge=1, le=100)]
_Percent = Annotated[
    _Share,
    BeforeValidator(_percent, json_schema_input_type=_Share | Annotated[str, Field(pattern="%$")]),
]
_Names = Annotated[list[Name], Field(max_length=MOST_SHIPS)]
_Targets = Annotated[_Names, BeforeValidator(_one_or_more, json_schema_input_type=_Names | str)]


class WrittenOrders(Form):
    """A ship takes its side's order where it has None, but `withdraw_at` is each one's own."""

    keep_station: Name | None = None
    hold_formation: Flag | None = None
    preferred_range: Annotated[Number, Field(gt=0, le=1000)] | None = None
    target_priority: _Targets | None = None
    withdraw_at: _Percent | None = None

    @classmethod
    def remedy_for_unknown(cls, key: str) -> str:
        meant = order_meant(key)
        return f"Did you mean {meant!r}?" if meant else super().remedy_for_unknown(key)

    def given(self) -> dict[str, object]:
        values = {key: getattr(self, key) for key in WrittenOrders.model_fields}
        return {key: value for key, value in values.items() if value is not None}

    def under(self, other: "WrittenOrders") -> Self:
        """These, with another's laid over them. Either kind of station replaces the other."""
        given = other.given()
        if given.keys() & {"keep_station", "hold_formation"}:
            given = {"keep_station": None, "hold_formation": None} | given
        return self.model_copy(update=given)


def order_meant(key: str) -> str | None:
    """The order that a key is one word of.

    >>> order_meant("range"), order_meant("Targets"), order_meant("at")
    ('preferred_range', 'target_priority', None)
    """
    word = fold(key).removesuffix("s")
    keys = WrittenOrders.model_fields if len(word) >= _SHORTEST_HINT else ()
    return next((each for each in keys if word in fold(each)), None)
