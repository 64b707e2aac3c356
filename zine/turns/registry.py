"""The installed engines, ours and other packages' alike."""

from functools import cache
from importlib.metadata import entry_points

from zine.core.problems import suggest
from zine.turns.protocol import AnyEngine

GROUP = "zine.engines"


def engine_names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


@cache
def load_engine(name: str) -> AnyEngine:
    for entry in entry_points(group=GROUP, name=name):
        engine: AnyEngine = entry.load()()
        return engine
    raise LookupError(f'no engine "{name}" is installed; {suggest(name, engine_names())}')
