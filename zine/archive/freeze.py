"""Publishing, as one all-or-nothing step.

Renaming a finished folder to `published` is that step. Until then, nothing reads the
results written before it, and the next issue's folders are only empty folders.
"""

import shutil
from collections.abc import Mapping, Sequence
from datetime import datetime

from zine.core.dates import END_OF_DAY
from zine.core.files import checksum, write_whole
from zine.core.manifest import LatestResult, Manifest
from zine.core.workspace import MANIFEST, Workspace
from zine.turns.history import RESULT
from zine.turns.play import Turn

ISSUE_PLAN = """\
# Every key is optional. Articles are the .md files in this folder.

# date: January 2027

# When the orders played in this issue are due. Until then, `make publish` waits for them.
{deadlines}

# When the next orders are due; printed under each report. One date, or a date for each game.
# next_deadlines: 2027-02-13

# Articles by file name and games by folder name. The rest follow: articles, then games.
# running_order: [editorial, game-1]
"""


def open_issue(workspace: Workspace, issue: int, deadlines: Mapping[str, datetime]) -> None:
    lines = [
        f"  '{game.replace("'", "''")}': {when.date() if when.time() == END_OF_DAY else when}"
        for game, when in deadlines.items()
    ]
    text = "\n".join(["deadlines:", *lines]) if lines else "# deadlines: 2027-01-09"
    if not workspace.plan(issue).exists():
        write_whole(workspace.plan(issue), ISSUE_PLAN.format(deadlines=text).encode(), durable=True)


def freeze(
    workspace: Workspace,
    earlier: Manifest,
    turns: Sequence[Turn],
    public_files: Mapping[str, bytes],
    next_deadlines: Mapping[str, datetime],
) -> None:
    issue, games = workspace.issue, dict(earlier.games)
    for turn in turns:
        name, data, finished = turn.game.name, turn.result.stored(), turn.resolution.finished
        write_whole(workspace.turn(name, issue) / RESULT, data, durable=True)
        games[name] = LatestResult(issue=issue, sha256=checksum(data), finished=finished)
        if not finished:
            (workspace.turn(name, issue + 1) / "orders").mkdir(parents=True, exist_ok=True)
    staged = workspace.issue_folder(issue) / ".publishing"
    shutil.rmtree(staged, ignore_errors=True)
    manifest = Manifest(files={n: checksum(data) for n, data in public_files.items()}, games=games)
    for name, data in {**public_files, MANIFEST: manifest.stored()}.items():
        write_whole(staged / name, data, durable=True)
    open_issue(workspace, issue + 1, next_deadlines)
    staged.rename(workspace.published(issue))
