"""One letter's lines to entries: orders, doubts, press and talk."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from zine.core.files import words_of
from zine.core.player_press import split_press
from zine.core.problems import Line
from zine.engines.diplomacy.clauses import Clause, Kind, clauses, drafts_within, likely_readings
from zine.engines.diplomacy.grammar import Draft, parse
from zine.engines.diplomacy.legality import Ambiguous, check
from zine.engines.diplomacy.notation import Printed
from zine.engines.diplomacy.orders import Order, Reason, Verb, Why
from zine.engines.diplomacy.position import Phase, Position
from zine.engines.diplomacy.setups import power_named
from zine.engines.diplomacy.words import lexicon_of
from zine.turns.protocol import Ruling


class Sort(Enum):
    ORDER = auto()  # legal, or illegal with a fault
    UNREADABLE = auto()
    AMBIGUOUS = auto()
    ALL_HOLD = auto()
    MISSED = auto()
    PRESS = auto()
    TALK = auto()
    QUOTED = auto()
    SET_ASIDE = auto()  # a doubt that the gamemaster ruled void


@dataclass(slots=True)
class Entry:
    sort: Sort
    line: Line
    text: str
    order: Order | None = None
    fault: Reason | None = None
    message: str = ""  # the doubt, or the press
    held: tuple[Entry, ...] = ()  # orders that wait on this doubt
    ruling: Ruling | None = None

    @property
    def in_doubt(self) -> bool:
        return self.sort in (Sort.UNREADABLE, Sort.AMBIGUOUS)

    @property
    def for_another_phase(self) -> bool:
        return self.fault is not None and self.fault.why is Why.WRONG_PHASE


def is_order(entry: Entry) -> bool:
    """Whether it is, or may be, an order for this turn."""
    return not entry.for_another_phase and entry.sort not in (Sort.TALK, Sort.QUOTED, Sort.PRESS)


def holds_orders(entries: Iterable[Entry]) -> bool:
    return any(map(is_order, entries))


@dataclass
class _Guard:
    """A line that puts the orders below it in doubt."""

    entry: Entry
    kind: Kind


MOST_SUGGESTIONS = 100

_GAME = re.compile(r"\bgame\W{0,3}(?:no\W*|number\W*)?(\d+)", re.IGNORECASE)
_SEASON = re.compile(
    r"\b(?:(spring|summer|fall|autumn|winter)(?:\W{0,2}(\d\d(?:\d\d)?))?|([sfw])(\d\d(?:\d\d)?))\b",
    re.IGNORECASE,
)
_DOUBTS = {
    Kind.GARBLED: "cannot be read as an order",
    Kind.HEDGED: "has words beside the order that may change it",
    Kind.AFTERTHOUGHT: "may change or withdraw an order",
    Kind.CONDITION: "may put a condition or doubt on the orders below it",
    Kind.OLD_MAIL: "the orders below it seem to be from an earlier mail",
}


class LetterReader:
    def __init__(self, position: Position, power: str, game: str = "") -> None:
        self.position, self.power, self.game = position, power, game
        self.amid_talk = False  # no order for a unit of its own has come since
        self.lexicon = lexicon_of(position.board)
        self.listing: Verb | None = None  # what a unit named alone is for, as under "Builds:"
        self.entries: list[Entry] = []
        self.guard: _Guard | None = None

    def read(self, lines: Sequence[Line]) -> list[Entry]:
        for line, press in split_press(lines):
            if press is not None:
                self._press(line, press)
                continue
            found = clauses(line.text, self.lexicon)
            if (
                not found
                and self.guard
                and self.guard.kind is Kind.CONDITION
                and self.guard.entry.held
            ):
                self.guard = None
            for clause in found:
                if clause.drafts:
                    for draft in clause.drafts:
                        self._add(self._order(draft, line, clause.text))
                else:
                    self._other(clause, line)
        return self.entries

    def _press(self, line: Line, press: str) -> None:
        if any(draft.verb for draft in parse(press, self.lexicon)):
            doubt = 'is this press or an order? "restate" it as an order, or "void" it'
            self._add(Entry(Sort.AMBIGUOUS, line, press, message=doubt))
        elif press:
            self._add(Entry(Sort.PRESS, line, line.text, message=press))

    def _add(self, entry: Entry) -> None:
        guard = self.guard
        if guard is None or entry.sort in {Sort.TALK, Sort.QUOTED}:
            self.entries.append(entry)
        else:
            guard.entry.sort = Sort.AMBIGUOUS
            guard.entry.held += (entry,)

    def _begin_guard(self, clause: Clause, line: Line, doubt: str) -> None:
        """The line is only talk until an order turns up under it."""
        guard = self.guard
        if guard is None or (guard.kind is not Kind.OLD_MAIL and self._in_game(guard.entry.text)):
            advice = '"ignore" this line to play them, or "void" it to drop them'
            entry = Entry(Sort.TALK, line, clause.text, message=f"{doubt}; {advice}")
            self.entries.append(entry)
            self.guard = _Guard(entry, clause.kind)

    def _order(self, draft: Draft, line: Line, text: str) -> Entry:
        position, verb = self.position, draft.verb
        if verb is None:
            verb = self.listing
            building = position.phase is Phase.ADJUSTMENT and position.adjustment(self.power) > 0
            if building and not self.amid_talk:
                verb = verb or Verb.BUILD
            if verb is None:
                return Entry(Sort.UNREADABLE, line, text, message="names a unit but no order")
        elif verb is Verb.BUILD or verb is Verb.DISBAND:
            self.listing = verb
        elif not draft.at and verb is Verb.HOLD:
            return Entry(Sort.ALL_HOLD, line, text)
        try:
            order, fault = check(draft, verb, self.power, position)
        except Ambiguous as readings:
            return Entry(Sort.AMBIGUOUS, line, text, message=str(readings))
        if fault and fault.why is Why.WRONG_PHASE and position.phase is Phase.MOVEMENT:
            doubt = (
                f"is not a move for {position.title}; retreats and builds come in their own turn"
            )
            return Entry(Sort.AMBIGUOUS, line, text, message=doubt)
        if fault is None or fault.why is not Why.NO_SUCH_UNIT:
            self.amid_talk = False
        elif self.amid_talk and (
            order.unit.at in position.units
            or not draft.kind
            or any(e.order and e.order.to == order.unit.at for e in self.entries)  # next season's
        ):
            doubt = "is not for one of its units: is it talk, a plan, or under a bad heading?"
            return Entry(Sort.AMBIGUOUS, line, text, message=doubt)
        return Entry(Sort.ORDER, line, text, order, fault)

    def _other(self, clause: Clause, line: Line) -> None:
        kind, text, _ = clause
        if kind is Kind.TALK:
            self.amid_talk, self.listing = True, None
        match kind:
            case Kind.HEADING:
                self._heading(clause, line)
            case Kind.CONDITION | Kind.OLD_MAIL:
                self._begin_guard(clause, line, _DOUBTS[kind])
            case Kind.GARBLED:
                doubt = _DOUBTS[kind] + self._suggestion(text)
                self._add(Entry(Sort.UNREADABLE, line, text, message=doubt))
            case Kind.HEDGED | Kind.AFTERTHOUGHT:
                entry = Entry(Sort.UNREADABLE, line, text, message=_DOUBTS[kind])
                self._add(entry)
                if text.endswith(":"):
                    self.guard = self.guard or _Guard(entry, Kind.CONDITION)
            case Kind.MISSED:
                self._add(Entry(Sort.MISSED, line, text))
            case Kind.TALK if (
                re.search(r"orders.*\d|\d.*orders", text) and not self._in_season(text)
            ) or (_GAME.match(text) and len(words_of(text)) < 8 and not self._in_game(text)):
                self._heading(clause._replace(kind=Kind.HEADING), line)
            case _:
                self._add(Entry(Sort.QUOTED if kind is Kind.QUOTED else Sort.TALK, line, text))

    def _heading(self, clause: Clause, line: Line) -> None:
        words = words_of(clause.text)
        powers = {power_named(word, self.position.board) for word in words} - {None}
        text = clause.text
        if not self._in_game(text):
            self._begin_guard(clause, line, "heads orders for another game")
        elif not self._in_season(text):
            self._begin_guard(clause, line, f"heads orders, but this turn is {self.position.title}")
        elif powers and self.power not in powers:
            self._begin_guard(clause, line, f"heads orders in a file of {self.power.title()}’s")
        elif self.guard and self.guard.kind is Kind.HEADING:
            # A right heading ends a wrong one of its own sort, so "England" excuses no season.
            wrong = self.guard.entry.text
            if not self._in_game(wrong):
                mended = bool(_GAME.search(text))
            else:
                mended = bool(powers if self._in_season(wrong) else _SEASON.search(text))
            self.guard = None if mended else self.guard
        for word in words:
            if (kind := self.lexicon.words.get(word, "?")[0]) in "BD":
                self.listing = Verb(kind)

    def _in_game(self, text: str) -> bool:
        """Whether the text names this game's number, or none, or the game has no number."""
        named, ours = _GAME.search(text), re.findall(r"\d+", self.game)
        return not (named and ours) or named[1].lstrip("0") in {n.lstrip("0") for n in ours}

    def _in_season(self, text: str) -> bool:
        """Whether the text names this turn, or none. Hobby names for a retreat phase vary."""
        position = self.position
        if position.season == "spring":
            names = {"s", "spring"} | ({"summer"} if position.phase is Phase.RETREAT else set())
        else:
            names = {"f", "fall", "autumn"}
            names |= set() if position.phase is Phase.MOVEMENT else {"w", "winter"}
        named = _SEASON.findall(text)
        return not named or any(
            (word or letter).lower() in names and str(position.year).endswith(year or short_year)
            for word, year, letter, short_year in named
        )

    def _suggestion(self, text: str) -> str:
        if len(self.entries) > MOST_SUGGESTIONS:  # each is slow, and this is no set of orders
            return ""
        orders = self._legal(likely_readings(text, self.lexicon))
        printed = ", ".join(map(Printed(self.position.board).order, orders))
        return f"; perhaps {printed}" if orders else ""

    def _legal(self, drafts: Iterable[Draft]) -> list[Order]:
        return [order for order, fault in self._checked(drafts) if fault is None]

    def _checked(self, drafts: Iterable[Draft]) -> Iterator[tuple[Order, Reason | None]]:
        for draft in drafts:
            if draft.verb:
                with suppress(Ambiguous):
                    yield check(draft, draft.verb, self.power, self.position)

    def legal_within(self, text: str) -> list[Order]:
        lines = text.split("\n")
        return self._legal(d for line in lines for d in drafts_within(line, self.lexicon))

    def meaning(self, text: str) -> list[Order]:
        """The orders that a ruling's words stand for, so that any notation matches."""
        return [order for order, _ in self._checked(parse(text, self.lexicon))]
