"""A game's tables, for its gamemaster, and its guide, for the players."""

from pathlib import Path

from pydantic_core import to_jsonable_python

from zine.core.files import fold, write_whole
from zine.core.problems import Problems, Refusal, Where, counted, refusal, suggest
from zine.core.tables import table_files
from zine.core.workspace import Workspace, exclusive
from zine.pipeline.disclosure import masthead
from zine.pipeline.edition import open_press
from zine.pipeline.labelling import read_settings
from zine.pipeline.summary import Summary
from zine.press.pressroom import pressroom
from zine.press.public import Guide, Issue
from zine.press.typesetting import Typesetter
from zine.turns.games import Game, load_game
from zine.turns.options import TABLES
from zine.turns.protocol import Guided, Tabled


def _games(folders: list[Path], problems: Problems) -> list[Game]:
    games = [load_game(folder, problems) for folder in folders]
    problems.stop_on_error()
    return [game for game in games if game]


def stock_table(root: Path, name: str, table: str | None) -> str:
    """The text of one stock table, or else a list of them all."""
    workspace = Workspace.open(root)
    (game,) = _games([workspace.game_folder(name)], Problems())
    if not isinstance(game.engine, Tabled):
        raise refusal(Where(game.document.path), f"{game.engine.title} has no tables")
    files = table_files(game.engine.table_folders(game.options))
    if table is None:
        lines = [
            f"{name:14}{paths[-1].read_text('utf-8').splitlines()[0].lstrip('# ')}"
            for name, paths in sorted(files.items())
        ]
        lines.append(f'\nTo see one: zine tables "{game.name}" TABLE')
        return "\n".join([*lines, f"Put your changes in {game.folder / TABLES}/TABLE.yaml"])
    if not (paths := files.get(fold(Path(table).stem))):
        raise refusal(Where(game.folder), f'there is no table "{table}"; {suggest(table, files)}')
    return "\n# Which this setting changes as follows.\n".join(p.read_text("utf-8") for p in paths)


def write_guides(root: Path, name: str | None) -> Summary:
    """For one game, or for every game whose engine has a guide."""
    problems, lines = Problems(), []
    with exclusive(root) as workspace, pressroom(workspace.cache / "galleys") as room:
        settings = read_settings(workspace, problems)
        games = _games(
            [workspace.game_folder(name)] if name else workspace.game_folders(), problems
        )
        issue = Issue(masthead(settings), workspace.issue, "", False, [])
        folders = sorted({folder for game in games if (folder := game.engine.templates)})
        _, templates = open_press(workspace, room, folders, problems)
        sources = {game.name: [game.document.path] for game in games} | {"": [workspace.settings]}
        typesetter = Typesetter(issue, settings.paper, sources, templates, room, problems)
        for game in games:
            if isinstance(game.engine, Guided):
                contents = to_jsonable_python(game.engine.guide(game.options))
                guide = Guide(game.name, game.title, game.engine_name, game.engine.title, contents)
                if (printed := typesetter.guide(guide)) is None:
                    raise Refusal(problems)
                path = root / "build" / "guides" / f"{game.name}.pdf"
                write_whole(path, printed.pdf)
                lines.append(f"{path}: {counted(printed.pages, 'page')}")
    if not lines:
        where = games[0].document.path if name else workspace.games
        raise refusal(Where(where), "no game here has a players' guide; Diplomacy needs none")
    return Summary(problems, lines)
