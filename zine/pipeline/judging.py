"""A file of Diplomacy test positions to their results."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from zine.core.documents import parse_document
from zine.core.files import MEGABYTE, read_text
from zine.core.forms import Flaw, Flawed
from zine.core.problems import Problems, Refusal
from zine.engines.diplomacy.judge import judge

LARGEST = 20 * MEGABYTE


def judge_file(path: Path) -> list[dict[str, Any]] | dict[str, Any]:
    return each_position(path, judge)


def each_position[T](path: Path, work: Callable[[Any], T]) -> list[T] | T:
    problems = Problems()
    text = read_text(path, problems, LARGEST)
    if text is None:
        raise Refusal(problems)
    # The YAML reader takes JSON too and knows its lines, but is a hundred times slower.
    try:
        return _each(json.loads(text, object_pairs_hook=_without_repeats), work)
    except ValueError, RecursionError, Flawed:
        document = parse_document(text, path, problems)
    if document is not None:
        try:
            answer = _each(document.data, work)
            problems.stop_on_error()
            return answer
        except Flawed as flawed:
            document.report(flawed.flaws, problems)
    raise Refusal(problems)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return mapping


def _each[T](data: Any, work: Callable[[Any], T]) -> list[T] | T:
    if not isinstance(data, list):
        return work(data)
    results, flaws = [], []
    for index, case in enumerate(data):
        try:
            results.append(work(case))
        except Flawed as flawed:
            flaws += [Flaw((index, *keys), message) for keys, message in flawed.flaws]
    if flaws:
        raise Flawed(flaws)
    return results
