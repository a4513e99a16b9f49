"""What the bodies of requests share. Data goes on as a `Document`, which can name no file."""

import json
import math
from collections import Counter
from contextlib import suppress
from typing import Annotated, Any, Literal

from fastapi import Path, Request
from pydantic import BaseModel, ConfigDict, Field, model_validator

from firecon.core.validation.errors import InputError
from firecon.core.validation.names import quote
from firecon.formats import library
from firecon.formats.documents import Document

_DEEPEST = 20
_MOST_DIGITS = 30

GameName = Literal["full-thrust", "ogre-naval"]
Id = Annotated[int, Path(ge=1, le=2**63 - 1)]
Data = dict[str, Any]
Subject = Annotated[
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


def document(subject: Subject, *kinds: str) -> Document:
    """The only way from a request to a job, which would take a string for a path."""
    return library.built_in(subject, *kinds) if isinstance(subject, str) else Document(subject)


async def refuse_repeated_keys(request: Request) -> None:
    """JSON would keep only the last, such as one of two ranges for one thing to vary."""

    def check(pairs: list[tuple[str, object]]) -> None:
        for key, times in Counter(key for key, _ in pairs).items():
            if times > 1:
                raise InputError(f"{quote(key)} is given twice. Give it once, with all its values.")

    with suppress(json.JSONDecodeError, UnicodeDecodeError, RecursionError):  # the route says so
        json.loads(await request.body(), object_pairs_hook=check, parse_int=str)


def refuse_oddities(data: object, depth: int = 0) -> None:
    """Python reads some JSON that it cannot write."""
    if depth > _DEEPEST:
        raise ValueError("its brackets are nested too deeply. Take some out.")
    if isinstance(data, dict | list):
        for inner in [*data, *data.values()] if isinstance(data, dict) else data:
            refuse_oddities(inner, depth + 1)
    elif isinstance(data, str) and data.encode(errors="replace").decode() != data:
        raise ValueError("it holds half of a character. Type the text again.")
    elif isinstance(data, int | float) and not abs(data) < math.pow(10, _MOST_DIGITS):
        raise ValueError("it holds a number that is huge, or none at all. Write an ordinary one.")
