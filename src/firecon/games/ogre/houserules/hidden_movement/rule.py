"""The rule's text, its option and its hooks."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from firecon.core.rules import Clause
from firecon.core.sheets import Table, figure
from firecon.core.validation.forms import Number
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.houserule import NavalRule
from firecon.games.ogre.houserules.hidden_movement.battle.sightings import Sightings
from firecon.games.ogre.rulebook import NavalRulebook


class HiddenMovement(NavalRule):
    """Submerged units cannot be seen, or attacked, from far away."""

    name = "hidden-movement"
    author = "Henry Cobb"
    source = "a note on Kerry Harrison's 'OGRE Naval Rules (1st Draft)'"
    asks = (NavalRule.seen_within,)
    clauses = (
        Clause(
            "ON-11",
            "The note observes that any gunboat could cripple a submerged Ogre that cannot reply, "
            "and that the game needs hidden movement. It gives no rule, so all of this is ours.",
            (
                "A submerged unit is unseen, and cannot be targeted, until it fires, surfaces or "
                "has an enemy within `range`. Any point of either unit's move counts.",
                "It is hidden again at the end of a whole turn, in which both sides have played, "
                "if none of those things happened in it. A unit that dives is seen until then too.",
                "A unit that sights a hidden enemy in the middle of a plain move may choose the "
                "rest of its move again.",
                "The enemy knows what is in the battle, roughly where it started, and where it "
                "was last seen. A cruise missile's blast reaches it wherever it is.",
            ),
        ),
    )

    range: Annotated[Number, Field(ge=0, le=1000)] = Field(
        4, description="How near an enemy sees a submerged unit, in inches."
    )

    def observer(self, rules: Sequence[NavalRule]) -> Sightings:
        return Sightings(rules)

    def seen_within(self, unit: Unit) -> float | None:
        return self.range if unit.footing.submerged else None

    def reference_tables(self, rulebook: NavalRulebook) -> Sequence[Table]:
        note = (
            "A submerged unit is unseen until it fires, surfaces or has an enemy within "
            f'{figure(self.range)}". It is hidden again after a whole turn with none of those.'
        )
        return (Table("Hidden movement", note=note),)
