"""A game's first state: from a starting position, from the dice, or some of each."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from zine.core.forms import Flaw, Flawed, Keys
from zine.core.game_dates import SEASONS
from zine.core.names import Names, UnknownName
from zine.engines.engarde.months import SUMMER
from zine.engines.engarde.reading.vocabulary import Vocabulary
from zine.engines.engarde.rules.birth import born, christen, new_lady
from zine.engines.engarde.rules.favours import of_mistress, seasonal
from zine.engines.engarde.rules.mustering import call_up
from zine.engines.engarde.rules.station import lover_of, weapon_of
from zine.engines.engarde.rules.world import Month, Refused, World
from zine.engines.engarde.setup import editing
from zine.engines.engarde.setup.options import Options
from zine.engines.engarde.setup.position import Gentleman, Position
from zine.engines.engarde.state import Character, Debt, Favour, Lady, State, War
from zine.turns.dice import Dice

MARKED = ("sl", "str", "con", "end", "ma", "regiment", "mistress", "club", "title")


def first_state(options: Options, seats: Sequence[str], dice: Dice) -> State:
    position, calendar = options.start or Position(), options.calendar
    month = calendar.first_month(SEASONS["autumn"], options.tables.setting.year)
    if turn := position.next_turn:
        if (turn.season is None) == (turn.month is None):
            raise Flawed([Flaw(("start", "next_turn"), 'give either a "season" or a "month"')])
        month = (
            calendar.first_month(SEASONS[turn.season], turn.year)
            if turn.season
            else turn.year * 12 + (turn.month or 0)
        )
    world = World(options.tables, calendar, State(month), dice)
    _Opening(world, seats).lay_out(position)
    for seat in options.seats:
        if seat not in world.state.characters:
            born(world, seat)
    world.state.births = {
        seat: diary for seat, diary in world.diaries.items() if seat in world.state.unintroduced
    }
    if calendar.season(month) == SUMMER and not position.muster:
        world.month = calendar.season_start(month) - 1
        call_up(world)
    return world.state


class _Opening:
    def __init__(self, world: World, seats: Sequence[str]) -> None:
        self.world, self.state = world, world.state
        self.seats, self.flaws = Names("player", seats), list[Flaw]()

    @contextmanager
    def at(self, *keys: str | int) -> Iterator[None]:
        try:
            yield
        except (UnknownName, Refused) as error:
            self.flaws.append(Flaw(("start", *keys), str(error)))

    def lay_out(self, position: Position) -> None:
        world, state = self.world, self.state
        for number, lady in enumerate(position.mistresses):
            with self.at("mistresses", number):
                if lady.name in state.ladies:
                    raise Refused(f"{lady.name} is listed twice")
                state.ladies[lady.name] = Lady(lady.sl, lady.traits)
        if not position.mistresses:
            state.ladies = {name: new_lady(world, name) for name in world.tables.names.ladies}
        for number, entry in enumerate(position.characters):
            with self.at("characters", number):
                self.character(entry, ("characters", number))
        if self.flaws:
            raise Flawed(self.flaws)
        words = Vocabulary(world.tables, state)
        for number, lady in enumerate(position.mistresses):
            with self.at("mistresses", number, "kept"):
                if lady.kept not in (None, bool(lover_of(world, lady.name))):
                    raise Refused(
                        f'this disagrees with the characters’ "mistress" about {lady.name}'
                    )
        for number, debt in enumerate(position.debts):
            with self.at("debts", number):
                lender = debt.creditor.lower() in ("", "shylock", "moneylender", "the moneylender")
                creditor = "" if lender else words.man(debt.creditor).seat
                principal = debt.owed * 100 // (100 + world.tables.money.interest * lender)
                state.debts.append(
                    Debt(words.man(debt.debtor).seat, debt.owed, principal, debt.due, creditor)
                )
        if muster := position.muster:
            with self.at("muster"):
                editing.declare(world, muster.theatre, muster.brigades, muster.mission, muster.when)
        if war := position.last_campaign:
            state.last_war = War(war.brigades, war.result, state.month - 1)
        if self.flaws:
            raise Flawed(self.flaws)

    def character(self, entry: Gentleman, keys: Keys) -> None:
        world, state, figures = self.world, self.state, entry.abilities
        seat = self.seats.exactly(entry.player or entry.name) or (
            entry.player and self.seats.find(entry.player)
        )
        if not seat:
            raise Refused(f'say who plays {entry.name}: add "player", with a key from "players"')
        if seat in state.characters:
            raise Refused(f"{seat} has a character already")
        endurance = figures.end or figures.str * figures.con
        man = Character(
            seat, "", "", entry.sl, figures.str, figures.con, endurance, figures.exp, figures.ma
        )
        christen(world, man, entry.name)
        man.cash, man.allowance, man.lonely = entry.cash, entry.allowance, entry.lonely
        man.mentions, man.mentions_for_ever = list(entry.mentions.next), entry.mentions.permanent
        state.characters[seat], world.now[seat] = man, Month(man.sl)
        with self.at(*keys, "ship"):
            if entry.ship and entry.ship.name not in world.ships():
                kinds = Names("kind of ship", list(world.tables.navy.kinds))
                state.ships[entry.ship.name] = kinds.find(entry.ship.kind)
        with self.at(*keys, "rank" if entry.rank else "regiment"):
            editing.enrol(world, man, entry.rank, entry.ship.name if entry.ship else entry.regiment)
        man.brevet, man.tack, man.noble = entry.brevet, entry.finest_tack, entry.noble
        for field in ("title", "club", "mistress", "post", "origin", "wounds"):
            with self.at(*keys, field):
                if value := getattr(entry, field):
                    editing.change(world, man, field, str(value))
        if man.post and entry.post_expires:
            man.post.until = entry.post_expires
        for field in ("practice", "skills", "investments"):
            for name, amount in getattr(entry, field).items():
                with self.at(*keys, field, name):
                    art = weapon_of(world, man) if name.lower() == "unknown" else name
                    editing.change(world, man, art, str(amount))
        with self.at(*keys, "changed"):
            state.changed[seat] = [Names("cell", MARKED).find(cell) for cell in entry.changed]
        # What matches a source of his will lapse with it; the rest keep until they are spent.
        sources = {"season": seasonal(world, man), "mistress": of_mistress(world, man)}
        man.favours = []
        for grade in entry.favours:
            source = next((name for name, grades in sources.items() if grade in grades), "gift")
            sources.get(source, [grade]).remove(grade)
            man.favours.append(Favour(grade, source))
