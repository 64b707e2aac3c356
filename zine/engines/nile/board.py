"""The hexes and what is known of them before anybody sails.

Hexes are numbered along rows of unequal length, so never find a neighbour by adding.
"""

from collections.abc import Iterator
from typing import NamedTuple

SEA = 0  # where a river leaves the board
COMPASS = {1: "NE", 2: "E", 3: "SE", 4: "SW", 5: "W", 6: "NW"}

# The first and last column of each row, from the north. Odd rows lie half a hex further east.
_ROWS = """
21-23 20-22 21-23 20-22 21-23 1-27 2-28 1-27 3-28 6-27
7-28 6-27 6-28 5-27 6-27 7-26 8-26 8-25 9-26 9-26
9-26 9-26 9-27 8-26 8-27 7-26 8-26 8-24 9-23 9-23
10-24 9-23 10-23 10-21 10-24 10-21 12-21 11-19 12-19 12-17 13-13
"""
_UNUSED = {599, 600}  # they fall in the sea


class Cell(NamedTuple):
    row: int
    column: int


def _cells() -> Iterator[Cell]:
    for row, span in enumerate(_ROWS.split()):
        first, last = map(int, span.split("-"))
        yield from (Cell(row, column) for column in range(first, last + 1))


def _around(cell: Cell) -> Iterator[Cell]:
    row, column = cell
    east = column + row % 2
    yield from (Cell(row - 1, east), Cell(row, column + 1), Cell(row + 1, east))
    yield from (Cell(row + 1, east - 1), Cell(row, column - 1), Cell(row - 1, east - 1))


CELLS = {number: cell for number, cell in enumerate(_cells(), 1) if number not in _UNUSED}
_NUMBERS = {cell: number for number, cell in CELLS.items()}
# Each hex's neighbours by direction, lowest first.
NEIGHBOURS = {
    number: {way: _NUMBERS[c] for way, c in enumerate(_around(cell), 1) if c in _NUMBERS}
    for number, cell in CELLS.items()
}

CAPE_COLONY = range(623, 647)
KNOWN = frozenset(n for n in CELLS if len(NEIGHBOURS[n]) < 6 or n <= 15 or n in CAPE_COLONY)
INTERIOR = frozenset(CELLS) - KNOWN
_DESERT = {*range(1, 10), 444, 464, 483, 500, 515, 530, 545, 560, 574, 586, 601, 602}
_JUNGLE = {70, 71, 97, 98, 99, 100, 123, 145, 167, 189, 212, 235, 236, 257, 277}

PORTS = {
    2: "Khartoum",
    70: "Lagos",
    98: "Brass",
    276: "Mombasa",
    349: "Kilwa",
    350: "Luanda",
    386: "Benguela",
    499: "Quelimane",
    622: "Durban",
    640: "Cape Town",
}

# What is known of each great river, from its mouth up to the first blank hex.
GREAT_RIVERS = {
    "Nile": (2, 5, 8, 11, 14, 36),
    "Niger": (98, 73),
    "Ogooué": (212, 213),
    "Congo": (296, 297),
    "Cuanza": (350, 351),
    "Cunene": (464, 465),
    "Orange": (601, 587),
    "Limpopo": (572, 558),
    "Zambezi": (499, 480),
    "Ruvuma": (385, 384),
    "Rufiji": (349, 348),
    "Tana": (256, 233),
}


def known_terrain(number: int) -> str:
    return "desert" if number in _DESERT else "jungle" if number in _JUNGLE else "veldt"


def is_settled(number: int) -> bool:
    """Ports and Cape Colony have a doctor and no disasters."""
    return number in PORTS or number in CAPE_COLONY


def direction(start: int, end: int) -> int:
    return next(way for way, number in NEIGHBOURS[start].items() if number == end)


def distance(start: int, end: int) -> int:
    """In hexes, as the crow flies."""
    a, b = CELLS[start], CELLS[end]
    rows = abs(a.row - b.row)
    half_columns = abs(2 * (a.column - b.column) + a.row % 2 - b.row % 2)
    return rows + max(0, half_columns - rows) // 2


def place_name(number: int) -> str:
    return PORTS.get(number) or f"hex {number}"
