"""Orders as data, and their standard form, which reads back as the same order."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

ALL = "*"  # in place of a seat


class Verb(StrEnum):
    """Each value is the start of the order's standard form."""

    # Before the month's weeks
    BORROW = "borrow"
    GIVE = "give"
    LEND = "lend"
    REPAY = "repay"
    CALL_LOAN = "call loan"
    EXTEND_LOAN = "extend loan"
    RESIGN = "resign"
    JOIN_CLUB = "join club"
    BUY_RANK = "buy rank"
    BUY_TACK = "buy tack"
    BUY_SHIP = "buy ship"
    PROMOTION = "apply for promotion"
    PAY_CALL = "pay call"
    SELL = "sell"
    INVEST = "invest"
    APPLY = "apply"
    CHALLENGE = "challenge"
    ARREST = "arrest"
    VOLUNTEER = "volunteer"
    # What he will do if the occasion comes
    FAVOUR = "favour"
    APPOINT = "appoint"
    ADMIT = "admit"
    REJECT = "reject"
    ACCEPT = "accept"
    REFUSE = "refuse"
    CONVICT = "convict"
    ACQUIT = "acquit"
    # Until changed
    CONSPICUOUS = "conspicuous"
    BRAVERY = "front bravery"
    POLTROON = "front poltroon"
    STEADY = "front normal"
    NEXT_CHARACTER = "next character"
    # One to a week
    IDLE = "idle"
    DUTY = "duty"
    PRACTICE = "practice"
    JOIN = "join"
    COURT = "court"
    VISIT = "visit mistress"
    CLUB = "club"
    TOADY = "toady"
    BAWDYHOUSE = "bawdyhouse"
    STAND = "stand"


STANCES = {
    *(Verb.FAVOUR, Verb.APPOINT, Verb.ADMIT, Verb.REJECT),
    *(Verb.ACCEPT, Verb.REFUSE, Verb.CONVICT, Verb.ACQUIT),
}


LASTING = {Verb.CONSPICUOUS, Verb.BRAVERY, Verb.POLTROON, Verb.STEADY, Verb.NEXT_CHARACTER}


class Man(NamedTuple):
    seat: str
    name: str


EVERYONE = Man(ALL, "all")


class Bets(NamedTuple):
    number: int
    stake: int
    cut: int | None = None


@dataclass(frozen=True, slots=True)
class Order:
    verb: Verb
    who: Man | None = None
    what: str = ""  # a lady, club, post, rank, weapon or other name
    unit: str = ""  # the brigade of a post
    amount: int | None = None
    week: int = 0
    regiments: tuple[str, ...] = ()
    guests: tuple[Man, ...] = ()
    favours: tuple[tuple[int, ...], ...] = ()  # each is the classes that go to make one
    against: bool = False
    gifts: int = 0
    withdraw: bool = False
    carouse: bool = False
    company: bool = False
    with_mistress: bool = False
    carry: int | None = None
    bets: Bets | None = None

    def __str__(self) -> str:
        favours = [f"favour {'+'.join(map(str, classes))}" for classes in self.favours]
        if self.verb is Verb.FAVOUR:
            side = "against" if self.against else "for"
            return _words(favours[0], side, self.who and self.who.name, self.what)
        extras = [
            self.guests and f"guests {', '.join(guest.name for guest in self.guests)}",
            self.gifts and f"gifts {self.gifts}",
            self.withdraw and "withdraw",
            self.company and "company",
            self.carouse and "carouse",
            self.with_mistress and "with mistress",
            self.bets and _bets(self.bets),
            self.carry is not None and f"carry {self.carry}",
        ]
        return "; ".join([self._head(), *(str(extra) for extra in extras if extra), *favours])

    def _head(self) -> str:
        verb, who, what, amount = self.verb, self.who and self.who.name, self.what, self.amount
        match verb:
            case Verb.GIVE | Verb.LEND | Verb.REPAY:
                return _words(verb, amount, f"to {who}" if who else what)
            case Verb.TOADY:
                return _words(verb, who, what and f"at {what}")
            case Verb.JOIN:
                return _words(verb, ", ".join(self.regiments), what and f"as {what}")
            case Verb.CHALLENGE | Verb.ARREST:
                return _words(verb, who, f"week {self.week}", what and f"charge {what}")
            case Verb.STAND:
                return _words(verb, what) + (f"; spend {amount}" if amount else "")
            case _:
                return _words(verb, who, what, self.unit and f"of {self.unit}", amount)


def _words(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part is not None and part != "")


def _bets(bets: Bets) -> str:
    return _words(f"gamble {bets.number} x {bets.stake}", bets.cut and f"cut {bets.cut}")


class Test(NamedTuple):
    """`cash >= 300`, `mistress Celeste` or `week 2 succeeded`."""

    subject: str
    sign: str = ""
    number: int = 0
    name: str = ""

    def __str__(self) -> str:
        if self.subject == "week":
            return f"week {self.number} succeeded"
        return _words(self.subject, self.sign and f"{self.sign} {self.number}", self.name)


@dataclass(frozen=True, slots=True)
class Joined:
    """`not` has one part."""

    word: str
    parts: tuple[Condition, ...]

    def __str__(self) -> str:
        parts = [f"({part})" if isinstance(part, Joined) else str(part) for part in self.parts]
        return f"not {parts[0]}" if self.word == "not" else f" {self.word} ".join(parts)


type Condition = Test | Joined


@dataclass(frozen=True, slots=True)
class Choice:
    condition: Condition
    then: Order
    otherwise: Step | None = None

    def __str__(self) -> str:
        rest = self.otherwise and f"else {self.otherwise}"
        return _words("if", self.condition, "then", self.then, rest)


type Step = Order | Choice


def branches(step: Step | None) -> list[Order]:
    if isinstance(step, Choice):
        return [step.then, *branches(step.otherwise)]
    return [step] if step else []


@dataclass(frozen=True, slots=True)
class DuelOrders:
    """What is left out is the default."""

    weapon: str = ""
    routines: tuple[str, ...] = ()
    surrender: int | None = None
    percent: bool = False  # of his endurance
    quarter: bool = True
    when_injured: bool = False

    def __str__(self) -> str:
        parts = [
            _words("duel", self.weapon)
            + (f": {', '.join(self.routines)}" if self.routines else ""),
            self.surrender is not None and f"surrender {self.surrender}{'%' * self.percent}",
            f"quarter {'yes' if self.quarter else 'no'}",
            self.when_injured and "fight injured",
        ]
        return "; ".join(part for part in parts if part)


@dataclass(slots=True)
class Plan:
    """Orders for one month."""

    before: list[Step] = field(default_factory=list)
    weeks: dict[int, Step] = field(default_factory=dict)
    ordered: bool = False  # some week was ordered for this very month
    fallback: str = ""  # what stands in, where no week has any order

    def lines(self) -> list[str]:
        weeks = sorted(self.weeks.items())
        return [*map(str, self.before), *(f"week {week}: {step}" for week, step in weeks)]


@dataclass(slots=True)
class Orders:
    """One player's orders for a turn."""

    name: str = ""  # for a new character
    months: dict[int, Plan] = field(default_factory=dict)
    every_month: Plan = field(default_factory=Plan)
    all_turn: list[Step] = field(default_factory=list)  # stances under no month
    standing: Plan | None = None  # None leaves those in force
    reserve: Plan | None = None
    duel: DuelOrders | None = None

    @property
    def only_a_name(self) -> bool:
        return self == Orders(self.name)
