"""Write each house rule's page from the text that `firecon rules` prints."""

from pathlib import Path

import firecon
from firecon.formats.atomic import write_atomically
from firecon.reports.text.catalogue import rule_page

if __name__ == "__main__":
    for name, rule in firecon.house_rules().items():
        write_atomically(Path(__file__).parent / "rules" / f"{name}.md", rule_page(rule))
