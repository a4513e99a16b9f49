"""`serve`."""

import sys
import threading
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from firecon.cli.output import screen

app = typer.Typer()


@app.command(epilog="Example: firecon serve --port 8000")
def serve(
    host: Annotated[
        str, Option(metavar="ADDRESS", help="Where to listen. 0.0.0.0 lets other devices in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(min=0, max=65535, help="0 is any.  [default: 8642, or any if that is taken]"),
    ] = None,
    data: Annotated[
        Path | None, Option(metavar="DIR", help="Keep designs here.  [default: your data folder]")
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="Also answer to this name, as a tunnel's. May be repeated."),
    ] = None,
    plugin: Annotated[
        list[Path] | None,
        Option(metavar="FILE.py", help="Run a Python file, and offer its rules on the site."),
    ] = None,
    browser: Annotated[bool, Option(help="Open the site, if this is a terminal.")] = True,
) -> None:
    """Design, print, test and play in your browser."""
    import webbrowser

    from firecon.web import server

    def announce(link: str, database: Path, shared: bool) -> None:
        print(f"firecon is at {link}", flush=True)
        notes = screen(stderr=True)
        notes.hanging("", f"Your work is kept in {database}. Ctrl-C stops the site.")
        if shared:
            notes.hanging(
                "", "Other devices can reach it. Keep that link to yourself: it is the key."
            )
        if browser and sys.stdout.isatty():
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    server.serve(
        host=host.strip().strip("[]"),
        port=port,
        data=data,
        allowed=allow_host or (),
        plugins=plugin or (),
        announce=announce,
    )
