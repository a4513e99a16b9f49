"""Going through a battle's log with a ruler and the written map."""

import math
from collections import Counter

from shapely import LineString, Point
from shapely.ops import substring

from tests.games.ogre.atlas import SLACK, TANKS, VEHICLES, VESSELS, Atlas, well_inside


class Track:
    def __init__(self, figures, event):
        self.figures, self.mode = figures, figures["mode"]
        self.at = (event["x"], event["y"])
        self.hull = figures.get("hull", 0)
        self.dived = False

    def speed(self):
        """ON-2, OG-OGR-4"""
        move, whole = self.figures.get("move", 0), self.figures.get("hull")
        bands = math.ceil(move / 2)
        return move - 2 * (bands - math.ceil(self.hull * bands / whole)) if whole else move


class Phase:
    """One unit's move."""

    def __init__(self, track, second):
        self.points, self.cost, self.in_swamp = [track.at], 0, 0
        self.allowed = track.figures["second_move"] if second else track.speed()
        self.on_the_surface = track.mode == "sub" and not track.dived
        self.bonus = {"water": track.mode == "gev", "bridge": track.mode not in VESSELS}


class Audit:
    """`seen` counts what was there to check, so that a test can tell that there was something."""

    def __init__(self, written):
        self.atlas = Atlas(written["map"], written["table"])
        self.figures = {ship["name"]: ship for side in written["sides"] for ship in side["ships"]}
        self.dived = {
            ship["name"]: bool(position["submerged"])
            for side in written["sides"]
            for ship, position in zip(side["ships"], side["positions"], strict=True)
        }
        self.tracks, self.phases, self.seen = {}, {}, Counter()

    def read(self, log):
        for number, event in enumerate(log):
            self.following = log[number + 1 : number + 2]
            getattr(self, f"_{event['kind'].replace('-', '_')}", lambda _: None)(event)
        self._began(None)
        return self

    def _deployed(self, event):
        name = event["unit"]
        if name in self.figures:
            track = self.tracks[name] = Track(self.figures[name], event)
            track.dived = self.dived[name]
            self._check_place(track, Point(track.at), event)

    def _holed(self, event):
        self.tracks[event["unit"]].hull -= event["boxes"]

    def _harmed(self, event):
        if event["what"] == "is DESTROYED":
            self.atlas.bridges.pop(event["target"], None)

    def _exploded(self, event):
        self.atlas.blast(event["x"], event["y"])

    def _switched(self, event):
        track = self.tracks[event["unit"]]
        self._phase(event["unit"], False).on_the_surface = False
        track.dived = event["dives"]
        if not track.dived:
            thick = self.atlas.ice(stronger_than=track.figures["size"]) - self.atlas.lanes
            assert not well_inside(thick).intersects(Point(track.at)), event
            self.atlas.break_ice(Point(track.at))
        self._check_place(track, Point(track.at), event)

    def _phase(self, name, second):
        return self.phases.setdefault((name, second), Phase(self.tracks[name], second))

    def _moved(self, event):
        track, atlas = self.tracks[event["unit"]], self.atlas
        phase = self._phase(event["unit"], event["again"])
        path = LineString([track.at, *event["path"]])
        falls = track.mode in TANKS and [e["rule"] for e in self.following] == ["OG-ICE-1"]
        self._check_place(track, substring(path, 0, max(0, path.length - 0.01 * falls)), event)

        slow = well_inside(atlas.half_rate(track.figures, track.dived))
        for leg in map(LineString, zip(path.coords, path.coords[1:], strict=False)):
            phase.cost += leg.length + (leg & slow).length
            phase.in_swamp += (leg & slow & atlas.swamp).length
        phase.bonus["water"] &= not well_inside(atlas.shore | atlas.unbroken_ice()).intersects(path)
        phase.bonus["bridge"] &= atlas.decks().buffer(SLACK).covers(path)
        phase.points += event["path"]
        if track.mode == "gev":
            whole = LineString(phase.points)
            late = substring(whole, min(0.26, whole.length), whole.length)
            wet, dry = well_inside(atlas.sea), well_inside(atlas.shore)
            if late.intersects(wet) and late.intersects(dry):
                at_a_beach = (atlas.beaches | atlas.decks()).buffer(0.1)
                assert (late & atlas.shore.boundary).intersects(at_a_beach), event
        if track.mode in VESSELS and track.figures["size"] >= 7 and not track.dived:
            atlas.break_ice(path)
        track.at = tuple(event["path"][-1])
        self.seen.update([track.mode, *(note.split(" (")[0] for note in event["notes"])])

    def _check_place(self, track, path, event):
        barred = well_inside(self.atlas.forbidden(track.figures, track.dived))
        assert not barred.intersects(path), (event, track.figures)

    def _began(self, _):
        for (name, _second), phase in self.phases.items():
            allowed = max(1, phase.allowed - 2 * phase.on_the_surface) + 2 * any(
                phase.bonus.values()
            )
            inches = LineString([*phase.points, phase.points[-1]]).length
            # Halving leaves an inch, so an inch may cost two.
            assert inches <= allowed + SLACK, (name, phase.points)
            assert phase.cost <= max(2, allowed) + SLACK, (name, phase.points)
            assert self.tracks[name].mode not in VEHICLES or phase.in_swamp <= 2 + SLACK, name
        self.phases = {}
