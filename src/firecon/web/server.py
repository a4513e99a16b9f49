"""Running the site until Ctrl-C, a `kill` or the closing of its terminal."""

import errno
import ipaddress
import signal
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

import uvicorn

from firecon.api import setups
from firecon.api.catalogue import house_rules
from firecon.api.sheets.papers import ship_svg
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import quote
from firecon.formats.fleets import read_design
from firecon.formats.known_rules import offer_plugins
from firecon.formats.lookup import SHIP, built_in
from firecon.formats.rulesets import RuleSelection
from firecon.lab.interrupts import on_interrupt, stops_as_interrupts
from firecon.service.lab_queue.queue import Queue
from firecon.service.store.database import Database
from firecon.service.store.folder import write_key
from firecon.web.access import LOOPBACK, Access
from firecon.web.app import create_app
from firecon.web.browser_launch import opened_in_browser

USUAL_PORT = 8642

_GRACE_SECONDS = 3


def serve(
    *,
    host: str,
    port: int | None,
    folder: Path,
    allowed: Sequence[str],
    plugins: Sequence[Path],
    browser: bool,
    announce: Callable[[str, bool], None],
) -> None:
    """`announce` is told the host's link, and whether others can reach the site."""
    offer_plugins(plugins)
    if plugins:
        setups.allowed()  # refuses a captain whose name is taken, before any page does
    house_rules()  # which loads the installed ones now, so that no request loads code
    names = tuple(_bare(name) for name in allowed)
    ship_svg(
        read_design(built_in("anvil", SHIP), None), RuleSelection()
    )  # the first one loads fonts
    with _listen(host, port) as listener, closing(Database(folder)) as database, ExitStack() as end:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or answers lag by 40 ms
        address, port = listener.getsockname()[:2]
        bound = ipaddress.ip_address(address)
        shared = bool(names) or not bound.is_loopback
        own_name = () if host.lower() in LOOPBACK else (host.lower(),)
        access = Access(database.host_key(), (*own_name, *names), shared)
        write_key(folder, access.key)
        shown = "localhost" if bound.is_unspecified else f"[{host}]" if ":" in host else host
        link = f"http://{shown}:{port}/#key={access.key}"

        def ready() -> None:
            announce(link, shared)
            if browser:
                end.enter_context(opened_in_browser(link))

        app = create_app(database, access, ready)
        config = uvicorn.Config(
            app, log_level="warning", server_header=False, timeout_graceful_shutdown=_GRACE_SECONDS
        )
        server = _Server(config, app.state.queue)
        with stops_as_interrupts(), on_interrupt(server.handle_exit):
            server.run([listener])


class _Server(uvicorn.Server):
    """Uvicorn's own would raise the signal again as it ends, before the database is closed."""

    def __init__(self, config: uvicorn.Config, queue: Queue) -> None:
        super().__init__(config)
        self._queue = queue

    def handle_exit(self, sig: int, frame: object = None) -> None:
        if self.should_exit and sig == signal.SIGINT:
            self._queue.hurry()
        self.should_exit = True


def _bare(name: str) -> str:
    """
    >>> _bare("https://Club.example:8000/")
    'club.example'
    """
    with suppress(ValueError):
        found = urlsplit(name.strip() if "//" in name else f"//{name.strip()}").hostname
        if found and "*" not in found:
            return found
    raise InputError(
        f"{quote(name)} is not one machine's name.", "allow-host", remedy="Give one in full."
    )


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port, the usual one if it is free, and otherwise any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) != errno.EADDRINUSE:
            fault = f"firecon cannot listen at {quote(host)} ({error})."
            raise InputError(fault, remedy="Check --host and --port.") from None
    if port is not None:
        raise InputError(f"another program is using {port}.", "port", remedy="Choose another.")
    return _listen(host, 0)
