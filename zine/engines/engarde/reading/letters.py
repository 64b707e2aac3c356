"""One letter to a turn's orders: its headings, its weeks, and what is only talk."""

import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from zine.core.files import fold, words_of
from zine.core.names import Names, UnknownName
from zine.core.problems import Line, listed
from zine.engines.engarde.months import (
    SEASONS,
    Calendar,
    date_of,
    month_number,
    name_of,
)
from zine.engines.engarde.orders import STANCES, Order, Orders, Plan, Step, branches
from zine.engines.engarde.reading.grammar import CLASSES, FAVOURS, read_duel, read_monthly
from zine.engines.engarde.reading.if_grammar import read_step
from zine.engines.engarde.reading.vocabulary import (
    Illegal,
    Unreadable,
    Vocabulary,
    proper_name,
    tidy,
)
from zine.engines.engarde.reading.week_grammar import read_weekly
from zine.turns.plain_orders import Parsed
from zine.turns.protocol import Fault

LATER = "later"  # a heading whose orders are not played

_WEEK_WORD = r"w(?:eeks?|ks?)?\.?"
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "first": 1, "second": 2, "third": 3}
_NUMBERS |= {"fourth": 4, "last": 4, "1st": 1, "2nd": 2, "3rd": 3, "4th": 4}
_SPAN = rf"\d\d?(?: ?(?:[-–,&]|to|and) ?(?:{_WEEK_WORD} ?)?\d\d?)*"
_WEEKS = re.compile(
    rf"(?:{_WEEK_WORD} ?(?P<span>{_SPAN})(?!\d)|(?P<bare>{_SPAN})(?=[:.)])"
    rf"|week (?P<word>one|two|three|four)\b|(?P<nth>first|second|third|fourth|\d(?:st|nd|rd|th)) week\b"
    r"|(?P<all>(?:all|every|each) weeks?\b))[\s:.)=–—-]*(?P<rest>.*)",
    re.IGNORECASE,
)
_NEXT_WEEK = re.compile(rf"[;,.] (?={_WEEK_WORD} ?\d\d? ?[:=–-])", re.IGNORECASE)
_SECTION = re.compile(
    r"(?:(?P<kind>standing|reserve|nmr|default)(?: orders?)?|(?P<every>(?:every|each|all) months?)"
    rf"|(?P<later>{LATER})|(?P<pre>pre-? ?month(?:ly)?(?: actions| orders)?)"
    r"|month (?P<nth>\d)|(?:orders for |month:? )?(?P<months>[a-z]{3,9}\.?(?:(?:, ?| ?[&-] ?| and | to )[a-z]{3,9})*)"
    r"(?:,? (?P<year>\d{4}))?(?: orders)?)(?:(?: ?:| (?=w(?:ee)?k|none$)) ?(?P<rest>.*))?",
    re.IGNORECASE,
)
_CONTINUES = re.compile(
    rf"(?:and |then |else\b|otherwise\b|carouse|gamble \d|guests? |with mistress|gifts? \d|withdraw$"
    rf"|(?:female )?company$|carry \d|surrender|(?:no |give )?quarter|{FAVOURS}{CLASSES}$)",
    re.IGNORECASE,
)
_USAGE = {
    "borrow": "borrow 100",
    "repay": "repay 110",
    "give": "give 50 to NAME",
    "lend": "lend 50 to NAME",
    "call": "call loan NAME",
    "extend": "extend loan NAME 3",
    "resign": "resign club",
    "buy": "buy rank",
    "apply": "apply POST; favour 4",
    "appoint": "appoint NAME POST",
    "favour": "favour 4 for NAME POST",
    "invest": "invest Arms 1000",
    "sell": "sell Arms",
    "pay": "pay call Arms",
    "volunteer": "volunteer",
    "conspicuous": "conspicuous yes",
    "challenge": "challenge NAME week 1",
    "refuse": "refuse NAME",
    "arrest": "arrest NAME week 2 charge TEXT",
    "duel": "duel rapier: lunge, parry; surrender 60; quarter yes",
    "front": "front bravery 10",
    "bravery": "front bravery 10",
    "poltroon": "front poltroon 12",
    "week": "week 1: duty",
    "month": "month September",
    "duty": "duty",
    "practice": "practice rapier",
    "join": "join REGIMENT as RANK",
    "court": "court LADY; gifts 1",
    "visit": "visit mistress",
    "club": "club; carouse; with mistress",
    "carouse": "club; carouse",
    "gamble": "club; gamble 3 x 50 cut 5",
    "toady": "toady NAME",
    "bawdyhouse": "bawdyhouse; company; carry 20",
}
_EVERYDAY = {"give", "call", "buy", "sell", "pay", "front", "week", "month", "visit", "favour"}
# Words that give away an order, or a second thought about one, wherever they stand.
_TELLING = re.compile(
    r"(?i)\b(?:w(?:ee)?k ?\d|(?:first|second|third|fourth) week|borrow|repay|lend|resign|invest|volunteer"
    r"|toady|carous\w+|gambl\w+|practi[cs]e|bawdy\w*|conspicuous|poltroon\w*|surrender|enlist"
    r"|instead|cancel|scratch|disregard|ignore (?:the|my|that)|same (?:as|again|orders)|ditto|as (?:above|before))\b"
)
_OF_THE_GAME = re.compile(
    r"(?i)\b(?:mistress|club|regiment|favou?rs?|duel|duty|court|join|apply|loan|crowns|rank|challenge|front)\b"
)


def is_heading(text: str) -> bool:
    found = _SECTION.fullmatch(tidy(text))
    return bool(found and not found["rest"] and (not found["months"] or _months(found["months"])))


def _months(text: str) -> list[int]:
    numbers = [month_number(word) for word in words_of(text) if word not in ("and", "to")]
    months = [number for number in numbers if number is not None]
    if len(months) == 2 and re.search(r"(?i)-| to ", text):
        return [(months[0] + n) % 12 for n in range((months[1] - months[0]) % 12 + 1)]
    return months if len(months) == len(numbers) else []


def _joined(lines: Sequence[Line]) -> Iterator[tuple[Line, str]]:
    """Each order with its tidied text. A line that can only go on from the last is joined to it."""
    pending: tuple[Line, str] | None = None
    for line in lines:
        text = tidy(line.text)
        if pending and (week := _WEEKS.fullmatch(pending[1])) and not week["rest"]:
            joins = not (_WEEKS.fullmatch(text) or is_heading(text))
        else:
            joins = bool(
                pending and _CONTINUES.match(text) and _USAGE.keys() & words_of(pending[1])
            )
        if pending and joins:
            glue = (
                " "
                if pending[1].endswith(":") or re.match(r"(?i)then|else|otherwise", text)
                else "; "
            )
            pending = pending[0], pending[1] + glue + text
        else:
            yield from [pending] if pending else []
            pending = line, text
    yield from [pending] if pending else []


class LetterReader:
    def __init__(self, words: Vocabulary, calendar: Calendar, seat: str) -> None:
        self.words, self.calendar, self.seat = words, calendar, seat
        self.turn = calendar.turn(words.state.month)
        self.orders = Orders()
        self.parsed = Parsed(self.orders)
        self.plans: list[Plan] | None = None  # those under the present heading
        self.indents = (0, 0)  # of that heading, and of the first line under it
        self.shelved = False  # the present heading is for no month of this turn
        self.unheaded: list[tuple[Line, list[int], Step]] = []

    def read(self, lines: Sequence[Line]) -> Parsed[Orders]:
        doubtful: list[Line] = []  # talk of the game, which is a query if orders follow it
        for line, text in _joined(lines):
            had_orders = self.orders != Orders(self.orders.name) or bool(self.unheaded)
            try:
                if self._line(line, text):
                    for talk in doubtful:
                        self.parsed.talk.remove(talk)
                        self._fault(talk, Unreadable("is this an order? It stands among them"))
                    doubtful = []
                else:
                    self.parsed.talk.append(line)
                    doubtful += [line] * bool(had_orders and self._of_the_game(text))
            except (Unreadable, Illegal, UnknownName) as error:
                self._fault(line, error)
        self._place_unheaded()
        self._list()
        return self.parsed

    def _of_the_game(self, text: str) -> bool:
        named = (self.words.haunts.exactly(word) for word in words_of(text) if len(word) > 3)
        return not re.match(r"(?i)(?:gm|note|p\.?s)\b", text) and bool(
            _OF_THE_GAME.search(text) or any(named)
        )

    def _fault(self, line: Line, error: ValueError) -> None:
        ambiguous = isinstance(error, UnknownName) and error.ambiguous
        kind = (
            "illegal" if isinstance(error, Illegal) else "ambiguous" if ambiguous else "unreadable"
        )
        self.parsed.faults.append(Fault(line.where, line.text.strip(), kind, str(error)))  # type: ignore[arg-type]

    def _line(self, line: Line, text: str) -> bool:
        """False for talk."""
        indent = len(line.text) - len(line.text.lstrip())
        if re.match(r"(?i)(?:gm|note)(?: to [\w ]+)?:", text):
            return False
        if found := re.fullmatch(r"(?i)(?:character|name):? (.+)", text):
            self._name(found[1])
            return True
        if (found := _SECTION.fullmatch(text)) and self._heading(found, indent):
            if (text := found["rest"] or "").lower() in ("", "none"):
                return True
        elif self.indents[1] < 0:
            self.indents = self.indents[0], indent
        elif indent <= self.indents[0] < self.indents[1] and not _WEEKS.fullmatch(text):
            self.plans, self.shelved = None, False  # it steps back out from under the heading
        if self.shelved:
            return False
        if found := re.fullmatch(r"(?i)duel(?:s|l?ing)?(?: orders)?(?:[:; ]+(.*))?", text):
            duel = read_duel(self.words, found[1] or "")
            if self.orders.duel not in (None, duel):
                raise Unreadable("there are duelling orders above; keep one line")
            self.orders.duel = duel
        elif _WEEKS.fullmatch(text) and self._weeks(line, text):
            pass
        else:
            return self._monthly(line, text)
        return True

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

    def _heading(self, found: re.Match[str], indent: int) -> bool:
        orders, year = self.orders, int(found["year"] or 0)
        numbers = _months(found["months"] or "")
        if found["months"] and (not numbers or (year and abs(year - self.turn[0] // 12) > 50)):
            return False  # some other word, or the date of the letter
        if found["pre"]:
            return True
        self.indents, self.shelved = (indent, -1), bool(found["later"])
        if found["kind"] and found["kind"].lower() == "standing":
            orders.standing = orders.standing or Plan()
            self.plans = [orders.standing]
        elif found["kind"]:
            orders.reserve = orders.reserve or Plan()
            self.plans = [orders.reserve]
        elif found["every"]:
            self.plans = [orders.every_month]
        elif not self.shelved:
            months = [m for m in self.turn if m % 12 in numbers]
            if found["nth"]:
                numbers, months = [0], list(self.turn[int(found["nth"]) - 1 :][:1])
            if len(months) < len(numbers) or (year and year not in (m // 12 for m in months)):
                self.shelved = True
                raise Unreadable(
                    f"this turn is {listed(map(date_of, self.turn))}, so what is under this heading "
                    'is not played; "restate" it as the right month, or "void" it'
                )
            self.plans = [orders.months.setdefault(month, Plan()) for month in months]
        return True

    def _weeks(self, line: Line, text: str) -> bool:
        steps = []
        for part in _NEXT_WEEK.split(text):
            found = _WEEKS.fullmatch(part)
            assert found
            weeks = _week_numbers(found)
            if found["bare"] and read_monthly(self.words, found["rest"]):
                raise Unreadable("a number before an order is its week, and this takes no week")
            if (
                found["bare"]
                and not _USAGE.keys() & words_of(text)
                and not self._reads(found["rest"])
            ):
                return False  # a numbered remark
            if not weeks or max(weeks) > 4 * (len(self.turn) if self.plans is None else 1):
                raise Unreadable("a month has weeks 1 to 4")
            earliest = min((week - 1) % 4 + 1 for week in weeks)
            steps.append((weeks, read_step(self.words, found["rest"], earliest, self._weekly)))
        for weeks, step in steps:
            if self.plans is None:
                self.unheaded.append((line, weeks, step))
            for plan in self.plans or ():
                _fill(plan, weeks, step)
        return True

    def _reads(self, text: str) -> bool:
        try:
            return read_weekly(self.words, text) is not None
        except ValueError:
            return False

    def _weekly(self, text: str) -> Order:
        if order := read_weekly(self.words, text := tidy(text)):
            return order
        if read_monthly(self.words, text):
            raise Unreadable(f'"{text}" takes no week; put it on a line of its own')
        raise Unreadable(_advice(text) or 'say what he does, such as "duty" or "club; carouse"')

    def _before(self, text: str) -> Order:
        if order := read_monthly(self.words, text := tidy(text)):
            return order
        if self._reads(text):
            raise Unreadable(f'this takes a week; write "week 1: {text}"')
        raise Unreadable(_advice(text) or "is this an order?")

    def _monthly(self, line: Line, text: str) -> bool:
        self._check_season(text)
        parts = (
            [text]
            if re.search(r"(?i)\b(?:if|unless)\b", text)
            else re.split(
                rf"(?i); (?!{FAVOURS}{CLASSES}(?! ?[+\d]| for| against)|charge|week)", text
            )
        )
        try:
            steps = [read_step(self.words, part, 0, self._before) for part in parts]
        except Unreadable, UnknownName:
            if _looks_like_an_order(text):
                raise
            return False
        for step in steps:
            if self.plans is None and all(order.verb in STANCES for order in branches(step)):
                self.orders.all_turn.append(step)
                continue
            for plan in self.plans or [self.orders.months.setdefault(self.turn[0], Plan())]:
                plan.before.append(step)
        return True

    def _check_season(self, text: str) -> None:
        """Last turn's letter, sent again, must not be played unseen."""
        found = re.search(rf"(?i)\b({'|'.join(SEASONS)})(?:,? (?:of )?(\d{{4}}))?\b", text)
        month, words = self.turn[0], words_of(text)
        if not found or len(words) > 9 or not (found[2] or "orders" in words or len(words) == 1):
            return
        years = {self.calendar.season_start(month) // 12, self.calendar.season_end(month) // 12}
        if found[2] and abs(int(found[2]) - month // 12) > 50:
            return
        if SEASONS[found[1].lower()] != self.calendar.season(month) or (
            found[2] and int(found[2]) not in years
        ):
            raise Unreadable(
                f'this turn is {self.calendar.title(month)}; "ignore" this line to play the orders, '
                'or set the file aside with "ignore_file"'
            )

    def _place_unheaded(self) -> None:
        """With no month named, a season's weeks run from 1 to 12."""
        through = len(self.turn) == 1 or any(max(weeks) > 4 for _, weeks, _ in self.unheaded)
        through = through or (
            len(self.orders.months.keys() - {self.turn[0]}) > 0
            and not self.orders.months.get(self.turn[0], Plan()).weeks
        )
        if self.unheaded and not through:
            advice = f'put "{name_of(self.turn[0])}" or "every month" on a line above it'
            self._fault(
                self.unheaded[0][0], Unreadable(f"which month are these weeks in? {advice}")
            )
            return
        for line, weeks, step in self.unheaded:
            try:
                for week in weeks:
                    plan = self.orders.months.setdefault(self.turn[(week - 1) // 4], Plan())
                    _fill(plan, [(week - 1) % 4 + 1], step)
            except Unreadable as error:
                self._fault(line, error)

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
        covers |= {"duelling"} if orders.duel else set()


def _week_numbers(found: re.Match[str]) -> list[int]:
    if word := found["word"] or found["nth"]:
        return [_NUMBERS.get(word.lower(), 99)]
    weeks: list[int] = []
    for first, last in re.findall(
        r"(\d+)(?: ?(?:[-–]|to)\D*(\d+))?", found["span"] or found["bare"] or "1-4"
    ):
        weeks += range(int(first), int(last or first) + 1)
    return [] if 0 in weeks else weeks


def _fill(plan: Plan, weeks: Sequence[int], step: Step) -> None:
    for week in weeks:
        if plan.weeks.get(week, step) != step:
            raise Unreadable(f'week {week} already has "{plan.weeks[week]}"; "void" one of the two')
    plan.weeks |= dict.fromkeys(weeks, step)


def _likely_verb(text: str) -> str:
    first = next((word for word in words_of(text) if word not in ("please", "i", "will", "he")), "")
    return next(iter(get_close_matches(first, _USAGE, 1, 0.75 if len(first) > 4 else 1)), "")


def _advice(text: str) -> str:
    verb = _likely_verb(text) or next(
        (w for w in words_of(text) if w in _USAGE.keys() - _EVERYDAY), ""
    )
    return verb and f'did you mean something like "{_USAGE[verb]}"?'


def _looks_like_an_order(text: str) -> bool:
    verb, first = _likely_verb(text), words_of(text)[0]
    if first in ("if", "unless", "else", "otherwise"):
        return bool(
            _OF_THE_GAME.search(text)
            or re.search(r"(?i)\bthen\b|[<>=]", text)
            or _TELLING.search(text)
        )
    terse = len(text.split()) < 4 or bool(re.search(r"\d", text) or _OF_THE_GAME.search(text))
    stance = first in (
        "accept",
        "admit",
        "reject",
        "convict",
        "acquit",
        "leave",
        "quit",
        "heir",
        "stand",
    )
    return bool(
        _TELLING.search(text) or (verb and verb not in _EVERYDAY) or ((verb or stance) and terse)
    )
