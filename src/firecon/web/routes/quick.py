"""Resolving one attack, for a game that is played elsewhere. Nothing is stored."""

from typing import Annotated, Any

from fastapi import APIRouter
from pydantic import Field

from firecon.core.odds.ranges import LONGEST_RANGE_MU
from firecon.core.validation.errors import within
from firecon.core.validation.forms import Flag, Name, Number, Whole, one_of
from firecon.formats.fleets import read_design
from firecon.formats.library import SHIP
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.fullthrust.play.quick_attack import SpaceAttack
from firecon.games.ogre.play.quick_attack import SeaAttack
from firecon.games.registry import GAMES
from firecon.play.quick_attack import Aiming, AttackPreview, QuickAttack, Resolution
from firecon.service.requests import Body, GameName, NameOrData, Ruled, document

router = APIRouter(prefix="/attack", tags=["table"])

_MOST_FACES = 10_000
_CLOSEST = 0.01  # at no range at all, a target is in no arc


class Combatant(Body):
    design: NameOrData
    marks: Annotated[dict[Name, Whole], Field(max_length=2000)] = {}
    """Its damage: the value of any entries of its sheet, by key."""


class Engagement(Ruled):
    game: GameName = "full-thrust"
    attacker: Combatant
    target: Combatant
    range: Annotated[Number, Field(ge=_CLOSEST, le=LONGEST_RANGE_MU)]
    """In MU, or at sea in inches."""
    arc: Annotated[str, one_of(ARC_NAMES, "arc")] = "F"
    """The attacker's arc that the target is in."""
    submerged: Flag = False
    """Whether a submarine or an Ogre that is the target is under water."""
    part: Whole | None = None
    """The number of one of the prospect's `parts`: a needle's system, or a naval mount."""
    firing: dict[int, Flag] = {}
    """Whether a weapon fires, by its number. Unless told, all that bear do, but for salvos."""


class Rolling(Engagement):
    faces: Annotated[list[Annotated[Whole, Field(ge=1, le=6)]], Field(max_length=_MOST_FACES)] = []
    """From the last resolution, which wanted more."""
    handful: Any = None
    """The answer to what it wanted."""
    roll: Flag = False
    """Whether firecon rolls all the dice that are still wanted, the rest of a handful too."""


@router.post("/prospect")
def weigh_attack(asked: Engagement) -> AttackPreview:
    """Which weapons bear, why the others do not, and the exact odds."""
    return _duel(asked).prospect()


@router.post("/resolution")
def resolve_attack(asked: Rolling) -> Resolution:
    """Fire, with real dice or firecon's, and mark the damage and any threshold check."""
    return _duel(asked).resolve(asked.faces, asked.handful, asked.roll)


def _duel(asked: Engagement) -> QuickAttack:
    game, both = GAMES[asked.game], {"attacker": asked.attacker, "target": asked.target}
    designs = []
    for name, combatant in both.items():
        with within(name):
            designs.append(read_design(document(combatant.design, SHIP), game).ships[0])
    aiming = Aiming(**asked.model_dump(include={"range", "arc", "submerged", "part", "firing"}))
    kind: Any = SpaceAttack if game is FULL_THRUST else SeaAttack
    duel: QuickAttack = kind(designs, load_rulebook(game, RuleSelection(asked.rule_set)), aiming)
    for side, combatant in enumerate(both.values()):
        duel.mark(side, combatant.marks)
    return duel
