"""Escorting fighters as point defence (FT-FTR-7)."""

from typing import Final

from firecon.core.decisions import UNUSED, Allot
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.core.validation.errors import IllegalAnswerError
from firecon.games.fullthrust.battle.fighters import events
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.state import Battle

SCREEN_SHIP: Final = "escorts"

_FIRE: Final = Purpose("escorting fighters' fire")
_LOSSES: Final = Purpose("escorting fighters' losses")


class Escort(Allot):
    """Each escort group may fire at one of the missile markers that attack its ship."""

    def __init__(self, side: int, groups: list[FighterGroup], markers: list[Incoming]) -> None:
        options = [
            [n for n, marker in enumerate(markers) if not _barred_by(group, marker)]
            for group in groups
        ]
        super().__init__(SCREEN_SHIP, side, side, options)
        self.groups = groups
        self.markers = markers

    def question(self) -> str:
        return "Which missiles do the escorting fighters fire at?"

    def item_names(self) -> list[str]:
        return [group.name() for group in self.groups]

    def target_names(self) -> list[str]:
        return [marker.name() for marker in self.markers]

    def why_not(self, item: int, target: int) -> IllegalAnswerError:
        group, marker = self.groups[item], self.markers[target]
        reason = f"{group.name()} cannot fire at {marker.name()}."
        return IllegalAnswerError(reason, _barred_by(group, marker))


def _barred_by(group: FighterGroup, marker: Incoming) -> str:
    guarding = marker.target is not None and marker.target.index == group.escorting
    return marker.immune() if guarding and not isinstance(marker, FighterGroup) else "FT-FTR-7"


def allot_escorts(
    referee: Referee[Battle], side: int, markers: list[Incoming]
) -> list[tuple[FighterGroup, int]]:
    """The groups that fire, each with its marker's number."""
    groups = [
        group
        for group in groups_among(referee.state.incoming)
        if group.ship.side == side and group.escorting >= 0
        if group.endurance > 0 and not group.dogfighting and group.left() > 0
    ]
    decision = Escort(side, groups, markers) if groups else None
    if decision is None or not decision.has_options():
        return []
    return [(groups[item], n) for item, n in enumerate(referee.ask(decision)) if n != UNUSED]


def fire_escort(referee: Referee[Battle], group: FighterGroup, marker: Incoming) -> None:
    """Kills beyond the missiles that are there cost no fighters."""
    defence = group.tables.escort
    die = marker.defence_die(defence)
    if marker.house_rule and die is not defence.die and die is not defence.at_missile:
        referee.state.tally.rule_acted(marker.house_rule)
    fire = referee.hand(_FIRE, group.ship.unit, group.source.code)
    fighters = group.left()
    scored = die.total(fire, fighters)
    kills = min(marker.left(), scored)
    risk = referee.hand(_LOSSES, group.ship.unit, group.source.code)
    lost_on = group.tables.escort_lost_on
    lost = min(fighters, len([1 for _ in range(kills) if risk.roll() >= lost_on]))
    marker.kills += kills
    group.kills += lost
    group.fought = True
    if referee.listening:
        referee.tell(
            events.EscortFired(
                group=group.name(),
                fighters=fighters,
                target=marker.name(),
                note=marker.defence_note(),
                kills=kills,
                surplus=scored - kills,
                dice=tuple(fire.faces),
            )
        )
        if kills > 0:
            referee.tell(
                events.EscortLosses(
                    group=group.name(), lost_on=lost_on, lost=lost, dice=tuple(risk.faces)
                )
            )
        group.announce_if_lost(referee, "FT-FTR-7")
