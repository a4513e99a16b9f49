"""Which modular missiles dominate (MM-1 to MM-4)."""

import tomllib

from docs.findings.commands import HERE, ROOT
from docs.findings.figures import listed, spanned
from docs.findings.page import Answer, table

BUILDS = ("standard", "triple", "quintuple", "heavy", "heavy-fast", "heavy-clever", "heavy-emp")
DEFENCE = "--pds 3 --beam 2 --beam 2"


def answer(commands):
    files = [f"{HERE}/builds/{build}.toml" for build in BUILDS]
    run = commands.fight(
        "Tournament", f"tournament {' '.join(files)} --rules modular-missiles", 120
    )
    unbeaten = commands.ask("missile --list")["missiles"]
    odds = {}
    for file in files:
        fleet = tomllib.loads((ROOT / file).read_text(encoding="utf-8"))
        missile = fleet["ships"][0]["design"]["systems"][0]
        odds[fleet["name"]] = commands.ask(f"odds missile {_flags(missile)} {DEFENCE}")

    fleets = run["fleets"]
    first, last = fleets[0], fleets[-1]
    beaten = [f["name"] for f, span in zip(fleets, run["intervals"][0], strict=True) if _wins(span)]
    rivals = [fleet["name"] for fleet in fleets[1:] if fleet["name"] not in beaten]
    densest = max(unbeaten, key=lambda missile: missile["damage"] / missile["mass"])
    plain = odds["Standard"]
    return Answer(
        title="Which modular missiles dominate?",
        headline=f"**{first['name']} ({_parts(odds[first['name']])}) leads these builds.** "
        + (
            f"It does not clearly beat {listed(rivals, 'or')}. "
            if rivals
            else "It beats them all. "
        )
        + f"{last['name']} comes last. Standard, the More Thrust missile, scores "
        f"{next(f['score'] for f in fleets if f['name'] == 'Standard'):.0%} over all its battles.",
        body=[
            table(
                [
                    "Fleet",
                    "Build",
                    "Mass",
                    "Points",
                    "Rating",
                    "Score",
                    "Gets through",
                    "Damage per mass",
                ],
                [_row(fleet, odds[fleet["name"]]) for fleet in fleets],
            ),
            "Each fleet is two identical battleships, which carry 20 mass of missiles each. The "
            "points are for the whole fleet. A fleet that leads another by 400 in rating should "
            "beat it at odds of 10 to 1. The last two columns are exact odds for one missile that "
            "meets 3 PDS, and two class 2 beams at 6 MU.",
            f"There are {len(unbeaten):,} legal builds that [no other beats]"
            "(odds.md#the-best-missiles) on paper. A missile pays for its drive only once, so big "
            "ones carry more for their mass. Before any defence, the best damage per mass is "
            f"{densest['damage'] / densest['mass']:.1f} ({_parts(densest)}). The "
            f"standard missile does {_damage(unbeaten, plain['name']) / plain['mass']:.1f}.",
        ],
        caveats=[
            "The targets are big and slow. Heavy missiles waste damage on small ships, and quick "
            "ships would make more of a fast drive or better guidance.",
            "Mass decides the defence: PDS kill mass 3 and 4 more easily, and beams may fire at "
            "mass 4 and 5. A fleet with fewer beams to spare would suffer more from mass 5.",
            "If both fleets are destroyed, the battle is a draw.",
            "Triple fills its spare mass with one standard missile. We did not try needle, FTL or "
            "decoy warheads, agile drives, unguided missiles or mixed loads.",
        ],
    )


def _flags(missile):
    parts = [f"--{key} {missile[key]}" for key in ("drive", "fuel", "guidance") if key in missile]
    return " ".join(parts + [f"--warhead {warhead}" for warhead in missile["warheads"]])


def _parts(missile):
    return missile["name"].partition("(")[2].removesuffix(")") or "1 x normal"


def _wins(interval):
    return interval is not None and interval[0] > 0.5


def _damage(missiles, name):
    return next(missile["damage"] for missile in missiles if missile["name"] == name)


def _row(fleet, odds):
    return [
        *(fleet["name"], _parts(odds), odds["mass"], fleet["points"]),
        spanned(fleet["rating"], fleet["interval"], "+z.0f"),
        *(f"{fleet['score']:.0%}", f"{odds['through']:.0%}", f"{odds['mean'] / odds['mass']:.1f}"),
    ]
