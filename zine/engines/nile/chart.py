"""A view of the map as points and lines, for games/nile/map.html to draw."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from zine.engines.nile.atlas import View
from zine.engines.nile.board import CELLS, GREAT_RIVERS, NEIGHBOURS, PORTS, SEA, direction
from zine.engines.nile.rules import Geography

type Point = tuple[int, int]
ACROSS, DOWN = 60, 52  # between hex centres
WHOLE = (20, -50, 1740, 2200)  # left, top, width, height
LEAST_WINDOW = (900, 470)
MARGIN = 135  # round what a window must show
# Where a river crosses each side, from the centre: wide of the number at the top of a hex.
_CROSSINGS = {1: (24, -21), 2: (30, 4), 3: (6, 31), 4: (-6, 31), 5: (-30, 4), 6: (-24, -21)}
_BEND = (0, 6)
_MOUTHS = {"Nile": (4, -40), "Niger": (-6, 31), "Limpopo": (22, 48)}  # the rest run east or west
_MIDDLE = 900  # the names of ports and rivers go out to sea on either side of this
_LABELS = {"Lagos": (0, 62), "Brass": (-34, 66), "Niger": (-34, 92), "Cape Town": (-104, 24)}
_LABELS |= {"Limpopo": (92, 78), "Ruvuma": (100, 10)}


@dataclass(frozen=True)
class Label:
    x: int
    y: int
    text: str
    kind: str  # port or river
    anchor: str  # start, middle or end


@dataclass
class Chart:
    window: tuple[int, int, int, int]
    # Runs of hexes side by side: the first one's centre, and their numbers.
    rows: list[tuple[int, int, list[int]]] = field(default_factory=list)
    terrain: dict[str, list[Point]] = field(default_factory=lambda: defaultdict(list))
    marks: dict[str, list[Point]] = field(default_factory=lambda: defaultdict(list))
    # Curves, each a start, a control point and an end: "great", "lesser" and "promised".
    rivers: dict[str, list[list[Point]]] = field(default_factory=lambda: defaultdict(list))
    arrows: list[list[Point]] = field(default_factory=list)
    labels: list[Label] = field(default_factory=list)
    route: list[Point] = field(default_factory=list)


def _shifted(point: Point, by: Point) -> Point:
    return point[0] + by[0], point[1] + by[1]


CENTRES = {
    n: (ACROSS * c.column + ACROSS // 2 * (c.row % 2), DOWN * c.row) for n, c in CELLS.items()
}


def window_on(hexes: Collection[int]) -> tuple[int, int, int, int]:
    """Wide enough to fill the page at no more than twice the scale of the whole map."""
    xs, ys = zip(*(CENTRES[number] for number in hexes), strict=True)
    height = min(WHOLE[3], max(LEAST_WINDOW[1], max(ys) - min(ys) + 2 * MARGIN))
    width = min(WHOLE[2], max(LEAST_WINDOW[0], max(xs) - min(xs) + 2 * MARGIN, height * 5 // 4))

    def start(values: Sequence[int], size: int, least: int, span: int) -> int:
        return max(least, min((min(values) + max(values) - size) // 2, least + span - size))

    return start(xs, width, *WHOLE[::2]), start(ys, height, *WHOLE[1::2]), width, height


def chart(
    view: View,
    rules: Geography,
    window: tuple[int, int, int, int] = WHOLE,
    route: Iterable[int] = (),
    **marked: Iterable[int],
) -> Chart:
    left, top, width, height = window
    shown = [
        number
        for number, (x, y) in CENTRES.items()
        if -ACROSS < x - left < width + ACROSS and -DOWN < y - top < height + DOWN
    ]
    drawn = Chart(window, route=[CENTRES[number] for number in route])
    for _, run in groupby(shown, lambda n: (CELLS[n].row, len(str(n)), n - CELLS[n].column)):
        numbers = list(run)
        drawn.rows.append((*CENTRES[numbers[0]], numbers))
    for number in filter(view.lands.__contains__, shown):
        land, centre = view.lands[number], CENTRES[number]
        drawn.terrain[land.terrain].append(centre)
        features = {
            "port": number in PORTS,
            "town": land.people,
            "oasis": land.oasis,
            "peak": land.peak and land.peak >= rules.notable_peak,
            "source": view.is_source(number),
            "waterfall": land.waterfall,
            "cataract": land.cataract and not land.waterfall,
        }
        for feature in filter(features.get, features):
            drawn.marks[feature].append(centre)
        _draw_rivers(drawn, view, number)
    for kind, hexes in marked.items():
        drawn.marks[kind] = [CENTRES[number] for number in hexes]
    drawn.labels = [label for label in _labels() if top + 40 < label.y < top + height - 10]
    return drawn


def _draw_rivers(drawn: Chart, view: View, number: int) -> None:
    centre, name = CENTRES[number], view.river_names.get(number, "")
    bend, lower = _shifted(centre, _BEND), view.down.get(number)

    def side(other: int) -> Point:
        if other == SEA:
            return _shifted(centre, _MOUTHS.get(name, (34 if centre[0] > _MIDDLE else -34, 6)))
        return _shifted(centre, _CROSSINGS[direction(number, other)])

    outlet = bend if lower is None else side(lower)
    uppers = view.inflows(number)
    for upper in uppers:
        kind = "great" if name and upper == uppers[0] else "lesser"
        drawn.rivers[kind].append([side(upper), bend, outlet])
    if lower is not None and not uppers:
        drawn.rivers["great" if name else "lesser"].append([bend, bend, outlet])
    for other in NEIGHBOURS[number].values():
        if other not in view.lands and (other == lower or other in uppers):
            far = _shifted(CENTRES[other], _BEND)
            drawn.rivers["promised"].append([side(other), far, far])
            drawn.arrows.append(_arrow(far, side(other), inward=other != lower))


def _arrow(far: Point, side: Point, *, inward: bool) -> list[Point]:
    """A head at the far end of a promised river, pointing the way that it flows."""
    dx, dy = side[0] - far[0], side[1] - far[1]
    scale = (9 if inward else -9) / (dx * dx + dy * dy) ** 0.5
    x, y = round(dx * scale), round(dy * scale)
    barbs = (
        (-x // 2 - y * 2 // 3, -y // 2 + x * 2 // 3),
        (-x // 2 + y * 2 // 3, -y // 2 - x * 2 // 3),
    )
    return [_shifted(far, offset) for offset in ((x, y), *barbs)]


def _labels() -> Iterator[Label]:
    mouths = {course[0]: river for river, course in GREAT_RIVERS.items()}
    for kind, names, others in (("port", PORTS, mouths), ("river", mouths, PORTS)):
        for number, name in names.items():
            x, y = CENTRES[number]
            if name in _LABELS:
                yield Label(*_shifted((x, y), _LABELS[name]), name, kind, "middle")
                continue
            east = x > _MIDDLE
            beyond = 2 in NEIGHBOURS[number] if east else 5 in NEIGHBOURS[number]
            x += (44 + ACROSS * beyond) * (1 if east else -1)
            y += 8 + (number in others) * (-12 if kind == "port" else 13)
            yield Label(x, y, name, kind, "start" if east else "end")
