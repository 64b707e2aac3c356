"""Draws the coastline of the Source of the Nile map from Natural Earth (public domain).

    pip install pyshp shapely
    python tools/nile_coast.py ne_50m_land.shp > templates/games/nile/coast.html

The shapefile is at naturalearthdata.com, and in Debian's package libmagics++-data.
"""

import sys
from itertools import pairwise

import shapefile
from shapely import affinity, box, get_parts, union_all
from shapely.geometry import Polygon, shape

# A hex centre is at longitude 0.7 + 1.46 (column + half on odd rows), latitude 15.3 - 1.25 row.
# The map gives a column 60 units and a row 52, as zine/engines/nile/chart.py does.
EAST, SOUTH = 60 / 1.46, -52 / 1.25
TO_MAP = (EAST, 0, 0, SOUTH, -0.7 * EAST, -15.3 * SOUTH)
REGION = box(-3, -39, 48, 19)  # a little more than the map shows
TOLERANCE = 1.6  # map units; one is about 0.1 mm in print
SMALLEST_ISLAND = 60  # square map units


def outline(land: Polygon) -> str:
    points = [(round(x), round(y)) for x, y in land.simplify(TOLERANCE).exterior.coords]
    moves = " ".join(f"{x - a} {y - b}" for (a, b), (x, y) in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{moves}z"


def main(path: str) -> None:
    with shapefile.Reader(path, encoding="latin1") as reader:
        lands = [shape(s).buffer(0) & REGION for s in reader.shapes() if s.points]
    # Without the lakes and their islands, which are for the players to find.
    solid = union_all([Polygon(part.exterior) for part in get_parts(union_all(lands))])
    parts = get_parts(affinity.affine_transform(solid, TO_MAP))
    print("{# Made with Natural Earth (public domain) by tools/nile_coast.py. #}")
    print("".join(outline(part) for part in parts if part.area > SMALLEST_ISLAND))


if __name__ == "__main__":
    main(sys.argv[1])
