"""Telling a letter's press, which is printed, from the rest, which is private.

Press is the line that starts with `Press:`, or everything from there to `End press`. A
signature or an aside often follows without a gap, so a line below joins it only where a
sentence was plainly wrapped.
"""

import re
from collections.abc import Iterator, Sequence

from zine.core.problems import Line

WRAPPED_FROM = 60  # characters; mail programs and editors wrap at about 70 to 80

_START = re.compile(r"[\s#*]*press\s*(?:\**:\**\s*(.*)|\W*$)", re.IGNORECASE)
_END = re.compile(r"\W*end\s*(?:of\s+)?press\W*", re.IGNORECASE)


def split_press(lines: Sequence[Line]) -> Iterator[tuple[Line, str | None]]:
    """Each line outside the press with None, and each press's first line with its whole text."""
    number = 0
    while number < len(lines):
        line = lines[number]
        number += 1
        if start := _START.match(line.text):
            text, number = _text(start[1] or "", lines, number)
            yield line, text.strip()
        else:
            yield line, None


def _text(first: str, lines: Sequence[Line], number: int) -> tuple[str, int]:
    """The press, and the number of the first line after it."""
    for end in range(number, len(lines)):
        if _END.fullmatch(lines[end].text):
            return "\n".join([first, *(line.text.strip() for line in lines[number:end])]), end + 1
        if _START.match(lines[end].text):
            break
    text = first.strip()
    while number < len(lines) and _continues(text, lines[number - 1].text, lines[number].text):
        text = f"{text} {lines[number].text.strip()}".strip()
        number += 1
    return text, number


def _continues(text: str, above: str, line: str) -> bool:
    if not text:  # `Press:` stands alone as a heading
        return bool(line.strip()) and not _START.match(line)
    return len(above) >= WRAPPED_FROM and line.lstrip()[:1].islower()
