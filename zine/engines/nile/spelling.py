"""The words of orders, as players spell them."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from zine.core.names import Names, UnknownName, plain_words

NEAR = 0.8  # a slip of one letter in five
SHORTEST_SLIP = 4


class Vocabulary(Names):
    """A short, closed list, in which a slip of the pen is safe to forgive."""

    def __init__(self, kind: str, names: Mapping[str, Iterable[str]] | Iterable[str]) -> None:
        super().__init__(kind, names)
        self._meanings = {"".join(words): name for words, name in self._spellings}

    def nearly(self, text: str) -> str | None:
        """The one word that this is, or is a slip for."""
        typed = "".join(plain_words(text))
        if typed in self._meanings or len(typed) < SHORTEST_SLIP:
            return self._meanings.get(typed)
        near = {self._meanings[word] for word in get_close_matches(typed, self._meanings, 3, NEAR)}
        near |= {name for word, name in self._meanings.items() if _transposed(typed, word)}
        return near.pop() if len(near) == 1 else None

    def find(self, text: str) -> str:
        try:
            return super().find(text)
        except UnknownName as unknown:
            # More words than one may be a name and a remark on it, which must not be lost.
            if not unknown.ambiguous and len(text.split()) == 1 and (name := self.nearly(text)):
                return name
            raise


def _transposed(typed: str, word: str) -> bool:
    return len(typed) == len(word) and any(
        typed[:n] + typed[n + 1] + typed[n] + typed[n + 2 :] == word for n in range(len(word) - 1)
    )
