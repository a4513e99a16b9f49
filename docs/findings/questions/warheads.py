"""The numbers that make each special warhead worth a standard one (RS-11)."""

from docs.findings.commands import HERE
from docs.findings.figures import gap, listed, meeting
from docs.findings.page import Answer, table

RULE = "revised-salvos"
# For each warhead: its scenario, the ship that carries it, its option, and the values to try.
TRIALS = {
    "beam": ("even", "gale", "beam_dice", (3, 4, 5)),
    "nova": ("even", "gale", "nova_penalty", (0, 1, 2)),
    "hyperspace": ("even", "gale", "hyperspace_percent", (50, 60, 75, 100)),
    "interceptor": ("interceptors", "picket", "interceptor_needs", (2, 3, 4, 5)),
}
BURSTS = ("nova", "hyperspace")
VOLLEY = "odds volley --range 18 --pds 3"


def answer(commands):
    options = commands.ask(f"rules {RULE}")["options"]
    defaults = {option["name"]: option["default"] for option in options}
    standard = commands.ask(VOLLEY)["mean"]
    rows, best, misses, notes = [], {}, [], []
    for kind, (_, _, option, values) in TRIALS.items():
        run = _balance(commands, kind.capitalize(), kind)
        plausible = [setting[f"{RULE}.{option}"] for setting in run["plausible"]]
        nearest = run["best"][f"{RULE}.{option}"]
        best[option] = defaults[option] if defaults[option] in plausible else nearest
        misses.append(abs(run["trials"][values.index(best[option])]["difference"]))
        exact = f"{VOLLEY} --warhead {kind} --set {RULE}.{option}={best[option]}"
        damage = "" if kind == "interceptor" else f"{commands.ask(exact)['mean']:.1f}"
        gaps = [f"{value}: {gap(t)}" for value, t in zip(values, run["trials"], strict=True)]
        matching = meeting(values, run["trials"])
        rows.append([f"`{option}`", best[option], matching, "<br>".join(gaps), damage])
    for kind in BURSTS:
        option, values = TRIALS[kind][2:]
        alone = _balance(
            commands, f"{kind.capitalize()} of radius 0", kind, f" --set {RULE}.{kind}_radius=0"
        )
        notes.append(f"`{option}` matches at {meeting(values, alone['trials'])}")

    stale = [f"`{name}` is {defaults[name]}" for name in best if defaults[name] != best[name]]
    return Answer(
        title="What makes the new warheads worth a standard one?",
        headline=f"**{listed(f'`{name} = {value}`' for name, value in best.items())}.** "
        + (f"By default, though, {listed(stale)}." if stale else "These are the defaults.")
        + f" The worst match of the four still leaves a gap of {100 * max(misses):.0f} points.",
        body=[
            table(["Option", "Chosen", "Matches at", "Gap at each value", "Exact damage"], rows),
            "Each gap compares the ships with the same ships under standard warheads. No whole "
            "number matches exactly, so we choose the nearest. We keep the default if the lab "
            "cannot rule out that it is the nearest. The exact damage is the mean for one salvo at "
            "the chosen value, against an unscreened ship with 3 PDS at 18 MU. It is counted "
            "before armour, and leaves out harm to other ships. "
            f"A standard salvo does {standard:.1f}.",
            "Nova and hyperspace warheads do better against ships that keep close together. To "
            "imitate a fleet that always spreads out, we also tried a radius of 0. Then "
            f"{listed(notes)}.",
        ],
        caveats=[
            "Each fleet carries one kind of warhead. A mixed magazine, from which a player picks "
            "the right load for the target, is worth more.",
            "The biggest of the three targets has a screen. Without screens beam warheads do "
            "better than this, and with more armour hyperspace ones do.",
            "Hyperspace damage is rounded up for each hit, so it rises in steps: on one die, 51% "
            "to 60% are the same.",
            "We did not test the Light and Mini beam dice in battle. Their defaults are "
            "`beam_dice`, scaled by the mean damage of those warheads and rounded.",
            "Interceptors, in an SML-Mx12, met a fleet that relies on salvos. They are worth "
            "nothing against guns alone, and were not tried against fighters.",
        ],
    )


def _balance(commands, label, kind, flags=""):
    scenario, ship, option, values = TRIALS[kind]
    return commands.fight(
        label,
        f"balance {HERE}/{scenario}.toml --vary {ship}.magazine.warhead={kind} "
        f"--vary {RULE}.{option}={','.join(map(str, values))}{flags} --against {RULE}",
        600,
    )
