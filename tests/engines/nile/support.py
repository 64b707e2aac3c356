"""A game of Source of the Nile with no files, and dice that fall as they are told."""

from collections import Counter
from pathlib import Path

from zine.core.problems import Line, Where
from zine.engines.nile.engine import Nile
from zine.engines.nile.month import Log, Month
from zine.engines.nile.options import Options, stock_rules
from zine.engines.nile.rivers import lay_beds
from zine.engines.nile.state import Explorer, State
from zine.turns.dice import Dice, Roll
from zine.turns.protocol import Action, Letter, Ruling

ENGINE = Nile()
HERE = Where(Path("orders.txt"))


class Loaded(Dice):
    """The given faces in turn, or by purpose. The journal's dice are not among them."""

    def __init__(self, *faces, otherwise=None, **by_purpose):
        super().__init__("loaded", "1")
        self.faces, self.otherwise, self.by_purpose = list(faces), otherwise, by_purpose

    def roll(self, actor, purpose, count=1, sides=6):
        if actor == "journal":
            return sides
        fixed = self.by_purpose.get(purpose.partition(" ")[2].replace(" ", "_"))
        faces = tuple(
            fixed or (self.faces.pop(0) if self.faces or not self.otherwise else self.otherwise)
            for _ in range(count)
        )
        self.log.append(Roll(actor, purpose, sides, faces))
        return sum(faces)


def fresh_state():
    state = State(12 * 1830)
    lay_beds(state.atlas, stock_rules().land.rivers)
    return state


def month_of(dice, at=0, state=None, speciality="Doctor", seat="Ada", traits=None, **stores):
    """One explorer, ready to play a turn."""
    state = state or fresh_state()
    explorer = Explorer(seat, seat, speciality, traits=traits or {}, stores=Counter(stores))
    explorer.hex, explorer.has_sailed = at, True
    state.explorers.append(explorer)
    state.points[seat] = 0
    month = Month(stock_rules(), state, Log(explorer), dice)
    if at:
        month.see(at)
        month.first_seen.clear()
    return month


def next_month(month):
    month.state.turn += 1
    return Month(month.rules, month.state, month.log, month.dice)


def letter(text):
    lines = enumerate(text.split("\n"), 1)
    return Letter([Line(line, HERE._replace(line=number)) for number, line in lines])


def decree(player="", **entry):
    verb = next(iter(entry))
    form = ENGINE.decree_types[verb].model_validate({"reason": "a test"} | entry)
    return Ruling(HERE, player, Action.DECREE, verb, decree=form)


class Game:
    def __init__(self, seats=("Ada",), secret="secret", **options):
        self.options = Options.model_validate({"seats": seats} | options)
        self.secret, self.issues = secret, 0
        self.state = ENGINE.start(self.options, seats, Dice(secret, "start"))

    def read(self, text, seat="Ada"):
        return ENGINE.read(self.options, self.state, seat, [letter(text)], [])

    def posts(self, letters):
        readings = {seat: self.read(text, seat) for seat, text in letters.items()}
        assert not [f for r in readings.values() for f in r.faults if f.kind != "illegal"]
        return {seat: reading.orders for seat, reading in readings.items()}

    def dice(self):
        return Dice(self.secret, str(self.issues + 1))

    def play(self, *decrees, dice=None, **letters):
        posts = self.posts(letters)
        result = ENGINE.resolve(self.options, self.state, posts, decrees, dice or self.dice())
        self.state, self.issues = result.state, self.issues + result.played
        return result

    @property
    def ada(self):
        return self.state.explorer("Ada")


def diary(result, seat="Ada"):
    return " ".join(words for entry in result.private[seat].diary for words, _ in entry.events)


def journal(result):
    paragraphs = result.public.in_europe + result.public.in_africa
    return " ".join(p.before + p.name + p.after for p in paragraphs)
