"""How a hit works its way in through layers of armour (FT-ARM-1, FX-ARM-1)."""

from firecon.games.fullthrust.attack import DamageMode


def strip_layers(layers: list[int], scores: list[int], mode: DamageMode) -> int:
    """Cross a hit off `layers`, which run from the innermost. Return what reaches the hull.

    The first of the `scores` meets the outermost layer that has boxes left. The rest are those of
    its rerolls, and each starts one layer deeper.

    >>> from firecon.games.fullthrust.attack import PIERCING
    >>> layers = [3, 0, 2]
    >>> strip_layers(layers, [6], PIERCING), layers
    (4, [2, 0, 1])
    """
    if 0 < mode.hit_size < scores[0]:
        first = strip_layers(layers, [mode.hit_size], mode)
        return first + strip_layers(layers, [scores[0] - mode.hit_size, *scores[1:]], mode)
    rest = depth = 0
    for layer in range(len(layers) - 1, -1, -1):
        if layers[layer] > 0:
            rest += scores[depth] if depth < len(scores) else 0
            taken = min(layers[layer], mode.on_layer(rest, depth))
            layers[layer] -= taken
            rest -= taken
            depth += 1
    for deeper in range(depth, len(scores)):
        rest += scores[deeper]
    return rest
