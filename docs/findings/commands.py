"""Running `firecon` commands, and keeping them for the page."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
HERE = "docs/findings"


def execute(words):
    """Any failure ends the run, an illegal design included."""
    print("firecon", shlex.join(words), file=sys.stderr, flush=True)
    command = [sys.executable, "-m", "firecon", *words, "--json"]
    done = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(f"That command exited with {done.returncode}, so the page is not written.")
    return json.loads(done.stdout)


class Commands:
    """Those of one question, and the cautions that the lab gave."""

    def __init__(self, scale):
        self.scale = scale
        self.lines = []
        self.cautions = []

    def ask(self, command):
        self.lines.append(f"firecon {command}")
        return execute(shlex.split(command))

    def fight(self, label, command, battles):
        battles = max(2, 2 * round(battles * self.scale / 2))
        result = self.ask(f"{command} --battles {battles} --seed 1")
        self.cautions += [f"{label}: {caution}" for caution in result["cautions"]]
        return result
