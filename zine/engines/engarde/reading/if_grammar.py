"""Reading `if … then … else …`."""

import re
from collections.abc import Callable

from zine.engines.engarde.orders import Choice, Condition, Joined, Order, Step, Test
from zine.engines.engarde.reading.vocabulary import Unreadable, Vocabulary
from zine.turns.plain_orders import Illegal

MOST_TESTS = 20  # in one line, with its brackets and nots
EXAMPLE = 'write it like "if cash >= 300 and not mistress then … else …"'

_ELSE = r"[;,]? ?\b(?:or else|else|otherwise)\b[:,]? ?"
_FIGURES = {
    "cash": "cash|crowns|pounds|money",
    "sl": "sl|(?:social )?level",
    "sp": "sps?|status(?: points)?",
    "end": "end|endurance",
}
_SIGNS = {
    ">=": ">=|=>|≥|at least",
    "<=": "<=|=<|≤|at most",
    "!=": "!=|<>|≠",
    ">": ">|over|above|more than|greater than",
    "<": "<|under|below|less than",
    "=": "==?|is",
}
_OWNER = r"(?:(?:i have|i am|i.m|he has|he is|have|has|am|in|an?|my|his) )*"
_HAS = rf"{_OWNER}(?P<no>no |not {_OWNER})?(?P<kind>mistress|regiment|club|post|rank|title|injured)"
_STARTS = "|".join(
    [*_FIGURES.values(), r"not?|week|w\d|mistress|regiment|club|post|rank|title|injured"]
)
_JOINT = re.compile(rf"[()]|\b(?:and|or)\b(?= ?\(| {_OWNER}(?:{_STARTS})\b)|\bnot\b", re.IGNORECASE)
_IF = re.compile(r"\b(?:if|unless)\b(?! (?:there is )?(?:a )?rival)", re.IGNORECASE)


def read_step(words: Vocabulary, text: str, week: int, read: Callable[[str], Order]) -> Step:
    """`week` is the one that it is for, or 0. `read` takes an order with no condition."""
    if not (start := _IF.search(text)):
        return read(text)
    if len(_IF.findall(text)) + len(_JOINT.findall(text)) > MOST_TESTS:
        raise Unreadable(f"it has over {MOST_TESTS} conditions; simplify it")
    first, *rest = re.split(_ELSE, text, maxsplit=1, flags=re.IGNORECASE)
    action, test = first[: start.start()].strip(" ,;"), first[start.end() :]
    if not action:
        test, *actions = re.split(r"(?i),? ?\bthen\b:?", test, maxsplit=1)
        test, *actions = [test, *actions] if actions else re.split(r"[,:]", test, maxsplit=1)
        action = actions[0].strip() if actions else ""
    if not action or not test.strip() or _IF.search(action):
        raise Unreadable(EXAMPLE)
    condition = _Reader(words, test, week).whole()
    if start[0].lower() == "unless":
        condition = Joined("not", (condition,))
    order = read(action)
    if start.start() and not rest and re.search("; | as ", str(order)):
        raise Unreadable('is the "if" for all of this, or the last part? Put it first, with "else"')
    return Choice(condition, order, read_step(words, rest[0], week, read) if rest else None)


class _Reader:
    """`not` binds tightest, then `and`, then `or`."""

    def __init__(self, words: Vocabulary, text: str, week: int) -> None:
        self.words, self.week = words, week
        text = re.sub(r"(?i)\b(?:i am|i.m|he is|i do|he does) not\b", "not", text)
        self.tokens = [
            t.strip() for t in re.split(f"({_JOINT.pattern})", text, flags=re.I) if t.strip()
        ]

    def whole(self) -> Condition:
        condition = self.joined("or")
        if self.tokens:
            raise Unreadable(EXAMPLE)
        return condition

    def take(self, word: str) -> bool:
        return bool(self.tokens and self.tokens[0].lower() == word and self.tokens.pop(0))

    def joined(self, word: str) -> Condition:
        parts: list[Condition] = []
        while not parts or self.take(word):
            parts.append(self.joined("and") if word == "or" else self.single())
        return Joined(word, tuple(parts)) if parts[1:] else parts[0]

    def single(self) -> Condition:
        if self.take("not"):
            return Joined("not", (self.single(),))
        if self.take("("):
            inner = self.joined("or")
            if self.take(")"):
                return inner
        elif self.tokens:
            return self.test(self.tokens.pop(0))
        raise Unreadable(EXAMPLE)

    def test(self, text: str) -> Condition:
        if found := re.fullmatch(r"\D+?(-?\d{1,9})", text):
            for figure, spellings in _FIGURES.items():
                for sign, signs in _SIGNS.items():
                    if re.fullmatch(
                        rf"(?i){_OWNER}(?:{spellings}) ?(?:is |are )?(?:{signs}) ?-?\d+", text
                    ):
                        return Test(figure, sign, int(found[1]))
        if found := re.fullmatch(r"(?i)w(?:ee)?k? ?(\d\d?) (?:(succe\w+)|fail\w*)", text):
            if not 0 < int(found[1]) < self.week:
                raise Illegal("a condition can look only at an earlier week of the same month")
            test = Test("week", number=int(found[1]))
            return test if found[2] else Joined("not", (test,))
        if found := re.fullmatch(rf"(?i){_HAS}(?: (?:is |= ?)?(?P<name>.+))?", text):
            kind, words = found["kind"].lower(), self.words
            names = {"mistress": words.ladies, "regiment": words.regiments, "club": words.clubs}
            names |= {"post": words.posts, "rank": words.ranks, "title": words.titles}
            if not found["name"] or kind in names:
                test = Test(kind, name=names[kind].find(found["name"]) if found["name"] else "")
                return Joined("not", (test,)) if found["no"] else test
        raise Unreadable(
            f'"{text}" is no condition; compare cash, sl, sp or end with a number, or ask about '
            'mistress, regiment, club, post, rank, title, injured or "week 1 succeeded"'
        )
