"""One system of a Full Thrust ship: its icon, its boxes and its caption."""

from firecon.core.sheets import Mark, figure
from firecon.core.validation.names import counted
from firecon.games.fullthrust.arcs import ALL_ARCS, offensive
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.system import System
from firecon.games.fullthrust.design.blueprint import MOST_MASS
from firecon.games.fullthrust.design.fitting import (
    ACE,
    BAY,
    MAGAZINE,
    NO_MAGAZINE,
    TURKEY,
    Design,
    Fitting,
)
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.sheets.damage import DamageMarks
from firecon.games.fullthrust.sheets.icons import icon, ringed
from firecon.render.sheets.boxes import RUN, SMALL_BOX, box, circle, crossed, lines_of, track
from firecon.render.sheets.drawing import MIDDLE, Drawing, paragraph, row, stack

CAPTION = 5.5

_CAPTION_WIDTH = 50.0
_LONG_CAPTION_WIDTH = 74.0
_LONG_CAPTION = 30  # characters
_TRACK_WIDTH = 2 * (RUN + 1) * SMALL_BOX
_ON_HULL = 0.7
_PILOTS = {ACE: "fighters, last an ace", TURKEY: "fighters (turkeys)"}
_FAR_OVERWEIGHT = 2  # such a design could ask for millions of boxes, so it gets a figure


def system(index: int, mark: Mark, ship: Ship, damage: DamageMarks) -> Drawing:
    design, rulebook = ship.design, ship.rulebook
    fitting, lost = design.fittings[index], damage.stages.get(index, 0)
    out = lost >= fitting.stages or index in damage.spent
    picture = crossed(_picture(ship.systems[index], mark), out)
    if mark.on_hull:
        return picture.scaled(_ON_HULL).tagged(design.labels[index], system=index)

    has_stages = fitting.stages > 1 or fitting.stages_lost is not None
    stages = track(box(SMALL_BOX), fitting.stages if has_stages else 0, lost, "stage")
    caption = stack(map(_lettered, _caption(index, mark, design)), align=MIDDLE)
    whole = stack([picture, *lines_of(stages, _TRACK_WIDTH), caption], 1, MIDDLE)
    stores = _stores(fitting, design, rulebook, list(damage.stock.get(index, ())))
    return row([whole, stores], 2).tagged(design.labels[index], system=index)


def _picture(fitted: System, mark: Mark) -> Drawing:
    arcs, attack = fitted.fitting.arcs, fitted.fitting.attack
    if arcs == ALL_ARCS and not (attack and attack.needs_fire_control) and not fitted.amended_arcs:
        return icon(mark)
    fires = fitted.fire_arcs() if attack else offensive(arcs)
    return ringed(mark, arcs | fires, fires)


def _caption(index: int, mark: Mark, design: Design) -> list[str]:
    fitting = design.fittings[index]
    words = fitting.title if mark.caption is None else mark.caption
    if build := fitting.missile:
        return [words, f"{figure(build.speed_mu)} MU, {counted(build.turns, 'turn')}"]
    if fitting.magazine == index:
        return [words, fitting.loads[0].name]
    if fitting.role == MAGAZINE:
        return [design.labels[index]]
    if fitting.magazine != NO_MAGAZINE:
        feed = design.labels[fitting.magazine]
        return [words] if feed == design.fittings[fitting.magazine].title else [words, feed]
    return [words]


def _lettered(words: str) -> Drawing:
    width = _LONG_CAPTION_WIDTH if len(words) > _LONG_CAPTION else _CAPTION_WIDTH
    return paragraph(words, CAPTION, width, align=MIDDLE)


def _stores(fitting: Fitting, design: Design, rulebook: Rulebook, gone: list[int]) -> Drawing:
    """A box for each salvo in a magazine, or for each fighter in a bay and its turns of combat."""
    gone += [0] * len(fitting.stock)
    if fitting.role == MAGAZINE and design.bill.mass_used > _FAR_OVERWEIGHT * MOST_MASS:
        return paragraph(counted(sum(fitting.stock) - sum(gone), "salvo"), CAPTION, _TRACK_WIDTH)
    if fitting.role == MAGAZINE:
        loads = [
            _store(load.name, box(SMALL_BOX), count, gone[number], "salvo").tagged(load=number)
            for number, (load, count) in enumerate(zip(fitting.loads, fitting.stock, strict=True))
            if count
        ]
        return stack(loads, 1)
    if fitting.role == BAY and fitting.stock:
        endurance = rulebook.tables.fighters.endurance
        pilots = _PILOTS.get(fitting.pilots, "fighters")
        return stack(
            [
                _store(pilots, box(SMALL_BOX), fitting.stock[0], gone[0], "fighter"),
                _store("endurance", circle(SMALL_BOX), endurance, 0, "endurance"),
            ],
            1,
        )
    return Drawing(0, 0)


def _store(name: str, shape: Drawing, count: int, gone: int, key: str) -> Drawing:
    boxes = lines_of(track(shape, count, gone, key), _TRACK_WIDTH)
    return stack([paragraph(name, CAPTION, _TRACK_WIDTH), *boxes])
