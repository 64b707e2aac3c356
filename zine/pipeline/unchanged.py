"""Telling, without loading anything heavy, that the last build still stands."""

import json
from collections.abc import Iterable
from pathlib import Path

from zine.core.files import checksum, file_checksum, files_under, listing, write_whole
from zine.core.problems import Problem, Problems, Severity, Where
from zine.core.stock import TEMPLATES, program_stamp
from zine.core.workspace import MANIFEST, Workspace
from zine.pipeline.summary import Summary


class LastBuild:
    """Create it before building, so that a file saved meanwhile counts as changed."""

    def __init__(self, workspace: Workspace) -> None:
        self._path = workspace.cache / "last-build.json"
        self._outputs = workspace.output(workspace.issue)
        issues = [issue for issue in (workspace.previous, workspace.issue) if issue is not None]
        entries = [path for game in workspace.game_folders() for path in listing(game)]
        folders = [workspace.inbox, workspace.templates, TEMPLATES]
        folders.append(workspace.issue_folder(workspace.issue))
        folders += (
            path for path in entries if not path.name.isdecimal() or int(path.name) >= issues[0]
        )
        files = [workspace.settings, workspace.subscribers, *workspace.game_folders(), *entries]
        files += (workspace.published(issue) / MANIFEST for issue in issues)
        self._inputs = _digest(folders, files, program_stamp(), workspace.issue)

    def summary(self) -> Summary | None:
        try:
            last = json.loads(self._path.read_bytes())
        except OSError, ValueError:
            return None
        if last["inputs"] != self._inputs or last["digest"] != self._results(last["others"]):
            return None
        problems = Problems(
            Problem(Where(Path(file), line), message, Severity(severity))
            for (file, line), message, severity in last["problems"]
        )
        return Summary(problems, last["lines"])

    def record(self, summary: Summary, other_folders: Iterable[Path]) -> None:
        """`other_folders` are inputs that only the build could name: an engine's templates."""
        others = list(map(str, other_folders))
        last = {"inputs": self._inputs, "others": others, "digest": self._results(others)}
        write_whole(self._path, json.dumps(last | summary._asdict(), default=str).encode())

    def _results(self, others: Iterable[str]) -> str:
        return _digest([self._outputs, *map(Path, others)], [])


def _digest(folders: Iterable[Path], files: Iterable[Path], *facts: object) -> str:
    paths = [*files, *(path for folder in folders for path in files_under(folder))]
    return checksum(repr([facts, [(str(path), file_checksum(path)) for path in paths]]).encode())
