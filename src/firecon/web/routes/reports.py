"""The files of the lab's jobs. A link cannot carry the host's key, so each address is a secret."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from firecon.service.lab_queue import jobs
from firecon.web.dependencies import DatabaseDep

router = APIRouter(prefix="/reports", tags=["lab"])

# A report has its style and script inside it. The sandbox keeps it from the site's storage.
_APART = {
    "Content-Security-Policy": "sandbox allow-scripts; default-src 'none'; "
    "style-src 'unsafe-inline'; script-src 'unsafe-inline'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
}


class _Table(Response):
    media_type = "text/csv"


@router.get("/{secret}.html", response_class=HTMLResponse)
def read_report(secret: str, database: DatabaseDep) -> Response:
    """A job's report, at the address in its `report`. It needs no other file."""
    return HTMLResponse(jobs.read_file(database, secret, "html"), headers=_APART)


@router.get("/{secret}.csv", response_class=_Table)
def read_table(secret: str, database: DatabaseDep) -> Response:
    """A job's figures, at the address in its `csv`."""
    return _Table(jobs.read_file(database, secret, "csv"))
