"""What every request must pass, and the headers on every answer."""

from contextlib import suppress
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from firecon.core.validation.names import quote
from firecon.formats.documents import MOST_MEGABYTES
from firecon.web.access import LOOPBACK, Access
from firecon.web.faults import Fault

_MOST_MEGABYTES_AT = {"/api/games/import": 50}
_TOO_BIG = "That is over {} MB. Send less."
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; "
    "object-src 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


class Guard:
    """Any page that the user has open can send requests to their own machine."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app = app
        self._access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        megabytes = _MOST_MEGABYTES_AT.get(scope["path"], MOST_MEGABYTES)
        refusal = self._refusal(scope, Headers(scope=scope), megabytes)
        await (refusal or self._app)(scope, _limited(receive, megabytes), _with_headers(send))

    def _refusal(self, scope: Scope, headers: Headers, megabytes: int) -> ASGIApp | None:
        host, reached_at = headers.get("host", ""), scope["server"][0]
        if _name_in(host) not in (*LOOPBACK, *self._access.names, reached_at):
            remedy = "If it is this machine's, start firecon with --allow-host and that name."
            return Fault(message=f"This site is not {quote(host)}. {remedy}").answer(400)
        if not (self._from_our_page(headers, host) or _follows_a_link(scope, headers)):
            return Fault(message="Another site's page may not use this one.").answer(403)
        length = headers.get("content-length", "")
        if length.isdecimal() and float(length) > megabytes * 1e6:
            return Fault(message=_TOO_BIG.format(megabytes)).answer(413)
        return None

    def _from_our_page(self, headers: Headers, host: str) -> bool:
        """Browsers send Sec-Fetch-Site only to loopback and https, and Origin with every write.

        A proxy may have rewritten Host, so Origin is held against it only as a last resort.
        """
        if "sec-fetch-site" in headers:
            return headers["sec-fetch-site"] in ("none", "same-origin")
        origin = headers.get("origin", f"http://{host}").lower().partition("://")[2]
        proxied = _name_in(host) in LOOPBACK and _name_in(origin) in self._access.names
        return origin == host.lower() or proxied


def _name_in(host: str) -> str | None:
    """
    >>> _name_in("LocalHost:80"), _name_in("[::1]:80"), _name_in("a@localhost")
    ('localhost', '::1', None)
    """
    with suppress(ValueError):
        parts = urlsplit(f"//{host}")
        if parts.netloc == host and parts.username is None:
            return parts.hostname
    return None


def _follows_a_link(scope: Scope, headers: Headers) -> bool:
    """Shared links are clicked in other sites. They all lead to the front page."""
    asked = scope["method"], scope["path"], headers.get("sec-fetch-dest")
    return asked == ("GET", "/", "document")


def _limited(receive: Receive, megabytes: int) -> Receive:
    """A body that comes in chunks has not said how long it is."""
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > megabytes * 1e6:
            raise HTTPException(413, _TOO_BIG.format(megabytes))
        return message

    return counting


def _with_headers(send: Send) -> Send:
    async def adding(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in _HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return adding
