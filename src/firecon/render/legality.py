"""Saying on a terminal whether a design is legal."""

from collections.abc import Sequence

from firecon.render.terminal import Screen


def show_legality(screen: Screen, problems: Sequence[str]) -> None:
    screen.line("Not legal:" if problems else "Legal.", "bold")
    for problem in problems:
        screen.hanging("- ", problem)
