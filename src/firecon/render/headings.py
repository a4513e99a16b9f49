"""What a result was run with, on a terminal."""

from firecon.lab.descriptions import RunWith, details, title
from firecon.render.terminal import Screen


def show_heading(screen: Screen, subject: str, run_with: RunWith, flaw: str | None = None) -> None:
    screen.line(title(subject, run_with, flaw), "bold")
    show_details(screen, run_with)


def show_details(screen: Screen, run_with: RunWith) -> None:
    for heading, words in details(run_with).items():
        screen.hanging(f"{heading}: ", words)
