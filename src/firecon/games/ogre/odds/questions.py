"""The question of odds that the naval game answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from firecon.core.questions import Input
from firecon.core.validation.arguments import FileName, Options
from firecon.formats.implied_rules import rulebook_for
from firecon.formats.rulesets import Rules, RuleSelection
from firecon.games.interface.odds import Choices, OddsQuestion
from firecon.games.ogre.design.blueprint import GAME
from firecon.games.ogre.design.design import HULL
from firecon.games.ogre.odds.attacks import FirePlan, NavalOdds, attack_odds
from firecon.games.ogre.odds.mock_ups import target_names, weapon_names
from firecon.games.ogre.rulebook import NavalRulebook
from firecon.games.registry import GAMES
from firecon.lab.descriptions import of_rules

if TYPE_CHECKING:
    from firecon.render.terminal import Screen

_MOST_WEAPONS = 50

_WEAPON = Input(
    help="Such as heavy-naval-gun or gev. Repeat it for each one.",
    most_entries=_MOST_WEAPONS,
    metavar="NAME",
    choices="weapons",
    more="more_weapons",
    wide=True,
)
_TARGET = Input(
    help="hull, treads, weapon, boat, a weapon's name, or a stock unit such as gev.",
    choices="targets",
    wide=True,
)
_GROUPS = Input(
    help="How many of the weapons, in order, make each attack.",
    least=1,
    most=_MOST_WEAPONS,
    unless_given="all that may",
    metavar="2,2",
    commas=True,
)
_SUBMERGED = Input("The target is submerged", "The target is under water.")
_DEFENCE = Input(
    "Target's defence",
    "The target's.",
    least=0,
    most=100,
    unless_given="its own; 3 for weapon or boat",
    flags=["--defence", "--defense"],
    blank="its own",
)
_RING = Input(
    "Ring of a cruise missile's blast",
    "The target's ring in a cruise missile's blast.",
    least=0,
    most=1000,
    unless_given="0",
    blank="0",
)


class NavalQuestion(OddsQuestion[NavalRulebook, NavalOdds]):
    """The fire of one weapon or several in the Ogre naval game."""

    name = "naval"
    title = "Ogre naval"
    about = (
        "Weapons attack a fresh target that is in range. They combine as far as the rules allow."
    )
    example = "--weapon torpedo --target hull --submerged"
    sections = {"The attack": ("weapon", "more_weapons", "target", "defence", "ring", "submerged")}
    starts = {"weapon": "heavy-naval-gun"}
    result = NavalOdds

    weapon: Annotated[Sequence[str], _WEAPON]
    target: Annotated[str, _TARGET] = HULL
    groups: Annotated[Sequence[int], _GROUPS] = ()
    submerged: Annotated[bool, _SUBMERGED] = False
    defence: Annotated[int | None, _DEFENCE] = None
    ring: Annotated[int | None, _RING] = None

    @classmethod
    def choices(cls, rulebook: NavalRulebook) -> Mapping[str, Choices]:
        return {
            "weapons": list(dict.fromkeys(weapon_names(rulebook.tables))),
            "targets": list(dict.fromkeys(target_names(rulebook.tables))),
        }

    def answer(self, rulebook: NavalRulebook) -> NavalOdds:
        plan = FirePlan(
            weapons=self.weapon,
            groups=self.groups,
            target=self.target,
            submerged=self.submerged,
            defence=self.defence,
            ring=self.ring,
        )
        return replace(attack_odds(rulebook.tables, plan), run_with=of_rules(rulebook))

    def printer(self) -> "Callable[[Screen, NavalOdds], None]":
        from firecon.games.ogre.odds.printing import show_naval_odds

        return show_naval_odds


def naval_odds(
    weapon: str | Sequence[str],
    target: str = HULL,
    *,
    groups: Sequence[int] = (),
    submerged: bool = False,
    defence: int | None = None,
    ring: int | None = None,
    rules: Rules | None = None,
    options: Options | None = None,
    plugins: Sequence[FileName] = (),
) -> NavalOdds:
    """The fire of one weapon or several, all in range of one target.

    They combine as far as the rules allow, unless `groups` says how many of them, in order, make
    each attack.

    The `target` is hull, treads, weapon, boat, the name of a weapon, or a stock unit such as gev.
    `ring` is the one of a cruise missile's blast that it is in, before cover.
    """
    question = NavalQuestion(
        weapon=weapon,
        target=target,
        groups=groups,
        submerged=submerged,
        defence=defence,
        ring=ring,
    )
    selection = RuleSelection(rules, options or {}, plugins)
    return question.answer(rulebook_for(GAMES[GAME], question, selection))
