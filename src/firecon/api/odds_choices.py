"""What a question of odds may name, for a form to offer."""

from dataclasses import dataclass, field, replace

from firecon.api.odds import BEAM_CLASSES, LEVELS
from firecon.formats.rulesets import Rules, RuleSelection, load_rulebook
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.game import FULL_THRUST
from firecon.games.ogre.game import OGRE_NAVAL
from firecon.games.ogre.mock_ups import target_names, weapon_names


@dataclass(frozen=True, kw_only=True)
class FullThrustChoices:
    """`levels` are of stealth, ECM, fire control and guidance.

    `launchers` has the listed patterns, each with its usual missiles; a volley may name others.
    The lists that belong to a house rule are empty if this firecon lacks it.
    """

    beam_classes: list[int]
    screens: list[int]
    levels: list[int]
    arcs: list[str]
    launchers: dict[str, list[str]] = field(default_factory=dict)
    volley_warheads: list[str] = field(default_factory=list)
    drives: list[str] = field(default_factory=list)
    guidances: list[str] = field(default_factory=list)
    missile_warheads: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class NavalChoices:
    weapons: list[str]
    targets: list[str]


def full_thrust_choices(rules: Rules) -> FullThrustChoices:
    rulebook = load_rulebook(FULL_THRUST, RuleSelection(rules))
    known = {rule.name for rule in (*rulebook.rules, *rulebook.dormant)}
    choices = FullThrustChoices(
        beam_classes=list(BEAM_CLASSES),
        screens=list(range(rulebook.most_screens + 1)),
        levels=list(LEVELS),
        arcs=list(ARC_NAMES),
    )
    # Each rule is imported only once it has been found, so that the rest outlives its removal.
    if "revised-salvos" in known:
        from firecon.games.fullthrust.houserules.revised_salvos.sizes import listed_patterns
        from firecon.games.fullthrust.houserules.revised_salvos.warheads import KINDS

        choices = replace(choices, launchers=listed_patterns(), volley_warheads=list(KINDS))
    if "modular-missiles" in known:
        from firecon.games.fullthrust.houserules.modular_missiles.parts import (
            DRIVES,
            GUIDANCE,
            WARHEADS,
        )

        choices = replace(
            choices, drives=[*DRIVES], guidances=[*GUIDANCE], missile_warheads=[*WARHEADS]
        )
    return choices


def naval_choices(rules: Rules) -> NavalChoices:
    tables = load_rulebook(OGRE_NAVAL, RuleSelection(rules)).tables
    weapons, targets = (dict.fromkeys(names(tables)) for names in (weapon_names, target_names))
    return NavalChoices(weapons=list(weapons), targets=list(targets))
