"""The exact odds of one modular missile."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from firecon.api.odds import BEAM_CLASSES, MOST_DEFENCES, checked_range, point_defences
from firecon.core.odds import DescribedOdds
from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.forms import Whole, validate, validate_value
from firecon.formats.rulesets import Rules
from firecon.games.fullthrust.battle.missiles.missile import build_of
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.fleet_book import FLEET_BOOK
from firecon.games.fullthrust.houserules.modular_missiles.pricing import (
    Warheads,
    missile_entry,
    with_missiles,
)
from firecon.games.fullthrust.odds.attacks import mock_up
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.lab.descriptions import of_rules

if TYPE_CHECKING:
    from firecon.games.fullthrust.houserules.modular_missiles.odds import Strike

_Classes = Annotated[list[Whole], Field(max_length=MOST_DEFENCES)]
_MOST_DICE = 200
_MOST_LIGHT_BEAMS = 90  # with the other defences, as many systems as a ship may have


@dataclass(frozen=True, kw_only=True)
class MissileOdds(DescribedOdds):
    """As `Odds`, the damage rolled. Every chance allows for the missile being shot down.

    `through` is the chance that it is not. `emp` is the chance that the target's systems have to
    check, and `emp_system` that any one of them fails. `needle` is the chance of wrecking the
    system named, and `mishap` that a jump explodes.
    """

    through: float
    emp: float
    emp_system: float
    needle: float
    mishap: float
    name: str
    mass: int
    legal: bool
    problems: list[str]
    notices: list[str]

    def to_json(self) -> dict[str, object]:
        return asdict(self) | super().to_json()


def missile_odds(
    *,
    drive: str = "normal",
    fuel: int = 1,
    guidance: str = "normal",
    warheads: Warheads = "normal",
    pds: int = 0,
    scatterguns: int = 0,
    light_beams: int = 0,
    fighters: int = 0,
    beams: Sequence[int] = (),
    range_mu: float = 6,
    screens: int = 0,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> MissileOdds:
    """What a missile does to the ship that it attacks, under `modular-missiles`.

    `light_beams` are class 1 beams used as point defence, and `fighters` are single escorts.
    `beams` holds the class of each beam that fires at a heavy missile from `range_mu`.
    """
    rulebook = with_missiles(rules, options, plugins)
    entry = missile_entry(drive, fuel, guidance, warheads)
    defences = missile_defences(pds, scatterguns, light_beams, screens)
    return strike_odds(strike_by(rulebook, entry, defences, fighters, beams, range_mu), rulebook)


def missile_defences(
    pds: int, scatterguns: int, light_beams: int, screens: int
) -> list[dict[str, Any]]:
    beams = whole("light-beams", light_beams, 0, _MOST_LIGHT_BEAMS)
    return [
        *point_defences(pds, scatterguns),
        {"type": "beam", "class": 1, "count": beams},
        {"type": "screen", "count": whole("screens", screens, 0, FLEET_BOOK.most_screens)},
    ]


def strike_by(
    rulebook: Rulebook,
    entry: dict[str, Any],
    defences: list[dict[str, Any]],
    fighters: int,
    beams: Sequence[int],
    range_mu: float,
) -> "Strike":
    # Imported only now that the rule has been found, so that the rest outlives its removal.
    from firecon.games.fullthrust.houserules.modular_missiles.odds import Strike

    rulebook.missile(validate(Entry, entry))  # so that a fault is not placed in the mock-up ship
    carrier = mock_up(rulebook, [entry])
    if sum(warhead.dice for warhead in build_of(carrier.missiles[0]).warheads) > _MOST_DICE:
        raise InputError(f"that is over {_MOST_DICE} dice of damage. Fit fewer.", "warhead")
    return Strike(
        carrier,
        mock_up(rulebook, defences),
        mock_up(rulebook, [{"type": "beam", "class": rank} for rank in _classes(beams)]),
        checked_range(range_mu),
        whole("fighters", fighters, 0, MOST_DEFENCES),
    )


def strike_odds(strike: "Strike", rulebook: Rulebook) -> MissileOdds:
    return MissileOdds(
        **vars(strike.damage()),
        through=strike.through,
        emp=strike.emp(),
        emp_system=strike.emp_system(),
        needle=strike.needle(),
        mishap=strike.mishap(),
        name=strike.build.title,
        mass=strike.build.mass,
        legal=not strike.build.problems,
        problems=list(strike.build.problems),
        notices=strike.notices,
        run_with=of_rules(rulebook),
    )


def _classes(beams: Sequence[int]) -> list[int]:
    with within("beam"):
        listed: list[int] = validate_value(_Classes, beams)
    return [whole("beam", rank, 1, BEAM_CLASSES[-1]) for rank in listed]
