"""Fitting a captain's weights with CMA-ES. It knows nothing of either game."""

import math
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

import numpy as np
import tomlkit
from cmaes import CMA

_WIDEST = math.log(20)  # no weight ends more than this many times greater or smaller


def tune(weights, merit, generations, population=200, spread=0.3, seed=0, workers=None):
    """Yield each generation's best guess at the weights, and its candidates' mean merit.

    `merit(candidate, champion, generation)` is to be made as high as it can. Every candidate in a
    generation should meet the same fleets. The champion is the best guess so far, to be
    one of the opponents. Weights are varied by ratios, so each keeps its sign.

    Battles are noisy, so many candidates with a few battles each learn faster than the reverse.
    """
    names = list(weights)

    def scaled(logs):
        return {name: weights[name] * math.exp(log) for name, log in zip(names, logs, strict=True)}

    bounds = np.array([(-_WIDEST, _WIDEST)] * len(names))
    search = CMA(np.zeros(len(names)), spread, bounds=bounds, population_size=population, seed=seed)
    guesses = [np.zeros(len(names))]
    with ProcessPoolExecutor(workers) as pool:
        for generation in range(generations):
            # The search's mean wanders about the best weights, so its recent average is nearer.
            champion = scaled(np.mean(guesses[-1 - generation // 4 :], axis=0))
            asked = [search.ask() for _ in range(population)]
            given = map(scaled, asked), repeat(champion), repeat(generation)
            merits = list(pool.map(merit, *given, chunksize=max(1, population // 20)))
            search.tell([(logs, -found) for logs, found in zip(asked, merits, strict=True)])
            guesses.append(search.mean.copy())
            yield scaled(np.mean(guesses[-1 - generation // 4 :], axis=0)), float(np.mean(merits))


def write_weights(path, weights, table=None):
    """Change the numbers in a TOML file, or in one of its tables, and keep its comments."""
    document = tomlkit.parse(path.read_text(encoding="utf-8"))
    for name, value in weights.items():
        (document[table] if table else document)[name] = float(f"{value:.3g}")
    draft = path.with_suffix(".draft")
    draft.write_text(tomlkit.dumps(document), encoding="utf-8")
    draft.replace(path)
