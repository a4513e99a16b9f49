"""Which of the post's 3-mass launchers match SML-1x6 (RS-10, RS-12)."""

from docs.findings.commands import HERE
from docs.findings.figures import gap, grouped, judged, meeting
from docs.findings.page import Answer, table

# For each size of missile, the counts that the post offers and those that are tried.
COUNTS = {
    "M": ((12, 15), (10, 12, 15, 17)),
    "L": ((9, 10), (7, 9, 10)),
    "2": ((4, 5), (3, 4, 5)),
    "3": ((3, 4), (2, 3, 4)),
    "5": ((2, 3), (2, 3, 4)),
    "9": ((2,), (1, 2, 3)),
    "12": ((1,), (1, 2, 3)),
}
VERDICTS = ("not clearly different", "stronger", "weaker")
VOLLEY = "--salvos 2 --range 18 --pds 4"


def answer(commands):
    standard = commands.ask(f"odds volley --launcher SML-1x6 {VOLLEY}")["mean"]
    rows, verdicts = [], {}
    for size, (offered, counts) in COUNTS.items():
        patterns = ",".join(f"SML-{size}x{count}" for count in counts)
        run = commands.fight(
            f"Size {size}",
            f"balance {HERE}/even.toml --vary gale.salvo-launcher.pattern={patterns} "
            "--vary gale.salvo-launcher.mass=3 --set revised-salvos.any_mass=true "
            "--against revised-salvos",
            300,
        )
        for count in offered:
            name, trial = f"{size}x{count}", run["trials"][counts.index(count)]
            exact = commands.ask(f"odds volley --launcher SML-{name} {VOLLEY}")["mean"]
            verdicts[name] = judged(trial["interval"], 0, "weaker", VERDICTS[0], "stronger")
            matching = meeting(counts, run["trials"]) if count == offered[0] else ""
            rows.append([name, f"{exact:.1f}", f"{trial['score']:.0%}", gap(trial), matching])
    return Answer(
        title="Which other launchers are as good as the standard one?",
        headline="We compared each 3-mass launcher in the rule's original post with the standard "
        f"SML-1x6, which fires six missiles of size 1. {grouped(verdicts, VERDICTS)} The last "
        "column says how many missiles of that size would match the standard launcher.",
        body=[
            table(
                ["Launcher", "Exact damage", "Score", "Gap", "Matching count for this size"],
                [["1x6", f"{standard:.1f}", f"{run['target']:.0%}", "", ""], *rows],
            ),
            "The exact damage is the mean of two salvos against 4 PDS at 18 MU, overkill included. "
            "In the battles, destroyers with one launcher each meet a battleship and two "
            "destroyers, with ordinary point defence.",
        ],
        caveats=[
            "One kill removes one missile of any size. So more point defence, or smaller volleys, "
            "favour many small missiles, and less favours a few big ones.",
            "Big warheads waste damage on small ships, and would do better against dreadnoughts.",
            "A matching count is read from a straight line between whole counts. That is rough "
            "where one more missile doubles the salvo.",
        ],
    )
