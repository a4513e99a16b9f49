"""The question of a missile's price."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Annotated

from firecon.core.questions import Input
from firecon.core.validation.advice import Advice, Using
from firecon.core.validation.arguments import FileName, Options
from firecon.core.validation.errors import InputError
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.fullthrust.houserules.modular_missiles import inputs
from firecon.games.fullthrust.houserules.modular_missiles.battle.build import RULE
from firecon.games.fullthrust.houserules.modular_missiles.parts import MOST_MASS
from firecon.games.fullthrust.houserules.modular_missiles.pricing import (
    MissileList,
    MissileReport,
    missile_in,
    unbeaten_like,
)
from firecon.games.fullthrust.plan import GAME
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.interface.odds import PricingQuestion, Warnings
from firecon.games.registry import GAMES

if TYPE_CHECKING:
    from firecon.render.terminal import Screen

_LIST = Input(
    help="List the legal missiles that no other beats in every respect. "
    "Any parts that you give narrow the list.",
    flags=["--list"],
)
_MASS = Input(help="With --list, only missiles of this mass.", least=1, most=MOST_MASS, metavar="N")


class MissilePriceQuestion(PricingQuestion[Rulebook, MissileReport | MissileList]):
    """Price a missile under modular-missiles, or list the best ones."""

    name = "missile"
    about = "A modular missile's mass, points and reach."
    example = "--drive fast --fuel 2 --warhead normal --warhead emp"
    report = MissileReport

    drive: Annotated[str | None, inputs.DRIVE] = None
    fuel: Annotated[int | None, inputs.FUEL] = None
    guidance: Annotated[str | None, inputs.GUIDANCE] = None
    warheads: Annotated[Sequence[str] | None, inputs.WARHEADS] = None
    listing: Annotated[bool, _LIST] = False
    mass: Annotated[int | None, _MASS] = None

    @classmethod
    def price(cls, entry: Mapping[str, object], rulebook: Rulebook) -> MissileReport:
        return missile_in({**entry, "type": "missile"}, rulebook)

    def answer(self, rulebook: Rulebook) -> MissileReport | MissileList:
        if self.listing:
            return unbeaten_like(self.entry(), self.mass, rulebook)
        if self.mass is not None:
            listing = Using("--list", "`firecon.best_missiles`")
            remedy = Advice("List missiles by mass", listing, ", or leave this out.")
            raise InputError("a missile's parts set its mass.", "mass", remedy=remedy)
        return missile_in(self.entry(), rulebook)

    def printer(self) -> "Callable[[Screen, MissileReport | MissileList], None]":
        from firecon.games.fullthrust.houserules.modular_missiles.printing import show_price

        return show_price

    def warnings(self, result: MissileReport | MissileList) -> Warnings:
        """Its bill lists its problems."""
        return Warnings(legal=isinstance(result, MissileList) or result.legal)

    def entry(self) -> dict[str, object]:
        return inputs.missile_entry(self.drive, self.fuel, self.guidance, self.warheads)


def missile(
    *,
    drive: str = "normal",
    fuel: int = 1,
    guidance: str = "normal",
    warheads: str | Sequence[str] = "normal",
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> MissileReport:
    """Price a missile under `modular-missiles`, and check that it is legal."""
    question = MissilePriceQuestion(drive=drive, fuel=fuel, guidance=guidance, warheads=warheads)
    selection = RuleSelection(rules, options or {}, plugins, [RULE])
    return missile_in(question.entry(), rulebook_for(GAMES[GAME], question, selection))


def best_missiles(
    *,
    mass: int | None = None,
    drive: str | None = None,
    fuel: int | None = None,
    guidance: str | None = None,
    warheads: str | Sequence[str] | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> MissileList:
    """The legal missiles that no other beats in every respect. Each argument narrows the list.

    `warheads` keeps those that carry at least these, and no other kind.
    """
    question = MissilePriceQuestion(
        drive=drive, fuel=fuel, guidance=guidance, warheads=warheads, mass=mass
    )
    selection = RuleSelection(rules, options or {}, plugins, [RULE])
    rulebook = rulebook_for(GAMES[GAME], question, selection)
    return unbeaten_like(question.entry(), question.mass, rulebook)
