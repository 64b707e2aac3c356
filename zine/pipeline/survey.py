"""Reading the whole zine for the open issue, and noting every problem on the way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from zine.core.documents import Document, read_document
from zine.core.files import files_under, fold, listing
from zine.core.manifest import Manifest, last_manifest
from zine.core.problems import Problems, Where, suggest
from zine.core.settings import EVERY_GAME, IssuePlan, Settings, deadline_of
from zine.core.workspace import Workspace
from zine.press.articles import SUFFIXES, read_article
from zine.press.assets import PICTURES
from zine.press.public import Article
from zine.turns.play import Turn, play_games


@dataclass(frozen=True)
class Survey:
    workspace: Workspace
    settings: Settings
    plan: IssuePlan
    manifest: Manifest
    turns: Sequence[Turn]
    articles: Mapping[Path, Article]
    running_order: Sequence[str]  # every article and game, by name

    @property
    def engine_templates(self) -> list[Path]:
        return sorted({folder for turn in self.turns if (folder := turn.game.engine.templates)})


def survey(workspace: Workspace, settings: Settings, problems: Problems) -> Survey:
    """What has an error is left out, so that the rest can still be checked."""
    path = workspace.plan(workspace.issue)
    document = read_document(path, problems) if path.exists() else None
    plan = (document and document.fill(IssuePlan, problems)) or IssuePlan()
    document = document or Document(path, None, {})
    manifest = last_manifest(workspace, problems)
    turns = play_games(workspace, manifest, problems) if manifest else []
    for mail in files_under(workspace.inbox):
        problems.query(Where(mail), "is not sorted; put its orders in their game's orders folder")

    paths = []
    for entry in listing(path.parent):
        if entry.suffix.lower() in SUFFIXES:
            paths.append(entry)
        elif entry.is_file() and entry != path and entry.suffix.lower() not in {*PICTURES, ".csv"}:
            problems.note(Where(entry), "is not printed; an article is a .md file")
    articles = {p: article for p in paths if (article := read_article(p, problems))}
    games = workspace.game_folders()
    _check_deadlines(plan, document, [game.name for game in games], turns, problems)
    order = _running_order(plan, document, paths, games, problems)
    return Survey(
        workspace, settings, plan, manifest or Manifest(files={}, games={}), turns, articles, order
    )


def _check_deadlines(
    plan: IssuePlan, document: Document, games: list[str], turns: Sequence[Turn], problems: Problems
) -> None:
    known = {EVERY_GAME, *map(fold, games)}
    for key in ("deadlines", "next_deadlines"):
        for name in getattr(plan, key):
            if fold(name) not in known:
                where = document.where(key, name)
                problems.error(where, f'there is no game "{name}"; {suggest(name, games)}')
    for game in games:
        this, following = (deadline_of(game, d) for d in (plan.deadlines, plan.next_deadlines))
        if this and following and following.date() < this.date():
            where = document.where("next_deadlines", game)
            problems.note(where, f"the next deadline for {game} is before this one; check it")
    undated = [
        turn.game.title
        for turn in turns
        if not turn.resolution.finished and not deadline_of(turn.game.name, plan.next_deadlines)
    ]
    if undated:
        problems.note(
            document.where("next_deadlines"),
            f'no next deadline is printed for {", ".join(undated)}; set "next_deadlines"',
        )


def _running_order(
    plan: IssuePlan, document: Document, articles: list[Path], games: list[Path], problems: Problems
) -> list[str]:
    names: dict[str, str] = {}
    for path in articles + games:
        name = path.name if path in games else path.stem
        if fold(name) in names:
            problems.error(Where(path), f'is named like "{names[fold(name)]}"; rename one')
        names[fold(name)] = name
    order = []
    for index, item in enumerate(plan.running_order):
        if found := names.get(fold(item)) or names.get(fold(Path(item).stem)):
            order.append(found)
        else:
            problems.error(
                document.where("running_order", index),
                f'"{item}" is no article or game; {suggest(item, names.values())}',
            )
    return list(dict.fromkeys([*order, *names.values()]))
