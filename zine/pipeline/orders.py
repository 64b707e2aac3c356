"""The orders in force in one game, for the open issue."""

from pathlib import Path

from zine.core.files import fold
from zine.core.manifest import last_manifest
from zine.core.problems import Problems, Where, refusal, suggest
from zine.core.workspace import Workspace
from zine.turns.play import Turn, play_game


def open_turn(root: Path, game: str) -> tuple[Turn, Problems]:
    workspace, problems = Workspace.open(root), Problems()
    folders = workspace.game_folders()
    folder = next((f for f in folders if fold(f.name) == fold(Path(game).name)), None)
    if folder is None:
        advice = suggest(game, (folder.name for folder in folders))
        raise refusal(Where(workspace.games), f'there is no game "{game}"; {advice}')
    manifest = last_manifest(workspace, problems)
    turn = play_game(workspace, folder, manifest, problems) if manifest else None
    problems.stop_on_error()
    if turn is None:
        raise refusal(Where(folder / "game.yaml"), "this game is over")
    return turn, problems
