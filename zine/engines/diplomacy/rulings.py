"""What the gamemaster's rulings do to a power's entries."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from zine.core.files import fold
from zine.core.problems import Line, Problems
from zine.engines.diplomacy.letters import Entry, LetterReader, Sort
from zine.engines.diplomacy.orders import Order, Reason, Why
from zine.engines.diplomacy.position import Phase, Position
from zine.turns.protocol import Action, Ruling


def _matching(
    ruling: Ruling, entries: Sequence[Entry], position: Position, power: str
) -> list[Entry]:
    """What a ruling quotes: a whole line, a part of one, or the same order in other words."""
    quote, meaning = fold(ruling.text), LetterReader(position, power).meaning(ruling.text)
    return [
        entry
        for entry in entries
        if quote in (fold(entry.text), fold(entry.line.text)) or entry.order in meaning
    ]


def apply_ruling(
    ruling: Ruling, entries: list[Entry], position: Position, power: str
) -> list[Entry]:
    unruled = [entry for entry in entries if entry.ruling is None]
    quoted = [id(entry) for entry in _matching(ruling, unruled, position, power)]
    restated = []
    if ruling.action is Action.RESTATE:
        lines = [Line(text, ruling.where) for text in ruling.read_as.splitlines()]
        restated = [replace(e, ruling=ruling) for e in LetterReader(position, power).read(lines)]
        for entry in restated:
            if entry.sort is Sort.TALK:
                entry.sort, entry.message = Sort.UNREADABLE, "cannot be read as an order"
    result = []
    for entry in entries:
        if id(entry) not in quoted:
            result.append(entry)
        elif ruling.action is Action.RESTATE and not restated and not entry.held:
            doubt = '"read_as" holds no order; "void" it instead'
            result.append(Entry(Sort.UNREADABLE, entry.line, entry.text, message=doubt))
        elif ruling.action is Action.RESTATE:
            result += [*(restated if id(entry) == quoted[0] else ()), *entry.held]
        elif ruling.action is Action.IGNORE and entry.fault:
            continue
        elif entry.order:
            # Even "ignore" cannot make a legal order vanish without a word in the report.
            result.append(replace(entry, fault=entry.fault or Reason(Why.VOID), ruling=ruling))
        elif ruling.action is Action.IGNORE:
            if entry.in_doubt and LetterReader(position, power).legal_within(entry.text):
                doubt = 'holds orders: "restate" it to play them, or "void" it to drop them'
                result.append(replace(entry, message=doubt))
            else:
                result += entry.held
        elif entry.in_doubt or entry.sort is Sort.ALL_HOLD:
            result.append(replace(entry, sort=Sort.SET_ASIDE, ruling=ruling))
    return result


def overruled_orders(
    position: Position,
    orders: Mapping[str, Sequence[Entry]],
    rulings: Sequence[Ruling],
    problems: Problems,
) -> dict[Order, Ruling]:
    overrules: dict[Order, Ruling] = {}
    for ruling in rulings:
        power = ruling.seat.upper()
        if ruling.action is not Action.OVERRULE or power not in orders:
            continue
        entries = _matching(ruling, orders[power], position, power)
        if not entries:
            problems.query(ruling.where, ruling.unmatched())
        for entry in entries:
            if entry.order is None or entry.fault:
                problems.query(ruling.where, "only a legal order can be overruled; restate it")
            elif entry.order in overrules:
                problems.query(ruling.where, "this order is already overruled; keep one ruling")
            elif position.phase is Phase.MOVEMENT and not (
                ruling.succeeds or entry.order.to or entry.order.other
            ):
                problems.query(ruling.where, "a hold cannot fail by itself; overrule the attack")
            else:
                overrules[entry.order] = ruling
    return overrules
