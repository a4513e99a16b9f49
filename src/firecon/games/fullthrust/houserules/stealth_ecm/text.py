"""The rule in our words, with our readings."""

from firecon.core.rules import Clause

CLAUSES = (
    Clause(
        "SE-1",
        "Stealth, ECM, each fire control and sensors have a level: 0 none, 1 inferior, 2 basic, "
        "3 standard, 4 enhanced, 5 superior. A stock ship is level 3 in all of them. One ship's "
        "fire controls may differ in level.",
        ("A level 0 fire control is no fire control: it directs nothing and launches nothing.",),
    ),
    Clause(
        "SE-2",
        "Direct-fire range bands change by sixths: one sixth shorter for each level of the "
        "target's stealth or ECM above 3, two sixths longer for each level of the directing fire "
        "control above 3, and the reverse below 3. Current levels count, and the changes add.",
        (
            "Bands of zero or less allow no shot. Without a working fire control there is still "
            "no shot, however plain the target.",
            "With several fire controls on one target, the best directs every weapon.",
            "Needle range scales too. So do scatterguns fired at ships, as if under a level 3 "
            "fire control. So do offensive PDS. Point defence, fighters and the reach of "
            "More Thrust missiles do not.",
        ),
    ),
    Clause(
        "SE-3",
        "In a threshold check, each level of stealth rolls as a system of its own. Stealth is "
        "never repaired.",
        (
            "A stock ship rolls three stealth dice and one for ECM, so the rule changes battles "
            "between stock ships too. Extra rows (FT-THR-2) count on these rolls.",
            "A needle may name the ECM, but not stealth.",
            "Only level 4 and 5 sensors take checks, and a failure leaves level 3.",
            'ftShipBuilder\'s stealth "0" is level 3. Its stealth "1" and "2" and its `ecm` '
            "system belong to other rules, and are refused by name.",
        ),
    ),
    Clause(
        "SE-4",
        "ECM rolls once in a check. If it fails, another die gives the levels lost: one on 1-3, "
        "two on 4-5, and on a 6 two and a further die. Each level is a separate repair, and "
        "several may be tried in one turn.",
        (
            "Repairs stop at the level built. Each level can take up to three parties.",
            "A needle hit rolls the same die, and those levels are past repair.",
        ),
    ),
    Clause(
        "SE-5",
        "The basic hull cost, in NPV or CPV, is multiplied by one factor for stealth and another "
        "for ECM: 0.25, 0.5, 0.75, 1, 1.5 or 2 for levels 0 to 5. Stealth weighs nothing. ECM 4 "
        "takes 1% of the ship's mass and ECM 5 takes 2%, rounded up.",
        ("The ECM's mass costs no further points.", "The ship's total is rounded up, once."),
    ),
    Clause(
        "SE-6",
        "Direct-fire weapons cost 1.5 times as much with level 4 fire control, and 3 times as "
        "much with level 5.",
        (
            "The ship's best fire control sets the factor. Levels below 3 earn no discount.",
            "Only weapons that need a fire control pay it: not PDS, scatterguns, missiles, "
            "fighters or the fire control itself.",
        ),
    ),
    Clause(
        "SE-7",
        "A Fleet Book salvo sees each ship at its true distance divided by the ship's SE-2 "
        "multiplier under a level 3 fire control.",
        (
            "That distance decides both which ship is closest and whether it is within 6 MU.",
            "With `revised-salvos` on there are no such salvos, and RS-8 applies instead.",
        ),
    ),
    Clause(
        "SE-8",
        "Sensors always show that a ship is there. Against better stealth or ECM they may give no "
        "data on it, or no firing solution.",
        (
            "No firing solution is SE-2's bands reaching zero.",
            "With `hide_data`, a side sees an enemy's record sheet only while its best working "
            "sensor level, among its ships on the table, is at least the higher of that ship's "
            "current stealth and ECM.",
            "Without the sheet, a side still knows the ship's size class, position, course and "
            "velocity, the damage rolled against it, and how range bands and missiles fare "
            "against it. The computer supposes a typical ship of that size.",
            "A needle then names a kind of system, and finds a working one if there is one.",
            "Silent running is only an idea in the post, and is not played.",
        ),
    ),
)

USAGE = """\
Give the ship its levels, and each fire control its own. Whatever is left out is level 3. With the
rule off, these keys give a notice and have no effect.

```toml
name = "Wisp"
mass = 20
hull = 6
thrust = 4
stealth = 4
ecm = 5
systems = [
  { type = "beam", class = 2, count = 2 },
  { type = "fire-control", level = 4 },
]
```
"""
