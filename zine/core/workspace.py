"""Where everything lives in a zine's folder."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from zine.core.files import fold, listing
from zine.core.problems import Problems, Where, refusal, suggest

MANIFEST = "manifest.json"  # in an issue's published folder


def numbered(folder: Path) -> list[int]:
    """The issue numbers that have a folder here."""
    return sorted(
        int(path.name)
        for path in listing(folder)
        if path.is_dir() and path.name.isdecimal() and path.name == str(int(path.name))
    )


@dataclass(frozen=True)
class Workspace:
    root: Path
    issue: int  # the open one
    previous: int | None  # the last one published

    @classmethod
    def open(cls, root: Path) -> Workspace:
        if not (root / "zine.yaml").is_file():
            raise refusal(
                Where(root / "zine.yaml"),
                "not found; go to your zine's folder, or start one with: zine new FOLDER",
            )
        issues = root / "issues"
        problems = Problems()
        numbers = numbered(issues)
        for path in listing(issues):
            if path.name.isdecimal() and int(path.name) not in numbers:
                problems.error(Where(path), f"an issue is a folder named {int(path.name)}")
        published = [n for n in numbers if (issues / str(n) / "published").is_dir()]
        previous = max(published, default=None)
        issue = min(set(numbers) - set(published), default=(previous or 0) + 1)
        if previous is not None and issue < previous:
            problems.error(
                Where(issues / str(issue)),
                f"is unpublished, but issue {previous} is out; restore its published folder, "
                "or move it out of issues/",
            )
        problems.stop_on_error()
        return cls(root, issue, previous)

    @property
    def settings(self) -> Path:
        return self.root / "zine.yaml"

    @property
    def subscribers(self) -> Path:
        return self.root / "subscribers.csv"

    @property
    def inbox(self) -> Path:
        return self.root / "inbox"

    @property
    def templates(self) -> Path:
        return self.root / "templates"

    @property
    def games(self) -> Path:
        return self.root / "games"

    @property
    def cache(self) -> Path:
        return self.root / "build" / ".cache"

    def game_folders(self) -> list[Path]:
        return [path for path in listing(self.games) if path.is_dir()]

    def game_folder(self, name: str) -> Path:
        """By a name typed at the command line."""
        folders = self.game_folders()
        for folder in folders:
            if fold(folder.name) == fold(Path(name).name):
                return folder
        advice = suggest(name, (folder.name for folder in folders))
        raise refusal(Where(self.games), f'there is no game "{name}"; {advice}')

    def issue_folder(self, issue: int) -> Path:
        return self.root / "issues" / str(issue)

    def plan(self, issue: int) -> Path:
        return self.issue_folder(issue) / "issue.yaml"

    def published(self, issue: int) -> Path:
        return self.issue_folder(issue) / "published"

    def turn(self, game: str, issue: int) -> Path:
        return self.games / game / str(issue)

    def output(self, issue: int) -> Path:
        return self.root / "build" / str(issue)


@contextmanager
def exclusive(root: Path) -> Iterator[Workspace]:
    """Open a zine for writing. A second run waits its turn, then sees what the first one did."""
    folder = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield Workspace.open(root)
    finally:
        os.close(folder)
