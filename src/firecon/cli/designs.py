"""`ship` and `fleet`."""

from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import firecon
from firecon.cli.flags import Json, Plugins, RuleArguments, Rules, Settings, rule_arguments
from firecon.cli.output import finish, present
from firecon.cli.reports import Force, files_kept_apart

app = typer.Typer()

_FILE = "Our TOML, ftShipBuilder's JSON or share code, or a built-in's name."

Sheet = Annotated[
    Path | None, Option(metavar="F.pdf", help="Write record sheets to print, as .pdf or .svg.")
]
Paper = Annotated[
    str | None, Option(metavar="SIZE", help="For --sheet: a4 (unless given) or letter.")
]
Export = Annotated[
    Path | None, Option(metavar="F.json", help="Write it as ftShipBuilder's .json, or our .toml.")
]


@app.command(epilog="Example: firecon ship eclipse --rules stealth-ecm --sheet eclipse.pdf")
def ship(
    context: typer.Context,
    ship: Annotated[str, Argument(help=_FILE)],
    sheet: Sheet = None,
    paper: Paper = None,
    export: Export = None,
    force: Force = False,
    share: Annotated[
        bool, Option("--share", help="Print its share code, and not its bill.")
    ] = False,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """Price a ship, and check that it is legal."""
    from firecon.reports.text.designs import show_ship

    ruled = rule_arguments(rules, settings, plugin)
    with files_kept_apart(context):
        report = firecon.ship(ship, **ruled)
    code = firecon.share_code(ship, **ruled) if share else None
    notices = report.notices + _write(ship, sheet, export, force, ruled, paper, pack=False)
    if code:
        present(code, as_json, lambda _, shared: print(shared.text))  # whole, for it is copied
        notices += code.notices
    else:
        present(report, as_json, show_ship)
    finish(dict.fromkeys(notices), report.problems if share else (), report.legal)


@app.command(epilog="Example: firecon fleet bulwark --limit 1600")
def fleet(
    context: typer.Context,
    fleet: Annotated[str, Argument(help=_FILE)],
    limit: Annotated[
        int | None, Option(metavar="POINTS", help="The most NPV allowed, fighters included.")
    ] = None,
    sheet: Sheet = None,
    paper: Paper = None,
    export: Export = None,
    force: Force = False,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """Price a fleet, and check that it is legal."""
    from firecon.reports.text.designs import show_fleet

    ruled = rule_arguments(rules, settings, plugin)
    with files_kept_apart(context):
        report = firecon.fleet(fleet, limit=limit, **ruled)
    notices = _write(fleet, sheet, export, force, ruled, paper, pack=True, limit=limit)
    present(report, as_json, show_fleet)
    finish(dict.fromkeys(report.notices + notices), (), report.legal)


def _write(
    design: str,
    sheet: Path | None,
    export: Path | None,
    force: bool,
    ruled: RuleArguments,
    paper: str | None,
    **layout: Any,
) -> list[str]:
    """Write all the files that were asked for, or none, and return their notices."""
    if paper is not None and not sheet:
        raise firecon.InputError("it is for record sheets.", "--paper", remedy="Give --sheet too.")
    if not (sheet or export):
        return []
    from firecon.api.exchange import pending_export
    from firecon.api.sheets.writing import pending_sheet
    from firecon.formats.rulesets import RuleSelection

    request = RuleSelection(**ruled)
    files = [pending_export(design, export, request, force)] if export else []
    files += (
        [pending_sheet(design, sheet, request, force, paper or "a4", **layout)] if sheet else []
    )
    return [notice for file in files for notice in file.write()]
