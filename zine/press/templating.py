"""Jinja over the editor's templates, then the engines', then the stock ones."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jinja2 import (
    ChoiceLoader,
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    PrefixLoader,
    StrictUndefined,
    TemplateNotFound,
    TemplateSyntaxError,
)

from zine.core.files import files_under
from zine.core.problems import Problem, Problems, Where, suggest


class Templates:
    def __init__(self, own: Path, stock: Sequence[Path], cache: Path, problems: Problems) -> None:
        self._folders, self._problems = [own, *stock], problems
        cache.mkdir(parents=True, exist_ok=True)
        self._jinja = Environment(
            loader=ChoiceLoader(
                # `{% extends "stock/masthead.html" %}` lets an override keep most of its original.
                [
                    FileSystemLoader(self._folders, "utf-8-sig"),
                    PrefixLoader({"stock": FileSystemLoader(stock)}),
                ]
            ),
            bytecode_cache=FileSystemBytecodeCache(str(cache)),
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
        )
        names = {p.relative_to(folder).as_posix() for folder in stock for p in files_under(folder)}
        for path in files_under(own):
            name = path.relative_to(own).as_posix()
            if name not in names and "did you mean" in (advice := suggest(name, sorted(names))):
                problems.note(Where(path), f"overrides no stock template; {advice}")

    def render(self, name: str, **values: Any) -> str | None:
        try:
            return self._jinja.get_template(name).render(values)
        except Exception as error:  # a template is the editor's code, and can raise anything
            self._problems.add_once(Problem(self._where(error, name), _cause(error)))
            return None

    def _where(self, error: Exception, name: str) -> Where:
        if isinstance(error, TemplateSyntaxError) and error.filename:
            return Where(Path(error.filename), error.lineno)
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            if frame.filename.endswith(".html"):
                return Where(Path(frame.filename), frame.lineno or 1)
        return Where(self._folders[0] / name)


def _cause(error: Exception) -> str:
    if isinstance(error, TemplateNotFound):
        return f'there is no template "{error.name}"; add it, or mend the name'
    if isinstance(error, UnicodeError):
        return "a template used here is not UTF-8 text; save it as UTF-8"
    return f"template error: {error}"
