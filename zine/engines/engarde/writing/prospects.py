"""What a man can do next turn, worked out by the same rules that will judge it."""

from collections.abc import Iterator, Mapping

from zine.core.problems import counted, listed
from zine.engines.engarde.months import date_of, name_of
from zine.engines.engarde.rules import (
    appointments,
    clubs,
    courtship,
    investments,
    loans,
    reckoning,
    regiments,
)
from zine.engines.engarde.rules.honour import price_of_shame
from zine.engines.engarde.rules.station import (
    afloat,
    appointment,
    commission,
    is_general,
    next_rank,
    rank_name,
    ranks_in,
)
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character
from zine.engines.engarde.writing.report import whereabouts

type Advice = Iterator[tuple[str, str]]


def prospects(world: World, man: Character, lovers: Mapping[str, str]) -> dict[str, str]:
    """The world must be open at the next turn's first month. `lovers` names each lady's keeper."""
    lines = dict([*_means(world, man), *_obligations(world, man)])
    if man.disgraced:
        lines |= dict.fromkeys(("Status", "Money", "Duty", "War"), "")
    else:
        lines |= [*_society(world, man, lovers), *_career(world, man)]
    return {heading: text for heading, text in lines.items() if text}


def _sum(items: list[reckoning.Item]) -> str:
    parts = ", ".join(f"{item.text} {item.amount}" for item in items)
    return f"{sum(item.amount for item in items)} ({parts})" if items else "nothing"


def _means(world: World, man: Character) -> Advice:
    yield "Where", (where := whereabouts(man)) and f"He {where}."
    standing = _sum(list(reckoning.standing_status(world, man).values()))
    lonely = world.tables.status.lonely * (man.lonely + 1)
    yield (
        "Status",
        f"He needs {man.sl} SP a month to stay at SL {man.sl}, and "
        f"{reckoning.sp_to_rise(world, man)} to rise. He starts with {standing}. "
        f"A month without female company is {lonely}.",
    )
    bills = _sum(list(reckoning.bills(world, man).values()))
    yield (
        "Money",
        f"A month in town brings {_sum(reckoning.income(world, man))} and costs {bills}. "
        f"He can borrow {loans.credit(world, man)}.",
    )
    lapse = {"season": "this season", "mistress": f"from {man.mistress}", "gift": "until spent"}
    yield "Favours", "; ".join(f"class {f.grade}, {lapse[f.source]}" for f in man.favours)


def _obligations(world: World, man: Character) -> Advice:
    state = world.state
    debts = (
        f"{debt.owed} to {loans.creditor_name(world, debt)}, "
        f"{'callable from' if debt.creditor and not debt.called else 'due by the end of'} "
        f"{date_of(debt.due)}"
        for debt in loans.debts_of(world, man)
    )
    yield "Debts", "; ".join(debts)
    day = name_of(investments.pay_day(world))
    returns = [
        f"{kind} calls for {c.amount} by {name_of(c.due)}: order “pay call”"
        for kind, c in man.calls.items()
    ]
    returns += (
        f"{kind} pays {amount} in {day}"
        if amount >= 0
        else f"{kind} calls for {-amount} in {day}: order “pay call” then, or lose it"
        for kind, amount in investments.yields(world, man).items()
    )
    yield "Investments", "; ".join(returns)
    shame = price_of_shame(man)
    causes = [state.characters[c.against].name for c in state.causes if c.holder == man.seat]
    yield (
        "Honour",
        (causes and f"He must challenge {listed(causes)}, or lose {shame} SP for each.") or "",
    )
    rivals = [state.characters[c.holder].name for c in state.causes if c.against == man.seat]
    yield (
        "Expect a challenge",
        listed(rivals) and f"From {listed(rivals)}; he fights, or may “refuse”.",
    )
    duty = world.tables.ranks[man.rank].duty if man.regiment else 0
    yield "Duty", f"{counted(duty, 'week')} a month." * bool(duty)
    called = [
        c
        for c in state.campaigns
        if man.regiment and world.regiment(man.regiment).brigade in c.brigades
    ]
    yield (
        "War",
        "".join(f"His unit serves in {c.theatre} from {name_of(c.starts)}." for c in called[:1]),
    )


def _society(world: World, man: Character, lovers: Mapping[str, str]) -> Advice:
    tables = world.tables
    open_to_him = (
        f"{name} ({club.dues} a month, {club.sp} SP)"
        for name, club in tables.clubs.items()
        if not clubs.bar_to_club(world, man, name)
    )
    yield "Clubs", ", ".join(open_to_him)
    ladies = (
        f"{name} {roll}+ for {courtship.courting_cost(world, name)}"
        + (f" ({lovers[name]}’s)" if name in lovers else "")
        for name in sorted(world.state.ladies)
        if name != man.mistress and (roll := courtship.roll_to_win(world, man, name))
    )
    yield "Courting", ", ".join(ladies)


def _career(world: World, man: Character) -> Advice:
    tables, rank = world.tables, next_rank(world, man)
    if not man.rank:
        units = (
            f"{code} {max(1, roll)}+"
            + (
                f" (horse {cost})"
                if (cost := regiments.price(world, code, "", ranks_in(world, code)[0]))
                else ""
            )
            for code in (*tables.regiments, *world.ships())
            if (roll := regiments.roll_to_join(world, man, code)) is not None
        )
        yield "Joining", ", ".join(units)
    elif rank:
        least = commission(world, rank, man.regiment).sl
        if afloat(world, man.regiment):
            how = "only in action"
        elif is_general(world, rank):
            how = f"“apply for promotion”, on {tables.ranks[rank].granted_on}+"
        else:
            cost = regiments.price(world, man.regiment, man.rank, rank)
            how = f"“buy rank” for {cost}, given a vacancy"
        yield "Promotion", f"To {rank_name(world, rank, man.regiment)}, at SL {least}: {how}."
    posts = (
        f"{name} ({post.roll}+, {post.sp} SP; favours count from class {post.influence})"
        for name in tables.posts
        if (post := tables.appointments[name]) and not appointments.bar_to_post(world, man, name)
    )
    yield "Posts", ", ".join(posts)
    own, gifts = appointment(world, man), {man.post.name if man.post else ""}
    gifts |= {man.rank} if man.rank and tables.ranks[man.rank].posts == 1 else set()
    powers = [
        f"“appoint” to {name}" for name in tables.posts if tables.appointments[name].by in gifts
    ]
    powers += ["“admit” or “reject” recruits"] * (man.rank == tables.colonel)
    powers += ["“arrest” once a season"] * bool(own and own.arrests)
    powers += ["“convict” or “acquit”"] * bool(own and own.judges)
    yield "Powers", "; ".join(powers)
