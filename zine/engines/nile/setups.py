"""`start:` in game.yaml, for a game that begins in the middle."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from zine.core.files import fold
from zine.core.forms import Flaw, Flawed, Folded, Form
from zine.core.game_dates import MONTHS
from zine.core.names import Names
from zine.core.problems import suggest
from zine.engines.nile.board import GREAT_RIVERS
from zine.engines.nile.dates import SEASONS
from zine.engines.nile.grammar import read_traits
from zine.engines.nile.month import Log, Month
from zine.engines.nile.orders import EUROPE
from zine.engines.nile.rivers import lay_beds
from zine.engines.nile.rules import Rules
from zine.engines.nile.state import Cache, Explorer, State
from zine.engines.nile.surveys import NOWHERE, Survey, draw_land, draw_river, faults_in, misfits
from zine.engines.nile.terms import (
    CACHED,
    KIT,
    MEANS,
    Count,
    Filled,
    Hex,
    Hexes,
    Level,
    Name,
    Positive,
    Trait,
    hex_named,
    named,
)
from zine.turns.dice import Dice

_DATES: dict[str, list[str]] = {month: [] for month in MONTHS}
_DATES |= {month: [season] for month, season in zip(MONTHS[::3], SEASONS, strict=True)}
_DATES["October"].append("Autumn")


def place_named(value: object) -> int:
    return EUROPE if fold(str(value)) == "europe" else hex_named(str(value))


def _traits(value: object) -> object:
    return read_traits(value) if isinstance(value, str) else value


type Place = Annotated[int, BeforeValidator(place_named)]
type Traits = Annotated[dict[Trait, Level], BeforeValidator(_traits)]
type _Date = Annotated[str, named(Names("month or season", _DATES))]


class Cached(Form):
    canoes: Count = 0
    gifts: Count = 0
    muskets: Count = 0
    rations: Count = 0

    def counts(self, items: Sequence[str] = CACHED) -> Counter[str]:
        return +Counter({item: getattr(self, item) for item in items})


class OldCache(Cached):
    owner: Filled
    hex: Hex


class OldExplorer(Cached):
    name: Filled
    speciality: str = "Explorer"
    nationality: Name = ""
    syndicate: Name = ""
    traits: Traits = Field(default_factory=dict)
    v: Count = 0
    f: Count = 0
    at: Place = EUROPE
    mode: Annotated[Literal["foot", "mounted", "canoe"], Folded] = "foot"
    askaris: Count = 0
    bearers: Count = 0
    guides: Count = 0
    horses: Count = 0
    camels: Count = 0
    water: Count = 0
    dollars: Count = 0
    tickets: Count = 0
    turns_lost: Count = 0
    seen: Hexes = ()  # and not published
    friends: Hexes = ()


class Start(Form):
    season: _Date | None = None
    month: _Date | None = None
    year: Annotated[int, Field(ge=1, le=9999)] = 1830
    explorers: dict[str, OldExplorer] = Field(default_factory=dict)
    hexes: dict[Hex, Survey] = Field(default_factory=dict)
    caches: dict[Positive, OldCache] = Field(default_factory=dict)


def first_state(start: Start, rules: Rules, seats: Sequence[str], dice: Dice) -> State:
    state = State(12 * start.year + MONTHS.index(start.month or start.season or "January"))
    state.points = dict.fromkeys(seats, 0)
    flaws = list(_draw_map(state, start, rules))
    if start.season and start.month:
        flaws.append(Flaw(("start", "month"), 'give either a "season" or a "month"'))
    spellings = {fold(seat): seat for seat in seats}
    for key, old in start.explorers.items():
        keys = ("start", "explorers", key)
        try:
            speciality = rules.speciality_names().find(old.speciality)
        except ValueError as unknown:
            flaws.append(Flaw((*keys, "speciality"), str(unknown)))
        if fold(key) not in spellings:
            flaws.append(Flaw(keys, f'"{key}" is not among the players; {suggest(key, seats)}'))
        if old.at == EUROPE and old.counts(KIT):
            flaws.append(Flaw(keys, f'{old.name} has an expedition; say where, with "at"'))
        if not flaws:
            _seat(state, spellings[fold(key)], speciality, old, rules, dice)
            flaws += (
                Flaw((*keys, "friends"), f'nobody lives in hex {number}; give it "people"')
                for number in old.friends
                if not state.atlas.lands[number].people
            )
    if flaws:
        raise Flawed(flaws)
    for number, cache in sorted(start.caches.items()):
        seat = next((e.seat for e in state.explorers if e.answers_to(cache.owner)), "")
        state.caches += [Cache(number, cache.owner, cache.hex, cache.counts(), seat)]
        state.last_cache = number
    state.caches = [cache for cache in state.caches if cache.goods]
    return state


def _draw_map(state: State, start: Start, rules: Rules) -> Iterator[Flaw]:
    atlas, hexes = state.atlas, start.hexes
    links = [(number, upper, number) for number in hexes for upper in hexes[number].fed_by]
    links += [(n, n, s.flows_to) for n, s in hexes.items() if s.flows_to and s.flows_to != NOWHERE]
    for number, survey in hexes.items():
        if survey.terrain is None and number not in atlas.lands:
            yield Flaw(("start", "hexes", str(number)), f'hex {number} needs a "terrain"')
        draw_land(atlas, number, survey, rules)
    faults = [(n, why) for n, upper, lower in links for why in draw_river(atlas, upper, lower)]
    faults += ((number, why) for number in hexes for why in faults_in(atlas, number, rules))
    faults += ((n, why) for n in hexes for why in misfits(atlas, n, hexes[n]))
    for why, number in {why: number for number, why in faults}.items():
        yield Flaw(("start", "hexes", str(number)), why)
    unpublished = {number for old in start.explorers.values() for number in old.seen}
    published = hexes.keys() - unpublished
    atlas.published |= published
    atlas.published_links.update(upper for n in published for upper in atlas.links_at(n))
    for river in GREAT_RIVERS:
        if atlas.published.issuperset(stem := atlas.stem(river)):
            state.claimed[river] = ""
        atlas.beds[river] = stem
    lay_beds(atlas, rules.land.rivers)


def _seat(
    state: State, seat: str, speciality: str, old: OldExplorer, rules: Rules, dice: Dice
) -> None:
    """A hex that the explorer has seen or stands in, and that is not described, is rolled."""
    explorer = Explorer(
        seat,
        old.name,
        speciality,
        old.nationality,
        old.syndicate,
        {trait: level for trait, level in old.traits.items() if level},
        fame=old.f,
        has_sailed=True,
        stores=old.counts([*KIT, *MEANS]),
        turns_lost=old.turns_lost,
        standing={"mode": old.mode},
    )
    state.explorers.append(explorer)
    state.points[seat] = old.v
    month = Month(rules, state, Log(explorer), dice)
    for number in (*old.seen, *old.friends):
        month.see(number)
    explorer.relations = dict.fromkeys(old.friends, "friendly")
    if old.at != EUROPE:
        month.arrive(old.at)
