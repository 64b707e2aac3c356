"""The `zine` command. Exit status: 0 done, 1 the files have a problem, 2 wrong usage."""

import atexit
import gc
from pathlib import Path
from typing import Any

import click

from zine.cli import games, issue, setup
from zine.cli.printing import show_problems
from zine.core.problems import Problem, Refusal, Where


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            show_problems(refusal.problems)
        except BrokenPipeError:
            raise
        except OSError as error:  # a full disk, a read-only folder
            show_problems([Problem(Where(Path(error.filename or ".")), error.strerror or "failed")])
        raise click.exceptions.Exit(1)


@click.group(
    cls=_Commands,
    commands=[*setup.COMMANDS, *issue.COMMANDS, *games.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="zine")
def main() -> None:
    """Publish the play-by-mail zine in the current folder."""
    # A command is short and makes little garbage, so looking for it is wasted time.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
