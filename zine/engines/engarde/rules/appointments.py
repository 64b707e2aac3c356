"""Military and government posts, and seats in the Commons."""

from collections.abc import Sequence

from zine.engines.engarde.months import date_of
from zine.engines.engarde.orders import Order, Verb
from zine.engines.engarde.rules.favours import influence, needs
from zine.engines.engarde.rules.station import (
    afloat,
    barred_faith,
    brigade_of,
    grade,
    holder,
    holding_rank,
    post_name,
)
from zine.engines.engarde.rules.titles import seek_title
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Character, Post

ANY_POST = "any post"  # in a man's waits, after an arrest


def unit_for(world: World, man: Character, name: str, asked: str = "") -> str:
    """A general may ask for any brigade; without one he gets the best that is free."""
    post = world.tables.appointments[name]
    if post.per == "brigade" and post.commands:
        brigades = [b for b in world.tables.army.brigades if b != world.tables.navy.brigade]
        free = [brigade for brigade in brigades if not holder(world, name, brigade)]
        return asked or (free or world.tables.army.brigades)[-1]
    return {"": "", "brigade": brigade_of(world, man), "regiment": man.regiment}[post.per]


def bar_to_post(world: World, man: Character, name: str, asked: str = "") -> str:
    post, peerage = world.tables.appointments[name], world.tables.peerage
    by_rank = post.rank and grade(world, man.rank) >= grade(world, post.rank)
    by_title = post.title and man.title in peerage[peerage.index(post.title) :]
    unit = unit_for(world, man, name, asked)
    if (post.rank or post.title) and not (by_rank or by_title):
        return f"it needs {' or '.join(filter(None, (post.rank, post.title)))} at least"
    if man.sl < post.sl or man.ability < post.ma:
        return f"it needs SL {post.sl}" if man.sl < post.sl else f"it needs MA {post.ma}"
    if afloat(world, man.regiment) and not post.government:
        return "it is not for the navy"
    if post.per and (not unit or asked not in ("", unit)):
        return f"he must be of that {post.per}"
    if post.ministry and (faith := barred_faith(world, man)):
        return f"no {faith} may be a minister"
    if other := holder(world, name, unit):
        return f"{other.name} holds it"
    if (free := max(man.waits.get(name, 0), man.waits.get(ANY_POST, 0))) > world.month:
        return f"he may not ask until {date_of(free)}"
    return ""


def patron(world: World, name: str, man: Character, unit: str) -> Character | None:
    """The player's character who has the post in his gift, if any."""
    tables, by = world.tables, world.tables.appointments[name].by
    if by in tables.appointments:
        found = holder(world, by, unit if tables.appointments[by].per else "")
    elif by in tables.ranks and tables.ranks[by].posts == 1:
        found = next(iter(holding_rank(world, by, "" if tables.ranks[by].general else unit)), None)
    else:
        found = None
    return None if found is man else found


def settle(world: World, applications: Sequence[tuple[Character, Order]]) -> None:
    """From the highest post down; for each, the patron's choice first, then by level."""
    placed: set[str] = set()
    for name in world.tables.posts:
        field = [(man, order) for man, order in applications if order.what == name]
        field.sort(key=lambda pair: _patrons_word(world, *pair) is not Verb.APPOINT)
        for man, order in field:
            bar = "he has won a higher post" * (man.seat in placed)
            if bar := bar or bar_to_post(world, man, name, order.unit):
                world.refuse(man, order, bar)
            elif _decide(world, man, order):
                placed.add(man.seat)


def _patrons_word(world: World, man: Character, order: Order) -> Verb | None:
    chooser = patron(world, order.what, man, unit_for(world, man, order.what, order.unit))
    if chooser is None:
        return None
    for own in world.now[chooser.seat].stances:
        if (own.verb, own.what, own.who and own.who.seat) == (Verb.APPOINT, order.what, man.seat):
            world.used.add(id(own))
            return Verb.APPOINT
    return world.stance(chooser, man, Verb.ADMIT, Verb.REJECT)


def _decide(world: World, man: Character, order: Order) -> bool:
    name, court = order.what, world.tables.court
    post, unit = world.tables.appointments[name], unit_for(world, man, name, order.unit)
    place = Post(name, world.month + court.term_months - 1, unit)
    if chooser := patron(world, name, man, unit):
        world.write(chooser, f"{man.name} asks him to be {post_name(place)}")
    if word := _patrons_word(world, man, order):
        won = word is not Verb.REJECT
    else:
        change = influence(world, man, name, post.influence, order)
        won = (
            world.roll(man, f"applying for {name}", note=needs(post.roll, change)) + change
            >= post.roll
        )
    if not won:
        wait = court.ministry_wait_months if post.ministry else court.wait_months
        man.waits[name] = world.month + wait
        world.write(man, f"Refused the post; he may ask again in {date_of(man.waits[name])}")
        world.tell("denied_office" if post.government else "denied", man, post=name)
        return False
    man.post = place
    world.write(man, f"Appointed {post_name(place)}")
    world.tell("took_office" if post.government else "appointed", man, post=name)
    if post.ministry:
        seek_title(world, man)
    return True


def stand(world: World, man: Character, order: Order) -> bool:
    rules, seat = world.tables.parliament, order.what
    if faith := barred_faith(world, man):
        raise Refused(f"no {faith} may stand")
    for member in world.state.characters.values():
        if member.constituency and (member is man or member.constituency.name == seat):
            raise Refused(f"{member.name} sits for {member.constituency.name}")
    bribes = min(rules.most_bribes, (order.amount or 0) // rules.bribe)
    world.record(man, f"Stands for {seat}", cash=-rules.cost - bribes * rules.bribe, always=True)
    change = man.sl // rules.levels + bribes
    won = world.roll(man, "the poll", 2, needs(rules.win_on, change)) + change >= rules.win_on
    if won:
        man.constituency = Post(seat, world.month + rules.term_months - 1)
    world.write(man, "Elected" if won else "Defeated")
    world.tell("elected" if won else "defeated", man, seat=seat)
    return won
