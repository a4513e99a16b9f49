"""All that the lab, reports, site and commands know of a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic, TypeVar

from firecon.core.engine.scenario import AnyScenario
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.rules.own_rules import OwnRules
from firecon.core.validation.origins import Sourced

B = TypeVar("B", bound=RuleList[Any])


class Game(ABC, Generic[B]):
    name: str  # in files and flags
    title: str  # for people

    rule: type[Rule]  # what its house rules are subclasses of
    built_in: Sequence[type[Rule]]
    yours: type[OwnRules]
    rulebook: type[B]
    blueprint: type[Sourced]
    plan: Any

    @abstractmethod
    def recognises(self, document: Mapping[str, object]) -> bool:
        """Whether a file that names no game has keys that only this one uses."""

    @abstractmethod
    def captain_named(self, name: str) -> str: ...

    @abstractmethod
    def stage(self, plan: Any, rulebook: B) -> AnyScenario: ...
