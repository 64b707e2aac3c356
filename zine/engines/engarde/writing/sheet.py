"""A player's private sheet: his diary and accounts, his duels, and his prospects."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from zine.engines.engarde.months import date_of
from zine.engines.engarde.orders import Orders
from zine.engines.engarde.rules.honour import chosen_weapon
from zine.engines.engarde.rules.world import AFTER, Duel, World
from zine.engines.engarde.state import Character, Entry, State
from zine.engines.engarde.writing.prospects import prospects
from zine.engines.engarde.writing.report import Row
from zine.turns.plain_orders import Post


@dataclass(frozen=True)
class DiaryLine:
    when: str
    text: str
    dice: str
    sp: int
    cash: int
    refused: bool


@dataclass(frozen=True)
class DiaryMonth:
    title: str
    lines: list[DiaryLine]
    sp: int
    cash: int  # in hand at its end
    verdict: str


@dataclass(frozen=True)
class Side:
    name: str
    weapon: str
    end: int  # as it began
    moves: list[str]
    ends: list[int]


@dataclass(frozen=True)
class DuelRecord:
    when: str
    sides: list[Side]


@dataclass(frozen=True)
class Sheet:
    name: str
    birth: str
    row: Row  # his line of the roster
    money_heading: str
    opening_cash: int
    months: list[DiaryMonth]
    duels: list[DuelRecord]
    orders: Sequence[str]  # as they were read
    set_aside: Sequence[tuple[str, str]]
    in_force: list[str]
    next_turn: str
    prospects: dict[str, str]


def _merged(entries: Sequence[Entry]) -> list[Entry]:
    """At the month's end, what a thing costs and the status that it gives share a line."""
    lines: dict[object, Entry] = {}
    for number, entry in enumerate(entry for entry in entries if not entry.verdict):
        key = entry.text if entry.week == AFTER and (entry.sp or entry.cash) else number
        if earlier := lines.get(key):
            entry = entry._replace(sp=earlier.sp + entry.sp, cash=earlier.cash + entry.cash)
        lines[key] = entry
    return list(lines.values())


def _months(diary: Sequence[Entry], cash: int) -> list[DiaryMonth]:
    months = []
    for month, group in groupby(diary, key=lambda entry: entry.month):
        entries, lines, week = list(group), [], -1
        for entry in _merged(entries):
            when = {0: "First", AFTER: "Last"}.get(entry.week, f"Week {entry.week}")
            dice = " ".join(map(str, entry.dice))
            lines.append(
                DiaryLine(
                    when * (entry.week != week),
                    entry.text,
                    dice,
                    entry.sp,
                    entry.cash,
                    entry.refused,
                )
            )
            week = entry.week
        cash += sum(entry.cash for entry in entries)
        verdict = "".join(entry.text for entry in entries if entry.verdict)
        months.append(DiaryMonth(date_of(month), lines, sum(e.sp for e in entries), cash, verdict))
    return months


def _duel(duel: Duel) -> DuelRecord:
    sides = [
        Side(
            man.name,
            duel.weapons[n],
            duel.starts[n],
            [t.moves[n] for t in duel.turns],
            [max(0, t.ends[n]) for t in duel.turns],
        )
        for n, man in enumerate(duel.men)
    ]
    return DuelRecord(f"{date_of(duel.month)}, week {duel.week}", sides)


def _in_force(world: World, man: Character) -> list[str]:
    weapon, own = chosen_weapon(world, man), man.duel
    duel = replace(
        own, weapon=weapon, routines=own.routines or (world.tables.duels.weapons[weapon].routine,)
    )
    front = (
        f"bravery {man.bravery}"
        if man.bravery
        else f"poltroon {man.poltroon}"
        if man.poltroon
        else "normal"
    )
    return [
        str(replace(duel, surrender=man.endurance // 2) if own.surrender is None else duel),
        f"front {front}",
        f"conspicuous {'yes' if man.conspicuous else 'no'}",
        *[f"next character {man.heir}"] * bool(man.heir),
        *(f"standing: {line}" for line in man.standing),
        *(f"reserve: {line}" for line in man.reserve),
    ]


class Sheets:
    """The world must be open at the next turn's first month."""

    def __init__(self, world: World, before: State, roster: Sequence[Row]) -> None:
        self.world, men = world, before.characters
        # A new man's diary starts with his funds.
        self.purses = {seat: man.cash for seat, man in men.items() if seat not in before.births}
        self.rows = {row.seat: row for row in roster}
        self.lovers = {man.mistress: man.name for man in world.state.characters.values()}
        self.duels: dict[str, list[DuelRecord]] = {}
        for duel in world.duels:
            record = _duel(duel)
            for man in duel.men:
                self.duels.setdefault(man.seat, []).append(record)

    def sheet(self, seat: str, post: Post[Orders] | None) -> Sheet:
        world, opening = self.world, self.purses.get(seat, 0)
        man = world.state.characters[seat]
        return Sheet(
            name=man.full_name,
            birth=man.birth,
            row=self.rows[seat],
            money_heading=world.tables.setting.money_heading,
            opening_cash=opening,
            months=_months(world.diaries[seat], opening),
            duels=self.duels.get(seat, []),
            orders=post.listed if post else (),
            set_aside=post.set_aside if post else (),
            in_force=_in_force(world, man),
            next_turn=world.calendar.title(world.state.month),
            prospects=prospects(world, man, self.lovers),
        )
