"""Setting any figure by hand, for a starting position or the gamemaster's decree."""

import re
from collections.abc import Sequence

from zine.core.names import Names
from zine.engines.engarde.months import date_of
from zine.engines.engarde.reading.vocabulary import NAVY, Vocabulary
from zine.engines.engarde.rules.appointments import unit_for
from zine.engines.engarde.rules.birth import MOST_ABILITY, christen
from zine.engines.engarde.rules.fates import set_mistress, set_rank
from zine.engines.engarde.rules.loans import debts_of
from zine.engines.engarde.rules.station import (
    afloat,
    holder,
    holding_rank,
    is_general,
    lover_of,
    rank_name,
    ranks_in,
)
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Campaign, Character, Debt, Favour, Post

# By the gamemaster's word for each: its field, its least value, and its other names.
_NUMBERS = {
    "SL": ("sl", 1, ["social level"]),
    "STR": ("strength", 1, ["strength"]),
    "CON": ("constitution", 1, ["constitution"]),
    "END": ("endurance", 1, ["endurance"]),
    "MA": ("ability", 1, ["military ability"]),
    "wounds": ("wounds", 0, []),
    "allowance": ("allowance", 0, []),
    "lonely": ("lonely", 0, []),
    "rejections": ("rejections", 0, []),
    "permanent mentions": ("mentions_for_ever", -1000, []),
}
_OTHERS = {
    "cash": ["crowns", "pounds", "money"],
    "expertise": ["exp"],
    "favours": ["favors"],
    "debt": ["debts"],
    **{
        name: []
        for name in ("rank", "regiment", "title", "club", "mistress", "post", "seat", "name")
    },
    **{name: [] for name in ("origin", "mentions", "brevet", "tack", "noble", "disgrace")},
}


def enrol(world: World, man: Character, rank: str, regiment: str) -> None:
    """Either may be empty: a regiment alone means its lowest rank."""
    words, tables = Vocabulary(world.tables, world.state), world.tables
    code = regiment and words.regiments.find(regiment)
    code = next(iter(tables.navy.ships)) if code == NAVY else code
    naval = Names("rank", {name: [own.name, own.code] for name, own in tables.navy.ranks.items()})
    if afloat(world, code) and rank:
        named = {own.name.casefold(): name for name, own in tables.navy.ranks.items()}
        rank = named.get(rank.casefold()) or naval.find(rank)
    rank = words.ranks.find(rank) if rank else code and ranks_in(world, code)[0]
    code = "" if is_general(world, rank) else code
    if rank and not code and not is_general(world, rank):
        raise Refused(f'a {rank} needs a "regiment"')
    others = [other for other in holding_rank(world, rank, code) if other is not man]
    if rank and 0 < tables.ranks[rank].posts <= len(others):
        raise Refused(f"there is no room for another {rank} beside {others[0].name}")
    set_rank(world, man, rank, code)


def declare(
    world: World, theatre: str, brigades: Sequence[str], mission: str, starts: int
) -> Campaign:
    """It lasts to the end of its season, and replaces one there or with those brigades."""
    words, state = Vocabulary(world.tables, world.state), world.state
    everyone = [name.lower() for name in brigades] == ["all"]
    names = world.tables.army.brigades if everyone else map(words.brigades.find, brigades)
    mission = mission and Names("mission", list(world.tables.battles.outcomes)).find(
        mission.replace("nse", "nce")
    )
    campaign = Campaign(
        theatre, list(dict.fromkeys(names)), starts, world.calendar.season_end(starts), mission
    )
    if not campaign.brigades:
        raise Refused('name its "brigades", or say all')
    if campaign.ends < state.month:
        raise Refused(f"{date_of(starts)} is past")
    for other in [other for other in state.campaigns if other.ends == campaign.ends]:
        if other.theatre == theatre or set(other.brigades) & set(campaign.brigades):
            if other.starts < state.month:
                raise Refused(f"the army is already in {other.theatre}")
            state.campaigns.remove(other)
    state.campaigns.append(campaign)
    return campaign


def change(world: World, man: Character, figure: str, value: str, *, by: bool = False) -> str:
    """Sets a figure, or with `by` adds to it. Returns what was done, in words."""
    tables = world.tables
    kinds = [*tables.duels.weapons, *tables.skills, *tables.investments.kinds]
    names = {name: others for name, (_, _, others) in _NUMBERS.items()} | _OTHERS
    name = Names("figure", dict.fromkeys(kinds, ()) | names).find(figure)
    if name in _NUMBERS:
        field, least, _ = _NUMBERS[name]
        setattr(man, field, int(_figure(getattr(man, field), value, by, least)))
        if man.ability > MOST_ABILITY:
            raise Refused(f"MA goes up to {MOST_ABILITY}")
        man.wounds = min(man.wounds, man.endurance - 1)
        now = world.now[man.seat]
        now.sl, now.fresh_wounds = man.sl, min(now.fresh_wounds, man.wounds)
    elif name == "cash":
        amount = int(_figure(man.cash, value, by, 0)) - man.cash
        world.record(man, "By the gamemaster’s decree", cash=amount)
    elif name == "expertise":
        man.expertise = _figure(man.expertise, value, by, 0, whole=False)
    elif name in tables.investments.kinds:
        man.investments[name] = int(_figure(man.investments.get(name, 0), value, by, 0))
        man.investments = {kind: held for kind, held in man.investments.items() if held}
        man.calls = {kind: call for kind, call in man.calls.items() if kind in man.investments}
    elif name in kinds:
        learnt = man.skills if name in tables.skills else man.practice
        learnt[name] = _figure(learnt.get(name, 0), value, by, 0, whole=False)
    elif name == "debt":
        _set_debt(world, man, value, by)
    elif name == "favours":
        grades = [int(_figure(0, grade, False, 1)) for grade in _items(value)]
        man.favours = man.favours * by + [Favour(grade, "gift") for grade in grades]
    elif by:
        raise Refused(f'{name} is no number; use "to"')
    else:
        return f"{name}: {_set(world, man, name, '' if _is_none(value) else value) or 'none'}"
    return f"{name} {'+' * (not value.startswith(('+', '-')))}{value}" if by else f"{name}: {value}"


def _is_none(value: str) -> bool:
    return value.lower() in ("none", "no", "-", "")


def _items(value: str) -> list[str]:
    return [] if _is_none(value) else value.replace(",", " ").split()


def _figure(old: float, value: str, by: bool, least: int, *, whole: bool = True) -> float:
    value = re.sub(r",(?=\d{3})", "", value.replace("−", "-"))
    if not re.fullmatch(r"[-+]?\d{1,9}" + r"(?:\.\d{1,3})?" * (not whole), value):
        raise Refused(f'"{value}" must be a {"whole " * whole}number')
    if not by and value[0] in "+-" and least >= 0:
        raise Refused(f'to add or take away {value}, use "by"')
    if (new := old * by + float(value)) < least:
        raise Refused(f"that would make it {new:g}, and the least is {least}")
    return new


def _set_debt(world: World, man: Character, value: str, by: bool) -> None:
    """To the moneylender. It is one sum afterwards, due when the last was."""
    debts, money = [debt for debt in debts_of(world, man) if not debt.creditor], world.tables.money
    owed = int(_figure(sum(debt.owed for debt in debts), value, by, 0))
    for debt in debts:
        world.state.debts.remove(debt)
    if owed:
        due = debts[-1].due if debts else world.month + money.loan_months
        world.state.debts.append(Debt(man.seat, owed, owed * 100 // (100 + money.interest), due))


def _set(world: World, man: Character, name: str, value: str) -> str:
    words, tables = Vocabulary(world.tables, world.state), world.tables
    match name:
        case "rank":
            enrol(world, man, value, man.regiment if value else "")
            return man.rank and rank_name(world, man.rank, man.regiment)
        case "regiment":
            rank, _, unit = value.rpartition("/")
            keeps = unit and man.regiment and not is_general(world, man.rank)
            keeps = keeps and afloat(world, man.regiment) == afloat(
                world, words.regiments.find(unit)
            )
            enrol(
                world,
                man,
                rank or (rank_name(world, man.rank, man.regiment) if keeps else ""),
                unit,
            )
            return man.regiment
        case "title":
            man.title = value and words.titles.find(value)
            man.noble = man.noble or bool(value)
            return man.title
        case "club":
            man.club = value and words.clubs.find(value)
            return man.club
        case "mistress":
            lady = value and words.ladies.find(value)
            if lady and (lover := lover_of(world, lady)) and lover is not man:
                raise Refused(f"{lady} is {lover.name}’s mistress")
            set_mistress(world, man, lady)
            return lady
        case "post":
            man.post = _post(world, man, words, value) if value else None
            return man.post.name if man.post else ""
        case "seat":
            seat = value and words.constituencies.find(value)
            if any(
                m.constituency and m.constituency.name == seat for m in world.men() if m is not man
            ):
                raise Refused(f"{seat} has a member")
            until = world.month + tables.parliament.term_months - 1
            man.constituency = Post(seat, until) if seat else None
            return seat
        case "name":
            christen(world, man, value.strip() or man.full_name)
            return man.full_name
        case "origin":
            origins = {o.code: [f"{o.nation} {o.faith}"] for o in tables.birth.origins.values()}
            man.origin = value and Names("origin", origins).find(value)
            return man.origin
        case "mentions":
            man.mentions = [int(_figure(0, points, False, -1000)) for points in _items(value)]
            return value
        case "disgrace":
            months = int(_figure(0, value or "0", False, 0))
            man.disgraced_until = world.month + months - 1 if months else None
            if not man.disgraced and man.service and man.service.frontier:
                man.service = None
            return value and f"{months} months"
        case _:
            if value.lower() not in ("", "yes"):
                raise Refused(f'{name} is "yes" or "no"')
            setattr(man, name, bool(value))
            return "yes" if value else "no"


def _post(world: World, man: Character, words: Vocabulary, text: str) -> Post:
    name, brigade = words.post_and_brigade(text)
    unit = unit_for(world, man, name, brigade)
    if world.tables.appointments[name].per and not unit:
        raise Refused(f"a {name} needs a regiment")
    if (other := holder(world, name, unit)) and other is not man:
        raise Refused(f"{other.name} holds that post")
    return Post(name, world.month + world.tables.court.term_months - 1, unit)
