"""Orders that were put where no turn would read them."""

from zine.core.files import file_checksum, files_under, listing
from zine.core.problems import Problems, Where
from zine.core.workspace import Workspace
from zine.turns.history import RESULT, Result


def query_strays(workspace: Workspace, game: str, last: Result | None, problems: Problems) -> None:
    turn = workspace.turn(game, workspace.issue)
    advice = f"move it to {turn / 'orders'}/ to play it, or else out of the game's folder"
    for path in listing(turn):
        if path.name not in {"orders", "rulings.yaml", RESULT}:
            problems.query(
                Where(path), f"is not read: a turn has only orders/ and rulings.yaml; {advice}"
            )
    for path in listing(turn.parent):
        if path.name not in {"game.yaml", "secret"} and not path.name.isdecimal():
            problems.query(Where(path), f"is not in any turn; {advice}")
    if last is not None and workspace.previous is not None:
        closed = workspace.turn(game, workspace.previous) / "orders"
        for path in files_under(closed):
            if last.orders.get(path.relative_to(closed).as_posix()) != file_checksum(path):
                problems.query(
                    Where(path),
                    f"came or changed after issue {workspace.previous} was published; {advice}",
                )
