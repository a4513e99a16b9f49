"""Fitting a More Thrust missile, with the warhead that its designer chose (FT-MT-5)."""

from fractions import Fraction

from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import find, match, quote
from firecon.games.fullthrust.attack import MissileBuild
from firecon.games.fullthrust.design import keys
from firecon.games.fullthrust.design.blueprint import Entry
from firecon.games.fullthrust.design.fitting import Fitting
from firecon.games.fullthrust.rulebook import Rulebook
from firecon.games.fullthrust.shipyard.key_checks import needs_rule
from firecon.games.fullthrust.tables import SystemType


def fit_missile(
    name: str, kind: SystemType, entry: Entry, rulebook: Rulebook, problems: list[str]
) -> Fitting:
    build = rulebook.missile(entry) or _standard(entry, rulebook)
    problems += build.problems
    return Fitting(
        type=name,
        title=f"{keys.NAME.read(entry)} {build.title}".lstrip(),
        role=kind.role,
        mass=build.mass,
        points=Fraction(build.points),
        one_shot=kind.one_shot,
        missile=build,
    )


def _standard(entry: Entry, rulebook: Rulebook) -> MissileBuild:
    missiles = rulebook.tables.missiles
    written = keys.WARHEAD.read(entry) or [next(iter(missiles.warheads))]
    if len(written) > 1 or find(written[0], missiles.warheads) is None:
        for rule in rulebook.dormant:
            if rule.missile(entry, rulebook.tables) is not None:
                raise needs_rule(f"warhead = {quote(', '.join(written))}", rule.name)
    with within("warhead"):
        if len(written) > 1:
            raise InputError("a missile has one warhead (FT-MT-5).", remedy="Keep one.")
        return missiles.armed_with(match(written[0], missiles.warheads, "warhead"))
