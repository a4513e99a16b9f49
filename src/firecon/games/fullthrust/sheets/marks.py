"""Which mark a Full Thrust system has: a house rule's, the base game's, or its initials."""

import re
from dataclasses import replace

from firecon.core.rules import one_owner
from firecon.core.sheets import Mark
from firecon.games.fullthrust.design.fitting import DRIVE, SENSORS, Design, Fitting
from firecon.games.fullthrust.rulebook import Rulebook


def _disc(x: float, y: float, radius: float) -> str:
    half = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{half} {2 * radius} 0{half} {-2 * radius} 0Z"


_SIGHT = (
    f"{_disc(0, 0, 6)}{_disc(0, 0, 4.7)}{_disc(0, 0, 1.8)}"
    "M-.7-9h1.4v3h-1.4ZM-.7 6h1.4v3h-1.4ZM-9-.7h3v1.4h-3ZM6-.7h3v1.4h-3Z"
)
_BURST = "M0-9 2-2 9 0 2 2 0 9-2 2-9 0-2-2Z"
_ROCKET = "M0-9Q3-6 3-2V4L6 8H-6L-3 4V-2Q-3-6 0-9Z"
_CHEVRONS = "M0-8 7-2V1.5L0-4.5-7 1.5V-2ZM0-1.5 7 4.5V8L0 2-7 8V4.5Z"

_BY_TYPE = {
    "beam": Mark(outline="none"),
    "k-gun": Mark(outline="hexagon"),
    "pulse-torpedo": Mark(outline="none", figure=_disc(0, 0, 9) + _disc(0, 0, 7) + _disc(0, 0, 4)),
    "needle-beam": Mark(outline="none", figure="M0-11 3 5 0 10-3 5Z"),
    "submunition-pack": Mark(
        outline="none", figure=_disc(0, -5, 3.4) + _disc(-4.8, 3.4, 3.4) + _disc(4.8, 3.4, 3.4)
    ),
    "mkp-pack": Mark(outline="none", figure="M-4.5-9-1 7H-8ZM4.5-9 8 7H1Z"),
    "scattergun": Mark(
        outline="diamond",
        figure="".join(_disc(x, y, 1.7) for x, y in ((0, 0), (0, -6), (6, 0), (0, 6), (-6, 0))),
    ),
    "pds": Mark(outline="circle", figure=_BURST),
    "fire-control": Mark(figure=_SIGHT),
    "adfc": Mark(figure=f"M0-9.5 9.5 0 0 9.5-9.5 0ZM0-7.5 7.5 0 0 7.5-7.5 0Z{_disc(0, 0, 2.6)}"),
    "screen": Mark(
        outline="dome",
        figure=f"M-7.5 3V0A7.5 7.5 0 0 1 7.5 0V3H5V0A5 5 0 0 0-5 0V3Z{_disc(0, 3, 2)}",
    ),
    "salvo-launcher": Mark(outline="none", figure=_ROCKET),
    "salvo-rack": Mark(figure=_ROCKET),
    "magazine": Mark(figure="".join(f"M{x}-7.5l2 4v11h-4v-11Z" for x in (-5.5, 0, 5.5))),
    "missile": Mark(outline="dart", figure=_disc(0, -2, 2.5)),
    "fighter-bay": Mark(figure="M0-8 7.5 7.5 0 3.5-7.5 7.5Z"),
    "drive": Mark(outline="pentagon"),
    "ftl": Mark(figure=_CHEVRONS),
    "sensors": Mark(outline="diamond"),
}


def mark_of(fitting: Fitting, design: Design, rulebook: Rulebook) -> Mark:
    claims = [(rule.name, rule.sheet_mark(fitting)) for rule in rulebook.rules]
    return one_owner(claims, f"the mark of the {fitting.title}") or _usual(
        fitting, design, rulebook
    )


def _usual(fitting: Fitting, design: Design, rulebook: Rulebook) -> Mark:
    kind = rulebook.tables.systems.get(fitting.type)
    number = {DRIVE: design.thrust, SENSORS: design.sensors}.get(fitting.role, fitting.rank)
    title = kind.title if kind and fitting.rank else fitting.title
    mark = _BY_TYPE.get(fitting.type) or Mark(
        outline="circle" if fitting.attack else "box", text=initials(title)
    )
    return replace(mark, text=f"{mark.text}{number or ''}", caption=title)


def initials(title: str) -> str:
    """What stands for a system that has no picture.

    >>> initials("plasma bolt launcher"), initials("graser")
    ('PB', 'G')
    """
    return "".join(word[0] for word in re.findall(r"[^\W\d]+", title)[:2]).upper() or "?"
