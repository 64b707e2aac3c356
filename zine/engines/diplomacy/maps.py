"""The map of a report, as plain data: the position after a phase, and how it came about.

It is made from the results and the position alone, which the report's text gives in full.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from zine.engines.diplomacy.arrows import Arrow, arrows_of, place_of
from zine.engines.diplomacy.curves import Point, xy
from zine.engines.diplomacy.drawing import drawing_of
from zine.engines.diplomacy.orders import Outcome, Verb
from zine.engines.diplomacy.position import Phase, Position, Unit

type Fate = Literal["", "built", "dislodged", "disbanded"]


@dataclass(frozen=True)
class Side:
    power: str
    colour: str
    tint: str
    initial: str  # SVG path data


@dataclass(frozen=True)
class Centre:
    province: str  # the id of its outline in the drawing
    power: str  # or "", if it is neutral
    at: str


@dataclass(frozen=True)
class Piece:
    power: str
    kind: str
    at: str
    fate: Fate


@dataclass(frozen=True)
class Map:
    drawing: str  # a template
    width: int
    height: int
    retreating: bool  # the moves are retreats
    sides: Sequence[Side]
    centres: Sequence[Centre]
    pieces: Sequence[Piece]
    arrows: Sequence[Arrow]


def map_of(before: Position, outcome: Outcome) -> Map:
    drawing, owners = drawing_of(before.board), outcome.position.centres
    pieces = sorted(_pieces(before, outcome), key=lambda piece: piece[:2])
    powers = {*owners.values(), *(unit.power for unit, _, _ in pieces)}
    results = sorted(outcome.results, key=lambda result: result.order.unit)
    return Map(
        drawing.file,
        drawing.width,
        drawing.height,
        before.phase is Phase.RETREAT,
        [Side(p.title(), *livery) for p, livery in drawing.liveries.items() if p in powers],
        [Centre(c, owners.get(c, "").title(), xy(at)) for c, at in drawing.centres.items()],
        [Piece(unit.power.title(), unit.kind, xy(at), fate) for unit, fate, at in pieces],
        arrows_of(before.board, results, [at for _, _, at in pieces]),
    )


def _pieces(before: Position, outcome: Outcome) -> Iterator[tuple[Unit, Fate, Point]]:
    after, drawing = outcome.position, drawing_of(before.board)
    built = {r.order.unit for r in outcome.results if r.succeeded and r.order.verb is Verb.BUILD}
    for unit in after.units.values():
        yield unit, "built" if unit in built else "", drawing.stands[place_of(unit)]
    for unit in after.dislodged.values():
        yield unit, "dislodged", drawing.asides[place_of(unit)]
    for unit in outcome.destroyed:
        yield unit, "disbanded", drawing.asides[place_of(unit)]
    spots = drawing.asides if before.phase is Phase.RETREAT else drawing.stands
    for order, succeeded, *_ in outcome.results:
        if order.verb is (Verb.DISBAND if succeeded else Verb.RETREAT):
            yield order.unit, "disbanded", spots[place_of(order.unit)]
