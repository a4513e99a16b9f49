"""How far a naval unit moves and fires, and what a target does to its weapons."""

from firecon.games.ogre.battle.aim import BODY, share_of_attack, why_immune
from firecon.games.ogre.battle.unit import Unit
from firecon.play.scenes import Zone


def bands(unit: Unit, target: Unit | None) -> list[Zone]:
    """A weapon that cannot harm the target is left out."""
    reaches = [(f'move: {unit.speed()}"', float(unit.speed()))] if unit.can_move() else []
    for battery in unit.batteries:
        weapon = battery.weapon
        share = 1.0 if target is None else share_of_attack(weapon, target)
        if battery.shots > 0 and share > 0.0 and weapon.aimed:
            strength = unit.attack_of(battery.mount) * share
            label = f'{weapon.name}: strength {strength:g}, range {weapon.range:g}"'
            reaches.append((label, weapon.range))
    at = (unit.x, unit.y)
    return [Zone(at=at, radius=radius, label=label) for label, radius in dict(reaches).items()]


def why_changed(unit: Unit, target: Unit) -> list[str]:
    notes = []
    for battery in unit.batteries:
        weapon = battery.weapon
        share, immune = share_of_attack(weapon, target), why_immune(weapon, target, BODY)
        if immune is not None:
            notes.append(str(immune))
        elif share != 1.0:
            what = "a submerged unit" if target.footing.submerged else "a GEV"
            notes.append(f"The {weapon.name} has {share:.0%} of its strength against {what}.")
    return list(dict.fromkeys(notes))
