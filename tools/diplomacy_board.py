"""Draws the standard Diplomacy board over the coastline of Natural Earth (public domain).

    pip install pyshp shapely
    python tools/diplomacy_board.py ne_50m_land.shp

The shapefile is at naturalearthdata.com, and in Debian's package libmagics++-data. The borders
are in diplomacy_board.yaml, and the result is the standard variant's drawing.svg.
"""

import random
import sys
from itertools import pairwise
from pathlib import Path

import numpy as np
import shapefile
import shapely
import yaml
from diplomacy_places import Places, place_all
from shapely import LineString, Point, Polygon, box, get_parts, union_all
from shapely.geometry import shape
from shapely.geometry.base import BaseGeometry as Shape

from zine.engines.diplomacy.board import VARIANTS, standard_board

PLAN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
BOARD = standard_board()
WIDTH, HEIGHT = 1420, 1020  # across a page, one unit is 0.13 mm
FRAME = box(0, 0, WIDTH, HEIGHT)
LEAST_SEA = 3000  # square units; smaller waters are filled in
REGION = box(-45, 22, 85, 76)  # more than the frame shows
CENTRE = np.radians([13, 50])
EDGES = "-12 38, 25 73.4, 42.5 36.5, 10 34.3"  # a point on the left, top, right and bottom
# Lenses make room where provinces are small: the centre, the radii along and across the axis,
# the axis in degrees clockwise from the east, and the gains along and across it.
LENSES = [
    ("14 41.8", 170, 62, 42, 0.3, 1.0),
    ("-3.2 54.8", 150, 80, 85, 0.45, 0.95),
    ("25.5 42.4", 80, 70, 0, 0.2, 0.35),
    ("5 51.2", 90, 90, 0, 0.25, 0.3),
    ("9.5 56.6", 80, 70, 0, 0.25, 0.45),
    ("20.5 41.5", 80, 80, 0, 0.2, 0.1),
    ("9 49", 520, 400, 0, 0.16, 0.3),
]
INK, LAND, BARRED, WATER, DEEP = "#222", "#fbf5e2", "#d8d2c2", "#e2eff5", "#3d6a88"
BORDER = ' class="border"'
LETTERS = "#1d4460"  # at sea


def points(text: str) -> np.ndarray:
    return np.array([pair.split() for pair in text.split(",")], float)


def flat(degrees: np.ndarray) -> np.ndarray:
    """Lambert's equal-area projection, with the empty north pressed down."""
    lon, lat = np.radians(degrees).T
    lon, (sin0, cos0) = lon - CENTRE[0], (np.sin(CENTRE[1]), np.cos(CENTRE[1]))
    km = 6371 * np.sqrt(2 / (1 + sin0 * np.sin(lat) + cos0 * np.cos(lat) * np.cos(lon)))
    x, y = np.cos(lat) * np.sin(lon), cos0 * np.sin(lat) - sin0 * np.cos(lat) * np.cos(lon)
    x, y = km * x, km * y
    y -= 0.3 * 150 * np.logaddexp(0, (y - 950) / 150)
    return np.c_[x, -y] / 3.5


def project(degrees: np.ndarray) -> np.ndarray:
    xy = flat(np.r_[degrees, [points(lens[0])[0] for lens in LENSES], points(EDGES)])
    for index, (_, along, across, angle, *gains) in enumerate(LENSES, len(degrees)):
        cos, sin = np.cos(np.radians(angle)), np.sin(np.radians(angle))
        axes = np.array([[cos, sin], [-sin, cos]])
        offset = (xy - xy[index]) @ axes.T
        fade = (1 + ((offset / (along, across)) ** 2).sum(1, keepdims=True)) ** -1.5
        xy = xy + (offset * gains * fade) @ axes
    (left, _), (_, top), (right, _), (_, bottom) = xy[-4:]
    return (xy[: len(degrees)] - (left, top)) / (right - left, bottom - top) * (WIDTH, HEIGHT)


def spot(text: str) -> Point:
    return Point(project(points(text))[0])


def line(text: str) -> LineString:
    return LineString(project(points(text)))


def rounded(text: str) -> LineString:
    """Chaikin's corner cutting."""
    xy = project(points(text))
    for _ in range(2):
        cuts = [a + (b - a) * share for a, b in pairwise(xy) for share in (0.25, 0.75)]
        xy = np.array([xy[0], *cuts[1:-1], xy[-1]])
    return LineString(xy)


def wandering(text: str) -> LineString:
    """A border that was not laid with a ruler."""
    xy, luck = shapely.get_coordinates(line(text).segmentize(13)), random.Random(text)
    for point in xy[1:-1]:
        point += luck.uniform(-2, 2), luck.uniform(-2, 2)
    return LineString(xy)


def landmass(path: str, seeds: list[Point]) -> Shape:
    with shapefile.Reader(path, encoding="latin1") as reader:
        world = union_all([shape(s).buffer(0) & REGION for s in reader.shapes() if s.points])
    land = shapely.transform(world.segmentize(1), project).buffer(0)
    land = union_all([land, *(Polygon(project(points(text))) for text in PLAN["bridges"])])
    # Inlets, capes and islets too fine for a copier go, and the land gains a little.
    land = union_all([part for part in get_parts(land) if part.area > 150])
    land = land.buffer(2.8).buffer(-2.6).buffer(1.2)
    land -= union_all([rounded(text).buffer(width / 2) for width, text in PLAN["straits"]])
    parts = [
        Polygon(part.exterior, [hole for hole in part.interiors if Polygon(hole).area > LEAST_SEA])
        for part in get_parts(land)
        if any(map(part.contains, seeds))
    ]
    return union_all(parts).simplify(1.1) & FRAME


def regions(land: Shape, seeds: dict[str, Point]) -> dict[str, Shape]:
    """Every province, cut from one net of lines so that neighbours share their points."""
    dry = [wandering(text) & land.buffer(1.5) for text in PLAN["land borders"].values()]
    wet = [rounded(text) - land.buffer(-1.5) for text in PLAN["sea borders"].values()]
    net = union_all([FRAME.boundary, land.boundary, *dry, *wet], grid_size=1)
    faces = get_parts(shapely.polygonize(get_parts(net)))
    return {code: next(filter(seed.within, faces)) for code, seed in seeds.items()}


def path_data(figure: Shape) -> str:
    data = ""
    for part in get_parts(figure):
        for stroke in get_parts(part.boundary) if isinstance(part, Polygon) else [part]:
            xy = np.rint(stroke.coords).astype(int)
            steps = np.diff(xy[:-1] if stroke.is_closed else xy, axis=0)
            moves = " ".join(f"{x} {y}" for x, y in steps).replace(" -", "-")
            data += f"M{xy[0][0]} {xy[0][1]}l{moves}{'z' * stroke.is_closed}"
    return data


def joined(lines: Shape) -> Shape:
    return shapely.line_merge(union_all([part for part in get_parts(lines) if part.length]))


def hatching(area: Shape) -> Shape:
    lines = [LineString([(x, 0), (x - HEIGHT, HEIGHT)]) for x in range(0, WIDTH + HEIGHT, 9)]
    return union_all([p for p in get_parts(union_all(lines) & area) if p.length > 4])


def picture(land: Shape, areas: dict[str, Shape]) -> list[str]:
    """All that lies over the owners' tints. WeasyPrint is slow at elements, so there are few."""
    seas = [areas[code] for code in sorted(BOARD.seas)]
    playable = [area for code, area in areas.items() if BOARD.borders[code]]
    unplayable = [part for part in get_parts(FRAME - union_all(playable)) if part.area > 150]
    barred = union_all([part for part in unplayable if (part & land).area > part.area / 2])
    water = union_all([*seas, *unplayable]) - barred
    shore = water.boundary | FRAME.boundary
    homelands = [union_all([areas[c] for c in p[3].split()]) for p in PLAN["powers"].values()]
    frontiers = union_all([homeland.boundary for homeland in homelands]) - shore
    borders = union_all([area.boundary for area in areas.values()]) - shore - frontiers
    sea_borders = union_all([sea.boundary for sea in seas]) - shore
    ripple = land.buffer(8).buffer(-2).simplify(1.8).boundary & water
    canals = union_all([rounded(text) & land.buffer(1.5) for text in PLAN["canals"]])

    def stroke(lines: Shape, colour: str, width: float, more: str = "") -> str:
        data = path_data(joined(lines))
        return f'<path stroke="{colour}" stroke-width="{width}"{more} d="{data}"/>'

    return [
        f'<path fill="{BARRED}" d="{path_data(barred)}"/>',
        stroke(hatching(barred), "#555", 0.9),
        stroke(borders - sea_borders, "#444", 1.3, BORDER),
        stroke(frontiers, "#444", 2.6, BORDER),
        f'<path{BORDER} fill="{WATER}" fill-rule="evenodd" stroke="{INK}" stroke-width="1.8" '
        f'd="{path_data(water)}"/>',
        stroke(ripple, DEEP, 1.8, ' stroke-dasharray="0.1 4"'),
        stroke(sea_borders, DEEP, 1.3, BORDER),
        stroke(canals, INK, 6, ' stroke-linecap="butt"'),
        stroke(canals, WATER, 3.4),
    ]


def lettering(places: Places) -> list[str]:
    return [
        *(
            f'<text x="{label.x}" y="{label.y}" font-size="{label.size}" '
            + (f'fill="{LETTERS}" font-style="italic"' if label.italic else f'fill="{INK}"')
            + f">{label.text}</text>"
            for label in places.labels
        ),
        f'<text x="{WIDTH - 9}" y="{HEIGHT - 10}" font-size="13" fill="{LETTERS}" '
        'text-anchor="end" font-style="italic">Coastline: Natural Earth</text>',
    ]


def main(path: str) -> None:
    seeds = {code: spot(text) for code, text in PLAN["provinces"].items()}
    ashore = [seed for code, seed in seeds.items() if code not in BOARD.seas]
    land = landmass(path, [*ashore, *map(spot, PLAN["islands"])])
    areas = regions(land, {code: seeds[code] for code in BOARD.provinces})
    canals = union_all([rounded(text) for text in PLAN["canals"]])
    places = place_all(BOARD, areas, seeds, canals)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">',
        "<!-- Made with Natural Earth (public domain) by tools/diplomacy_board.py. -->",
        "<metadata>",
        *(f"{a} {b} {x} {y}" for (a, b), (x, y) in places.bends.items()),
        "</metadata>",
        "<defs>",
        *(
            f'<path id="{power}" data-colour="{colour}" data-tint="{tint}" d="{initial}"/>'
            for power, (colour, tint, initial, _) in PLAN["powers"].items()
        ),
        *(
            f'<path id="{code}"'
            + "".join(f' data-{use}="{x} {y}"' for use, (x, y) in places.spots[code].items())
            + f' d="{path_data(area)}"/>'
            for code, area in areas.items()
        ),
        "</defs>",
        f'<rect id="under" width="{WIDTH}" height="{HEIGHT}" fill="{LAND}"/>',
        '<g id="over" fill="none" stroke-linecap="round" stroke-linejoin="round">',
        *picture(land, areas),
        "</g>",
        '<g id="names">',
        *lettering(places),
        "</g>",
        "</svg>\n",
    ]
    (VARIANTS / BOARD.name / "drawing.svg").write_text("\n".join(lines), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
