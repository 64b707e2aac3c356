"""Who goes to the front, and when they come home."""

from zine.core.problems import listed
from zine.core.tables import band
from zine.engines.engarde.months import SUMMER
from zine.engines.engarde.orders import Order
from zine.engines.engarde.rules.station import appointment, brigade_of, is_general, unit_name
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Campaign, Character, Service


def roll_mission(world: World, actor: str) -> str:
    season = world.calendar.season_title(world.month)
    return band(world.tables.army.missions, world.shared_roll(actor, "mission", [], when=season))


def call_up(world: World) -> None:
    """As the month before Summer ends, unless the gamemaster has decreed that campaign."""
    army, starts = world.tables.army, world.month + 1
    if not army.summer_campaign or starts != world.calendar.next_start(SUMMER, starts):
        return
    if not any(campaign.ends == starts + 2 for campaign in world.state.campaigns):
        sent = army.summer_brigades + world.shared_roll("the army", "brigades", [])
        theatre = army.theatres[world.pick("the army", "theatre", len(army.theatres))]
        world.state.campaigns.append(
            Campaign(theatre, list(army.brigades[:sent]), starts, starts + 2)
        )


def campaign_for(world: World, man: Character) -> Campaign | None:
    """The campaign that he must go on this month. A member of the government stays at his desk."""
    post = appointment(world, man)
    if man.disgraced or (post and post.government):
        return None
    under_way = [c for c in world.state.campaigns if c.starts <= world.month <= c.ends]
    brigade = man.post.unit if man.post and post and post.commands else brigade_of(world, man)
    on_staff = not post.per if post else is_general(world, man.rank)
    own = next((campaign for campaign in under_way if brigade in campaign.brigades), None)
    return under_way[0] if under_way and on_staff and not own else own


def _to_frontier(world: World, man: Character, unit: str) -> None:
    theatre, until = world.tables.army.frontier_theatre, world.calendar.season_end(world.month)
    man.service = Service(theatre, until, unit, frontier=True)
    world.write(man, f"Leaves for {theatre}")


def volunteer(world: World, man: Character, order: Order) -> None:
    army, post = world.tables.army, appointment(world, man)
    if campaign_for(world, man):
        raise Refused("he is called to the army")
    if army.summer_campaign and world.calendar.season(world.month) == SUMMER:
        raise Refused("volunteers are not taken in Summer")
    if not order.what:
        _to_frontier(world, man, army.frontier)
        world.tell("volunteered", man, theatre=army.frontier_theatre)
        return
    brigade = man.post.unit if man.post and post and post.commands == "brigade" else ""
    if not brigade and man.rank != world.tables.colonel:
        raise Refused("he commands no unit")
    for other in world.men():
        led = brigade_of(world, other) == brigade if brigade else other.regiment == man.regiment
        office = appointment(world, other)
        excused = other.service or other.disgraced or other.charge or (office and office.government)
        if other is man or (led and not excused):
            _to_frontier(world, other, other.regiment)
    unit = "his brigade" if brigade else unit_name(world, man.regiment)
    world.tell("volunteered_unit", man, regiment=unit, theatre=army.frontier_theatre)


def march(world: World) -> None:
    frontier = world.tables.army.frontier
    marched: dict[str, list[str]] = {}
    for man in world.men():
        if man.disgraced or man.regiment == frontier:
            if not (man.service and man.service.unit == frontier):
                _to_frontier(world, man, frontier)
        elif not man.service and (campaign := campaign_for(world, man)):
            with_regiment = brigade_of(world, man) in campaign.brigades
            man.service = Service(campaign.theatre, campaign.ends, man.regiment * with_regiment)
            world.write(man, f"Leaves for {campaign.theatre}")
            marched.setdefault(campaign.theatre, []).append(man.name)
    for theatre, names in marched.items():
        world.tell("marched", None, theatre=theatre, names=listed(names))


def come_home(world: World, man: Character, *, was_disgraced: bool) -> None:
    if man.disgraced_until is not None and man.disgraced_until <= world.month:
        man.disgraced_until = None
        if not man.defaulted:
            world.tell("restored", man)
    if man.service and not man.disgraced and (was_disgraced or man.service.until <= world.month):
        man.service = None
        world.write(man, "Comes home")
