"""The shape of the tables. Whatever passes here can be played."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from zine.core.files import fold
from zine.core.forms import Folded, Form
from zine.core.names import Names
from zine.core.phrases import blanks_in, faults_in
from zine.core.problems import listed, suggest
from zine.core.tables import stock_tables
from zine.engines.nile.board import GREAT_RIVERS, PORTS
from zine.engines.nile.spelling import Vocabulary
from zine.engines.nile.terms import (
    ACTIVITIES,
    ANIMALS,
    KIT,
    POLICIES,
    TERRAINS,
    Commas,
    Count,
    Filled,
    Hex,
    Name,
    Positive,
    Terrain,
    named,
    some,
)

FOLDER = Path(__file__).with_name("tables")


def _complete[T](wanted: Collection[str], table: dict[str, T]) -> dict[str, T]:
    if unknown := [key for key in table if key not in wanted]:
        raise ValueError(f'unknown key "{unknown[0]}"; {suggest(unknown[0], wanted)}')
    if missing := [key for key in wanted if key not in table]:
        raise ValueError(f"{listed(missing)} cannot be removed; give it a value")
    return table


def _for_each(keys: Collection[str]) -> AfterValidator:
    return AfterValidator(lambda table: _complete(keys, table))


type Chance = Annotated[int, Field(ge=0, le=6)]
type Modifier = Annotated[int, Field(ge=-20, le=20)]
type Score = Annotated[int, Field(ge=0, le=1000)]
type Small = Annotated[int, Field(ge=1, le=40)]
type Bands[T] = Annotated[dict[int, T], AfterValidator(some)]
type ByTerrain[T] = Annotated[dict[str, T], _for_each(TERRAINS)]
type Health = Annotated[Literal["dead", "sick", "well"], Folded]
type Attitude = Annotated[Literal["ambush", "charge", "hide", "neutral", "friendly"], Folded]


class Item(Form):
    dollars: Count = 0
    gifts: Count = 0
    lot: Positive = 1
    weight: Count = 0
    carries: Count = 0


class Goods(Form):
    items: Annotated[dict[str, Item], _for_each(KIT)]
    explorer_weight: Count
    musket_gifts: Positive
    bearers_to_a_litter: Positive


class Funds(Form):
    dollars: Count = 0
    tickets: Count = 0


class Europe(Form):
    dollars: Count
    tickets: Count
    most_advantages: Count
    points_to_a_level: Positive
    passage: Count
    resale_percent: Count
    press_grant: Count
    most_fame: Count
    appeal: Bands[Funds]


_FAVOURS = Names("kind of country", [*TERRAINS, "river", "oasis", "friends"])


class Speciality(Form):
    also: Annotated[tuple[str, ...], Commas] = ()
    favours: Annotated[tuple[Annotated[str, named(_FAVOURS)], ...], Commas] = ()
    seeks_landmarks: bool = False
    prize: Name = ""
    lost: Modifier = 0
    hunting: Modifier = 0
    jungle_hunting: Modifier = 0
    attitude: Modifier = 0
    negotiation: Modifier = 0
    find_pays: Count = 0
    find_bonus: Modifier = 0
    hex_bonus: Score = 0
    doctor: bool = False
    reporter: bool = False
    finds: Annotated[tuple[Filled, ...], AfterValidator(some)] = ("something new to science",)


class Activity(Form):
    foot: Small
    carried: Small
    lost: Modifier
    disaster: Chance
    hunting: Modifier
    find: Chance


class Travel(Form):
    activities: Annotated[dict[str, Activity], _for_each(ACTIVITIES)]
    known_cost: Small
    blank_cost: Small
    swamp_cost: Count
    paddlers: Bands[Modifier]
    portage_bearers: Count
    leaving: ByTerrain[Modifier]
    upstream: Modifier
    unwell: Modifier
    guide: Modifier


class Geography(Form):
    key: Bands[Terrain]
    largest_lake: Count
    notable_peak: Count
    keeps_water: Chance
    river_rises: Chance
    river_rises_in_mountain: Chance
    source: Chance
    source_in_mountain_or_lake: Chance
    tributary: Chance
    cataract: Chance
    cataract_in_mountain: Chance
    waterfall: Chance
    oasis: Chance
    peopled: ByTerrain[Chance]
    size: Bands[Small]
    warriors: Bands[Small]
    sells_animals: Chance
    rivers: Annotated[dict[str, Small], _for_each(GREAT_RIVERS)]


class Contact(Form):
    policies: Annotated[dict[str, Bands[Attitude]], _for_each(POLICIES)]
    strength: Modifier
    hostile: Modifier
    negotiation: Bands[Attitude]
    gifts_to_a_point: Positive
    most_gift_points: Count
    supply: Annotated[dict[str, Count], _for_each(["rations", "people", "canoes", "animals"])]
    rounds: Small
    volley: Positive
    blow: Positive
    spoils: Count
    fate: Bands[Annotated[Literal["killed", "captive", "escaped"], Folded]]
    release: Chance


class Camp(Form):
    most_hunters: Count
    game: ByTerrain[Modifier]
    beside_water: Modifier
    resting: Modifier
    doctor: Modifier
    bag: Bands[Count]
    forage: Count
    unfed_bearers: Bands[Annotated[Literal["desert", "sick", "well"], Folded]]
    unfed_explorer: Bands[Health]
    thirsty_explorer: Bands[Health]
    recovery: Bands[Health]
    water_for_a_person: Positive
    water_for_a_horse: Positive
    cache_looted: Chance
    cache_found: Chance
    cache_lasts: Count


_DISASTERS = Names(
    "disaster",
    [
        *("nothing", "injury", "mutiny", "accident", "wild animal", "spoiled stores", "fever"),
        *("weather", "theft", "malaria", "slavers", "stray cache"),
    ],
)


class Disasters(Form):
    table: Bands[Annotated[str, named(_DISASTERS)]]
    injury: Bands[Health]
    mutiny: Count
    mauled: Count
    mauled_alone: Count
    spoiled_percent: Annotated[int, Field(ge=0, le=100)]
    slavers_toll: Count
    slavers: Small


class Scoring(Form):
    hex: Score
    favoured_hex: Score
    landmark: Score
    sought_landmark: Score
    prize: Score
    prize_roll: Score
    battle: Score
    interview: Score
    river_percent: Score
    nile_percent: Score
    nile_bonus: Score
    points_to_an_appeal: Positive
    points_for_fame: Score


PORT_EXTRAS = ("canoes", *ANIMALS)
type _Extras = Annotated[
    tuple[Annotated[str, named(Names("extra that a port sells", PORT_EXTRAS))], ...], Commas
]


class Rules(Form):
    goods: Goods
    ports: Annotated[dict[str, _Extras], _for_each(PORTS.values())]
    europe: Europe
    specialities: Annotated[dict[Filled, Speciality], AfterValidator(some)]
    travel: Travel
    land: Geography
    contact: Contact
    peoples: Annotated[dict[Filled, Hex], AfterValidator(some)]
    camp: Camp
    disasters: Disasters
    scoring: Scoring
    journal: dict[str, Annotated[tuple[str, ...], AfterValidator(some)]]

    @field_validator("journal")
    @classmethod
    def _can_be_filled(cls, journal: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        _complete(_blanks(), journal)
        for kind, allowed in _blanks().items():
            for fault in faults_in(kind, journal[kind], allowed):
                raise ValueError(fault)
        if not all("who" in blanks_in(wording) for wording in journal["opening"]):
            raise ValueError('each "opening" names the explorer, with {who}')
        return journal

    def speciality(self, name: str) -> Speciality:
        """One that has been taken out of the table keeps its name and loses its gifts."""
        known = (own for key, own in self.specialities.items() if fold(key) == fold(name))
        return self.specialities.get(name) or next(known, Speciality())

    def speciality_names(self) -> Names:
        others = {name: own.also for name, own in self.specialities.items()}
        return Vocabulary("speciality", others)


@cache
def _blanks() -> dict[str, set[str]]:
    """A gamemaster's wording may use any blank that a stock one of its kind does."""
    stock = stock_tables(FOLDER)["journal"]
    return {kind: blanks_in(" ".join(stock[kind])) | {"who"} for kind in stock}
