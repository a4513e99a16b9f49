"""Writing a record sheet or a fleet pack to a file."""

from collections.abc import Sequence
from pathlib import Path

from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import Name, validate_value
from firecon.core.validation.names import match
from firecon.formats.destinations import Destination, Pending
from firecon.formats.fleets import read_fleet
from firecon.formats.input_guard import never_reading
from firecon.formats.lookup import FLEET, SHIP, Reference, fetch, kind_of
from firecon.formats.outputs import PDF, SVG, Checksummed
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import Rules, RuleSelection


def _format_of(path: Path) -> Checksummed:
    for kind in (PDF, SVG):
        if path.suffix.lower() == kind.suffix:
            return kind
    raise InputError(
        "a sheet is a PDF or an SVG.", remedy="End its name in .pdf or .svg.", source=str(path)
    )


def write_sheet(
    design: Reference,
    path: FileName,
    *,
    paper: str = "a4",
    pack: bool | None = None,
    limit: int | None = None,
    force: bool = False,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> list[str]:
    """Write a ship's record sheet or a fleet's pack, as PDF or SVG, and return any notices.

    `paper` is "a4" or "letter". A fleet gets a pack and a ship does not, unless `pack` says.
    Without `force`, it replaces only an empty file, or an unedited sheet.
    """
    request = RuleSelection(rules, options or {}, plugins)
    return pending_sheet(design, Path(path), request, force, paper, pack, limit).write()


def pending_sheet(
    design: Reference,
    path: Path,
    request: RuleSelection,
    force: bool,
    paper: str,
    pack: bool | None,
    limit: int | None = None,
) -> Pending:
    from firecon.api.sheets.papers import sheet_file
    from firecon.render.sheets.pages import PAPERS  # Matplotlib is slow to import

    kind = _format_of(path)
    with within("paper"):
        size = match(validate_value(Name, paper), PAPERS, "paper")
    limit = None if limit is None else whole("limit", limit, 0, 10**9)
    destination = Destination(path, kind, force)
    destination.check()  # now, for a big pack is slow to draw
    with never_reading(path):
        document = fetch(design, FLEET, SHIP)
        with proofread([document], FLEET, request):
            fleet = read_fleet(document)
        printed = sheet_file(
            fleet,
            request,
            kind="pdf" if kind is PDF else "svg",
            paper="letter" if size == "letter" else "a4",
            pack=kind_of(document.data) != SHIP if pack is None else pack,
            limit=limit,
        )
    return Pending(destination, kind.signed_bytes(printed.content), printed.notices)
