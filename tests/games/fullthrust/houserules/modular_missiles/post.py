"""The post's tables, typed in again as mass and cost. Nothing here imports firecon."""

from math import ceil

WARHEADS = {
    "normal": (0.5, 1.5),
    "emp": (0.5, 1.5),
    "needle": (0.5, 1.5),
    "ftl": (0.5, 5),
    "decoy": (0.5, 12.5),
}
DRIVES = {
    "normal": (0.5, 1.5),
    "fast": (1, 4.5),
    "agile": (1, 4.5),
    "fast-agile": (1.5, 10),
}
TURNS_A_TANK = {"normal": 3, "fast": 1, "agile": 2, "fast-agile": 1}
TANK = (0.5, 1.5)
GUIDANCE = {"none": (0, 0), "normal": (0.5, 1.5), "semi-sentient": (1, 4)}


def price(drive="normal", fuel=1, guidance="normal", warheads=("normal",)):
    """Mass and points, each rounded up."""
    parts = [DRIVES[drive], GUIDANCE[guidance], *[TANK] * fuel, *map(WARHEADS.get, warheads)]
    return tuple(ceil(sum(column)) for column in zip(*parts, strict=True))
