"""How a letter is laid out: headings, week numbers, and orders that run over a line."""

import re
from collections.abc import Iterator, Sequence

from zine.core.files import words_of
from zine.core.problems import Line
from zine.engines.engarde.months import month_number
from zine.engines.engarde.reading.grammar import CLASSES, FAVOURS
from zine.engines.engarde.reading.talk import USAGE
from zine.engines.engarde.reading.vocabulary import Vocabulary, tidy
from zine.engines.engarde.reading.week_grammar import reads_as_a_week

NOT_PLAYED = "not played"  # the heading that stands in for one that is ruled void

_WEEK = r"w(?:eeks?|ks?)?\.?"
_SPAN = rf"\d\d?(?: ?(?:[-–,&]|to|and) ?(?:{_WEEK} ?)?\d\d?)*"
_ORDINALS = ("one|first|1st", "two|second|2nd", "three|third|3rd", "four|fourth|4th")
_ORDINAL = "|".join(_ORDINALS)
WEEKS = re.compile(
    rf"(?:{_WEEK} ?(?P<span>{_SPAN})(?!\d)|(?P<bare>{_SPAN})(?=[:.) ])"
    rf"|week (?P<word>{_ORDINAL})\b|(?P<nth>{_ORDINAL}) week\b|(?:all|every|each) weeks?\b)"
    r"[\s:.,)=–—-]*(?P<rest>.*)",
    re.IGNORECASE,
)
NEXT_WEEK = re.compile(
    rf"[;,.] (?={_WEEK} ?\d\d?\b(?! ?(?:succe|fail|[,&]|and\b)) ?\S)", re.IGNORECASE
)
HEADING = re.compile(
    r"(?:(?P<kind>standing|reserve|nmr|default)(?: orders?)?"
    rf"|(?P<every>(?:every|each|all) months?)|(?P<shelf>{NOT_PLAYED})"
    r"|month (?P<nth>[1-9])|(?P<ordinal>first|second|third|1st|2nd|3rd) month"
    r"|(?P<pre>pre-? ?month(?:ly)?|weekly)(?: actions| orders)?"
    r"|(?:(?:orders )?for |in |during |month:? )?"
    r"(?P<months>[a-z]{3,9}\.?(?:(?:, ?| ?[&-] ?|,? and | to )[a-z]{3,9})*)"
    r"(?:,? (?P<year>\d{4}))?(?: orders)?"
    r")(?:(?: ?:|,? (?=w(?:ee)?k|none$)) ?(?P<rest>.*))?",
    re.IGNORECASE,
)
DUEL = re.compile(r"(?i)(?:standing )?duel(?:s|l?ing)?(?: orders)?(?:[:;, ]+(.*))?")
_CONTINUES = re.compile(
    r"then |else\b|otherwise\b|(?:and )?(?:carouse|gamble \d|guests? |with mistress|gifts? \d"
    r"|withdraw\b|(?:female )?company$|carry \d|surrender|(?:no |give )?quarter|fight injured"
    rf"|routines?\b|weapon\b|{FAVOURS}{CLASSES}$)",
    re.IGNORECASE,
)


# These may as well be talk, such as "With best wishes", so they join only if the whole then reads.
_MAY_CONTINUE = re.compile(
    r"(?i)(?:and )?(?:with|tak|bring|invit|host|drink|bet|as |cut|spend|\w+ gift)"
)


def month_numbers(text: str) -> list[int]:
    """`Sept`, `October and November` or `Oct-Nov`. Empty if any word is no month."""
    numbers = [month_number(word) for word in words_of(text) if word not in ("and", "to")]
    months = [number for number in numbers if number is not None]
    if len(months) < len(numbers):
        return []
    if len(months) == 2 and re.search(r"(?i)-| to ", text):
        return [(months[0] + n) % 12 for n in range((months[1] - months[0]) % 12 + 1)]
    return months


def week_numbers(found: re.Match[str]) -> list[int]:
    """From a match of WEEKS. Empty where they make no sense."""
    if word := found["word"] or found["nth"]:
        return [n for n, names in enumerate(_ORDINALS, 1) if word.lower() in names.split("|")]
    weeks: list[int] = []
    span = found["span"] or found["bare"] or "1-4"
    for first, last in re.findall(r"(?i)(\d+)(?: ?(?:[-–]|to)\D*(\d+))?", span):
        weeks += range(int(first), int(last or first) + 1) or [0]
    return [] if 0 in weeks else weeks


def is_heading(text: str) -> bool:
    found = HEADING.fullmatch(tidy(text))
    if found is None or found["rest"]:
        return False
    return not found["months"] or bool(month_numbers(found["months"]))


def _names_a_weapon_or_routine(words: Vocabulary, text: str) -> bool:
    return bool(words.arms_and_routines.exactly(re.split(r"[:;,]| then ", text)[0]))


def whole_orders(words: Vocabulary, lines: Sequence[Line]) -> Iterator[tuple[Line, str]]:
    """Each order with its tidied text. A line that can only go on from the last joins it."""
    first, whole = None, ""
    for line in lines:
        text = tidy(line.text)
        week = WEEKS.fullmatch(whole)
        if (week and not (week["rest"] or week["bare"])) or re.search(
            r"(?i)\b(?:then|else|otherwise):?$", whole
        ):
            joins = not (WEEKS.fullmatch(text) or is_heading(text))
        elif DUEL.fullmatch(whole):
            joins = bool(_CONTINUES.match(text) or _names_a_weapon_or_routine(words, text))
        elif week and _MAY_CONTINUE.match(text) and not _CONTINUES.match(text):
            last_branch = re.split(r"(?i)\b(?:then|else|otherwise)\b", week["rest"])[-1]
            joins = reads_as_a_week(words, f"{last_branch.strip()}; {text}")
        else:
            joins = bool(_CONTINUES.match(text) and USAGE.keys() & words_of(whole))
        if joins and re.search(r"(?i)(?::|\bthen|\belse|\botherwise)$", whole):
            whole += f" {text}"
        elif joins:
            whole += f" {text}" if text.lower().startswith("then ") else f"; {text}"
        else:
            yield from [(first, whole)] if first else []
            first, whole = line, text
    yield from [(first, whole)] if first else []
