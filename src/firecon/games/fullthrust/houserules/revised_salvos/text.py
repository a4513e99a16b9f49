"""The rule in our words, with our readings."""

from firecon.core.rules import Clause

CLAUSES = (
    Clause(
        "RS-1",
        "A salvo is what one launcher fires. A volley is every salvo of one type of missile that "
        "one ship fires at one target. These rules replace FT-SM-2 to FT-SM-4.",
        ("Missiles of different guidance or warhead are different types.",),
    ),
    Clause(
        "RS-2",
        "Before ships move, each announces the targets that it tracks, one for each working fire "
        "control at most. That fire control stays on its target for the turn, and may direct "
        "other weapons at it. The others are free for any fire but salvos.",
        (
            "Targets may be at any range or bearing.",
            "Every side chooses in secret, after its orders, and all are announced together. "
            "Choosing no target is the same as not ordering the ship to track.",
        ),
    ),
    Clause(
        "RS-3",
        "After ships move, a ship may launch at targets that it tracks, and at no others. All "
        "launches are written down before any is shown.",
        (
            "The target must then be in the launcher's arcs, and not in the aft arc.",
            "A volley meets point defence even if it stops short, and attacks even if the ship "
            "that fired it has been destroyed. If its target is already destroyed, it is wasted.",
        ),
    ),
    Clause(
        "RS-4",
        "A volley flies straight at its target, and stops at the end of its range. Each full 6 MU "
        "that it does not use buys either a 30-degree change in the direction that it attacks "
        "from, or one terminal attack point (TAP).",
        (
            "Changes of direction are whole steps of 30 degrees.",
            "Every Fleet Book defence has all six arcs, so direction matters only against "
            "interceptors (RS-11) and defences of your own making.",
        ),
    ),
    Clause(
        "RS-5",
        "Point defence fires at whole volleys. Defences that roll beam dice treat TAP as a screen "
        "level. Those that read a die straight, as scatterguns do, subtract TAP from it.",
        (
            "As a screen, TAP above `max_screen` counts as `max_screen`. At level 3 only a 6 "
            "scores, for one kill.",
            "A PDS's 6 rolls again, unscreened, at every level.",
            "Class 1 beams, K-guns and escorting fighters score the lower of their own table and "
            "the screen's, face by face, and keep their own rule on rerolls.",
            "A scattergun subtracts all the TAP, however many, and scores no less than 0.",
        ),
    ),
    Clause(
        "RS-6",
        "Each missile that survives hits on 2 or more. If the volley stopped short, it needs 1 "
        "more for each full MU between it and the target.",
        ("A missile that needs 1 or less always hits, and one that needs 7 or more never does.",),
    ),
    Clause(
        "RS-7",
        "Each hit rolls its warhead's damage as in FT-SM-5.",
        ("A volley is one attack: its total is split with armour once, and causes one check.",),
    ),
    Clause(
        "RS-8",
        "The roll needed rises by 1 for each level of the target's stealth and ECM above 3, and "
        "falls by 1 for each level of guidance above 3; levels below 3 do the reverse. It also "
        "rises by 1 for each friend of the target, within 1 MU of it or of the flight path, whose "
        "working ECM is at least the missile's guidance.",
        (
            "The flight path is the straight line from launcher to target. Each friend counts "
            "once, and the target is not its own friend. ECM 0 is not working ECM.",
            "Levels are read when the volley attacks. Without `stealth-ecm` every ship is level 3.",
            "Guidance belongs to the load. Each level from 3 changes that load's points by "
            "`guidance_cost`, and the ship's total is rounded up.",
        ),
    ),
    Clause(
        "RS-9",
        "Missiles and warheads come in sizes Mini (1 DP), Light (1d3), then 1, 2, 3 and up (that "
        "many d6). With a warhead of its own size a missile flies 24 MU. Each size smaller adds "
        "12 MU (ER-, LR-, ELR-). One size larger flies 16 MU (+) and two larger 12 MU (++). Loads "
        "of one size fit the same launcher, and are chosen before the battle.",
        (
            "`ER-SM1` is the 1d3 missile. The Fleet Book's heavier ER load is `FB-ER`, and keeps "
            "its 1d6 at 36 MU.",
            "Light and Mini missiles are `SM-L` and `SM-M`. Each step past ELR adds an E.",
        ),
    ),
    Clause(
        "RS-10",
        "A launcher fires one size of missile, and is named by size and count: `SML-1x6`, "
        "`SML1x6` or `SM1L6`. Mass 3: 1x6, 2x4, 2x5, 3x3, 3x4, 5x2, 5x3, 9x2, 12x1, Lx9, Lx10, "
        "Mx12, Mx15. Mass 2: 1x3. Mass 4: 2x6, 3x5.",
        (
            "Launchers cost 3 points a mass. Any other pattern, up to 50x50, is allowed if its "
            "`mass` is given. It is legal if it weighs as much for each missile as some listed or "
            "plain launcher whose missiles are at least as big, so 4x3 needs 3 and 1x12 needs 6. "
            "Above size 12, each missile needs a quarter of its size. `any_mass` lifts this limit.",
            "A load weighs two thirds of its launcher, and a magazine's total is rounded up. If "
            "launchers of different mass can fire it, the heaviest counts, and each throws its "
            "own number of missiles.",
            "A loaded rack weighs four thirds of the launcher of the same pattern, rounded up.",
            "One kill removes one missile, whatever its size.",
        ),
    ),
    Clause(
        "RS-11",
        "The post suggests four more warheads, without numbers. A beam warhead fires beam dice "
        "from a distance, so screens count and it is harder to shoot down. A nova is also "
        "harder to shoot down, and harms everything near its target. A hyperspace warhead jumps, "
        "harming the ships near it. An interceptor is a Mini warhead for killing fighters and "
        "missiles.",
        (
            "Every number here is ours, and most are options. All five kinds cost the same, and "
            "the defaults are those that made each worth about a standard warhead in battles.",
            "Beam: each hit rolls 4 beam dice for each class of warhead (Light 2, Mini 1), with "
            "rerolls, and armour takes the damage first. The volley has one free TAP.",
            "Nova: the volley has one free TAP. Each hit rolls its dice at -1 each, and no less "
            "than 0, so a Mini nova does nothing. That one total is done, in half mode, to every "
            "ship within 2 MU of the target, friend or foe. Fighter groups and single missiles "
            "there lose that many, once the step's attacks are all made.",
            "Hyperspace: each hit does 60% of its roll, rounded up, to every ship within 1 MU of "
            "the target, friend or foe, past screens and armour. Fighters and missiles are "
            "unharmed.",
            "A nova or hyperspace hit that does any damage removes the decoys within its reach. A "
            "volley aimed at a decoy removes it, and harms nothing else.",
            "Interceptors are fired as point defence begins, and rolled before other defences are "
            "allotted. The ship needs a working fire control, but no tracking, and the launcher "
            "must not have fired. A ship that is about to jump may still fire them.",
            "Their target is any enemy fighter group, volley or missile within the load's range "
            "and the launcher's arcs, the aft one included, but not a group in a dogfight. A "
            "missile that has turned on its own side is a target too.",
            "Each interceptor hits on 4 or more, whatever the levels of RS-8, and each hit kills "
            "one. TAP does not protect against them, and they cannot be fired at ships.",
        ),
    ),
    Clause(
        "RS-12",
        "The post leaves open how many missiles the 3-mass launcher should fire. `salvo_size` sets "
        "the number for every launcher and rack that has no pattern.",
    ),
)

USAGE = """\
A Fleet Book ship needs no changes. For other missiles, give a launcher or rack a `pattern` and list
the magazine's `loads`. Guidance and warheads are set for a whole magazine or rack by `guidance` and
`warhead`, or for one load by a suffix such as `/G5` or `/nova`. With the rule off, a pattern, a
warhead or one of its loads is an error, and `guidance` gives a notice.

```toml
name = "Ballista"
mass = 40
hull = 12
thrust = 4
systems = [
  { type = "salvo-launcher", arcs = ["FP", "F", "FS"], pattern = "SML-2x4" },
  { type = "magazine", loads = { "SM2/beam" = 1, ER-SM2 = 1, "SM2+/G5" = 1 } },
  { type = "salvo-rack", arcs = ["FP", "F", "FS"], pattern = "SML-Lx9", guidance = 4 },
  { type = "fire-control", count = 2 },
]
```
"""
