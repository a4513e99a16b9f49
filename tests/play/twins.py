"""Games set up on the engine, and everything that the site then tells one seat about them."""

from firecon.core.dice import SeededDice
from firecon.formats.documents import Document
from firecon.formats.saves import new_game, saved_text
from firecon.formats.scenarios import load_scenario
from firecon.play.games import sight_of
from tests.play.seats import seats_at

RED, BLUE = 0, 1  # Red keeps the secrets, and is asked first


def begin(scenario, seed=1):
    staged = load_scenario(Document(scenario))
    game = new_game(staged, seed, 0, range(len(staged.plan.sides)))
    game.match.advance()
    return game


def advice(game):
    decision = game.match.waiting
    captain = game.scenario.appoint("balanced", SeededDice(0, 0))
    return decision.write(captain.answer(game.match.state.view(decision.side), decision))


def play(game, until, **answers):
    """Red answers a topic from its list while that lasts. The captain gives all other answers."""
    queues = {topic.replace("_", " "): list(given) for topic, given in answers.items()}
    while not until(game):
        decision = game.match.waiting
        queue = queues.get(decision.topic) if decision.side == RED else None
        game.match.answer(queue.pop(0) if queue else advice(game))
    assert not any(queues.values()), "an answer was never asked for"
    return game


def asks(side, topic, turn=1):
    def reached(game):
        waiting = game.match.waiting
        return (waiting.side, waiting.topic) == (side, topic) and game.match.state.turn >= turn

    return reached


def log_of(game, side):
    return [line.text for line in sight_of(game, side).lines(game.match.events)]


def seat_at(site, game, side):
    """With no `side`, the referee's."""
    mode = "referee" if side is None else "remote"
    listing = site.post("/api/games/import", params={"mode": mode}, content=saved_text(game))
    assert listing.is_success, listing.text
    return seats_at(site, listing.json())[side or 0]


def all_told(seat, forecast=True):
    """The answer of every route that changes nothing, by route."""
    view = seat.get() | {"ticket": None, "last_move": None}
    told = {"view": view}

    def ask(verb, path, **keys):
        answer = seat.send(verb, path, **keys)
        assert answer.status_code < 500
        told[f"{len(told)} {path}"] = answer.status_code, answer.json()
        return answer.json()

    for path in ("/briefing", "/file", *(f"/turns/{n}" for n in range(1, view["turn"] + 1))):
        ask("GET", path)
    pieces = view["scene"]["pieces"]
    for piece in pieces:
        enemy = next(other for other in pieces if other["side"] != piece["side"])
        ask("GET", f"/pieces/{piece['id']}", params={"target": enemy["id"]})
    ask("GET", f"/pieces/{pieces[0]['id']}", params={"turn": 1})
    ask("POST", "/preview", json={"answer": ask("GET", "/suggestion").get("answer")})
    ask("POST", "/preview", json={"answer": "nonsense"})
    if forecast:
        ask("POST", "/forecast", json={})
    return told
