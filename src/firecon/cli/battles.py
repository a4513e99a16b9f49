"""`battle` and `replay`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import firecon
from firecon.cli.flags import (
    Captains,
    Json,
    Plugins,
    Rules,
    Scenario,
    Seed,
    Settings,
    Sides,
    rule_arguments,
)
from firecon.cli.output import finish, present
from firecon.cli.reports import Force, Outputs, Report

app = typer.Typer()


@app.command(epilog="Example: firecon battle ghosts --seed 7 --save ghosts.json")
def battle(
    context: typer.Context,
    scenario: Scenario = None,
    side: Sides = None,
    seed: Seed = 1,
    number: Annotated[int, Option(help="Which of the seed's battles, from 0.")] = 0,
    save: Annotated[Path | None, Option(metavar="F.json", help="Save the battle here.")] = None,
    wait: Annotated[bool, Option("--wait", help="Go on even if it takes over 15 s.")] = False,
    captain: Captains = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    report: Report = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Fight one battle, and print every die."""
    outputs = Outputs(context, force, report, save=save)
    with outputs.checked():
        fought = firecon.battle(
            scenario,
            sides=side or (),
            captains=captain or (),
            seed=seed,
            number=number,
            wait=wait,
            **rule_arguments(rules, settings, plugin),
        )
    _present_battle(fought, outputs, as_json)


@app.command(epilog="Example: firecon replay ghosts.json")
def replay(
    context: typer.Context,
    file: Annotated[Path, Argument(help="A file from `battle --save`.")],
    plugin: Plugins = None,
    report: Report = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Print the log of a saved battle."""
    outputs = Outputs(context, force, report)
    with outputs.checked():
        fought = firecon.load_battle(file, plugins=plugin or ())
    _present_battle(fought, outputs, as_json)


def _present_battle(report: "firecon.BattleReport", outputs: Outputs, as_json: bool) -> None:
    from firecon.reports.text.battles import show_battle

    with outputs.writing(report):
        present(report, as_json, show_battle)
    finish(report.notices, report.problems, not report.problems)
