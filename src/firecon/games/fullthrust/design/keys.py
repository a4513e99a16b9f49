"""The keys that the base game's systems take."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from firecon.core.validation.errors import BadValueError
from firecon.core.validation.forms import ByName, Flag, Name, Whole, one_of
from firecon.core.validation.names import find, quote
from firecon.games.fullthrust.arcs import ARC_NAMES
from firecon.games.fullthrust.design.blueprint import DesignKey, Mass
from firecon.games.fullthrust.design.fitting import PILOT_QUALITIES, STANDARD_PILOTS


def _split_arcs(written: object) -> object:
    """A count will do only for all six, since fewer could face any way."""
    words = re.findall(r"[^\s,/;+]+", written) if isinstance(written, str) else written
    alone = words[0] if isinstance(words, list) and len(words) == 1 else words
    if alone in (6, "6") or (isinstance(alone, str) and find(alone, ["all"])):
        return list(ARC_NAMES)
    if isinstance(alone, int) or (isinstance(alone, str) and alone.isdigit()):
        raise BadValueError(
            f"{quote(alone)} does not say which arcs.",
            remedy='Name them, as in "FP/F/FS", or write 6 for all.',
        )
    return words


def _split_names(written: object) -> object:
    return re.findall(r"[^\s,+]+", written) if isinstance(written, str) else written


def _respell_arcs(written: list[str]) -> list[str]:
    arcs = []
    for name in written:
        arc = find(name, ARC_NAMES)
        if arc is None:
            raise BadValueError(
                f"unknown arc {quote(name)}.", remedy=f"Use {', '.join(ARC_NAMES)}."
            )
        if arc in arcs:
            raise BadValueError(f"arc {arc} is given twice.", remedy="Give each arc once.")
        arcs.append(arc)
    return arcs


_Arcs = Annotated[
    list[Name], Field(min_length=1), BeforeValidator(_split_arcs), AfterValidator(_respell_arcs)
]
_Salvos = Annotated[Whole, Field(ge=0, le=1000)]
_Loads = Annotated[ByName[_Salvos], Field(max_length=100)]
Names = Annotated[list[Name], Field(min_length=1, max_length=100), BeforeValidator(_split_names)]

MOST_CLASS = 100
LEVEL_NAMES = ("none", "inferior", "basic", "standard", "enhanced", "superior")  # as of sensors

ARCS: DesignKey[list[str]] = DesignKey("arcs", _Arcs, [])
CLASS = DesignKey("class", Annotated[Whole, Field(ge=1, le=MOST_CLASS)], 0)
LEVEL = DesignKey("level", Annotated[Whole, Field(ge=1, le=10)], 1)
MASS = DesignKey("mass", Mass, 1)
EMPTY = DesignKey("empty", Flag, False)
FIGHTERS: DesignKey[int | None] = DesignKey(
    "fighters", Annotated[Whole, Field(ge=0, le=50)], None, title="fighters, if not a full group"
)
PILOTS = DesignKey("pilots", Annotated[str, one_of(PILOT_QUALITIES, "quality")], STANDARD_PILOTS)
NAME = DesignKey("name", Name, "")
FED_BY = DesignKey("magazine", Name, "", title="magazine's name")
SALVOS = DesignKey("salvos", _Salvos, 0)
LOADS: DesignKey[dict[str, int]] = DesignKey("loads", _Loads, {}, instead_of=SALVOS.name)
LOAD = DesignKey("load", Name, "")
WARHEAD: DesignKey[list[str]] = DesignKey("warhead", Names, [])
