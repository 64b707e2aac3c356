"""Commands that start things."""

from pathlib import Path

import click

from zine.cli.printing import show


@click.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--sample", is_flag=True, help="Copy the sample zine, with games and readers.")
def new(folder: Path, sample: bool) -> None:
    """Start a zine in FOLDER."""
    from zine.pipeline.scaffold import new_zine

    show(new_zine(folder, sample=sample))


@click.command()
@click.argument("name")
@click.option("--engine", default="diplomacy", show_default=True)
def game(name: str, engine: str) -> None:
    """Open a game in games/NAME."""
    from zine.pipeline.scaffold import new_game

    show(new_game(Path(), name, engine.lower()))


@click.command()
def setup() -> None:
    """Install Pango and HarfBuzz, if they are missing."""
    from zine.press import libraries

    if libraries.missing_libraries() and not libraries.install_libraries():
        raise click.ClickException(libraries.missing_libraries_advice())


COMMANDS = [new, game, setup]
