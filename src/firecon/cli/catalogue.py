"""`rules`, `list` and `copy`."""

import dataclasses
from typing import Annotated

import typer
from typer import Argument

import firecon
from firecon.cli import tables
from firecon.cli.flags import Json, Plugins
from firecon.cli.output import present, print_json, screen, warn
from firecon.cli.reports import Force

app = typer.Typer()
app.add_typer(tables.app)


@app.command(epilog="Example: firecon rules revised-salvos")
def rules(
    name: Annotated[str | None, Argument(help="A name, or an id.  [default: list them]")] = None,
    plugin: Plugins = None,
    as_json: Json = False,
) -> None:
    """Read the house rules, with our readings."""
    from firecon.api.catalogue import rule_named
    from firecon.reports.text.catalogue import show_rule, show_rules

    known = firecon.house_rules(plugins=plugin or ())
    if name is not None:
        present(rule_named(name, known), as_json, show_rule)
        return
    if as_json:
        print_json({"rules": [rule.to_json() for rule in known.values()]})
    else:
        show_rules(screen(), known.values())
    warn("notice", *(rule.problem for rule in known.values() if rule.problem))


@app.command("list", epilog="Example: firecon list")
def list_built_ins(as_json: Json = False) -> None:
    """List the built-in scenarios, fleets and ships."""
    from firecon.reports.text.catalogue import show_built_ins

    built_ins = firecon.built_ins()
    if as_json:
        by_kind: dict[str, list[object]] = {}
        for entry in built_ins:
            by_kind.setdefault(f"{entry.kind}s", []).append(dataclasses.asdict(entry))
        print_json(by_kind)
    else:
        show_built_ins(screen(), built_ins)


@app.command(epilog="Example: firecon copy anvil my-cruiser.toml")
def copy(
    name: Annotated[str, Argument(help="A built-in scenario, fleet or ship.")],
    to: Annotated[str, Argument(help="A file or folder to write to.")] = ".",
    force: Force = False,
    as_json: Json = False,
) -> None:
    """Write out a built-in, to edit."""
    path = firecon.copy(name, to, force=force)
    if as_json:
        print_json({"path": str(path)})
    else:
        screen().line(f"Wrote {path}")
