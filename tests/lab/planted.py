"""For battles whose odds are planted: a small scenario, with one option to hang the odds on."""

PAIR = {"sides": ["tack", "rivet"], "captains": ["balanced"]}
SIZE = "revised-salvos.salvo_size"
SEEDS = range(200)


def size(scenario):
    """0 with the rule off."""
    return scenario.rulebook.rules[0].salvo_size if scenario.rulebook.rules else 0


def by_chance(luck, win, draw=0.0):
    return 0 if luck < win else None if luck < win + draw else 1


def covering(intervals, truth):
    return sum(low <= truth <= high for low, high in intervals)
