"""What the commands print."""

import json
import sys
from collections.abc import Iterable
from typing import Any

import click

from zine.core.problems import Problem, Severity
from zine.pipeline.summary import Summary

_COLOURS = {Severity.NOTE: None, Severity.QUERY: "yellow", Severity.ERROR: "red"}


def show_problems(problems: Iterable[Problem]) -> None:
    """The gravest come last, where the eye falls."""
    for problem in sorted(problems, key=lambda p: (list(_COLOURS).index(p.severity), p.where)):
        is_error = problem.severity is Severity.ERROR
        click.secho(str(problem), fg=_COLOURS[problem.severity], err=is_error)


def show(summary: Summary) -> None:
    show_problems(summary.problems)
    if summary.problems.queries:
        click.echo(
            "Answer a query on an order in rulings.yaml, beside its orders folder:\n"
            "  - player: NAME\n"
            '    restate: "the line as written"    # or void, or ignore, without read_as\n'
            '    read_as: "the order to play"'
        )
    for line in summary.lines:
        click.echo(line)


def show_json(data: Any) -> None:
    click.echo(json.dumps(data))


def show_progress(done: int, total: int) -> None:
    if sys.stderr.isatty():
        line = f"Setting piece {done} of {total}" if done < total else ""
        click.echo(f"\r\x1b[K{line}", err=True, nl=False)
