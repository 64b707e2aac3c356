"""What a game must provide. An engine reads no clock, environment or file of the zine."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, Literal, NamedTuple, Protocol, runtime_checkable

from zine.core.forms import Form
from zine.core.problems import Line, Problem, Where
from zine.turns.dice import Dice


class Action(StrEnum):
    RESTATE = "restate"  # play other words in its place
    VOID = "void"  # do not play it
    OVERRULE = "overrule"  # fix its result
    IGNORE = "ignore"  # it is not an order
    DECREE = "decree"  # it is about no order; see Decreeing


class Ruling(NamedTuple):
    """The gamemaster's decision on something that a player wrote."""

    where: Where
    seat: str
    action: Action
    text: str
    read_as: str = ""
    succeeds: bool = False
    reason: str = ""
    decree: Form | None = None

    def unmatched(self) -> str:
        return (
            f'this ruling does nothing: {self.seat} has no "{self.text}" in force; '
            "copy the player's words, or delete it"
        )


class Letter(NamedTuple):
    """What one file holds from one player. A higher rank is later; None is unknown."""

    lines: Sequence[Line]
    rank: int | None = 1
    game: str = ""  # its title and folder, to check against the letter's headings


class Fault(NamedTuple):
    """An order that is not played. An illegal one is a game event; the rest are queries."""

    where: Where
    text: str
    kind: Literal["illegal", "unreadable", "ambiguous"]
    message: str

    def summary(self) -> dict[str, str]:
        return {"text": self.text, "kind": self.kind, "message": self.message}


@dataclass(frozen=True)
class Reading[Orders]:
    orders: Orders
    sent: bool  # false where the letters hold no orders at all
    listed: Sequence[str]  # the legal orders, in the game's standard form
    faults: Sequence[Fault] = ()
    problems: Sequence[Problem] = ()  # other queries, and notes such as plain talk


@dataclass(frozen=True)
class Resolution[State]:
    state: State
    title: str  # of the turn, such as "Fall 1903"
    public: Any  # plain data, for the templates
    private: Mapping[str, Any] = field(default_factory=dict)  # by seat, for that player alone
    played: bool = True  # false where the game is only announced or held over
    finished: bool = False
    problems: Sequence[Problem] = ()


class Engine[Options: Form, State, Orders](Protocol):
    """Register the class under the entry-point group `zine.engines`."""

    title: str
    uses_dice: bool
    # Checks `start` and `house_rules` of game.yaml. If it has the fields, it also gets `seats`,
    # those that have a player today, and `tables`, the game's own files by name.
    options_type: type[Options]
    state_type: type[State]  # anything that pydantic can turn to JSON and back
    example: str  # the commented end of a new game.yaml
    templates: Path | None  # a folder with games/<engine>/public.html, if not among the stock

    def seats(self, options: Options) -> Mapping[str, Sequence[str]]:
        """Each seat with its other names; empty where game.yaml may name any."""

    def start(self, options: Options, seats: Sequence[str], dice: Dice) -> State:
        """The position before the first turn. Raises Flawed if the options make none."""

    def awaited(self, state: State) -> Sequence[str]:
        """The seats that have something to order."""

    def read(
        self,
        options: Options,
        state: State,
        seat: str,
        letters: Sequence[Letter],
        rulings: Sequence[Ruling],
    ) -> Reading[Orders]:
        """One player's orders in force, under the rulings on that seat."""

    def resolve(
        self,
        options: Options,
        state: State,
        orders: Mapping[str, Orders],
        rulings: Sequence[Ruling],
        dice: Dice,
    ) -> Resolution[State]:
        """Play the turn. `orders` has every seat that has a letter.

        Raises Flawed if the options no longer fit the state.
        """


@runtime_checkable
class Decreeing(Protocol):
    """An engine with rulings of its own, which `resolve` gets in the file's order.

    An entry in rulings.yaml that has one of these keys fills that form, but for its `player`,
    which becomes the ruling's seat. `read` never gets them.
    """

    decree_types: Mapping[str, type[Form]]


@runtime_checkable
class Nicknamed[State](Protocol):
    def other_names(self, state: State) -> Mapping[str, Sequence[str]]:
        """By seat, what else a file, a heading or a ruling may call it: its character, say."""


@runtime_checkable
class Tabled[Options](Protocol):
    def table_folders(self, options: Options) -> Sequence[Path]:
        """Where this game's stock tables are; see zine.core.tables."""


@runtime_checkable
class Guided[Options](Protocol):
    def guide(self, options: Options) -> Any:
        """Plain data for games/<engine>/guide.html, which every player sees."""


type AnyEngine = Engine[Any, Any, Any]
