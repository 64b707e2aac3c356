"""Varied prose: each kind of news has several wordings, used in turn from issue to issue."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from zlib import crc32

from zine.core.problems import listed

_CHOICE = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")
_BLANK = re.compile(r"\{(\w+)\}")


class Phrasebook:
    """A wording has blanks such as `{name}`, and choices such as `[sadly|alas]`.

    `{Name}` is the same blank with a capital. Keep `used` in the game's state, so that no
    wording comes again until all of its kind have had their turn. It rolls no dice.
    """

    def __init__(
        self, phrases: Mapping[str, Sequence[str]], used: Mapping[str, int], seed: str = ""
    ) -> None:
        """Games with different seeds start on different wordings."""
        self._phrases, self._seed = phrases, seed
        self.used = dict(used)

    def say(self, kind: str, /, **blanks: object) -> str:
        wordings = self._phrases[kind]
        times = self.used.get(kind, 0)
        self.used[kind] = times + 1
        rounds, place = divmod(times + crc32(f"{self._seed} {kind}".encode()), len(wordings))

        def choose(choice: re.Match[str]) -> str:
            options = choice[1].split("|")
            return options[(rounds + crc32(choice[0].encode())) % len(options)]

        def fill(blank: re.Match[str]) -> str:
            text = str(blanks[blank[1].lower()])
            return text[:1].upper() + text[1:] if blank[1][0].isupper() else text

        return _BLANK.sub(fill, _CHOICE.sub(choose, wordings[place]))


def blanks_in(wording: str) -> set[str]:
    return {name.lower() for name in _BLANK.findall(wording)}


def faults_in(kind: str, wordings: Sequence[str], blanks: Collection[str]) -> Iterator[str]:
    """For checking a gamemaster's own wordings before they are needed."""
    text = " ".join(wordings)
    for unknown in sorted(blanks_in(text).difference(blanks)):
        choices = listed((f"{{{blank}}}" for blank in sorted(blanks)), "or")
        yield f'"{kind}" has no blank {{{unknown}}}; use {choices}'
    if re.search(r"[{}]", _BLANK.sub("", text)):
        yield f'"{kind}" has a stray brace; a blank is one word between two'
    if not all(map(str.strip, wordings)):
        yield f'"{kind}" has an empty wording'
