"""Commands on the open issue."""

from pathlib import Path

import click

from zine.cli.printing import show, show_progress
from zine.pipeline import jobs


@click.command()
def build() -> None:
    """Resolve every game; write the issue, labels and private sheets."""
    show(jobs.build(Path(), show_progress))


@click.command()
def check() -> None:
    """List every problem and query, and who has not sent orders."""
    show(jobs.check(Path(), show_progress))


@click.command()
@click.option("--issue", type=click.IntRange(min=0), help="For this issue, not the open one.")
def labels(issue: int | None) -> None:
    """Write only the labels."""
    from zine.pipeline import labelling

    show(labelling.labels(Path(), issue))


@click.command()
def publish() -> None:
    """Freeze the open issue and open the next. Sends nothing."""
    show(jobs.publish(Path(), show_progress))


COMMANDS = [build, check, labels, publish]
