"""Checking that every system and key in a blueprint means something under the rules in force."""

from typing import NamedTuple

from firecon.core.validation.advice import Advice, using
from firecon.core.validation.errors import RuleOffError, within
from firecon.core.validation.forms import OpenForm, unknown_key
from firecon.core.validation.mistakes import Mistakes
from firecon.core.validation.names import find, match, quote, suggest
from firecon.games.fullthrust.design.blueprint import SHIP, Blueprint, DesignKey, Entry
from firecon.games.fullthrust.rulebook import Rulebook


class IdleKey(NamedTuple):
    """One that has no effect, for its rule is off."""

    setting: str
    rule: str

    def notice(self) -> str:
        return f"{self.setting} has no effect: the rule {self.rule} is off."


def vet(blueprint: Blueprint, rulebook: Rulebook) -> list[IdleKey]:
    """Refuse what is unknown or needs a rule that is off. Return what has no effect."""
    idle = []
    with Mistakes() as mistakes:
        with mistakes.noted():
            idle += _vet_keys(blueprint, SHIP, (), rulebook)
        for number, entry in enumerate(blueprint.systems):
            with mistakes.noted("systems", number):
                name = type_name(entry, rulebook)
                idle += _vet_keys(entry, name, rulebook.tables.systems[name].keys, rulebook)
    return list(dict.fromkeys(idle))


def type_name(entry: Entry, rulebook: Rulebook) -> str:
    """The price list's name for an entry's type."""
    with within("type"):
        if find(entry.type, rulebook.tables.systems) is None:
            for rule in rulebook.dormant:
                if find(entry.type, rule.amend_tables(rulebook.tables).systems):
                    raise needs_rule(quote(entry.type), rule.name)
        return match(entry.type, rulebook.tables.systems, "system")


def needs_rule(what: str, rule: str) -> RuleOffError:
    return RuleOffError(
        f"{what} needs the house rule {rule}, which is off.",
        remedy=Advice("Switch it on", using("rules", rule), ", or take this out."),
        rule=rule,
    )


def _vet_keys(
    form: OpenForm, on: str, own: tuple[DesignKey[object], ...], rulebook: Rulebook
) -> list[IdleKey]:
    keys = {key.name: key for key in own}
    off: dict[str, str] = {}
    for rule in (*rulebook.rules, *rulebook.dormant):
        for key in rule.design_keys:
            if on in key.on and key.name not in keys:
                keys[key.name] = key
                if rule in rulebook.dormant:
                    off[key.name] = rule.name

    idle = []
    with Mistakes() as mistakes:
        for written in form.further_keys:
            with mistakes.noted():
                key = _key_named(written, keys, form)
                value = key.read(form)
                if key.name in off and value != key.default:
                    setting = f"{key.name} = {quote(value)}"
                    if key.essential:
                        raise needs_rule(setting, off[key.name])
                    owner = "" if on == SHIP else f"{on} "
                    idle.append(IdleKey(owner + setting, off[key.name]))
    return idle


def _key_named(
    written: str, keys: dict[str, DesignKey[object]], form: OpenForm
) -> DesignKey[object]:
    name = find(written, keys)
    if name is None:
        raise unknown_key(written, keys, suggest(written, [*keys, *form.key_names()]))
    return keys[name]
