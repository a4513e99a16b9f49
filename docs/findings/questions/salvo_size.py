"""How many revised missiles make a launcher worth the Fleet Book's (RS-12)."""

from docs.findings.commands import HERE
from docs.findings.figures import crossing, gap, judged, listed, meeting
from docs.findings.page import Answer, table

SIZES = (2, 3, 4, 5, 6)
SCENARIOS = ("cruisers", "destroyers")
PDS, RANGE_MU = 3, 18


def answer(commands):
    vary = f"--vary revised-salvos.salvo_size={SIZES[0]}..{SIZES[-1]} --against none"
    runs = {
        name: commands.fight(name.capitalize(), f"balance {HERE}/{name}.toml {vary}", 600)
        for name in SCENARIOS
    }
    old = commands.ask(f"odds salvo --pds {PDS}")["mean"]
    volley = f"odds volley --range {RANGE_MU} --pds {PDS} --set revised-salvos.salvo_size="
    new = {size: commands.ask(f"{volley}{size}")["mean"] for size in SIZES}

    trials = {size: [run["trials"][n] for run in runs.values()] for n, size in enumerate(SIZES)}
    best = min(SIZES, key=lambda size: sum(abs(trial["difference"]) for trial in trials[size]))
    by_odds = crossing(SIZES, [new[size] - old for size in SIZES])
    meetings = [f"{meeting(SIZES, run['trials'])} on {name}" for name, run in runs.items()]
    rows = [
        [size, f"{new[size]:.1f}", *(f"{t['score']:.0%}: {gap(t)}" for t in trials[size])]
        for size in SIZES
    ]
    reference = ["Fleet Book", f"{old:.1f}", *(f"{run['target']:.0%}" for run in runs.values())]
    return Answer(
        title="How many revised missiles should a 3-mass launcher fire?",
        headline=f"**{best} missiles come nearest to a Fleet Book launcher, as a compromise "
        "between two fleets.** An exact match would take "
        f"{listed(meetings)}. {_everywhere(trials, 'too many')} {_everywhere(trials, 'too few')}",
        body=[
            table(
                ["Missiles", "Exact damage", *(f"Score of {name}, and gap" for name in runs)],
                [reference, *rows],
            ),
            f"The exact damage is the mean for one salvo against {PDS} PDS at {RANGE_MU} MU, "
            "supposing that the Fleet Book salvo has found its target. By damage alone, the two "
            f"launchers match at {by_odds:.1f} missiles. But battles count other things too. A "
            "Fleet Book salvo is wasted if no ship arrives near its marker. A revised launcher "
            "needs a fire control, and its target must still be in its arcs after movement.",
        ],
        caveats=[
            "The cruisers have two launchers each, and the destroyers one. Point defence takes "
            "about as many missiles from a small volley as from a big one, so no one count suits "
            "every ship.",
            "A player who places Fleet Book salvos better than the captain needs more revised "
            "missiles to match them. A worse player needs fewer.",
        ],
    )


def _everywhere(trials, word):
    sizes = [
        size
        for size, each in trials.items()
        if all(judged(t["interval"], 0, "too few", "", "too many") == word for t in each)
    ]
    return f"{listed(sizes, 'or')} is {word} for both." if sizes else ""
