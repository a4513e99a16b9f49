"""A request to resolve one attack, for a game that is played elsewhere."""

from typing import Annotated, Any

from pydantic import Field, JsonValue

from firecon.core.odds.ranges import LONGEST_RANGE_MU
from firecon.core.validation.errors import within
from firecon.core.validation.forms import Flag, Name, Number, Whole
from firecon.formats.fleets import read_design
from firecon.formats.lookup import SHIP
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.registry import GAMES
from firecon.play.games import play_of
from firecon.play.quick_attack import Aiming, QuickAttack
from firecon.service.requests import Body, GameName, NameOrData, Ruled, document

_MOST_FACES = 10_000
_CLOSEST = 0.01  # at no range at all, a target is in no arc


class Combatant(Body):
    design: NameOrData
    marks: Annotated[dict[Name, Whole], Field(max_length=2000)] = {}
    """Its damage: the value of any entries of its sheet, by key."""


class AttackRequest(Ruled):
    game: GameName = next(iter(GAMES))
    attacker: Combatant
    target: Combatant
    range: Annotated[Number, Field(ge=_CLOSEST, le=LONGEST_RANGE_MU)]
    """In the game's own unit of length."""
    arc: Name | None = None
    """The attacker's arc that the target is in. By default, the first of its `arcs`."""
    submerged: Flag = False
    """Whether the target is under water, if the preview says that it `may_submerge`."""
    part: Whole | None = None
    """The number of one of the preview's `parts`, such as a system or a mount."""
    firing: dict[int, Flag] = {}
    """Whether a weapon fires, by its number. Unless told, all that bear do, but for salvos."""

    def attack(self) -> QuickAttack[Any, Any]:
        game, play = GAMES[self.game], play_of(self.game)
        combatants = {"attacker": self.attacker, "target": self.target}
        designs = []
        for name, combatant in combatants.items():
            with within(name):
                designs.append(read_design(document(combatant.design, SHIP), game).ships[0])
        aiming = Aiming(**self.model_dump(include={"range", "arc", "submerged", "part", "firing"}))
        attack = play.quick_attack(
            designs, load_rulebook(game, RuleSelection(self.rule_set)), aiming
        )
        for side, combatant in enumerate(combatants.values()):
            attack.mark(side, combatant.marks)
        return attack


class RollRequest(AttackRequest):
    faces: Annotated[list[Annotated[Whole, Field(ge=1, le=6)]], Field(max_length=_MOST_FACES)] = []
    """From the last resolution, which wanted more."""
    handful: JsonValue = None
    """The answer to what it wanted."""
    roll: Flag = False
    """Whether firecon rolls all the dice that are still wanted, the rest of a handful too."""
