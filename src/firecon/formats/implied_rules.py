"""The house rules that the inputs of a question switch on."""

from dataclasses import replace

from firecon.core.questions import QuestionForm, TypedInput
from firecon.core.validation.errors import InputError
from firecon.formats.known_rules import KnownRules
from firecon.formats.rulesets import RuleSelection, load_rulebook
from firecon.games.interface import Game
from firecon.games.interface.rules import B


def rulebook_for(game: Game[B], question: QuestionForm, selection: RuleSelection) -> B:
    implied = list(selection.implied)
    for each in question.changed_inputs():
        if each.spec.for_rule:
            rules = rules_implied_by(each, game)
            if not rules:
                raise InputError(
                    "it needs a house rule that is not here.", each.place, remedy="Leave it out."
                )
            implied += rules
    return load_rulebook(game, replace(selection, implied=implied))


def rules_implied_by(given: TypedInput, game: Game[B]) -> list[str]:
    known = KnownRules((), game).loaded
    return [name for name, rule in known.items() if given.key in rule.implied_by]
