"""ftShipBuilder's format, as the rest of firecon sees it."""

from collections.abc import Sequence

from firecon.formats.documents import Document
from firecon.games.fullthrust.design.blueprint import Blueprint
from firecon.games.fullthrust.formats.shipbuilder import reading, share_codes, writing
from firecon.games.interface.foreign_format import ForeignFormat, ForeignShip


class ShipBuilderFormat(ForeignFormat[Blueprint]):
    program = "ftShipBuilder"
    key = writing.ORIGINAL

    def read_ship(self, document: Document) -> Blueprint:
        return reading.import_ship(document)

    def read_fleet(self, document: Document) -> tuple[str, str, list[Blueprint]]:
        return reading.import_fleet(document)

    def write_ship(self, ship: Blueprint) -> ForeignShip:
        return writing.export_ship(ship)

    def write_fleet(self, name: str, notes: str, ships: Sequence[ForeignShip]) -> dict[str, object]:
        return writing.fleet_of(name, notes, ships)

    def needs_original(self, ship: Blueprint) -> bool:
        return writing.needs_original(ship)

    def is_code(self, text: str) -> bool:
        return share_codes.is_share_code(text)

    def read_code(self, text: str, file_name: str = "") -> Document:
        return share_codes.read_share_code(text, file_name)

    def write_code(self, ship: ForeignShip) -> str:
        return share_codes.write_share_code(ship.data)
