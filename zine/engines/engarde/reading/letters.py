"""One letter to a turn's orders: its headings, its weeks, and what is only talk."""

import re
from collections.abc import Sequence

from zine.core.files import fold, words_of
from zine.core.game_dates import REAL_DATE, check_date
from zine.core.names import Names, UnknownName
from zine.core.problems import Line, listed
from zine.engines.engarde.months import (
    Calendar,
    date_of,
    name_of,
)
from zine.engines.engarde.orders import LASTING, STANCES, Order, Orders, Plan, Step, branches
from zine.engines.engarde.reading.grammar import CLASSES, FAVOURS, read_duel, read_monthly
from zine.engines.engarde.reading.if_grammar import read_step
from zine.engines.engarde.reading.layout import (
    DUEL,
    HEADING,
    NEXT_WEEK,
    WEEKS,
    month_numbers,
    week_numbers,
    whole_orders,
)
from zine.engines.engarde.reading.talk import (
    FOR_THE_GAMEMASTER,
    USAGE,
    advice,
    is_afterthought,
    looks_like_an_order,
    of_the_game,
    speaks_of_a_month,
)
from zine.engines.engarde.reading.vocabulary import (
    Unreadable,
    Vocabulary,
    proper_name,
    tidy,
)
from zine.engines.engarde.reading.week_grammar import read_weekly, reads_as_a_week
from zine.turns.plain_orders import Parsed

_CONDITIONAL = re.compile(r"(?i)\b(?:if|unless)\b")
_NEXT_ORDER = re.compile(
    rf"(?i); (?!{FAVOURS}{CLASSES}(?! ?[+\d]| for| against)|charge|w(?:ee)?k)"
    r"|,? (?:and )?(?<=[,d] )(?=(?:borrow|repay|join|buy|apply|invest|sell|resign|volunteer)\b)"
)


class LetterReader:
    def __init__(self, words: Vocabulary, calendar: Calendar, seat: str) -> None:
        self.words, self.calendar, self.seat = words, calendar, seat
        self.turn = calendar.turn(words.state.month)
        self.orders = Orders()
        self.parsed = Parsed(self.orders)
        self.plans: list[Plan] | None = None  # those under the present heading
        self.standing, self.reserve = Plan(), Plan()
        self.cancelled: list[Plan] = []  # by "none"
        self.indents = (0, 0)  # of that heading, and of the first line under it
        self.shelved = False  # the present heading is for no month of this turn
        self.stray_heading: Line | None = None
        self.last_week = -2  # the line number of the last order for a week
        self.unheaded: list[tuple[Line, list[int], Step]] = []

    def read(self, lines: Sequence[Line]) -> Parsed[Orders]:
        doubtful: list[Line] = []  # talk of the game, which is a query if orders follow it
        above = -1  # the line number of the last order
        for line, text in whole_orders(self.words, lines):
            try:
                if not words_of(text) or FOR_THE_GAMEMASTER.match(text):
                    self.parsed.talk.append(line)
                elif self._line(line, text):
                    for talk in doubtful:
                        self.parsed.talk.remove(talk)
                        self.parsed.refuse(
                            talk, Unreadable("is this an order? It stands among them")
                        )
                    doubtful, above = [], line.where.line
                elif self.shelved or above < 0:
                    self.parsed.talk.append(line)
                elif is_afterthought(text) or (line.where.line == above + 1 and _hangs(text)):
                    raise Unreadable("does this change the order above it?")
                else:
                    self.parsed.talk.append(line)
                    doubtful += [line] * of_the_game(self.words, text)
            except ValueError as error:
                self.parsed.refuse(line, error)
        self._place_unheaded()
        # A heading with nothing under it leaves those in force.
        self.orders.standing, self.orders.reserve = (
            plan if plan != Plan() or any(plan is gone for gone in self.cancelled) else None
            for plan in (self.standing, self.reserve)
        )
        self._list()
        return self.parsed

    def _under(self, *plans: Plan) -> bool:
        return any(plan is own for plan in plans for own in self.plans or ())

    def _line(self, line: Line, text: str) -> bool:
        """False for talk."""
        indent = len(line.text) - len(line.text.lstrip())
        if found := re.fullmatch(r"(?i)(?:my |new )?character(?: name)?(?::| is)? (.+)", text):
            self._name(found[1])
            return True
        found = HEADING.fullmatch(text)
        headed = found and self._heading(found, line, indent)
        if found and headed:
            text = found["rest"] or ""
            if not text:
                return True
        elif self.indents[1] < 0:
            self.indents = self.indents[0], indent
        elif indent <= self.indents[0] < self.indents[1] and not WEEKS.fullmatch(text):
            self.plans, self.shelved = None, False  # it steps back out from under the heading
        if self.shelved:
            self._query_stray_heading(text)
            return False
        if text.lower() == "none" and self._under(self.standing, self.reserve):
            self.cancelled += self.plans or ()
            return True
        if found := DUEL.fullmatch(text):
            duel = read_duel(self.words, found[1] or "")
            if self.orders.duel not in (None, duel):
                raise Unreadable("there are duelling orders above; keep one line")
            self.orders.duel = duel
        elif not ((WEEKS.fullmatch(text) and self._weeks(line, text)) or self._monthly(line, text)):
            if headed:
                raise Unreadable("write the orders out, or head them with both months")
            return False
        return True

    def _query_stray_heading(self, text: str) -> None:
        """Only once an order is found under it, since Jan or June may be a signature."""
        if self.stray_heading and (WEEKS.fullmatch(text) or looks_like_an_order(self.words, text)):
            cause = f"this turn is {listed(map(date_of, self.turn))}, so what is under this heading"
            cure = '"restate" it as the right month, or "void" it'
            self.parsed.refuse(self.stray_heading, Unreadable(f"{cause} is not played; {cure}"))
            self.stray_heading = None

    def _name(self, text: str) -> None:
        state = self.words.state
        man = state.characters.get(self.seat)
        try:
            if man and Names("character", {man.name: [man.full_name]}).find(text):
                return
        except UnknownName:
            if man and not man.unnamed and fold(man.name) not in words_of(text):
                raise Unreadable(
                    f"{self.seat} plays {man.full_name}; is this another’s letter?"
                ) from None
        if fold(text) in map(fold, state.departed):
            raise Unreadable(f"{text} is no more; are these orders for the new man?")
        if not man or man.unnamed:
            self.orders.name = proper_name(text)

    def _heading(self, found: re.Match[str], line: Line, indent: int) -> bool:
        orders, year = self.orders, int(found["year"] or 0)
        numbers = month_numbers(found["months"] or "")
        if found["months"] and (
            not numbers or (year and abs(year - self.turn[0] // 12) > REAL_DATE)
        ):
            return False  # some other word, or the date of the letter
        if found["pre"]:
            return True
        self.stray_heading = None
        self.indents, self.shelved = (indent, -1), bool(found["shelf"])
        if found["kind"] and found["kind"].lower() == "standing":
            self.plans = [self.standing]
        elif found["kind"]:
            self.plans = [self.reserve]
        elif found["every"]:
            self.plans = [orders.every_month]
        elif not self.shelved:
            months = [m for m in self.turn if m % 12 in numbers]
            if nth := found["nth"] or found["ordinal"]:
                place = int(nth[0]) if nth[0].isdecimal() else "fst".index(nth[0].lower()) + 1
                numbers, months = [0], list(self.turn[place - 1 : place])
            if len(months) < len(numbers) or (year and year not in (m // 12 for m in months)):
                self.shelved, self.stray_heading = True, line
            self.plans = [orders.months.setdefault(month, Plan()) for month in months]
        return True

    def _weeks(self, line: Line, text: str) -> bool:
        steps = []
        for part in NEXT_WEEK.split(text):
            found = WEEKS.fullmatch(part)
            assert found
            weeks = week_numbers(found)
            if found["bare"] and read_monthly(self.words, found["rest"]):
                raise Unreadable("a number before an order is its week, and this takes no week")
            if found["bare"] and not self._is_a_week(line, found):
                return False
            if not weeks or max(weeks) > 4 * (len(self.turn) if self.plans is None else 1):
                raise Unreadable("a month has weeks 1 to 4")
            earliest = min((week - 1) % 4 + 1 for week in weeks)
            steps.append((weeks, read_step(self.words, found["rest"], earliest, self._weekly)))
        self.last_week = line.where.line
        for weeks, step in steps:
            if self.plans is None:
                self.unheaded.append((line, weeks, step))
            for plan in self.plans or ():
                _fill(plan, weeks, step)
        return True

    def _is_a_week(self, line: Line, found: re.Match[str]) -> bool:
        """A number alone may also start a date, an address or a numbered remark."""
        rest = found["rest"]
        if re.search(r"\d{4}$", rest) and not USAGE.keys() & words_of(rest):
            return False
        follows_one = line.where.line == self.last_week + 1
        self.last_week += follows_one
        return (
            follows_one or reads_as_a_week(self.words, rest) or bool(USAGE.keys() & words_of(rest))
        )

    def _weekly(self, text: str) -> Order:
        if order := read_weekly(self.words, text := tidy(text)):
            return order
        if read_monthly(self.words, text):
            raise Unreadable(f'"{text}" takes no week; put it on a line of its own')
        raise Unreadable(advice(text) or 'say what he does, such as "duty" or "club; carouse"')

    def _before(self, text: str) -> Order:
        if order := read_monthly(self.words, text := tidy(text)):
            return order
        if reads_as_a_week(self.words, text):
            raise Unreadable(f'this takes a week; write "week 1: {text}"')
        raise Unreadable(advice(text) or "is this an order?")

    def _monthly(self, line: Line, text: str) -> bool:
        month = self.turn[0]
        check_date(text, self.calendar.title(month), self.turn, [self.calendar.season(month)])
        parts = [text] if _CONDITIONAL.search(text) else _NEXT_ORDER.split(text)
        try:
            steps = [read_step(self.words, part, 0, self._before) for part in parts]
        except Unreadable, UnknownName:
            if looks_like_an_order(self.words, text):
                raise
            if speaks_of_a_month(text, [name_of(month) for month in self.turn]):
                raise Unreadable("is this a heading? Write the month’s name alone") from None
            return False
        for step in steps:
            if self.plans is None and all(order.verb in STANCES for order in branches(step)):
                self.orders.all_turn.append(step)
                continue
            # Made anew each month, an order that stands anyway would undo any later change.
            lasting = isinstance(step, Order) and step.verb in LASTING
            plans = None if lasting and self._under(self.standing) else self.plans
            for plan in plans or [self.orders.months.setdefault(self.turn[0], Plan())]:
                plan.before.append(step)
        return True

    def _place_unheaded(self) -> None:
        """With no month named, a season's weeks run from 1 to 12."""
        through = len(self.turn) == 1 or any(max(weeks) > 4 for _, weeks, _ in self.unheaded)
        through = through or (
            len(self.orders.months.keys() - {self.turn[0]}) > 0
            and not self.orders.months.get(self.turn[0], Plan()).weeks
        )
        if self.unheaded and not through:
            cure = f'put "{name_of(self.turn[0])}" or "every month" on a line above it'
            self.parsed.refuse(
                self.unheaded[0][0], Unreadable(f"which month are these weeks in? {cure}")
            )
            return
        for line, weeks, step in self.unheaded:
            try:
                for week in weeks:
                    plan = self.orders.months.setdefault(self.turn[(week - 1) // 4], Plan())
                    _fill(plan, [(week - 1) % 4 + 1], step)
            except Unreadable as error:
                self.parsed.refuse(line, error)

    def _list(self) -> None:
        orders, lines, covers = self.orders, self.parsed.listed, self.parsed.covers
        lines += [f"character {orders.name}"] * bool(orders.name)
        lines += map(str, [orders.duel, *orders.all_turn] if orders.duel else orders.all_turn)
        months = {name_of(month): plan for month, plan in sorted(orders.months.items())}
        for heading, plan in {"every month": orders.every_month, **months}.items():
            lines += (f"{heading}: {text}" for text in plan.lines())
        for heading, kept in (("standing", orders.standing), ("reserve", orders.reserve)):
            if kept:
                lines += (f"{heading}: {text}" for text in kept.lines() or ["none"])
                covers.add(f"{heading} orders")
        weeks = {
            f"week {week} of {name_of(month)}"
            for month in self.turn
            for week in (*orders.every_month.weeks, *orders.months.get(month, Plan()).weeks)
        }
        covers |= weeks or {f'"{text}"' for text in lines}
        if any(plan.before for plan in (orders.every_month, *orders.months.values())):
            covers.add("what is done before the weeks")
        covers |= {"duelling"} if orders.duel else set()


def _hangs(text: str) -> bool:
    """Right under an order, it is no sentence of its own, nor a farewell."""
    first = words_of(text)[0]
    farewell = first in (
        "thanks",
        "thank",
        "cheers",
        "best",
        "regards",
        "yours",
        "love",
        "bye",
        "ta",
    )
    return text.startswith("(") or (text[0].islower() and " " in text and not farewell)


def _fill(plan: Plan, weeks: Sequence[int], step: Step) -> None:
    for week in weeks:
        if plan.weeks.get(week, step) != step:
            raise Unreadable(f'week {week} already has "{plan.weeks[week]}"; "void" one of the two')
    plan.weeks |= dict.fromkeys(weeks, step)
