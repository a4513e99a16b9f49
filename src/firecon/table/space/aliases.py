"""What a side calls the ships of a battle, and how well it knows each (FT-SEN-1, FT-SEN-2)."""

from collections.abc import Callable, Iterable
from itertools import count

from firecon.fullthrust.battle.sensors.knowledge import BOGEY, EVERYTHING, SYSTEMS
from firecon.fullthrust.battle.ship import Ship
from firecon.fullthrust.battle.state import Battle
from firecon.fullthrust.design.fitting import FIRE_CONTROL
from firecon.table.names import Names

_LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # with no I or O, which look like figures
_NUMBERS = range(10, 100)


class Aliases:
    """It is the `Reader` of a side's log. `token` turns a key into secret hexadecimal digits."""

    def __init__(self, battle: Battle, side: int | None, token: Callable[[str], str]) -> None:
        self._battle = battle
        self._side = side
        self._token = token
        self._ships = {ship.name: ship for ship in battle.ships}
        self._levels = {ship.name: self._level(ship) for ship in battle.ships}
        self._codes = self._coded(str(ship.unit) for ship in battle.ships if battle.terms.bogeys)
        # A side's own decoys are named after their ships, so they follow with no entry.
        called = {s.name: self._called(s) for s in battle.ships if not (s.decoy and s.side == side)}
        parts = {s.name: self._parts(s) for s in battle.ships if self.level(s) < SYSTEMS}
        called = self._stand_ins(called) | called
        self._names = Names(called, parts)
        self.knowledge = side, self._levels, called, parts  # all that it reads the log by

    def level(self, ship: Ship) -> int:
        return self._levels[ship.name]

    def code(self, ship: Ship) -> str:
        """By which it goes while it has no name, if ships start as bogeys."""
        return self._codes.get(str(ship.unit), "")

    def owns(self, words: str) -> bool:
        return any(ship.side == self._side for ship in self._named_in(words)[:1])

    def reads(self, words: str) -> bool:
        return all(self.level(ship) == EVERYTHING for ship in self._named_in(words))

    def identifies(self, words: str) -> bool:
        return all(self.level(ship) > BOGEY for ship in self._named_in(words))

    def calls(self, words: str) -> str:
        return self._names.put_in(words)

    def _named_in(self, words: str) -> list[Ship]:
        return [self._ships[name] for name in self._names.found_in(words) if name in self._ships]

    def _level(self, ship: Ship) -> int:
        return EVERYTHING if self._side is None else self._battle.knowledge.level(self._side, ship)

    def _called(self, ship: Ship) -> str:
        """A name tells the design, so it is known no sooner than the systems are."""
        battle, side, level = self._battle, self._side, self.level(ship)
        if side is None or not battle.terms.bogeys:
            return ship.name
        if ship.side == side:
            # The engine puts its side before a name only if the enemy has the same design.
            prefix = f"{battle.terms.side_names[side]} "
            added = ship.name.startswith(prefix + ship.design.name)
            return ship.name.removeprefix(prefix) if added else ship.name
        if level >= SYSTEMS:
            return ship.name
        what = "bogey" if level == BOGEY else battle.terms.guess(ship.design, level)[0].ship_class
        return f"{what.capitalize()} {self.code(ship)}"

    def _stand_ins(self, called: dict[str, str]) -> dict[str, str]:
        """A decision names a contact by where it is."""
        battle = self._battle
        sides = range(battle.sides) if self._side is None else [self._side]
        return {
            battle.seen(side, ship).name: called[ship.name]
            for side in (sides if battle.terms.bogeys else ())
            for ship in sorted(battle.enemies(side), key=self.code)
        }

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
