"""The gamemaster's own rulings: awards, adjustments, campaigns, arrests, cause and gossip."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import BeforeValidator, model_validator

from zine.core.forms import Form, Items
from zine.core.names import UnknownName
from zine.core.problems import Problems
from zine.engines.engarde.months import MonthName, date_of, name_of
from zine.engines.engarde.orders import Order, Verb
from zine.engines.engarde.reading.vocabulary import Vocabulary
from zine.engines.engarde.rules.birth import new_lady, officer
from zine.engines.engarde.rules.fates import depart
from zine.engines.engarde.rules.honour import without_cause
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.setup import editing
from zine.engines.engarde.setup.cells import Positive, Signed, Words
from zine.engines.engarde.setup.position import Traits
from zine.engines.engarde.state import Cause, Character
from zine.turns.protocol import Ruling

type Text = Annotated[
    str, BeforeValidator(lambda v: ", ".join(map(str, v)) if isinstance(v, list) else v)
]


class Decree(Form):
    reason: Words
    month: MonthName | None = None  # as it opens; the turn's first by default


class Award(Decree):
    award: Signed


class Adjust(Decree):
    adjust: str
    to: Text | None = None
    by: Text | None = None

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if (self.to is None) == (self.by is None):
            raise ValueError('"adjust" needs either "to" (the new value) or "by" (what to add)')
        return self


class Arrest(Decree):
    arrest: Annotated[int, BeforeValidator(lambda v: str(v).lower().removeprefix("week"))]
    charge: str = ""


class GiveCause(Decree):
    cause: bool
    against: str


class Retire(Decree):
    retire: bool


class SetLady(Decree):
    lady: Words
    sl: Positive | None = None
    traits: Traits | None = None


class SetOfficer(Decree):
    officer: str
    name: str = ""
    ma: Positive | None = None


class Declare(Form):
    campaign: Words  # the theatre
    brigades: Items
    mission: str = ""
    month: MonthName | None = None  # the next turn's first by default
    reason: Words


class Gossip(Form):
    gossip: str = ""
    headline: str = ""
    replace: bool = False


DECREE_TYPES: Mapping[str, type[Form]] = {
    "award": Award,
    "adjust": Adjust,
    "arrest": Arrest,
    "cause": GiveCause,
    "retire": Retire,
    "lady": SetLady,
    "officer": SetOfficer,
    "campaign": Declare,
    "gossip": Gossip,
    "headline": Gossip,
}


@dataclass
class Decrees:
    world: World
    rulings: Sequence[Ruling]
    problems: Problems
    played: bool
    log: list[str] = field(default_factory=list)  # printed in the report

    def enact(self) -> None:
        """Those for the month that is opening. In a turn held over, all take effect at once."""
        world = self.world
        turn = world.calendar.turn(world.state.month)
        for ruling in self.rulings:
            decree, first = ruling.decree, world.month == turn[0]
            try:
                if isinstance(decree, Declare) and first:
                    self._declare(decree, turn[-1] + 1 if self.played else turn[0])
                elif isinstance(decree, Decree):
                    month = (
                        turn[0] if decree.month is None else turn[0] + (decree.month - turn[0]) % 12
                    )
                    if month not in turn and first:
                        raise Refused(f"{name_of(month)} is not in this turn")
                    if month == world.month or not self.played:
                        self._enact(ruling.seat, decree)
            except (Refused, UnknownName) as error:
                self.problems.error(ruling.where, f"this {ruling.text} cannot be made: {error}")

    def _declare(self, decree: Declare, next_turn: int) -> None:
        now = self.world.month
        starts = next_turn if decree.month is None else now + (decree.month - now) % 12
        campaign = editing.declare(
            self.world, decree.campaign, decree.brigades, decree.mission, starts
        )
        self._note(None, f"A campaign in {campaign.theatre}, from {date_of(starts)}", decree.reason)

    def _note(self, man: Character | None, what: str, reason: Words) -> None:
        text = f"{what}. {reason[:1].upper()}{reason[1:]}{'.' * reason[-1:].isalnum()}"
        self.log.append(f"{man.name}: {text}" if man else text)
        if man:
            self.world.write(man, f"The gamemaster decrees {text}")

    def _enact(self, seat: str, decree: Decree) -> None:
        world = self.world
        if isinstance(decree, SetLady | SetOfficer):
            self._note(None, _set_other(world, decree), decree.reason)
            return
        if (man := world.state.characters.get(seat)) is None:
            raise Refused(
                f"{seat} has no character just then" if seat else 'say whose, with "player"'
            )
        match decree:
            case Award(award=points):
                self._note(man, f"{points:+} SP", decree.reason)
                if self.played:
                    world.award(man, "The gamemaster’s award", points)
                else:
                    man.sp_owed += points
            case Adjust(adjust=figure, to=to, by=by):
                done = editing.change(world, man, figure, to or by or "", by=to is None)
                self._note(man, done, decree.reason)
            case Arrest(arrest=week, charge=charge):
                if week not in range(1, 5) or not self.played:
                    raise Refused("give a week from 1 to 4" if self.played else "no turn is played")
                world.arrests.append((None, man, Order(Verb.ARREST, what=charge, week=week)))
                self._note(man, "a warrant for his arrest", decree.reason)
            case GiveCause():
                self._note(man, _give_cause(world, man, decree), decree.reason)
            case Retire(retire=True):
                self._note(man, "leaves the game", decree.reason)
                world.tell("retired", man)
                depart(world, man, "Leaves the game")


def _give_cause(world: World, man: Character, decree: GiveCause) -> str:
    state = world.state
    seat, name = Vocabulary(world.tables, state).man(decree.against)
    if seat == man.seat:
        raise Refused("that is himself")
    votes = [c for c in state.challenges if (c.challenger, c.opponent) == (man.seat, seat)]
    for challenge in votes:
        challenge.why, challenge.voted_down = "a point of honour" * decree.cause, not decree.cause
        if challenge.voted_down:
            without_cause(world, man)
    state.causes = [c for c in state.causes if (c.holder, c.against) != (man.seat, seat)]
    if decree.cause and not votes:
        state.causes.append(Cause(man.seat, seat, "a point of honour"))
    return f"{'cause' if decree.cause else 'no cause'} against {name}"


def _set_other(world: World, decree: SetLady | SetOfficer) -> str:
    state, words = world.state, Vocabulary(world.tables, world.state)
    if isinstance(decree, SetLady):
        name = words.ladies.exactly(decree.lady) or decree.lady
        new = name not in state.ladies
        lady = state.ladies[name] = new_lady(world, name) if new else state.ladies[name]
        lady.sl, lady.traits = (
            decree.sl or lady.sl,
            lady.traits if decree.traits is None else decree.traits,
        )
        return (
            f"{name} {'comes to town, at' if new else 'is now'} SL {lady.sl} {lady.traits}".strip()
        )
    unit, _, duty = decree.officer.rpartition(" ")
    if (duty := duty.lower()) not in ("commander", "adjutant"):
        raise Refused('name one like "DG commander", "Guards brigade adjutant" or "army commander"')
    if unit.lower().endswith(" brigade"):
        unit = f"{words.brigades.find(unit)} brigade"
    else:
        unit = "army" if unit.lower() == "army" else words.regiments.find(unit)
    found = officer(world, f"{unit} {duty}")
    found.name, found.ability = decree.name or found.name, decree.ma or found.ability
    return f"The {unit} {duty} is {found.name}, with MA {found.ability}"
