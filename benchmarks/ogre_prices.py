"""What a change to an Ogre is worth: how big a force a changed Mk III fights to a standstill.

A fight is even when the two sides lose the same share of their points. The worth of a change is
the even force against it, over the even force against a stock Mk III.
"""

import tempfile
from pathlib import Path
from statistics import mean

import firecon

BATTLES = 120
CHANGES = [
    *(f"move = {move}" for move in (2, 4, 8, 10, 12, 18)),
    "size = 5",
    "size = 9",
    "hull = 60",
    "weapons.secondary-battery = 7",
    "weapons.ogre-missile = 8",
]
# How many Ogres are tried, the units that are added in turn to oppose them, and the first number.
OPPONENTS = {
    "Mk IIIs": (4, ["ogre-mk-iii"], 1),
    "Tanks": (1, ["heavy-tank", "missile-tank"], 6),
    "Mixed": (1, ["heavy-tank", "missile-tank", "gev"], 6),
}
SCENARIO = """
game = "ogre-naval"
table = [60, 48]
map.land = [[[0, 0], [60, 0], [60, 48], [0, 48]]]
[[sides]]
name = "Ogres"
ships = [{{ design = {{ stock = "ogre-mk-iii", points = 100, {change} }}, count = {ogres} }}]
[[sides]]
name = "Opponents"
ships = {opponents}
"""


def lead(change, ogres, opponents):
    """The share of their points that the opponents lose, less the Ogres' share."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trial.toml")
        path.write_text(SCENARIO.format(change=change, ogres=ogres, opponents=opponents))
        result = firecon.playtest(path, battles=BATTLES, captains=["balanced"], checks=False)
    ours, theirs = (side.points_lost / side.points for side in result.sides)
    return theirs - ours


def even_force(change, ogres, kinds, first):
    step, units = len(kinds), first
    before = now = lead(change, ogres, kinds * (units // step))
    while now > 0:
        units += step
        before, now = now, lead(change, ogres, kinds * (units // step))
    return units - step * now / (now - before)


def main():
    stock = {name: even_force("move = 6", *force) for name, force in OPPONENTS.items()}
    print(f"| Mk III with | {' | '.join(OPPONENTS)} | Mean |")
    for change in CHANGES:
        worth = [100 * even_force(change, *OPPONENTS[name]) / stock[name] for name in OPPONENTS]
        cells = " | ".join(f"{points:.0f}" for points in (*worth, mean(worth)))
        print(f"| `{change}` | {cells} |", flush=True)
    print("Even forces against a stock Mk III:", {name: round(n, 1) for name, n in stock.items()})


if __name__ == "__main__":
    main()
