"""Filling an engine's options from game.yaml and the game's own tables."""

from collections.abc import Mapping, Sequence
from typing import Any

from zine.core.documents import Document, filled_in, read_document
from zine.core.files import fold, listing
from zine.core.forms import Form
from zine.core.problems import Problems, Where
from zine.turns.protocol import AnyEngine

TABLES = "tables"  # the folder in a game's, and the field of its engine's options


def read_options(
    engine: AnyEngine,
    game: Document,
    data: Mapping[str, Any],
    seats: Sequence[str],
    problems: Problems,
) -> Form | None:
    fields = engine.options_type.model_fields
    given = {key: data[key] for key in ("house_rules", "start") if key in data}
    tables: dict[str, Document] = {}
    if TABLES in fields:
        tables = _own_tables(game, problems)
        given[TABLES] = {name: table.data for name, table in tables.items()}
    if "seats" in fields:
        given["seats"] = seats
    options: Form | list[Any] = filled_in(engine.options_type, given)
    if not isinstance(options, list):
        return options
    for keys, message in options:
        if keys[:1] == (TABLES,) and tables:
            # A change to one table can break another, which has no file here.
            table = tables.get(fold(str(keys[1])) if keys[1:] else "", next(iter(tables.values())))
            problems.error(table.where(*keys[2:]), message)
        else:
            problems.error(game.where(*keys), message)
    return None


def _own_tables(game: Document, problems: Problems) -> dict[str, Document]:
    tables = {}
    for path in listing(game.path.parent / TABLES):
        if path.suffix.lower() not in {".yaml", ".yml"} or fold(path.stem) in tables:
            problems.error(Where(path), f"is not read; a table is one file, {path.stem}.yaml")
        elif document := read_document(path, problems):
            tables[fold(path.stem)] = document
    return tables
