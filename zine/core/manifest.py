"""The record that makes an issue published, and points to each game's latest result."""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, ValidationError

from zine.core.problems import Problems, Where
from zine.core.workspace import MANIFEST, Workspace

FORMAT = 1


class Record(BaseModel):
    """Something that the program stores for itself, as JSON."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def stored(self) -> bytes:
        return self.model_dump_json(indent=1).encode() + b"\n"


class LatestResult(Record):
    issue: int
    sha256: str
    finished: bool


class Manifest(Record):
    format: int = FORMAT
    files: dict[str, str]  # in the published folder, with their SHA-256
    games: dict[str, LatestResult]


def last_manifest(workspace: Workspace, problems: Problems) -> Manifest | None:
    if workspace.previous is None:
        return Manifest(files={}, games={})
    path = workspace.published(workspace.previous) / MANIFEST
    try:
        manifest = Manifest.model_validate_json(path.read_bytes())
    except OSError, ValidationError:
        damaged(path, problems)
        return None
    if manifest.format > FORMAT:
        problems.error(Where(path), "was written by a later release of zine; upgrade to it")
        return None
    return manifest


def damaged(path: Path, problems: Problems) -> None:
    problems.error(
        Where(path), "is missing or has changed since it was published; restore it from a backup"
    )
