"""What goes to a compositor, and what comes back when it cannot be set."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from zine.core.files import read_text
from zine.core.problems import Problem, Problems, Where


class Job(NamedTuple):
    html: str
    paper: str
    sources: Sequence[Path]  # the files that its words come from, the chief one first
    engine: str = ""  # whose style sheet applies too

    @property
    def work(self) -> int:
        """In characters of HTML. A map in a data URL sets about five times as fast as text."""
        in_pictures = sum(map(len, re.findall(r'"data:[^"]*"', self.html)))
        return len(self.html) - in_pictures * 4 // 5


class Complaint(NamedTuple):
    message: str
    clue: str = ""  # words to look for in the sources
    file: Path | None = None
    line: int = 0

    def located(self, job: Job) -> Problem:
        sources = [self.file] if self.file else job.sources
        for path in sources if self.clue else ():
            before, found, _ = (read_text(path, Problems()) or "").partition(self.clue)
            if found:
                return Problem(Where(path, before.count("\n") + 1), self.message)
        return Problem(Where(sources[0], self.line or 1), self.message)
