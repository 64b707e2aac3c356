"""The shape of each file in tables/, whose comments say what the figures mean."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from zine.core.forms import Folded, Form, Items
from zine.engines.engarde.months import MonthName
from zine.engines.engarde.setup.cells import (
    Count,
    Dicing,
    Entries,
    Few,
    Fortunes,
    Fraction,
    Luck,
    Positive,
    Signed,
    Steps,
    Throw,
    one_of,
)


def _no_blanks(items: tuple[str, ...]) -> tuple[str, ...]:
    if not all(item.strip() for item in items):
        raise ValueError("an item in this list is empty; take it out")
    return items


type Result = Annotated[int, Field(ge=1, le=6)]
type RankName = Annotated[str, one_of("rank")]
type RegimentCode = Annotated[str, one_of("regiment")]
type BrigadeName = Annotated[str, one_of("brigade")]
type WeaponName = Annotated[str, one_of("weapon")]
type RoutineName = Annotated[str, one_of("routine")]
type ShipKind = Annotated[str, one_of("kind of ship")]
type Some = Annotated[Items, Field(min_length=1), AfterValidator(_no_blanks)]
type Move = Annotated[
    Literal["X", "L", "S", "C", "K", "CL", "JB", "T", "P", "B", "R"],
    BeforeValidator(lambda move: str(move).upper()),
]
type Moves = Annotated[
    tuple[Move, ...],
    BeforeValidator(lambda text: text.replace(",", " ").split() if isinstance(text, str) else text),
    Field(min_length=1),
]


class Setting(Form):
    city: str
    year: Annotated[int, Field(ge=1000, le=9000)]
    winter_starts: MonthName
    seasons: Annotated[Items, Field(min_length=4, max_length=4)]
    coin: str
    money_heading: str
    mister: str
    miss: str
    moneylender: str
    paper: str
    proclamation: str


class NameLists(Form):
    ladies: Some
    forenames: Some
    surnames: Some
    officers: Some


class Abilities(Form):
    str: Dicing
    con: Dicing
    exp: Dicing
    ma: Dicing


class Son(Form):
    name: str
    percent: Count
    sl: Signed
    orphan_up_to: Count = 0


class Father(Form):
    name: str
    funds: Count
    allowance: Count
    inheritance: Count
    sl: Count


class Origin(Form):
    nation: str
    faith: str

    @property
    def code(self) -> str:
        return self.nation[:1].upper() + self.faith[:1].upper()


class Birth(Form):
    abilities: Abilities
    classes: Steps[Annotated[str, one_of("class of father")]]
    sons: Steps[Son]
    fathers: Entries[Steps[Father]]
    titled_orphan_sl: Signed
    origins: dict[int, Origin]


class Status(Form):
    to_rise: Positive
    carousing: Signed
    conspicuous: Signed
    mistress: Signed
    beauty: Signed
    lonely: Signed
    indiscretion: Signed
    tack: Signed
    bet: Signed
    toadying: Steps[Signed]


class Money(Form):
    support: Count
    conspicuous: Count
    carousing: Count
    company: Count
    practice: Count
    credit: Count
    interest: Count
    loan_months: Count
    call_after_months: Count
    rejoin_months: Count
    horse: Count
    stabling: Count
    groom: Count
    tack: Count
    most_bets: Few
    footpads_on: Positive
    footpad_wounds: Dicing


class Club(Form):
    code: str
    rank: Count
    sl: Count = 0
    officers_of: BrigadeName = ""
    dues: Count
    sp: Signed
    least_bet: Count = 0
    limit: Count
    divisor: Positive


class Mistresses(Form):
    sl: Dicing
    trait_up_to: Count
    courting: Count
    keeping: Count
    wealth: Count
    discovered_on: Count
    rolls: Steps[Signed]
    favour: Steps[Count]
    second_favour: Steps[Count]


class FavoursNeeded(Form):
    regiment: Count
    trial: Count
    pardon: Count
    title: Count


class Favours(Form):
    highest: Positive
    by_level: Steps[Count]
    needed: FavoursNeeded


class Commission(Form):
    sl: Count
    price: Count = 0
    pay: Count
    sp: Signed


class Rank(Form):
    code: str
    step: Signed
    duty: Annotated[int, Field(ge=0, le=4)] = 0
    horses: Count = 0
    posts: Count = 0
    term: Count = 0
    opens_on: Count = 1
    granted_on: Count = 6
    on_entry: bool = False
    battle: Luck = Fortunes()
    general: Commission | None = None


class Regiment(Form):
    name: str
    brigade: BrigadeName = ""
    row: Annotated[str, one_of("row of commissions")]
    entry: Signed
    battle: Luck = Fortunes()
    cavalry: bool = False
    weapon: WeaponName = ""
    friend: RegimentCode = ""
    enemy: RegimentCode = ""


class NavalRank(Form):
    name: str
    code: str


class Navy(Form):
    brigade: BrigadeName = ""
    price: Count = 0
    for_sale: ShipKind = ""
    ranks: dict[RankName, NavalRank] = Field(default_factory=dict)
    kinds: dict[str, Regiment] = Field(default_factory=dict)
    ships: dict[str, ShipKind]


class Army(Form):
    join_on: Signed
    join_levels: Positive
    rejections: Positive
    summer_campaign: bool
    summer_brigades: Count
    brigades: Some
    frontier: RegimentCode
    frontier_theatre: str
    frontier_battle: Luck
    theatres: Some
    missions: Steps[Annotated[str, one_of("mission")]]
    adjutant_lead: Count
    mention: Dicing
    mention_months: Few
    mention_for_ever: Count
    exposed_on: Count


class Outcome(Form):
    numbers: Luck
    plunder: Dicing = Throw(0)


class Battles(Form):
    results: Steps[Annotated[tuple[Result, ...], Field(min_length=6, max_length=6)]]
    outcomes: Entries[Steps[Outcome]]


class Appointment(Form):
    rank: RankName = ""
    title: Annotated[str, one_of("title")] = ""
    sl: Count = 0
    ma: Count = 0
    sp: Signed
    pay: Count = 0
    favour: Count = 0
    roll: Count
    by: Annotated[str, one_of("post, rank or royal person")]
    influence: Count
    per: Annotated[Literal["", "brigade", "regiment"], Folded] = ""
    commands: Annotated[Literal["", "army", "brigade"], Folded] = ""
    assists: Annotated[Literal["", "army", "brigade", "regiment"], Folded] = ""
    government: bool = False
    ministry: bool = False
    judges: bool = False
    arrests: bool = False


class Title(Form):
    sl: Count
    new_sl: Positive
    sp: Signed
    pension: Count
    style: str = ""


class Court(Form):
    term_months: Positive
    wait_months: Count
    ministry_wait_months: Count
    title_on: Count
    title_levels: Positive
    title_mentions: Positive
    title_lead: Positive
    arrest_on: Count
    convict_on: Count
    sentences: Steps[Annotated[Literal["fine", "dismissal", "disgrace", "death"], Folded]]
    fine: Annotated[int, Field(ge=0, le=100)]
    pardon_on: Count
    acquittal: Signed
    disgrace_months: Positive


class Venture(Form):
    by: Annotated[Literal["brigades", "result"], Folded]
    returns: Steps[Signed]


class Investments(Form):
    block: Positive
    sale: Count
    closed_months: Count
    kinds: dict[str, Venture]


class Relations(Form):
    enemy: Signed
    neutral: Signed
    friend: Signed


class Weapon(Form):
    code: str
    routine: RoutineName
    factors: dict[Move, Fraction]
    throw: Dicing = Throw(1)
    throw_on: Count
    throw_kills: bool = False
    short: bool = False  # its bearer must close before he can reach
    long: bool = False  # its bearer must rest between routines, and his opponent close
    routines: dict[RoutineName, Moves] = Field(default_factory=dict)


class Routine(Form):
    actions: Moves
    after_rest: Moves | None = None
    reach: bool = False


class Duels(Form):
    won: Relations
    lost: Relations
    kill: Signed
    no_cause: Signed
    refused: Signed
    noble_gap: Count
    civilian_weapon: WeaponName
    practice: Fraction
    win: Fraction
    clumsy_up_to: Count
    lead: Positive
    most_reads: Count
    most_turns: Few
    weapons: Entries[Weapon]
    routines: Entries[Routine]
    blows: dict[Move, dict[Move, Fraction]]
    reads: dict[Move, Move]


class Skill(Form):
    code: str
    helps: Annotated[Literal["", "footpads", "cavalry", "mention"], Folded] = ""
    per: Positive = 1
    most: Count = 1


class Parliament(Form):
    seats: Items
    cost: Count
    win_on: Count
    levels: Positive
    bribe: Positive
    most_bribes: Count
    sp: Signed
    favour: Count
    term_months: Positive
    barred: Items


class Tables(Form):
    setting: Setting
    names: NameLists
    birth: Birth
    status: Status
    money: Money
    clubs: dict[str, Club]
    mistresses: Mistresses
    favours: Favours
    ranks: Entries[Rank]
    commissions: Entries[dict[RankName, Commission]]
    regiments: Entries[Regiment]
    navy: Navy
    army: Army
    battles: Battles
    appointments: dict[str, Appointment]
    titles: Entries[Title]
    court: Court
    investments: Investments
    duels: Duels
    skills: dict[str, Skill]
    parliament: Parliament
    gossip: dict[str, Annotated[tuple[str, ...], Field(min_length=1)]]

    @cached_property
    def ladder(self) -> list[str]:
        """The ranks, from the lowest up."""
        return sorted(self.ranks, key=lambda name: self.ranks[name].step)

    @cached_property
    def colonel(self) -> str:
        """The rank that commands a regiment."""
        return [name for name in self.ladder if not self.ranks[name].general][-1]

    @cached_property
    def peerage(self) -> list[str]:
        """The titles, from the lowest up."""
        return sorted(self.titles, key=lambda name: self.titles[name].new_sl)

    @cached_property
    def posts(self) -> list[str]:
        """The appointments, from the highest down."""
        posts = self.appointments
        return sorted(posts, key=lambda name: (-posts[name].favour, -posts[name].sp))
