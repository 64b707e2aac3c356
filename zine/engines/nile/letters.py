"""A letter's lines to orders, queries and plain talk."""

import re
import unicodedata
from collections.abc import Sequence

from zine.core.files import fold
from zine.core.game_dates import check_date
from zine.core.names import UnknownName
from zine.core.problems import Line
from zine.engines.nile import grammar, talk
from zine.engines.nile.dates import dated
from zine.engines.nile.enrolment import Registrar
from zine.engines.nile.grammar import SETTING_NAMES, VERBS, first_word, tidy
from zine.engines.nile.orders import EUROPE, SETTINGS, Comparison, Condition, Orders, Step, setting
from zine.engines.nile.spelling import Vocabulary
from zine.engines.nile.talk import ITEM, VERB
from zine.turns.plain_orders import LONGEST_LINE, Illegal, Parsed

MOST_STEPS = 100
MOST_CONDITIONS = 20

_KEYWORDS = Vocabulary(
    "order",
    {
        **dict.fromkeys(("plan", "standing", "if", "explorer", "name", "nationality"), ()),
        "speciality": ("specialty", "profession"),
        "syndicate": ("sponsor",),
        "traits": ("trait",),
    },
)
_PARTICULARS = {"explorer", "name", "nationality", "speciality", "syndicate"}
_AS_BEFORE = "no_changes?|unchanged|as_before"
_CARRY_ON = re.compile(rf"(plan_)?(continue|carry_on|{_AS_BEFORE})(_plan|_as_before)?")
_SAME_SETTINGS = re.compile(rf"(standing|standing_orders|conditions)_({_AS_BEFORE})")
_NO_PLAN = re.compile(r"plan_none|(no|clear|cancel)_plan")
_NO_CONDITIONS = re.compile(r"(if|conditions)_none|(no|clear|cancel)_conditions")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_NEXT_STEP = re.compile(rf"(?:,? and)?,? then\b|(?:[,.]| and) (?={VERB})", re.IGNORECASE)
_NEXT_SETTING = re.compile(rf"(?i),(?!\d)|\. | and |(?<=\w) (?=(?:{'|'.join(SETTINGS)})\b.)")
_LEAD = re.compile(
    rf"(?i)^\W*(?:(?:please|and|then|next(?=,| {VERB})|finally|my(?! name))\b[ ,]*)+"
)
_LABEL = re.compile(r"(?i)^(?:['’]s\b)?\s*(?:name\b)?\s*(?:is\b)?[\s:=-]*")
_SENTENCE = re.compile(r"[?!]$|\b(?:me|you|will)\b|\bI [a-z]")
_COMPASS_POINTS = re.compile(r"(?i)(?:\W|(?:north|south|[ns])?(?:east|west|[ew])\b)+")
_IS_ORDER = 'if this is an order, "restate" it as one; if not, "ignore" it'


def parse_letter(registrar: Registrar, months: range, lines: Sequence[Line]) -> Parsed[Orders]:
    """`months` are those that the issue plays."""
    reader = _Reader(registrar, months)
    whole: list[tuple[str, Line]] = []
    for line in lines:
        text = _BULLET.sub("", unicodedata.normalize("NFKC", line.text))
        text, *comment = map(str.strip, re.split(r" # (?!\d)", text, maxsplit=1))
        reader.parsed.talk += (Line(f"# {words}", line.where) for words in comment)
        if whole and (joined := _joined(whole[-1][0], text)):
            whole[-1] = joined, whole[-1][1]
        else:
            whole.append((text, line))
    for text, written in whole:
        reader.read_line(text, written)
    return reader.finish()


def _joined(above: str, text: str) -> str:
    """A condition may be broken at its THEN, and a list of goods anywhere between two."""
    if re.match(r"(?i)if\b", above):
        has_then = re.search(r"(?i)\bthen\b", above)
        if re.search(r"(?i)\bthen:?$", above) or (not has_then and re.match(r"(?i)then\b", text)):
            return f"{above} {text}"
    last = _LEAD.sub("", _NEXT_STEP.split(above.rpartition(";")[2])[-1])
    is_list = re.match(r"(?i)\W*(?:plan\W+)?(?:buy|hire|cache)\b", last)
    goods = _NEXT_STEP.split(text.partition(";")[0])[0]
    is_setting = SETTING_NAMES.exactly(first_word(text)[0])  # Water 40
    if (
        is_list
        and not is_setting
        and len(above) < LONGEST_LINE
        and _reads_as("plan", f"buy {goods}")
    ):
        return f"{above.rstrip(',.')}, {text}"
    return ""


class _Reader:
    def __init__(self, registrar: Registrar, months: range) -> None:
        self.registrar, self.months, self.orders = registrar, months, Orders()
        self.parsed = Parsed(self.orders)
        self.section = ""  # the keyword that the clauses so far came under
        self.carries_on = self.has_written = False
        self.first: Line | None = None  # the first order
        self.traits_line: Line | None = None
        self.spoiled = False  # the condition on this line could not be read
        self.plan_on_line = self.has_plan_line = False
        self.order_above = ""
        self.talk_above: Line | None = None
        self.amid_plan: Line | None = None  # a bare setting that came after some steps

    def read_line(self, text: str, written: Line) -> None:
        """A fault quotes the line as it was `written`, so that a ruling can."""
        self.spoiled = self.plan_on_line = False
        label, _, rest = text.partition(":")
        if self.registrar.is_own(label) or fold(label) in {"orders", "my_orders"}:
            text = rest  # after a heading
        if not text.strip():
            return
        for number, clause in enumerate(map(str.strip, text.split(";"))):
            parts = (part for part in written.text.split(";") if fold(clause) in fold(part))
            quoted = Line(next(parts, written.text).strip(), written.where)
            try:
                if not self._read_clause(clause, quoted, opens_line=number == 0):
                    self._read_talk(text, written)
                    return
                self.first = self.first or quoted
            except ValueError as error:
                self.parsed.refuse(quoted, error)
        if self.talk_above and talk.may_govern(self.talk_above.text):
            self.parsed.talk.remove(self.talk_above)
            advice = 'if the order below depends on this, "restate" both; if not, "ignore" this'
            self.parsed.refuse(self.talk_above, UnknownName(advice, ambiguous=True))
        self.order_above, self.talk_above = text, None

    def _read_talk(self, text: str, written: Line) -> None:
        months = self.months
        check_date(text, dated(months[0], len(months)), months, {m % 12 // 3 for m in months})
        word, rest = first_word(text)
        is_slip = rest[:1].isdecimal() and (VERBS.resembles(word) or SETTING_NAMES.resembles(word))
        runs_on = self.order_above and talk.may_end(self.order_above, text)
        is_calling = self.registrar.names_speciality(text)
        if is_slip or runs_on or is_calling or talk.may_be_order(text):
            self.parsed.refuse(written, ValueError(_IS_ORDER))
            self.talk_above = None
        else:
            self.parsed.talk.append(written)
            self.talk_above = written
        self.order_above = ""

    def _read_clause(self, text: str, clause: Line, *, opens_line: bool) -> bool:
        """False for the start of a line that is no order."""
        text = _LEAD.sub("", text) or text
        folded, (word, rest) = fold(text), first_word(text)
        keyword = _KEYWORDS.exactly(word) or (word.isupper() and _KEYWORDS.nearly(word))
        if not folded:
            pass
        elif _SAME_SETTINGS.fullmatch(folded):
            self.has_written = True
        elif _CARRY_ON.fullmatch(folded):
            self.carries_on = self.has_written = True
        elif _NO_PLAN.fullmatch(folded):
            self.orders.plan = _cleared(self.orders.plan)
        elif _NO_CONDITIONS.fullmatch(folded):
            self.orders.conditions = _cleared(self.orders.conditions)
        elif folded.startswith("new_explorer"):
            self.registrar.enter(self.orders, "name", _LABEL.sub("", first_word(rest)[1]))
        elif keyword in _PARTICULARS:
            if not word.isupper() and ":" not in text and _SENTENCE.search(rest) and opens_line:
                return False
            key = "explorer" if keyword == "name" else str(keyword)
            self.registrar.enter(self.orders, key, _LABEL.sub("", rest))
        elif keyword == "if":
            return self._read_condition(rest, is_shouted=word.isupper())
        elif keyword == "plan" and self.orders.plan and self.talk_above:
            advice = 'does this follow the plan above ("ignore" the talk between) or replace it?'
            raise UnknownName(advice, ambiguous=True)
        elif keyword:
            self.has_plan_line |= keyword == "plan"
            self.section, self.spoiled = keyword, False
            self._in_section(re.sub(r"(?i)^(?:orders?|is(?: to)?)\b[\s:]*", "", rest), clause)
        elif opens_line:
            return not talk.is_idiom(text) and self._without_keyword(word, rest, clause)
        elif self.section == "if" and self.plan_on_line:
            raise UnknownName("does this belong to the IF? Give that a line", ambiguous=True)
        else:
            self.section = self.section or "plan"
            self._in_section(text, clause)
        return True

    def _without_keyword(self, word: str, rest: str, clause: Line) -> bool:
        """A step or a standing order may have a line to itself; a sentence may start like one."""
        text = f"{word} {rest}"
        is_slip = bool(rest)  # alone on a line, Homer is a signature
        if word.casefold() == "wait" and not fold(rest):  # as like as not, a second thought
            return False
        if VERBS.exactly(word) or (is_slip and VERBS.nearly(word)):
            is_setting = self.section == "standing" and VERBS.exactly(word) == "set"
            section = "standing" if is_setting else "plan"
        elif SETTING_NAMES.exactly(word) or (is_slip and SETTING_NAMES.nearly(word)):
            section = "standing"
        elif is_slip and (keyword := _KEYWORDS.nearly(word)) in {"plan", "standing"}:
            section, text = str(keyword), rest
        else:
            return False
        is_short = len(text.split()) <= 3 and VERBS.exactly(word)
        if not word.isupper() and not is_short and not _reads_as(section, text):
            return False
        if self.section == "if" and VERBS.nearly(word):
            advice = "is this part of the IF above? Join it to that line, or start it with PLAN"
            raise UnknownName(advice, ambiguous=True)
        if section == "standing" and self.orders.plan:
            self.amid_plan = clause
        self.section = section
        self._in_section(text, clause)
        return True

    def _in_section(self, text: str, clause: Line) -> None:
        orders = self.orders
        if not text.strip(" .:"):
            return
        if self.section == "standing":
            for key, value in _settings(text):
                if orders.standing.setdefault(key, value) != value:
                    raise UnknownName(f"{key} is set twice; keep one", ambiguous=True)
        elif self.section == "traits":
            self.traits_line = self.traits_line or clause
            chosen = grammar.read_traits(text)
            if twice := sorted(chosen.keys() & (orders.traits or {})):
                raise UnknownName(f"{twice[0]} is given twice; keep one", ambiguous=True)
            orders.traits = (orders.traits or {}) | chosen
        elif self.section == "plan":
            if self.amid_plan:
                advice = "from now, or from this point of the plan? Start it with STANDING or SET"
                self.parsed.refuse(self.amid_plan, UnknownName(advice, ambiguous=True))
            self.plan_on_line, self.amid_plan = True, None
            orders.plan = list(_longer(orders.plan or [], text))
        elif orders.conditions and not self.spoiled:
            last = orders.conditions[-1]
            orders.conditions[-1] = _condition(last.tests, _longer(last.steps, text))

    def _read_condition(self, text: str, *, is_shouted: bool) -> bool:
        test, *action = re.split(rf",? then\b:?|[,:] (?={VERB})", tidy(text), maxsplit=1)
        if not is_shouted and not re.search(
            rf"[<>=]|\b(?:{ITEM}|sick|hung|terrain|lost|in desert)", test
        ):
            return False
        if own := self.registrar.explorer:
            test = re.sub(rf"^{re.escape(own.surname.casefold())}(?= is )", "explorer", test)
        self.section, self.spoiled = "if", True
        if not action:
            raise ValueError('a condition looks like "IF rations < 20 THEN HOME"')
        conditions = self.orders.conditions or []
        if len(conditions) >= MOST_CONDITIONS:
            raise ValueError(f"there may be at most {MOST_CONDITIONS} conditions")
        tests = tuple(map(grammar.read_comparison, re.split(r"\band\b|&", test)))
        self.orders.conditions = [*conditions, _condition(tests, _longer((), action[0]))]
        self.spoiled = False
        return True

    def finish(self) -> Parsed[Orders]:
        orders, parsed = self.orders, self.parsed
        if not self.has_plan_line and {step.verb for step in orders.plan or ()} == {"set"}:
            # A bare SET is meant to change a setting, and not to do away with the old plan.
            orders.standing |= {step.key: step.value for step in orders.plan or ()}
            orders.plan = None
        for check, line in (
            (self.registrar.check_traits, self.traits_line),
            (self.registrar.check_is_alive, self.first),
        ):
            if line and _written_out(orders):
                try:
                    check(orders)
                except Illegal as illegal:
                    self.parsed.refuse(line, illegal)
        if self.carries_on and orders.plan and self.first:
            advice = "the letter says both to carry on and to take a new plan; which?"
            self.parsed.refuse(self.first, UnknownName(advice, ambiguous=True))
        parts = _written_out(orders)
        parsed.covers = set(parts)
        parsed.listed = [line for lines in parts.values() for line in lines]
        parsed.listed = parsed.listed or ["CONTINUE"] * self.has_written
        return parsed


def _cleared[T](so_far: list[T] | None) -> list[T]:
    if so_far:
        raise UnknownName("does this take back the orders above it?", ambiguous=True)
    return []


def _condition(tests: tuple[Comparison, ...], steps: tuple[Step, ...]) -> Condition:
    """Refuses one that could only wait for a moment that never comes."""
    if steps[0].verb == "appeal" or (steps[0].verb == "sail" and steps[0].number != EUROPE):
        raise ValueError('conditions are tested only in Africa; for funds, "APPEAL UNTIL $900"')
    return Condition(tests, steps)


def _reads_as(section: str, text: str) -> bool:
    try:
        return bool(_settings(text) if section == "standing" else _longer((), text))
    except ValueError:
        return False


def _settings(text: str) -> list[tuple[str, str]]:
    parts = _NEXT_SETTING.split(re.sub(r"(?i)^set\b", "", text))
    return [grammar.read_setting(part) for part in parts if part.strip()]


def _longer(steps: Sequence[Step], text: str) -> tuple[Step, ...]:
    parts = [part for part in _NEXT_STEP.split(f" {text}") if part.strip()] or [text]
    if len(steps) + len(parts) > MOST_STEPS:
        raise ValueError(f"a plan may have at most {MOST_STEPS} steps")
    longer = list(steps)
    for part in parts:
        goes_on = longer and longer[-1].verb == "move" and _COMPASS_POINTS.fullmatch(part)
        longer.append(grammar.read_step(f"move {part}" if goes_on else part))
    return tuple(longer)


def _written_out(orders: Orders) -> dict[str, list[str]]:
    """The orders in standard form, by what they are about."""
    parts = {}
    if orders.particulars:
        keywords = {key: key.upper() for key in orders.particulars} | {"name": "NEW EXPLORER"}
        parts["the explorer"] = [f"{keywords[k]} {text}" for k, text in orders.particulars.items()]
    if orders.traits is not None:
        levels = ", ".join(f"{trait} {level:+}" for trait, level in orders.traits.items())
        parts["traits"] = [f"TRAITS {levels or 'none'}"]
    if orders.standing:
        settings = "; ".join(setting(*pair) for pair in orders.standing.items())
        parts["standing orders"] = [f"STANDING {settings}"]
    if orders.conditions is not None:
        parts["conditions"] = [*map(str, orders.conditions)] or ["NO CONDITIONS"]
    if orders.plan is not None:
        parts["the plan"] = [f"PLAN {'; '.join(map(str, orders.plan)) or 'NONE'}"]
    return parts
