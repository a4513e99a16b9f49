"""`serve` and `key`."""

import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from firecon.cli.output import screen, warn

app = typer.Typer()

Data = Annotated[
    Path | None, Option(metavar="DIR", help="Where work is kept.  [default: your data folder]")
]


@app.command(epilog="Example: firecon serve --port 8000")
def serve(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help="0 is any.  [default: 8642, or any if that is taken]"),
    ] = None,
    data: Data = None,
    allow_host: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Also answer to this name, as a tunnel's. May be repeated."),
    ] = None,
    plugin: Annotated[
        list[Path] | None,
        Option(metavar="FILE.py", help="Run a Python file, and offer its rules and captains."),
    ] = None,
    browser: Annotated[bool, Option(help="Open the site, if this is a terminal.")] = True,
) -> None:
    """Design, print, test and play in your browser."""
    from firecon.service.store.folder import DATABASE, is_exposed, usual_folder
    from firecon.web import server

    folder = data or usual_folder()

    def announce(link: str, shared: bool) -> None:
        print(f"firecon is at {link}", flush=True)
        notes = screen(stderr=True)
        reach = "Other devices can reach the site. " if shared else ""
        notes.hanging("", f"{reach}Keep that link to yourself: it ends in your key.")
        notes.hanging("", f"Your work is kept in {folder / DATABASE}. Ctrl-C stops the site.")
        if is_exposed(folder):
            warn("notice", "That file cannot be made private, so other accounts can read it.")

    server.serve(
        host=host.strip().strip("[]"),
        port=port,
        folder=folder,
        allowed=allow_host or (),
        plugins=plugin or (),
        browser=browser and sys.stdout.isatty(),
        announce=announce,
    )


@app.command(epilog="Example: firecon key --data club")
def key(data: Data = None) -> None:
    """Print the key to the site, for a script or another browser."""
    from firecon.service.store.folder import read_key, usual_folder

    print(read_key(data or usual_folder()))
