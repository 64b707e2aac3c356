"""A file of Diplomacy test positions to their results."""

import json
from pathlib import Path
from typing import Any

from zine.core.documents import parse_document
from zine.core.files import MEGABYTE, read_text
from zine.core.forms import Flaw, Flawed
from zine.core.problems import Problems, Refusal
from zine.engines.diplomacy.judge import judge

LARGEST = 20 * MEGABYTE


def judge_file(path: Path) -> list[dict[str, Any]] | dict[str, Any]:
    problems = Problems()
    text = read_text(path, problems, LARGEST)
    if text is None:
        raise Refusal(problems)
    # The YAML reader takes JSON too and knows its lines, but is a hundred times slower.
    try:
        return _judge_all(json.loads(text, object_pairs_hook=_without_repeats))
    except ValueError, RecursionError, Flawed:
        document = parse_document(text, path, problems)
    if document is not None:
        try:
            answer = _judge_all(document.data)
            problems.stop_on_error()
            return answer
        except Flawed as flawed:
            document.report(flawed.flaws, problems)
    raise Refusal(problems)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(mapping := dict(pairs)) < len(pairs):
        raise ValueError("a key is repeated")
    return mapping


def _judge_all(data: Any) -> list[dict[str, Any]] | dict[str, Any]:
    if not isinstance(data, list):
        return judge(data)
    results, flaws = [], []
    for index, case in enumerate(data):
        try:
            results.append(judge(case))
        except Flawed as flawed:
            flaws += [Flaw((index, *keys), message) for keys, message in flawed.flaws]
    if flaws:
        raise Flawed(flaws)
    return results
