"""Opening the host's link in a browser, without showing its key to the machine's other accounts."""

import html
import os
import sys
import tempfile
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_SECONDS_TO_START = 120  # the most that a browser is given to read its page
_FORWARDING = """<!doctype html><meta charset="utf-8"><title>firecon</title>
<meta http-equiv="refresh" content="0; url={0}"><a href="{0}">Open firecon</a>"""


@contextmanager
def opened_in_browser(link: str) -> Iterator[None]:
    """If no browser can be opened, the user still has the link that was printed."""
    with ExitStack() as tidying:
        with suppress(OSError):
            # Windows hides each account's commands, and macOS hands the link over in a message.
            unlisted = sys.platform in ("win32", "darwin")
            address = link if unlisted else tidying.enter_context(_forwarding_page(link))
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield


@contextmanager
def _forwarding_page(link: str) -> Iterator[str]:
    """A private file that leads to the link, for anyone may list a browser's arguments.

    It is in the home folder, since a snap browser can read neither /tmp nor a hidden folder.
    """
    handle, name = tempfile.mkstemp(".html", "firecon-", Path.home())
    page = Path(name)
    expiry = threading.Timer(_SECONDS_TO_START, page.unlink, kwargs={"missing_ok": True})
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as file:
            file.write(_FORWARDING.format(html.escape(link)))
        expiry.start()
        yield page.as_uri()
    finally:
        expiry.cancel()
        page.unlink(missing_ok=True)
