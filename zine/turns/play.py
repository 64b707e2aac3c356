"""One game's turn for the open issue, from its files to its result. Nothing is written."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from zine.core.files import file_checksum, files_under, read_text
from zine.core.forms import Flawed
from zine.core.manifest import Manifest
from zine.core.problems import Problems, Where
from zine.core.workspace import Workspace, numbered
from zine.mailroom.typed import read_typed_file
from zine.turns.dice import Dice, fingerprint
from zine.turns.games import Game, load_game
from zine.turns.history import RESULT, Result, load_result
from zine.turns.protocol import Letter, Nicknamed, Reading, Resolution
from zine.turns.rulings import Rulings, read_rulings
from zine.turns.strays import query_strays


@dataclass(frozen=True)
class Turn:
    game: Game
    opening: bool  # the game's first issue in this zine
    readings: Mapping[str, Reading[Any]]
    missing: Sequence[str]  # seats that owe orders
    resolution: Resolution[Any]
    notes: Sequence[str]
    revealed_secret: str  # empty until the game ends
    result: Result


def play_games(workspace: Workspace, manifest: Manifest, problems: Problems) -> list[Turn]:
    turns = (play_game(workspace, f, manifest, problems) for f in workspace.game_folders())
    return [turn for turn in turns if turn is not None]


def play_game(
    workspace: Workspace, folder: Path, manifest: Manifest, problems: Problems
) -> Turn | None:
    """None where the game is over, or a problem stops it."""
    latest = manifest.games.get(folder.name)
    if latest and latest.finished:
        return None
    game = load_game(folder, problems)
    if game is None:
        return None
    errors = len(problems.errors)
    last = load_result(workspace, game.name, latest, problems) if latest else None
    if latest is None:
        _refuse_foreign_results(workspace, game, problems)
    elif last and last.engine != game.engine_name:
        problems.error(game.document.where("engine"), f"this game began as {last.engine}")
    secret = _secret(game, last, problems)
    engine, states = game.engine, TypeAdapter(game.engine.state_type)
    opening_dice, state = Dice(secret, "start"), None
    if last and last.engine == game.engine_name:
        state = states.validate_python(last.state)
    elif latest is None and (secret or not engine.uses_dice):
        try:
            state = engine.start(game.options, list(game.players), opening_dice)
        except Flawed as flawed:
            game.document.report(flawed.flaws, problems)
    if isinstance(engine, Nicknamed):
        if state is None:  # its files and rulings cannot be matched to their players
            return None
        game = game.also_known_as(engine.other_names(state))
    turn = workspace.turn(game.name, workspace.issue)
    rulings = read_rulings(turn / "rulings.yaml", game, problems)
    letters = _letters(turn / "orders", game, rulings, problems)
    query_strays(workspace, game, last, problems)
    if len(problems.errors) > errors:
        return None

    awaited = engine.awaited(state)
    for seat in awaited:
        if seat not in game.players:
            problems.error(
                game.document.where("players"),
                f'{seat} has no player; name one, or write "{seat}: vacant"',
            )
    readings = _readings(game, state, letters, rulings, problems)
    orders = {seat: reading.orders for seat, reading in readings.items()}
    turns_played = last.turns_played if last else 0
    dice = Dice(secret, str(turns_played + 1))
    all_rulings = [*rulings.on_orders, *rulings.decrees]
    try:
        resolution = engine.resolve(game.options, state, orders, all_rulings, dice)
    except Flawed as flawed:
        game.document.report(flawed.flaws, problems)
        return None
    problems.extend(resolution.problems)
    missing = [
        seat
        for seat in awaited
        if seat in game.players
        and not game.players[seat].absent
        and not (seat in readings and readings[seat].sent)
    ]
    result = Result(
        engine=game.engine_name,
        title=resolution.title,
        turns_played=turns_played + resolution.played,
        state=states.dump_python(resolution.state, mode="json"),
        public=to_jsonable_python(resolution.public),
        private=to_jsonable_python(dict(resolution.private)),
        rolls=opening_dice.log + dice.log,
        dice_fingerprint=secret and fingerprint(secret),
        orders={
            path.relative_to(turn / "orders").as_posix(): file_checksum(path)
            for path in files_under(turn / "orders")
        },
    )
    revealed = secret if resolution.finished else ""
    return Turn(game, last is None, readings, missing, resolution, rulings.notes, revealed, result)


def _refuse_foreign_results(workspace: Workspace, game: Game, problems: Problems) -> None:
    """A renamed game must not start again from the beginning."""
    for issue in numbered(game.folder):
        path = workspace.turn(game.name, issue) / RESULT
        if issue < workspace.issue and path.exists():
            problems.error(
                Where(path),
                f'no game "{game.name}" was published; give its folder the name it had',
            )
            return


def _secret(game: Game, last: Result | None, problems: Problems) -> str:
    if not game.engine.uses_dice:
        return ""
    path = game.folder / "secret"
    secret = (read_text(path, problems) or "").strip() if path.exists() else ""
    if last and fingerprint(secret) != last.dice_fingerprint:
        problems.error(Where(path), "is not the secret that the game began with; restore it")
    elif not secret:
        problems.error(Where(path), f'this game needs a dice secret; run: zine game "{game.name}"')
    return secret


def _letters(
    folder: Path, game: Game, rulings: Rulings, problems: Problems
) -> dict[str, list[Letter]]:
    letters: dict[str, list[Letter]] = {}
    paths = files_under(folder)
    for name, where in rulings.ignored_files.items():
        if all(path.name != name for path in paths):
            problems.query(where, f'this ruling does nothing: there is no "{name}" in {folder}/')
    for path in paths:
        if path.name not in rulings.ignored_files:
            by_seat, rank = read_typed_file(path, game.seat_names, problems)
            for seat, lines in by_seat.items():
                letters.setdefault(seat, []).append(
                    Letter(lines, rank, f"{game.title} {game.name}")
                )
    return letters


def _readings(
    game: Game, state: Any, letters: dict[str, list[Letter]], rulings: Rulings, problems: Problems
) -> dict[str, Reading[Any]]:
    readings = {}
    for seat in sorted(letters):
        own = [ruling for ruling in rulings.on_orders if ruling.seat == seat]
        readings[seat] = reading = game.engine.read(game.options, state, seat, letters[seat], own)
        problems.extend(reading.problems)
        for fault in reading.faults:
            if fault.kind != "illegal":
                problems.query(fault.where, f'{seat}: "{fault.text}": {fault.message}')
    for ruling in rulings.on_orders:
        if ruling.seat not in letters:
            problems.query(ruling.where, ruling.unmatched())
    return readings
