"""Fighters against fighters, at the start of step 7 (FT-FTR-4, FT-FTR-7, FX-FTR-9)."""

from typing import Final

from firecon.core.decisions import Choose
from firecon.core.dice import Purpose
from firecon.core.engine.referee import Referee
from firecon.games.fullthrust.battle.fighters import events
from firecon.games.fullthrust.battle.fighters.aces import WITH_GROUP, AceDuel
from firecon.games.fullthrust.battle.fighters.group import FighterGroup, groups_among
from firecon.games.fullthrust.battle.state import Battle

DOGFIGHT: Final = "dogfight"

_DOGFIGHT: Final = Purpose("a dogfight")
_DUEL: Final = Purpose("a duel of aces")


class PickFoe(Choose):
    def __init__(self, group: FighterGroup, foes: list[FighterGroup]) -> None:
        super().__init__(DOGFIGHT, group.ship.side, group.ship.unit, len(foes))
        self.group = group
        self.foes = foes

    def question(self) -> str:
        return f"Which group does {self.group.name()} fire at?"

    def option_names(self) -> list[str]:
        return [foe.name() for foe in self.foes]


def fight_dogfights(referee: Referee[Battle]) -> None:
    """Every group rolls before any loss comes off."""
    battle = referee.state
    groups = groups_among(battle.incoming)
    foes = [group.in_contact(battle.incoming) for group in groups]
    _meet_escorts(referee, groups, foes)
    pairs = [
        (group, foes[n][referee.ask(PickFoe(group, foes[n])) if len(foes[n]) > 1 else 0])
        for n, group in enumerate(groups)
        if foes[n]
    ]
    duels = [_picks_a_duel(referee, group, foe) for group, foe in pairs]
    fallen: list[FighterGroup] = []  # the groups whose aces are picked off
    for number, (group, foe) in enumerate(pairs):
        group.dogfighting = group.fought = True
        if group.left() > 1 or not duels[number]:
            _fire_together(referee, group, foe, duels[number])
        if duels[number] and _duel(referee, group, foe) and foe not in fallen:
            fallen.append(foe)
    for foe in fallen:
        foe.blasted += 1
        foe.source.ace_lost = True
    for group in groups:
        group.announce_if_lost(referee, "FT-FTR-4")
    battle.clear_markers()


def _picks_a_duel(referee: Referee[Battle], group: FighterGroup, foe: FighterGroup) -> bool:
    return group.has_ace() and foe.has_ace() and referee.ask(AceDuel(group, foe)) != WITH_GROUP


def _fire_together(
    referee: Referee[Battle], group: FighterGroup, foe: FighterGroup, without_ace: bool
) -> None:
    fighters = group.left() - 1 if without_ace else group.left()
    hand = referee.hand(_DOGFIGHT, group.ship.unit, group.source.code)
    kills = group.dogfight_die().total(hand, fighters if without_ace else group.shots(fighters))
    foe.blasted += kills
    if referee.listening:
        referee.tell(
            events.Dogfight(
                group=group.name(),
                fighters=fighters,
                edge=0 if without_ace else group.edge(),
                spent=group.endurance == 0,
                foe=foe.name(),
                kills=kills,
                dice=tuple(hand.faces),
            )
        )


def _duel(referee: Referee[Battle], group: FighterGroup, foe: FighterGroup) -> bool:
    """Whether its ace kills theirs. The die can kill nobody else, so it earns no reroll."""
    face = referee.hand(_DUEL, group.ship.unit, group.source.code).roll()
    killed = group.dogfight_die().scores[face - 1] > 0
    if referee.listening:
        referee.tell(
            events.AceDuelled(group=group.name(), foe=foe.name(), killed=killed, dice=(face,))
        )
    return killed


def _meet_escorts(
    referee: Referee[Battle], groups: list[FighterGroup], foes: list[list[FighterGroup]]
) -> None:
    """Each free escort takes on one of the groups that attack its ship. The rest get through."""
    for number, attacker in enumerate(groups):
        target = attacker.target
        if target is None:
            continue
        free = [n for n, g in enumerate(groups) if g.escorting == target.index and not foes[n]]
        if free:
            escort = groups[free[0]]
            foes[number], foes[free[0]] = [escort], [attacker]
            attacker.target = None
            if referee.listening:
                referee.tell(
                    events.Intercepted(
                        group=attacker.name(), ship=target.name, escort=escort.name()
                    )
                )
