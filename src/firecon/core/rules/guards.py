"""Catching a plug-in's slips at its own lines."""

import functools
import inspect
import math
import re
import reprlib
import sys
from collections.abc import Callable, Mapping, Set
from contextlib import redirect_stdout
from fractions import Fraction

from firecon.core.rules import Rule
from firecon.core.validation.errors import InputError
from firecon.core.validation.names import nearest

_NUMBERS = {"int", "float", "Fraction"}
_ALSO = {"float": _NUMBERS, "Fraction": _NUMBERS, "None": {"NoneType"}}
_NEVER_NEGATIVE = ("_factor", "_limit", "_mu", "_within")  # the ends of hooks' names


def guard_hooks(rule: type[Rule]) -> None:
    """These slips would otherwise do nothing, or fail far from the plug-in's own lines."""
    game = next(base for base in rule.__mro__ if Rule in base.__bases__)
    hooks = {
        name: hook
        for base in (Rule, game)
        for name, hook in vars(base).items()
        if game is not rule and inspect.isfunction(hook) and not name.startswith("_")
    }
    for name, method in list(vars(rule).items()):
        if not inspect.isfunction(method) or name.startswith("_"):
            continue
        if name in hooks:
            setattr(rule, name, _guarded(method, hooks[name]))
        elif successor := rule.replaced_hooks.get(name):
            raise _blame(method, "is no longer a hook.", f"Use {successor}.")
        elif meant := nearest(name, hooks.keys() - vars(rule).keys(), likeness=0.85):
            raise _blame(method, "is no hook.", f"Did you mean {meant}? If not, start it with _.")


def _guarded(method: Callable[..., object], hook: Callable[..., object]) -> Callable[..., object]:
    promise = inspect.signature(hook)
    try:
        inspect.signature(method).bind(*promise.parameters)
    except TypeError:
        remedy = f"Write ({', '.join(promise.parameters)})."
        raise _blame(method, "has the wrong arguments.", remedy) from None
    wanted = _type_name(promise.return_annotation)
    least = 0 if hook.__name__.endswith(_NEVER_NEGATIVE) else -math.inf

    @functools.wraps(method)
    def checked(*arguments: object, **named: object) -> object:
        with redirect_stdout(sys.stderr):  # or a print would spoil the JSON
            answer = method(*arguments, **named)
        if type(answer).__name__ != wanted and not _is_a(wanted, answer):
            raise _blame(method, f"returned {reprlib.repr(answer)}.", f"Make it return {wanted}.")
        if isinstance(answer, int | float | Fraction) and not least <= answer < math.inf:
            remedy = "a finite number" + (", 0 or more" if least == 0 else "")
            raise _blame(method, f"returned {answer}.", f"Make it return {remedy}.")
        return answer

    return checked


def _type_name(annotation: object) -> str:
    """Hooks name their types in text, for most cannot be imported here."""
    return re.sub(r"[\w.]+\.", "", str(annotation))


def _is_a(wanted: str, answer: object) -> bool:
    outer, _, inner = wanted.removesuffix("]").partition("[")
    if outer == "Sequence":
        return isinstance(answer, list | tuple) and all(_is_a(inner, item) for item in answer)
    if outer == "Set":
        return isinstance(answer, Set) and all(_is_a(inner, item) for item in answer)
    if outer == "Mapping":
        return isinstance(answer, Mapping) and all(map(callable, answer.values()))
    if outer == "type":
        return isinstance(answer, type) and any(base.__name__ == inner for base in answer.__mro__)
    names = {base.__name__ for base in type(answer).__mro__}
    return any(names & _ALSO.get(name, {name}) for name in wanted.split(" | "))


def _blame(method: Callable[..., object], fault: str, remedy: str) -> InputError:
    code = inspect.unwrap(method).__code__
    place = f"line {code.co_firstlineno}"
    return InputError(f"{method.__name__} {fault}", place, remedy=remedy, source=code.co_filename)
