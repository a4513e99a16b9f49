"""The naval game's house rules and tables, as the rest of firecon sees them."""

from firecon.games.interface.rules import GameRules
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.houserules import BUILT_IN
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.ruleset import YourNavalRules


class OgreRules(GameRules[NavalRulebook]):
    base = NavalRule
    rulebook = NavalRulebook
    id_pattern = r"OG-[A-Z]+-\d|ON-\d"
    built_in = BUILT_IN
    own = YourNavalRules

    def table_values(self, rulebook: NavalRulebook) -> dict[str, object]:
        return rulebook.tables.by_key()
