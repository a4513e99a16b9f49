"""The rule's marks on a record sheet, and its tables."""

from dataclasses import replace
from itertools import count

from firecon.core.sheets import Mark, Table, figure, needed, scoring
from firecon.core.validation.names import counted
from firecon.games.fullthrust.design.fitting import Launcher
from firecon.games.fullthrust.houserules.revised_salvos import sizes
from firecon.games.fullthrust.houserules.revised_salvos.battle.volley import (
    GUIDANCE,
    STANDARD_LEVEL,
    evaded,
    manoeuvres,
    needed_roll,
)
from firecon.games.fullthrust.houserules.revised_salvos.warheads import WarheadOptions
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.samples import sample_weapons

_PENALTIES = range(-2, 6)
_GUIDANCE_LEVELS = range(6)
_ATTACK_POINTS = range(4)


def pattern(launcher: Launcher, rack: bool) -> Mark:
    """RS-10: the size of its missiles, and how many it throws."""
    return Mark(
        outline="box" if rack else "none",
        text=f"{launcher.size}\N{MULTIPLICATION SIGN}{launcher.missiles}",
    )


def launching(salvo_size: int, guidance_cost: float) -> Table:
    """RS-1 to RS-3, RS-7, RS-8, RS-12"""
    return Table(
        "Volleys: tracking and launching",
        note="Before moving, each fire control may track one enemy, and then directs fire at no "
        "other. After moving, write launches in secret, at tracked ships in arc and not astern. "
        f"A launcher with no pattern throws {counted(salvo_size, 'missile')}. All of one type "
        "from one ship at one target are a volley, and one attack. Each level of guidance from "
        f"{STANDARD_LEVEL} changes a load's points by {100 * guidance_cost:g}%.",
    )


def ranges(rulebook: Rulebook) -> Table:
    """RS-9"""
    names = ("SM2++", "SM2+", "SM2", "ER-SM2", "LR-SM2", "ELR-SM2")
    loads = [load for name in names if (load := sizes.load(name, rulebook.tables.loads))]
    return Table(
        "Volleys: range and warhead of each load",
        ("", *(name.replace("SM2", "") or "plain" for name in names)),
        [
            ("MU", *(figure(load.range_mu) for load in loads)),
            ("warhead's size", "+2", "+1", "same", "-1", "-2", "-3"),
        ],
        "A Mini warhead does 1, a Light one d3, and size 1 and up that many d6.",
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
        "+1 for each full MU that the volley stops short, and for each escort within 1 MU of its "
        f"path with ECM to match the guidance. +1 or -1 for each level of the target's stealth or "
        f"ECM above or below {STANDARD_LEVEL}, if those are in play.",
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
        "(TAP), or 30 degrees of approach. Against beam dice, TAP counts as screens, up to "
        f"screen {max_screen}. A die that is read straight loses 1 for every TAP.",
    )


def special_warheads(options: WarheadOptions) -> Table:
    """RS-11"""
    effects = {
        "beam": f"{counted(options.beam_dice, 'beam die', 'beam dice')} a class (Light "
        f"{options.light_beam_dice}, Mini {options.mini_beam_dice}), against screens; "
        f"{options.beam_tap} free TAP",
        "nova": f"-{options.nova_penalty} a die, to all within {figure(options.nova_radius)} MU, "
        f"friends and fighters too; {options.nova_tap} free TAP",
        "hyperspace": f"{options.hyperspace_percent}% of its roll, rounded up, past armour, "
        f"to every ship within {figure(options.hyperspace_radius)} MU",
        "interceptor": f"kills one fighter or missile on {needed(options.interceptor_needs)}; "
        "fired before point defence, in any of its arcs, with no tracking",
    }
    return Table("Volleys: special warheads", rows=list(effects.items()))
