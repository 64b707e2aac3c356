"""What a running game holds that its tables no longer have."""

from collections.abc import Collection, Iterable, Iterator

from zine.core.forms import Flaw
from zine.engines.engarde.setup.schema import Tables
from zine.engines.engarde.state import State


def misfits(tables: Tables, state: State) -> list[Flaw]:
    return [
        Flaw(
            ("house_rules", "setting"),
            f'the game uses the {kind} "{name}", which its tables lack; put back '
            "the setting or the entry that it had",
        )
        for kind, known, used in _uses(tables, state)
        for name in dict.fromkeys(used)
        if name and name not in known
    ]


def _uses(tables: Tables, state: State) -> Iterator[tuple[str, Collection[str], Iterable[str]]]:
    men, ships = state.characters.values(), tables.navy.ships | state.ships
    units = [m.regiment for m in men] + [m.service.unit for m in men if m.service]
    yield "regiment", {*tables.regiments, *ships}, units
    yield "kind of ship", tables.navy.kinds, state.ships.values()
    yield "rank", tables.ranks, (m.rank for m in men)
    yield "naval rank", tables.navy.ranks, (m.rank for m in men if m.regiment in ships)
    yield "club", tables.clubs, (m.club for m in men)
    yield "title", tables.titles, (m.title for m in men)
    yield "post", tables.appointments, (m.post.name for m in men if m.post)
    yield "weapon", tables.duels.weapons, (w for m in men for w in (m.duel.weapon, *m.practice))
    yield "routine", tables.duels.routines, (r for m in men for r in m.duel.routines)
    yield "skill", tables.skills, (skill for m in men for skill in m.skills)
    yield "investment", tables.investments.kinds, (kind for m in men for kind in m.investments)
    yield (
        "mission",
        tables.battles.outcomes,
        [state.frontier_mission, *(c.mission for c in state.campaigns)],
    )
