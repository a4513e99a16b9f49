"""Finding the questions that the games and their house rules declare, and answering them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from firecon.core.questions import QuestionForm, TypedInput
from firecon.core.rules import Rule
from firecon.core.rules.hooks import RuleList
from firecon.core.validation.arguments import FileName
from firecon.core.validation.errors import InputError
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
        return Answered(question, rulebook, question.answer(rulebook))

    def rulebook(self, selection: RuleSelection) -> AnyRulebook:
        rulebook: AnyRulebook = load_rulebook(GAMES[self.game], self._with_its_rule(selection))
        return rulebook

    def _with_its_rule(self, selection: RuleSelection) -> RuleSelection:
        return replace(selection, implied=[self.rule] if self.rule else [])


def odds_questions(
    plugins: Sequence[FileName] = (), *, installed: bool = False
) -> dict[str, KnownQuestion[AnyOddsQuestion]]:
    """By name. Unless they are asked for, no `installed` rule is run."""
    found: dict[str, KnownQuestion[AnyOddsQuestion]] = {}
    for form, game, rule in _declared(plugins, installed):
        if issubclass(form, OddsQuestion):
            name = getattr(form, "name", "")
            if not _NAME.fullmatch(name) or name in (*found, _RESERVED):
                fault = f"its question {form.__name__} cannot be called {quote(name)}."
                remedy = 'Give it a name that no other has, as in name = "my-odds".'
                raise InputError(f"{fault} {remedy}", source=f"the rule {rule}")
            found[name] = KnownQuestion(form, game, rule)
    return found


def pricing_questions() -> dict[str, KnownQuestion[AnyPricingQuestion]]:
    return {
        form.name: KnownQuestion(form, game, rule)
        for form, game, rule in _declared((), installed=False)
        if issubclass(form, PricingQuestion)
    }


def _declared(
    plugins: Sequence[FileName], installed: bool
) -> Iterator[tuple[type[QuestionForm], str, str | None]]:
    known = KnownRules(plugins, None)
    rules = list(known.at_hand.values())
    for name in known.installed if installed else ():
        with suppress(InputError):  # a broken one harms nothing else
            rules.append(known[name])
    for game in GAMES.values():
        yield from ((form, game.name, None) for form in game.odds.questions)
        for rule in rules:
            if issubclass(rule, game.rules.base):
                yield from ((form, game.name, rule.name) for form in rule.questions())
