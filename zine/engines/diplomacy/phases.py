"""One phase, from legal orders to the next position that needs orders."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from zine.engines.diplomacy.board import FLEET
from zine.engines.diplomacy.movement import Movement
from zine.engines.diplomacy.orders import Order, Outcome, Reason, Result, Verb, Why
from zine.engines.diplomacy.position import Phase, Position, Season, Unit

type Overruled = Mapping[Order, bool]


def adjudicate(position: Position, orders: Sequence[Order], overruled: Overruled) -> Outcome:
    match position.phase:
        case Phase.MOVEMENT:
            return _movement(position, orders, overruled)
        case Phase.RETREAT:
            return _retreats(position, orders, overruled)
        case Phase.ADJUSTMENT:
            return _adjustments(position, orders, overruled)


def _movement(position: Position, orders: Sequence[Order], overruled: Overruled) -> Outcome:
    movement = Movement(position, orders, overruled)
    after = movement.aftermath()
    retreating = {at: unit for at, unit in after.dislodged.items() if after.retreats(unit)}
    destroyed = [unit for at, unit in after.dislodged.items() if at not in retreating]
    if retreating:
        attackers = {at: after.attackers[at] for at in retreating}
        after = replace(after, phase=Phase.RETREAT, dislodged=retreating, attackers=attackers)
    else:
        after = _end_season(position, after.units)
    return Outcome(movement.results(), after, destroyed)


def _retreats(position: Position, orders: Sequence[Order], overruled: Overruled) -> Outcome:
    ordered = {order.unit.at: order for order in orders}
    going = sorted(order for order in orders if order.to and overruled.get(order, True))
    units, results = dict(position.units), []
    for at, unit in position.dislodged.items():
        order = ordered.get(at)
        if order is None:
            results.append(Result(Order(Verb.DISBAND, unit), True, Reason(Why.NO_RETREAT_ORDER)))
        elif not order.to:
            results.append(Result(order, True, Reason(Why.DISBANDED)))
        elif order not in going:
            results.append(Result(order, False, Reason(Why.RULED_OUT)))
        else:
            rivals = [other for other in going if other.to == order.to and other != order]
            favoured = order in overruled and not any(rival in overruled for rival in rivals)
            if rivals and not favoured:
                results.append(Result(order, False, Reason(Why.COLLIDED, rivals[0])))
            else:
                units[order.to] = Unit(unit.power, unit.kind, order.to, order.coast)
                results.append(
                    Result(order, True, Reason(Why.RULED_IN if rivals else Why.RETREATS))
                )
    return Outcome(results, _end_season(position, units))


def _adjustments(position: Position, orders: Sequence[Order], overruled: Overruled) -> Outcome:
    units, results = dict(position.units), []
    for order in orders:
        if not overruled.get(order, True):
            results.append(Result(order, False, Reason(Why.RULED_OUT)))
        elif order.verb is Verb.BUILD:
            units[order.unit.at] = order.unit
            results.append(Result(order, True, Reason(Why.BUILT)))
        elif order.verb is Verb.DISBAND:
            del units[order.unit.at]
            results.append(Result(order, True, Reason(Why.REMOVED)))
        else:
            results.append(Result(order, True, Reason(Why.WAIVED)))
    after = Position(
        position.board, position.year + 1, Season.SPRING, Phase.MOVEMENT, units, position.centres
    )
    removed = [
        unit
        for power, surplus in after.surplus.items()
        if surplus < 0
        for unit in _farthest_first(after, power)[:-surplus]
    ]
    if removed:
        results += (
            Result(Order(Verb.DISBAND, u), True, Reason(Why.CIVIL_DISORDER)) for u in removed
        )
        after = replace(after, units={at: u for at, u in units.items() if u not in removed})
    return Outcome(results, after)


def _farthest_first(position: Position, power: str) -> list[Unit]:
    """Civil disorder: farthest from an owned centre, then fleets, then by full name."""
    board = position.board
    owned = {centre for centre, owner in position.centres.items() if owner == power}
    return sorted(
        (unit for unit in position.units.values() if unit.power == power),
        key=lambda u: (-board.distance(u.at, owned), u.kind != FLEET, board.provinces[u.at].name),
    )


def _end_season(before: Position, units: Mapping[str, Unit]) -> Position:
    """Centres change hands, and a game is won, only after the Fall retreats."""
    board, year = before.board, before.year
    if before.season is Season.SPRING:
        return Position(board, year, Season.FALL, Phase.MOVEMENT, units, before.centres)
    centres = {**before.centres, **{at: units[at].power for at in board.centres if at in units}}
    winter = Position(board, year, Season.FALL, Phase.ADJUSTMENT, units, centres)
    for power, count in Counter(centres.values()).most_common(1):
        if count >= board.centres_to_win:
            return replace(winter, winner=power)
    if any(map(winter.adjustment, board.powers)):
        return winter
    return Position(board, year + 1, Season.SPRING, Phase.MOVEMENT, units, centres)
