"""What requests share. Data goes on as a `Document`, which can name no file."""

import math
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, model_validator

from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import one_of
from firecon.formats import lookup
from firecon.formats.documents import Document
from firecon.games.registry import GAMES

_DEEPEST = 20
_MOST_DIGITS = 30

GameName = Annotated[str, one_of(GAMES, "game")]
Data = dict[str, Any]
NameOrData = Annotated[
    str | Data, Field(description="A built-in's name, or the keys that its file would hold.")
]
RuleSet = Annotated[
    Data,
    Field(
        description="The keys of a rule-set file.",
        examples=[{"rules": ["revised-salvos"], "options": {"revised-salvos": {"salvo_size": 4}}}],
    ),
]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, use_attribute_docstrings=True)

    @model_validator(mode="before")
    @classmethod
    def _can_be_sent_back(cls, data: object) -> object:
        refuse_oddities(data)
        return data


class Ruled(Body):
    rules: RuleSet = {}

    @property
    def rule_set(self) -> Document:
        """For the `rules` of a job."""
        return Document(self.rules)


def document(given: NameOrData, *kinds: str) -> Document:
    """The only way from a request to a job, which would take a string for a path."""
    return lookup.built_in(given, *kinds) if isinstance(given, str) else Document(given)


def refuse_oddities(data: object, depth: int = 0) -> None:
    """Python reads some JSON that it cannot write."""
    if depth > _DEEPEST:
        raise BadValueError("its brackets are nested too deeply.", remedy="Take some out.")
    if isinstance(data, dict | list):
        for inner in [*data, *data.values()] if isinstance(data, dict) else data:
            refuse_oddities(inner, depth + 1)
    elif isinstance(data, str) and data.encode(errors="replace").decode() != data:
        raise BadValueError("it holds half of a character.", remedy="Type the text again.")
    elif isinstance(data, int | float) and not abs(data) < math.pow(10, _MOST_DIGITS):
        raise BadValueError(
            "it holds a number that is huge, or none at all.", remedy="Write an ordinary one."
        )
