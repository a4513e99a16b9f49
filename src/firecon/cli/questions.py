"""Making a command from a question that a game or a house rule declares."""

import inspect
from collections.abc import Iterator, Mapping
from typing import Annotated

import typer
from typer import Argument, Option
from typer.core import TyperCommand

from firecon.api.odds import Answered, AnyQuestion, KnownQuestion
from firecon.cli.flags import Json, Plugins, Rules, Settings, read_value, rule_arguments
from firecon.cli.output import finish, present
from firecon.core.odds import Odds
from firecon.core.questions import TypedInput
from firecon.core.validation.errors import InputError
from firecon.formats.rulesets import RuleSelection
from firecon.games.interface.odds import OddsQuestion
from firecon.render.odds import show_chances, show_odds
from firecon.render.terminal import Screen


def command_for(known: KnownQuestion[AnyQuestion], *words: str) -> TyperCommand:
    """`words` come before its name."""
    form, inputs = known.form, known.inputs()

    def run(
        rules: Rules = None,
        settings: Settings = None,
        plugin: Plugins = None,
        as_json: Json = False,
        **given: object,
    ) -> None:
        selection = RuleSelection(**rule_arguments(rules, settings, plugin))
        answered = known.ask(dict(_values(inputs, given)), selection)
        present(answered, as_json, _show)
        warnings = answered.question.warnings(answered.result)
        finish(warnings.notices, warnings.problems, warnings.legal)

    *shared, _ = inspect.signature(run).parameters.values()
    parameters = [*map(_parameter, inputs), *(p.replace(kind=p.KEYWORD_ONLY) for p in shared)]
    vars(run)["__signature__"] = inspect.Signature(parameters)  # which Typer makes its flags from
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command(form.name, help=form.help, epilog=example_of(known, *words))(run)
    command = typer.main.get_command(app)
    assert isinstance(command, TyperCommand)
    return command


def example_of(known: KnownQuestion[AnyQuestion], *words: str) -> str | None:
    form = known.form
    return " ".join(["Example: firecon", *words, form.name, form.example]) if form.example else None


def _parameter(given: TypedInput) -> inspect.Parameter:
    spec = given.spec
    kind = str if spec.design or spec.commas else given.kind
    repeats = given.is_list and not spec.commas
    help_text = f"{spec.help}  [default: {spec.unless_given}]" if spec.unless_given else spec.help
    if spec.positional:
        declared = Argument(metavar=spec.metavar, help=help_text)
    else:
        flags = [f"{flag}/--no-{given.place}" for flag in given.flags]
        declared = Option(
            *(flags if given.default is True else given.flags), metavar=spec.metavar, help=help_text
        )
    default = None if given.is_list or spec.unless_given else given.default
    return inspect.Parameter(
        given.key,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if given.required else default,
        annotation=Annotated[list[kind] if repeats else kind, declared],  # type: ignore[valid-type]
    )


def _values(inputs: list[TypedInput], given: Mapping[str, object]) -> Iterator[tuple[str, object]]:
    for each in inputs:
        value = given[each.key]
        if each.spec.commas and isinstance(value, str):
            value = [word if each.kind is str else read_value(word) for word in value.split(",")]
        if value not in (None, []):
            yield each.key, value


def _show(screen: Screen, answered: Answered[AnyQuestion]) -> None:
    question, result = answered.question, answered.result
    if (printer := question.printer()) is not None:
        printer(screen, result)
    elif isinstance(question, OddsQuestion) and isinstance(result, Odds):
        show_chances(screen, {name: getattr(result, k) for k, name in question.chances.items()})
        show_odds(screen, result, answered.run_with)
    else:
        raise InputError("its answer is not Odds.", question.name, remedy="Give it a printer.")
