"""What a written map allows, worked out from the rules with Shapely and none of our code."""

from functools import cached_property

import numpy as np
import shapely
from shapely import LineString, Point, Polygon

SLACK = 0.002  # inches
NOWHERE = Polygon()
VESSELS = ("riv", "sea", "sub")
TANKS = ("heavy-tank", "light-tank")
VEHICLES = (*TANKS, "gev", "ogre")


def union(shapes):
    return shapely.union_all([NOWHERE, *shapes])


def strip(written):
    half = written.get("width", 1) / 2
    line = LineString(written["line"])
    with np.errstate(all="ignore"):  # at hairpins
        return line.buffer(half, cap_style="square", join_style="mitre", mitre_limit=2)


def well_inside(shape):
    return shape.buffer(-SLACK)


def draft_of(figures):
    if figures["mode"] not in VESSELS or figures["size"] < 10:
        return 0
    return 1 if figures.get("draft") == "shallow" else 2


class Atlas:
    def __init__(self, written, table):
        def layer(key):
            return union(Polygon(points) for points in written.get(key, ()))

        self.table = shapely.box(0, 0, *table)
        self.everywhere = self.table.buffer(10)
        self.shore = (layer("land") | layer("swamp")) - layer("water")
        self.sea = self.everywhere - self.shore
        self.stream_beds = union(map(strip, written.get("streams", ())))
        self.streams = self.stream_beds & self.shore
        self.swamp = layer("swamp") - layer("water") - self.stream_beds
        self.piers, self.beaches = layer("piers"), layer("beaches")
        self.bridges = {
            bridge["name"]: (strip(bridge), bridge["clears"])
            for bridge in written.get("bridges", ())
        }
        self.sheets, covered = [], NOWHERE
        for ice in written.get("ice", ()):
            self.sheets.append((Polygon(ice["area"]) - covered, ice["strength"]))
            covered |= Polygon(ice["area"])
        self.lanes = self.craters = NOWHERE

    @cached_property
    def shoals(self):
        return {draft: self.shore.buffer(draft, quad_segs=32) - self.piers for draft in (1, 2)}

    def decks(self, lower_than=1000):
        return union(deck for deck, clears in self.bridges.values() if clears < lower_than)

    def ice(self, stronger_than=0):
        return union(sheet for sheet, strength in self.sheets if strength > stronger_than)

    def unbroken_ice(self):
        return self.ice() - self.shore - self.lanes

    def forbidden(self, figures, submerged):
        mode, size = figures["mode"], figures["size"]
        barred = [self.everywhere - self.table, self.craters & self.shore]
        if mode in VESSELS:
            small = size < 10 and not submerged
            barred += [self.shore - self.stream_beds if small else self.shore]
            barred += [self.shoals[draft_of(figures)]] if size >= 10 else []
            barred += [] if submerged else [self.decks(lower_than=size)]
            barred += [] if submerged or size >= 7 else [self.unbroken_ice()]
        elif mode in (*TANKS, "fixed", "building"):
            barred += [self.sea - self.ice(stronger_than=size) - self.decks()]
        return union(barred)

    def half_rate(self, figures, submerged):
        mode, size = figures["mode"], figures["size"]
        if mode in VESSELS:
            streams = self.streams if size >= 4 else NOWHERE
            return NOWHERE if submerged else streams | self.unbroken_ice()
        slow = self.swamp if mode in VEHICLES else NOWHERE
        if mode in ("ogre", "infantry"):
            slow |= self.sea - self.ice(stronger_than=size if mode == "ogre" else 0)
        return slow - self.decks()

    def break_ice(self, path):
        self.lanes |= path.buffer(0.5 + SLACK, quad_segs=32)

    def blast(self, x, y):
        if self.shore.contains(Point(x, y)):
            self.craters |= Point(x, y).buffer(1, quad_segs=32)
