"""Every price, weapon and table of the base game, as data."""

from dataclasses import replace
from fractions import Fraction

from firecon.core.scoring import Die
from firecon.games.fullthrust.attack import (
    ARMOUR_FIRST,
    HALF,
    PAST_ARMOUR,
    PENETRATORS,
    PIERCING,
    Attack,
    DamageMode,
    Defence,
    MissileBuild,
    Warhead,
)
from firecon.games.fullthrust.design import fitting, keys
from firecon.games.fullthrust.design.fitting import Launcher, Load
from firecon.games.fullthrust.tables import (
    CLASSLESS,
    Construction,
    Fighters,
    Jumps,
    Missiles,
    Model,
    Sensors,
    SystemType,
    Tables,
)

_D6 = Die((1, 2, 3, 4, 5, 6))
_FIVE_OR_SIX = (0, 0, 0, 0, 1, 1)
_SIX = Die((0, 0, 0, 0, 0, 1))

# FT-BEAM-2, FT-BEAM-3. No ship reaches level 3 (FT-SCR-1), but house rules refer to it.
_UNSCREENED = (0, 0, 0, 1, 1, 2)
_BEAM_DICE = tuple(
    Die(scores, reroll=_UNSCREENED)
    for scores in (_UNSCREENED, (0, 0, 0, 0, 1, 2), _FIVE_OR_SIX, _SIX.scores)
)

_LIGHT_DEFENCE = Defence(
    rule="FT-PD-2", die=Die(_FIVE_OR_SIX, reroll=_FIVE_OR_SIX), at_missile=_SIX
)

# The first beam that fits on no ship would be class 12. Bigger K-guns are worked out when fitted.
_CLASSES = range(1, 12)


def _beam(rank: int) -> Model:
    base = 2 ** (rank - 1)
    any_arcs = {arcs: base + (arcs - 1) * base // 4 for arcs in range(1, 7)}
    return Model(
        mass_by_arcs={1: {6: 1}, 2: {3: 2, 6: 3}}.get(rank, any_arcs),
        adjacent_arcs=rank < 3,
        attack=Attack(
            rule="FT-BEAM-1",
            band_mu=12.0,
            dice=tuple(range(rank, 0, -1)),
            by_screen=_BEAM_DICE,
            mode=ARMOUR_FIRST,
        ),
        defence=_LIGHT_DEFENCE if rank == 1 else None,
    )


def _aimed(rule: str, damage: Die, mode: DamageMode) -> Attack:
    """FT-HIT-1"""
    needs = (2, 3, 4, 5, 6)
    return Attack(
        rule=rule, band_mu=6.0, dice=(1,) * len(needs), needs=needs, by_screen=(damage,), mode=mode
    )


def _k_gun(rank: int) -> Model:
    damage = Die(tuple(rank * 2 if face <= min(rank, 5) else rank for face in range(1, 7)))
    as_defence = Defence(rule="FT-KGUN-1", die=Die(_FIVE_OR_SIX), at_missile=_SIX)
    return Model(
        mass_by_arcs={1: {6: 2}, 2: {1: 3, 2: 4}}.get(rank, {1: 3 * rank - 4}),
        attack=_aimed("FT-KGUN-1", damage, PIERCING),
        defence=as_defence if rank == 1 else None,
    )


_TORPEDO = Model(
    mass_by_arcs={1: 4, 2: 5, 3: 6},
    attack=replace(_aimed("FT-TORP-1", _D6, HALF), own_fire_control=True),
)
_NEEDLE = Model(
    mass_by_arcs={1: 2, 2: 2},
    attack=Attack(
        rule="FT-NEEDLE-1",
        band_mu=12.0,
        dice=(1,),
        by_screen=(Die(_FIVE_OR_SIX),),
        mode=PAST_ARMOUR,
        wrecks_on=6,
    ),
)
_SUBMUNITIONS = Model(
    mass_by_arcs={1: 1, 3: 1},
    attack=Attack(
        rule="FT-SUB-1", band_mu=6.0, dice=(3, 2, 1), by_screen=_BEAM_DICE[:1], mode=ARMOUR_FIRST
    ),
)
_MKP = Model(
    mass_by_arcs={1: 1},
    attack=Attack(
        rule="FX-KV-2",
        band_mu=12.0,
        dice=(1,),
        by_screen=(Die(tuple(hits * PENETRATORS.hit_size for hits in _UNSCREENED)),),
        mode=PENETRATORS,
    ),
)
_SCATTERGUN = Model(
    mass_by_arcs={6: 1},
    attack=Attack(
        rule="FT-SCAT-1",
        band_mu=6.0,
        dice=(1,),
        by_screen=(Die(_UNSCREENED),),
        mode=ARMOUR_FIRST,
        needs_fire_control=False,
    ),
    defence=Defence(
        rule="FT-SCAT-1",
        die=_D6,
        at_missile=Die((1,) * 6),
        beam_dice=False,
        covers_friends=True,
        mishap_damage=1,
    ),
)
_PDS = Model(
    mass_by_arcs={6: 1},
    defence=Defence(
        rule="FT-PD-1",
        die=_BEAM_DICE[0],
        at_missile=_SIX,
        pds=True,
        covers_friends=True,
        needs_adfc=True,
    ),
)
_THREE_ARCS = {CLASSLESS: Model(mass_by_arcs={3: 0})}  # its launcher and load set the mass


def _weapon(title: str, points_per_mass: int, model: Model, one_shot: bool = False) -> SystemType:
    return SystemType(
        title=title,
        points_per_mass=points_per_mass,
        models={CLASSLESS: model},
        keys=(keys.ARCS,),
        one_shot=one_shot,
    )


def _equipment(title: str, role: str, mass: int, points_per_mass: int) -> SystemType:
    models = {CLASSLESS: Model(mass_by_arcs={6: mass})}
    return SystemType(title=title, role=role, points_per_mass=points_per_mass, models=models)


_SYSTEMS = {
    "beam": SystemType(
        title="beam",
        points_per_mass=3,
        models={rank: _beam(rank) for rank in _CLASSES},
        keys=(keys.CLASS, keys.ARCS),
    ),
    "k-gun": SystemType(
        title="K-gun",
        points_per_mass=4,
        models={rank: _k_gun(rank) for rank in _CLASSES},
        keys=(keys.CLASS, keys.ARCS),
        mass_per_further_class=3,  # FX-KV-1
    ),
    "pulse-torpedo": _weapon("pulse torpedo", 3, _TORPEDO),
    "needle-beam": _weapon("needle beam", 3, _NEEDLE),
    "submunition-pack": _weapon("submunition pack", 3, _SUBMUNITIONS, one_shot=True),
    "mkp-pack": _weapon("MKP pack", 4, _MKP, one_shot=True),
    "scattergun": _weapon("scattergun", 5, _SCATTERGUN, one_shot=True),
    "pds": _weapon("PDS", 3, _PDS),
    "fire-control": _equipment("fire control", fitting.FIRE_CONTROL, 1, 4),
    "adfc": _equipment("ADFC", fitting.ADFC, 2, 4),
    "missile": SystemType(
        title="missile",
        built_as="missile",
        role=fitting.MISSILE,
        points_per_mass=0,
        keys=(keys.WARHEAD, keys.NAME),
        one_shot=True,
    ),
    "decoy": SystemType(title="decoy drone", built_as="drone", points_per_mass=0),
    "screen": SystemType(
        title="screen",
        built_as="screen",
        role=fitting.SCREEN,
        points_per_mass=3,
        keys=(keys.LEVEL,),
    ),
    "salvo-launcher": SystemType(
        title="launcher",
        built_as="launcher",
        points_per_mass=3,
        models=_THREE_ARCS,
        keys=(keys.ARCS, keys.FED_BY),
    ),
    "salvo-rack": SystemType(
        title="rack",
        built_as="rack",
        points_per_mass=3,
        models=_THREE_ARCS,
        keys=(keys.ARCS, keys.LOAD),
        one_shot=True,
    ),
    "magazine": SystemType(
        title="magazine",
        built_as="magazine",
        role=fitting.MAGAZINE,
        points_per_mass=3,
        keys=(keys.NAME, keys.SALVOS, keys.LOADS),
    ),
    "fighter-bay": SystemType(
        title="fighter bay",
        built_as="bay",
        role=fitting.BAY,
        points_per_mass=3,
        models={CLASSLESS: Model(mass_by_arcs={6: 9})},
        keys=(keys.EMPTY, keys.FIGHTERS, keys.PILOTS),
    ),
    "cargo": SystemType(title="cargo", built_as="hold", points_per_mass=0, keys=(keys.MASS,)),
    "passengers": SystemType(
        title="passengers", built_as="hold", points_per_mass=0, keys=(keys.MASS,)
    ),
}

_WARHEAD = Warhead(dice=1, die=_D6, mode=HALF)  # FT-SM-5

_FIGHTERS = Fighters(
    group=6,
    move_mu=24.0,
    second_move_mu=12.0,
    contact_mu=1.0,
    endurance=6,
    attack=Attack(rule="FT-FTR-3", band_mu=6.0, dice=(1,), by_screen=_BEAM_DICE, mode=ARMOUR_FIRST),
    dogfight=_BEAM_DICE[0],
    spent_dogfight=_SIX,
    escort=replace(_LIGHT_DEFENCE, rule="FT-FTR-7"),
    escort_lost_on=6,
    ace_needle=Die(_FIVE_OR_SIX),
    ace_wrecks_on=6,
    carrier_share=Fraction(15, 100),
    carrier_launches=2,
    launches=1,
    landings=1,
    rearm_turns=(0, 2, 2, 2, 2, 1),
)

# FT-MT-1, FT-MT-2, FT-MT-3, FT-MT-5
_MISSILES = Missiles(
    standard=MissileBuild(
        title="missile",
        mass=2,
        points=6,
        speed_mu=18.0,
        turns=3,
        turn_at_start=0,
        turn_at_midpoint=2,
        warheads=(),
    ),
    warheads={
        "normal": Warhead(dice=2, die=_D6, mode=HALF),
        "emp": Warhead(dice=0, die=_D6, mode=HALF, upsets=(0, 0, 5, 5, 4, 4)),
        "needle": Warhead(dice=1, die=_D6, mode=HALF, wrecks_on=4),
    },
    radius_mu=6.0,
)

# FT-FTL-2, FT-FTL-3
_JUMPS = Jumps(
    radius_mu=6.0,
    leaves_on=2,
    explodes_on=5,
    exit_damage=Warhead(dice=1, die=_D6, mode=PAST_ARMOUR),
    entry_damage=Warhead(dice=1, die=_D6, mode=PAST_ARMOUR),
    entry_multiplier_on=6,
    blast=Warhead(dice=2, die=_D6, mode=PAST_ARMOUR),
    scatter_mu=_D6,
)

FLEET_BOOK = Tables(
    systems=_SYSTEMS,
    construction=Construction(
        points_per_box=2,
        least_hull=Fraction(1, 10),
        drive_per_thrust=Fraction(1, 20),
        drive_points_per_mass=2,
        advanced_drive_points_per_mass=3,
        ftl_share=Fraction(1, 10),
        ftl_points_per_mass=2,
        screen_share=Fraction(1, 20),
        screen_least_mass=3,
        sensors={4: ("enhanced sensors", 2, 8), 5: ("superior sensors", 4, 16)},
        rack_share=Fraction(2, 3),
        fighter_points=18,
        fighter_cpv=48,
        bay_cpv=9,
        decoy_points=20,
        mass_per_crew=20,
        civilian_mass_per_crew=50,
        hull_rows=4,
    ),
    beam_dice=_BEAM_DICE,
    most_screens=2,
    threshold_needs=(6, 5, 4),
    repair_needs=(6, 5, 4),
    launcher=Launcher(title="salvo", size="1", missiles=6, mass=3),
    loads=(
        Load(name="SM1", size="1", range_mu=24.0, warhead=_WARHEAD, mass_share=Fraction(2, 3)),
        Load(name="FB-ER", size="1", range_mu=36.0, warhead=_WARHEAD, mass_share=Fraction(1)),
    ),
    lock_on=_D6,
    salvo_radius_mu=6.0,
    cover_range_mu=6.0,
    mishap_mode=ARMOUR_FIRST,
    fighters=_FIGHTERS,
    missiles=_MISSILES,
    sensors=Sensors(
        passive_mu=36.0, active_mu=54.0, scan_bonus={4: 0, 5: 2}, escort_mass=44, cruiser_mass=110
    ),
    jumps=_JUMPS,
)
