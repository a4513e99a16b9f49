"""The page's layout."""

import textwrap
from dataclasses import dataclass

_INTRODUCTION = (
    "The authors of the house rules left some questions open, and we put them to "
    "[the lab](lab.md). Each section gives the answer in bold, then the evidence, and last the "
    "commands that produced it. You can run those yourself, in firecon's source folder.",
    "A side's **score** is its share of the wins, with a draw counted as a half. A **gap** is the "
    "difference between two scores, in percentage points. So `+10.0 (+5.0 to +15.0)` means that a "
    "change raised the score by 10 points, and that the true gain is probably between 5 and 15.",
    "Those brackets are 95% intervals, and among so many you should expect a few to miss. They "
    "allow only for the luck of the dice. Every battle was fought by the "
    "[computer captain](captain.md#limits), with ships of our own design. Each side fought by the "
    "doctrine that did best for it, and we print all the cautions that the lab gave.",
    "`make findings` runs all the commands and writes this page. For narrower intervals, "
    '`make findings ONLY="1 5 --scale 10"` prints answers 1 and 5 from ten times the battles.',
)


@dataclass(frozen=True, kw_only=True)
class Answer:
    title: str
    headline: str
    body: list[str]  # paragraphs and tables
    caveats: list[str]


def table(headings, rows):
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


def page(answers):
    blocks = ["# Findings", *map(_wrapped, _INTRODUCTION)]
    for number, (answer, commands) in answers.items():
        blocks += [f"## {number}. {answer.title}", _wrapped(answer.headline)]
        blocks += [block if block.startswith("|") else _wrapped(block) for block in answer.body]
        if commands.cautions:
            blocks += ["The lab's cautions:", _bullets(commands.cautions)]
        else:
            blocks.append("The lab gave no cautions.")
        blocks += ["Caveats:", _bullets(answer.caveats)]
        blocks.append("\n".join(["```sh", *commands.lines, "```"]))
    return "\n\n".join(blocks) + "\n"


def _bullets(items):
    return "\n".join(_wrapped(f"- {item}", "  ") for item in items)


def _wrapped(text, indent=""):
    return textwrap.fill(
        text, 100, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
