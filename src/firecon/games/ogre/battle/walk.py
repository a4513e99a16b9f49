"""One unit's way across the map in one phase. Referee and captain both measure with it."""

from __future__ import annotations

from typing import Final

from firecon.core.geometry import length
from firecon.games.ogre.battle.terms import NavalTerms
from firecon.games.ogre.design.design import Gait
from firecon.games.ogre.maps.chart import Terrain
from firecon.games.ogre.maps.footing import (
    AFLOAT,
    FORDING,
    MIRED,
    OFF_TABLE,
    ON_BRIDGE,
    SCRAPING,
    Footing,
    footing_at,
    stops_a_gev,
)
from firecon.games.ogre.maps.shapes import Segment

# How a leg ends.
ARRIVED: Final = 0
SPENT: Final = 1  # its move ran out
BARRED: Final = 2  # just short of the `obstacle`
HALTED: Final = 3  # by the `obstacle`, for the rest of the phase
SCRAPED: Final = 4  # just inside a stream, where it may stick

_HAIR: Final = 1e-7
_CLEAR: Final = 0.01  # how far from a line a unit is put, so that its side is never in doubt
_AT_THE_LINE: Final = 0.25  # a unit that starts this near a line that stops it may cross


class Walk:
    def __init__(
        self, terms: NavalTerms, terrain: Terrain, gait: Gait, x: float, y: float, footing: Footing
    ) -> None:
        self._terms = terms
        self._terrain = terrain
        self._gait = gait
        self.x = x
        self.y = y
        self.footing = footing
        self.obstacle = footing
        self.allowance = 0.0
        self.spent = 0.0
        self.in_swamp = 0.0  # inches
        self.entered_swamp = False
        self.slowed_by: Footing | None = None
        self.shuns: Footing | None = None  # one that it would sooner stop than enter
        self._back_to = 0.0  # how far along the leg it came onto its footing, and a little more
        # OG-GEV-3, OG-TER-3: the footing that earns a bonus, while the whole phase is spent on it.
        self._favoured: Footing | None = None
        if footing is ON_BRIDGE or (gait.gev and footing is AFLOAT):
            self._favoured = footing
        self.segments: list[tuple[Footing, Segment]] | None = None  # kept if someone asks

    def copy(self) -> Walk:
        twin = Walk(self._terms, self._terrain, self._gait, self.x, self.y, self.footing)
        twin.allowance, twin.spent, twin._favoured = self.allowance, self.spent, self._favoured
        twin.in_swamp, twin.entered_swamp = self.in_swamp, self.entered_swamp
        twin.slowed_by = self.slowed_by
        return twin

    def bonus(self) -> float:
        if self._favoured is None or self.allowance == 0.0:
            return 0.0
        return self._terms.road_bonus if self._favoured is ON_BRIDGE else self._terms.water_bonus

    def left(self) -> float:
        return max(0.0, self.allowance + self.bonus() - self.spent)

    def go(self, x: float, y: float) -> int:
        """A leg, supposing that the unit does not stick."""
        ending = self.leg(x, y)
        while ending == SCRAPED:
            ending = self.leg(x, y)
        return ending

    def leg(self, x: float, y: float) -> int:
        """Go straight towards a point, as far as terrain and the move allow."""
        if not self._terrain.chart.on_table(x, y):
            self.obstacle = OFF_TABLE
            return BARRED
        line = Segment(self.x, self.y, x, y)
        span = length(line.dx, line.dy)
        start = self._back_to = 0.0
        for end in self._terrain.cuts(line, self._gait.clearance) if span > _HAIR else []:
            ending = self._cross_part(line, span, start * span, end * span)
            if ending != ARRIVED:
                return ending
            start = end
        if start == 1.0:
            self.x, self.y = x, y
        return ARRIVED

    def _cross_part(self, line: Segment, span: float, start: float, end: float) -> int:
        """Cross a part of a leg that has one footing throughout."""
        middle = (start + end) / (2.0 * span)
        below = self.footing.submerged if self._gait.submarine else self.footing.wet
        x, y = line.x + middle * line.dx, line.y + middle * line.dy
        footing = footing_at(self._terrain, self._gait, below, x, y)
        entering, reach, ending = footing is not self.footing, end - start, ARRIVED
        if entering:
            refusal = self._refusal(footing)
            if refusal != ARRIVED:
                self._stand(line, span, max(self._back_to, start - _CLEAR))
                return refusal
            self._back_to = start + min(_CLEAR, reach / 2.0)
        if entering and (footing is SCRAPING or footing.fatal):
            reach, ending = min(reach, _CLEAR), SCRAPED if footing is SCRAPING else HALTED
        elif footing is MIRED and self.in_swamp + reach > self._terms.swamp_step + _HAIR:
            reach, ending = max(0.0, self._terms.swamp_step - self.in_swamp), HALTED
        # ON-10: halving comes last, and leaves at least an inch.
        rate = max(1.0, min(2.0, self.allowance)) if footing.slow else 1.0
        if reach * rate > self.left() + _HAIR:
            reach, ending = self.left() / rate, SPENT

        from_x, from_y = self.x, self.y
        self._stand(line, span, start + reach)
        self.spent += reach * rate
        self.footing = self.obstacle = footing
        if footing.slow:
            self.slowed_by = footing
        if footing is MIRED:
            self.in_swamp += reach
            self.entered_swamp = self.entered_swamp or entering
        segments = self.segments
        if segments is not None:
            if start > 0.0 and not entering:
                _, so_far = segments.pop()
                from_x, from_y = so_far.x, so_far.y
            segments.append((footing, Segment(from_x, from_y, self.x, self.y)))
        return ending

    def _refusal(self, footing: Footing) -> int:
        """What keeps it from changing to another footing, if anything."""
        self.obstacle = footing
        if footing.barred or footing is self.shuns:
            return BARRED
        if self.footing is MIRED and self.entered_swamp:
            self.obstacle = MIRED
            return HALTED
        if self.spent > _AT_THE_LINE and (footing is FORDING or self._at_shoreline(footing)):
            return HALTED
        if self.spent >= self.allowance - _HAIR:
            return SPENT
        self._favoured = None
        return ARRIVED

    def _at_shoreline(self, footing: Footing) -> bool:
        return self._gait.gev and stops_a_gev(self._terrain, self.footing, footing, self.x, self.y)

    def _stand(self, line: Segment, span: float, along: float) -> None:
        chart = self._terrain.chart  # rounding must not put it off the table
        self.x = max(0.0, min(chart.width, line.x + line.dx * along / span))
        self.y = max(0.0, min(chart.height, line.y + line.dy * along / span))
