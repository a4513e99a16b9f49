"""Reading a person's answer, which may be of any shape."""

from collections.abc import Iterable
from typing import TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.play.asking import Answer, Preview
from firecon.play.scenes import PieceId
from firecon.play.sight import Sight


class AnswerForm(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


T = TypeVar("T", bound=AnswerForm)


def read(form: type[T], answer: Answer, remedy: str) -> T:
    try:
        return form.model_validate(answer)
    except ValidationError as error:
        raise IllegalAnswerError(remedy) from error


def among(
    units: Iterable[Unit], sight: Sight[NavalBattle], piece: PieceId | None, remedy: str
) -> Unit:
    """The refusal is the same for a hidden unit as for one that does not exist."""
    for unit in units:
        if sight.id_of(unit) == piece:
            return unit
    raise IllegalAnswerError(remedy)


def refused(error: IllegalAnswerError) -> Preview:
    return Preview(refusal=str(error), rule=error.rule)
