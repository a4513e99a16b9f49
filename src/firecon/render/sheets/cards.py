"""The frame of a record sheet, which both games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from firecon.render.sheets.drawing import Drawing, headline, paragraph, row, rule, stack

# Two narrow cards and the gutter make a wide one, which fits both A4 and Letter.
WIDE = 536.0
GUTTER = 10.0
NARROW = (WIDE - GUTTER) / 2
PADDING = 8.0
NOTE = 6.5

_TALLEST_NARROW = 440.0
_MOST_PROBLEMS = 3


@dataclass(frozen=True)
class Card:
    """A heading over some strips. A page may end between any two strips."""

    title: str
    width: float
    heading: Drawing
    strips: Sequence[Drawing]

    @property
    def height(self) -> float:
        return 2 * PADDING + self.heading.height + sum(strip.height for strip in self.strips)

    def drawn(self) -> Drawing:
        frame = (
            f'<rect x=".6" y=".6" width="{self.width - 1.2:g}" height="{self.height - 1.2:.2f}" '
            'rx="4" stroke-width="1.2"/>'
        )
        body = stack([self.heading, *self.strips]).at(PADDING, PADDING)
        return Drawing(self.width, self.height, frame + body)

    def with_note(self, words: str) -> "Card":
        """At its foot."""
        note = paragraph(words, NOTE, self.width - 2 * PADDING).padded(4)
        return replace(self, strips=[*self.strips, note])

    def split(self, height: float) -> list["Card"]:
        """Into cards no taller than a page, each under the same heading."""
        max_height = height - 2 * PADDING - self.heading.height
        parts: list[list[Drawing]] = [[]]
        used = 0.0
        for strip in self.strips:
            fits = strip.height <= max_height
            fitted = strip if fits else strip.scaled(max_height / strip.height)
            if used + fitted.height > max_height and parts[-1]:
                parts.append([])
                used = 0.0
            parts[-1].append(fitted)
            used += fitted.height
        return [Card(self.title, self.width, self.heading, strips) for strips in parts]


def card(
    name: str,
    subtitle: str,
    facts: str,
    strips: Callable[[float], list[Drawing]],
    *,
    needs_width: float = 0,
    problems: Sequence[str] = (),
) -> Card:
    """A narrow card if the `strips` for that width will do, and otherwise a wide one."""

    def at(width: float) -> Card:
        max_width = width - 2 * PADDING
        title = ", ".join(filter(None, [f"Record sheet of {name}", subtitle, facts]))
        heading = _heading(name, subtitle, facts, max_width)
        return Card(title, width, heading, [*strips(max_width), *_warnings(problems, max_width)])

    if needs_width <= NARROW - 2 * PADDING and (narrow := at(NARROW)).height <= _TALLEST_NARROW:
        return narrow
    return at(WIDE)


def _heading(name: str, subtitle: str, facts: str, max_width: float) -> Drawing:
    kind, figures = paragraph(subtitle, 7.5, max_width), paragraph(facts, 7.5, max_width)
    spare = max_width - kind.width - figures.width
    if spare < PADDING:
        below = stack([kind, figures])
    else:
        below = row([kind, Drawing(spare if kind.width else 0, 0), figures])
    return stack([headline(name, 14, max_width), below, rule(max_width).padded(3, 2)])


def _warnings(problems: Sequence[str], max_width: float) -> list[Drawing]:
    more = len(problems) - _MOST_PROBLEMS
    lines = [f"Not legal: {problem}" for problem in problems[:_MOST_PROBLEMS]]
    lines += [f"And {more} more."] if more > 0 else []
    return [paragraph(line, NOTE, max_width, bold=True).padded(3) for line in lines]
