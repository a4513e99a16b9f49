"""A map for a game that draws none: each side stands in a column, marked with its losses."""

from firecon.core.engine.scenario import BaseScenario
from firecon.core.state import State
from firecon.render.maps.scenes import MapPiece, MapScene, Setting


def bare_table(scenario: BaseScenario) -> Setting:
    return Setting(*scenario.plan.table, unit="", ground="space")


def line_up(scenario: BaseScenario, battle: State) -> MapScene:
    width, height = scenario.plan.table
    sides, fates = [unit.side for unit in scenario.ships], battle.outcome().fates
    pieces = []
    for number, unit in enumerate(scenario.ships):
        across = (unit.side + 1) / (battle.sides + 1)
        down = (sides[:number].count(unit.side) + 1) / (sides.count(unit.side) + 1)
        pieces.append(
            MapPiece(
                name=unit.name,
                side=unit.side,
                at=(width * across, height * (1 - down)),
                shape="ship",
                state="destroyed" if fates[number] == "destroyed" else "afloat",
                harmed=fates[number] != scenario.fates[0],
            )
        )
    return MapScene(pieces)
