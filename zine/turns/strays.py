"""Orders that were put where no turn would read them."""

from difflib import get_close_matches

from zine.core.files import file_checksum, files_under, listing
from zine.core.problems import Problems, Where
from zine.core.workspace import Workspace, numbered
from zine.turns.games import Game
from zine.turns.history import RESULT, Result
from zine.turns.options import TABLES


def query_strays(workspace: Workspace, game: Game, last: Result | None, problems: Problems) -> None:
    turn = workspace.turn(game.name, workspace.issue)
    advice = f"move it to {turn / 'orders'}/ to play it, or else out of the game's folder"
    own = ["game.yaml", "secret", *{TABLES} & game.engine.options_type.model_fields.keys()]
    expected = {turn: ["orders", "rulings.yaml", RESULT], turn.parent: own}
    for folder, names in expected.items():
        for path in listing(folder):
            if path.name not in names and not (folder != turn and path.name.isdecimal()):
                meant = get_close_matches(path.name.lower(), names, 1)
                cure = f"rename it {meant[0]}" if meant else advice
                problems.query(Where(path), f"is not read here; {cure}")
    for issue in numbered(turn.parent):
        if issue > workspace.issue and files_under(workspace.turn(game.name, issue) / "orders"):
            problems.note(
                Where(workspace.turn(game.name, issue) / "orders"),
                f"is not played until issue {issue}; the open issue is {workspace.issue}",
            )
    if last is not None and workspace.previous is not None:
        closed = workspace.turn(game.name, workspace.previous) / "orders"
        for path in files_under(closed):
            if last.orders.get(path.relative_to(closed).as_posix()) != file_checksum(path):
                problems.query(
                    Where(path),
                    f"came or changed after issue {workspace.previous} was published; {advice}",
                )
