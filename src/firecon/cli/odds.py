"""The `odds` commands."""

from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

import firecon
from firecon.cli.flags import Json, Plugins, Rules, Settings, read_value, rule_arguments
from firecon.cli.output import finish, present

if TYPE_CHECKING:
    from firecon.core.odds import DescribedOdds

app = typer.Typer(
    help="Work out the exact odds of an attack.",
    epilog="Example: firecon odds volley --range 20 --pds 3",
    no_args_is_help=True,
)

Range = Annotated[float, Option("--range", metavar="MU", help="The range to the target.")]
Screens = Annotated[int, Option(help="The target's screen level: 0 to 2, unless a rule set says.")]
Stealth = Annotated[int, Option(help="The target's stealth level, 0 to 5.")]
Ecm = Annotated[int, Option(help="The target's ECM level, 0 to 5.")]
Pds = Annotated[int, Option(help="PDS that fire at the missiles.")]
Scatterguns = Annotated[int, Option(help="Scatterguns that fire at the missiles.")]


@app.command(epilog="Example: firecon odds beam --class 3 --range 20 --screens 1 --stealth 4")
def beam(
    beam_class: Annotated[
        list[int], Option("--class", metavar="N", help="A beam's class. Repeat it for each.")
    ],
    range_mu: Range,
    screens: Screens = 0,
    stealth: Stealth = 3,
    ecm: Ecm = 3,
    fcs: Annotated[int, Option(help="The fire control's level, 0 to 5.")] = 3,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """The damage that one beam or several roll."""
    odds = firecon.beam_odds(
        beam_class,
        range_mu,
        screens=screens,
        stealth=stealth,
        ecm=ecm,
        fcs=fcs,
        **rule_arguments(rules, settings, plugin),
    )
    _present(odds, as_json)


@app.command(epilog="Example: firecon odds volley --launcher SML-2x4 --salvos 2 --range 12 --pds 3")
def volley(
    range_mu: Range,
    launcher: Annotated[str | None, Option(help="A pattern.  [default: SML-1x6]")] = None,
    salvos: Annotated[int, Option(help="Salvos in the volley.")] = 1,
    missile: Annotated[
        str | None, Option(help="Such as ER-SM1.  [default: the launcher's standard one]")
    ] = None,
    warhead: Annotated[
        str | None, Option(help="beam, nova or hyperspace (RS-11).  [default: standard]")
    ] = None,
    pds: Pds = 0,
    scatterguns: Scatterguns = 0,
    screens: Screens = 0,
    stealth: Stealth = 3,
    ecm: Ecm = 3,
    guidance: Annotated[int, Option(help="The missiles' guidance level, 0 to 5.")] = 3,
    escorts: Annotated[int, Option(help="The target's friends whose ECM counts (RS-8).")] = 0,
    evade: Annotated[
        int | None, Option(help="Terminal attack points.  [default: all the spare range]")
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """The damage of a volley under revised-salvos."""
    odds = firecon.volley_odds(
        range_mu,
        launcher=launcher,
        salvos=salvos,
        missile=missile,
        warhead=warhead,
        pds=pds,
        scatterguns=scatterguns,
        screens=screens,
        stealth=stealth,
        ecm=ecm,
        guidance=guidance,
        escorts=escorts,
        evade=evade,
        **rule_arguments(rules, settings, plugin),
    )
    _present(odds, as_json)


@app.command(epilog="Example: firecon odds salvo --pds 2")
def salvo(
    pds: Pds = 0,
    scatterguns: Scatterguns = 0,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """The damage of a Fleet Book salvo that has found its target."""
    arguments = rule_arguments(rules, settings, plugin)
    _present(firecon.salvo_odds(pds=pds, scatterguns=scatterguns, **arguments), as_json)


@app.command(epilog="Example: firecon odds attack citadel hammer --range 18 --arc FS")
def attack(
    attacker: Annotated[str, Argument(help="The ship that fires: a file or a built-in's name.")],
    target: Annotated[str, Argument(help="The ship that it fires at.")],
    range_mu: Annotated[
        float | None,
        Option("--range", metavar="MU", help="The range to the target.  [default: every range]"),
    ] = None,
    arc: Annotated[
        str,
        Option(
            "--arc",
            metavar="ARC",
            help="The attacker's arc that the target is in: F, FS, AS, A, AP or FP.",
        ),
    ] = "F",
    painter: Annotated[
        str | None,
        Option(metavar="SHIP", help="A friend, near enough, that lends a fire control (SP-1)."),
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """One ship's whole fire on another: damage, thresholds and the kill."""
    from firecon.reports.text.attacks import show_attack

    arguments = rule_arguments(rules, settings, plugin)
    result = firecon.attack_odds(attacker, target, range_mu, arc=arc, painter=painter, **arguments)
    present(result, as_json, show_attack)
    finish(result.notices, result.problems, result.legal)


@app.command(epilog="Example: firecon odds naval --weapon torpedo --target hull --submerged")
def naval(
    weapon: Annotated[
        list[str],
        Option(metavar="NAME", help="Such as heavy-naval-gun or gev. Repeat it for each one."),
    ],
    target: Annotated[
        str,
        Option(help="hull, treads, weapon, boat, a weapon's name, or a stock unit such as gev."),
    ] = "hull",
    groups: Annotated[
        str | None,
        Option(
            metavar="2,2",
            help="How many of the weapons, in order, make each attack.  [default: all that may]",
        ),
    ] = None,
    submerged: Annotated[bool, Option("--submerged", help="The target is under water.")] = False,
    defence: Annotated[
        int | None,
        Option(
            "--defence", "--defense", help="The target's.  [default: its own; 3 for weapon or boat]"
        ),
    ] = None,
    ring: Annotated[
        int | None, Option(help="The target's ring in a cruise missile's blast.  [default: 0]")
    ] = None,
    rules: Rules = None,
    settings: Settings = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """The fire of one weapon or several in the Ogre naval game."""
    from firecon.reports.text.odds import show_naval_odds

    arguments = rule_arguments(rules, settings, plugin)
    sizes: list[Any] = [] if groups is None else [read_value(n) for n in groups.split(",")]
    odds = firecon.naval_odds(
        weapon, target, groups=sizes, submerged=submerged, defence=defence, ring=ring, **arguments
    )
    present(odds, as_json, show_naval_odds)


def _present(odds: "DescribedOdds", as_json: bool) -> None:
    from firecon.reports.text.odds import show_odds

    present(odds, as_json, show_odds)
