"""Who may use the site: the names that it answers to, and the key to the host's own pages."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_BEARER = HTTPBearer(auto_error=False, description="The key that `firecon key` prints.")


@dataclass(frozen=True)
class Access:
    """There is always a `key`: other accounts can reach loopback, and so can a proxy."""

    key: str
    names: tuple[str, ...] = ()  # that it answers to, beside loopback's
    shared: bool = False  # it was started for other machines to reach

    def admits(self, key: str) -> bool:
        return secrets.compare_digest(key.encode(), self.key.encode())


async def key_given(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str:
    return bearer.credentials if bearer else ""


Key = Annotated[str, Depends(key_given)]


async def host_only(request: Request, key: Key) -> None:
    if not request.app.state.access.admits(key):
        fault = (
            "This needs the host's key. In a browser, open the link that `firecon serve` printed. "
            "In a script, send what `firecon key` prints as `Authorization: Bearer KEY`."
        )
        raise HTTPException(401, fault, {"WWW-Authenticate": "Bearer"})
