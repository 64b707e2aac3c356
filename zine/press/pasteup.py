"""Cutting galleys into columns and placing them on pages. Each piece follows straight on."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from zine.press.galley import Galley, Slug

LEAST_UNDER_HEADING = 50  # px of a column: about three lines
UNDER_PLATE = 12  # px


class Cutting(NamedTuple):
    """Slugs `first` to `last` of one galley, with the first one's top at `y` on the page."""

    galley: int
    first: int
    last: int
    x: float
    y: float


type Page = list[Cutting]


def paste_up(galleys: Sequence[Galley], paper_height: float) -> list[Page]:
    top, bottom = galleys[0].margin_top, paper_height - galleys[0].margin_bottom
    pages: list[Page] = [[]]
    plates: list[Cutting] = []  # each waits for the top of a page

    def turn_page() -> float:
        """Returns where the text goes on."""
        pages.append(plates[:1])
        if not plates:
            return top
        plate = plates.pop(0)
        return top + _height(galleys[plate.galley].slugs, plate.first, plate.last + 1) + UNDER_PLATE

    y = top
    for number, galley in enumerate(galleys):
        slugs = galley.slugs
        for start, stop in _runs(slugs):
            while slugs[start].new_page and pages[-1]:
                y = turn_page()
            gap = slugs[start].top - (slugs[start - 1].bottom if start else galley.margin_top)
            if slugs[start].plate and pages[-1] and y + gap + _height(slugs, start, stop) > bottom:
                plates.append(Cutting(number, start, start, 0, top))
                continue
            y += gap
            while start < stop:
                fresh = not pages[-1]
                y = top if fresh else y
                columns = _columns(slugs, start, stop, bottom - y, fresh=fresh)
                for across, column in enumerate(columns):
                    pages[-1] += _cuttings(number, slugs, column, across * slugs[start].pitch, y)
                y += _tallest(slugs, columns)
                start = columns[-1].stop if columns else start
                if start < stop:
                    y = turn_page()
    while plates:
        turn_page()
    return pages


def _runs(slugs: Sequence[Slug]) -> Iterator[tuple[int, int]]:
    """Stretches of one width, within which no page break is asked for. A plate is alone."""
    starts = [
        number
        for number, slug in enumerate(slugs)
        if number == 0
        or slug.new_page
        or slug.columns != slugs[number - 1].columns
        or slug.plate
        or slugs[number - 1].plate
    ]
    return pairwise([*starts, len(slugs)])


def _height(slugs: Sequence[Slug], start: int, stop: int) -> float:
    head = slugs[start].heading
    extra = 0 if head is None else slugs[head].bottom - slugs[head].top
    return extra + slugs[stop - 1].bottom - slugs[start].top


def _tallest(slugs: Sequence[Slug], columns: Sequence[range]) -> float:
    return max((_height(slugs, column.start, column.stop) for column in columns), default=0)


def _cuttings(galley: int, slugs: Sequence[Slug], column: range, x: float, y: float) -> Page:
    head = slugs[column.start].heading
    if head is None:
        return [Cutting(galley, column.start, column.stop - 1, x, y)]
    below = y + slugs[head].bottom - slugs[head].top
    return [
        Cutting(galley, head, head, x, y),
        Cutting(galley, column.start, column.stop - 1, x, below),
    ]


def _room_to_follow(slugs: Sequence[Slug], stop: int) -> float:
    """What a heading at the end of a run needs below it, for the start of the next run."""
    if stop == len(slugs) or not slugs[stop - 1].keep_with_next:
        return 0
    end = stop
    while end + 1 < len(slugs) and slugs[end].keep_with_next:
        end += 1
    return max(slugs[end].bottom - slugs[stop - 1].bottom, LEAST_UNDER_HEADING)


def _columns(
    slugs: Sequence[Slug], start: int, stop: int, room: float, *, fresh: bool
) -> list[range]:
    """The part of a run that goes on this page."""
    columns = _fill(slugs, start, stop, room, fresh=fresh)
    if not columns or columns[-1].stop < stop:
        return columns
    columns = _balance(slugs, columns)
    if _tallest(slugs, columns) + _room_to_follow(slugs, stop) <= room:
        return columns
    # What must follow has no room, so the end of this run goes over the page with it.
    cut = next((n for n in range(stop - 1, start, -1) if not slugs[n - 1].keep_with_next), start)
    if cut == start:
        return columns if fresh else []
    return _balance(slugs, _fill(slugs, start, cut, room, fresh=fresh))


def _fill(slugs: Sequence[Slug], start: int, stop: int, room: float, *, fresh: bool) -> list[range]:
    """As many slugs as fit side by side. A fresh page takes something, whatever is asked."""
    columns: list[range] = []
    while start < stop and len(columns) < slugs[start].columns:
        end = fitting = start
        for after in range(start + 1, stop + 1):
            height = _height(slugs, start, after)
            if height > room + 0.01:
                break
            fitting = after
            if after == stop or not slugs[after - 1].keep_with_next:
                end = after
        if end == start:
            if not fresh:
                break
            end = max(fitting, start + 1)
        columns.append(range(start, end))
        start = end
    return columns


def _balance(slugs: Sequence[Slug], columns: list[range]) -> list[range]:
    """The shortest columns that hold the same slugs."""
    start, stop = columns[0].start, columns[-1].stop
    low, high = 0.0, _tallest(slugs, columns)
    while slugs[start].columns > 1 and high - low > 0.5:
        room = (low + high) / 2
        trial = _fill(slugs, start, stop, room, fresh=False)
        if trial and trial[-1].stop == stop:
            columns, high = trial, room
        else:
            low = room
    return columns
