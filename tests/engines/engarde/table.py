"""A game of En Garde! played through the engine's own interface, with no zine round it."""

from functools import cache
from pathlib import Path

from zine.core.problems import Line, Where
from zine.engines.engarde.engine import EnGarde
from zine.engines.engarde.setup.options import Options
from zine.turns.dice import Dice, Roll
from zine.turns.protocol import Action, Letter, Ruling

ENGINE = EnGarde()
ABILITIES = {"str": 10, "con": 10, "exp": 10, "ma": 3}


class Loaded(Dice):
    """Gives these totals in turn. A pick among names is not a roll of the game."""

    def __init__(self, *totals):
        super().__init__("loaded", "1")
        self.totals = list(totals)

    def roll(self, actor, purpose, count=1, sides=6):
        if ":" not in purpose:
            return 1
        assert self.totals, f"no die is left for {actor}: {purpose}"
        total = self.totals.pop(0)
        assert count <= total <= count * sides, f"{total} cannot be thrown for {purpose}"
        self.log.append(Roll(actor, purpose, sides, (total,)))
        return total


def letter(text, name="orders.txt", rank=1):
    lines = text.split("\n")
    return Letter([Line(line, Where(Path(name), n)) for n, line in enumerate(lines, 1)], rank)


def decree(player="", **entry):
    verb = next(key for key in entry if key in ENGINE.decree_types)
    entry = entry if verb in ("gossip", "headline") else {"reason": "a test"} | entry
    form = ENGINE.decree_types[verb].model_validate(entry)
    return Ruling(Where(Path("rulings.yaml")), player, Action.DECREE, verb, decree=form)


@cache
def _stock(setting, turn):
    return Options.model_validate({"house_rules": {"setting": setting, "turn": turn}})


class Table:
    def __init__(self, seats, start=None, setting="paris", turn="season", tables=None, secret="s"):
        rules = {"setting": setting, "turn": turn}
        options = _stock(setting, turn)
        if tables:
            options = Options.model_validate({"house_rules": rules, "tables": tables})
        position = start and Options.model_fields["start"].annotation.__args__[0](**start)
        self.options = options.model_copy(update={"seats": tuple(seats), "start": position})
        self.secret, self.turns = secret, 0
        self.state = ENGINE.start(self.options, list(seats), Dice(secret, "start"))

    def __getitem__(self, seat):
        return self.state.characters[seat]

    def read(self, seat, *texts, rulings=()):
        letters = [letter(text, f"{seat} {n}.txt", n) for n, text in enumerate(texts, 1)]
        return ENGINE.read(self.options, self.state, seat, letters, rulings)

    def play(self, *dice, decrees=(), keyed=False, **letters):
        """With the dice given, all of which must be used; or with the game's own."""
        self.turns += 1
        self.dice = Dice(self.secret, str(self.turns)) if keyed else Loaded(*dice)
        self.readings = {seat: self.read(seat, text) for seat, text in letters.items()}
        queries = [f for r in self.readings.values() for f in r.faults if f.kind != "illegal"]
        assert not queries
        orders = {seat: reading.orders for seat, reading in self.readings.items()}
        self.result = ENGINE.resolve(self.options, self.state, orders, decrees, self.dice)
        assert keyed or not self.dice.totals, "dice are left over"
        self.state, self.report = self.result.state, self.result.public
        return self

    def lines(self, seat):
        return [line for month in self.result.private[seat].months for line in month.lines]

    def sp(self, seat, *texts):
        """In all, or from the entries that start with one of these texts."""
        return sum(line.sp for line in self.lines(seat) if line.text.startswith(texts or ""))

    def refusals(self, seat):
        return [line.text for line in self.lines(seat) if line.refused]

    def cash_after_weeks(self, seat):
        lines = self.lines(seat)
        last = next(n for n, line in enumerate(lines) if line.when == "Last")
        return self.result.private[seat].opening_cash + sum(line.cash for line in lines[:last])

    def sp_in_weeks(self, seat):
        lines = self.lines(seat)
        last = next(n for n, line in enumerate(lines) if line.when == "Last")
        return sum(line.sp for line in lines[:last])

    def row(self, seat):
        return next(row.cells for row in self.report.roster if row.seat == seat)

    def gossip(self):
        return " ".join(paragraph.text for paragraph in self.report.gossip.paragraphs)


def town(month="October", ladies=None, setting="paris", turn="month", tables=None, start=(), **men):
    """Each man is named for his seat. Anything not stated is zero or absent."""
    characters = [
        {"name": name, "sl": 5} | own | {"abilities": ABILITIES | own.get("abilities", {})}
        for name, own in men.items()
    ]
    mistresses = [
        {"name": name, "sl": text.split()[0], "traits": "".join(text.split()[1:])}
        for name, text in (ladies or {"Ninon": "8"}).items()
    ]
    position = {"next_turn": {"month": month, "year": 1618}, "characters": characters}
    return Table(men, position | {"mistresses": mistresses} | dict(start), setting, turn, tables)
