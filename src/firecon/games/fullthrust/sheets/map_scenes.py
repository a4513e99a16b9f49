"""A Full Thrust battle, as a map shows it."""

from firecon.games.fullthrust.battle.incoming import Incoming
from firecon.games.fullthrust.battle.rounds import Thrown
from firecon.games.fullthrust.battle.ship import DESTROYED, IN_PLAY, WAITING, Ship
from firecon.games.fullthrust.battle.state import Battle
from firecon.render.maps.scenes import KeyEntry, MapPiece, MapScene, Marker, Setting

_STATES = {IN_PLAY: "afloat", DESTROYED: "destroyed", WAITING: "waiting"}
_KEY = (
    KeyEntry("Bogey", "bogey"),
    KeyEntry("Fighters", "fighters"),
    KeyEntry("Missile", "missile"),
    KeyEntry("Salvo or volley", "salvo"),
)


def setting(battle: Battle) -> Setting:
    return Setting(battle.terms.width, battle.terms.height, " MU", "space", key=_KEY)


def scene(battle: Battle) -> MapScene:
    return MapScene([piece(ship) for ship in battle.ships], [marker(m) for m in battle.incoming])


def heading(course: int) -> float:
    return 30.0 * course


def marker(incoming: Incoming) -> Marker:
    kind = "fighters" if incoming.kind == "fighters" else "missile"
    at = (incoming.x, incoming.y)
    return Marker("salvo" if isinstance(incoming, Thrown) else kind, incoming.ship.side, at)


def piece(ship: Ship) -> MapPiece:
    return MapPiece(
        name=ship.name,
        side=ship.side,
        at=(ship.x, ship.y),
        shape="ship",
        state=_STATES.get(ship.fate, "left"),
        harmed=ship.damage > 0,
        heading=heading(ship.course),
    )
