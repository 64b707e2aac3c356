"""The orders of a phase as lines on its map, each steered round what it has nothing to do with."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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

CLEAR = 19  # from the middle of a piece to where a line may start or end
SHORTEST = 30  # a line with less than this to show takes a wider way round
STUB = 62  # how far a line goes when there is no move for it to join
BESIDE = 50  # from a fleet to the line of the army that it carries
SWERVES = (0, 7, -7, 14, -14, 22, -22, 31, -31, 42, -42)
_AROUND = [1j ** (step / 3) for step in range(12)]
_HEAD = (0, -16 + 7.5j, -12.5, -16 - 7.5j)
_BAR = (9.5j, -4.5 + 9.5j, -4.5 - 9.5j, -9.5j)
_STRANDED = {Why.NO_CONVOY, Why.DISRUPTED, Why.PARADOX}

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
        # Each with the distance to keep from it, and how much that matters.
        self.obstacles = [
            *((piece, 27.0, 3.0) for piece in self.pieces),
            *((centre, 16.0, 1.0) for centre in self.drawing.centres.values()),
            *((name + side, 13.0, 1.0) for name in self.drawing.names for side in (-7, 7)),
        ]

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
            curve = self._best(self._ways(start, end, place_of(order.unit), to), gaps)
        self.routes[order.unit.at] = curve
        stranded = result.reason.why in _STRANDED
        cross = self._cross(trimmed(curve, 0, 16)) if stranded else ""
        self._keep_off(curve)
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
            end = start + direction(start, aim) * min(STUB, abs(aim - start) - CLEAR)
            curve, joined = self._best(self._ways(start, end), (CLEAR, 0)), False
        elif order.to:
            route = self.routes[other.at]
            shares = (0.5, 0.35, 0.65) if sign == "support" else [n / 10 for n in range(1, 9)]
            joints = [along(trimmed(route, 0, 12), share)[0] for share in shares]
            ways = [way for joint in joints for way in self._ways(start, joint)]
            curve, joined = self._best(ways, (CLEAR, 0)), True
        else:
            ways = self._ways(start, self._start(self.results[other.at]), order.unit.at, other.at)
            curve, joined = self._best(ways, (CLEAR, CLEAR + 4)), True
        cross = "" if result.succeeded else self._cross(curve) if joined else xy(curve[-1])
        self._keep_off(curve)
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

    def _by_sea(
        self, start: Point, seas: Sequence[str], end: Point, gaps: tuple[float, float]
    ) -> Curve:
        """Past each fleet in turn: a line through a fleet would look like its own move."""
        points = [start, *(self.drawing.stands[sea] for sea in seas), end]
        for index, fleet in enumerate(points[1:-1], 1):
            before, after = points[index - 1], points[index + 1]
            points[index] = min(
                (fleet + BESIDE * side for side in _AROUND),
                key=lambda via: self._cost(trimmed(through(before, via, after), CLEAR, 2 * CLEAR)),
            )
        for index in range(len(seas) - 1, 0, -1):
            if bend := self.drawing.bends.get(frozenset(seas[index - 1 : index + 1])):
                points.insert(index + 1, bend)
        return trimmed(through(*points), *gaps)

    def _ways(self, start: Point, end: Point, *places: str) -> list[tuple[float, Curve]]:
        """Curves from one point to another, each with what it costs to swerve so."""
        middle, across = (start + end) / 2, direction(start, end) * 1j
        via = self.drawing.bends.get(frozenset(places), middle)
        return [(abs(swerve) * 0.8, through(start, via + across * swerve, end)) for swerve in SWERVES]

    def _best(self, ways: Sequence[tuple[float, Curve]], gaps: tuple[float, float]) -> Curve:
        best, least = ways[0][1], float("inf")
        for extra, way in ways:
            curve = trimmed(way, *gaps)
            if extra + length(curve) < least and (cost := extra + self._cost(curve)) < least:
                best, least = curve, cost
        return best

    def _cost(self, curve: Curve) -> float:
        span, middle = length(curve), curve[len(curve) // 2]
        cost = span + 8 * max(0, SHORTEST - span)
        for obstacle, distance, weight in self.obstacles:
            if abs(obstacle - middle) < span * 0.7 + distance:
                gaps = [abs(obstacle - point) for point in curve]
                cost += weight * sum([distance - gap for gap in gaps if gap < distance])
        return cost

    def _cross(self, curve: Curve) -> str:
        """On its own line, and as far as may be from any other."""
        spots = [along(curve, share)[0] for share in (0.45, 0.35, 0.55, 0.25, 0.65, 0.75)]
        spot = max(spots, key=lambda at: min(8, *(abs(at - o) - d for o, d, _ in self.obstacles)))
        self.obstacles.append((spot, 18.0, 3.0))
        return xy(spot)

    def _keep_off(self, curve: Curve) -> None:
        self.obstacles += ((point, 11.0, 1.2) for point in curve)
