"""Importing an uploaded file or pasted text into our own format."""

from dataclasses import dataclass, replace

from firecon.api.designs import reports
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import find, quote
from firecon.formats.documents import Document, without_version
from firecon.formats.fleets import Fleet, read_design, read_fleet
from firecon.formats.known_rules import ALL, NONE
from firecon.formats.lookup import FLEET, RULE_SET, SCENARIO, SHIP, OutOfReachError, expect
from firecon.formats.own_format import fleet_data, ship_data
from firecon.formats.proofreading import proofread
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.formats.scenarios import read_scenario
from firecon.formats.uploads import kind_uploaded, read_upload
from firecon.games.interface import AnyGame
from firecon.games.registry import GAMES, default_game, game_of


@dataclass(frozen=True)
class Imported:
    """`data` is in our format, and names nothing but built-ins."""

    kind: str  # "ship", "fleet", "rule set" or "scenario"
    game: str
    name: str
    data: dict[str, object]
    notices: list[str]


def import_content(content: bytes, file_name: str = "") -> list[Imported]:
    """Read our TOML, or another program's JSON or share code. It opens no file that they name.

    Our TOML comes through as it was written, and anything wrong with its keys is a notice.
    """
    with within(source=file_name):
        uploaded = read_upload(content, file_name)
        if isinstance(uploaded, list):
            return _library(uploaded)
    with within(source=uploaded.source):
        return [_theirs(uploaded) if uploaded.foreign else _ours(uploaded)]


def _theirs(document: Document) -> Imported:
    expect(document.data, SHIP, FLEET)
    kind = kind_uploaded(document)
    fleet = read_design(document, None) if kind == SHIP else read_fleet(document)
    data = ship_data(fleet) if kind == SHIP else fleet_data(fleet)
    try:
        notices = _notices(fleet, kind)
    except InputError as error:  # such as a weapon from a rule set that is not here
        notices = _unfinished(error)
    return Imported(kind, fleet.game.name, fleet.name, data, notices)


def _library(fleets: list[Document]) -> list[Imported]:
    """Few libraries keep to the rules that we know, so a ship that we cannot read is left out."""
    imported, unsaid = [], []
    for fleet in fleets:
        ships, left_out = [], []
        for number, ship in enumerate(fleet.data["ships"], start=1):
            try:
                read_fleet(replace(fleet, data={"ships": [ship]}))
                ships.append(ship)
            except InputError as error:
                left_out.append(f"Ship {number} was left out: {error.problem}")
        if ships:
            one = _theirs(replace(fleet, data=fleet.data | {"ships": ships}))
            imported.append(replace(one, notices=left_out + one.notices))
        else:
            why = left_out[0] if left_out else "It has none."
            unsaid.append(f"The fleet {quote(fleet.data.get('name'))} has no ship to import. {why}")
    if not imported:
        raise InputError(unsaid[0])
    imported[0].notices.extend(unsaid)
    return imported


def _ours(document: Document) -> Imported:
    expect(document.data, SHIP, FLEET, SCENARIO, RULE_SET)
    without_version(document.data)
    kind, data = kind_uploaded(document), document.data
    if kind != RULE_SET and not find("name", data):
        data = {"name": document.stem, **data}
    game = game_of(data)
    try:
        game, notices = _tried(replace(document, data=data), kind, game)
    except InputError as error:
        if any(isinstance(mistake, OutOfReachError) for mistake in error.mistakes):
            raise
        notices = _unfinished(error)
    name = data.get(find("name", data) or "")
    name = name.strip() if isinstance(name, str) else ""
    return Imported(kind, (game or default_game()).name, name or document.stem, data, notices)


def _tried(document: Document, kind: str, game: AnyGame | None) -> tuple[AnyGame, list[str]]:
    """Read a document as its user will, to learn its game and what there is to say of it."""
    if kind == RULE_SET:
        return _game_of_rules(document, [game] if game else list(GAMES.values())), []
    if kind == SCENARIO:
        with proofread([document], kind, RuleSelection()):
            file = read_scenario(document)
            load_rulebook(GAMES[file.plan.game], RuleSelection(), file.rule_set, file.document)
        return GAMES[file.plan.game], []
    with proofread([document], kind, RuleSelection(ALL)):
        fleet = read_design(document, None) if kind == SHIP else read_fleet(document)
        return fleet.game, _notices(fleet, kind)


def _game_of_rules(document: Document, games: list[AnyGame]) -> AnyGame:
    faults = []
    for game in games:
        try:
            load_rulebook(game, RuleSelection(document))
        except InputError as error:
            faults.append(error)
        else:
            return game
    raise faults[0]


def _notices(fleet: Fleet, kind: str) -> list[str]:
    """Stated totals are checked with no house rule on. Otherwise any rule may be meant."""
    stated = all(ship.origin.printed_points is not None for ship in fleet.ships)
    said = (
        notice if kind == SHIP else f"{report.name}: {notice}"
        for report in reports(fleet, RuleSelection(NONE if stated else ALL))
        for notice in report.notices
    )
    return list(dict.fromkeys(said))


def _unfinished(error: InputError) -> list[str]:
    for mistake in error.mistakes:
        mistake.source = ""
    return [f"It cannot be used as it stands: {line}" for line in error.lines()]
