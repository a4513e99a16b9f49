"""The exact odds of naval fire on one target, from the same profile and table that battles use."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate

from firecon.core.odds import Chances, DescribedOdds
from firecon.core.validation.errors import IllegalAnswerError, InputError, within
from firecon.core.validation.names import counted, match
from firecon.games.ogre.battle import aim
from firecon.games.ogre.battle.blast import GROUND_ZERO, blast_roll, rings_of_cover
from firecon.games.ogre.combat_table import CERTAIN, COLUMN_NAMES, CombatTable
from firecon.games.ogre.odds.groupings import Group, Split, fewest_attacks, in_order, splits
from firecon.games.ogre.odds.mock_ups import is_infantry, target_for, weapon_named, weapon_names
from firecon.games.ogre.odds.strikes import Strike, aimed, boxes_taken, charge, kill_and_hurt
from firecon.games.ogre.tables import NavalTables

KILLS = "kills"

_BEST_LISTED = 6


@dataclass(frozen=True)
class NavalAttack:
    weapons: list[str]
    columns: list[str]  # the odds that it rolls at; a depth charge has one for each strength


@dataclass(frozen=True)
class Grouping:
    """One way of dividing the weapons among attacks, with its figures as in `NavalOdds`."""

    attacks: list[NavalAttack]
    mean: float
    hit: float
    disabled: float


@dataclass(frozen=True)
class NavalOdds(DescribedOdds):
    """Hull boxes or treads lost. Against anything else, the result is 1 if it is destroyed."""

    counts: str  # "hull", "treads", "structure" or "kills"
    columns: list[str]  # those of all its attacks
    hit: float  # the chance that it does damage, or destroys
    disabled: float  # the chance of a D that has some lesser effect
    note: str = ""  # why a weapon cannot attack, or what the figures cover
    attacks: list[NavalAttack] = field(default_factory=list)
    groupings: list[Grouping] = field(default_factory=list)  # best first, if there is a choice


@dataclass(frozen=True, kw_only=True)
class FirePlan:
    weapons: Sequence[str]
    groups: Sequence[int]  # how many of the weapons make each attack; if empty, as many as may
    target: str
    submerged: bool
    defence: int | None
    ring: int | None


def attack_odds(tables: NavalTables, plan: FirePlan) -> NavalOdds:
    with within("weapon"):
        named = [match(written, weapon_names(tables), "weapon") for written in plan.weapons]
    fire = _Fire(tables, plan, named)
    if any(weapon.cruise_missile for weapon in fire.weapons.values()):
        if len(named) > 1:
            raise InputError(
                "a cruise missile flies by itself (OG-CM-1).", "weapon", remedy="Give it alone."
            )
    elif plan.ring is not None:
        raise InputError("only a cruise missile's blast has rings.", "ring", remedy="Leave it out.")
    asked = _as_asked(fire, named, plan.groups)
    if plan.submerged and not (fire.target.gait.ogre or fire.target.gait.submarine):
        return replace(fire.odds(()), note="Only Ogres and submarines can be submerged.")
    if fire.weapons[named[0]].cruise_missile:
        return fire.blast(named[0], plan.ring or GROUND_ZERO)

    able = [name for name in named if name not in fire.idle]
    together = fewest_attacks(able, fire.may_join)
    singly = in_order([(name,) for name in able])
    chosen = asked if plan.groups else together
    every = splits(able, fire.may_join)
    notes = list(dict.fromkeys(map(str, fire.idle.values())))
    if not every:
        notes.append("There are too many ways of grouping these weapons to compare them all.")
    elif len(together) > 1:
        notes.append(str(fire.why_not(tuple(able))))
    return replace(
        fire.odds(chosen),
        note=" ".join(notes),
        groupings=_compared(fire, every, always=[together, singly, in_order(chosen)]),
    )


class _Fire:
    """Some weapons, by name, against one part of a target."""

    def __init__(self, tables: NavalTables, plan: FirePlan, named: list[str]) -> None:
        self._tables = tables
        self._table = CombatTable(list(dict(tables.combat).values()))
        self.weapons = {name: weapon_named(tables, name) for name in dict.fromkeys(named)}
        self._squads = {name: int(is_infantry(tables, name)) for name in self.weapons}
        self.target, self._part = target_for(
            tables,
            list(self.weapons.values()),
            plan.target,
            plan.submerged,
            plan.defence,
        )
        self.idle = {
            name: reason
            for name, weapon in self.weapons.items()
            if (reason := aim.why_immune(weapon, self.target, self._part))
        }

    def why_not(self, group: Group) -> IllegalAnswerError | None:
        if len(group) > 1 and any(self.weapons[name].depth_charge for name in group):
            return IllegalAnswerError("Each depth charge attacks by itself.", "ON-5")
        return aim.why_uncombined([self._squads[name] for name in group], self.target, self._part)

    def may_join(self, group: Group) -> bool:
        return self.why_not(group) is None

    def odds(self, split: Split) -> NavalOdds:
        return self._odds(split, [self._strike(group) for group in split])

    def blast(self, name: str, ring: int) -> NavalOdds:
        if ring == GROUND_ZERO:
            columns = [COLUMN_NAMES[CERTAIN]]
            return NavalOdds(
                **vars(Chances.certain(1).odds()),
                counts=KILLS,
                columns=columns,
                hit=1.0,
                disabled=0.0,
                note="Ring 0 destroys the whole unit (OG-CM-3). Give a ring for a near miss.",
                attacks=[NavalAttack([name], columns)],
            )
        ring += rings_of_cover(self._tables, self.target)
        roll = blast_roll(self._tables, self.target, self._part, ring)
        note = f"This is one roll. There is one for each {roll.boxes} left (OG-CM-5)."
        return replace(self._odds(((name,),), [lambda _: [roll]]), note=note if roll.boxes else "")

    def _strike(self, group: Group) -> Strike:
        weapons = [self.weapons[name] for name in group]
        if weapons[0].depth_charge:
            return charge(weapons[0], self._part)
        strength = sum(each.attack * aim.share_of_attack(each, self.target) for each in weapons)
        return aimed(weapons[0], strength, self._part)

    def _odds(self, split: Split, strikes: list[Strike]) -> NavalOdds:
        target, table = self.target, self._table
        if aim.is_hull(target, self._part):
            counts, disabled = target.design.body_name(), 0.0
            odds = boxes_taken(table, self._tables.torpedo_second_die, strikes, target).odds()
        else:
            kill, disabled = kill_and_hurt(table, strikes, target, self._part)
            counts, odds = KILLS, Chances.certain(1).if_made(kill).odds()
        attacks = [
            NavalAttack(list(group), [COLUMN_NAMES[roll.column] for roll in strike(target)])
            for group, strike in zip(split, strikes, strict=True)
        ]
        return NavalOdds(
            **vars(odds),
            counts=counts,
            columns=[column for attack in attacks for column in attack.columns],
            hit=odds.at_least(1),
            disabled=disabled,
            attacks=attacks,
        )


def _as_asked(fire: _Fire, named: list[str], sizes: Sequence[int]) -> Split:
    """The weapons in the order given, less any that cannot attack."""
    if sizes and sum(sizes) != len(named):
        fault = f"they add up to {sum(sizes)}, for {counted(len(named), 'weapon')}."
        raise InputError(f"{fault} Put each weapon in one attack.", "groups")
    groups = [
        tuple(name for name in named[end - size : end] if name not in fire.idle)
        for size, end in zip(sizes, accumulate(sizes), strict=True)
    ]
    for group in filter(None, groups):
        if (refusal := fire.why_not(group)) is not None:
            raise InputError(f"these weapons cannot combine. {refusal}", "groups")
    return tuple(filter(None, groups))


def _compared(fire: _Fire, every: list[Split], always: list[Split]) -> list[Grouping]:
    odds = {split: fire.odds(split) for split in dict.fromkeys([*always, *every])}
    ranked = sorted(odds, key=lambda split: (-round(odds[split].mean, 12), len(split)))
    listed = [odds[split] for n, split in enumerate(ranked) if n < _BEST_LISTED or split in always]
    groupings = [Grouping(each.attacks, each.mean, each.hit, each.disabled) for each in listed]
    return groupings if len(groupings) > 1 else []
