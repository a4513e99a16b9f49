"""How much pairing and swapping narrow a comparison's interval: `pairing.py [BATTLES]`."""

import sys

from firecon.api.run_settings import RunSettings
from firecon.formats.rulesets import RuleSelection
from firecon.formats.scenarios import read_scenario
from firecon.lab.arms import OWN_DICE, WINNER, Arm
from firecon.lab.statistics import score_difference

COMPARISONS = (  # a scenario or two fleets, the rules, their options, and the reference
    ("missile-storm", "revised-salvos", {}, "none"),
    ("benchmark", "revised-salvos", {"revised-salvos.salvo_size": 5}, "revised-salvos"),
    ("missile-storm", "pds-limit", {}, "none"),
    ("swarm", "big-guns", {}, "none"),
    ("knife-fight", "offensive-pds", {}, "none"),
    ("squadron v wolfpack", "hidden-movement", {}, "none"),
)


def margins(experiment, goal, tested, reference):
    """In percentage points: for independent runs, the same seeds, and those with swapping."""
    arms = [Arm(tested, WINNER), Arm(reference, WINNER), Arm(reference, WINNER, offset=OWN_DICE)]
    swaps = tested.is_symmetric()
    arms += [Arm(tested, WINNER, swaps), Arm(reference, WINNER, swaps)]
    ours, paired, apart, *swapped = (each.winners for each in experiment.run(arms, 1, goal).series)
    ways = ((ours, apart, False), (ours, paired, False), (*swapped, swaps))
    return [100 * score_difference(*way).margin for way in ways]


def main(battles=2000):
    run_settings = RunSettings(battles=int(battles), workers=None)
    print(
        "Half the width of the 95% interval, in points, "
        f"after {run_settings.battles:,} battles an arm.\n"
    )
    print("| Scenario | Change | Independent | Paired | And swapped | Worth in battles |")
    print("|---|---|---:|---:|---:|---:|")
    with run_settings.experiment() as experiment:
        for name, rules, options, against in COMPARISONS:
            written = (
                read_scenario(None, name.split(" v "), ()) if " v " in name else read_scenario(name)
            )
            scenarios = (
                written.set_up(RuleSelection(rules, options)),
                written.set_up(RuleSelection(against)),
            )
            found = margins(experiment, run_settings.goal(), *scenarios)
            change = ", ".join(f"{key}={value}" for key, value in options.items()) or rules
            cells = " | ".join(f"{margin:.2f}" for margin in found)
            worth = (found[0] / found[-1]) ** 2
            print(f"| {name} | `{change}` | {cells} | {worth:.1f} times |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
