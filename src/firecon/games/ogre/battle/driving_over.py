"""An Ogre reduces infantry by driving over it (OG-RAM-3)."""

from typing import Final

from firecon.core.decisions import contains
from firecon.core.engine.referee import Referee
from firecon.core.geometry import TOLERANCE, length
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.damage import NavalBlow
from firecon.games.ogre.battle.ramming import RAMMING, Rams, has_antipersonnel
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.maps.footing import Footing
from firecon.games.ogre.maps.shapes import Segment

RULE: Final = "OG-RAM-3"


def groups_entered(
    terms: NavalTerms,
    unit: Unit,
    rams: Rams,
    segments: list[tuple[Footing, Segment]],
    enemies: list[Unit],
) -> list[Unit]:
    """The groups whose hexes these segments take it into, for the first time in the phase."""
    entered: list[Unit] = []
    if not (segments and unit.gait.ogre and has_antipersonnel(unit)):
        return entered
    reach = terms.same_hex + TOLERANCE
    for group in enemies:
        if group.gait.on_foot and not contains(rams.groups, group.index):
            for footing, line in segments:
                outside = length(group.x - line.x, group.y - line.y) > reach
                enters, _ = line.within(group.x, group.y, reach)
                if outside and not footing.submerged and 0.0 <= enters <= 1.0:
                    entered.append(group)
                    break
    return entered


def drive_over(referee: Referee[NavalBattle], ogre: Unit, group: Unit, inches: float) -> None:
    """`inches` is the move that it spends there, which is none as it enters."""
    if referee.listening:
        referee.tell(events.DroveOver(unit=ogre.name, target=group.name, inches=inches))
    NavalBlow(referee, ogre.side, RAMMING).take_squad(group, RULE)
