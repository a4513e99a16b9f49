"""What `balance` varies: reading a range of values, and setting a scenario up at each."""

import itertools
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal

from firecon.core.engine.plan import BasePlan
from firecon.core.engine.scenario import BaseScenario
from firecon.core.rules.own_rules import YOUR_RULES, OwnRules
from firecon.core.validation.arguments import FileName
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import find, fold, listed, quote, suggest
from firecon.formats.alterations import ships_and_sides, split_name, with_ships_altered
from firecon.formats.known_rules import KnownRules
from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import ScenarioFile
from firecon.games.registry import GAMES

MOST_TRIALS = 64

Setting = dict[str, object]
Vary = Mapping[str, str | Iterable[object]]

_NUMBER = r"\s*(-?(?:\d{1,9}(?:\.\d{1,9})?|\.\d{1,9}))\s*"
_RANGE = re.compile(rf"{_NUMBER}\.\.{_NUMBER}(?::{_NUMBER})?", re.ASCII)
_FRACTIONAL_STEPS = 4


def settings(vary: Vary) -> list[Setting]:
    """Every combination of the values, the last key changing fastest."""
    if not 1 <= len(vary) <= 2:
        raise InputError(
            "give one or two things to vary, as in revised-salvos.salvo_size=3..6.", "vary"
        )
    if len(set(map(fold, vary))) < len(vary):
        raise InputError(
            "one key is given twice.", "vary", remedy="List its values together, as in 3,4,6."
        )
    ranges = []
    for key, written in vary.items():
        with within("vary", key):
            ranges.append(_values(written))
    if math.prod(map(len, ranges)) > MOST_TRIALS:
        raise InputError(f"that is over {MOST_TRIALS} combinations.", "vary", remedy="Try fewer.")
    return [dict(zip(vary, values, strict=True)) for values in itertools.product(*ranges)]


def _values(written: str | Iterable[object]) -> list[object]:
    """
    >>> _values("3..6"), _values("0..1:0.5"), _values("0.5..1.5")
    ([3, 4, 5, 6], [0, 0.5, 1], [0.5, 0.75, 1, 1.25, 1.5])
    """
    written = written.tolist() if hasattr(written, "tolist") else written  # NumPy's
    if not isinstance(written, Iterable):
        written = [written]
    values = list(
        itertools.islice(_steps(written) if isinstance(written, str) else written, MOST_TRIALS + 1)
    )
    if not values:
        raise InputError("the range is empty.", remedy="Write the smaller value first, as in 3..6.")
    if len(values) > MOST_TRIALS:
        raise InputError(
            f"that is over {MOST_TRIALS} values.", remedy="Give a step, as in 0..100:10."
        )
    return [value for place, value in enumerate(values) if value not in values[:place]]


def _steps(written: str) -> Iterable[object]:
    found = _RANGE.fullmatch(written)
    if found is None or "..." in written:
        raise InputError(
            f"{quote(written)} is not a range.", remedy="Write 3..6 or 0..1:0.25, or give a list."
        )
    low, high = Decimal(found[1]), Decimal(found[2])
    whole = low % 1 == 0 and high % 1 == 0
    step = Decimal(found[3] or (1 if whole or high <= low else (high - low) / _FRACTIONAL_STEPS))
    if step <= 0:
        raise InputError("the step must be more than 0.")
    values = (low + step * n for n in range(int((high - low) // step) + 1 if low <= high else 0))
    return (int(value) if value % 1 == 0 else float(value) for value in values)


def rules_varied(vary: Vary, scenario_file: ScenarioFile, plugins: Sequence[FileName]) -> list[str]:
    known = KnownRules(plugins, GAMES[scenario_file.plan.game])
    return [rule for key in vary if (rule := known.find(key.partition(".")[0]))]


def set_up_with(
    setting: Setting, scenario_file: ScenarioFile, selection: RuleSelection
) -> BaseScenario:
    """A key starts with the name of a rule, a table, a side or a ship, tried in that order."""
    known = KnownRules(selection.plugins, GAMES[scenario_file.plan.game])
    tables, names = [YOUR_RULES, *OwnRules.key_names()], ships_and_sides(scenario_file.plan)
    options, plan, of_ships = dict(selection.options), scenario_file.plan, {}
    # Counts come last, for a count of 0 leaves no ship for another key to name.
    for key, value in sorted(setting.items(), key=lambda item: fold(item[0]).endswith(".count")):
        first, *_ = path = key.split(".")
        with within("vary", key):
            if known.find(first) or find(first, tables):
                options[key] = value
            elif split_name(path, names)[0]:
                plan, of_ships[key] = with_ships_altered(plan, path, value), value
            else:
                remedy = suggest(first, [*known.loaded, "tables", *names])
                raise InputError(
                    f"{quote(first)} is no rule or ship of this scenario.", remedy=remedy
                )
    if len(of_ships) > 1 and _order_matters(scenario_file.plan, plan, of_ships):
        keys = listed([quote(key) for key in of_ships])
        raise InputError(
            f"{keys} set the same thing.", "vary", remedy="Keep one, or name each side."
        )
    return replace(scenario_file, plan=plan).set_up(replace(selection, options=options))


def _order_matters(plan: BasePlan, altered: BasePlan, changes: Setting) -> bool:
    """Then one key overrides the other, as Blue.gale.armour does gale.armor."""
    try:
        for key, value in reversed(changes.items()):
            plan = with_ships_altered(plan, key.split("."), value)
    except InputError:  # one key leaves the other nothing to name
        return False
    return plan.model_dump() != altered.model_dump()
