"""Loading users' rules and captains from files and packages, and reporting faults by line."""

import hashlib
import operator
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from types import FunctionType, ModuleType
from typing import TypeVar

from pydantic import PydanticUserError, ValidationError

from firecon.core.own_captain import Captain, check_captain
from firecon.core.rules import Rule
from firecon.core.rules.guards import guard_hooks
from firecon.core.validation.errors import FireconError, InputError, within
from firecon.core.validation.forms import validate

T = TypeVar("T", Rule, Captain)

_PREFIX = "firecon_plugin_"
_OUR_PACKAGE = "firecon"

_installed: set[type[Rule] | type[Captain]] = set()  # those that have been loaded


@dataclass(frozen=True)
class Plugin:
    """A file as it was when it was read, which is what workers are sent."""

    path: str  # as the user wrote it
    full_path: str
    source: bytes

    @property
    def module(self) -> str:
        return _PREFIX + hashlib.sha256(ascii(self).encode()).hexdigest()[:16]


_plugins: dict[str, Plugin] = {}  # those that have been loaded, by module


def load_plugin(path: Path) -> list[type[Rule]]:
    """Run a file, and return the rules that it defines."""
    return _named(_defined_in(_load(_read(path)), Rule))


def load_captains(path: Path) -> list[type[Captain]]:
    """Run a file, and return the captains that it defines."""
    return _named(_defined_in(_load(_read(path)), Captain))


def _read(path: Path) -> Plugin:
    # Unlike Path.is_file, this is False for a name that the system refuses.
    if not (os.path.isfile(path) and os.access(path, os.R_OK)):  # noqa: PTH113
        fault = "there is no such file to read."
        raise InputError(fault, remedy="Check its name and folder.", source=str(path))
    return Plugin(str(path), str(path.resolve()), path.read_bytes())


def _load(plugin: Plugin) -> ModuleType:
    with within(source=plugin.path):
        module = _run(plugin)
        classes, captains = _defined_in(module, Rule), _named(_defined_in(module, Captain))
        if not (_named(classes) or captains):
            raise InputError(
                "it defines no rule or captain.",
                remedy="Subclass firecon.HouseRule or firecon.Captain, and write "
                'name = "my-idea" in it.',
            )
        for rule in _named(classes):
            with within(rule.name):
                _check_options(rule)
        for rule in classes:
            guard_hooks(rule)
        for captain in captains:
            check_captain(captain)
    _plugins[plugin.module] = plugin
    return module


def _defined_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    classes = (value for value in vars(module).values() if isinstance(value, type))
    return list({c: 0 for c in classes if issubclass(c, base) and c.__module__ == module.__name__})


def _named(classes: list[type[T]]) -> list[type[T]]:
    """The rest are bases for these."""
    return [each for each in classes if isinstance(getattr(each, "name", None), str)]


def installed_plugins() -> list[str]:
    """The names of the rules that installed packages offer. None of their code is run."""
    return sorted({entry.name for entry in metadata.entry_points(group="firecon.rules")})


def installed_captains() -> list[str]:
    return sorted({entry.name for entry in metadata.entry_points(group="firecon.captains")})


def load_installed(name: str) -> type[Rule]:
    """Import the rule that an entry point names."""
    with within(source=f"the installed rule {name}"):
        rule = _entry_point(name, "rule", Rule, "HouseRule")
        if rule not in _installed:
            _check_options(rule)
            with _naming(name):
                for base in rule.__mro__:
                    if issubclass(base, Rule) and _package(base.__module__) != _OUR_PACKAGE:
                        guard_hooks(base)
            _installed.add(rule)
    return rule


def load_installed_captain(name: str) -> type[Captain]:
    with within(source=f"the installed captain {name}"):
        captain = _entry_point(name, "captain", Captain, "Captain")
        check_captain(captain)
    _installed.add(captain)
    return captain


def _entry_point(name: str, what: str, base: type[T], public_base: str) -> type[T]:
    found = metadata.entry_points(group=f"firecon.{what}s", name=name)
    entries = {entry.value: entry for entry in found}
    if not entries:  # as on a cluster's worker
        raise InputError(
            "it is not installed on every machine that fights.", remedy="Install it there."
        )
    if len(entries) != 1:
        raise InputError(
            f"{' and '.join(sorted(entries))} both have this name.", remedy="Uninstall one."
        )
    (entry,) = entries.values()
    loaded = _imported(entry)
    if not (isinstance(loaded, type) and issubclass(loaded, base)):
        raise InputError(
            f"{entry.value} is not a {what}.", remedy=f"Point to a subclass of {public_base}."
        )
    if getattr(loaded, "name", None) != name:
        raise InputError(f"{entry.value} has another name.", remedy=f'Write name = "{name}" in it.')
    return loaded


def plugin_of(part: object) -> Plugin | None:
    """The file that defined a class or a function, if it was a plug-in."""
    return _plugins.get(part.__module__) if isinstance(part, type | FunctionType) else None


def pickle_recipe(part: object) -> tuple[Callable[..., object], tuple[object, ...]] | None:
    """How another process gets a plug-in's class or function, in the form of `__reduce__`."""
    if not isinstance(part, type | FunctionType):
        return None
    plugin = plugin_of(part)
    if isinstance(part, type) and issubclass(part, Captain):
        if plugin:  # by its own name, for a function may have made the class
            return _captain_of, (plugin, part.name)
        return (load_installed_captain, (part.name,)) if part in _installed else None
    if plugin and "<locals>" not in part.__qualname__:
        return _part_of, (plugin, part.__qualname__)
    return next(((load_installed, (rule.name,)) for rule in _installed if rule is part), None)


def _part_of(plugin: Plugin, name: str) -> object:
    return operator.attrgetter(name)(_module_of(plugin))


def _captain_of(plugin: Plugin, name: str) -> type[Captain]:
    return next(c for c in _named(_defined_in(_module_of(plugin), Captain)) if c.name == name)


def _module_of(plugin: Plugin) -> ModuleType:
    return sys.modules[plugin.module] if plugin.module in _plugins else _load(plugin)


@contextmanager
def blaming_plugins() -> Iterator[None]:
    """Turn an exception that came through a plug-in into a message with its file and line."""
    try:
        yield
    except FireconError:
        raise
    except (Exception, SystemExit) as error:
        packages = {_package(rule.__module__): rule.name for rule in _installed}
        blamed = _blamed(error, packages)
        if blamed is None:
            raise
        raise blamed from error


def _blamed(error: BaseException, packages: dict[str, str]) -> InputError | None:
    """The last line that the error passed in a plug-in's file, or in one of these packages."""
    frames = list(traceback.walk_tb(error.__traceback__))[::-1]
    owners = (frame.f_locals.get("self") for frame, _ in frames)
    running = next((owner.name for owner in owners if type(owner) in _installed and owner), None)
    for frame, line in frames:
        package = _package(frame.f_globals.get("__name__", ""))
        if package.startswith(_PREFIX) or (package in packages and package != _OUR_PACKAGE):
            rule = f" {running or packages[package]}" if package in packages else ""
            fault = f"{_plainly(error)}."
            return InputError(
                fault,
                f"line {line}",
                remedy=f"Mend the plug-in{rule}.",
                source=frame.f_code.co_filename,
            )
    return None


def _plainly(error: BaseException) -> str:
    """Two common slips, which pydantic words for programmers."""
    if isinstance(error, PydanticUserError) and error.code == "model-field-missing-annotation":
        return "an option has no type. Write it as in `bonus: int = 1`"
    if isinstance(error, ValidationError) and error.errors()[0]["type"] == "frozen_instance":
        return "a rule cannot change itself. Keep what it must remember in `battle.slot(self.name)`"
    return f"{type(error).__name__}: {error}"


def _package(module: str) -> str:
    return module.partition(".")[0]


def _imported(entry: metadata.EntryPoint) -> object:
    try:
        return entry.load()
    except SyntaxError as error:
        fault = f"{error.msg}."
        raise InputError(
            fault,
            f"line {error.lineno or 1}",
            remedy=f"Mend the plug-in {entry.name}.",
            source=error.filename or "",
        ) from None
    except (Exception, SystemExit) as error:
        fault = f"{entry.value} cannot be loaded ({error})."
        remedy = "Mend the plug-in, or install it again."
        package = _package(entry.value.partition(":")[0].strip())
        raise _blamed(error, {package: entry.name}) or InputError(fault, remedy=remedy) from error


@contextmanager
def _naming(rule: str) -> Iterator[None]:
    """A file deep in a package does not say which rule it belongs to."""
    try:
        yield
    except InputError as error:
        error.place = (*error.place, rule)
        raise


def _run(plugin: Plugin) -> ModuleType:
    """Not by importlib, whose cached bytecode can hide an edit and litters the user's folder."""
    try:
        code = compile(plugin.source, plugin.path, "exec")
    except (SyntaxError, ValueError) as error:
        fault = f"{error.args[0]}."
        raise InputError(
            fault,
            f"line {getattr(error, 'lineno', None) or 1}",
            remedy="Mend the plug-in, and save it as UTF-8.",
        ) from None
    module = ModuleType(plugin.module)
    module.__file__ = plugin.full_path
    sys.modules[module.__name__] = module
    with blaming_plugins(), redirect_stdout(sys.stderr):  # or a print would spoil the JSON
        exec(code, vars(module))
    return module


def _check_options(rule: type[Rule]) -> None:
    for option, field in rule.model_fields.items():
        if field.is_required():
            raise InputError(
                "has no default.", option, remedy=f"Give it one, as in {option}: int = 1."
            )
    try:
        validate(rule, {})
    except PydanticUserError:
        raise InputError(
            "an option cannot be written in a file.", remedy="Give it a plain type."
        ) from None
