"""The plain choices: aiming a depth charge, and firing at a missile."""

from firecon.games.ogre.battle.charges import HOLD, AimCharge
from firecon.games.ogre.battle.lasers import TRY, Intercept
from firecon.games.ogre.battle.state import NavalBattle
from firecon.games.ogre.odds.strikes import charge
from firecon.games.ogre.play.shown_odds import chances_of, killed, two_dice_reach
from firecon.games.ogre.play.targets import name_of_part, parts_of
from firecon.play.asking import Asker
from firecon.play.choosing import ChoiceOption, ChooseAsker
from firecon.play.sight import Sight


def aim_charge(decision: AimCharge, sight: Sight[NavalBattle]) -> Asker:
    terms, weapon, target = sight.battle.terms, decision.mount.weapon, decision.target
    alike = {part: parts for parts in parts_of(target) for part in parts}
    options, same_as = [ChoiceOption(name="keep the charge")], {}
    for number, part in enumerate(decision.parts, 1):
        odds = chances_of(terms, [charge(weapon, part)], target, part)
        options.append(
            ChoiceOption(name=f"{target.name}: {name_of_part(target, alike[part])}", odds=odds)
        )
        if part != alike[part][0]:
            same_as[number] = 1 + decision.parts.index(alike[part][0])
    piece = sight.id_of(target)
    return ChooseAsker(decision, sight, options, piece=piece, nothing=HOLD, same_as=same_as)


def intercept(decision: Intercept, sight: Sight[NavalBattle]) -> Asker:
    if decision.mount.weapon.laser:
        cost = "It then cannot attack in its own turn (OG-LAS-2)."
    else:
        cost = "That spends a round (OG-CM-2)."
    odds = killed(decision.missile, f"{decision.needs}+", two_dice_reach(decision.needs), 0.0)
    options = [ChoiceOption(name="hold fire"), ChoiceOption(name="fire", odds=odds, note=cost)]
    return ChooseAsker(decision, sight, options, piece=sight.id_of(decision.guard), nothing=1 - TRY)
