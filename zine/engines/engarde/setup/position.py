"""A starting position, as a gamemaster writes it under `start` in game.yaml."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from zine.core.files import words_of
from zine.core.forms import Folded, Form, Items
from zine.engines.engarde.months import Dated, MonthName
from zine.engines.engarde.setup.cells import Count, Fraction, Positive, Signed, Words

MOST_CHARACTERS = 1000


def _listed(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


def _traits(value: Any) -> str:
    """`BW`, or `beauty, wealth`."""
    words = words_of(" ".join(value) if isinstance(value, list) else str(value))
    letters = "".join(word[0] if len(word) > 3 else word for word in words).upper()
    if not set(letters) <= set("BIW"):
        raise ValueError(f'"{value}" must be some of B, I and W, for beauty, influence and wealth')
    return "".join(trait for trait in "BIW" if trait in letters)


type Grades = Annotated[tuple[Positive, ...], BeforeValidator(_listed)]
type Points = Annotated[tuple[Signed, ...], BeforeValidator(_listed)]
type Traits = Annotated[str, BeforeValidator(_traits)]


class NextTurn(Form):
    season: Annotated[Literal["winter", "spring", "summer", "autumn", "fall"], Folded] | None = None
    month: MonthName | None = None
    year: Annotated[int, Field(ge=1000, le=9000)]


class Abilities(Form):
    str: Positive
    con: Positive
    end: Positive | None = None
    exp: Fraction
    ma: Positive


class Mentions(Form):
    next: Points = ()
    permanent: Signed = 0


class Ship(Form):
    name: Words
    kind: str


class Gentleman(Form):
    name: Words
    player: str = ""
    sl: Positive
    abilities: Abilities
    wounds: Count = 0
    practice: dict[str, Fraction] = Field(default_factory=dict)
    skills: dict[str, Fraction] = Field(default_factory=dict)
    origin: str = ""
    noble: bool = False
    title: str = ""
    cash: Count = 0
    allowance: Count = 0
    investments: dict[str, Positive] = Field(default_factory=dict)
    rank: str = ""
    brevet: bool = False
    regiment: str = ""
    ship: Ship | None = None
    finest_tack: bool = False
    mentions: Mentions = Field(default_factory=Mentions)
    post: str = ""
    post_expires: Dated | None = None
    mistress: str = ""
    lonely: Count = 0
    club: str = ""
    favours: Grades = ()
    changed: Items = ()
    notes: str = ""  # for the gamemaster alone


class Mistress(Form):
    name: Words
    sl: Positive
    traits: Traits = ""
    kept: bool | None = None  # a check on the characters' own entries


class Owing(Form):
    debtor: str
    owed: Positive
    due: Dated
    creditor: str = ""


class Muster(Form):
    when: Dated
    week: Annotated[int, Field(ge=1, le=1)] = 1  # the army always marches as a month opens
    theatre: Words
    brigades: Items
    mission: str = ""


class LastCampaign(Form):
    brigades: Positive
    result: Positive


class Position(Form):
    next_turn: NextTurn | None = None
    characters: Annotated[tuple[Gentleman, ...], Field(max_length=MOST_CHARACTERS)] = ()
    mistresses: tuple[Mistress, ...] = ()
    debts: tuple[Owing, ...] = ()
    muster: Muster | None = None
    last_campaign: LastCampaign | None = None
