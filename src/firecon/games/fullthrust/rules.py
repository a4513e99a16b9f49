"""Full Thrust's house rules and tables, as the rest of firecon sees them."""

from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.houserules import BUILT_IN
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.ruleset.rule import YourRules
from firecon.games.fullthrust.ruleset.values import table_values
from firecon.games.interface.rules import GameRules


class FullThrustRules(GameRules[Rulebook]):
    base = HouseRule
    rulebook = Rulebook
    id_pattern = r"F[TX]-[A-Z]+-\d"
    built_in = BUILT_IN
    own = YourRules

    def table_values(self, rulebook: Rulebook) -> dict[str, object]:
        return table_values(rulebook.tables)
