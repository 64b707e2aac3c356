"""Names as players type them: any case, no accents, or cut short."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from anyascii import anyascii

from zine.core.files import words_of
from zine.core.problems import listed

MOST_CHOICES_SHOWN = 12


class UnknownName(ValueError):
    def __init__(self, message: str, *, ambiguous: bool = False) -> None:
        super().__init__(message)
        self.ambiguous = ambiguous


@lru_cache(4096)
def plain_words(text: str) -> tuple[str, ...]:
    """`The Frog & Peach` is frog, peach; `Renée’s` is renees."""
    words = words_of(anyascii(text).replace("'", ""))
    return tuple(word for word in words if word not in {"the", "a", "an", "and"}) or tuple(words)


class Names:
    """Finds the one thing that a name can mean. A misspelling is suggested, never assumed."""

    def __init__(self, kind: str, names: Mapping[str, Iterable[str]] | Iterable[str]) -> None:
        """`names` may map each name to its other names."""
        self.kind = kind
        others = names if isinstance(names, Mapping) else dict.fromkeys(names, ())
        self._spellings = [
            (plain_words(text), name) for name in others for text in (name, *others[name]) if text
        ]
        self._exact: dict[str, dict[str, None]] = {}
        for words, name in self._spellings:
            self._exact.setdefault("".join(words), {})[name] = None

    def exactly(self, text: str) -> str | None:
        found = self._exact.get("".join(plain_words(text)), {})
        return next(iter(found)) if len(found) == 1 else None

    def find(self, text: str) -> str:
        """The whole name, else its first letters, else the first letters of some of its words."""
        typed = plain_words(text)
        if not typed:
            raise UnknownName(f"say which {self.kind}")
        joined = "".join(typed)
        found = list(
            self._exact.get(joined)
            or {
                name: None
                for words, name in self._spellings
                if "".join(words).startswith(joined) or _abbreviates(typed, words)
            }
        )
        if len(found) == 1:
            return found[0]
        if found:
            choices = listed(found[:MOST_CHOICES_SHOWN], "or")
            raise UnknownName(f'"{text}" could be {choices}', ambiguous=True)
        raise UnknownName(f'there is no {self.kind} "{text}"{self._advice(joined)}')

    def _advice(self, joined: str) -> str:
        parts = {part: name for words, name in self._spellings for part in ("".join(words), *words)}
        if close := get_close_matches(joined, parts, 1, 0.7):
            return f'; did you mean "{parts[close[0]]}"?'
        names = list(dict.fromkeys(name for _, name in self._spellings))
        return f"; use {listed(names, 'or')}" if 0 < len(names) <= MOST_CHOICES_SHOWN else ""


def _abbreviates(typed: tuple[str, ...], words: tuple[str, ...]) -> bool:
    if len(typed) == 1 and len(typed[0]) < 3:  # an initial stands for the first word only
        return False
    rest = iter(words)
    return all(any(word.startswith(part) for word in rest) for part in typed)
