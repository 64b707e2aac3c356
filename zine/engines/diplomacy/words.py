"""Text to tokens. Each token has a one-letter kind; a line's kinds are its *shape*.

P land province   O could be a sea   E "Eng": a sea or a nation   K coast   N nation
U unit type       A "a": an army or an article
- dash or arrow   T to               H hold      S support    M mutual support
C convoy          V via              Y by        & and        L all
R retreat         D disband          B build     W waive
_ means nothing   ? unknown
"""

import re
from functools import cache

from zine.core.files import words_of
from zine.engines.diplomacy.board import ARMY, FLEET, Board

type Value = str | tuple[str, ...]
type Token = tuple[str, Value]

UNKNOWN: Token = ("?", "")
SHORTEST_PREFIX = 4

_WORD = re.compile(
    r"[^\W_]+(?:['’]\w+|(?<=\b[nsew])\.c\b)?"  # a word, or s.c.
    r"|[-‐‑‒–—―−=>→⇒➔➜]+"
    r"|/ ?[nsew]\b|\((?:[nsew]|north|south|east|west)\)(?!\s*[af]\b)"  # coasts; (S) A Par supports
    r"|[^\s.()\[\]/*_!\"“”'’\u200b\xad]"
)
_KEYWORDS = {
    "-": "- -- -> --> => > ‐ ‑ ‒ – — ― − –> —> → ⇒ ➔ ➜",
    "T": "to into move moves moving attack attacks goes",
    "H": "h hold holds holding stand stands st std stay stays xxx xxxx",
    "S": "s sup supp support supports supported supporting",
    "M": "ms",
    "C": "c convoy convoys convoyed convoying",
    "V": "via",
    "Y": "by",
    "&": "& and",
    "L": "all rest others everything everyone",
    "R": "r ret retreat retreats",
    "D": "d disband disbands remove removes removal removals otb",
    "B": "b build builds",
    "W": "waive waives waived",
    "_": "the my in at from i please will unit units an other",
}
_UNITS = {"a": ("A", ARMY), "army": ("U", ARMY), "f": ("U", FLEET), "fleet": ("U", FLEET)}


class Lexicon:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.words: dict[str, Token] = {}  # a name of several words has spaces
        names = {code: " ".join(words_of(p.name)) for code, p in board.provinces.items()}
        prefixes: dict[str, list[str]] = {}
        for code, name in names.items():
            for length in range(SHORTEST_PREFIX, len(name.split()[0]) + 1):
                prefixes.setdefault(name[:length], []).append(code)
        # Each later source of names overrides the earlier ones.
        for prefix, codes in prefixes.items():
            self._add_place(prefix, *codes)
        for power, aliases in board.powers.items():
            self.words |= dict.fromkeys((power.lower(), *aliases), ("N", power))
        for code, province in board.provinces.items():
            for name in (code.lower(), names[code], *province.aliases):
                self._add_place(name, code)
        for name, meanings in board.short_names.items():
            self._add_place(name, *meanings)
        for side in ("north", "south", "east", "west"):
            c = side[0]
            forms = (f"{c}c", f"{c}.c", f"/{c}", f"/ {c}", f"({c})", f"({side})")
            spelled = (f"{c} coast", f"{side} coast", f"{side}ern coast")
            self.words |= dict.fromkeys(forms + spelled, ("K", f"{c}c".upper()))
        for kind, words in _KEYWORDS.items():
            self.words |= dict.fromkeys(words.split(), (kind, ""))
        self.words |= _UNITS | {"off the board": ("D", "")}
        for aliases in board.powers.values():
            for alias in aliases:
                if self.words[alias][0] == "O":
                    self.words[alias] = ("E", self.words[alias][1])
        phrases = [name.split() for name in self.words if " " in name]
        self._unfinished = {" ".join(p[:n]) for p in phrases for n in range(1, len(p))}
        self._endings = {phrase[-1] for phrase in phrases}

    def _add_place(self, name: str, *codes: str) -> None:
        self.words[name] = ("P" if self.board.seas.isdisjoint(codes) else "O", codes)

    def split(self, text: str) -> list[str]:
        words = _WORD.findall(text.lower())
        return words if self._endings.isdisjoint(words) else self._join_phrases(words)

    def tokens(self, text: str) -> tuple[str, tuple[Value, ...]]:
        """The shape, and the value of each token."""
        known = self.words.get
        tokens = [known(word, UNKNOWN) for word in self.split(text)]
        if not tokens:
            return "", ()
        kinds, values = zip(*tokens, strict=True)
        return "".join(kinds), values

    def shape(self, text: str) -> str:
        return self.tokens(text)[0]

    def _join_phrases(self, words: list[str]) -> list[str]:
        """Take the longest name at each point. The hyphen of Mid-Atlantic is not a move."""
        joined, start = [], 0
        while start < len(words):
            best = phrase = words[start]
            start = end = start + 1
            while phrase in self._unfinished and end < len(words):
                if words[end] != "-":
                    phrase += " " + words[end]
                    if phrase in self.words:
                        best, start = phrase, end + 1
                end += 1
            joined.append(best)
        return joined


@cache
def lexicon_of(board: Board) -> Lexicon:
    return Lexicon(board)
