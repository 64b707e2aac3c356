"""The public report of a turn, as plain data.

Of what a player wrote, only press and the orders as read get in. An order for another phase
stays out too: it may be next season's move.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zine.core.problems import counted
from zine.engines.diplomacy.letters import Entry, Sort, is_order
from zine.engines.diplomacy.maps import Map, map_of
from zine.engines.diplomacy.notation import Printed
from zine.engines.diplomacy.orders import Order, Outcome, Reason, Result, Verb, Why
from zine.engines.diplomacy.position import Phase, Position, Season
from zine.engines.diplomacy.reading import Orders
from zine.turns.protocol import Action, Ruling


@dataclass(frozen=True)
class OrderRow:
    order: str
    result: str
    failed: bool = False
    illegal: bool = False
    dislodged: bool = False
    ruled: bool = False


@dataclass(frozen=True)
class PowerOrders:
    power: str
    rows: Sequence[OrderRow]
    missed: bool
    queries: int


@dataclass(frozen=True)
class Retreat:
    power: str
    unit: str
    options: Sequence[str]  # none: it is destroyed


@dataclass(frozen=True)
class Holding:
    power: str
    units: Sequence[str]
    centres: Sequence[str]
    gained: Sequence[str]
    lost: Sequence[str]
    adjustment: str


@dataclass(frozen=True)
class Remark:
    power: str
    text: str


@dataclass(frozen=True)
class Report:
    headlines: Sequence[str]
    orders: Sequence[PowerOrders]
    rulings: Sequence[Remark]
    retreats: Sequence[Retreat]
    holdings: Sequence[Holding]
    neutral: Sequence[str]
    centres_changed: bool  # the year has just ended
    press: Sequence[Remark]
    next_turn: str
    winner: str
    map: Map


def report(
    before: Position,
    outcome: Outcome,
    orders: Mapping[str, Orders],
    overrules: Mapping[Order, Ruling],
) -> Report:
    """With no results in the outcome, this only shows the position."""
    after, board = outcome.position, before.board
    printed = Printed(board)
    year_ended = (
        before.season is Season.FALL
        and before.phase is not Phase.ADJUSTMENT
        and after.phase is not Phase.RETREAT
        and after is not before
    )
    entries = {p: orders[p].entries if p in orders else () for p in board.powers}
    blocks = [
        PowerOrders(
            power.title(),
            _rows(power, entries[power], outcome.results, overrules, printed),
            bool(before.orderable(power))
            and not any(is_order(e) and e.sort is not Sort.MISSED for e in entries[power]),
            sum(e.in_doubt for e in entries[power]),
        )
        for power in board.powers
        if after is not before
    ]
    return Report(
        headlines=_headlines(before, outcome, printed),
        orders=[block for block in blocks if block.rows or block.missed or block.queries],
        rulings=[
            Remark(power.title(), text)
            for power in board.powers
            for text in _rulings(power, entries[power], overrules, printed)
        ],
        retreats=[
            Retreat(unit.power.title(), printed.unit(unit), printed.retreats(unit, after))
            for unit in sorted([*after.dislodged.values(), *outcome.destroyed])
        ],
        holdings=[
            _holding(power, before, after, year_ended, printed)
            for power in board.powers
            if _alive(power, before)
        ],
        neutral=sorted(printed.place(c) for c in board.centres if c not in after.centres),
        centres_changed=year_ended,
        press=[
            Remark(power.title(), entry.message)
            for power in board.powers
            for entry in entries[power]
            if entry.sort is Sort.PRESS
        ],
        next_turn="" if after.winner else after.title,
        winner=after.winner.title(),
        map=map_of(before, outcome),
    )


_INSTEAD = {Why.UNORDERED: "holds instead", Why.NO_RETREAT_ORDER: "disbanded instead"}


def _alive(power: str, position: Position) -> bool:
    units = [*position.units.values(), *position.dislodged.values()]
    return power in position.centres.values() or any(unit.power == power for unit in units)


def _printable(entry: Entry) -> Order | None:
    return None if entry.for_another_phase else entry.order


def _rows(
    power: str,
    entries: Sequence[Entry],
    results: Sequence[Result],
    overrules: Mapping[Order, Ruling],
    printed: Printed,
) -> list[OrderRow]:
    """The player's orders as written, then what the rules did for the other units."""
    own = sorted((r for r in results if r.order.unit.power == power), key=lambda r: r.order.unit)
    misordered = {entry.order.unit for entry in entries if entry.order and entry.fault}
    rows = []

    def take(result: Result, ruled: bool) -> OrderRow:
        own.remove(result)
        text = printed.reason(result.reason)
        if result.order.unit in misordered:
            text = _INSTEAD.get(result.reason.why, text)
        if (attack := result.dislodged_by) and result.reason.why is not Why.DISLODGED:
            by = printed.order(attack)
            same = result.reason == Reason(Why.CUT, attack.unit)
            text = f"cut, dislodged by {by}" if same else f"{text}; dislodged by {by}"
        return OrderRow(
            printed.order(result.order),
            text,
            failed=not result.succeeded,
            dislodged=result.dislodged_by is not None,
            ruled=ruled or result.order in overrules,
        )

    for entry in entries:
        order, ruled = _printable(entry), entry.ruling is not None
        if order and entry.fault:
            reason = printed.reason(entry.fault)
            rows.append(OrderRow(printed.order(order), reason, True, True, ruled=ruled))
        elif order:
            rows.append(take(next(result for result in own if result.order == order), ruled))
    return rows + [take(result, False) for result in list(own)]


def _rulings(
    power: str, entries: Sequence[Entry], overrules: Mapping[Order, Ruling], printed: Printed
) -> list[str]:
    touched: dict[Ruling, list[Order | None]] = {}
    for entry in entries:
        if entry.ruling:
            touched.setdefault(entry.ruling, []).append(_printable(entry))
    for order, ruling in overrules.items():
        if order.unit.power == power:
            touched.setdefault(ruling, []).append(order)
    remarks = []
    for ruling, orders in touched.items():
        text = ", ".join(printed.order(order) for order in orders if order)
        if ruling.action is Action.RESTATE:
            verdict = f"an order was restated as {text}" if text else "an order was restated"
        elif ruling.action is Action.OVERRULE:
            verdict = f"{text} was ruled to {'succeed' if ruling.succeeds else 'fail'}"
        else:
            verdict = f"{text or 'an order that could not be played'} was ruled void"
        remarks.append(f"{verdict}. {ruling.reason}".strip())
    return remarks


def _holding(
    power: str, before: Position, after: Position, year_ended: bool, printed: Printed
) -> Holding:
    had, has = (
        {printed.place(centre) for centre, owner in position.centres.items() if owner == power}
        for position in (before, after)
    )
    units = sorted(unit for unit in after.units.values() if unit.power == power)
    adjustment = ""
    if power == after.winner:
        adjustment = "wins"
    elif not has and (year_ended or not _alive(power, after)):
        adjustment = "out"
    elif not after.winner and (year_ended or after.phase is Phase.ADJUSTMENT):
        due, surplus = after.adjustment(power), after.surplus[power]
        parts = [f"build {due}"] if due > 0 else [f"remove {-due}"] if due else []
        parts += [f"plays {surplus - due} short"] if surplus > due else []
        adjustment = ", ".join(parts) or "even"
    return Holding(
        power.title(),
        [printed.unit(unit) for unit in units],
        sorted(has),
        sorted(has - had),
        sorted(had - has),
        adjustment,
    )


def _headlines(before: Position, outcome: Outcome, printed: Printed) -> list[str]:
    """The biggest news first."""
    after, provinces = outcome.position, before.board.provinces
    if after.winner:
        count = list(after.centres.values()).count(after.winner)
        return [f"{after.winner.title()} wins with {count} centres"]
    news = [
        f"{power.title()} is out"
        for power in before.board.powers
        if power in before.centres.values() and power not in after.centres.values()
    ]
    captures = {c: p for c, p in after.centres.items() if before.centres.get(c) != p}
    news += [
        f"{provinces[centre].name} falls to {power.title()}"
        for centre, power in sorted(captures.items())
        if centre in before.centres
    ]
    news += [
        f"{printed.adjective(unit.power)} {'army' if unit.kind == 'A' else 'fleet'} "
        + ("destroyed in " if unit in outcome.destroyed else "driven from ")
        + ("the " if unit.at in before.board.seas else "")
        + provinces[unit.at].name
        for unit in sorted(
            (result.order.unit for result in outcome.results if result.dislodged_by),
            key=lambda unit: (unit not in outcome.destroyed, unit.at not in before.centres, unit),
        )
        if unit.at not in captures
    ]
    if neutrals := sum(centre not in before.centres for centre in captures):
        news.append(f"{counted(neutrals, 'neutral centre')} taken")
    if built := sum(r.succeeded and r.order.verb is Verb.BUILD for r in outcome.results):
        news.append(f"{counted(built, 'new unit')} raised")
    return news
