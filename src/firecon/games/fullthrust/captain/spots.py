"""The places where an enemy may end its move, for missiles and fighters to cover."""

from firecon.games.fullthrust.captain.predictions import LIKELIHOOD, Prediction


class Spot:
    def __init__(self, x: float, y: float, chance: float) -> None:
        self.x = x
        self.y = y
        self.chance = chance


def likely_spots(prediction: Prediction) -> list[Spot]:
    return [Spot(x, y, LIKELIHOOD[move]) for move, (x, y) in enumerate(prediction.ends())]
