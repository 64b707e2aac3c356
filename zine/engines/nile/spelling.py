"""The words of orders, as players spell them."""

from collections.abc import Iterable, Mapping

from zine.core.names import Names, UnknownName, plain_words

SHORTEST_SLIP = 4
# Everyday words that lie one letter from one of the game's, and may be meant as they stand.
_NO_SLIPS = frozenset(
    """appear attach avid bass beakers beat beaters bolt boot boots bury busy came cane canon
    canons curry dawn drown explore explored fellow flight flood fold food fool foot ford fort
    fright guided hare here hide hike hired hole hope horde hordes hose hoses house houses hunter
    last lane late like list loose lose loss lots made mode model mole more moved movie omen oxen
    peddlers plain plane plant play police posters potters pray present refuge rent reset retired
    reuse rice ridge rise rude sack said seat sent sink slaves slay soil stab star stick stock
    stray swap tract trail trails train trains wager waiter wall want""".split()  # noqa: SIM905
)


class Vocabulary(Names):
    """A short, closed list, in which a slip of the pen is safe to forgive."""

    def __init__(
        self, kind: str, names: Mapping[str, Iterable[str]] | Iterable[str], shortest: int = 1
    ) -> None:
        """A name may be cut short, to no fewer than `shortest` letters."""
        super().__init__(kind, names)
        self._meanings = {"".join(words): name for words, name in self._spellings}
        self._shortest = shortest

    def nearly(self, text: str) -> str | None:
        """The one word that this is, or is a slip for."""
        typed = "".join(plain_words(text))
        if typed in self._meanings or len(typed) < SHORTEST_SLIP or typed in _NO_SLIPS:
            return self._meanings.get(typed)
        near = {name for word, name in self._meanings.items() if _is_slip(typed, word)}
        return near.pop() if len(near) == 1 else None

    def resembles(self, word: str) -> bool:
        """Whether this may be a slip, even if it is a word in its own right."""
        return any(_is_slip(word.casefold(), known) for known in self._meanings)

    def find(self, text: str) -> str:
        try:
            name = super().find(text)
        except UnknownName as unknown:
            # More words than one may be a name and a remark on it, which must not be lost.
            if not unknown.ambiguous and len(text.split()) == 1 and (near := self.nearly(text)):
                return near
            raise
        typed = "".join(plain_words(text))
        is_start = any(word.startswith(typed) for word in self._meanings)
        if self._shortest > 1 and not (is_start and len(typed) >= self._shortest):
            raise UnknownName(f'there is no {self.kind} "{text}"; did you mean "{name}"?')
        return name


def _is_slip(typed: str, word: str) -> bool:
    """One letter is wrong, extra or missing, or two are swapped. A new first one is a new word."""
    same = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), None)
    if same is None:
        return abs(len(typed) - len(word)) == 1
    ours, theirs = typed[same:], word[same:]
    if ours[1::-1] + ours[2:] == theirs:
        return True
    return same > 0 and (ours[1:] in (theirs, theirs[1:]) or ours == theirs[1:])
