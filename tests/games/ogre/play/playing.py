"""Playing the naval game through its questions, with no server."""

from firecon.formats.saves import new_game
from firecon.play import moves
from firecon.play.games import sight_of
from tests.games.ogre.board import Board


class Sitting:
    """People play every side. Pieces are known by name."""

    def __init__(self, scenario, seed=1, people=(0, 1)):
        self.game = new_game(scenario, seed, 0, people)
        self.game.match.advance()
        moves.settle(self.game)

    def __getitem__(self, name):
        return next(unit for unit in self.game.match.state.units if unit.name == name)

    @property
    def side(self):
        return self.game.match.waiting.side

    @property
    def question(self):
        return moves.asker(self.game, self.side).question()

    def id(self, name):
        return sight_of(self.game, self.side).id_of(self[name])

    def preview(self, answer):
        return moves.preview(self.game, self.side, answer)

    def answer(self, answer):
        moves.answer(self.game, self.side, answer)

    def pass_until(self, kind):
        while self.question.kind != kind:
            moves.pass_the_rest(self.game, self.side)
        return self

    def course(self, name, *path, then="stop", target=None, steer=True):
        orders = {"unit": self.id(name), "path": [list(point) for point in path], "then": then}
        return orders | {"target": target and self.id(target), "steer": steer}

    def attack(self, target, *weapons, part=-1, together=False):
        """Each weapon is a unit's name and a mount's number."""
        shots = [{"unit": self.id(name), "mount": mount} for name, mount in weapons]
        return {"target": self.id(target), "part": part, "weapons": shots, "together": together}


def sit(first, second, seed=1, **keys):
    return Sitting(Board(first, second, **keys).scenario, seed)
