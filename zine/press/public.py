"""All that the issue's templates are handed. What is not here cannot be printed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Masthead:
    title: str
    subtitle: str
    staff: Mapping[str, str]
    address: Sequence[str]
    email: str
    schedule: str
    rates: Mapping[int, str]  # a number of issues to its price
    game_fee: str
    notice: str
    language: str


@dataclass(frozen=True)
class Article:
    name: str
    title: str
    author: str
    standfirst: str  # HTML
    new_page: bool
    body: str  # HTML


@dataclass(frozen=True)
class GameReport:
    name: str
    title: str
    engine: str
    engine_title: str
    gamemaster: str
    orders_address: Sequence[str]
    players: Mapping[str, str]  # seat to name
    turn: str
    opening: bool
    played: bool
    finished: bool
    report: Any  # the engine's public report
    notes: Sequence[str]
    next_deadline: str
    dice_fingerprint: str
    dice_secret: str  # empty until the game ends


@dataclass(frozen=True)
class Issue:
    zine: Masthead
    number: int
    date: str
    proof: bool
    pieces: Sequence[Article | GameReport]  # in running order


@dataclass(frozen=True)
class Guide:
    name: str
    title: str
    engine: str
    engine_title: str
    contents: Any  # the engine's own


@dataclass(frozen=True)
class Contact:
    seat: str
    name: str
    email: str
    address: Sequence[str]


@dataclass(frozen=True)
class PrivateSheet:
    """Handed to one player's sheet, beside the game's public report."""

    game: GameReport
    seat: str
    report: Any  # the engine's private report for this seat, or None
    contacts: Sequence[Contact]
