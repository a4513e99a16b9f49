"""The inputs that describe a missile, for its price and its odds."""

from collections.abc import Sequence

from firecon.core.questions import Input

DRIVE = Input(
    help="normal, fast, agile or fast-agile.", unless_given="normal", metavar="D", choices="drives"
)
FUEL = Input("Fuel tanks", "The number of fuel tanks.", unless_given="1", metavar="N")
GUIDANCE = Input(
    help="normal, none or semi-sentient.", unless_given="normal", metavar="G", choices="guidances"
)
WARHEADS = Input(
    help="normal, emp, needle, ftl or decoy. Repeat it for each one.",
    unless_given="one normal",
    flags=["--warhead"],
    metavar="W",
    choices="missile_warheads",
)


def missile_entry(
    drive: str | None, fuel: int | None, guidance: str | None, warheads: Sequence[str] | None
) -> dict[str, object]:
    """The missile as a ship's file would list it. Each of `warheads` may itself be a list."""
    listed = None if warheads is None else ",".join(warheads)
    keys = {
        "type": "missile",
        "drive": drive,
        "fuel": fuel,
        "guidance": guidance,
        "warhead": listed,
    }
    return {key: value for key, value in keys.items() if value is not None}
