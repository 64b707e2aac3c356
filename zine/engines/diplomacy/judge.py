"""Test positions, adjudicated without a zine."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from zine.core.documents import filled_in
from zine.core.files import fold
from zine.core.forms import Flaw, Flawed
from zine.core.problems import Line, Problems, Where
from zine.engines.diplomacy.board import standard_board
from zine.engines.diplomacy.maps import Map, map_of
from zine.engines.diplomacy.notation import STANDARD
from zine.engines.diplomacy.orders import Outcome
from zine.engines.diplomacy.phases import adjudicate
from zine.engines.diplomacy.position import Position
from zine.engines.diplomacy.reading import Orders, read_orders
from zine.engines.diplomacy.setups import (
    Setup,
    centres_by_power,
    position_of,
    power_named,
    unknown_power,
)
from zine.turns.protocol import Letter

_NOWHERE = Where(Path())
type _Texts = Annotated[
    list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value or [])
]


class Case(Setup):
    orders: dict[str, _Texts] = Field(default_factory=dict)


def play(
    position: Position, texts: Mapping[str, Sequence[str]]
) -> tuple[dict[str, Orders], Outcome]:
    """One phase from each power's lines. An order with a problem is void."""
    problems = Problems()
    orders = {
        power: read_orders(position, power, [Letter([Line(t, _NOWHERE) for t in lines])], problems)
        for power, lines in texts.items()
    }
    return orders, adjudicate(position, [o for own in orders.values() for o in own.legal], {})


def _read(case: Any) -> tuple[Position, dict[str, list[str]]]:
    if isinstance(case, dict):
        # A collection of tests has keys of its own, such as `id`. A near miss is a slip.
        case = {
            key: value
            for key, value in case.items()
            if key in Case.model_fields or get_close_matches(fold(key), Case.model_fields, 1, 0.75)
        }
    form = filled_in(Case, case)
    if isinstance(form, list):
        raise Flawed(form)
    board = standard_board()
    texts: dict[str, list[str]] = {}
    flaws = [] if form.units or form.centres or form.dislodged else [Flaw((), 'has no "units"')]
    for name, lines in form.orders.items():
        if power := power_named(name, board):
            texts.setdefault(power, []).extend(part for line in lines for part in line.split("\n"))
        else:
            flaws.append(Flaw(("orders", name), unknown_power(name, board)))
    try:
        position = position_of(form, board)
    except Flawed as flawed:
        flaws += flawed.flaws
    if flaws:
        raise Flawed(flaws)
    return position, dict(sorted(texts.items()))


def draw(case: Any) -> Map:
    """A position and its orders, as plain data, to the map of the result. Raises Flawed."""
    position, texts = _read(case)
    return map_of(position, play(position, texts)[1])


def judge(case: Any) -> dict[str, Any]:
    """A position and its orders, as plain data, to the result. Raises Flawed."""
    orders, (results, after, destroyed) = play(*_read(case))
    dislodged = [*destroyed, *after.dislodged.values()]
    explained: dict[str, list[dict[str, Any]]] = {}
    for result in sorted(results, key=lambda result: result.order.unit):
        explained.setdefault(result.order.unit.power, []).append(
            {
                "order": STANDARD.order(result.order),
                "succeeded": result.succeeded,
                "reason": STANDARD.reason(result.reason),
            }
        )
    return {
        "units": STANDARD.by_power(after.units.values()),
        "dislodged": STANDARD.by_power(dislodged),
        "centres": centres_by_power(after.centres),
        "orders": {p: list(map(STANDARD.order, o.legal)) for p, o in orders.items() if o.legal},
        "problems": {
            power: [fault.summary() for fault in faults]
            for power, own in orders.items()
            if (faults := own.faults())
        },
        "results": explained,
        "retreats": {STANDARD.unit(unit): STANDARD.retreats(unit, after) for unit in dislodged},
        "winner": after.winner or None,
    }
