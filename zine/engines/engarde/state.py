"""A game between turns. Published results store this, so a new field needs a default.

A seat has one living character at a time, and stands for him wherever one man names another.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from zine.engines.engarde.orders import DuelOrders


class Entry(NamedTuple):
    """A line of a man's private diary."""

    month: int
    week: int  # 0 before the weeks, 5 after them
    text: str
    sp: int = 0
    cash: int = 0
    dice: tuple[int, ...] = ()
    refused: bool = False
    verdict: bool = False  # the month's check of his level


@dataclass(slots=True)
class Favour:
    grade: int
    source: str  # "season" lapses, "mistress" goes when she does, "gift" keeps


@dataclass(slots=True)
class Post:
    name: str
    until: int  # its last month
    unit: str = ""  # where each brigade or regiment has one


@dataclass(slots=True)
class Service:
    """A spell at the front."""

    theatre: str
    until: int
    unit: str = ""  # the regiment that he serves with; none on the staff
    frontier: bool = False  # fought month by month, outside the army


@dataclass(slots=True)
class Call:
    amount: int
    due: int


@dataclass(slots=True)
class Charge:
    text: str
    accuser: str  # none for the Crown


@dataclass(slots=True)
class Character:
    seat: str
    name: str
    full_name: str
    sl: int
    strength: int
    constitution: int
    endurance: int
    expertise: float
    ability: int  # military
    cash: int = 0
    allowance: int = 0
    birth: str = ""
    noble: bool = False
    origin: str = ""  # the code of his nation and faith
    unnamed: bool = False  # his player may still rename him
    wounds: int = 0
    practice: dict[str, float] = field(default_factory=dict)
    skills: dict[str, float] = field(default_factory=dict)

    club: str = ""
    left_clubs: dict[str, int] = field(default_factory=dict)  # the month he left each
    mistress: str = ""
    mistress_since: int = 0
    lonely: int = 0  # months in a row
    favours: list[Favour] = field(default_factory=list)
    title: str = ""
    qualified: int = 0  # times for his next title
    sp_owed: int = 0  # counts in his next month in town

    rank: str = ""
    brevet: bool = False
    rank_until: int | None = None
    regiment: str = ""  # or ship
    tack: bool = False
    rejections: int = 0
    mentions: list[int] = field(default_factory=list)  # status for each of the next months in town
    mentions_for_ever: int = 0
    service: Service | None = None
    disgraced_until: int | None = None
    defaulted: bool = False  # in disgrace until his debts are paid

    post: Post | None = None
    constituency: Post | None = None
    waits: dict[str, int] = field(default_factory=dict)  # the month when he may next ask for each
    charge: Charge | None = None  # he is held for trial
    investments: dict[str, int] = field(default_factory=dict)
    calls: dict[str, Call] = field(default_factory=dict)

    # Orders that stand until changed.
    duel: DuelOrders = field(default_factory=DuelOrders)
    conspicuous: bool = False
    bravery: int | None = None
    poltroon: int | None = None
    heir: str = ""
    standing: list[str] = field(default_factory=list)  # lines in the standard form
    reserve: list[str] = field(default_factory=list)

    @property
    def end(self) -> int:
        return self.endurance - self.wounds

    @property
    def injured(self) -> bool:
        return self.end * 2 <= self.endurance

    @property
    def disgraced(self) -> bool:
        return self.defaulted or self.disgraced_until is not None


@dataclass(slots=True)
class Lady:
    sl: int
    traits: str  # B, I and W


@dataclass(slots=True)
class Debt:
    debtor: str
    owed: int  # with interest
    principal: int
    due: int  # for a gentleman's loan, when he may call it in
    creditor: str = ""  # none for the moneylender
    called: bool = False


@dataclass(slots=True)
class Cause:
    holder: str
    against: str
    why: str


@dataclass(slots=True)
class Challenge:
    challenger: str
    opponent: str
    week: int
    why: str  # his cause, if he has one or the players have voted him one
    voted_down: bool = False


@dataclass(slots=True)
class Officer:
    """One whom no player runs."""

    name: str
    ability: int


@dataclass(slots=True)
class Campaign:
    theatre: str
    brigades: list[str]
    starts: int
    ends: int
    mission: str = ""


@dataclass(slots=True)
class War:
    """How the last campaign went, which is what investments pay on."""

    brigades: int
    result: int
    ended: int


@dataclass(slots=True)
class State:
    month: int  # the next to be played
    characters: dict[str, Character] = field(default_factory=dict)
    ladies: dict[str, Lady] = field(default_factory=dict)
    debts: list[Debt] = field(default_factory=list)
    causes: list[Cause] = field(default_factory=list)
    challenges: list[Challenge] = field(default_factory=list)
    campaigns: list[Campaign] = field(default_factory=list)
    last_war: War | None = None
    frontier_mission: str = ""  # for this season
    officers: dict[str, Officer] = field(default_factory=dict)  # by "DG commander" and so on
    ships: dict[str, str] = field(default_factory=dict)  # their kinds, beyond those in the tables
    # For this season, by "DG Captain": posts that stand open, and those already rolled for.
    open_posts: dict[str, int] = field(default_factory=dict)
    rolled_posts: list[str] = field(default_factory=list)
    departed: list[str] = field(default_factory=list)  # names that are not given again
    unintroduced: list[str] = field(default_factory=list)  # seats that the paper has yet to notice
    births: dict[str, list[Entry]] = field(default_factory=dict)  # rolls for the first sheets
    changed: dict[str, list[str]] = field(default_factory=dict)  # the roster's marked cells
    phrases: dict[str, int] = field(default_factory=dict)
