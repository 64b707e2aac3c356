"""YAML files that remember the line of every key.

Every scalar is read as text, so ZIP 06460 and country NO survive; a form gives it its type.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode

from zine.core.files import fold, read_text
from zine.core.forms import Flaw, Form, Keys, describe
from zine.core.problems import Problems, Where

MOST_VALUES = 500_000  # with aliases written out
DEEPEST = 30


@dataclass(frozen=True)
class Document:
    path: Path
    data: Any
    lines: dict[Keys, int]

    def where(self, *keys: str | int) -> Where:
        """The line of a key, or of its nearest parent in the file."""
        found: Keys = ()
        for key in keys:
            step = (*found, fold(key) if isinstance(key, str) else key)
            if step in self.lines:
                found = step
        return Where(self.path, self.lines.get(found, 1))

    def report(self, flaws: list[Flaw], problems: Problems) -> None:
        for keys, message in flaws:
            problems.error(self.where(*keys), message)

    def fill[F: Form](self, form: type[F], problems: Problems) -> F | None:
        filled = filled_in(form, self.data)
        if isinstance(filled, list):
            self.report(filled, problems)
            return None
        return filled


def filled_in[F: Form](form: type[F], data: Any, *keys: str | int) -> F | list[Flaw]:
    try:
        return form.model_validate({} if data is None else data)
    except ValidationError as invalid:
        return [Flaw((*keys, *error["loc"]), describe(error)) for error in invalid.errors()]


def read_document(path: Path, problems: Problems) -> Document | None:
    text = read_text(path, problems)
    return None if text is None else parse_document(text, path, problems)


def parse_document(text: str, path: Path, problems: Problems) -> Document | None:
    text = text.replace("\xa0", " ")
    yaml = YAML(typ="safe", pure=True)
    yaml.max_depth = DEEPEST
    walk = _Walk(path, text, problems)
    try:
        root = yaml.compose(text)
        return Document(path, None if root is None else walk.value(root, ()), walk.lines)
    except _TooBig:
        problems.error(
            Where(path), f"holds over {MOST_VALUES:,} values or {DEEPEST} levels; simplify it"
        )
    except MarkedYAMLError as error:
        problems.error(*_explain(error, path, text))
    except YAMLError as error:
        problems.error(Where(path), f"is not valid YAML: {str(error).splitlines()[0]}")
    return None


def _explain(error: MarkedYAMLError, path: Path, text: str) -> tuple[Where, str]:
    cause = error.problem or error.context
    if cause.startswith("maximum depth"):
        return Where(path), f"is nested over {DEEPEST} levels deep; simplify it"
    # An unclosed quote or bracket is noticed later; the place to mend is where it opens.
    unclosed = any(word in (error.context or "") for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unclosed else error.problem_mark or error.context_mark
    line = mark.line if mark else 0
    if "\t" in text.split("\n")[line]:
        advice = "use spaces, not tabs"
    elif unclosed:
        advice = "look for a missing quote, bracket or colon"
    else:
        advice = "check the indentation, and put text that holds a colon in quotes"
    return Where(path, line + 1), f"is not valid YAML ({cause}); {advice}"


class _TooBig(Exception):
    pass


class _Walk:
    def __init__(self, path: Path, text: str, problems: Problems) -> None:
        self.path, self.text, self.problems = path, text, problems
        self.lines: dict[Keys, int] = {}
        self.values = 0

    def value(self, node: Node, keys: Keys) -> Any:
        self.values += 1
        if self.values > MOST_VALUES or len(keys) > DEEPEST:
            raise _TooBig
        self.lines.setdefault(keys, node.start_mark.line + 1)
        if isinstance(node, ScalarNode):
            return self.scalar(node)
        if isinstance(node, MappingNode):
            return self.mapping(node, keys)
        return [self.value(item, (*keys, index)) for index, item in enumerate(node.value)]

    def scalar(self, node: ScalarNode) -> str | None:
        if node.style is not None:
            return str(node.value)
        if re.match(r" +#\d", self.text[node.end_mark.index : node.end_mark.index + 8]):
            self.error(node, "YAML takes # to start a comment; put the whole text in quotes")
        return None if node.value in {"", "~", "null"} else str(node.value)

    def mapping(self, node: MappingNode, keys: Keys) -> dict[str, Any]:
        mapping = {}
        for key, value in node.value:
            if not isinstance(key, ScalarNode):
                self.error(key, "text that starts with { or [ needs quotes")
                continue
            inner = (*keys, fold(key.value))
            if first := self.lines.get(inner):
                self.error(key, f'"{key.value}" is already set on line {first}; keep one')
                continue
            self.lines[inner] = key.start_mark.line + 1
            mapping[key.value] = self.value(value, inner)
        return mapping

    def error(self, node: Node, message: str) -> None:
        self.problems.error(Where(self.path, node.start_mark.line + 1), message)
