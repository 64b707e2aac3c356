"""The public report: the roster and the tables that go with it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from zine.engines.engarde.months import date_of
from zine.engines.engarde.rules.loans import creditor_name
from zine.engines.engarde.rules.station import (
    afloat,
    brigades_named,
    is_general,
    post_name,
    serving_rank,
)
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.state import Character
from zine.engines.engarde.writing.gossip import Column


@dataclass(frozen=True)
class Row:
    seat: str
    name: str
    origin: str
    cells: dict[str, str]  # with their marks; see `cells`
    skills_note: str  # the number of a footnote, or nothing
    investments_note: str


@dataclass(frozen=True)
class LadyRow:
    name: str
    sl: int
    traits: str
    kept: bool


@dataclass(frozen=True)
class Office:
    name: str
    post: str
    until: str


@dataclass(frozen=True)
class DebtRow:
    name: str
    owed: int
    due: str
    creditor: str
    extendable: bool


@dataclass(frozen=True)
class Arrival:
    seat: str
    name: str
    birth: str


@dataclass(frozen=True)
class Report:
    next_turn: str
    money_heading: str
    roster: list[Row]
    footnotes: list[str]
    key: dict[str, str]  # the codes that the roster uses
    titles: dict[str, list[str]]
    mistresses: list[LadyRow]
    mentions: dict[str, str]
    military: list[Office]
    government: list[Office]
    debts: list[DebtRow]
    proclamation: str
    musters: list[str]
    away: list[str]
    quarrels: list[str]
    decrees: list[str]
    arrivals: list[Arrival]
    missed: list[str]
    gossip: Column
    press: list[tuple[str, str]]


def number(value: float) -> str:
    return f"{value:g}"


def _regiment(world: World, man: Character) -> str:
    tables, rank = world.tables, serving_rank(world, man)
    if not rank:
        return "–"
    if is_general(world, rank):
        return "Bvt " * man.brevet + tables.ranks[rank].code
    frontier = man.service.unit if man.service and man.service.frontier else ""
    unit = tables.army.frontier if man.disgraced else frontier or man.regiment
    if afloat(world, unit):
        return f"{tables.navy.ranks[rank].code}/{tables.navy.kinds[world.ships()[unit]].name}"
    return f"{tables.ranks[rank].code}/{unit}"


def lady_codes(world: World) -> dict[str, str]:
    """Her initial, or as many letters as tell her from the others."""
    names = list(world.state.ladies)
    return {
        name: next(
            (
                name[:n]
                for n in range(1, len(name))
                if sum(o.startswith(name[:n]) for o in names) == 1
            ),
            name,
        )
        for name in names
    }


def lasting(man: Character) -> dict[str, object]:
    """What earns a `*` when it changes."""
    return {
        "sl": man.sl,
        "str": man.strength,
        "con": man.constitution,
        "end": man.endurance,
        "ma": man.ability,
        "regiment": (man.rank, man.brevet, man.regiment),
        "mistress": man.mistress,
        "club": man.club,
        "title": man.title,
    }


def cells(world: World, man: Character, ladies: Mapping[str, str]) -> dict[str, str]:
    tables = world.tables
    practice = (
        f"+{number(points)}{tables.duels.weapons[weapon].code}"
        for weapon, points in man.practice.items()
        if points
    )
    plain = {
        "sl": man.sl,
        "str": man.strength,
        "con": man.constitution,
        "end": man.end,
        "expertise": number(man.expertise) + " ".join(practice),
        "ma": man.ability,
        "regiment": _regiment(world, man),
        "mistress": ladies.get(man.mistress, "–"),
        "club": tables.clubs[man.club].code if man.club else "–",
        "cash": f"{man.cash:,}",
        "favours": ",".join(map(str, sorted(favour.grade for favour in man.favours))) or "–",
    }
    changed = world.state.changed.get(man.seat, ())
    at_frontier = man.service and man.service.frontier and man.service.unit != man.regiment
    temporary = {"end": man.wounds, "regiment": man.brevet or man.disgraced or at_frontier}
    return {k: f"{v}{'*' * (k in changed)}{'@' * bool(temporary.get(k))}" for k, v in plain.items()}


def mention_line(world: World, man: Character) -> str:
    months = man.mentions + [man.mentions_for_ever] * world.tables.army.mention_months
    shown = months[: max(len(man.mentions), world.tables.army.mention_months)]
    return f"{','.join(map(str, shown))} ({man.mentions_for_ever})"


def _roster(world: World, men: Sequence[Character]) -> tuple[list[Row], list[str]]:
    notes: dict[str, str] = {}
    ladies, skills = lady_codes(world), world.tables.skills

    def footnote(parts: Sequence[str]) -> str:
        return notes.setdefault(", ".join(parts), str(len(notes) + 1)) if parts else ""

    rows = [
        Row(
            man.seat,
            man.name,
            man.origin,
            cells(world, man, ladies),
            footnote([f"{number(n)} {skills[s].code} ({s})" for s, n in man.skills.items() if n]),
            footnote([f"{held:,} in {kind}" for kind, held in man.investments.items()]),
        )
        for man in men
    ]
    return rows, list(notes)


def _key(world: World, men: Sequence[Character]) -> dict[str, str]:
    tables, origins = world.tables, {man.origin for man in men}
    units = {man.regiment for man in men} | {
        tables.army.frontier for m in men if m.disgraced or (m.service and m.service.frontier)
    }
    key = {
        o.code: f"{o.nation} {o.faith}" for o in tables.birth.origins.values() if o.code in origins
    }
    key |= {
        w.code: name
        for name, w in tables.duels.weapons.items()
        if any(name in m.practice for m in men)
    }
    key |= {code: regiment.name for code, regiment in tables.regiments.items() if code in units}
    key |= {c.code: name for name, c in tables.clubs.items() if any(m.club == name for m in men)}
    return {code: name for code, name in key.items() if code != name}


def _offices(world: World, men: Sequence[Character], *, government: bool) -> list[Office]:
    offices = []
    for man in men:
        if man.post and world.tables.appointments[man.post.name].government == government:
            title = post_name(man.post)
            offices.append(Office(man.name, title, _short(man.post.until)))
        if man.constituency and government:
            seat = man.constituency
            offices.append(Office(man.name, f"Member for {seat.name}", _short(seat.until)))
        if man.rank_until is not None and not government:
            offices.append(Office(man.name, man.rank, _short(man.rank_until)))
    return offices


def _short(month: int) -> str:
    name, year = date_of(month).split()
    return f"{name[:3]} {year}"


def whereabouts(man: Character) -> str:
    if man.charge:
        return f"is held for trial, charged with {man.charge.text}"
    if man.disgraced_until is not None:
        return f"is in disgrace at the frontier to the end of {date_of(man.disgraced_until)}"
    if man.defaulted:
        return "is in disgrace at the frontier until his debts are paid"
    return (
        f"is in {man.service.theatre} to the end of {date_of(man.service.until)}"
        if man.service
        else ""
    )


def _quarrels(world: World) -> list[str]:
    state = world.state
    name = {seat: man.name for seat, man in state.characters.items()}
    lines = [
        f"{name[c.holder]} has cause against {name[c.against]}: {c.why}." for c in state.causes
    ]
    for c in state.challenges:
        fate = (
            f"they meet in week {c.week}, when both are in town"
            if c.why or c.voted_down
            else "has he cause? The other players vote"
        )
        lines.append(f"{name[c.challenger]} has challenged {name[c.opponent]}: {fate}.")
    return lines


def report(
    world: World,
    gossip: Column,
    decrees: list[str],
    missed: list[str],
    press: list[tuple[str, str]],
) -> Report:
    state, tables = world.state, world.tables
    men = sorted(state.characters.values(), key=lambda man: man.name.casefold())
    roster, footnotes = _roster(world, men)
    kept = {man.mistress for man in men}
    return Report(
        next_turn=world.calendar.title(state.month),
        money_heading=tables.setting.money_heading,
        roster=roster,
        footnotes=footnotes,
        key=_key(world, men),
        titles={
            title: [
                m.name + "*" * ("title" in state.changed.get(m.seat, ()))
                for m in men
                if m.title == title
            ]
            for title in tables.peerage
        },
        mistresses=[
            LadyRow(name, lady.sl, lady.traits, name in kept)
            for name, lady in sorted(state.ladies.items())
        ],
        mentions={
            m.name: mention_line(world, m) for m in men if any(m.mentions) or m.mentions_for_ever
        },
        military=_offices(world, men, government=False),
        government=_offices(world, men, government=True),
        debts=[
            DebtRow(
                state.characters[d.debtor].name,
                d.owed,
                _short(d.due),
                creditor_name(world, d),
                bool(d.creditor),
            )
            for d in sorted(state.debts, key=lambda debt: debt.due)
        ],
        proclamation=tables.setting.proclamation,
        musters=[
            f"For service in {c.theatre}, from the first week of {date_of(c.starts)} to the end of "
            f"{date_of(c.ends)}: {brigades_named(world, c.brigades)}."
            for c in state.campaigns
        ],
        away=[f"{man.name} {where}." for man in men if (where := whereabouts(man))],
        quarrels=_quarrels(world),
        decrees=decrees,
        arrivals=[
            Arrival(m.seat, m.full_name, m.birth) for m in men if m.seat in state.unintroduced
        ],
        missed=missed,
        gossip=gossip,
        press=press,
    )
