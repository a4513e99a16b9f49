"""The rule's marks on a record sheet, and its tables."""

from collections.abc import Mapping, Sequence

from firecon.core.rules import amend_turn
from firecon.core.sheets import Mark, Table, figure, scoring
from firecon.games.fullthrust.attack import FULL_BANDS
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.turn import STEPS
from firecon.games.fullthrust.houserule import HouseRule
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.rulebook import Rulebook

MARKS = {
    "stealth": Mark(outline="hexagon", on_hull=True),
    "ecm": Mark(figure="M3-9-6 1.5H-1L-3 9 6-1.5H1Z", caption="ECM"),
}

_BEST = 5
_TOTALS = range(2 * _BEST + 1)  # of stealth and ECM
_BAND_MU = 12
_VIEWFINDER = "M-9-9h5l-5 5ZM9-9h-5l5 5ZM-9 9h5l-5-5ZM9 9h-5l5-5Z"


def fire_control(level: int) -> Mark:
    return Mark(figure=_VIEWFINDER, text=str(level), caption="fire control")


def range_bands(rule: HouseRule, rulebook: Rulebook) -> Table:
    """SE-2, as the rule's own hook answers it."""
    targets, rows = _targets(rulebook), []
    for level in range(1, _BEST + 1):
        shooter = mock_up(rulebook, [{"type": "fire-control", "level": level}], side=0)
        control = shooter.fire_controls[0].fitting
        sixths = [FULL_BANDS + rule.band_shift_sixths(shooter, control, ship) for ship in targets]
        bands = (figure(_BAND_MU * each / FULL_BANDS) if each > 0 else "-" for each in sixths)
        rows.append((f"fire control {level}", *bands))
    return Table(
        f"A {_BAND_MU} MU range band, by the target's stealth + ECM",
        ("", *_TOTALS),
        rows,
        "Other bands scale alike, but not those of point defence, fighters or missiles. Current "
        "levels count. A weapon that needs no fire control counts as level 3.",
    )


def seekers(rule: HouseRule, rulebook: Rulebook) -> list[Table]:
    """SE-7, unless another rule has done away with Fleet Book salvos."""
    if all(step.name != "place salvos" for step in amend_turn(STEPS, rulebook.rules)):
        return []
    sixths = [FULL_BANDS + rule.seeker_shift_sixths(ship) for ship in _targets(rulebook)]
    reach = (figure(rulebook.salvo_radius_mu * n / FULL_BANDS) if n > 0 else "-" for n in sixths)
    return [
        Table(
            "A salvo's reach, by the target's stealth + ECM",
            ("", *_TOTALS),
            [("MU from marker", *reach)],
            "Of the enemies in reach, it attacks the one whose distance is the smallest share of "
            "its figure here.",
        )
    ]


def _targets(rulebook: Rulebook) -> list[Ship]:
    return [mock_up(rulebook, [], {"stealth": n // 2, "ecm": n - n // 2}) for n in _TOTALS]


def checks(rulebook: Rulebook, hide_data: bool) -> Table:
    """SE-3, SE-4, SE-8"""
    stock = mock_up(rulebook, []).design.fittings
    die = next(f.stages_lost for f in stock if f.type == "ecm" and f.stages_lost)
    hidden = (
        " A side may read an enemy's sheet only while its best sensors are at least the level of "
        "that ship's stealth and of its ECM."
    )
    return Table(
        "Stealth and ECM",
        note="At a threshold, roll for each hexagon; none is ever repaired. Roll once for ECM, and "
        f"if it fails, again for the levels lost ({scoring(die)}). Each is its own repair. A "
        f"needle may name ECM, but not stealth.{hidden * hide_data}",
    )


def prices(by_level: Mapping[str, Sequence[float]]) -> Table:
    """SE-5, SE-6"""
    return Table(
        "Prices of stealth, ECM and fire control",
        ("level", *range(_BEST + 1)),
        [(title, *(f"{value:g}" for value in values)) for title, values in by_level.items()],
    )
