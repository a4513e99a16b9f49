"""`playtest`, `compare`, `balance`, `price` and `tournament`."""

import re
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
    read_settings,
    read_value,
    rule_arguments,
    split_setting,
)
from firecon.cli.jobs import Battles, Checkpoint, Checks, JobFlags, Precision, Scheduler, Workers
from firecon.cli.reports import Csv, Force, Outputs, Report
from firecon.core.validation.errors import InputError
from firecon.core.validation.repeats import refuse_repeats

app = typer.Typer()

Against = Annotated[
    list[str] | None,
    Option("--against", metavar="A,B", help="The reference rules, as for --rules."),
]
AgainstSettings = Annotated[
    list[str] | None,
    Option("--against-set", metavar="RULE.OPTION=VALUE", help="As --set, for the reference."),
]
Captain = Annotated[
    str | None,
    Option(
        "--captain", metavar="NAME", help="Who commands every fleet.  [default: the best for each]"
    ),
]


@app.command(epilog="Example: firecon playtest --side bulwark --side tempest --rules all")
def playtest(
    context: typer.Context,
    scenario: Scenario = None,
    side: Sides = None,
    captain: Captains = None,
    battles: Battles = None,
    precision: Precision = None,
    seed: Seed = 1,
    workers: Workers = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    check: Checks = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    report: Report = None,
    csv: Csv = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Fight a scenario many times, and say who wins.

    Ctrl-C prints the results so far.
    """
    job = JobFlags(battles, precision, seed, workers, checkpoint, scheduler, check, as_json)
    job.run(
        Outputs(context, force, report, csv),
        firecon.playtest,
        scenario,
        sides=side or (),
        captains=captain or (),
        **rule_arguments(rules, settings, plugin),
    )


@app.command(epilog="Example: firecon compare missile-storm --rules revised-salvos --against none")
def compare(
    context: typer.Context,
    scenario: Scenario = None,
    against: Against = None,
    against_set: AgainstSettings = None,
    side: Sides = None,
    captain: Captains = None,
    battles: Battles = None,
    precision: Precision = None,
    seed: Seed = 1,
    workers: Workers = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    check: Checks = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    report: Report = None,
    csv: Csv = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Say what a change of rules does to the first side's score.

    With no --against, the reference is the same rules without --set and --plugin if you give
    those, and otherwise no house rules.
    """
    job = JobFlags(battles, precision, seed, workers, checkpoint, scheduler, check, as_json)
    job.run(
        Outputs(context, force, report, csv),
        firecon.compare,
        scenario,
        sides=side or (),
        captains=captain or (),
        against=",".join(against) if against else None,
        against_options=read_settings(against_set),
        **rule_arguments(rules, settings, plugin),
    )


@app.command(
    epilog="Example: firecon balance --vary revised-salvos.salvo_size=3..6 --against stealth-ecm"
)
def balance(
    context: typer.Context,
    vary: Annotated[
        list[str],
        Option(
            "--vary",
            metavar="KEY=3..6",
            help="RULE.OPTION or [SIDE.]SHIP.KEY, with 3..6, 0..1:0.25 or 3,4,6. Once or twice.",
        ),
    ],
    scenario: Scenario = None,
    against: Against = None,
    against_set: AgainstSettings = None,
    side: Sides = None,
    captain: Captains = None,
    battles: Battles = None,
    precision: Precision = None,
    seed: Seed = 1,
    workers: Workers = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    check: Checks = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    report: Report = None,
    csv: Csv = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Find the value that matches a reference, or with none makes the scenario even."""
    ranges = dict(map(split_setting, vary))
    if len(ranges) < len(vary):
        raise InputError(
            "one key is given twice.", "vary", remedy="List its values together, as in 3,4,6."
        )
    job = JobFlags(battles, precision, seed, workers, checkpoint, scheduler, check, as_json)
    job.run(
        Outputs(context, force, report, csv),
        firecon.balance,
        scenario,
        vary={key: _range(values) for key, values in ranges.items()},
        sides=side or (),
        captains=captain or (),
        against=",".join(against) if against else None,
        against_options=read_settings(against_set),
        **rule_arguments(rules, settings, plugin),
    )


@app.command(epilog="Example: firecon price anvil --change stealth=4 --rules stealth-ecm")
def price(
    context: typer.Context,
    ship: Annotated[str, Argument(help="The ship to price, or to try a change on.")],
    add: Annotated[
        list[str] | None,
        Option("--add", metavar="SYSTEM", help='Price a system, such as pds or "beam class=2".'),
    ] = None,
    change: Annotated[
        list[str] | None,
        Option(
            "--change", metavar="KEY=VALUE", help="Price a change, such as fire-control.level=4."
        ),
    ] = None,
    against: Annotated[
        list[str] | None,
        Option(
            "--against", metavar="FLEET", help="Draw the opposition from this. May be repeated."
        ),
    ] = None,
    ships: Annotated[int | None, Option(help="How many of the ship to field.")] = None,
    captain: Captain = None,
    battles: Battles = None,
    precision: Precision = None,
    seed: Seed = 1,
    workers: Workers = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    check: Checks = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    report: Report = None,
    csv: Csv = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Find the fair points cost of a ship, a system or a level."""
    job = JobFlags(battles, precision, seed, workers, checkpoint, scheduler, check, as_json)
    job.run(
        Outputs(context, force, report, csv),
        firecon.price,
        ship,
        add=[_system(written) for written in add or ()],
        change=read_settings(change),
        against=against or (),
        ships=ships,
        captain=captain,
        **rule_arguments(rules, settings, plugin),
    )


@app.command(epilog="Example: firecon tournament bulwark tempest umbra --rules stealth-ecm")
def tournament(
    context: typer.Context,
    fleets: Annotated[list[str], Argument(help="Two or more fleets.")],
    captain: Captain = None,
    battles: Battles = None,
    precision: Precision = None,
    seed: Seed = 1,
    workers: Workers = None,
    checkpoint: Checkpoint = None,
    scheduler: Scheduler = None,
    check: Checks = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    report: Report = None,
    csv: Csv = None,
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Fight every fleet against every other, and rate them."""
    job = JobFlags(battles, precision, seed, workers, checkpoint, scheduler, check, as_json)
    job.run(
        Outputs(context, force, report, csv),
        firecon.tournament,
        fleets,
        captain=captain,
        **rule_arguments(rules, settings, plugin),
    )


def _range(written: str) -> str | list[object]:
    """A range is left for the lab to read, and anything else is a list of values."""
    if ".." in written or not written:
        return written
    values = read_value(f"[{written}]")
    return (
        values if isinstance(values, list) else [read_value(v.strip()) for v in written.split(",")]
    )


def _system(written: str) -> dict[str, object]:
    """A type and some keys, such as `beam class=2 arcs=FP,F,FS`, or an entry as a file has it."""
    entry = read_value(written)
    if isinstance(entry, dict):
        return entry
    kind, *pairs = re.split(r"[\s,]+([\w-]+)\s*=\s*", written.strip())
    refuse_repeats(["type", *pairs[::2]])
    keys = dict(zip(pairs[::2], map(read_value, pairs[1::2]), strict=True))
    lists = {k: re.split(r"[\s,]+", v) for k, v in keys.items() if isinstance(v, str) and "," in v}
    return {"type": kind} | keys | lists
