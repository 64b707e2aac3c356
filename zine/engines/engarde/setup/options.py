"""A game's house rules, and its tables: the common ones, its setting's, then its own."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError, ValidationInfo, field_validator
from pydantic_core import InitErrorDetails

from zine.core.forms import Flaw, Folded, Form
from zine.core.phrases import blanks_in, faults_in
from zine.core.problems import listed, suggest
from zine.core.tables import overlay, stock_tables
from zine.engines.engarde.months import Calendar
from zine.engines.engarde.setup.position import Position
from zine.engines.engarde.setup.schema import Tables

_FOLDER = Path(__file__).parent.with_name("tables")
EVERYWHERE = {"city", "coin", "moneylender", "period"}  # blanks that any wording may use
OF_A_MAN = {"name", "he"}


class HouseRules(Form):
    setting: Annotated[Literal["paris", "london"], Folded] = "paris"
    turn: Annotated[Literal["season", "month"], Folded] = "season"

    @property
    def folders(self) -> tuple[Path, Path]:
        return _FOLDER / "common", _FOLDER / self.setting


class Options(Form):
    house_rules: HouseRules = Field(default_factory=HouseRules)
    start: Position | None = None
    seats: tuple[str, ...] = ()
    tables: Tables = Field(default={}, validate_default=True)

    @field_validator("tables", mode="plain")
    @classmethod
    def _over_the_stock(cls, own: Any, info: ValidationInfo) -> Tables:
        stock = stock_tables(*info.data.get("house_rules", HouseRules()).folders)
        merged = overlay(stock, own)
        tables = Tables.model_validate(merged, context=_names(merged))
        if flaws := [*_gaps(tables), *_bad_wordings(tables, stock["gossip"])]:
            errors = [
                InitErrorDetails(type="value_error", loc=keys, input=None, ctx={"error": message})
                for keys, message in flaws
            ]
            raise ValidationError.from_exception_data("tables", errors)
        return tables

    @property
    def calendar(self) -> Calendar:
        setting = self.tables.setting
        return Calendar(setting.winter_starts, setting.seasons, self.house_rules.turn == "season")


def _names(tables: Mapping[str, Any]) -> dict[str, list[str]]:
    """What one table may name in another. The tables are not checked yet."""

    def keys(*path: str) -> list[str]:
        found: Any = tables
        for key in path:
            found = found.get(key) if isinstance(found, Mapping) else None
        if isinstance(found, str):
            return [name.strip() for name in found.split(",")]
        return [str(name) for name in found or ()]

    royals = ["King", "Queen", "Cardinal", "Crown Prince"]
    return {
        "rank": keys("ranks"),
        "regiment": keys("regiments"),
        "brigade": keys("army", "brigades"),
        "weapon": keys("duels", "weapons"),
        "routine": keys("duels", "routines"),
        "kind of ship": keys("navy", "kinds"),
        "class of father": keys("birth", "fathers"),
        "row of commissions": keys("commissions"),
        "mission": keys("battles", "outcomes"),
        "title": keys("titles"),
        "post, rank or royal person": keys("appointments") + keys("ranks") + royals,
    }


def _gaps(tables: Tables) -> Iterator[Flaw]:
    regimental = [name for name in tables.ladder if not tables.ranks[name].general]
    if not regimental or tables.ladder[: len(regimental)] != regimental:
        yield Flaw(
            ("ranks",), 'the regimental ranks must have the lowest "step", then the generals'
        )
    for row, cells in tables.commissions.items():
        if missing := [name for name in regimental if name not in cells]:
            yield Flaw(("commissions", row), f"row {row} of commissions lacks {listed(missing)}")
    if tables.navy.kinds and not 0 < len(tables.navy.ranks) == len(
        {*tables.navy.ranks} & {*regimental}
    ):
        yield Flaw(("navy", "ranks"), f"a navy needs ranks, from among {listed(regimental)}")
    for name, post in tables.appointments.items():
        if (unit := post.commands or post.assists) not in ("", "army", post.per):
            yield Flaw(("appointments", name), f'{name} serves a {unit}; add "per: {unit}"')


def _bad_wordings(tables: Tables, stock: Mapping[str, list[str]]) -> Iterator[Flaw]:
    for kind in stock.keys() - tables.gossip.keys():
        yield Flaw(("gossip", kind), f'the gossip needs a wording for "{kind}"; do not remove it')
    for kind, wordings in tables.gossip.items():
        if kind not in stock:
            yield Flaw(("gossip", kind), f'there is no news "{kind}"; {suggest(kind, stock)}')
        elif list(wordings) != stock[kind]:
            known = EVERYWHERE.union(*map(blanks_in, stock[kind]))
            known |= OF_A_MAN if known & OF_A_MAN else set()
            yield from (Flaw(("gossip", kind), text) for text in faults_in(kind, wordings, known))
