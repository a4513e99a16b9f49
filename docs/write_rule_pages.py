"""Write each house rule's page from the text that `firecon rules` prints, and its example."""

import tomllib
from pathlib import Path

import firecon
from firecon.formats.atomic import write_atomically
from firecon.reports.text.catalogue import rule_page

FOLDER = Path(__file__).parent / "rules"


def pages():
    examples = tomllib.loads((FOLDER / "examples.toml").read_text(encoding="utf-8"))
    return {name: rule_page(rule, examples[name]) for name, rule in firecon.house_rules().items()}


if __name__ == "__main__":
    for name, page in pages().items():
        write_atomically(FOLDER / f"{name}.md", page)
