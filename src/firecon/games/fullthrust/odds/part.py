"""Full Thrust's odds, as the rest of firecon sees them."""

from firecon.games.fullthrust.odds.questions.attack import AttackOddsQuestion
from firecon.games.fullthrust.odds.questions.beam import BeamQuestion
from firecon.games.fullthrust.odds.questions.salvo import SalvoQuestion
from firecon.games.interface.odds import GameOdds


class FullThrustOdds(GameOdds):
    questions = (BeamQuestion, SalvoQuestion, AttackOddsQuestion)
