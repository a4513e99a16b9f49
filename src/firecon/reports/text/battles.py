"""Battle logs."""

from collections.abc import Iterator
from itertools import groupby

from firecon.api.battles import BattleReport
from firecon.core.events import Record
from firecon.games.registry import GAMES
from firecon.lab.descriptions import title
from firecon.lab.flaws import flaw_in
from firecon.render.headings import show_details
from firecon.render.terminal import Screen

UNFINISHED = "The battle was saved here, unfinished."


def show_battle(screen: Screen, report: BattleReport) -> None:
    screen.line(battle_title(report), "bold")
    screen.line(which_battle(report))
    show_details(screen, report.run_with)
    for turn, events in log_by_turn(report):
        screen.line()
        screen.line(f"Turn {turn}", "bold")
        for event in events:
            screen.hanging(f"  {event['rule']:<11} ", event["text"])
    if not report.over:
        screen.line()
        screen.line(UNFINISHED, "bold")


def battle_title(report: BattleReport) -> str:
    return title(report.scenario, report.run_with, flaw_in(report))


def which_battle(report: BattleReport) -> str:
    whose = ", and are the referee's" if report._game.typed_dice else ""
    return f"Seed {report.seed}, battle {report.number}. Dice are in [brackets]{whose}."


def log_by_turn(report: BattleReport) -> Iterator[tuple[int, list[Record]]]:
    unprinted = GAMES[report._game.scenario.plan.game].battles.unprinted_events
    shown = (event for event in report.events if event["kind"] not in unprinted)
    return ((turn, list(events)) for turn, events in groupby(shown, lambda event: event["turn"]))
