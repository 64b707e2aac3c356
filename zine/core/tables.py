"""An engine's tables: one YAML file each, which a game overrides entry by entry."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from zine.core.files import fold, listing

REMOVE = "remove"  # as an entry's value in an override


def table_files(folders: Sequence[Path]) -> dict[str, list[Path]]:
    """Each table's files, in the order that they apply."""
    files: dict[str, list[Path]] = {}
    for folder in folders:
        for path in listing(folder):
            if path.suffix == ".yaml":
                files.setdefault(path.stem, []).append(path)
    return files


@cache
def stock_tables(*folders: Path) -> Mapping[str, Any]:
    """By name, a later folder overriding an earlier. Every scalar is text, as in a document."""
    import yaml  # libyaml: these files are ours, so speed matters and line numbers do not

    tables: dict[str, Any] = {}
    for name, paths in table_files(folders).items():
        for path in paths:
            tables = overlay(tables, {name: yaml.load(path.read_bytes(), yaml.CBaseLoader)})
    return tables


def overlay(stock: Any, own: Any) -> Any:
    """Mappings merge key by key, whatever the letter case; anything else is replaced whole."""
    if own is None:
        return stock
    if not isinstance(stock, Mapping) or not isinstance(own, Mapping):
        return own
    merged, spelling = dict(stock), {_key(key): key for key in stock}
    for key, value in own.items():
        known = spelling.get(_key(key), key)
        if known in merged and isinstance(value, str) and fold(value) == REMOVE:
            del merged[known]
        else:
            merged[known] = overlay(merged.get(known), value)
    return merged


def band[T](table: Mapping[int, T], number: int) -> T:
    """An entry holds from its number up to the next; the lowest also holds below."""
    return table[max((least for least in table if least <= number), default=min(table))]


def _key(key: str) -> str:
    return "-" * key.startswith("-") + fold(key)
