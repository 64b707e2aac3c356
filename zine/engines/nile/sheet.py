"""A player's private sheet. Of the map it is given only what that explorer knows."""

from dataclasses import dataclass, field

from zine.engines.nile.board import place_name
from zine.engines.nile.chart import Chart, chart, window_on
from zine.engines.nile.dates import dated
from zine.engines.nile.diary import NOTICES, in_words, roll_in_words
from zine.engines.nile.gazetteer import describe
from zine.engines.nile.issue import Issue
from zine.engines.nile.month import Log
from zine.engines.nile.orders import EUROPE, SETTINGS, setting
from zine.engines.nile.party import burden, people, usable_mode
from zine.engines.nile.report import KnownCache, known_cache, trait_words
from zine.engines.nile.state import Explorer
from zine.engines.nile.terms import KIT, amount


@dataclass(frozen=True)
class Entry:
    date: str
    events: list[tuple[str, bool]]  # and whether the player must not miss it
    rolls: list[str]


@dataclass(frozen=True)
class Status:
    name: str
    speciality: str
    traits: tuple[str, ...]
    fame: int
    levels_to_place: int
    place: str  # empty in Europe
    country: str
    dollars: int
    tickets: int
    stores: list[tuple[str, int]]
    troubles: list[str]
    mouths: int
    mode: str
    load: int
    capacity: int
    plan: list[str]
    conditions: list[str]
    standing: list[str]
    hexes: list[tuple[int, str]]  # unpublished
    finds: list[str]
    relations: list[str]
    caches: list[KnownCache]
    route: list[int]
    map: Chart | None


@dataclass(frozen=True)
class Sheet:
    points: int
    orders: list[str] = field(default_factory=list)  # as read
    set_aside: list[tuple[str, str]] = field(default_factory=list)
    diary: list[Entry] = field(default_factory=list)
    status: Status | None = None  # None while the seat has no explorer


def private_sheets(issue: Issue) -> dict[str, Sheet]:
    state, sheets = issue.state, {}
    living = {explorer.seat: explorer for explorer in state.explorers}
    for seat, points in state.points.items():
        post, log = issue.posts.get(seat), issue.logs.get(seat)
        sheets[seat] = Sheet(
            points,
            list(post.listed) if post else [],
            list(post.set_aside) if post else [],
            _diary(issue, log) if log else [],
            _status(issue, living[seat]) if seat in living else None,
        )
    return sheets


def _diary(issue: Issue, log: Log) -> list[Entry]:
    return [
        Entry(
            dated(issue.state.first_month + turn - 1) if turn > issue.before.turn else "",
            [(in_words(e), e.kind in NOTICES) for e in log.events if e.turn == turn],
            [roll_in_words(throw) for throw in log.throws if throw.turn == turn],
        )
        for turn in sorted({happening.turn for happening in log.events})
    ]


def _status(issue: Issue, explorer: Explorer) -> Status:
    state, rules, here = issue.state, issue.rules, explorer.hex
    view, mode = state.view(explorer), usable_mode(explorer, rules.goods)
    weight = burden(explorer, mode, rules.goods)
    unpublished = sorted(explorer.seen - state.atlas.published)
    caches = [cache for cache in state.caches if cache.seat == explorer.seat]
    if issue.house.secret_positions:  # nobody has told the owner
        caches = sorted(caches + explorer.robbed, key=lambda cache: cache.number)
    earned = state.points[explorer.seat] // rules.europe.points_to_a_level
    shown = {*unpublished, *explorer.route}
    return Status(
        name=explorer.name,
        speciality=explorer.speciality,
        traits=trait_words(explorer),
        fame=explorer.fame,
        levels_to_place=max(0, earned - sum(explorer.traits.values())),
        place="" if here == EUROPE else place_name(here),
        country="" if here == EUROPE else describe(view, here),
        dollars=explorer.stores["dollars"],
        tickets=explorer.stores["tickets"],
        stores=[(item, explorer.stores[item]) for item in KIT],
        troubles=_troubles(issue, explorer),
        mouths=people(explorer),
        mode=mode,
        load=weight.load,
        capacity=weight.capacity,
        plan=[*map(str, explorer.plan)],
        conditions=[*map(str, explorer.conditions)],
        standing=[setting(key, explorer.setting(key)) for key in SETTINGS],
        hexes=[(number, describe(view, number)) for number in unpublished],
        finds=[f"{find.what} (hex {find.hex})" for find in explorer.finds]
        + [amount(n, what) for what in ("battles", "interviews") if (n := getattr(explorer, what))],
        relations=[
            f"{town.name} in {number}: {explorer.relations.get(number, 'not yet friends')}"
            + (f", {explorer.warriors[number]} warriors" if number in explorer.warriors else "")
            for number in sorted({*explorer.warriors, *explorer.relations})
            if (town := view.lands[number].people)
        ],
        caches=[*map(known_cache, caches)],
        route=explorer.route,
        map=chart(
            view,
            rules.land,
            window_on(shown),
            explorer.route,
            unpublished=unpublished,
            cache=[cache.hex for cache in caches],
            here=[here] * (here != EUROPE),
        )
        if shown
        else None,
    )


def _troubles(issue: Issue, explorer: Explorer) -> list[str]:
    sick, here = explorer.sick, explorer.hex
    troubles = {
        "you are a captive": explorer.captive,
        "you are sick": sick["explorer"],
        f"{amount(sick['askaris'], 'askaris')} sick": sick["askaris"],
        f"{amount(sick['bearers'], 'bearers')} sick": sick["bearers"],
        f"hungry for {amount(explorer.hunger, 'turns')}": explorer.hunger,
        f"lost for {amount(explorer.turns_lost, 'turns')}": explorer.turns_lost,
        "there is no water here": here != EUROPE and issue.state.atlas.is_dry(here),
    }
    return [words for words, applies in troubles.items() if applies]
