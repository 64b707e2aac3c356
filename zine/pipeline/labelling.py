"""The settings and the subscriber list to a sheet of labels."""

from pathlib import Path

from zine.circulation.labels import Label, draw_labels, plan_labels
from zine.circulation.subscribers import read_subscribers
from zine.core.documents import read_document
from zine.core.files import write_whole
from zine.core.problems import Problems, counted
from zine.core.settings import Settings
from zine.core.workspace import Workspace, exclusive
from zine.pipeline.summary import Summary


def read_settings(workspace: Workspace, problems: Problems) -> Settings:
    """Defaults stand in for a broken file, so that the rest can still be checked."""
    document = read_document(workspace.settings, problems)
    return (document and document.fill(Settings, problems)) or Settings(title="Untitled")


def labels_for(
    workspace: Workspace, settings: Settings, issue: int, problems: Problems
) -> list[Label]:
    found = Problems()
    readers = read_subscribers(workspace.subscribers, settings.country, found)
    planned = plan_labels(readers, issue, settings.country, settings.label_stock, found)
    # After an error, the home country may be a stand-in, and notes on postcodes would be wrong.
    problems += found.errors if problems.errors else found
    return planned


def labels_pdf(labels: list[Label], settings: Settings, issue: int) -> bytes:
    return draw_labels(labels, settings.label_stock, f"{settings.title} {issue}: labels")


def labels(root: Path, issue: int | None = None) -> Summary:
    """Write only the labels, for the open issue unless another is named."""
    problems = Problems()
    with exclusive(root) as workspace:
        issue = workspace.issue if issue is None else issue
        settings = read_settings(workspace, problems)
        planned = labels_for(workspace, settings, issue, problems)
        problems.stop_on_error()
        path = workspace.output(issue) / "labels.pdf"
        write_whole(path, labels_pdf(planned, settings, issue))
    return Summary(problems, [f"{path}: {counted(len(planned), 'label')}"])
