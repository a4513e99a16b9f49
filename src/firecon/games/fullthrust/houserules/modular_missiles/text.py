"""The rule in our words, with our readings."""

from firecon.core.rules import Clause

CLAUSES = (
    Clause(
        "MM-1",
        "A missile has one drive, one kind of guidance, and any number of fuel tanks and warheads. "
        "Its mass and its points are each rounded up, and its mass may not exceed 5. One normal "
        "part of each kind makes the More Thrust missile.",
        ("It needs at least one tank and one warhead.",),
    ),
    Clause(
        "MM-2",
        "All of a missile's warheads strike as one attack, so two normal ones do 4d6.",
        (
            "Damage is added up, split with armour once, and causes one check. Each needle names "
            "a system and rolls for it. Each EMP warhead then rolls its own effect, against the "
            "screens that the missile met.",
        ),
    ),
    Clause(
        "MM-3",
        "A PDS kills a missile of mass 1 or 2 on a 6, and one of mass 3 or 4 on a 5 or 6. It "
        "cannot harm mass 5. Beams may fire at mass 4 as if it had screen 3, and at mass 5 as if "
        "it had screen 2.",
        (
            "Beams fire as point defence begins, and are rolled before other defences are "
            "allotted. The missile need not be attacking. One DP destroys it.",
            "They need arc and range as usual, at the printed bands and never through A, and use "
            "their shot. Each missile takes a free fire control, the poorest first, which does "
            "nothing else that turn.",
        ),
    ),
    Clause(
        "MM-4",
        "A missile with no guidance needs its path written beforehand, or a fire control to steer "
        "it. A semi-sentient one rolls a die each turn: on 1-3 it moves as usual, on 4-5 as a ship "
        "does, and on a 6 after all ships.",
        (
            "The owner of an unguided missile chooses at launch. A written path is secret and "
            "covers every turn. That missile attacks the nearest ship that it can, friend or foe. "
            "Dice settle a tie.",
            "A steered missile takes one of its own ship's fire controls for each turn. With none, "
            "it flies a full move straight ahead and cannot attack. A ship that is about to jump "
            "steers nothing, and one with no fire control free at launch must write the path.",
            "On a 4 or 5 the move is written after step 4, in secret, and made with the ships'.",
        ),
    ),
    Clause(
        "MM-5",
        "An FTL warhead makes one jump, either for very long range or for the damage of a mishap.",
        (
            "For range, its owner writes a turn, point and course in secret, after deployment and "
            "before the first orders. The turn is `first_arrival` or later. Its ship's sheet "
            "shows it as gone from then on.",
            "It arrives after ships move, by FT-FTL-3, even if its ship is lost. Within 6 MU of a "
            "ship it is destroyed, and the ships there take 2d6. If it arrives clear, it flies "
            "from the next turn with all its fuel, or is removed if it has no warhead left.",
            "Otherwise it is launched as usual. When it attacks and survives the defences, its "
            "other warheads strike and it then jumps out by FT-FTL-2, from where it is.",
            "It is spent even if the jump fails, but a second FTL warhead may try again.",
        ),
    ),
    Clause(
        "MM-6",
        "A decoy warhead deceives the enemy, as a decoy drone does.",
        (
            "From its launch the enemy sees an escort of unknown design, which draws salvos, "
            "tracking, fighters and fire as a ship does. Any attack on it removes the missile.",
            "Once it is within `reveal_range` of an enemy ship, or attacks, it is an ordinary "
            "missile with its other warheads, or is removed if it has none. Range is measured at "
            "launch and after each move, its own or the ships'. Scans do not reveal it, and a "
            "second decoy warhead adds nothing.",
            "A battle with such a missile in it is played with bogeys (FT-SEN-1), or the enemy "
            "would know at once which ship was false.",
        ),
    ),
    Clause(
        "MM-7",
        "In all else these are More Thrust missiles (FT-MT-1 to FT-MT-5).",
        (
            "They launch and move in step 4, need no tracking, earn no TAP, and ignore RS-6, RS-8 "
            "and SE-7.",
            "Class 1 beams and K-guns as point defence, and escorting fighters, kill mass 1 to 4 "
            "on a 6. A scattergun or an interceptor's hit always does. None of them harms mass 5.",
        ),
    ),
)

USAGE = """\
Give a `missile` any of `drive`, `fuel`, `guidance` and `warheads`. What is left out is one normal
part. With the rule off, anything but a More Thrust missile is an error. `firecon missile` prices a
build, `firecon missile --list` lists the best ones, and `firecon odds missile` gives exact odds.

| Part | Mass | Points | Effect |
|---|---|---|---|
| drive `normal` | 0.5 | 1.5 | 18 MU a turn; 3 turns a tank |
| drive `fast` | 1 | 4.5 | 24 MU a turn; 1 turn a tank |
| drive `agile` | 1 | 4.5 | 18 MU; also turns 2 points at the start; 2 turns a tank |
| drive `fast-agile` | 1.5 | 10 | Both; 1 turn a tank |
| `fuel`, each tank | 0.5 | 1.5 | |
| guidance `normal` | 0.5 | 1.5 | FT-MT-3 |
| guidance `none` | 0 | 0 | MM-4 |
| guidance `semi-sentient` | 1 | 4 | MM-4 |
| warhead `normal`, `emp`, `needle` | 0.5 | 1.5 | FT-MT-5 |
| warhead `ftl` | 0.5 | 5 | MM-5 |
| warhead `decoy` | 0.5 | 12.5 | MM-6 |

```toml
name = "Quiver"
mass = 40
hull = 12
thrust = 4
systems = [
  { type = "missile", drive = "fast", fuel = 2, warheads = ["normal", "normal"], count = 2 },
  { type = "missile", guidance = "semi-sentient", warheads = ["emp", "needle"] },
  { type = "fire-control" },
]
```
"""
