"""Exact odds in the naval game."""

from collections.abc import Sequence
from dataclasses import replace

from firecon.api.weapons import MOST_WEAPONS, one_or_more
from firecon.core.validation.arguments import FileName, Options, whole
from firecon.core.validation.errors import within
from firecon.core.validation.forms import Flag, Name, validate_value
from firecon.core.validation.names import several
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.ogre.design.design import HULL
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.odds.attacks import NavalOdds, NavalQuestion, attack_odds
from firecon.lab.descriptions import of_rules

__all__ = ["NavalOdds", "naval_odds"]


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
    weapons = one_or_more("weapon", weapon)
    for name, kind, value in (
        *(("weapon", Name, each) for each in weapons),
        ("target", Name, target),
        ("submerged", Flag, submerged),
    ):
        with within(name):
            validate_value(kind, value)
    defence = None if defence is None else whole("defence", defence, 0, 100)
    ring = None if ring is None else whole("ring", ring, 0, 1000)
    rulebook = load_rulebook(OGRE_NAVAL, RuleSelection(rules, options or {}, plugins))
    sizes = [whole("groups", size, 1, MOST_WEAPONS) for size in several(groups)]
    asked = NavalQuestion(
        weapons=weapons,
        groups=sizes,
        target=target,
        submerged=submerged,
        defence=defence,
        ring=ring,
    )
    return replace(attack_odds(rulebook.tables, asked), run_with=of_rules(rulebook))
