"""New zines and new games."""

import json
import secrets
import shlex
import sys
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from zine.archive.freeze import open_issue
from zine.core.files import files_under, listing, write_whole
from zine.core.problems import Problems, Where, refusal
from zine.core.stock import SAMPLE
from zine.core.workspace import Workspace, exclusive
from zine.pipeline.summary import Summary
from zine.turns.games import load_game
from zine.turns.registry import load_engine

_BLANK = files(__package__) / "blank"
_GAME = """\
engine: {engine}
title: {title}

# Orders go to the zine's address, unless the gamemaster has one here.
# gamemaster: {{name: A. N. Umpire, email: umpire@example.org}}

{example}"""


def new_zine(folder: Path, *, sample: bool = False) -> Summary:
    if folder.is_file() or listing(folder):
        raise refusal(Where(folder), "is not empty; name a new folder")
    contents = {
        "zine.yaml": _blank("zine.yaml"),
        "subscribers.csv": _blank("subscribers.csv"),
        ".gitignore": b"/.venv/\n/build/\n",
        ".gitattributes": b"# Keep the checksums of published files true.\n* -text\n",
        "Makefile": _makefile(),
    }
    if sample:
        paths = [SAMPLE / "zine.yaml", SAMPLE / "subscribers.csv"]
        paths += files_under(SAMPLE / "games") + files_under(SAMPLE / "issues")
        contents |= {str(path.relative_to(SAMPLE)): path.read_bytes() for path in paths}
    else:
        contents["issues/1/editorial.md"] = _blank("editorial.md")
    for name, data in contents.items():
        if not (folder / name).exists():  # a .gitignore may be there already
            write_whole(folder / name, data)
    workspace = Workspace.open(folder)
    workspace.games.mkdir(exist_ok=True)
    open_issue(workspace, workspace.issue, {})
    return Summary(Problems(), [f"Next: cd {shlex.quote(str(folder))} && make"])


def _blank(name: str) -> bytes:
    return (_BLANK / name).read_bytes()


def _makefile() -> bytes:
    """zine is on no package index, so the Makefile is told where this copy came from."""
    origin = json.loads(distribution("zine").read_text("direct_url.json") or "{}")
    source = origin.get("url", "")
    if vcs := origin.get("vcs_info"):
        source = f"{vcs['vcs']}+{source}@{vcs['commit_id']}"
    text = _blank("Makefile").decode()
    for mark, value in {
        "@PROGRAM@": Path(sys.executable).with_name("zine"),
        "@SOURCE@": source,
    }.items():
        text = text.replace(mark, shlex.quote(str(value)).replace("$", "$$").replace("#", r"\#"))
    return text.encode()


def new_game(root: Path, name: str, engine_name: str) -> Summary:
    """Add whatever the game's folder lacks; nothing that is there is changed."""
    with exclusive(root) as workspace:
        if Path(name).name != name or name.startswith(".") or not name.strip():
            raise refusal(Where(workspace.games), f'"{name}" cannot name a folder; try game-1')
        path = workspace.games / name / "game.yaml"
        if not path.exists():
            try:
                example = load_engine(engine_name).example
            except LookupError as unknown:
                raise refusal(Where(path), str(unknown)) from None
            title = json.dumps(name.replace("-", " ").title(), ensure_ascii=False)
            write_whole(
                path, _GAME.format(engine=engine_name, title=title, example=example).encode()
            )
        problems = Problems()
        game = load_game(path.parent, problems)
        problems.stop_on_error()
        secret = path.with_name("secret")
        if game and game.engine.uses_dice and not secret.exists():
            write_whole(secret, f"{secrets.token_hex(16)}\n".encode(), durable=True)
            secret.chmod(0o600)
        orders = workspace.turn(name, workspace.issue) / "orders"
        orders.mkdir(parents=True, exist_ok=True)
    return Summary(problems, [f"Name the players in {path}, and put their orders in {orders}/"])
