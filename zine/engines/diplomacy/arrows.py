"""The orders of a phase as lines on its map, each steered round what it has nothing to do with."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from math import inf
from typing import Literal

from zine.engines.diplomacy.board import Board
from zine.engines.diplomacy.curves import (
    Curve,
    Point,
    along,
    direction,
    length,
    path_data,
    through,
    trimmed,
    wavy,
    xy,
)
from zine.engines.diplomacy.drawing import drawing_of
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.orders import Order, Result, Verb, Why
from zine.engines.diplomacy.position import Unit

CLEAR = 20  # from the middle of a piece to where a line may start or end
SHORTEST = 30  # a line with less than this to show takes a wider way round
STUB = 62  # how far a line goes when there is no move for it to join
BESIDE = 50  # from a fleet to the line of the army that it carries
LONG = 130  # a longer line swerves in proportion
SWERVES = (0, 7, -7, 14, -14, 22, -22, 31, -31, 42, -42)
_AROUND = [1j ** (step / 3) for step in range(12)]
_HEAD = (0, -16 + 7.5j, -12.5, -16 - 7.5j)
_BAR = (9.5j, -4.5 + 9.5j, -4.5 - 9.5j, -9.5j)
_LINE = 11, 1.2  # how far other lines keep from a line, and how much that matters
_STRANDED = {Why.NO_CONVOY, Why.DISRUPTED, Why.PARADOX}

type Gaps = tuple[float, float]  # left at the start of a line and at its end
type Sign = Literal["move", "bounce", "support", "convoy"]


@dataclass(frozen=True)
class Arrow:
    """Lines and heads are SVG path data; points are "x y"."""

    power: str
    sign: Sign
    line: str
    head: str = ""  # of a move or a bounce
    tail: str = ""  # where a unit that has moved stood
    joint: str = ""  # where a support or a convoy meets what it helps
    cross: str = ""  # on an order that came to nothing


def place_of(unit: Unit) -> str:
    return STANDARD.place(unit.at, unit.coast)


def arrows_of(board: Board, results: Sequence[Result], pieces: Iterable[Point]) -> list[Arrow]:
    """`pieces` are where all the units are drawn."""
    router = _Router(board, results, pieces)
    moves = [router.move(r) for r in results if r.order.verb in {Verb.MOVE, Verb.RETREAT}]
    return moves + [router.help(r, r.order.other) for r in results if r.order.other]


class _Router:
    def __init__(self, board: Board, results: Sequence[Result], pieces: Iterable[Point]) -> None:
        self.board, self.drawing, self.pieces = board, drawing_of(board), list(pieces)
        self.results = {result.order.unit.at: result for result in results}
        self.routes: dict[str, Curve] = {}  # by the province that each move is from
        self.clutter = _Clutter()
        self.clutter.add(self.pieces, 27, 3)
        self.clutter.add(self.pieces, CLEAR - 2, 30)
        self.clutter.add(self.drawing.centres.values(), 16, 1.5)
        self.clutter.add((name + end for name in self.drawing.names for end in (-7, 7)), 13, 1)

    def move(self, result: Result) -> Arrow:
        order = result.order
        to = STANDARD.place(order.to, order.coast)
        start, end = self._start(result), self.drawing.stands[to]
        # A line from a stand that another unit has taken starts well clear of that unit.
        taken = any(abs(piece - start) < CLEAR for piece in self.pieces)
        gaps = (CLEAR + 6 * result.succeeded if taken else 0), CLEAR + 2 * (not result.succeeded)
        if seas := self._voyage(order):
            curve = self._by_sea(start, seas, end, gaps)
        else:
            curve = self._way(start, [end], gaps, place_of(order.unit), to)
        self.routes[order.unit.at] = curve
        stranded = result.reason.why in _STRANDED
        cross = self._cross(trimmed(curve, 0, 16)) if stranded else ""
        self.clutter.add(curve, *_LINE)
        sign: Sign = "move" if result.succeeded or stranded else "bounce"
        shaft = trimmed(curve, 0, 11 if sign == "move" else 2)
        ahead = direction(shaft[-1], curve[-1]) or direction(*curve[-2:])
        head = [curve[-1] + ahead * corner for corner in (_HEAD if sign == "move" else _BAR)]
        return Arrow(
            order.unit.power.title(),
            sign,
            path_data(shaft),
            head=path_data(head) + "z",
            tail=xy(curve[0]) if result.succeeded else "",
            cross=cross,
        )

    def help(self, result: Result, other: Unit) -> Arrow:
        """A support or a convoy."""
        order, start = result.order, self._start(result)
        sign: Sign = "support" if order.verb is Verb.SUPPORT else "convoy"
        if result.reason.why in {Why.NOT_SO_ORDERED, Why.OVERLAND}:
            aim = self.drawing.stands[order.to if order.to and sign == "support" else other.at]
            stub = direction(start, aim) * max(CLEAR + 14, min(STUB, abs(aim - start) - CLEAR - 12))
            end = min((start + stub * 1j**turn for turn in (0, 0.25, -0.25)), key=self._crowding)
            curve, joined = self._way(start, [end], (CLEAR, 0)), False
        elif order.to:
            route = trimmed(self.routes[other.at], 0, 12)
            if sign == "support":
                joints = [along(route, share)[0] for share in (0.55, 0.35, 0.75)]
            else:
                joints = sorted(route[1:-1] or route, key=lambda at: abs(at - start))[:5]
            places = (order.unit.at, order.to) if sign == "support" else ()
            curve, joined = self._way(start, joints, (CLEAR, 0), *places), True
        else:
            end, gaps = self._start(self.results[other.at]), (CLEAR, CLEAR + 4)
            curve, joined = self._way(start, [end], gaps, order.unit.at, other.at), True
        cross = "" if result.succeeded else self._cross(curve) if joined else xy(curve[-1])
        self.clutter.add(curve, *_LINE)
        return Arrow(
            order.unit.power.title(),
            sign,
            path_data(wavy(curve, 12, 3) if sign == "convoy" else curve),
            joint=xy(curve[-1]) if joined else "",
            cross=cross,
        )

    def _start(self, result: Result) -> Point:
        aside = result.dislodged_by or result.order.verb is Verb.RETREAT
        return (self.drawing.asides if aside else self.drawing.stands)[place_of(result.order.unit)]

    def _voyage(self, move: Order) -> list[str]:
        """The fewest seas that carry an army or, if none do, that were to carry it."""
        fleets = [
            result
            for result in self.results.values()
            if result.order.verb is Verb.CONVOY
            and result.order.other
            and (result.order.other.at, result.order.to) == (move.unit.at, move.to)
            and result.reason.why is not Why.OVERLAND
        ]
        for usable in ([fleet for fleet in fleets if fleet.succeeded], fleets):
            seas = {fleet.order.unit.at for fleet in usable}
            chains = [[move.unit.at]]
            for chain in chains:
                if len(chain) > 1 and move.to in self.board.borders[chain[-1]]:
                    return chain[1:]
                onward = seas & self.board.seas_beside[chain[-1]]
                seas -= onward
                chains += ([*chain, sea] for sea in sorted(onward))
        return []

    def _by_sea(self, start: Point, seas: Sequence[str], end: Point, gaps: Gaps) -> Curve:
        """Past each fleet in turn: a line through a fleet would look like its own move."""
        points, fleets = [start], {}
        for sea, onward in pairwise([*seas, ""]):
            fleet = fleets[len(points)] = self.drawing.stands[sea]
            points.append(fleet)
            bend = self.drawing.bends.get(frozenset((sea, onward)))
            if bend and abs(fleet - self.drawing.stands[onward]) > 5 * BESIDE:
                points.append(bend)
        points.append(end)
        # Twice over, since each choice bends the line at the fleet before.
        for index, fleet in [*fleets.items()] * min(2, len(fleets)):
            before, after = points[:index][-2:], points[index + 1 :][:2]
            points[index] = min(
                (fleet + BESIDE * side for side in _AROUND),
                key=lambda via: self._cost(trimmed(through(*before, via, *after), *gaps)),
            )
        return trimmed(through(*points), *gaps)

    def _way(self, start: Point, ends: Sequence[Point], gaps: Gaps, *places: str) -> Curve:
        """The best line to any of these ends. The drawing may know a way between the places."""
        bend = self.drawing.bends.get(frozenset(places))
        best, least = [], inf
        for swerve, end in product(SWERVES, ends):
            shift = swerve * max(1, abs(end - start) / LONG)
            toll = abs(shift) * (1.8 if bend else 0.8)  # or it would cut the corner
            if toll + abs(end - start) - sum(gaps) < least:
                via = (bend or (start + end) / 2) + direction(start, end) * 1j * shift
                curve = trimmed(through(start, via, end), *gaps)
                if (cost := toll + self._cost(curve)) < least:
                    best, least = curve, cost
        return best

    def _cost(self, curve: Curve) -> float:
        span = length(curve)
        width, height = self.drawing.width - 8, self.drawing.height - 8
        outside = sum(not (8 < at.real < width and 8 < at.imag < height) for at in curve)
        return span + 8 * max(0, SHORTEST - span) + 200 * outside + self.clutter.met_by(curve)

    def _crowding(self, cross: Point) -> float:
        return self.clutter.met_by(cross + 5 * side for side in _AROUND)

    def _cross(self, curve: Curve) -> str:
        """On its own line, and clear of all else."""
        spots = [along(curve, share)[0] for share in (0.45, 0.35, 0.55, 0.25, 0.65, 0.75)]
        spot = min(spots, key=self._crowding)
        self.clutter.add([spot], 18, 3)
        return xy(spot)


class _Clutter:
    """What lines should keep away from, filed by the squares of a grid."""

    SQUARE = 24

    def __init__(self) -> None:
        self._near: dict[tuple[float, float], list[tuple[Point, int, float]]] = defaultdict(list)

    def add(self, points: Iterable[Point], distance: int, weight: float) -> None:
        def squares(middle: float) -> range:
            return range(
                int(middle - distance) // self.SQUARE, int(middle + distance) // self.SQUARE + 1
            )

        for point in points:
            for square in product(squares(point.real), squares(point.imag)):
                self._near[square].append((point, distance, weight))

    def met_by(self, points: Iterable[Point]) -> float:
        return sum(
            weight * depth
            for at in points
            for point, distance, weight in self._near[
                at.real // self.SQUARE, at.imag // self.SQUARE
            ]
            if (depth := distance - abs(at - point)) > 0
        )
