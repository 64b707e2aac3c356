"""The orders in force in one game, for the open issue."""

from pathlib import Path

from zine.core.manifest import last_manifest
from zine.core.problems import Problems, Where, refusal
from zine.core.workspace import Workspace
from zine.turns.play import Turn, play_game


def open_turn(root: Path, game: str) -> tuple[Turn, Problems]:
    workspace, problems = Workspace.open(root), Problems()
    folder = workspace.game_folder(game)
    manifest = last_manifest(workspace, problems)
    turn = play_game(workspace, folder, manifest, problems) if manifest else None
    problems.stop_on_error()
    if turn is None:
        raise refusal(Where(folder / "game.yaml"), "this game is over")
    return turn, problems
