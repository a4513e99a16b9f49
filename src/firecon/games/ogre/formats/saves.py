"""What a saved game holds of a naval battle, and how earlier versions differ."""

from typing import Annotated, Literal

from pydantic import Field

from firecon.core.validation.forms import Flag, Form, Name, OpenForm, Whole
from firecon.formats.saves_schema import Count, Distance, SavedGame, SavedPosition
from firecon.games.ogre.plan import NavalPlan

_Line = Annotated[list[Distance], Field(min_length=4, max_length=4)]


class _Mount(OpenForm):
    lost: Flag
    disabled: Count
    fired: Count


class _Unit(OpenForm):
    fate: Literal["in play", "destroyed", "arrived"]
    x: Distance
    y: Distance
    damage: Count
    squads: Count
    footing: Name
    disabled: Count
    bogged: Flag
    stuck: Flag
    held_by: Name
    silenced_by: Name
    moved_in_swamp: Flag
    guarded: Flag
    hidden: Flag
    hidden_by: Name
    seen_within: Distance
    seen_at: Count
    last_x: Distance
    last_y: Distance
    rounds: list[Count]
    swept: list[Count]
    mounts: dict[str, _Mount]


class _Terrain(Form):
    lanes: list[_Line]
    craters: list[_Line]
    fallen: list[Flag]


class SavedNavalBattle(SavedPosition):
    first: Annotated[Whole, Field(ge=0, le=1)]
    units: list[_Unit]
    terrain: _Terrain
    blasts: list[_Line]

    def holds(self, ships: int) -> bool:
        return len(self.units) >= ships


def migrated(saved: SavedGame, plan: NavalPlan, version: int) -> SavedGame:
    """Before version 3, a battle was judged by the points lost."""
    if version >= 3:
        return saved
    victory = plan.victory.model_copy(update={"by": "points"})
    return saved.model_copy(update={"plan": plan.model_copy(update={"victory": victory})})
