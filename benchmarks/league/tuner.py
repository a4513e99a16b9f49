"""Fitting a captain's weights with CMA-ES. It knows nothing of either game."""

import math
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import repeat

import numpy as np
import tomlkit
from cmaes import CMA

SPREAD = 0.3  # of the logarithm of each weight
WIDEST = math.log(20)  # no weight ends more than this many times greater or smaller
Z = 1.96


@dataclass(frozen=True)
class Fit:
    weights: dict
    gain: float  # in merit, over the weights that the search started from
    margin: float  # of that gain, at 95%


def fitted(weights, merit, generations, population):
    """`merit(candidate, champion, generation)` is to be made as high as it can.

    Every candidate in a generation should meet the same fleets. The champion is the best guess so
    far, to be one of the opponents. Weights are varied by ratios, so each keeps its sign. Battles
    are noisy, so many candidates with a few battles each learn faster than the reverse.
    """
    names, champion = list(weights), weights

    def scaled(logs):
        return {name: weights[name] * math.exp(log) for name, log in zip(names, logs, strict=True)}

    bounds = np.array([(-WIDEST, WIDEST)] * len(names))
    search = CMA(np.zeros(len(names)), SPREAD, bounds=bounds, population_size=population, seed=0)
    means = []
    with ProcessPoolExecutor() as pool:
        for generation in range(generations):
            asked = [search.ask() for _ in range(population)]
            given = map(scaled, asked), repeat(champion), repeat(generation)
            merits = list(pool.map(merit, *given, chunksize=max(1, population // 20)))
            search.tell([(logs, -found) for logs, found in zip(asked, merits, strict=True)])
            # The search's mean wanders about the best weights, so its recent average is nearer.
            means.append(search.mean.copy())
            champion = scaled(np.mean(means[-1 - generation // 4 :], axis=0))
            print(f"Generation {generation + 1}: mean merit {np.mean(merits):.3f}", flush=True)

        fresh = range(generations, generations + population)
        new, old = (
            np.array(list(pool.map(merit, repeat(tried), repeat(weights), fresh)))
            for tried in (champion, weights)
        )
    return Fit(champion, (new - old).mean(), Z * (new - old).std(ddof=1) / math.sqrt(len(fresh)))


def write_if_better(path, fit, table=None):
    """Change the numbers in a TOML file, or in one of its tables, and keep its comments.

    The search finds weights that do well when all are varied at once, which need not be the best.
    """
    print(f"On fresh dice the new weights gain {fit.gain:+.3f}, give or take {fit.margin:.3f}.")
    if fit.gain <= fit.margin:
        print(f"That is no clear gain, so {path} is unchanged.")
        return
    document = tomlkit.parse(path.read_text(encoding="utf-8"))
    for name, value in fit.weights.items():
        (document[table] if table else document)[name] = float(f"{value:.3g}")
    draft = path.with_suffix(".draft")
    draft.write_text(tomlkit.dumps(document), encoding="utf-8")
    draft.replace(path)
