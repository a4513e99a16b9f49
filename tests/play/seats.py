"""Sitting at a game through the JSON API."""


class Seat:
    """`api` is the `site` fixture, or any client for the site's root."""

    def __init__(self, api, secret):
        self.api, self.secret = api, secret

    def send(self, verb, path="", **keys):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return self.api.request(verb, f"/api/seat{path}", headers=headers, **keys)

    def get(self, path="", **params):
        return _json(self.send("GET", path, params=params))

    def post(self, path, **body):
        return _json(self.send("POST", path, json=body))

    def answer(self, answer):
        return self.post("/answer", ticket=self.get()["ticket"], answer=answer)

    def follow_advice(self):
        return self.answer(self.get("/suggestion")["answer"])


def start(api, scenario, **keys):
    """A new game's listing, and its seats."""
    game = _json(api.post("/api/games", json={"scenario": scenario, "seed": 1, **keys}))
    return game, seats_at(api, game)


def seats_at(api, game):
    return [Seat(api, seat["secret"]) for seat in game["seats"]]


def asked(seats):
    """The seat that has a question, or None if the game is over."""
    return next((seat for seat in seats if seat.get()["question"]), None)


def _json(answer):
    assert answer.is_success, answer.text
    return answer.json()
