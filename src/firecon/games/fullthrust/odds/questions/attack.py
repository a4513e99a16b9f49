"""The odds of one ship's whole fire on another."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, overload

from firecon.core.odds.ranges import RangeMean
from firecon.core.questions import Input
from firecon.core.validation.arguments import FileName, Options
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.lookup import Reference
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.odds.questions.shared import RANGE
from firecon.games.fullthrust.odds.ship_attacks import (
    AttackOdds,
    AttackTable,
    odds_at,
    odds_at_every_range,
    take_aim,
)
from firecon.games.fullthrust.odds.ship_fire import ShipFire
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import OddsQuestion, Warnings
from firecon.games.registry import GAMES

if TYPE_CHECKING:
    from firecon.render.terminal import Screen

_SHIP = Input(design=True, positional=True)
_ARC = Input(
    "Attacker's arc",
    "The attacker's arc that the target is in: F, FS, AS, A, AP or FP.",
    one_of=ARC_NAMES,
    metavar="ARC",
    choices="arcs",
)
_PAINTER = Input(
    "A friend that paints the target",
    "A friend, near enough, that shares one of its fire controls.",
    design=True,
    for_rule=True,
    metavar="SHIP",
    blank="none",
)


class AttackOddsQuestion(OddsQuestion[Rulebook, AttackOdds | AttackTable]):
    """One ship's whole fire on another: damage, thresholds and the kill."""

    name = "attack"
    title = "Ship against ship"
    about = "One turn of a ship's direct fire on another. Both start undamaged."
    example = "citadel hammer --range 18 --arc FS"
    sections = {"The ships": ("attacker", "target", "painter"), "The shot": ("arc", "range_mu")}
    starts = {"attacker": "citadel", "target": "hammer", "range_mu": 18}
    result = AttackOdds

    attacker: Annotated[
        Reference, replace(_SHIP, help="The ship that fires: a file or a built-in's name.")
    ]
    target: Annotated[Reference, replace(_SHIP, help="The ship that it fires at.")]
    range_mu: Annotated[float | None, replace(RANGE, unless_given="every range")] = None
    arc: Annotated[str, _ARC] = "F"
    painter: Annotated[Reference | None, _PAINTER] = None

    def answer(self, rulebook: Rulebook) -> AttackOdds | AttackTable:
        aim = self._aim(rulebook)
        return odds_at_every_range(aim) if self.range_mu is None else odds_at(aim, self.range_mu)

    def by_range(self, rulebook: Rulebook) -> list[RangeMean]:
        return self._aim(rulebook).by_range()

    def printer(self) -> "Callable[[Screen, AttackOdds | AttackTable], None]":
        from firecon.games.fullthrust.odds.printing import show_attack

        return show_attack

    def warnings(self, result: AttackOdds | AttackTable) -> Warnings:
        return Warnings(result.notices, result.problems, result.legal)

    def caption(self, result: AttackOdds | AttackTable) -> str:
        hull = "/".join(map(str, result.hull_rows))
        return (
            f"{result.target} has screens {result.screens}, armour {result.armour} and hull {hull}."
        )

    def _aim(self, rulebook: Rulebook) -> ShipFire:
        return take_aim(rulebook, self.attacker, self.target, self.arc, self.painter)


@overload
def attack_odds(
    attacker: Reference,
    target: Reference,
    range_mu: float,
    *,
    arc: str = ...,
    painter: Reference | None = ...,
    rules: Rules | None = ...,
    options: Options | None = ...,
    plugins: Sequence[FileName] = ...,
) -> AttackOdds: ...


@overload
def attack_odds(
    attacker: Reference,
    target: Reference,
    range_mu: None = ...,
    *,
    arc: str = ...,
    painter: Reference | None = ...,
    rules: Rules | None = ...,
    options: Options | None = ...,
    plugins: Sequence[FileName] = ...,
) -> AttackTable: ...


def attack_odds(
    attacker: Reference,
    target: Reference,
    range_mu: float | None = None,
    *,
    arc: str = "F",
    painter: Reference | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> AttackOdds | AttackTable:
    """One turn of a ship's direct fire on an undamaged target that is in its `arc`.

    With no range, the result is a table over all ranges. A `painter` is a friend that is near
    enough to share a fire control, and switches on the house rule for that.
    """
    question = AttackOddsQuestion(
        attacker=attacker,
        target=target,
        range_mu=range_mu,
        arc=arc,
        painter=painter,
    )
    selection = RuleSelection(rules, options or {}, plugins)
    return question.answer(rulebook_for(GAMES[GAME], question, selection))
