"""The rule's marks on a record sheet, and its tables."""

from firecon.core.sheets import Mark, Table, figure, scoring
from firecon.fullthrust.attack import FULL_BANDS
from firecon.fullthrust.houserule import HouseRule
from firecon.fullthrust.odds import mock_up
from firecon.fullthrust.rulebook import Rulebook

MARKS = {
    "stealth": Mark(outline="hexagon", on_hull=True),
    "ecm": Mark(figure="M3-9-6 1.5H-1L-3 9 6-1.5H1Z", caption="ECM"),
}

_BEST = 5
_BAND_MU = 12
_VIEWFINDER = "M-9-9h5l-5 5ZM9-9h-5l5 5ZM-9 9h5l-5-5ZM9 9h-5l5-5Z"


def fire_control(level: int) -> Mark:
    return Mark(figure=_VIEWFINDER, text=str(level), caption="fire control")


def range_bands(rule: HouseRule, rulebook: Rulebook) -> Table:
    """SE-2, as the rule's own hook answers it."""
    totals = range(2 * _BEST + 1)
    targets = [mock_up(rulebook, [], {"stealth": n // 2, "ecm": n - n // 2}) for n in totals]
    rows = []
    for level in range(1, _BEST + 1):
        shooter = mock_up(rulebook, [{"type": "fire-control", "level": level}], side=0)
        control = shooter.fire_controls[0].fitting
        sixths = [FULL_BANDS + rule.band_shift_sixths(shooter, control, ship) for ship in targets]
        bands = (figure(_BAND_MU * each / FULL_BANDS) if each > 0 else "-" for each in sixths)
        rows.append((f"fire control {level}", *bands))
    return Table(
        f"A {_BAND_MU} MU range band, by the target's stealth + ECM",
        ("", *totals),
        rows,
        "Other bands scale alike. A weapon that needs no fire control counts as level 3.",
    )


def checks(rulebook: Rulebook) -> Table:
    """SE-3, SE-4"""
    stock = mock_up(rulebook, []).design.fittings
    die = next(f.stages_lost for f in stock if f.type == "ecm" and f.stages_lost)
    return Table(
        "Stealth and ECM at a threshold",
        note="Roll for each hexagon; none is ever repaired. Roll once for ECM, and if it fails, "
        f"again for the levels lost ({scoring(die)}). Each is its own repair.",
    )
