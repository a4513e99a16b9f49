"""Small games for a referee, with everything in a known place."""

from tests.play.seats import start

FORE = ["FP", "F", "FS"]


def ship(name, *systems, **keys):
    return {"name": name, "mass": 100, "hull": 20, "thrust": 4, "ftl": False, **keys} | {
        "systems": [*systems, {"type": "fire-control"}]
    }


def beam(rank, **keys):
    return {"type": "beam", "class": rank, "arcs": FORE, **keys}


ANVIL = ship("Anvil", beam(3))
HAMMER = ship("Hammer", beam(2), armour=2)


def duel(blue=(ANVIL,), red=(HAMMER,)):
    """Face to face, 10 MU apart, and at rest."""
    places = {"Blue": (20, 3), "Red": (30, 9)}
    return {
        "turns": 2,
        "sides": [
            {"name": "Blue", "ships": [{"design": design} for design in blue]},
            {"name": "Red", "ships": [{"design": design} for design in red]},
        ],
        "positions": {
            side: [{"at": [x, 20 + n], "course": course, "velocity": 0} for n in range(len(ships))]
            for (side, (x, course)), ships in zip(places.items(), (blue, red), strict=True)
        },
    }


NAVAL_FIGHT = {
    "game": "ogre-naval",
    "turns": 2,
    "first": "Blue",
    "jitter": 0,
    "map": {"land": [[[0, 0], [10, 0], [10, 48], [0, 48]]]},
    "sides": [
        {"name": "Blue", "ships": [{"design": "destroyer", "at": [30, 20]}]},
        {
            "name": "Red",
            "ships": [{"design": "cruiser", "at": [34, 20]}, {"design": "gev", "at": [40, 30]}],
        },
    ],
}


def referee(site, scenario, **keys):
    """A game's listing, and its one seat."""
    keys = {"mode": "referee", "people": [0, 1], "typed_dice": True} | keys
    game, [seat] = start(site, scenario, **keys)
    return game, seat


def until(seat, wanted):
    """Let the captain play until a question's text has some words. Blue wins the initiative."""
    while wanted not in (view := seat.get())["question"]["text"]:
        if view["question"]["text"] == "Initiative":
            seat.answer([6, 1])
        elif view["step"] == "orders":
            order(seat, "+0")
        else:
            seat.follow_advice()
    return view


def order(seat, written):
    """The same for all of a side's ships."""
    return seat.answer(dict.fromkeys(seat.get("/suggestion")["answer"], written))


def piece(seat, name):
    return next(each for each in seat.get()["scene"]["pieces"] if each["name"] == name)


def log(seat):
    return [line["text"] for line in seat.get()["log"]]


def send(seat, name, at=None, **entries):
    body = {"ticket": seat.get()["ticket"], "piece": piece(seat, name)["id"], "at": at}
    keyed = {key.replace("_", "-"): value for key, value in entries.items()}
    return seat.send("POST", "/corrections", json=body | {"entries": keyed})


def correct(seat, name, at=None, **entries):
    answer = send(seat, name, at, **entries)
    assert answer.is_success, answer.text
    return answer.json()


def record(seat, name):
    read = seat.get(f"/corrections/{piece(seat, name)['id']}")
    return read | {entry["key"]: entry["value"] for entry in read["entries"]}
