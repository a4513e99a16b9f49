"""The terms of a battle: everything that is settled before it starts."""

from dataclasses import dataclass

from firecon.core.standing_orders import StandingOrders
from firecon.core.state import Step
from firecon.games.ogre.combat_table import CombatTable
from firecon.games.ogre.maps.chart import Chart
from firecon.games.ogre.maps.routes import Routes
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.ogre.tables import NavalTables


@dataclass(frozen=True, kw_only=True)
class Objective:
    """One side must destroy `count` of some units, or deliver that many to a place."""

    side: int
    deliver: bool
    units: list[int]
    count: int
    x: float
    y: float
    within: float


@dataclass(frozen=True, kw_only=True)
class NavalTerms:
    rulebook: NavalRulebook
    tables: NavalTables
    steps: list[Step]  # one side's phases, and then the other's
    side_names: list[str]
    turns: int
    chart: Chart
    routes: list[Routes]  # by unit
    bridges: dict[int, int]  # each held bridge's number on the chart, by its unit's
    victory_by: str
    side_points: list[int]
    objective: Objective | None
    standing_orders: list[StandingOrders]  # by unit
    # The figures that are read most, as plain numbers.
    combat: CombatTable
    torpedo_second_die: bool
    same_hex: float
    charge_reach: float
    swamp_step: float
    road_bonus: float
    water_bonus: float
    surface_penalty: float
    laser_out_at: int
