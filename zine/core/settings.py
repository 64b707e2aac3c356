"""zine.yaml and issue.yaml."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from zine.core.countries import country_code
from zine.core.dates import Deadline, Month
from zine.core.files import fold
from zine.core.forms import Folded, Form, Items, Lines

EVERY_GAME = "all"


def _without(*words: str) -> BeforeValidator:
    def strip(value: Any) -> Any:
        name = fold(str(value))
        for word in words:
            name = name.removeprefix(word)
        return name.replace("_", "")

    return BeforeValidator(strip)


type Paper = Annotated[Literal["letter", "a4"], _without("us")]
type Stock = Annotated[Literal["5160", "5161", "5163", "l7160", "l7163"], _without("avery")]
type Price = Annotated[Decimal, Field(ge=0)]


class Settings(Form):
    title: str
    subtitle: str = ""
    staff: dict[str, str] = Field(default_factory=dict)  # post to name
    return_address: Lines = ()
    email: str = ""
    country: Annotated[str, AfterValidator(country_code)] = "US"
    schedule: str = ""
    currency: str = "$"
    rates: dict[Annotated[int, Field(gt=0)], Price] = Field(default_factory=dict)
    game_fee: Price | None = None
    notice: str = ""
    language: Annotated[str, Folded] = "en"
    paper: Paper = "letter"
    label_stock: Stock = "5160"


type Deadlines = Annotated[
    dict[str, Deadline],
    BeforeValidator(lambda value: value if isinstance(value, dict) else {EVERY_GAME: value}),
]


class IssuePlan(Form):
    date: Month | None = None
    deadlines: Deadlines = Field(default_factory=dict)  # for the orders played in this issue
    next_deadlines: Deadlines = Field(default_factory=dict)  # printed in this issue
    running_order: Items = ()


def deadline_of(game: str, deadlines: dict[str, datetime]) -> datetime | None:
    by_name = {fold(name): deadline for name, deadline in deadlines.items()}
    return by_name.get(fold(game)) or by_name.get(EVERY_GAME)
