"""What game.yaml and the game's own tables may say."""

from functools import cache
from typing import Annotated, Any

from pydantic import Field, field_validator

from zine.core.forms import Form
from zine.core.tables import overlay, stock_tables
from zine.engines.nile.rules import FOLDER, Rules
from zine.engines.nile.setups import Start
from zine.engines.nile.terms import Count, Name


class HouseRules(Form):
    turns_per_issue: Annotated[int, Field(ge=1, le=12)] = 3
    secret_positions: bool = False
    # The game ends at the first of these three. 0 turns one off.
    winning_points: Count = 0
    published_percent: Annotated[int, Field(ge=0, le=100)] = 90
    last_turn: Count = 120
    # Issues missed in a row; 0 is never.
    home_after: Count = 2
    retire_after: Count = 4
    society: Name = "the Royal Zoological Society"
    journal_editor: Name = "Sir Peregrine Foxed"


@cache
def stock_rules() -> Rules:
    return Rules.model_validate(stock_tables(FOLDER))


class Options(Form):
    house_rules: HouseRules = Field(default_factory=HouseRules)
    start: Start = Field(default_factory=Start)
    seats: tuple[str, ...] = ()
    tables: Rules = Field(default_factory=stock_rules)

    @field_validator("tables", mode="before")
    @classmethod
    def _over_the_stock(cls, own: Any) -> Any:
        return overlay(stock_tables(FOLDER), own) if own else stock_rules()
