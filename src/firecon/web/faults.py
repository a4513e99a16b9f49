"""How the site refuses: one shape, with a message and its parts."""

from collections.abc import Mapping
from http import HTTPStatus

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Receive, Scope, Send

from firecon.core.validation.advice import FrontEnd, worded_for
from firecon.core.validation.errors import FireconError, InputError
from firecon.core.validation.forms import explain
from firecon.service import errors

_STATUSES: dict[type[errors.ServiceError], HTTPStatus] = {
    errors.UnknownSeatError: HTTPStatus.UNAUTHORIZED,
    errors.ForbiddenError: HTTPStatus.FORBIDDEN,
    errors.NotFoundError: HTTPStatus.NOT_FOUND,
    errors.ConflictError: HTTPStatus.CONFLICT,
    errors.BusyError: HTTPStatus.TOO_MANY_REQUESTS,
}


class Fault(BaseModel):
    message: str = Field(description="The place, cause and remedy of each mistake, a line each.")
    place: list[str | int] = Field(
        default=[], description="The keys that lead to the first, if known."
    )
    cause: str = Field(default="", description="What is wrong there.")
    remedy: str = Field(default="", description="What to do about it.")
    rule: str = Field(
        default="", description="The id of the rule that forbids it, or the house rule it needs."
    )
    argument: str = Field(default="", description="The key that the remedy says to give, if any.")

    @classmethod
    def of(cls, error: FireconError) -> "Fault":
        return cls(
            message=str(error),
            place=list(error.place) if isinstance(error, InputError) else [],
            cause=error.cause,
            remedy=error.remedy,
            rule=error.rule,
            argument=error.argument,
        )

    def answer(self, status: int, headers: Mapping[str, str] | None = None) -> JSONResponse:
        return JSONResponse(self.model_dump(), status, headers)


def _worded_for_the_site(app: ASGIApp) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        with worded_for(FrontEnd.SITE):
            await app(scope, receive, send)

    return serve


def explain_faults(app: FastAPI) -> None:
    app.add_middleware(_worded_for_the_site)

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
        cause, remedy = explain(first)
        place = first["loc"][1:] or first["loc"]
        return Fault.of(InputError(cause, *place, remedy=remedy)).answer(422)

    @app.exception_handler(HTTPException)
    async def _not_served(_: Request, error: HTTPException) -> JSONResponse:
        return Fault(message=error.detail).answer(error.status_code, error.headers)

    @app.exception_handler(Exception)
    async def _broken(_: Request, error: Exception) -> JSONResponse:
        """The server logs the traceback, which is no business of whoever asked."""
        return Fault(message="firecon failed here. Its terminal shows why.").answer(500)
