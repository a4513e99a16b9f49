"""Small scenarios in which Red has something to hide from Blue."""

BASICS = [{"type": "fire-control", "count": 2}, {"type": "beam", "class": 1}]
SALVOS = [{"type": "salvo-launcher", "arcs": ["FP", "F", "FS"]}, {"type": "magazine", "salvos": 2}]


def ship(name, *systems, **keys):
    basics = {"name": name, "mass": 40, "hull": 6, "thrust": 4, "systems": [*BASICS, *systems]}
    return {"design": basics | keys}


def full_thrust(red, blue=None, *, at=None, gap=22, **keys):
    """The fleets face each other at velocity 2, with Red's ships at the heights `at`."""
    heights = at or [20 + 6 * place for place in range(len(red))]
    blue = blue or [ship("Watcher", *SALVOS)]
    return {
        "rules": ["all"],
        "turns": 3,
        "table": [100, 48],
        "sides": [{"name": "Red", "ships": red}, {"name": "Blue", "ships": blue}],
        "positions": {
            "Red": [{"at": [10, y], "course": 3, "velocity": 2} for y in heights],
            "Blue": {"at": [10 + gap, 21], "course": 9, "velocity": 2},
        },
        **keys,
    }


def naval(start=6, **keys):
    return {
        "game": "ogre-naval",
        "rules": ["hidden-movement", "storms"],
        "turns": 3,
        "first": "Red",
        "sides": [
            {"name": "Red", "ships": [{"design": "attack-submarine", "at": [start, 20]}]},
            {"name": "Blue", "ships": [{"design": "destroyer", "at": [54, 20]}]},
        ],
        **keys,
    }
