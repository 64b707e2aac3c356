"""A letter's lines to orders, queries and plain talk."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from zine.core.files import fold
from zine.core.names import UnknownName
from zine.core.problems import Line
from zine.engines.nile import grammar
from zine.engines.nile.board import PORTS
from zine.engines.nile.enrolment import Illegal, Registrar
from zine.engines.nile.grammar import SETTING_NAMES, VERBS, first_word, tidy
from zine.engines.nile.orders import Condition, Orders, Step, setting
from zine.engines.nile.spelling import Vocabulary
from zine.engines.nile.terms import ITEM_WORDS
from zine.turns.plain_orders import Parsed
from zine.turns.protocol import Fault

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
_CARRY_ON = re.compile(r"(plan_)?(continue|carry_on|no_change|unchanged|as_before)(_plan)?")
_NO_PLAN = re.compile(r"plan_none|(no|clear|cancel)_plan")
_NO_CONDITIONS = re.compile(r"(if|conditions)_none|(no|clear|cancel)_conditions")
_BULLET = re.compile(r"^\s*(?:[-*•]|\d{1,2}[.)])\s+")
_STEP_WORDS = "appeal|sail|buy|hire|move|follow|go|goto|home|rest|cache|fetch|set"
_VERB = rf"(?:{_STEP_WORDS})\b"
_NEXT_STEP = re.compile(rf"(?:,? and)?,? then\b|(?:[,.]| and) (?={_VERB})", re.IGNORECASE)
_ITEM = "|".join(w.removesuffix("s") for item in ITEM_WORDS for w in (item, *ITEM_WORDS[item]))
_PORT = "|".join(PORTS.values())
_WHITHER = rf"{_PORT}|europe|hex|river|(?:up|down)(?:stream)?\b|north|south|east|west|\d"
# Talk that may be an order, or may take one back, is a query.
_SUSPECT = re.compile(
    "|".join(
        (
            rf"\d ?(?:{_ITEM})|^\W*(?:{_ITEM})s?\W*(?:\d|$)",  # the end of a wrapped list
            r"^(?:[1-6nsew]{1,2}\b\W*)+$",  # the end of a wrapped MOVE
            rf"\b(?:{_VERB}|head|march(?! \d\d|,? \d,)|return|travel).{{0,30}}\b(?:{_WHITHER})",
            r"\b(?:go|head|sail|turn) (?:for )?(?:home|back)",
            rf"(?-i:\b(?:PLAN|STANDING|THEN|RETIRE|{_STEP_WORDS.upper()})\b)|[:;]\s*{_VERB}",
            r"^\W*(?:(?:activity|mode|policy|offer|restock|slavers)\b|(?:water|sick)\s*[:=])",
            r"\b(?:cautious|reckless)",
            rf"\b(?:if|when)\b.*\b(?:{_ITEM}|attack|hostile|hungr|desert|lake|cataract)",
            rf"(?:n['’]t|not|never) {_VERB}",
            r"\b(?:instead|scrap|scratch|disregard|cancel|correction|second thoughts)\b",
            r"^\W*(?:else|otherwise|unless)\b",
        )
    ),
    re.IGNORECASE,
)


def parse_letter(registrar: Registrar, lines: Sequence[Line]) -> Parsed[Orders]:
    reader = _Reader(registrar)
    for line in _unwrapped(lines):
        reader.read_line(line)
    return reader.finish()


def _unwrapped(lines: Sequence[Line]) -> Iterator[Line]:
    """A list of goods that ends in a comma, or a THEN with nothing after it, runs on."""
    held = None
    for text, where in lines:
        text = _BULLET.sub("", unicodedata.normalize("NFKC", text)).partition(" # ")[0].strip()
        if held and (text[:1].isdecimal() or not held.text.endswith(",")):
            text, where = f"{held.text} {text}", held.where
        elif held:
            yield held
        held = Line(text, where) if re.search(r"\d.*,$|^if\b.*\bthen:?$", text, re.I) else None
        if not held:
            yield Line(text, where)
    if held:
        yield held


class _Reader:
    def __init__(self, registrar: Registrar) -> None:
        self.registrar, self.orders = registrar, Orders()
        self.parsed = Parsed(self.orders)
        self.section = ""  # the keyword that the clauses so far came under
        self.carries_on = False
        self.first: Line | None = None  # the first order
        self.traits_line: Line | None = None
        self.spoiled = False  # the condition on this line could not be read

    def read_line(self, line: Line) -> None:
        self.spoiled = False
        label, _, rest = line.text.partition(":")
        if self.registrar.is_own(label):  # a heading, perhaps with orders after it
            line = Line(rest, line.where)
        for number, text in enumerate(line.text.split(";")):
            clause = Line(text.strip(), line.where)
            try:
                if self._read_clause(clause, opens_line=number == 0):
                    self.first = self.first or clause
                elif _SUSPECT.search(line.text):
                    advice = 'if this is an order, "restate" it as one; if not, "ignore" it'
                    self._fault(line, ValueError(advice))
                    return
                else:
                    self.parsed.talk.append(line)
                    return
            except ValueError as error:
                self._fault(clause, error)

    def _fault(self, clause: Line, error: ValueError) -> None:
        fault = Fault(clause.where, clause.text, "unreadable", str(error))
        if isinstance(error, Illegal):
            fault = fault._replace(kind="illegal")
        elif isinstance(error, UnknownName) and error.ambiguous:
            fault = fault._replace(kind="ambiguous")
        self.parsed.faults.append(fault)

    def _read_clause(self, clause: Line, *, opens_line: bool) -> bool:
        """False for the start of a line that is no order."""
        text, folded = clause.text, fold(clause.text)
        word, rest = first_word(re.sub(r"(?i)^\W*(?:then|my)\b", "", text))
        keyword = _KEYWORDS.exactly(word) or (word.isupper() and _KEYWORDS.nearly(word))
        if not folded:
            pass
        elif _CARRY_ON.fullmatch(folded):
            self.carries_on = True
        elif _NO_PLAN.fullmatch(folded):
            self.orders.plan = self.orders.plan or []
        elif _NO_CONDITIONS.fullmatch(folded):
            self.orders.conditions = self.orders.conditions or []
        elif folded.startswith("new_explorer"):
            self.registrar.enter(self.orders, "name", first_word(rest)[1])
        elif keyword in _PARTICULARS:
            self.registrar.enter(self.orders, str(keyword), rest)
        elif keyword == "if":
            return self._condition(rest, is_shouted=word.isupper())
        elif keyword:
            self.section, self.spoiled = keyword, False
            self._in_section(re.sub(r"(?i)^orders?\b[\s:]*", "", rest), clause)
        elif opens_line:
            return self._without_keyword(word, rest, clause)
        else:
            self.section = self.section or "plan"
            self._in_section(text, clause)
        return True

    def _without_keyword(self, word: str, rest: str, clause: Line) -> bool:
        """A step or a standing order may have a line to itself; a sentence may start like one."""
        text = f"{word} {rest}"
        is_slip = bool(rest)  # alone on a line, Homer is a signature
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
            orders.traits = (orders.traits or {}) | grammar.read_traits(text)
        elif self.section == "plan":
            orders.plan = list(_longer(orders.plan or [], text))
        elif orders.conditions and not self.spoiled:
            last = orders.conditions[-1]
            orders.conditions[-1] = Condition(last.tests, _longer(last.steps, text))

    def _condition(self, text: str, *, is_shouted: bool) -> bool:
        test, *action = re.split(rf",? then\b:?|[,:] (?={_VERB})", tidy(text), maxsplit=1)
        if not is_shouted and not re.search(
            rf"[<>=]|\b(?:{_ITEM}|sick|hung|terrain|lost|in desert)", test
        ):
            return False
        self.section, self.spoiled = "if", True
        if not action:
            raise ValueError('a condition looks like "IF rations < 20 THEN HOME"')
        conditions = self.orders.conditions or []
        if len(conditions) >= MOST_CONDITIONS:
            raise ValueError(f"there may be at most {MOST_CONDITIONS} conditions")
        tests = tuple(map(grammar.read_comparison, re.split(r"\band\b|&", test)))
        self.orders.conditions = [*conditions, Condition(tests, _longer((), action[0]))]
        self.spoiled = False
        return True

    def finish(self) -> Parsed[Orders]:
        orders, parsed = self.orders, self.parsed
        for check, line in (
            (self.registrar.check_traits, self.traits_line),
            (self.registrar.check_is_alive, self.first),
        ):
            if line and _written_out(orders):
                try:
                    check(orders)
                except Illegal as illegal:
                    self._fault(line, illegal)
        if self.carries_on and orders.plan and self.first:
            advice = "the letter says both to carry on and to take a new plan; which?"
            self._fault(self.first, UnknownName(advice, ambiguous=True))
        parts = _written_out(orders)
        parsed.covers = set(parts)
        parsed.listed = [line for lines in parts.values() for line in lines]
        parsed.listed = parsed.listed or ["CONTINUE"] * self.carries_on
        return parsed


def _reads_as(section: str, text: str) -> bool:
    try:
        return bool(_settings(text) if section == "standing" else _longer((), text))
    except ValueError:
        return False


def _settings(text: str) -> list[tuple[str, str]]:
    parts = re.split(r",(?!\d)|\. | and ", re.sub(r"(?i)^set\b", "", text))
    return [grammar.read_setting(part) for part in parts if part.strip()]


def _longer(steps: Sequence[Step], text: str) -> tuple[Step, ...]:
    parts = [part for part in _NEXT_STEP.split(f" {text}") if part.strip()] or [text]
    if len(steps) + len(parts) > MOST_STEPS:
        raise ValueError(f"a plan may have at most {MOST_STEPS} steps")
    return (*steps, *map(grammar.read_step, parts))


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
