"""Speed and memory of the built-in scenarios: `speed.py COMPILED_PYTHON PURE_PYTHON`."""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILT_INS = Path(__file__).parent.parent / "src/firecon/games/fullthrust/built_ins"
REPEATS = 3
SCENARIOS = {"benchmark": 3000, "all-rules": 900, "convoy": 4500}


def run(python, *arguments):
    """A command's output, its CPU and clock seconds, and its biggest process in MB."""
    started = time.perf_counter()
    command = [Path(python).with_name("firecon"), *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    return output, usage.ru_utime + usage.ru_stime, time.perf_counter() - started, megabytes


def playtest(python, battles, workers, scenario="benchmark"):
    flags = ("--battles", battles, "--workers", workers, "--check", "none", "--json")
    output, cpu, _, megabytes = run(python, "playtest", scenario, "--captain", "balanced", *flags)
    return json.loads(output), cpu, megabytes


def battles_per_cpu_second(python, scenario, battles, core):
    """Start-up is measured by a run of one battle, and taken off."""
    rates = []
    for _ in range(REPEATS):
        _, start_up, _ = playtest(python, 1, 1, scenario)
        result, cpu, _ = playtest(python, battles + 1, 1, scenario)
        if result["core"] != core:
            sys.exit(f"{python} runs the {result['core']} core, not the {core} one")
        rates.append(battles / (cpu - start_up))
    return statistics.median(rates)


def fleets(folder, times):
    """`benchmark` with each ship so many times over."""
    built_in = BUILT_INS / "scenarios/benchmark.toml"
    path = Path(folder, f"times-{times}.toml")
    text = re.sub(r'(design = "\w+")', rf"\1, count = {times}", built_in.read_text("utf-8"))
    path.write_text(text, "utf-8")
    return path


def seconds(python, battles, workers, scenario="benchmark"):
    runs = (playtest(python, battles, workers, scenario) for _ in range(REPEATS))
    return statistics.median(result["seconds"] for result, _, _ in runs)


def main(compiled, pure):
    print("| Battles per CPU-second | Compiled | Pure | Gain |\n|---|---:|---:|---:|")
    for scenario, battles in SCENARIOS.items():
        fast = battles_per_cpu_second(compiled, scenario, battles, "compiled")
        slow = battles_per_cpu_second(pure, scenario, battles // 15, "python")
        print(f"| `{scenario}` | {fast:,.0f} | {slow:.0f} | {fast / slow:.0f} times |", flush=True)
    one, two = seconds(compiled, 10_000, 1), seconds(compiled, 10_000, 2)
    print(f"\n10,000 battles: {two:.1f} s on 2 workers, {one / two:.2f} times as fast as on 1")
    whole = statistics.median(
        run(compiled, "playtest", "--battles", 10_000)[2] for _ in range(REPEATS)
    )
    print(f"The whole command, with start-up and checks: {whole:.1f} s")
    with tempfile.TemporaryDirectory() as folder:
        large = seconds(compiled, 100, 1, fleets(folder, 10)) / 100
    print(f"10 times the ships: {large / (one / 10_000):.0f} times as long a battle", flush=True)
    for battles in (1_000, 100_000):
        print(f"{battles:,} battles: biggest process {playtest(compiled, battles, 2)[2]:.0f} MB")
    helping = statistics.median(run(compiled, "--help")[2] for _ in range(11))
    print(f"firecon --help: {helping:.2f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
