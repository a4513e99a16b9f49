"""Taking a unit out of its enemy's sight, and back. The book never does; a house rule may."""

from firecon.core.engine.referee import Referee
from firecon.games.ogre.battle import events
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit


def hide(referee: Referee[NavalBattle], unit: Unit) -> None:
    """The log cites the rule in `unit.hidden_by`."""
    battle = referee.state
    unit.hidden, unit.last_x, unit.last_y = True, unit.x, unit.y
    unit.seen_at = battle.player_turn()
    if referee.listening:
        rule = battle.terms.rulebook.cite(unit.hidden_by)
        referee.tell(events.Vanished(rule=rule, unit=unit.name, x=unit.x, y=unit.y))


def reveal(referee: Referee[NavalBattle], unit: Unit, why: str) -> None:
    unit.seen_at = referee.state.player_turn()
    if unit.hidden:
        unit.hidden = False
        if referee.listening:
            rule = referee.state.terms.rulebook.cite(unit.hidden_by)
            referee.tell(events.Sighted(rule=rule, unit=unit.name, x=unit.x, y=unit.y, why=why))
