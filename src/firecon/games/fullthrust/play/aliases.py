"""What a side calls the ships of a battle, and how well it knows each (FT-SEN-1, FT-SEN-2)."""

from collections.abc import Callable, Iterable
from itertools import count

from firecon.core import mentions
from firecon.core.validation.names import numbered
from firecon.games.fullthrust.battle.forces import decoy_names
from firecon.games.fullthrust.battle.knowledge import BOGEY, EVERYTHING, SYSTEMS
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.games.fullthrust.design.fitting import FIRE_CONTROL

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # with no I or O, which look like figures
_NUMBERS = range(10, 100)


class Aliases:
    """It is the `Reader` of a side's log. `token` turns a key into secret hexadecimal digits."""

    def __init__(self, battle: Battle, side: int | None, token: Callable[[str], str]) -> None:
        self._battle = battle
        self._side = side
        self._token = token
        self._levels = [self._level(ship) for ship in battle.ships]
        self._codes = self._coded(str(ship.unit) for ship in battle.ships if battle.terms.bogeys)
        names = {ship.index: mentions.plain(ship.name) for ship in battle.ships}
        names |= self._own_names() | self._false_names()
        self._called = [self._alias(ship) or names[ship.index] for ship in battle.ships]
        self._labels = {s.index: self._parts(s) for s in battle.ships if self.level(s) < SYSTEMS}
        self.knowledge = side, self._levels, self._called, self._labels  # all that it reads by

    def level(self, ship: Ship) -> int:
        return self._levels[ship.index]

    def code(self, ship: Ship) -> str:
        """By which it goes while it has no name, if ships start as bogeys."""
        return self._codes.get(str(ship.unit), "")

    def owns(self, words: str) -> bool:
        return any(ship.side == self._side for ship in self._named_in(words)[:1])

    def reads(self, words: str) -> bool:
        return all(self.level(ship) == EVERYTHING for ship in self._named_in(words))

    def trusts(self, words: str) -> bool:
        return not any(map(self._could_be_decoy, self._named_in(words)))

    def calls(self, words: str) -> str:
        return mentions.renamed(words, self._reworded)

    def _reworded(self, piece: int, after: str) -> str:
        """A ship, and any system of it that is named next."""
        parts = self._labels.get(piece, {}) if after.startswith("'s ") else {}
        label = max((label for label in parts if after.startswith(label, 3)), key=len, default="")
        after = f"'s {parts[label]}{after[3 + len(label) :]}" if label else after
        return self._called[piece] + after

    def _named_in(self, words: str) -> list[Ship]:
        return [self._battle.ships[piece] for piece in mentions.pieces_in(words)]

    def _level(self, ship: Ship) -> int:
        return EVERYTHING if self._side is None else self._battle.knowledge.level(self._side, ship)

    def _is_contact(self, ship: Ship) -> bool:
        return self._battle.terms.bogeys and self._side not in (None, ship.side)

    def _could_be_decoy(self, ship: Ship) -> bool:
        """FT-DEC-1: every decoy passes for an escort."""
        small = ship.design.mass <= ship.rulebook.tables.sensors.escort_mass
        return small and self._is_contact(ship)

    def _alias(self, ship: Ship) -> str:
        """A name tells the design, so it is known no sooner than the systems are."""
        level = self.level(ship)
        if level >= SYSTEMS or not self._is_contact(ship):
            return ""
        size = self._battle.terms.guess(ship.design, level)[0].ship_class
        return f"{'Bogey' if level == BOGEY else size.capitalize()} {self.code(ship)}"

    def _own_names(self) -> dict[int, str]:
        """As if there were no enemy, for the engine's names show when he has the same design."""
        battle = self._battle
        fleet = [ship for ship in battle.ships if ship.side == self._side and battle.terms.bogeys]
        designs = [ship.design for ship in fleet if not ship.decoy]
        names = numbered(design.name for design in designs)
        names += decoy_names(names, designs)
        return {ship.index: name for ship, name in zip(fleet, names, strict=True)}

    def _false_names(self) -> dict[int, str]:
        """What a good scan shows of a false ship, for the engine names it after its owner."""
        false = [ship for ship in self._battle.ships if ship.decoy and self._is_contact(ship)]
        return {ship.index: ship.design.name for ship in false}

    def _parts(self, ship: Ship) -> dict[str, str]:
        """A system at work shows what it is, but not its make, or how many more there are."""
        fitted = dict(zip(ship.design.labels, ship.design.fittings, strict=True))
        missiles = {f"{ship.unit} {label}": label for label in fitted if fitted[label].missile}
        return {
            label: "fire control" if fitting.role == FIRE_CONTROL else fitting.title
            for label, fitting in fitted.items()
        } | {missiles[key]: f"missile {code}" for key, code in self._coded(missiles).items()}

    def _coded(self, keys: Iterable[str]) -> dict[str, str]:
        """Drawn by lot, so that a code tells nothing of a list's order or length."""
        codes: dict[str, str] = {}
        for key in keys:
            drawn = (self._draw(f"code {key} {attempt}", attempt) for attempt in count())
            codes[next(code for code in drawn if code not in codes)] = key
        return {key: code for code, key in codes.items()}

    def _draw(self, key: str, attempt: int) -> str:
        rest, letter = divmod(int(self._token(key), 16), len(_LETTERS))
        # Hundreds are added only when the short codes are running out.
        return f"{_LETTERS[letter]}{_NUMBERS[rest % len(_NUMBERS)] + 100 * (attempt // 8)}"
