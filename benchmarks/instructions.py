"""Instructions for one battle, in two builds: `instructions.py BASE_PYTHON NEW_PYTHON`.

Valgrind counts them, so the figures do not depend on what else the machine is doing.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

SCENARIOS = {"benchmark": 150, "all-rules": 30, "convoy": 150}
WARM_UP = 20  # battles, over which the captain fills its caches
TOLERATED = 0.03

FIGHT = """
import sys, firecon
played = firecon.playtest(sys.argv[1], battles=int(sys.argv[2]), captains="balanced", checks=False)
assert played.core == "compiled", "this is not a compiled build"
"""


def instructions(python, scenario, battles):
    valgrind = [
        "valgrind",
        "--tool=cachegrind",
        "--cache-sim=no",
        "--cachegrind-out-file=/dev/null",
    ]
    steady = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "PYTHONDONTWRITEBYTECODE": "1"}
    run = subprocess.run(
        [*valgrind, python, "-c", FIGHT, scenario, str(battles)],
        env=os.environ | steady,
        capture_output=True,
        text=True,
    )
    if run.returncode:
        sys.exit(run.stderr)
    return int(re.search(r"I\s+refs:\s+([\d,]+)", run.stderr)[1].replace(",", ""))


def for_one_battle(python):
    """Start-up is measured by a short run, and taken off."""
    return {
        name: (instructions(python, name, WARM_UP + n) - instructions(python, name, WARM_UP)) / n
        for name, n in SCENARIOS.items()
    }


def main(base_python, new_python):
    with ThreadPoolExecutor() as pool:
        base, new = pool.map(for_one_battle, (base_python, new_python))
    print("| Scenario | Millions of instructions before | Now | Change |\n|---|---|---|---|")
    changes = {name: new[name] / base[name] - 1 for name in SCENARIOS}
    for name, change in changes.items():
        print(f"| `{name}` | {base[name] / 1e6:.2f} | {new[name] / 1e6:.2f} | {change:+.1%} |")
    if max(changes.values()) > TOLERATED:
        sys.exit(f"A battle takes over {TOLERATED:.0%} more instructions than before.")


if __name__ == "__main__":
    main(*sys.argv[1:])
