"""Whether an edition may be published, and what of it is kept."""

from pydantic_core import to_json

from zine.archive.freeze import freeze
from zine.core.dates import has_passed, spell
from zine.core.problems import Problems, Where, counted
from zine.core.settings import deadline_of
from zine.pipeline.edition import Edition
from zine.pipeline.summary import Summary


def publish_edition(edition: Edition) -> Summary:
    survey, problems = edition.survey, Problems(edition.problems)
    workspace, plan = survey.workspace, survey.plan
    issue, where = workspace.issue, Where(workspace.plan(workspace.issue))
    if queries := problems.queries:
        problems.error(
            Where(workspace.issue_folder(issue)),
            f"not published: answer {counted(len(queries), 'query', 'queries')} first",
        )
    for turn in survey.turns:
        deadline = deadline_of(turn.game.name, plan.deadlines)
        only_announced = turn.opening and not turn.resolution.played
        if turn.missing and deadline and not has_passed(deadline) and not only_announced:
            problems.error(
                where,
                f"not published: {turn.game.title} has no orders from {', '.join(turn.missing)}, "
                f"who may send them until {spell(deadline, month_first=False)}; "
                'wait, or change "deadlines"',
            )
    problems.stop_on_error()

    written = edition.write()
    files = {"issue.pdf": edition.printed.pdf, "issue.json": to_json(edition.issue, indent=1)}
    for url in edition.printed.pictures:
        if picture := edition.assets.find(url):
            name = picture.resolve().relative_to(edition.assets.issue.resolve())
            files[f"pictures/{name}"] = picture.read_bytes()
    deadlines = {
        turn.game.name: deadline
        for turn in survey.turns
        if not turn.resolution.finished
        and (deadline := deadline_of(turn.game.name, plan.next_deadlines))
    }
    freeze(workspace, survey.manifest, survey.turns, files, deadlines)
    done = f"Published {workspace.published(issue)}/. Issue {issue + 1} is open."
    return Summary(problems, [*edition.status(), *written, done])
