"""Which orders stand when a power has sent more than one letter."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Literal

from zine.core.files import words_of
from zine.core.problems import Problems
from zine.engines.diplomacy.clauses import speaks_of_orders
from zine.engines.diplomacy.letters import Entry, Sort, holds_orders, is_order
from zine.engines.diplomacy.position import Phase, Position
from zine.engines.diplomacy.words import lexicon_of
from zine.turns.protocol import Letter

type Revisions = Literal["whole_set", "unit_by_unit"] | None
type Sets = Sequence[tuple[Letter, list[Entry]]]


def revise(
    sets: Sets, position: Position, power: str, rule: Revisions, problems: Problems
) -> list[Entry]:
    """A letter without orders, such as a thank-you, replaces nothing."""
    sets = sorted(sets, key=lambda pair: -(pair[0].rank or 0))
    with_orders = [(letter, entries) for letter, entries in sets if holds_orders(entries)]
    ranks = [letter.rank for letter, _ in with_orders]
    standing: list[Entry] = []
    for letter, entries in with_orders:
        orders = [entry for entry in entries if is_order(entry)]
        if not standing:
            standing, later = orders, letter.lines[0].where.file.name
            continue
        where, ordered = letter.lines[0].where, _ordered(standing)
        gaps = position.unordered(power, ordered)
        if any(entry.sort is Sort.ALL_HOLD for entry in standing):
            gaps = []
        covered = {entry.order.unit.at for entry in standing if entry.order}
        left = [e for e in orders if gaps and (not e.order or e.order.unit.at not in covered)]
        # A build names no unit that it replaces, so too many of them leave that open.
        too_many = position.phase is Phase.ADJUSTMENT and (
            len(_ordered(standing + left)) > abs(position.adjustment(power))
        )
        if None in ranks or len(set(ranks)) < len(ranks):
            if {e.order for e in orders} != {e.order for e in standing}:
                problems.query(
                    where,
                    f"is this or {later} the later set? Number them, as in england.txt and "
                    '"england 2.txt", or set one aside with "ignore_file"',
                )
        elif rule != "unit_by_unit" and _ordered(left) and not ordered:
            problems.query(
                where,
                f"{later} has no legal order: does it replace these? Set one of the two aside "
                'with "ignore_file"',
            )
        elif rule is None and _ordered(left):
            problems.query(
                where,
                f"{later} changes only some of these orders: do the rest stand? Set "
                '"revisions: unit by unit" (yes) or "revisions: whole set" (no) under '
                "house_rules in game.yaml",
            )
        elif rule == "unit_by_unit" and left and too_many:
            problems.query(where, f'which of these does {later} replace? "void" it')
        else:
            problems.note(where, f"revised by {later}")
        if rule == "unit_by_unit":
            standing = standing + left
    kept = _press_and_talk(sets)
    # Talk of the board, in a letter after the last orders, is most likely meant to change them.
    for _, entries in takewhile(lambda pair: not holds_orders(pair[1]), sets if standing else ()):
        for entry in entries:
            if entry.sort is Sort.TALK and speaks_of_orders(entry.text, lexicon_of(position.board)):
                entry.sort, entry.message = Sort.UNREADABLE, "may change the earlier orders"
    return standing + kept


def _ordered(entries: Sequence[Entry]) -> list[str]:
    return [entry.order.unit.at for entry in entries if entry.order and not entry.fault]


def _press_and_talk(sets: Sets) -> list[Entry]:
    """Press stands until a later set of orders brings its own. Later talk of it is a query."""
    kept: list[Entry] = []
    replaced = False
    for _, entries in sets:
        press = [entry for entry in entries if entry.sort is Sort.PRESS and not replaced]
        for later in kept if press else ():
            if later.sort is Sort.TALK and "press" in words_of(later.text):
                later.sort = Sort.AMBIGUOUS
                later.message = 'may withdraw earlier press; "ignore" either the press or this line'
        said = {entry.message for entry in kept if entry.sort is Sort.PRESS}
        kept += (entry for entry in press if entry.message not in said)
        kept += (entry for entry in entries if entry.sort is not Sort.PRESS and not is_order(entry))
        replaced |= bool(press) and holds_orders(entries)
    return kept
