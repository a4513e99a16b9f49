"""Every kind of question that a seat can be sent, for the API's schema."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from firecon.games.registry import GAMES
from firecon.play.allotting import AllotQuestion
from firecon.play.asking import Question
from firecon.play.choosing import ChooseQuestion
from firecon.play.dice import DiceQuestion
from firecon.play.placing import PlaceQuestion
from firecon.play.written_answers import WrittenQuestion

_SHARED = (AllotQuestion, ChooseQuestion, DiceQuestion, PlaceQuestion, WrittenQuestion)

if TYPE_CHECKING:
    AnyQuestion = Question
else:
    _own = (kind for game in GAMES.values() if game.play for kind in game.play.questions)
    AnyQuestion = Annotated[reduce(operator.or_, [*_SHARED, *_own]), Field(discriminator="kind")]
