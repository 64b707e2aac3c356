"""What a board's drawing.svg says of where things stand. The picture is for the template."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from zine.engines.diplomacy.board import VARIANTS, Board
from zine.engines.diplomacy.curves import Point
from zine.engines.diplomacy.notation import STANDARD


class Livery(NamedTuple):
    colour: str
    tint: str
    initial: str  # pen strokes, from the middle of a piece


@dataclass(frozen=True)
class Drawing:
    file: str  # among the templates
    width: int
    height: int
    liveries: Mapping[str, Livery]
    stands: Mapping[str, Point]  # by place, such as SPA or SPA/NC
    asides: Mapping[str, Point]  # for a unit dislodged from each
    centres: Mapping[str, Point]
    names: Sequence[Point]
    bends: Mapping[frozenset[str], Point]  # on the way between two places, where straight is wrong


def _point(text: str) -> Point:
    return Point(*map(float, text.split()))


@cache
def drawing_of(board: Board) -> Drawing:
    file = f"{board.name}/drawing.svg"
    root = ElementTree.parse(VARIANTS / file).getroot()
    parts = {element.get("id"): element.attrib for element in root.iter()}

    def spots(use: str) -> dict[str, Point]:
        return {
            STANDARD.place(code, coast): _point(text)
            for code, province in board.provinces.items()
            for coast in ("", *province.coasts)
            if (text := parts[code].get(f"data-{use}-{coast.lower()}".rstrip("-")))
        }

    _, _, width, height = map(int, root.attrib["viewBox"].split())
    bends = (line.split(maxsplit=2) for line in root.findtext("{*}metadata", "").splitlines())
    return Drawing(
        file,
        width,
        height,
        liveries={
            power: Livery(*(parts[power][key] for key in ("data-colour", "data-tint", "d")))
            for power in board.powers
        },
        stands=spots("unit"),
        asides=spots("dislodged"),
        centres=spots("centre"),
        # About the middle of three letters.
        names=[
            _point(f"{text.get('x')} {text.get('y')}") + Point(13, -6)
            for text in root.iterfind(".//{*}text")
        ],
        bends={frozenset((a, b)): _point(via) for a, b, via in filter(None, bends)},
    )
