"""Finds room in each province of a board for its unit, its centre and its name."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import shapely
from PIL import ImageFont
from shapely import LineString, Point, union_all
from shapely.geometry.base import BaseGeometry as Shape

from zine.core.stock import font_file
from zine.engines.diplomacy.board import Board
from zine.engines.diplomacy.curves import through
from zine.engines.diplomacy.notation import STANDARD

UNIT, CENTRE = 17, 11  # radii
NAME_SIZE, COAST_SIZE = 17, 14
APART = 66  # between neighbouring units, to leave room for an arrow
ASIDE = 39  # from a unit to the one that it has dislodged


class Label(NamedTuple):
    text: str
    x: int
    y: int
    size: int
    italic: bool


class Places(NamedTuple):
    spots: dict[str, dict[str, tuple[int, int]]]
    labels: list[Label]
    bends: dict[tuple[str, str], tuple[int, int]]


def grid(area: Shape, near: Point, reach: int, step: int) -> np.ndarray:
    offsets = np.mgrid[-reach : reach + 1 : step, -reach : reach + 1 : step].reshape(2, -1).T
    xy = offsets + np.rint(near.coords[0]).astype(int)
    return xy[shapely.contains_xy(area, *xy.T)]


def shortfall(figures: np.ndarray, obstacle: Shape, wanted: float) -> np.ndarray:
    """How much nearer to the obstacle each figure is than is wanted."""
    if obstacle.is_empty:
        return np.zeros(len(figures))
    return np.maximum(0, wanted - shapely.distance(figures, obstacle))


def text_boxes(xy: np.ndarray, text: str, size: int) -> np.ndarray:
    half = ImageFont.truetype(font_file("FiraSans-Regular.ttf"), 100).getlength(text) * size / 200
    x, y = xy.T
    return shapely.box(x - half, y - size * 0.37, x + half, y + size * 0.37)


def stands(area: Shape, seed: Point, others: Shape) -> list[tuple[float, Point]]:
    """Where a unit might stand, each with its cost, the best first."""
    dots, edge = shapely.points(grid(area, seed, 36, 4)), area.boundary
    costs = shortfall(dots, edge, UNIT) * 25 + shortfall(dots, edge, UNIT + 8)
    costs += shapely.distance(dots, seed) + shortfall(dots, others, APART) * 5
    return [(costs[n], dots[n]) for n in costs.argsort(stable=True)[:120]]


def arrange(
    area: Shape, seed: Point, name: str, centre: bool, taken: Shape, neighbours: list[Point]
) -> list[Shape]:
    """The best places for a unit, the name and the centre, if there is one."""
    xy = grid(area, seed, 84, 3)
    # Names and centres keep off the lines along which arrows will run.
    lanes = [LineString([seed, neighbour]) for neighbour in neighbours]
    boxes, dots = text_boxes(xy, name, NAME_SIZE), shapely.points(xy)

    def fit(figures: np.ndarray, radius: float) -> np.ndarray:
        return (
            shortfall(figures, area.boundary, radius + 1.5) * 120
            + shortfall(figures, area.boundary, radius + 7) * 2
            + shortfall(figures, taken, radius + 2) * 150
            + sum(shapely.dwithin(figures, lane, radius + 3) for lane in lanes) * 7
        )

    def snug(gaps: np.ndarray) -> np.ndarray:
        return np.where(gaps < 2.5, 150 * (2.5 - gaps), gaps * 0.5)

    box_fit, dot_fit, trials = fit(boxes, 0), fit(dots, CENTRE), []
    for cost, unit in stands(area, seed, union_all(neighbours)):
        cost += shortfall(np.array([unit]), taken, UNIT - 6)[0] * 25
        box_costs = box_fit + snug(shapely.distance(boxes, unit) - UNIT)
        if not centre:
            trials.append((cost + box_costs.min(), unit, boxes[box_costs.argmin()]))
            continue
        dot_costs = dot_fit + snug(shapely.distance(dots, unit) - UNIT - CENTRE)
        b, d = box_costs.argsort(stable=True)[:60], dot_costs.argsort(stable=True)[:60]
        gaps = shapely.distance(boxes[b, None], dots[d]) - CENTRE
        costs = box_costs[b, None] + dot_costs[d] + snug(gaps)
        row, column = np.unravel_index(costs.argmin(), costs.shape)
        trials.append((cost + costs.min(), unit, boxes[b[row]], dots[d[column]]))
    return list(min(trials, key=lambda trial: trial[0])[1:])


def whole(point: Point) -> tuple[int, int]:
    return round(point.x), round(point.y)


def lettered(text: str, box: Shape, size: int, italic: bool) -> Label:
    left, _, _, bottom = box.bounds
    return Label(text, round(left), round(bottom - 0.5), size, italic)


def place_all(
    board: Board, areas: dict[str, Shape], seeds: dict[str, Point], canals: Shape
) -> Places:
    places = Places(defaultdict(dict), [], {})
    used: dict[str, Shape] = {}
    seeds = dict(seeds)  # each gives way to the stand that is chosen
    for code, province in board.provinces.items():
        if not board.borders[code]:
            continue
        neighbours = [seeds[other] for other in sorted(board.borders[code])]
        area, spots, taken = areas[code], places.spots[code], canals.buffer(2)
        for coast in province.coasts:
            _, fleet = stands(area, seeds[f"{code}/{coast}"], union_all(neighbours))[0]
            seeds[f"{code}/{coast}"] = fleet
            spots[f"unit-{coast.lower()}"] = whole(fleet)
            taken |= fleet.buffer(UNIT)
            # A fleet there hides the words, and shows the coast by where it stands.
            box = text_boxes(np.array([whole(fleet)]), coast.lower(), COAST_SIZE)[0]
            places.labels.append(lettered(coast.lower(), box, COAST_SIZE, True))
        unit, name, *centre = arrange(
            area, seeds[code], province.printed, code in board.centres, taken, neighbours
        )
        spots["unit"], seeds[code] = whole(unit), unit
        if centre:
            spots["centre"] = whole(*centre)
        places.labels.append(lettered(province.printed, name, NAME_SIZE, code in board.seas))
        used[code] = union_all([name, *(dot.buffer(CENTRE) for dot in centre)])
    _place_the_dislodged(places, areas, used, canals)
    for (_, code, coast), reached in board.reach.items():
        for other, landings in reached.items():
            for landing in landings if code < other else ():
                a, b = STANDARD.place(code, coast), STANDARD.place(other, landing)
                if via := bend(seeds[a], seeds[b], areas[code] | areas[other]):
                    places.bends[a, b] = via
    return places


def bend(start: Point, end: Point, both: Shape) -> tuple[int, int] | None:
    """A point to steer by, where a straight arrow would stray far from its two provinces."""
    a, b, within = complex(*whole(start)), complex(*whole(end)), both.buffer(1)
    if (LineString([start, end]) - within).length < 22:
        return None

    def cost(via: complex) -> float:
        way = LineString([(point.real, point.imag) for point in through(a, via, b)])
        return way.length + 2.2 * (way - within).length

    shifts = [complex(along, across) / 20 for along in range(6, 15) for across in range(-14, 15)]
    via = min((a + (b - a) * shift for shift in shifts), key=cost)
    return (round(via.real), round(via.imag)) if cost(via) < cost((a + b) / 2) - 10 else None


def _place_the_dislodged(
    places: Places, areas: dict[str, Shape], used: dict[str, Shape], canals: Shape
) -> None:
    """Beside each stand. In a small province it may hide the name, and overhang the border."""
    standing = [
        (code, use, Point(xy))
        for code, spots in places.spots.items()
        for use, xy in spots.items()
        if use.startswith("unit")
    ]
    units = union_all([stand for _, _, stand in standing])
    centres = union_all([Point(s["centre"]) for s in places.spots.values() if "centre" in s])
    aside: Shape = Point()
    for code, use, stand in standing:
        dots = shapely.points(grid(areas[code].buffer(-9), stand, 60, 2))
        costs = (
            shortfall(dots, units, ASIDE) * 20
            + shortfall(dots, aside, ASIDE) * 5
            + shortfall(dots, centres, UNIT + CENTRE) * 12
            + shortfall(dots, used[code], UNIT + 2) * 2
            + shortfall(dots, areas[code].boundary, UNIT) * 9
            + shortfall(dots, canals, UNIT + 4) * 9
            + shapely.distance(dots, stand)
        )
        best = dots[costs.argmin()]
        places.spots[code][use.replace("unit", "dislodged")] = whole(best)
        aside |= best
