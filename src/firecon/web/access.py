"""Who may use the site: the names that it answers to, and the key to the host's own pages."""

import secrets
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, HTTPException, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_BEARER = HTTPBearer(auto_error=False, description="The key in the link that `serve` prints.")


@dataclass(frozen=True)
class Access:
    """There is a `key` once other machines can reach the site, directly or by a tunnel."""

    names: tuple[str, ...] = LOOPBACK
    key: str = ""

    def admits(self, key: str) -> bool:
        return not self.key or secrets.compare_digest(key.encode(), self.key.encode())


async def key_given(
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)],
) -> str:
    return bearer.credentials if bearer else ""


Key = Annotated[str, Depends(key_given)]


async def host_only(request: Request, key: Key) -> None:
    if not request.app.state.access.admits(key):
        fault = "This is for the host alone. Open the link that `firecon serve` printed."
        raise HTTPException(401, fault, {"WWW-Authenticate": "Bearer"})
