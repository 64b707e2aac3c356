"""The open issue, made in memory: every game resolved and every page set."""

import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zine.core.files import files_under, words_of, write_whole
from zine.core.problems import Problems, Refusal, counted
from zine.core.stock import TEMPLATES
from zine.core.workspace import Workspace
from zine.pipeline.disclosure import private_sheets, public_issue
from zine.pipeline.labelling import labels_for, labels_pdf, read_settings
from zine.pipeline.survey import Survey, survey
from zine.press.assets import Assets
from zine.press.pressroom import Pressroom
from zine.press.public import Issue
from zine.press.templating import Templates
from zine.press.typesetting import Printed, Typesetter
from zine.turns.play import Turn


@dataclass(frozen=True)
class Edition:
    survey: Survey
    issue: Issue
    assets: Assets
    printed: Printed
    label_count: int
    files: Mapping[str, bytes]  # by their names under build/<issue>/
    problems: Problems

    def write(self) -> list[str]:
        """Write the files, and say what they are."""
        folder = self.survey.workspace.output(self.issue.number)
        shutil.rmtree(folder / "private", ignore_errors=True)
        for name, data in self.files.items():
            write_whole(folder / name, data)
        open_queries = counted(len(self.problems.queries), "open query", "open queries")
        proof = f", marked PROOF: {open_queries}" if self.issue.proof else ""
        lines = [
            f"{folder / 'issue.pdf'}: {counted(self.printed.pages, 'page')}{proof}",
            f"{folder / 'labels.pdf'}: {counted(self.label_count, 'label')}",
        ]
        if sheets := len(self.printed.private_sheets):
            lines.append(f"{folder / 'private'}/: {counted(sheets, 'sheet')}, each for one player")
        return lines

    def status(self) -> list[str]:
        return [_status(turn, self.survey.workspace) for turn in self.survey.turns]


def _status(turn: Turn, workspace: Workspace) -> str:
    game, resolution = turn.game, turn.resolution
    state = "no more orders awaited"
    if not resolution.played:
        folder = workspace.turn(game.name, workspace.issue) / "orders"
        state = f"{'announced' if turn.opening else 'held over'}, as {folder}/ has no orders"
        state += f" from {', '.join(turn.missing)}" if turn.missing else ""
        state += "" if turn.opening else ' (to play it anyway, put "NMR" in a player\'s file)'
    elif turn.missing:
        state = f"no orders from {', '.join(turn.missing)}"
    return f"{game.title}, {resolution.title}: {state}"


def open_press(
    workspace: Workspace, pressroom: Pressroom, engines: Sequence[Path], problems: Problems
) -> tuple[Assets, Templates]:
    """`engines` are the folders of templates that come with them."""
    folders = [*engines, TEMPLATES]
    assets = Assets(workspace.issue_folder(workspace.issue), [workspace.templates, *folders])
    pressroom.prepare(assets)
    return assets, Templates(workspace.templates, folders, workspace.cache / "templates", problems)


def make_edition(workspace: Workspace, pressroom: Pressroom) -> Edition:
    """Raises Refusal with every problem, if any of them is an error."""
    problems = Problems()
    settings = read_settings(workspace, problems)
    found = survey(workspace, settings, problems)
    labels = labels_for(workspace, settings, workspace.issue, problems)
    issue, sheets = public_issue(found, proof=bool(problems.queries)), private_sheets(found)

    assets, templates = open_press(workspace, pressroom, found.engine_templates, problems)
    typesetter = Typesetter(issue, settings.paper, _sources(found), templates, pressroom, problems)
    try:
        printed = typesetter.run(sheets)
    except Refusal as refusal:
        problems += refusal.problems
        printed = None
    if printed is None or problems.errors:
        raise Refusal(problems)
    pressroom.sweep()

    files = {"issue.pdf": printed.pdf, "labels.pdf": labels_pdf(labels, settings, issue.number)}
    for sheet, pdf in zip(sheets, printed.private_sheets, strict=True):
        files[f"private/{sheet.game.name}/{'-'.join(words_of(sheet.seat))}.pdf"] = pdf
    return Edition(found, issue, assets, printed, len(labels), files, problems)


def _sources(found: Survey) -> dict[str, list[Path]]:
    workspace = found.workspace
    sources = {article.name: [path] for path, article in found.articles.items()}
    for turn in found.turns:
        name = turn.game.name
        sources[name] = [
            turn.game.document.path,
            *files_under(workspace.turn(name, workspace.issue)),
        ]
    everything = [path for paths in sources.values() for path in paths]
    return sources | {"": [workspace.settings, *everything]}
