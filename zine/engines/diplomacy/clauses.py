"""Sorting a line that is not orders alone into orders, headings, talk and doubtful text."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from enum import Enum, auto
from typing import NamedTuple

from zine.core.files import words_of
from zine.engines.diplomacy.grammar import Draft, parse
from zine.engines.diplomacy.words import Lexicon

LONGEST_LINE = 2000


class Kind(Enum):
    ORDERS = auto()
    HEADING = auto()
    TALK = auto()
    QUOTED = auto()
    GARBLED = auto()  # looks like an order
    HEDGED = auto()  # holds an order, with words that may change its meaning
    AFTERTHOUGHT = auto()  # talk that may take an order back
    CONDITION = auto()  # may govern the lines below it
    OLD_MAIL = auto()  # what follows is an earlier mail
    MISSED = auto()  # "NMR"


class Clause(NamedTuple):
    kind: Kind
    text: str
    drafts: Sequence[Draft] = ()


_BULLET = re.compile(
    r"^\s*(?:[-–—*•·+]+|\(?#?\d{1,2}[.):]|#?\d{1,2}(?=\s+(?:a|f|army|fleet)\b)|\(?[a-z]\))\s*",
    re.IGNORECASE,
)
_PARTS = re.compile(
    r"(?:\([^()]*\)|\[[^\[\]]*\]|[^,;:|.!?]"  # nothing splits inside brackets
    r"|(?<=\b\w)\.|(?<=\bst)\.|\.(?!\s))+[:.!?]*",  # nor at E. Med or St. Petersburg
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_ASIDE = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|\s(?:#|//).*|\s[-–—]+\s+(?:as|sorry|thanks|just|because)\b.*"
)
_CONDITIONAL = re.compile(
    r"\b(?:if|unless|otherwise|else|provided|depending|assuming|preferences?|or|except|failing"
    r"|alternatively|in case|should)\b",
    re.IGNORECASE,
)
_NOT_FOR_NOW = re.compile(
    r"\b(?:do not|don['’]?t|never|last|previous|old|next|maybe|plans?)\b", re.IGNORECASE
)
_UNSAFE_ASIDE = re.compile(r"\b(?:coast|convoy\w*)\b|^\W*(?:no|not)(?: \w+)?\W*$", re.IGNORECASE)
_TAKING_BACK = re.compile(
    r"\b(?:corrections?|oops|typo|mistake|wrong|void|delete\w*|scratch|make (?:that|it)|i meant?"
    r"|instead|rather than|cancel\w*|disregard|no wait|withdraw\w*|changed?|ignore|forget)\b",
    re.IGNORECASE,
)
_QUALIFYING = re.compile(
    r"\W*(?:unless|only if|provided|otherwise|or else|but (?:not|only|if|i refuse))\b",
    re.IGNORECASE,
)
_OF_ORDERS = re.compile(r"\b(?:orders?|moves?|that|above|army)\b", re.IGNORECASE)
_OLD_MAIL = re.compile(r"\bwrote:\s*$|^\W*(?:original|forwarded) message\W*$", re.IGNORECASE)
_MISSED = re.compile(r"\W*(?:n[mrb]r|no (?:moves?|orders)(?: received)?)\W*", re.IGNORECASE)
_HEADING_WORD = re.compile(
    r"[sfaw]?\d+|orders?|moves|game|turn|issue|diplomacy|spring|summer|fall|autumn|winter|retreats"
    r"|builds?|removals?|removes?|disbands?|adjustments|for|from|here|are|is|my|the|this|and|of"
    r"|as|follows|revised|final|power|country"
)
# These read a shape; see words.py.
_LIKE_AN_ORDER = re.compile(
    r"U[POE]|^N?A[POE]|A[POE]K?[-SCHRDB]|A[POE]K?T.?[POE]"
    r"|[POE]K?[^-T]{0,2}[-TSCM].{0,2}[POE]|[POE]K?[-T?]?H|^[POE]K?[-SCR]|^[POE]K?T.?$"
    r"|^[AU]?\?{1,2}[-T][POE]K?$|^U.{1,2}[-TSCHRDB]|^A\?[-SCH].?$|^A\?[SC][AU]|^U\?$"
    r"|^[BD].{1,3}$|[BDSCM]Y?N?[AU]{1,2}[POE]|^[VY]C|^[-SCH]Y?[AU]?[POE]|^W"
)


def clauses(text: str, lexicon: Lexicon) -> list[Clause]:
    if len(text) > LONGEST_LINE:
        return [Clause(Kind.GARBLED, text[:60] + "…")]
    if drafts := _orders(text, lexicon):
        return [Clause(Kind.ORDERS, text, drafts)]
    text = text.strip()
    if re.fullmatch(r"[-T]_*[POE]K?", lexicon.shape(text)) and text[0] != ">":
        return [Clause(Kind.GARBLED, text)]  # the end of an order on the line above
    if text.startswith((">", "//")):
        return [Clause(Kind.QUOTED, text)]
    if _OLD_MAIL.search(text):
        return [Clause(Kind.OLD_MAIL, text)]
    bare = _BULLET.sub("", text)
    parts = [part.strip() for part in _PARTS.findall(bare) if words_of(part)]
    found = [clause for part in parts for clause in _classify(part, lexicon)]
    kinds = [clause.kind for clause in found]
    if bare.startswith("#") and set(kinds) != {Kind.HEADING}:
        return [Clause(Kind.QUOTED, text)]
    if Kind.ORDERS in kinds:
        if _hedged(text, found, lexicon):
            return [Clause(Kind.HEDGED, text)]
    elif Kind.GARBLED in kinds:
        return [Clause(Kind.HEDGED if _CONDITIONAL.search(text) else Kind.GARBLED, text)]
    elif Kind.TALK in kinds and _leads_in(text, lexicon):
        return [Clause(Kind.CONDITION, text)]
    elif _takes_back(text, lexicon):
        return [Clause(Kind.AFTERTHOUGHT, text)]
    elif Kind.TALK in kinds:
        return [*(c for c in found if c.kind is not Kind.TALK), Clause(Kind.TALK, text)]
    return found


def _orders(text: str, lexicon: Lexicon) -> list[Draft]:
    """A province alone, as in an address, is no order."""
    drafts = parse(text, lexicon)
    return drafts if drafts and (drafts[0].verb or drafts[0].kind or len(drafts) > 1) else []


def _names_a_place(text: str, lexicon: Lexicon) -> bool:
    return bool(re.search("[POE]", lexicon.shape(text)))


def speaks_of_orders(text: str, lexicon: Lexicon) -> bool:
    return bool(re.search("[POEUH]", lexicon.shape(text)))


def _hedged(text: str, found: Sequence[Clause], lexicon: Lexicon) -> bool:
    """Whether the talk on a line could change the meaning of its orders."""
    first = [clause.kind for clause in found].index(Kind.ORDERS)
    talk = [clause.text for clause in found[first:] if clause.kind is Kind.TALK]
    return (
        (first > 0 and found[first - 1].kind is Kind.TALK)
        or bool(_TAKING_BACK.search(text))
        or any(_names_a_place(words, lexicon) for words in talk)
        or any(
            _CONDITIONAL.match(sentence) or re.search("[POEN]", lexicon.shape(sentence))
            for sentence in _SENTENCE_END.split(text)
            if _CONDITIONAL.search(sentence)
        )
    )


def _takes_back(text: str, lexicon: Lexicon) -> bool:
    about_orders = len(words_of(text)) < 5 or _OF_ORDERS.search(text)
    return bool(
        _QUALIFYING.match(text)
        or (_TAKING_BACK.search(text) and (about_orders or _names_a_place(text, lexicon)))
    )


def _leads_in(text: str, lexicon: Lexicon) -> bool:
    """Whether the line's last sentence qualifies what comes below it."""
    sentence = _SENTENCE_END.split(text)[-1]
    words, shape = words_of(sentence), lexicon.shape(sentence)
    if sentence.endswith(":"):
        return bool(_CONDITIONAL.search(sentence) or _NOT_FOR_NOW.search(sentence) or "N" in shape)
    if len(words) == 1:
        return words[0] in {"or", "otherwise", "else", "alternatively"}
    return words[:1] == ["if"] and sentence[-1] not in ".!?" and bool(re.search("[POEN]", shape))


def drafts_within(text: str, lexicon: Lexicon) -> list[Draft]:
    """The orders that a line would give, if the words around them were taken away."""
    parts = _PARTS.findall(text)
    bare = (_ASIDE.sub(" ", part) if not parse(part, lexicon) else part for part in parts)
    return [draft for part in bare for draft in _orders(_BULLET.sub("", part), lexicon)]


def _classify(text: str, lexicon: Lexicon) -> list[Clause]:
    asides = [aside for aside in _ASIDE.findall(text) if "?" in lexicon.shape(aside)]
    plain = text
    for aside in asides:
        plain = plain.replace(aside, " ")
    if _MISSED.fullmatch(plain):
        return [Clause(Kind.MISSED, text)]
    if words_of(plain) and all(
        _HEADING_WORD.fullmatch(word) or lexicon.words.get(word, "?")[0] in "NE"
        for word in lexicon.split(" ".join(words_of(plain)))
    ):
        return [Clause(Kind.HEADING, plain.strip())]
    drafts = _orders(_BULLET.sub("", plain), lexicon)
    if drafts and not any(
        _UNSAFE_ASIDE.search(aside) or _NOT_FOR_NOW.search(aside) or _names_a_place(aside, lexicon)
        for aside in asides
    ):
        return [Clause(Kind.ORDERS, text, drafts)]
    garbled = drafts or _like_an_order(plain, lexicon) or _like_an_order(text, lexicon)
    if re.fullmatch(r"\d+ [\w ]+ st\.?", text, re.IGNORECASE):  # a street, not "stands"
        garbled = False
    return [Clause(Kind.GARBLED if garbled else Kind.TALK, text)]


def _like_an_order(text: str, lexicon: Lexicon) -> bool:
    return bool(_LIKE_AN_ORDER.search(lexicon.shape(text).replace("_", "")))


def may_order(text: str, provinces: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether talk could be the missing order for a unit in one of these provinces."""
    shape, values = lexicon.tokens(text)
    named = (code for value in values if isinstance(value, tuple) for code in value)
    return bool(
        not set(provinces).isdisjoint(named)
        or re.search(r"[USC]|T_*[POE]", shape)
        or re.search(r"\b(?:the rest|others|else|same as|as before|as last)\b", text, re.IGNORECASE)
        or re.match(r"A\?{1,2}[-TSCH].{0,3}$", shape)
        or re.fullmatch(r"\W*\w{2,4} ?[-–>]+ ?\w{2,4}\W*", text)
    )


def likely_readings(text: str, lexicon: Lexicon) -> list[Draft]:
    """What the text would be with each unknown word put right. To suggest, never to play."""
    words = [
        word if word in lexicon.words else next(iter(get_close_matches(word, lexicon.words, 1)), "")
        for word in lexicon.split(_BULLET.sub("", text))[:20]
    ]
    return parse(" ".join(words), lexicon)
