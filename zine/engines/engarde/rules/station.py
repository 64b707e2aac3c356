"""What follows from a man's rank, regiment, title and post. Nothing here changes the game."""

from collections.abc import Sequence

from zine.core.problems import listed
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.setup.schema import Appointment, Commission
from zine.engines.engarde.state import Character, Post


def grade(world: World, rank: str) -> int:
    """-1 for a civilian."""
    return world.tables.ladder.index(rank) if rank else -1


def is_general(world: World, rank: str) -> bool:
    return bool(rank and world.tables.ranks[rank].general)


def afloat(world: World, regiment: str) -> bool:
    return bool(regiment) and regiment not in world.tables.regiments


def brigade_of(world: World, man: Character) -> str:
    return world.regiment(man.regiment).brigade if man.regiment else ""


def ranks_in(world: World, regiment: str) -> list[str]:
    """The ranks open to a man of that regiment or ship, from the lowest up."""
    tables = world.tables
    return [r for r in tables.ladder if r in tables.navy.ranks or not afloat(world, regiment)]


def next_rank(world: World, man: Character) -> str:
    """A brevet's next step is to have it made permanent."""
    if man.brevet or not man.rank:
        return man.rank
    above = (r for r in ranks_in(world, man.regiment) if grade(world, r) > grade(world, man.rank))
    return next(above, "")


def commission(world: World, rank: str, regiment: str) -> Commission:
    general = world.tables.ranks[rank].general
    return general or world.tables.commissions[world.regiment(regiment).row][rank]


def serving_rank(world: World, man: Character) -> str:
    """In disgrace, or a civilian at the front, he serves in the lowest rank."""
    return world.tables.ladder[0] if man.disgraced or (man.service and not man.rank) else man.rank


def pay(world: World, man: Character) -> int:
    rank = serving_rank(world, man)
    frontier = man.service.unit if man.service and man.service.frontier else ""
    regiment = frontier or man.regiment or world.tables.army.frontier
    return commission(world, rank, regiment).pay if rank else 0


def horses(world: World, rank: str, regiment: str) -> int:
    if not rank or afloat(world, regiment):
        return 0
    return max(world.tables.ranks[rank].horses, bool(regiment) and world.regiment(regiment).cavalry)


def weapon_of(world: World, man: Character) -> str:
    """His regiment's, or else a civilian's."""
    own = man.regiment and world.regiment(man.regiment).weapon
    return own or world.tables.duels.civilian_weapon


def appointment(world: World, man: Character) -> Appointment | None:
    return world.tables.appointments[man.post.name] if man.post else None


def holder(world: World, post: str, unit: str = "") -> Character | None:
    men = world.state.characters.values()
    return next((m for m in men if m.post and (m.post.name, m.post.unit) == (post, unit)), None)


def holding_rank(world: World, rank: str, regiment: str) -> list[Character]:
    return [m for m in world.state.characters.values() if (m.rank, m.regiment) == (rank, regiment)]


def lover_of(world: World, lady: str) -> Character | None:
    return next((man for man in world.state.characters.values() if man.mistress == lady), None)


def barred_faith(world: World, man: Character) -> str:
    """His faith, if it keeps him from Parliament and the ministries."""
    faiths = (o.faith for o in world.tables.birth.origins.values() if o.code == man.origin)
    barred = [faith.casefold() for faith in world.tables.parliament.barred]
    return next((faith for faith in faiths if faith.casefold() in barred), "")


def rank_name(world: World, rank: str, regiment: str) -> str:
    return world.tables.navy.ranks[rank].name if afloat(world, regiment) else rank


def unit_name(world: World, regiment: str) -> str:
    return regiment if afloat(world, regiment) else f"the {world.regiment(regiment).name}"


def brigades_named(world: World, brigades: Sequence[str]) -> str:
    fleet = world.tables.navy.brigade
    land = [brigade for brigade in brigades if brigade != fleet]
    parts = [f"the {listed(land)} Brigade{'s' * bool(land[1:])}"] * bool(land)
    return ", with ".join(parts + [f"the {fleet}"] * (fleet in brigades))


def post_name(post: Post) -> str:
    return f"{post.name} ({post.unit})" if post.unit else post.name


def styled(world: World, man: Character) -> str:
    """As the paper names him: by title, else by rank."""
    if man.title:
        style = world.tables.titles[man.title].style or man.title
        forename = man.full_name.removesuffix(man.name).strip()
        return " ".join(f"{style.replace('{forename}', forename)} {man.name}".split())
    if grade(world, man.rank) > 1:
        return f"{rank_name(world, man.rank, man.regiment)} {man.name}"
    return f"{world.tables.setting.mister} {man.name}"
