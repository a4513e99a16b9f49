"""The panels that describe one scenario's battles: wins, damage, losses and length."""

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element

from firecon.api.playtests import Playtest
from firecon.games.interface.battles import DamageUnit
from firecon.lab.statistics import Estimate
from firecon.render.charts import kinds
from firecon.render.charts.kinds import ChartMark
from firecon.render.figures import FigureTable
from firecon.reports.pages.parts import Panel
from firecon.reports.text.playtests import (
    damage_table,
    damage_unit,
    losses_table,
    sides_table,
    uses_table,
)

Damage = Mapping[str, float]  # by weapon

_MOST_SHIPS = 24  # of one side, in a chart


def wins(result: Playtest) -> Panel:
    marks = [
        ChartMark(side.name, Estimate(side.win_rate, *side.interval), colour=number)
        for number, side in enumerate(result.sides)
    ]
    note = "Each dot is a side's share of all the battles, and its bar is the 95% interval."
    return Panel("Win rates", note, [win_rates(marks)], sides_table(result))


def win_rates(marks: Sequence[ChartMark]) -> Element:
    return kinds.intervals(marks, "Battles won", "{:.1%}".format, span=(0, 1))


def damage(result: Playtest) -> Panel:
    sides = [(side.name, {"": side.damage_by_weapon}) for side in result.sides]
    return damage_panel(sides, damage_unit(result), "in an average battle", damage_table(result))


def damage_panel(
    sides: Sequence[tuple[str, Mapping[str, Damage]]],
    unit: DamageUnit,
    when: str,
    table: FigureTable,
) -> Panel:
    """A chart for each side that did any, all to one scale."""
    most = max((n for _, series in sides for by in series.values() for n in by.values()), default=0)
    drawn = [
        kinds.bars(name, series, most, number)
        for number, (name, series) in enumerate(sides)
        if any(series.values())
    ]
    note = f"{unit.in_full} that each side's weapons destroyed {when}."
    return Panel("Damage by weapon", note, drawn, table)


def losses(result: Playtest) -> Panel:
    drawn, note = [], "How each ship ended, as a share of the battles."
    for side in result.sides:
        dearest = {s.name for s in sorted(side.ships, key=lambda s: -s.points)[:_MOST_SHIPS]}
        ships = {ship.name: ship.fates for ship in side.ships if ship.name in dearest}
        drawn.append(kinds.fates(side.name, ships))
    if any(len(side.ships) > _MOST_SHIPS for side in result.sides):
        note += f" A chart has a side's {_MOST_SHIPS} dearest ships, and the table has them all."
    return Panel("Losses by ship", note, drawn, losses_table(result))


def length(result: Playtest) -> Panel:
    shares = {int(turns): count / result.battles for turns, count in result.lengths.items()}
    rows = [(t, f"{n:,}", f"{shares[int(t)]:.1%}") for t, n in result.lengths.items()]
    note = f"The mean number of turns is {result.mean_turns:.1f}."
    table = FigureTable(("Turns", "Battles", "Share"), rows)
    return Panel("Battle length", note, [kinds.lengths(shares)], table)


def course_of_battles(result: Playtest) -> list[Panel]:
    """Losses, length, and the house rules if there were any."""
    note = "How often each rule changed a real decision or roll."
    uses = [Panel("House rules at work", note, [], uses_table(result))] if result.rule_uses else []
    return [losses(result), length(result), *uses]
