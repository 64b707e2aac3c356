"""What a finished job has to tell the editor."""

from typing import NamedTuple

from zine.core.problems import Problems


class Summary(NamedTuple):
    problems: Problems  # queries and notes; an error raises Refusal instead
    lines: list[str]
