"""The rule's marks on a record sheet, and its tables."""

from dataclasses import replace
from itertools import count

from firecon.core.names import counted
from firecon.core.sheets import Mark, Table, figure, needed, scoring
from firecon.fullthrust.design.fitting import Launcher
from firecon.fullthrust.design.samples import sample_weapons
from firecon.fullthrust.houserules.revised_salvos.play.volley import (
    GUIDANCE,
    STANDARD_LEVEL,
    evaded,
    manoeuvres,
    needed_roll,
)
from firecon.fullthrust.houserules.revised_salvos.warheads import WarheadOptions
from firecon.fullthrust.odds import mock_up
from firecon.fullthrust.rulebook import Rulebook

_PENALTIES = range(-2, 6)
_GUIDANCE_LEVELS = range(6)
_ATTACK_POINTS = range(4)


def pattern(launcher: Launcher, rack: bool) -> Mark:
    """RS-10: the size of its missiles, and how many it throws."""
    return Mark(
        outline="box" if rack else "none",
        text=f"{launcher.size}\N{MULTIPLICATION SIGN}{launcher.missiles}",
    )


def to_hit(rulebook: Rulebook) -> Table:
    """RS-6, RS-8"""
    target, rows = mock_up(rulebook, []), []
    for level in _GUIDANCE_LEVELS:
        load = replace(rulebook.tables.loads[0], traits={GUIDANCE: level})
        rolls = (needed(needed_roll(load, target, penalty, 0)) for penalty in _PENALTIES)
        rows.append((f"guidance {level}{' (usual)' if level == STANDARD_LEVEL else ''}", *rolls))
    return Table(
        "Volleys: each missile's roll to hit",
        ("penalty", *(f"{penalty:+}" if penalty else 0 for penalty in _PENALTIES)),
        rows,
        "+1 for each full MU that the volley stops short, and for each escort by its path with "
        f"ECM to match the guidance. +1 or -1 for each level of the target's stealth or ECM above "
        f"or below {STANDARD_LEVEL}, if those are in play.",
    )


def evasion(rulebook: Rulebook, max_screen: int) -> Table:
    """RS-4, RS-5"""
    ship, load = mock_up(rulebook, []), rulebook.tables.loads[0]
    spare_mu = next(mu for mu in count(1) if manoeuvres(load, load.range_mu - mu))
    rows = [
        (gun.title, *(scoring(evaded(gun.defence, n, max_screen, ship)) for n in _ATTACK_POINTS))
        for gun in sample_weapons(rulebook)
        if gun.defence
    ]
    return Table(
        "Volleys: kills by point defence",
        ("TAP", *_ATTACK_POINTS),
        rows,
        f"Each full {spare_mu} MU of unused range buys one terminal attack point "
        "(TAP), or 30 degrees of approach.",
    )


def special_warheads(options: WarheadOptions) -> Table:
    """RS-11"""
    effects = {
        "beam": f"{counted(options.beam_dice, 'beam die', 'beam dice')} a class (Light "
        f"{options.light_beam_dice}, Mini {options.mini_beam_dice}); {options.beam_tap} free TAP",
        "nova": f"-{options.nova_penalty} a die, to all within {figure(options.nova_radius)} MU; "
        f"{options.nova_tap} free TAP",
        "hyperspace": f"{options.hyperspace_percent}% of its roll, past armour, to all within "
        f"{figure(options.hyperspace_radius)} MU",
        "interceptor": f"kills one fighter or missile on {needed(options.interceptor_needs)}",
    }
    return Table("Volleys: special warheads", rows=list(effects.items()))
