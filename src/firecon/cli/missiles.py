"""`missile` and `odds missile`."""

from typing import Annotated, Any

import typer
from typer import Option

import firecon
from firecon.cli.flags import Json, Plugins, Rules, Settings, rule_arguments
from firecon.cli.odds import Pds, Scatterguns
from firecon.cli.output import finish, present
from firecon.core.validation.errors import InputError

app = typer.Typer()
odds_app = typer.Typer()

Drive = Annotated[
    str | None, Option(metavar="D", help="normal, fast, agile or fast-agile.  [default: normal]")
]
Fuel = Annotated[int | None, Option(metavar="N", help="The number of fuel tanks.  [default: 1]")]
Guidance = Annotated[
    str | None, Option(metavar="G", help="normal, none or semi-sentient.  [default: normal]")
]
Warheads = Annotated[
    list[str] | None,
    Option(
        metavar="W",
        help="normal, emp, needle, ftl or decoy. Repeat it for each one.  [default: one normal]",
    ),
]


@app.command(epilog="Example: firecon missile --drive fast --fuel 2 --warhead normal --warhead emp")
def missile(
    drive: Drive = None,
    fuel: Fuel = None,
    guidance: Guidance = None,
    warhead: Warheads = None,
    listing: Annotated[
        bool,
        Option(
            "--list",
            help="List the legal missiles that no other beats in every respect. "
            "Any parts that you give narrow the list.",
        ),
    ] = False,
    mass: Annotated[
        int | None, Option(metavar="N", help="With --list, only missiles of this mass.")
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """Price a missile under modular-missiles, or list the best ones."""
    from firecon.reports.text.missiles import show_missile, show_missiles

    arguments = _parts(drive, fuel, guidance, warhead) | rule_arguments(rules, settings, plugin)
    if listing:
        present(firecon.best_missiles(mass=mass, **arguments), as_json, show_missiles)
        return
    if mass is not None:
        raise InputError("a missile's parts set its mass. Add --list, or leave this out.", "mass")
    report = firecon.missile(**arguments)
    present(report, as_json, show_missile)
    finish((), (), report.legal)


@odds_app.command(
    "missile", epilog="Example: firecon odds missile --warhead normal --warhead emp --pds 2"
)
def odds(
    drive: Drive = None,
    fuel: Fuel = None,
    guidance: Guidance = None,
    warhead: Warheads = None,
    pds: Pds = 0,
    scatterguns: Scatterguns = 0,
    light_beams: Annotated[int, Option(help="Class 1 beams used as point defence.")] = 0,
    fighters: Annotated[int, Option(help="Escorting fighters: 6 for a full group.")] = 0,
    beam: Annotated[
        list[int] | None,
        Option(metavar="CLASS", help="A beam that fires at mass 4 or 5. Repeat it for each one."),
    ] = None,
    range_mu: Annotated[
        float, Option("--range", metavar="MU", help="The range from those beams to the missile.")
    ] = 6,
    screens: Annotated[int, Option(help="The target's screen level, 0 to 2, against EMP.")] = 0,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """The damage and effects of one missile that has found its target."""
    from firecon.reports.text.missile_odds import show_missile_odds

    result = firecon.missile_odds(
        **_parts(drive, fuel, guidance, warhead),
        pds=pds,
        scatterguns=scatterguns,
        light_beams=light_beams,
        fighters=fighters,
        beams=beam or (),
        range_mu=range_mu,
        screens=screens,
        **rule_arguments(rules, settings, plugin),
    )
    present(result, as_json, show_missile_odds)
    finish(result.notices, result.problems, result.legal)


def _parts(drive: Drive, fuel: Fuel, guidance: Guidance, warhead: Warheads) -> dict[str, Any]:
    """Those that were given. One `--warhead` may hold a list, as in a ship's file."""
    warheads = ",".join(warhead) if warhead else None
    parts = {"drive": drive, "fuel": fuel, "guidance": guidance, "warheads": warheads}
    return {name: part for name, part in parts.items() if part is not None}
