"""How a house rule follows what units do, and acts on it in the middle of a phase."""

from mypy_extensions import mypyc_attr

from firecon.core.engine.referee import Referee
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import Unit
from firecon.games.ogre.maps.footing import Footing
from firecon.games.ogre.maps.shapes import Segment


@mypyc_attr(allow_interpreted_subclasses=True)
class NavalObserver:
    """Override what matters to the rule. It serves many battles, so it keeps nothing of any."""

    def deployed(self, battle: NavalBattle) -> None:
        """Every unit is in its starting place."""

    def pause_on(self, battle: NavalBattle, unit: Unit, line: Segment) -> float:
        """The share of a leg, up to 1, after which a plain move pauses. The least counts.

        The unit's commander then chooses the rest of the move afresh.
        """
        return 1.0

    def moved(
        self, referee: Referee[NavalBattle], unit: Unit, path: list[tuple[Footing, Segment]]
    ) -> None:
        """A unit has come along a path, which is cut wherever its footing changed."""

    def crossed_surface(self, referee: Referee[NavalBattle], unit: Unit) -> None:
        """A unit has gone under water, or come up."""

    def fire_begins(self, referee: Referee[NavalBattle]) -> None:
        """A side is about to declare its attacks."""

    def fired(self, referee: Referee[NavalBattle], unit: Unit) -> None:
        """A unit has fired a weapon, which has not yet struck."""

    def player_turn_ends(self, referee: Referee[NavalBattle]) -> None:
        """It comes before the check for victory."""

    def suppose(self, battle: NavalBattle, unit: Unit) -> None:
        """In a side's copy of the battle, make an enemy that the rule hides fit to be hidden."""

    def would_reveal(self, battle: NavalBattle, unit: Unit) -> bool:
        """Whether a hidden unit could not be where it is supposed to be without being seen."""
        return False


def change_footing(referee: Referee[NavalBattle], unit: Unit, footing: Footing) -> None:
    crosses_surface = footing.submerged != unit.footing.submerged
    unit.footing = footing
    if crosses_surface:
        for observer in referee.state.terms.rulebook.observers:
            observer.crossed_surface(referee, unit)
