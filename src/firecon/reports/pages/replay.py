"""One battle, turn by turn: a map and a log for each, and a map of the whole."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from firecon.api.battles import BattleReport
from firecon.core.events import Record
from firecon.core.state import State
from firecon.core.validation.errors import InputError
from firecon.formats.saves import DAMAGE_ERRORS, DAMAGED, PlayedGame
from firecon.games.registry import GAMES
from firecon.render.figures import FigureTable
from firecon.render.maps.action import FireLine, TurnAction
from firecon.render.maps.layout import Counter, MapView, Projection, bearing
from firecon.render.maps.line_up import bare_table, line_up
from firecon.render.maps.scenes import Feature, MapPiece, MapScene, Marker, Spot
from firecon.reports.pages import details
from firecon.reports.pages.parts import Panel
from firecon.reports.text.battles import log_by_turn

# A page must stay light enough to attach, however big the battle.
_MOST_COUNTERS = 1500
_MOST_MAPS = 40
_MOST_LOG_CHARACTERS = 300_000
_MOST_FIRE = 150  # lines on one map

_ON_TABLE = ("afloat", "submerged")

Tracks = list[list[Spot]]  # by piece


@dataclass
class Frame:
    """A map, with what led up to it."""

    title: str
    view: MapView
    counters: list[Counter]
    tracks: dict[int, str]  # by side, as SVG paths
    wakes: dict[int, str]
    changes: list[Feature]
    markers: list[Marker]
    fire: list[FireLine] = field(default_factory=list)
    log: list[Record] = field(default_factory=list)
    unlogged: int = 0  # lines left out


class Replay:
    def __init__(self, battle: BattleReport) -> None:
        self._game = game = battle._game
        self._battles = GAMES[game.scenario.plan.game].battles
        setting = self._battles.setting(game.match.state) or bare_table(game.scenario)
        self.sheet = Projection(setting)
        self.sides = [side.name for side in game.scenario.plan.sides]
        try:
            scenes = [
                self._battles.scene(state) or line_up(game.scenario, state)
                for state in _positions(game)
            ]
            self._pieces: list[MapPiece] = scenes[0].pieces
            self._codes = _codes(self._pieces)
            self._headings = [self._towards_middle(piece) for piece in self._pieces]
            self._tracks: Tracks = [[] for _ in self._pieces]
            self.frames = list(self._frames(scenes, dict(log_by_turn(battle))))
        except DAMAGE_ERRORS as error:  # opening a saved game checks only its last position
            raise InputError(f"the battle cannot be drawn ({error!r}).", remedy=DAMAGED) from error
        self.whole = self._frame("The whole battle", scenes[-1], self._tracks, [], scenes[0])
        _trim_logs(self.frames)

    def key(self) -> set[str]:
        """What appears on any map."""
        features = [*self.sheet.setting.features, *self.whole.changes]
        pieces = [counter.piece for frame in self.frames for counter in frame.counters]
        return {
            *(feature.kind for feature in features),
            *(piece.state for piece in pieces),
            *(piece.shape for piece in pieces),
            *("objective" for piece in pieces if piece.objective),
            *(marker.kind for frame in self.frames for marker in frame.markers),
            *(
                "launch" if fire.missiles else "fire"
                for frame in self.frames
                for fire in frame.fire
            ),
        }

    def roster(self, side: int) -> list[tuple[str, str, str]]:
        """Each of a side's pieces: its code, name and fate. Decoys come last, and have none."""
        fates = self._game.match.state.outcome().fates
        return [
            (self._codes[number], piece.name, fates[number] if number < len(fates) else "decoy")
            for number, piece in enumerate(self._pieces)
            if piece.side == side
        ]

    def damage(self) -> Panel:
        unit, tallies = self._battles.damage_unit, self._game.match.state.tally.damage
        sides = [
            (
                name,
                {w: by[w] / unit.tallied_as for w in sorted(by, key=by.__getitem__, reverse=True)},
            )
            for name, by in zip(self.sides, tallies, strict=True)
        ]
        rows = [(name, weapon, f"{n:,.1f}") for name, by in sides for weapon, n in by.items()]
        table = FigureTable(("Side", "Weapon", unit.name.capitalize()), rows, left=2)
        series = [(name, {"": by}) for name, by in sides]
        return details.damage_panel(series, unit, "in this battle", table)

    def _frames(self, scenes: list[MapScene], log: dict[int, list[Record]]) -> Iterator[Frame]:
        """A battle too big for a map of every turn gets one for every few."""
        turns = len(scenes) - 1
        stride = (
            math.ceil(turns / max(1, min(_MOST_MAPS, _MOST_COUNTERS // len(self._pieces)))) or 1
        )
        yield self._frame("Deployment", scenes[0], [], [], scenes[0])
        wakes: Tracks = []
        for start in range(0, turns, stride):
            end = min(start + stride, turns)
            events = [event for turn in range(start, end) for event in log.get(turn + 1, [])]
            action = TurnAction(scenes[start].pieces).follow(events, self._battles.trace)
            for number, track in enumerate(action.tracks):
                self._tracks[number] += track
                self._headings[number] = bearing(track, self._headings[number])
            title = f"Turn {end}" if end == start + 1 else f"Turns {start + 1} to {end}"
            markers = list(dict.fromkeys(scenes[end].markers + action.markers * (stride == 1)))
            frame = self._frame(title, scenes[end], action.tracks, wakes, scenes[start], markers)
            frame.log = events
            if stride == 1:
                frame.fire = list(dict.fromkeys(action.fire))[:_MOST_FIRE]
            wakes = action.tracks
            yield frame

    def _frame(
        self,
        title: str,
        scene: MapScene,
        tracks: Tracks,
        wakes: Tracks,
        before: MapScene,
        markers: list[Marker] | None = None,
    ) -> Frame:
        """A piece that was already lost `before` is no longer drawn. Only turns have `markers`."""
        rows = zip(scene.pieces, before.pieces, self._codes, self._headings, strict=True)
        shown = [
            (piece, code, heading if piece.heading is None else piece.heading)
            for piece, was, code, heading in rows
            if piece.state != "waiting" and was.state in (*_ON_TABLE, "waiting")
        ]
        # Fleets huddle, so a turn is shown from close up unless there is terrain to lose.
        close = markers is not None and not self.sheet.setting.features
        spots = [piece.at for piece, _, _ in shown] + [marker.at for marker in markers or ()]
        view = self.sheet.view(spots if close else ())
        paths = self._by_side(tracks), self._by_side(wakes)
        return Frame(
            title, view, self.sheet.counters(shown, view), *paths, scene.changes, markers or []
        )

    def _by_side(self, tracks: Tracks) -> dict[int, str]:
        moved = [(p.side, t) for p, t in zip(self._pieces, tracks, strict=False) if len(set(t)) > 1]
        sides = dict.fromkeys(side for side, _ in moved)
        return {side: self.sheet.path(t for of, t in moved if of == side) for side in sides}

    def _towards_middle(self, piece: MapPiece) -> float:
        return 90.0 if piece.at[0] < self.sheet.setting.width / 2 else 270.0


def _positions(game: PlayedGame) -> Iterator[State]:
    """At the start of each turn, and at the end."""
    for saved in game.match.turn_starts:
        state = game.scenario.start(game.seed, game.number)
        state.restore(saved)
        yield state
    yield game.match.state


def _codes(pieces: Sequence[MapPiece]) -> list[str]:
    """A letter for the side and a number, so that no name has to fit on the map."""
    sides = [piece.side for piece in pieces]
    return [f"{ascii_uppercase[side]}{sides[: n + 1].count(side)}" for n, side in enumerate(sides)]


def _trim_logs(frames: Sequence[Frame]) -> None:
    """Each frame keeps the same share of its lines."""
    characters = sum(len(event["text"]) + 30 for frame in frames for event in frame.log)
    if characters > _MOST_LOG_CHARACTERS:
        for frame in frames:
            kept = len(frame.log) * _MOST_LOG_CHARACTERS // characters
            frame.log, frame.unlogged = frame.log[:kept], len(frame.log) - kept
