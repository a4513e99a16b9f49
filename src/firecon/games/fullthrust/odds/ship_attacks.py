"""The exact odds of one ship's whole fire on another."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from firecon.core.odds.ranges import LONGEST_RANGE_MU
from firecon.core.validation.errors import InputError
from firecon.formats.lookup import Reference
from firecon.games.fullthrust.arcs import ARC_NAMES, arc_mask
from firecon.games.fullthrust.battle.controls import sharing_among
from firecon.games.fullthrust.battle.ship import Ship
from firecon.games.fullthrust.design.fitting import BAY, MISSILE
from firecon.games.fullthrust.design.hull import row_lengths
from firecon.games.fullthrust.formats.ships import read_ship
from firecon.games.fullthrust.odds.ship_fire import ShipFire
from firecon.games.fullthrust.odds.ship_fire_odds import (
    NotFiring,
    ShipFireOdds,
    not_firing,
    outcome,
)
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.building import build
from firecon.lab.descriptions import RunWith, of_rules


@dataclass(frozen=True, kw_only=True)
class Matchup:
    """Who fires at whom. `screens`, `armour` and `hull_rows` are the target's."""

    attacker: str
    target: str
    painter: str | None
    arc: str
    screens: int
    armour: int
    hull_rows: list[int]
    rules: Mapping[str, Mapping[str, object]]
    run_with: RunWith
    legal: bool
    problems: list[str]
    notices: list[str]


@dataclass(frozen=True, kw_only=True)
class AttackOdds(ShipFireOdds, Matchup):
    """One ship's fire on another at one range."""

    range_mu: float


@dataclass(frozen=True, kw_only=True)
class BandOdds(ShipFireOdds):
    """The odds at any range over `from_mu`, up to and including `to_mu`."""

    from_mu: float
    to_mu: float


@dataclass(frozen=True, kw_only=True)
class AttackTable(Matchup):
    """One ship's fire on another at every range. `not_firing` holds the guns that never can."""

    ranges: list[BandOdds]
    not_firing: list[NotFiring]

    def to_json(self) -> dict[str, object]:
        return asdict(replace(self, ranges=[])) | {"ranges": [b.to_json() for b in self.ranges]}


def take_aim(
    rulebook: Rulebook, attacker: Reference, target: Reference, arc: str, painter: Reference | None
) -> ShipFire:
    friend = None if painter is None else _friend(painter, rulebook)
    return ShipFire(
        _ship(0, attacker, rulebook), _ship(1, target, rulebook), arc_mask([arc]), friend
    )


def odds_at(aim: ShipFire, range_mu: float) -> AttackOdds:
    matchup, result = _matchup(aim, range_mu), outcome(aim, range_mu)
    return AttackOdds(**vars(matchup), **vars(result), range_mu=range_mu)


def odds_at_every_range(aim: ShipFire) -> AttackTable:
    ranges = [
        BandOdds(**vars(outcome(aim, far)), from_mu=near, to_mu=far)
        for near, far in aim.range_bands(LONGEST_RANGE_MU)
    ]
    return AttackTable(**vars(_matchup(aim, 0.0)), ranges=ranges, not_firing=not_firing(aim, 0.0))


def _ship(index: int, reference: Reference, rulebook: Rulebook) -> Ship:
    """The attacker is 0, the target 1, and the attacker's friend 2."""
    design = build(read_ship(reference), rulebook)
    return Ship(index, index, index % 2, design.name, design, rulebook)


def _friend(reference: Reference, rulebook: Rulebook) -> Ship:
    ship, shared = _ship(2, reference, rulebook), rulebook.shared_controls
    if shared is not None and sharing_among([ship]) is None:
        raise InputError(shared.why_not(ship), "painter")
    return ship


def _matchup(aim: ShipFire, range_mu: float) -> Matchup:
    ships, target = [*filter(None, (aim.shooter, aim.target, aim.friend))], aim.target
    problems = [f"{s.name}: {fault}" for s in ships for fault in s.design.bill.problems]
    notices = [f"{s.name}: {note}" for s in ships for note in s.design.bill.notices]
    notices += [f"{aim.shooter.name}: {note}" for note in _left_out(aim, range_mu)]
    return Matchup(
        attacker=aim.shooter.name,
        target=target.name,
        painter=aim.friend.name if aim.friend else None,
        arc=next(name for name in ARC_NAMES if arc_mask([name]) == aim.arc),
        screens=target.screen,
        armour=target.armour,
        hull_rows=row_lengths(target.design.row_ends),
        rules=target.rulebook.settings(),
        run_with=of_rules(target.rulebook),
        legal=not problems,
        problems=list(dict.fromkeys(problems)),
        notices=list(dict.fromkeys(notices)),
    )


def _left_out(aim: ShipFire, range_mu: float) -> list[str]:
    fittings = aim.shooter.design.fittings
    ordnance = dict.fromkeys(f.title for f in fittings if f.launcher or f.role in (BAY, MISSILE))
    notes = [
        f"its {shot.weapon} counts for its damage only, not for any system that it wrecks."
        for shot in aim.shots(range_mu)
        if shot.attack.wrecks_on > 0
    ]
    if ordnance:
        notes.append(
            "missiles and fighters are not direct fire, so these odds leave out its "
            f"{', '.join(ordnance)}."
        )
    return notes
