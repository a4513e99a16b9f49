"""How the site refuses: one shape, with the words that the command line would use."""

import re
from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from firecon.core.validation.errors import FireconError, IllegalAnswerError, InputError
from firecon.core.validation.forms import explain
from firecon.service import errors

_STATUSES: dict[type[errors.ServiceError], HTTPStatus] = {
    errors.UnknownSeatError: HTTPStatus.UNAUTHORIZED,
    errors.ForbiddenError: HTTPStatus.FORBIDDEN,
    errors.NotFoundError: HTTPStatus.NOT_FOUND,
    errors.ConflictError: HTTPStatus.CONFLICT,
    errors.BusyError: HTTPStatus.TOO_MANY_REQUESTS,
}
# A page has controls in their place.
_FLAG = re.compile(r" with --(?:rules [\w-]+|against|battles)|--(?=ships)")


class Fault(BaseModel):
    message: str = Field(description="The place, cause and remedy of each mistake, a line each.")
    place: list[str | int] = Field(
        default=[], description="The keys that lead to the first, if known."
    )
    rule: str = Field(default="", description="The id of the rule that forbids it, if one does.")

    @classmethod
    def of(cls, error: FireconError) -> "Fault":
        return cls(
            message=without_flags(str(error)),
            place=list(error.place) if isinstance(error, InputError) else [],
            rule=error.rule if isinstance(error, IllegalAnswerError) else "",
        )

    def answer(self, status: int, headers: Mapping[str, str] | None = None) -> JSONResponse:
        return JSONResponse(self.model_dump(), status, headers)


def explain_faults(app: FastAPI) -> None:
    @app.exception_handler(FireconError)
    async def _refused(_: Request, error: FireconError) -> JSONResponse:
        return Fault.of(error).answer(422)

    @app.exception_handler(errors.ServiceError)
    async def _not_granted(_: Request, error: errors.ServiceError) -> JSONResponse:
        status = _STATUSES[type(error)]
        challenge = {"WWW-Authenticate": "Bearer"} if status == HTTPStatus.UNAUTHORIZED else None
        return Fault.of(error).answer(status, challenge)

    @app.exception_handler(RequestValidationError)
    async def _malformed(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or isinstance(first["input"], bytes):
            return Fault(message="The body is not JSON. Send it as application/json.").answer(422)
        return Fault.of(InputError(explain(first), *first["loc"][1:] or first["loc"])).answer(422)

    @app.exception_handler(HTTPException)
    async def _not_served(_: Request, error: HTTPException) -> JSONResponse:
        return Fault(message=error.detail).answer(error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def _broken(_: Request, error: Exception) -> JSONResponse:
        """The server logs the traceback, which is no business of whoever asked."""
        return Fault(message="firecon failed here. Its terminal shows why.").answer(500)


def without_flags(words: str) -> str:
    return _FLAG.sub("", words)
