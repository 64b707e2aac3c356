"""Build, check and publish. Each raises Refusal, having written nothing, if there is an error.

The imports inside the functions wait until the typesetters have started, or are never needed.
"""

from pathlib import Path
from typing import TYPE_CHECKING

from zine.core.problems import counted
from zine.core.workspace import Workspace, exclusive
from zine.pipeline.summary import Summary
from zine.pipeline.unchanged import LastBuild

if TYPE_CHECKING:
    from zine.pipeline.edition import Edition
    from zine.press.pressroom import Progress


def _edition(workspace: Workspace, progress: Progress | None) -> Edition:
    from zine.press.pressroom import pressroom

    with pressroom(workspace.cache / "galleys", progress) as room:
        from zine.pipeline.edition import make_edition

        return make_edition(workspace, room)


def build(root: Path, progress: Progress | None = None) -> Summary:
    """Write the open issue, its labels and its private sheets under build/."""
    with exclusive(root) as workspace:
        last = LastBuild(workspace)
        if summary := last.summary():
            return summary
        edition = _edition(workspace, progress)
        summary = Summary(edition.problems, edition.status() + edition.write())
        last.record(summary, edition.survey.engine_templates)
        return summary


def check(root: Path, progress: Progress | None = None) -> Summary:
    """Everything that a build does, but for writing the PDFs."""
    with exclusive(root) as workspace:
        edition = _edition(workspace, progress)
    queries = counted(len(edition.problems.queries), "query", "queries")
    verdict = f"Issue {workspace.issue}: no errors, {queries}"
    return Summary(edition.problems, [*edition.status(), verdict])


def publish(root: Path, progress: Progress | None = None) -> Summary:
    """Freeze the open issue and open the next."""
    with exclusive(root) as workspace:
        edition = _edition(workspace, progress)
        from zine.pipeline.publishing import publish_edition

        return publish_edition(edition)
