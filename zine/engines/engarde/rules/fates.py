"""Losing things: a mistress, a club, a post, a regiment, one's good name, one's life."""

from zine.engines.engarde.rules.favours import grant_from_mistress
from zine.engines.engarde.rules.station import appointment, brigade_of, grade, horses
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character

REMEMBERED = 15  # of the departed; after that a relative may come to town


def set_mistress(world: World, man: Character, lady: str) -> None:
    man.mistress, man.mistress_since = lady, world.month
    grant_from_mistress(world, man)


def leave_club(world: World, man: Character) -> None:
    if man.club:
        man.left_clubs[man.club], man.club = world.month, ""


def set_rank(world: World, man: Character, rank: str, regiment: str) -> None:
    """Takes one post and frees another. What went with the old one goes too."""
    state, tables = world.state, world.tables
    if man.regiment and tables.ranks[man.rank].posts:
        left = f"{man.regiment} {man.rank}"
        state.open_posts[left] = state.open_posts.get(left, 0) + 1
    if state.open_posts.get(taken := f"{regiment} {rank}"):
        state.open_posts[taken] -= 1
    if rank == tables.colonel:
        state.officers.pop(f"{regiment} commander", None)
    moved = regiment != man.regiment
    man.rank, man.regiment, man.brevet = rank, regiment, False
    term = tables.ranks[rank].term if rank else 0
    man.rank_until = world.month + term - 1 if term else None
    man.tack = man.tack and bool(horses(world, rank, regiment))
    if man.post and (post := appointment(world, man)):
        too_low = grade(world, rank) < grade(world, post.rank) and not (post.title and man.title)
        if too_low or (moved and post.per and not post.commands):
            world.write(man, f"Gives up the post of {man.post.name}")
            man.post = None
    brigade = man.club and tables.clubs[man.club].officers_of
    if brigade and brigade != brigade_of(world, man):
        world.write(man, f"Must leave {man.club}, which is for that brigade’s officers")
        leave_club(world, man)


def disgrace(world: World, man: Character, why: str, *, for_debt: bool = False) -> None:
    """He leaves for the frontier as the next month opens."""
    if for_debt:
        man.defaulted = True
    else:
        man.disgraced_until = world.month + world.tables.court.disgrace_months
    leave_club(world, man)
    man.post = man.constituency = None
    world.write(man, f"Disgraced for {why}")


def depart(world: World, man: Character, how: str) -> None:
    """By death or retirement. His debts, both ways, and his quarrels end with him."""
    state, seat = world.state, man.seat
    world.write(man, how)
    world.record(man, "His money goes to his family", cash=-man.cash)
    rank, regiment = man.rank, man.regiment
    man.post, man.club = None, ""
    set_rank(world, man, "", "")
    man.rank, man.regiment = rank, regiment  # for his obituary
    for debt in state.debts:
        if debt.creditor == seat:
            world.write(state.characters[debt.debtor], f"Owes {man.name} {debt.owed} no longer")
        elif debt.debtor == seat and debt.creditor:
            world.write(state.characters[debt.creditor], f"{man.name} will never pay {debt.owed}")
    state.debts = [debt for debt in state.debts if seat not in (debt.debtor, debt.creditor)]
    state.causes = [cause for cause in state.causes if seat not in (cause.holder, cause.against)]
    state.challenges = [c for c in state.challenges if seat not in (c.challenger, c.opponent)]
    state.unintroduced = [other for other in state.unintroduced if other != seat]
    for other in state.characters.values():
        if other.charge and other.charge.accuser == seat:
            other.charge.accuser = ""
    state.departed = [*state.departed, man.name][-REMEMBERED:]
    world.departed[seat] = state.characters.pop(seat)
