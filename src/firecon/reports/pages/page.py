"""Filling in the page's templates."""

from itertools import count

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from firecon import __version__
from firecon.api.battles import BattleReport
from firecon.api.findings import Finding
from firecon.core.validation.names import counted
from firecon.formats.outputs import REPORT
from firecon.games.registry import GAMES
from firecon.lab.descriptions import details
from firecon.lab.flaws import with_warning
from firecon.render.charts.canvas import inline
from firecon.render.terminal import printable
from firecon.reports.pages.contents import contents
from firecon.reports.pages.parts import Section
from firecon.reports.pages.replay import Replay
from firecon.reports.text.battles import UNFINISHED, battle_title, which_battle
from firecon.reports.text.findings import battles_fought, title_of


def _as_text(value: object) -> object:
    """Everything printed passes through here, and is then escaped."""
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


_TEMPLATES = Environment(
    loader=PackageLoader("firecon.reports.pages"),
    autoescape=True,
    finalize=_as_text,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)


def page(result: Finding | BattleReport, command: str, on_site: bool = False) -> str:
    facts = _of_finding(result) if isinstance(result, Finding) else _of_battle(result)
    charts = count(1)
    text = _TEMPLATES.get_template("page.html").render(
        facts,
        details=details(result.run_with),
        problems=result.problems,
        notices=result.notices,
        command=command,
        on_site=on_site,
        version=__version__,
        inline=lambda chart, description: inline(chart, f"c{next(charts)}", description),
        outcome=_outcome,
        which_battle=which_battle,
    )
    return REPORT.signed(text)


def _of_finding(finding: Finding) -> dict[str, object]:
    """After Ctrl-C there may be no battles, and then there is nothing to draw."""
    battle = finding.typical_battle() if finding.battles else None
    return {
        "kind": type(finding).__name__,
        "game": GAMES[finding.game].title,
        "title": title_of(finding),
        "verdict": finding.verdict if battle else "No battle was finished.",
        "basis": battles_fought(finding),
        "cautions": finding.cautions if battle else [],
        "parts": contents(finding) if battle else [],
        "battle": battle,
        "replay": battle and Replay(battle),
        "keywords": f"seed={finding.seed}" + f", battles={finding.battles}" * bool(battle),
    }


def _of_battle(battle: BattleReport) -> dict[str, object]:
    replay = Replay(battle)
    return {
        "kind": "Battle",
        "game": GAMES[battle._game.scenario.plan.game].title,
        "title": battle_title(battle),
        "verdict": with_warning(battle, _outcome(battle)),
        "basis": which_battle(battle),
        "cautions": ["One battle says little about balance. A playtest fights thousands."],
        "parts": [Section("The tally", [replay.damage()])],
        "battle": battle,
        "replay": replay,
        "keywords": f"seed={battle.seed}, number={battle.number}",
    }


def _outcome(battle: BattleReport) -> str:
    if not battle.over:
        return UNFINISHED
    result = "A draw" if battle.winner is None else f"{battle.winner} wins"
    return f"{result} after {counted(battle.turns, 'turn')}."
