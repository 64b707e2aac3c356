"""The month's end: income, bills, the status that stands, and a man's level."""

from typing import NamedTuple

from zine.engines.engarde.rules.fates import leave_club, set_mistress, set_rank
from zine.engines.engarde.rules.favours import grant_from_mistress
from zine.engines.engarde.rules.station import (
    appointment,
    commission,
    grade,
    horses,
    pay,
    rank_name,
)
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character


class Item(NamedTuple):
    text: str
    amount: int


def income(world: World, man: Character) -> list[Item]:
    tables, post = world.tables, appointment(world, man)
    items = [
        Item("Allowance", man.allowance),
        Item("Pay", pay(world, man)),
        Item("Salary", post.pay if post else 0),
        Item("Pension", tables.titles[man.title].pension if man.title else 0),
    ]
    if man.mistress and "W" in (lady := world.state.ladies[man.mistress]).traits:
        above = max(0, lady.sl - world.now[man.seat].sl)
        items.append(Item(man.mistress, tables.mistresses.wealth * above))
    return [item for item in items if item.amount]


def bills(world: World, man: Character) -> dict[str, Item]:
    """In town, in the order that they are paid."""
    tables, money, sl = world.tables, world.tables.money, world.now[man.seat].sl
    stable, lady = horses(world, man.rank, man.regiment), world.state.ladies.get(man.mistress)
    keep = tables.mistresses.keeping * lady.sl if lady and "W" not in lady.traits else 0
    due = {
        "club": Item(f"Member of {man.club}", tables.clubs[man.club].dues if man.club else 0),
        "horses": Item("Stable and groom", stable and stable * money.stabling + money.groom),
        "mistress": Item(man.mistress, keep),
        "support": Item("Support", money.support * sl),
        "display": Item("Conspicuous consumption", money.conspicuous * sl * man.conspicuous),
    }
    return {kind: item for kind, item in due.items() if item.amount}


def standing_status(world: World, man: Character) -> dict[str, Item]:
    """What a month in town brings him with no action of his."""
    tables, status, post = world.tables, world.tables.status, appointment(world, man)
    items = {
        "mentions": Item("Mentions", man.mentions[0] if man.mentions else man.mentions_for_ever),
        "owed": Item("Earned while away", man.sp_owed),
        "tack": Item("Finest tack", status.tack * man.tack),
        "display": Item("Conspicuous consumption", status.conspicuous * man.conspicuous),
    }
    if man.club:
        items["club"] = Item(f"Member of {man.club}", tables.clubs[man.club].sp)
    if man.rank:
        points = commission(world, man.rank, man.regiment).sp
        items["horses"] = Item(rank_name(world, man.rank, man.regiment), points)
    if man.post and post:
        items["post"] = Item(man.post.name, post.sp)
    if man.constituency:
        items["seat"] = Item(f"Member for {man.constituency.name}", tables.parliament.sp)
    if lady := world.state.ladies.get(man.mistress):
        points = status.mistress + status.beauty * ("B" in lady.traits) + max(0, lady.sl - man.sl)
        items["mistress"] = Item(man.mistress, points)
    return {kind: item for kind, item in items.items() if item.amount}


def sp_to_rise(world: World, man: Character) -> int:
    return world.tables.status.to_rise * (man.sl + 1)


def receive_income(world: World, man: Character) -> None:
    now = world.now[man.seat]
    if man.mistress and not (now.attended or now.excused or man.service):
        _she_leaves(world, man, "neglected", "he has not been near her")
    for item in income(world, man):
        world.record(man, item.text, cash=item.amount)


def _she_leaves(world: World, man: Character, kind: str, why: str) -> None:
    world.write(man, f"{man.mistress} leaves him, as {why}")
    world.tell(kind, man, lady=man.mistress)
    set_mistress(world, man, "")


def settle_in_town(world: World, man: Character) -> None:
    now, unpaid = world.now[man.seat], set()
    for kind, bill in bills(world, man).items():
        if bill.amount <= man.cash and "support" not in unpaid:
            world.record(man, bill.text, cash=-bill.amount)
        else:
            unpaid.add(kind)
            world.write(man, f"{bill.text}: he cannot pay the {bill.amount}")
    if "club" in unpaid:
        world.tell("expelled", man, club=man.club)
        leave_club(world, man)
    if "mistress" in unpaid:
        _she_leaves(world, man, "unkept", "he cannot keep her")
    for kind, item in standing_status(world, man).items():
        if kind not in unpaid:
            world.record(man, item.text, sp=item.amount)
    man.sp_owed, man.mentions = 0, man.mentions[1:]
    if now.company:
        man.lonely = 0
    elif not now.excused:
        man.lonely += 1
        world.record(man, "No female company", sp=world.tables.status.lonely * man.lonely)
    _check_level(world, man, supported="support" not in unpaid)


def _check_level(world: World, man: Character, *, supported: bool) -> None:
    points, before, to_rise = world.now[man.seat].sp, man.sl, sp_to_rise(world, man)
    if not supported or points < man.sl:
        man.sl = max(1, man.sl - 1)
    elif points >= to_rise:
        man.sl += 1
    verb = "stays at" if man.sl == before else "rises to" if man.sl > before else "falls to"
    test = (
        f"{points} SP, with {before} to stay and {to_rise} to rise" if supported else "No support"
    )
    world.write(man, f"{test}: he {verb} SL {man.sl}", verdict=True)
    if not supported:
        world.tell("penniless", man)


def expire(world: World, man: Character) -> None:
    """Done as the last month ends, so that the report shows what he holds for the next."""
    month = world.month
    if man.post and man.post.until <= month:
        world.write(man, f"His term as {man.post.name} ends")
        world.tell("term_ended", man, post=man.post.name)
        man.post = None
    if man.constituency and man.constituency.until <= month:
        world.write(man, f"His term for {man.constituency.name} ends")
        man.constituency = None
    if man.rank_until is not None and man.rank_until <= month:
        world.write(man, f"His term as {man.rank} ends")
        world.tell("term_ended", man, post=man.rank)
        set_rank(world, man, world.tables.ladder[max(0, grade(world, man.rank) - 1)], man.regiment)
    if man.mistress and (month + 1 - man.mistress_since) % 12 == 0:
        grant_from_mistress(world, man)
    man.waits = {what: free for what, free in man.waits.items() if free > month + 1}
