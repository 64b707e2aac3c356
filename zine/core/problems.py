"""Things to tell the editor, each tied to a file and a line."""

from collections.abc import Iterable
from difflib import get_close_matches
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple


class Where(NamedTuple):
    file: Path
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Line(NamedTuple):
    """One line of a file that somebody sent."""

    text: str
    where: Where


class Severity(StrEnum):
    ERROR = "error"  # nothing is written until it is mended
    QUERY = "query"  # the issue is a proof until the gamemaster answers
    NOTE = "note"


class Problem(NamedTuple):
    where: Where
    message: str
    severity: Severity = Severity.ERROR

    def __str__(self) -> str:
        label = "" if self.severity is Severity.ERROR else f"{self.severity}: "
        text = f"{self.where}: {label}{self.message}"
        # A player's text must not steer the editor's terminal.
        return "".join(c if c.isprintable() else " " for c in text)


class Problems(list[Problem]):
    """Collects problems, so that one run reports them all."""

    def error(self, where: Where, message: str) -> None:
        self.append(Problem(where, message))

    def query(self, where: Where, message: str) -> None:
        self.append(Problem(where, message, Severity.QUERY))

    def note(self, where: Where, message: str) -> None:
        self.append(Problem(where, message, Severity.NOTE))

    def add_once(self, problem: Problem) -> None:
        """For a fault in something that many pieces share, such as a template."""
        if problem not in self:
            self.append(problem)

    @property
    def errors(self) -> list[Problem]:
        return [p for p in self if p.severity is Severity.ERROR]

    @property
    def queries(self) -> list[Problem]:
        return [p for p in self if p.severity is Severity.QUERY]

    def stop_on_error(self) -> None:
        if self.errors:
            raise Refusal(self)


class Refusal(Exception):
    """The job cannot be done, and nothing was written."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = Problems(problems)
        super().__init__("\n".join(map(str, self.problems.errors)))


def refusal(where: Where, message: str) -> Refusal:
    return Refusal([Problem(where, message)])


def suggest(word: str, choices: Iterable[str]) -> str:
    """End a message about a wrong name: the likely one, or else all of them."""
    by_case = {choice.casefold(): choice for choice in choices}
    if close := get_close_matches(word.casefold(), by_case, 1, 0.7):
        return f'did you mean "{by_case[close[0]]}"?'
    return f"use one of: {', '.join(by_case.values())}" if by_case else "there are none"


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """`A, B and C`."""
    *most, final = list(items) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final
