"""A draft against the position: the order that it means, and any rule that it breaks."""

from itertools import product

from zine.engines.diplomacy.board import ARMY, FLEET
from zine.engines.diplomacy.grammar import Draft
from zine.engines.diplomacy.notation import Printed
from zine.engines.diplomacy.orders import Order, Reason, Verb, Why
from zine.engines.diplomacy.position import Phase, Position, Unit

type Checked = tuple[Order, Reason | None]

_VERBS = {
    Phase.MOVEMENT: {Verb.HOLD, Verb.MOVE, Verb.SUPPORT, Verb.CONVOY},
    Phase.RETREAT: {Verb.RETREAT, Verb.DISBAND, Verb.MOVE},
    Phase.ADJUSTMENT: {Verb.BUILD, Verb.DISBAND, Verb.WAIVE},
}


class Ambiguous(Exception):
    def __init__(self, position: Position, readings: list[Order]) -> None:
        printed = Printed(position.board)
        super().__init__("could be " + " or ".join(map(printed.order, readings)))


def check(draft: Draft, verb: Verb, power: str, position: Position) -> Checked:
    """A short name means the one province that makes the order legal."""
    _, _, kind, at, _, to, _, other_kind, other = draft
    if len(at) == 1 and len(to) < 2 and len(other) < 2:
        return _check(draft, verb, power, position, at[0], "".join(to), "".join(other))
    readings = [
        _check(draft, verb, power, position, *places)
        for places in product(
            _fitting(at, kind, position), to or [""], _fitting(other, other_kind, position)
        )
    ]
    legal = [order for order, fault in readings if fault is None]
    if len(legal) > 1:
        raise Ambiguous(position, legal)
    if legal:
        return legal[0], None
    return next((r for r in readings if r[1] != Reason(Why.NO_SUCH_UNIT)), readings[0])


def _fitting(places: tuple[str, ...], kind: str, position: Position) -> list[str]:
    """`A Tyr` is in Tyrolia and `F Tyr` at sea, whichever units there are."""
    unfit = {ARMY: "sea", FLEET: "land"}.get(kind)
    provinces = position.board.provinces
    return [p for p in places if provinces[p].kind != unfit] or list(places) or [""]


def _check(
    draft: Draft,
    verb: Verb,
    power: str,
    position: Position,
    at: str,
    to: str,
    other_at: str,
) -> Checked:
    phase = position.phase
    unit = (position.dislodged if phase is Phase.RETREAT else position.units).get(at)
    # A wrong type, coast or nationality does not spoil the name of a unit (DATC 4.C, 4.B.5).
    other = (
        (position.units.get(other_at) or Unit("", draft.other_kind, other_at)) if other_at else None
    )
    if verb not in _VERBS[phase]:
        why = Why.WRONG_PHASE
    elif verb is Verb.BUILD:
        return _build(Unit(power, draft.kind, at, draft.at_coast), position)
    elif verb is Verb.WAIVE:
        return Order(verb, Unit(power, "", "")), None
    elif unit is None or unit.power != power:
        why = Why.NO_SUCH_UNIT
        if phase is Phase.RETREAT and verb is not Verb.RETREAT:
            why = Why.WRONG_PHASE
        elif phase is Phase.RETREAT and at in position.units and position.units[at].power == power:
            why = Why.NOT_DISLODGED
    elif other is not None:
        if verb is Verb.SUPPORT:
            return _support(unit, other, to, draft.coast, position)
        return _convoy(unit, other, to, position)
    elif not to:
        return Order(verb, unit), None
    elif phase is Phase.MOVEMENT:
        return _move(verb, unit, to, draft.coast, draft.via, position)
    else:
        return _retreat(unit, to, draft.coast, position)
    written = Unit(power, draft.kind, at, draft.at_coast)
    return Order(verb, written, to, draft.coast, other, draft.via), Reason(why)


def _by_sea(army: Unit, to: str, position: Position, without: str = "") -> bool:
    board = position.board
    return (
        army.kind == ARMY
        and to != army.at
        and board.provinces[to].kind == "coast"
        and board.linked(army.at, to, position.fleets_at_sea - {without})
    )


def _named_coast(unit: Unit, to: str, coast: str, position: Position) -> str:
    """A coast means nothing to an army, or where there is only one."""
    return coast if coast and unit.kind == FLEET and position.board.provinces[to].coasts else ""


def _move(verb: Verb, unit: Unit, to: str, coast: str, via: bool, position: Position) -> Checked:
    landings = position.board.reach[unit[1:]].get(to)
    coast = coast and _named_coast(unit, to, coast, position)
    why = None
    if via or landings is None:
        if verb is Verb.RETREAT or not _by_sea(unit, to, position):
            shores = {position.board.provinces[p].kind for p in (unit.at, to)} == {"coast"}
            afloat = verb is Verb.MOVE and unit.kind == ARMY and shores and to != unit.at
            why = Why.NO_ROUTE if afloat else Why.OUT_OF_REACH
            why = Why.NOT_AN_ARMY if via and unit.kind == FLEET else why
    elif coast:
        why = None if coast in landings else Why.WRONG_COAST
    elif len(landings) > 1:
        raise Ambiguous(position, [Order(verb, unit, to, landing) for landing in landings])
    else:
        coast = landings[0]
    return Order(verb, unit, to, coast, None, via), why and Reason(why)


def _support(unit: Unit, other: Unit, to: str, coast: str, position: Position) -> Checked:
    reach = position.board.reach
    coast = coast and to and _named_coast(other, to, coast, position)
    order = Order(Verb.SUPPORT, unit, to, coast, other)
    if not other.power:
        return order, Reason(Why.NOTHING_TO_SUPPORT)
    if other is unit:
        return order, Reason(Why.ITSELF)
    if (to or other.at) not in reach[unit[1:]]:
        return order, Reason(Why.OUT_OF_REACH)
    if to and to not in reach[other[1:]] and not _by_sea(other, to, position, without=unit.at):
        return order, Reason(Why.IMPOSSIBLE_MOVE, other)
    return order, None


def _convoy(fleet: Unit, army: Unit, to: str, position: Position) -> Checked:
    board = position.board
    order = Order(Verb.CONVOY, fleet, to, "", army)
    if fleet.at not in board.seas:
        return order, Reason(Why.NOT_AT_SEA)
    if not army.power or army.kind != ARMY:
        return order, Reason(Why.NOTHING_TO_CONVOY)
    if not _by_sea(army, to, position):
        return order, Reason(Why.IMPOSSIBLE_MOVE, army)
    if not board.needs(fleet.at, army.at, to, position.fleets_at_sea):  # DATC 6.G.19
        return order, Reason(Why.OFF_ROUTE)
    return order, None


def _retreat(unit: Unit, to: str, coast: str, position: Position) -> Checked:
    if to in position.retreats(unit) or to not in position.board.reach[unit[1:]]:
        return _move(Verb.RETREAT, unit, to, coast, False, position)
    if to in position.units:
        why = Why.OCCUPIED
    else:
        why = Why.STANDOFF if to in position.standoffs else Why.ATTACKERS_ORIGIN
    return Order(Verb.RETREAT, unit, to, _named_coast(unit, to, coast, position)), Reason(why)


def _build(written: Unit, position: Position) -> Checked:
    power, kind, at, coast = written
    board = position.board
    coast = _named_coast(Unit(power, kind or FLEET, at), at, coast, position)
    readings = [
        Order(Verb.BUILD, Unit(power, k, at, c))
        for k, c in product((ARMY, FLEET), ("", *board.provinces[at].coasts))
        if (k, at, c) in board.reach and kind in {"", k} and coast in {"", c}
    ]
    if board.centres.get(at) != power:
        why = Why.NOT_HOME
    elif position.centres.get(at) != power:
        why = Why.NOT_OWNED
    elif at in position.units:
        why = Why.OCCUPIED
    elif position.adjustment(power) <= 0:
        why = Why.NO_BUILD_DUE
    elif not readings:
        why = Why.WRONG_COAST if coast else Why.INLAND
    elif len(readings) > 1:
        raise Ambiguous(position, readings)
    else:
        return readings[0], None
    return Order(Verb.BUILD, written), Reason(why)
