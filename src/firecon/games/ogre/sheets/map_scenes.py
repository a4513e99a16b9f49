"""A naval battle, as a map shows it."""

from collections.abc import Iterable

from firecon.core.validation.names import listed
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.battle.unit import DESTROYED, IN_PLAY, Unit
from firecon.games.ogre.battle.victory import UNHARMED, condition
from firecon.games.ogre.maps.shapes import Area, Segment
from firecon.render.maps.scenes import Feature, KeyEntry, MapPiece, MapScene, Setting, Spot

_HULL_OUTLINE = "M0-12Q7-4 5 10H-5Q-7-4 0-12Z"
_KEY = (
    KeyEntry("Other unit", "vehicle"),
    KeyEntry("Fixed in place", "fixed"),
    KeyEntry("Last seen here", "contact"),
    KeyEntry("Missile", "missile"),
    KeyEntry("Submerged", state="submerged"),
)


def setting(battle: NavalBattle) -> Setting:
    chart, objective = battle.terms.chart, battle.terms.objective
    areas = [
        ("land", chart.shore),
        ("swamp", chart.swamp),
        ("stream", chart.streams),
        ("beach", chart.beaches),
        *(("ice", sheet.area) for sheet in chart.ice),
        ("pier", chart.piers),
        *(("bridge", bridge.area) for bridge in chart.bridges),
    ]
    features = [Feature(kind, _rings(area)) for kind, area in areas if area.edges]
    task = ""
    if objective is not None:
        names = [battle.units[index].name for index in objective.units]
        some = f"{objective.count} of " if objective.count < len(names) else ""
        what = (
            f"deliver {some}{listed(names)} to the goal"
            if objective.deliver
            else f"destroy {some}{listed(names)}"
        )
        task = f"{battle.terms.side_names[objective.side]} must {what}."
        if objective.deliver:
            goal = (objective.x, objective.y)
            features.append(Feature("goal", [[goal, goal]], 2 * objective.within))
    return Setting(chart.width, chart.height, '"', "sea", features, task, _HULL_OUTLINE, _KEY)


def scene(battle: NavalBattle) -> MapScene:
    return MapScene([piece(battle, unit) for unit in battle.units], changes=changes(battle))


def changes(battle: NavalBattle) -> list[Feature]:
    terrain, chart = battle.terrain, battle.terms.chart
    fallen = (span for span, down in zip(chart.bridges, terrain.fallen, strict=True) if down)
    made = [
        Feature("lane", _lines(terrain.lanes), 2 * chart.lane_reach),
        Feature("crater", _lines(terrain.craters), 2 * chart.crater_reach),
        Feature("fallen-bridge", [ring for span in fallen for ring in _rings(span.area)]),
    ]
    return [change for change in made if change.outlines]


def piece(battle: NavalBattle, unit: Unit) -> MapPiece:
    objective = battle.terms.objective
    wanted = objective.units if objective and not objective.deliver else []
    gait, playing = unit.gait, "submerged" if unit.footing.submerged else "afloat"
    return MapPiece(
        name=unit.name,
        side=unit.side,
        at=(unit.x, unit.y),
        shape="ship" if gait.vessel else "fixed" if unit.design.move == 0 else "vehicle",
        state={IN_PLAY: playing, DESTROYED: "destroyed"}.get(unit.fate, "left"),
        harmed=condition(unit) != UNHARMED,
        objective=unit.index in wanted,
    )


def _lines(segments: Iterable[Segment]) -> list[list[Spot]]:
    return [[(each.x, each.y), (each.end_x, each.end_y)] for each in segments]


def _rings(area: Area) -> list[list[Spot]]:
    """An area keeps its edges in order, ring after ring."""
    rings: list[list[Spot]] = []
    for start, end in _lines(area.edges):
        if not rings or rings[-1][-1] == rings[-1][0]:
            rings.append([start])
        rings[-1].append(end)
    return rings
