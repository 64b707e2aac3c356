"""Telling talk from an order that cannot be read, and guessing what the order was meant to be."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from zine.core.files import words_of
from zine.engines.engarde.reading.vocabulary import Vocabulary

USAGE = {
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
_PLAIN_VERBS = {"accept", "admit", "reject", "convict", "acquit", "leave", "quit", "heir", "stand"}
_POLITE = {"please", "also", "and", "i", "he", "ll", "will", "shall", "would", "d", "like", "to"}
# Words that give away an order, or a second thought about one, wherever they stand.
_TELLING = re.compile(
    r"(?i)\b(?:w(?:ee)?k ?(?:\d|one|two|three|four)|(?:first|second|third|fourth) week|borrow|repay"
    r"|lend|resign|invest|volunteer|toady|carous\w+|gambl\w+|practi[cs]e|bawdy\w*|conspicuous"
    r"|poltroon\w*|surrender|enlist|instead|cancel|scratch|disregard|ignore (?:the|my|that)"
    r"|second thoughts?|next character|quarter|routines?"
    r"|make (?:that|it) \d+|same (?:as|again|orders)|ditto|as (?:above|before))\b"
)
_OF_THE_GAME = re.compile(
    r"(?i)\b(?:mistress|club|regiment|favou?rs?|duels?|duty|court|join|apply|loan|crowns|rank"
    r"|challenge|the front|frontier|bravery|cash|purse|shylocks?|moneylenders?|gifts?|fight)\b"
)
# With a word of the game, these make it a wish rather than a remark.
_INTENDING = re.compile(
    r"(?i)\d|\b(?:wants?|wish(?:es)?|will|shall|ll|like to|going to|please|should|must"
    r"|meant?|accepts?|refuses?|not|don.t|never|only|if)\b"
    r"|^(?:p\.?s\W+)?(?:take|get|send|tell|dump|drop|go|purchase|let|have|make|put|use|try|keep|stop)\b"
)
_AFTERTHOUGHT = re.compile(
    r"(?i)\W*(?:p\.?s\W+)?(?:actually|oops|wait|correction|on reflection|forget|change"
    r"|but only|only (?:if|when|once|do)|provid(?:ed|ing)|(?:as|so) long as|unless|except"
    r"|otherwise|sorry\W+\d+$)\b"
)
FOR_THE_GAMEMASTER = re.compile(r"(?i)(?:to (?:the )?)?(?:gm|note)(?: to [\w ]+)? ?:")


def _likely_verb(text: str) -> str:
    first = next((word for word in words_of(text) if word not in _POLITE), "")
    alike = [verb for verb in USAGE if verb[0] == first[:1]]
    return next(iter(get_close_matches(first, alike, 1, 0.75 if len(first) > 4 else 1)), "")


def advice(text: str) -> str:
    telling = (word for word in words_of(text) if word in USAGE.keys() - _EVERYDAY)
    verb = _likely_verb(text) or next(telling, "")
    return verb and f'did you mean something like "{USAGE[verb]}"?'


def of_the_game(words: Vocabulary, text: str) -> bool:
    return bool(_OF_THE_GAME.search(text)) or any(map(words.knows, words_of(text)))


def is_afterthought(text: str) -> bool:
    """For a line that follows an order."""
    return bool(_AFTERTHOUGHT.match(text))


def speaks_of_a_month(text: str, months: Sequence[str]) -> bool:
    """A heading that cannot be read would leave the orders under it in the month before."""
    said = [word for word in words_of(text) if word not in ("may", "march") or word.title() in text]
    known = [*map(str.lower, months), "month", "months"]
    named = any(get_close_matches(word, known, 1, 0.85) for word in said)
    return named and len(words_of(text)) < 7 and not re.search(r"\b20\d\d\b", text)


def looks_like_an_order(words: Vocabulary, text: str) -> bool:
    verb, first = _likely_verb(text), words_of(text)[0]
    if _TELLING.search(text) or (verb and verb not in _EVERYDAY):
        return True
    if _INTENDING.search(text) and of_the_game(words, text):
        return True
    if first in ("if", "unless", "else", "otherwise", "only", "but", "except", "no", "don", "not"):
        return of_the_game(words, text) or bool(
            re.search(r"(?i)[<>=]|:$|\belse\b|^otherwise", text)
        )
    terse = len(text.split()) < 4 or bool(re.search(r"\d", text)) or of_the_game(words, text)
    return terse and bool(verb or first in _PLAIN_VERBS)
