"""Laying cards out on paper."""

from collections.abc import Sequence
from dataclasses import dataclass

from firecon.render.sheets.cards import GUTTER, NARROW, NOTE, WIDE, Card
from firecon.render.sheets.drawing import END, START, Drawing, letters
from firecon.render.sheets.lettering import wrap

_MARGIN = 30.0
_FOOT = 14.0
_MOST_ENLARGED = 1.6


@dataclass(frozen=True)
class Paper:
    width: float
    height: float

    @property
    def body_height(self) -> float:
        """The height that cards may fill."""
        return self.height - 2 * _MARGIN - _FOOT

    def page(self, body: Drawing, footer: str, number: str) -> Drawing:
        left, foot = (self.width - WIDE) / 2, self.height - _MARGIN - NOTE / 2
        first, *more = wrap(footer, NOTE, WIDE - 70) or [""]
        words = letters(first + ("…" if more else ""), left, foot, NOTE, align=START)
        folio = letters(number, left + WIDE, foot, NOTE, align=END)
        return Drawing(self.width, self.height, body.at(left, _MARGIN) + words + folio)


PAPERS = {"a4": Paper(595.28, 841.89), "letter": Paper(612, 792)}


def alone(card: Card, max_height: float) -> list[Drawing]:
    """A small card is enlarged, since it has the page to itself."""
    factor = max(1, min(_MOST_ENLARGED, WIDE / card.width, max_height / card.height))
    return [part.drawn().scaled(factor).within(WIDE) for part in card.split(max_height)]


def packed(cards: Sequence[Card], max_height: float) -> list[Drawing]:
    """In two columns. Each card takes the highest place on the first page that has one for it."""
    pages: list[_Page] = []
    for card in cards:
        parts = card.split(max_height)
        for part in parts:
            # The parts of a long card must stay in order.
            page = next((p for p in pages if len(parts) == 1 and p.holds(part)), None)
            if page is None:
                pages.append(page := _Page(max_height))
            page.add(part)
    return [Drawing(WIDE, max_height, "".join(page.markup)) for page in pages]


class _Page:
    def __init__(self, max_height: float) -> None:
        self.markup: list[str] = []
        self._max_height = max_height
        self._tops = [0.0, 0.0]

    def holds(self, card: Card) -> bool:
        return self._top_for(card) + card.height <= self._max_height

    def add(self, card: Card) -> None:
        top = self._top_for(card)
        columns = [self._tops.index(top)] if card.width == NARROW else [0, 1]
        self.markup.append(card.drawn().at(columns[0] * (NARROW + GUTTER), top))
        for column in columns:
            self._tops[column] = top + card.height + GUTTER

    def _top_for(self, card: Card) -> float:
        return min(self._tops) if card.width == NARROW else max(self._tops)
