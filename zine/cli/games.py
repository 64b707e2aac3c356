"""Commands for the gamemaster."""

from pathlib import Path
from typing import Any

import click

from zine.cli.printing import show, show_json, show_problems

_json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


@click.command()
@click.argument("game")
@_json_option
def orders(game: str, as_json: bool) -> None:
    """Show the orders in force in GAME for the open issue."""
    from zine.pipeline.orders import open_turn

    turn, problems = open_turn(Path(), game)
    readings = turn.readings.items()
    if as_json:
        show_json(
            {
                "turn": turn.resolution.title,
                "orders": {seat.upper(): r.listed for seat, r in readings if r.listed},
                "problems": {
                    seat.upper(): [fault.summary() for fault in reading.faults]
                    for seat, reading in readings
                    if reading.faults
                },
                "missing": [seat.upper() for seat in turn.missing],
                "queries": list(map(str, problems.queries)),
            }
        )
        return
    click.echo(f"{turn.game.title}, {turn.resolution.title}")
    for seat, reading in readings:
        illegal = [f"{f.text!r}: {f.message}" for f in reading.faults if f.kind == "illegal"]
        _show_block(seat, [*reading.listed, *illegal])
    if turn.missing:
        click.echo(f"No orders from {', '.join(turn.missing)}")
    show_problems(problems)


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@_json_option
@click.option(
    "--map",
    "picture",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also draw the result, in this .svg or .pdf file.",
)
def judge(file: Path, as_json: bool, picture: Path | None) -> None:
    """Adjudicate the Diplomacy positions in a YAML or JSON FILE."""
    from zine.pipeline.judging import judge_file

    if picture and picture.suffix.lower() not in {".svg", ".pdf"}:
        raise click.BadParameter("its name must end in .svg or .pdf", param_hint="--map")
    answer = judge_file(file)
    if picture:
        from zine.pipeline.judged_maps import write_maps

        for path in write_maps(file, picture):
            click.echo(f"Wrote {path}", err=True)
    if as_json:
        show_json(answer)
    elif isinstance(answer, list):
        for number, result in enumerate(answer, 1):
            click.secho(f"Position {number}", bold=True)
            _show_result(result)
    else:
        _show_result(answer)


@click.command()
@click.argument("game")
@click.argument("table", required=False)
def tables(game: str, table: str | None) -> None:
    """List the stock tables of GAME, or print one of them."""
    from zine.pipeline.guides import stock_table

    click.echo(stock_table(Path(), game, table).rstrip())


@click.command()
@click.argument("game", required=False)
def guide(game: str | None) -> None:
    """Write the players' guide to GAME, or to every game that has one."""
    from zine.pipeline.guides import write_guides

    show(write_guides(Path(), game))


def _show_result(result: dict[str, Any]) -> None:
    for power in sorted(result["results"].keys() | result["problems"].keys()):
        lines = [
            f"{row['order']:<28}{'' if row['succeeded'] else 'FAILS: '}{row['reason']}"
            for row in result["results"].get(power, ())
        ]
        lines += [
            f"{row['text']!r:<27} {row['kind'].upper()}: {row['message']}"
            for row in result["problems"].get(power, ())
        ]
        _show_block(power.title(), lines)
    retreats = result["retreats"].items()
    _show_block("Dislodged", [f"{unit}: {', '.join(to) or 'destroyed'}" for unit, to in retreats])
    for key in ("units", "centres"):
        _show_block(key.title(), [f"{p.title()}: {', '.join(x)}" for p, x in result[key].items()])
    if result["winner"]:
        click.echo(f"{result['winner'].title()} wins")


def _show_block(heading: str, lines: list[str]) -> None:
    if lines:
        click.echo("\n  ".join([heading, *lines]))


COMMANDS = [orders, judge, tables, guide]
