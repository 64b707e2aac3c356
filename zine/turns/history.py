"""result.yaml: a published turn. The next turn starts from it; there is no other state."""

from typing import Any

from zine.core.files import file_checksum
from zine.core.manifest import FORMAT, LatestResult, Record, damaged
from zine.core.problems import Problems
from zine.core.workspace import Workspace
from zine.turns.dice import Roll

RESULT = "result.yaml"


class Result(Record):
    """Stored in YAML's JSON form, which keeps every type exact and loads quickly."""

    format: int = FORMAT
    engine: str
    title: str
    turns_played: int
    state: Any
    public: Any
    private: dict[str, Any]
    rolls: list[Roll]
    dice_fingerprint: str
    orders: dict[str, str]  # each file that had come in, with its SHA-256


def load_result(
    workspace: Workspace, game: str, latest: LatestResult, problems: Problems
) -> Result | None:
    path = workspace.turn(game, latest.issue) / RESULT
    if file_checksum(path) != latest.sha256:
        damaged(path, problems)
        return None
    return Result.model_validate_json(path.read_bytes())
