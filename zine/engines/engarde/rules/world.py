"""One turn as it is played: the state, the dice, and a record of all that happens to each man."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from zine.engines.engarde.months import Calendar, date_of
from zine.engines.engarde.orders import ALL, Order, Verb
from zine.engines.engarde.rules.fencing import Turn
from zine.engines.engarde.setup.cells import Throw
from zine.engines.engarde.setup.schema import Regiment, Tables
from zine.engines.engarde.state import Character, Entry, State
from zine.turns.dice import Dice


class Refused(Exception):
    """An order that the rules forbid, or that he cannot afford. It has had no effect."""


class News(NamedTuple):
    """Something that the whole town knows."""

    kind: str
    man: Character | None
    month: int
    facts: Mapping[str, Any]


class Duel(NamedTuple):
    month: int
    week: int
    men: tuple[Character, Character]
    weapons: tuple[str, str]
    starts: tuple[int, int]  # their endurance
    turns: list[Turn]


@dataclass(slots=True)
class Month:
    """What is known of a man only for the month in hand."""

    sl: int  # as it began, which sets his costs
    sp: int = 0
    stances: list[Order] = field(default_factory=list)
    succeeded: set[int] = field(default_factory=set)  # weeks
    duty_owed: int = 0
    company: bool = False
    attended: bool = False  # his mistress
    excused: bool = False  # from both, by prison
    bought_rank: bool = False
    fresh_wounds: int = 0


AFTER = 5


class World:
    def __init__(self, tables: Tables, calendar: Calendar, state: State, dice: Dice) -> None:
        self.tables, self.calendar, self.state, self._dice = tables, calendar, state, dice
        self.diaries: dict[str, list[Entry]] = defaultdict(list)
        self.news: list[News] = []
        self.departed: dict[str, Character] = {}
        self.duels: list[Duel] = []
        self.unborn: set[str] = set()  # newcomers who sit out the turn, having had no report yet
        self.stances: dict[int, tuple[Character, Order]] = {}  # all of this turn's, by their ids
        self.used: set[int] = set()  # those whose occasion has come; a favour works only once
        self.open_month(state.month)

    def open_month(self, month: int) -> None:
        self.month, self.week = month, 0
        self.now = {seat: Month(man.sl) for seat, man in self.state.characters.items()}
        self.fought: set[frozenset[str]] = set()
        # Orders to spend favours, by whom and what they are about.
        self.intrigues: dict[tuple[str, str], list[tuple[Character, Order]]] = defaultdict(list)
        self.applications: list[tuple[Character, Order]] = []
        self.arrests: list[tuple[Character | None, Character, Order]] = []  # by whom, and of whom

    def men(self) -> Iterator[Character]:
        """In the order that they act. One who dies meanwhile is passed over."""
        everyone = sorted(self.state.characters.values(), key=lambda man: (-man.sl, man.name))
        return (man for man in everyone if self.alive(man) and man.seat not in self.unborn)

    def alive(self, man: Character) -> bool:
        return self.state.characters.get(man.seat) is man

    def other(self, man: Character, order: Order) -> Character:
        """The man whom an order names."""
        assert order.who
        other = self.state.characters.get(order.who.seat)
        if other is None:
            raise Refused(f"{order.who.name} is no more")
        if other.seat in self.unborn:
            raise Refused(f"{other.name} has not come to town yet")
        if other is man:
            raise Refused("that is himself")
        return other

    def stance(self, man: Character, other: Character, *verbs: Verb) -> Verb | None:
        """Which of these he has ordered for that man, or else for all."""
        for seat in (other.seat, ALL):
            for order in reversed(self.now[man.seat].stances):
                if order.verb in verbs and order.who and order.who.seat == seat:
                    self.used.add(id(order))
                    return order.verb
        return None

    def ships(self) -> dict[str, str]:
        return self.tables.navy.ships | self.state.ships

    def regiment(self, code: str) -> Regiment:
        """A ship is a regiment too."""
        if code in self.tables.regiments:
            return self.tables.regiments[code]
        navy = self.tables.navy
        kind = navy.kinds[self.ships()[code]]
        return kind.model_copy(update={"name": code, "brigade": navy.brigade})

    def bonus(self, man: Character, matter: str) -> int:
        """What his side skills add."""
        skills = ((self.tables.skills[name], points) for name, points in man.skills.items())
        return sum(min(s.most, int(points) // s.per) for s, points in skills if s.helps == matter)

    def roll(self, man: Character, purpose: str, dice: int = 1, note: str = "") -> int:
        """The month and week are in the key, so no other week's orders can change it."""
        return self.shared_roll(man.seat, purpose, [man], dice, note)

    def throw(self, man: Character, purpose: str, throw: Throw) -> int:
        return self.roll(man, purpose, throw.dice) * throw.times if throw.dice else 0

    def shared_roll(
        self,
        actor: str,
        purpose: str,
        witnesses: list[Character],
        dice: int = 1,
        note: str = "",
        when: str = "",
    ) -> int:
        """`when` keys a roll that must be the same whoever first needs it."""
        when = when or f"{date_of(self.month)} week {self.week}"
        total = self._dice.roll(actor, f"{when}: {purpose}", dice)
        text = purpose[:1].upper() + purpose[1:] + (f" ({note})" if note else "")
        for man in witnesses:
            self.write(man, text, dice=self._dice.log[-1].faces)
        return total

    def pick(self, actor: str, purpose: str, choices: int) -> int:
        """For names, which settle nothing."""
        return self._dice.roll(actor, purpose, sides=choices) - 1

    def write(self, man: Character, text: str, **figures: Any) -> None:
        self.diaries[man.seat].append(Entry(self.month, self.week, text, **figures))

    def fold_rolls(self, man: Character, count: int) -> None:
        """Shows the last rolls on the line of their result, which follows them."""
        diary = self.diaries[man.seat]
        dice = tuple(face for entry in diary[-count - 1 : -1] for face in entry.dice)
        diary[-count - 1 :] = [diary[-1]._replace(dice=dice)]

    def refuse(self, man: Character, order: object, reason: object) -> None:
        self.write(man, f"“{order}”: {reason}", refused=True)

    def record(
        self, man: Character, text: str, *, sp: int = 0, cash: int = 0, always: bool = False
    ) -> None:
        """Every change in status points or cash comes through here."""
        if man.cash + cash < 0:
            raise Refused(f"it costs {-cash}, and he has {man.cash}")
        man.cash += cash
        self.now[man.seat].sp += sp
        if sp or cash or always:
            self.write(man, text, sp=sp, cash=cash)

    def award(self, man: Character, text: str, sp: int) -> None:
        """Status that keeps for a man at the front."""
        if man.service or man.disgraced:
            man.sp_owed += sp
            self.write(man, f"{text}: {sp:+} SP in his next month in town")
        else:
            self.record(man, text, sp=sp, always=True)

    def wound(self, man: Character, wounds: int) -> None:
        man.wounds += wounds
        self.now[man.seat].fresh_wounds += wounds
        if wounds:
            self.write(man, f"Takes {wounds} in wounds, leaving END {man.end}")

    def tell(self, kind: str, man: Character | None, /, **facts: Any) -> None:
        self.news.append(News(kind, man, self.month, facts))
