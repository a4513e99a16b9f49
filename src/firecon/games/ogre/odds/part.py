"""The naval game's odds, as the rest of firecon sees them."""

from firecon.games.interface.odds import GameOdds
from firecon.games.ogre.odds.questions import NavalQuestion


class OgreOdds(GameOdds):
    questions = (NavalQuestion,)
