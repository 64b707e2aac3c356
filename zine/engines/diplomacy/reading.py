"""A power's letters, under the gamemaster's rulings, to its orders in force."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zine.core.problems import Problems
from zine.engines.diplomacy.clauses import may_order
from zine.engines.diplomacy.letters import Entry, LetterReader, Sort, holds_orders
from zine.engines.diplomacy.notation import STANDARD, Printed
from zine.engines.diplomacy.orders import Order, Reason, Verb, Why
from zine.engines.diplomacy.position import Phase, Position
from zine.engines.diplomacy.revisions import Revisions, revise
from zine.engines.diplomacy.rulings import apply_ruling
from zine.engines.diplomacy.words import lexicon_of
from zine.turns.protocol import Action, Fault, Letter, Ruling

_NO_CLAIM = (Why.VOID, Why.NO_SUCH_UNIT, Why.WRONG_PHASE)  # such an order does not tie up its unit


@dataclass(frozen=True)
class Orders:
    entries: Sequence[Entry]
    legal: Sequence[Order]

    @property
    def sent(self) -> bool:
        return holds_orders(self.entries)

    def faults(self) -> list[Fault]:
        faults = []
        for entry in self.entries:
            where, text = entry.line.where, entry.text.strip()
            if entry.fault:
                faults.append(Fault(where, text, "illegal", STANDARD.reason(entry.fault)))
            elif entry.sort is Sort.UNREADABLE:
                faults.append(Fault(where, text, "unreadable", entry.message))
            elif entry.sort is Sort.AMBIGUOUS:
                faults.append(Fault(where, text, "ambiguous", entry.message))
        return faults


def read_orders(
    position: Position,
    power: str,
    letters: Sequence[Letter],
    problems: Problems,
    rulings: Sequence[Ruling] = (),
    revisions: Revisions = None,
) -> Orders:
    sets = [LetterReader(position, power, letter.game).read(letter.lines) for letter in letters]
    # "ignore" comes first, since it can free orders that other rulings name.
    for ruling in sorted(rulings, key=lambda ruling: ruling.action is not Action.IGNORE):
        if ruling.action is not Action.OVERRULE:
            ruled = [apply_ruling(ruling, entries, position, power) for entries in sets]
            if ruled == sets:
                problems.query(ruling.where, ruling.unmatched())
            sets = ruled
    entries = (
        sets[0]
        if len(sets) == 1
        else revise(list(zip(letters, sets, strict=True)), position, power, revisions, problems)
    )
    if rulings:
        applied = {entry.ruling for letter in sets for entry in letter}
        superseded = applied - {entry.ruling for entry in entries}
        for ruling in rulings:
            if ruling in superseded:
                problems.query(ruling.where, ruling.unmatched())
    if position.phase is Phase.ADJUSTMENT:
        legal = _within_quota(entries, position, power)
    else:
        legal = _one_to_a_unit(entries, position)
    if len(legal) < len(entries):
        _fill_gaps(entries, legal, position, power, ruled=bool(rulings))
    return Orders(entries, legal)


def _one_to_a_unit(entries: list[Entry], position: Position) -> list[Order]:
    """The same order twice counts once. Two different orders for a unit are a query."""
    first: dict[str, Entry] = {}
    legal, contested, repeats = [], set(), set()
    units = position.dislodged if position.phase is Phase.RETREAT else position.units
    for entry in entries:
        order, fault = entry.order, entry.fault
        if order is None or (fault and (fault.why in _NO_CLAIM or order.unit.at not in units)):
            continue
        at = order.unit.at
        if at not in first:
            first[at] = entry
            if fault is None:
                legal.append(order)
        elif first[at].order == order:
            repeats.add(id(entry))
            first[at].ruling = first[at].ruling or entry.ruling
        else:
            contested.add(at)
    if repeats:
        entries[:] = [entry for entry in entries if id(entry) not in repeats]
    for at in contested:
        rivals = [
            (entry, entry.order)
            for entry in entries
            if entry.order
            and entry.order.unit.at == at
            and not (entry.fault and entry.fault.why in _NO_CLAIM)
        ]
        printed = " and ".join(Printed(position.board).order(order) for _, order in rivals)
        for entry, _ in rivals:
            entry.sort, entry.order, entry.fault = Sort.AMBIGUOUS, None, None
            entry.message = f"the unit has more than one order: {printed}; void all but one"
    return [order for order in legal if order.unit.at not in contested] if contested else legal


def _within_quota(entries: Sequence[Entry], position: Position, power: str) -> list[Order]:
    """Builds and removals are taken as written, until those due are used up."""
    due = position.adjustment(power)
    legal: list[Order] = []
    for entry in entries:
        if (order := entry.order) is None or entry.fault:
            continue
        if order.unit.at and any(order.unit.at == earlier.unit.at for earlier in legal):
            entry.fault = Reason(Why.REPEATED)
        elif order.verb is Verb.DISBAND and len(legal) >= -due:
            entry.fault = Reason(Why.NO_REMOVAL_DUE)
        elif order.verb is not Verb.DISBAND and len(legal) >= due:
            entry.fault = Reason(Why.NO_BUILD_DUE)
        else:
            legal.append(order)
    return legal


def _fill_gaps(
    entries: list[Entry], legal: list[Order], position: Position, power: str, *, ruled: bool
) -> None:
    """A unit without an order holds if told to, and never while talk might be its order."""
    spoken_for = [e.order for e in entries if e.order and position.phase is not Phase.ADJUSTMENT]
    gaps = position.unordered(power, [order.unit.at for order in (*legal, *spoken_for)])
    if not gaps:
        return
    talk = [entry for entry in entries if entry.sort is Sort.TALK]
    for entry in talk:
        if may_order(entry.text, gaps, lexicon_of(position.board)):
            entry.sort = Sort.UNREADABLE
            entry.message = "cannot be read, and may be an order that is missing"
    if talk and not ruled and not holds_orders(entries):
        talk[0].sort = Sort.UNREADABLE
        talk[0].message = 'no orders were found in this file; if it has none, "ignore" this line'
    for entry in entries:
        if entry.sort is Sort.PRESS:
            within = LetterReader(position, power).legal_within(entry.message)
            if any(order.unit.at in gaps for order in within):
                entry.sort = Sort.AMBIGUOUS
                entry.message = 'this press holds orders that units lack; "restate" it'
    all_hold = next((entry for entry in entries if entry.sort is Sort.ALL_HOLD), None)
    doubts = any(entry.in_doubt for entry in entries)
    if all_hold and position.phase is Phase.MOVEMENT and not doubts:
        holds = [Order(Verb.HOLD, position.units[at]) for at in gaps]
        legal += holds
        entries += (replace(all_hold, sort=Sort.ORDER, order=hold) for hold in holds)
