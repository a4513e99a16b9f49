"""Finding the questions that the games and their house rules declare, and answering them."""

import inspect
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Generic, TypeVar

from firecon.core.questions import QuestionForm, TypedInput
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.rules.plugins import blaming_plugins
from firecon.core.validation.arguments import FileName
from firecon.core.validation.errors import InputError, within
from firecon.core.validation.names import quote
from firecon.formats.implied_rules import rulebook_for, rules_implied_by
from firecon.formats.known_rules import KnownRules
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.interface.odds import GameQuestion, Jsonable, OddsQuestion, PricingQuestion
from firecon.games.registry import GAMES
from firecon.lab.descriptions import RunWith, of_rules

AnyRulebook = RuleList[Rule]
AnyQuestion = GameQuestion[AnyRulebook, Jsonable]
AnyOddsQuestion = OddsQuestion[AnyRulebook, Jsonable]
AnyPricingQuestion = PricingQuestion[AnyRulebook, Jsonable]

Q_co = TypeVar("Q_co", bound=AnyQuestion, covariant=True)

_NAME = re.compile(r"[a-z][a-z0-9-]*")
_RESERVED = "choices"  # a route beside theirs


@dataclass(frozen=True)
class Answered(Generic[Q_co]):
    question: Q_co
    rulebook: AnyRulebook
    result: Jsonable

    @property
    def run_with(self) -> RunWith:
        return of_rules(self.rulebook)

    def to_json(self) -> dict[str, object]:
        return {**self.result.to_json(), "run_with": self.run_with}


@dataclass(frozen=True)
class KnownQuestion(Generic[Q_co]):
    """`rule` is the house rule that declares it, unless its game does."""

    form: type[Q_co]
    game: str
    rule: str | None = None

    def inputs(self) -> list[TypedInput]:
        """Without any whose house rule this firecon lacks."""
        return [
            each
            for each in self.form.inputs.values()
            if not each.spec.for_rule or rules_implied_by(each, GAMES[self.game])
        ]

    def ask(self, values: Mapping[str, object], selection: RuleSelection) -> Answered[Q_co]:
        question = self.form(**values)
        rulebook = rulebook_for(GAMES[self.game], question, self._with_its_rule(selection))
        result = question.answer(rulebook)
        if not isinstance(result, Jsonable):
            fault = f"its question {question.name} answered with {type(result).__name__}."
            raise InputError(f"{fault} Return Odds.", source=f"the rule {self.rule}")
        return Answered(question, rulebook, result)

    def rulebook(self, selection: RuleSelection) -> AnyRulebook:
        rulebook: AnyRulebook = load_rulebook(GAMES[self.game], self._with_its_rule(selection))
        return rulebook

    def _with_its_rule(self, selection: RuleSelection) -> RuleSelection:
        return replace(selection, implied=[self.rule] if self.rule else [])


def odds_questions(
    plugins: Sequence[FileName] = (), *, installed: bool = False
) -> dict[str, KnownQuestion[AnyOddsQuestion]]:
    """By name. Unless they are asked for, no `installed` rule is run."""
    known = KnownRules(plugins, None)
    found: dict[str, KnownQuestion[AnyOddsQuestion]] = {}
    for game in GAMES.values():
        found |= {form.name: KnownQuestion(form, game.name) for form in _odds(game.odds.questions)}
        for rule in known.loaded.values():
            if issubclass(rule, game.rules.base):
                found |= _odds_of(rule, found)
    for name in known.installed if installed else ():
        with suppress(InputError), blaming_plugins():  # a broken one harms nothing else
            found |= _odds_of(known[name], found)
    return found


def pricing_questions() -> dict[str, KnownQuestion[AnyPricingQuestion]]:
    return {
        form.name: KnownQuestion(form, game.name, rule.name)
        for game in GAMES.values()
        for rule in game.rules.built_in
        for form in rule.questions()
        if issubclass(form, PricingQuestion)
    }


def _odds(forms: Iterable[type[QuestionForm]]) -> list[type[AnyOddsQuestion]]:
    return [form for form in forms if issubclass(form, OddsQuestion)]


def _odds_of(rule: type[Rule], taken: Iterable[str]) -> dict[str, KnownQuestion[AnyOddsQuestion]]:
    game = next(game.name for game in GAMES.values() if issubclass(rule, game.rules.base))
    found: dict[str, KnownQuestion[AnyOddsQuestion]] = {}
    with within(source=f"the rule {rule.name}"):
        for form in _odds(_questions_of(rule)):
            _check(form, [*taken, *found, _RESERVED])
            found[form.name] = KnownQuestion(form, game, rule.name)
    return found


def _questions_of(rule: type[Rule]) -> Sequence[type[QuestionForm]]:
    if not inspect.ismethod(rule.questions):
        raise InputError("questions is not a class method.", remedy="Write @classmethod above it.")
    forms = rule.questions()
    if not isinstance(forms, Sequence) or not all(
        isinstance(form, type) and issubclass(form, GameQuestion) for form in forms
    ):
        raise InputError("questions must return a list of subclasses of firecon.OddsQuestion.")
    return forms


def _check(form: type[AnyOddsQuestion], taken: Sequence[str]) -> None:
    name = str(getattr(form, "name", ""))
    if not _NAME.fullmatch(name) or name in taken:
        raise InputError(
            f"its question {form.__name__} cannot be called {quote(name)}.",
            remedy='Give it a name that no other has, as in name = "my-odds".',
        )
    if inspect.isabstract(form):
        raise InputError(
            f"its question {name} has no answer.", remedy="Write `def answer(self, rulebook)`."
        )
    controls = [*form.inputs, *(each.spec.more for each in form.inputs.values() if each.spec.more)]
    for key in (*form.starts, *chain.from_iterable(form.sections.values())):
        if key not in controls:
            fault = f"its question {name} has no input {quote(key)}."
            raise InputError(f"{fault} Use one of: {', '.join(controls)}.")
