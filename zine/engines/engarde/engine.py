"""En Garde! behind the engine protocol. A turn is a season or a month; a seat is a player."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from zine.core.forms import Flawed
from zine.core.problems import Problems
from zine.engines.engarde.orders import Orders
from zine.engines.engarde.reading.layout import NOT_PLAYED, is_heading
from zine.engines.engarde.reading.letters import LetterReader
from zine.engines.engarde.reading.vocabulary import Vocabulary
from zine.engines.engarde.rules.decrees import DECREE_TYPES, Decrees, Gossip
from zine.engines.engarde.rules.turn import play_turn
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.setup.misfits import misfits
from zine.engines.engarde.setup.opening import first_state
from zine.engines.engarde.setup.options import Options
from zine.engines.engarde.state import State
from zine.engines.engarde.writing.gossip import write_column
from zine.engines.engarde.writing.newsdesk import stories
from zine.engines.engarde.writing.report import lasting, report
from zine.engines.engarde.writing.sheet import Sheets
from zine.turns.dice import Dice
from zine.turns.plain_orders import Post, read_post
from zine.turns.protocol import Action, Letter, Reading, Resolution, Ruling

EXAMPLE = """\
# A short name for each player, who may also have an address. Add a player at any time: his
# character is rolled in the next issue. One who drops out is "vacant".
players:
  Ada: {name: Player One, email: ada@example.org}
  Ben: {name: Player Two, email: ben@example.org}

house_rules:
  setting: Paris              # or London
  turn: season                # or month

# To change a table, see "zine tables". To move a running game here, give its position:
# start:
#   next_turn: {season: Autumn, year: 1618}
#   characters:
#     - name: Gaspard Fanfaron
#       player: Ada
#       sl: 7
#       abilities: {str: 13, con: 14, exp: 13, ma: 6}
#       rank: Subaltern
#       regiment: GDMD
#       cash: 297
"""


class EnGarde:
    title = "En Garde!"
    uses_dice = True
    options_type = Options
    state_type = State
    decree_types = DECREE_TYPES
    example = EXAMPLE
    templates: Path | None = None
    _words: Vocabulary | None = None  # the same for every letter of a turn

    def seats(self, options: Options) -> Mapping[str, Sequence[str]]:
        return {}

    def table_folders(self, options: Options) -> Sequence[Path]:
        return options.house_rules.folders

    def guide(self, options: Options) -> Any:
        from zine.engines.engarde.writing.guide import guide

        return guide(options)

    def start(self, options: Options, seats: Sequence[str], dice: Dice) -> State:
        return first_state(options, seats, dice)

    def awaited(self, state: State) -> Sequence[str]:
        return list(state.characters)

    def other_names(self, state: State) -> Mapping[str, Sequence[str]]:
        return {seat: (man.name, man.full_name) for seat, man in state.characters.items()}

    def read(
        self,
        options: Options,
        state: State,
        seat: str,
        letters: Sequence[Letter],
        rulings: Sequence[Ruling],
    ) -> Reading[Post[Orders]]:
        words, calendar = self._words, options.calendar
        if words is None or words.state is not state or words.tables is not options.tables:
            words = self._words = Vocabulary(options.tables, state)
        # Without its heading, what is under it would fall into the month before.
        rulings = [
            ruling._replace(action=Action.RESTATE, read_as=NOT_PLAYED)
            if ruling.action is Action.VOID and is_heading(ruling.text)
            else ruling
            for ruling in rulings
        ]
        return read_post(
            seat,
            letters,
            rulings,
            lambda lines: LetterReader(words, calendar, seat).read(lines),
            is_heading,
        )

    def resolve(
        self,
        options: Options,
        state: State,
        orders: Mapping[str, Post[Orders]],
        rulings: Sequence[Ruling],
        dice: Dice,
    ) -> Resolution[State]:
        if flaws := misfits(options.tables, state):
            raise Flawed(flaws)
        world, problems = World(options.tables, options.calendar, deepcopy(state), dice), Problems()
        # With no orders from anybody, a turn would only make everyone miss it.
        played = any(
            post.sent and not (post.orders.name and post.orders.only_a_name)
            for post in orders.values()
        )
        decrees = Decrees(world, [r for r in rulings if r.decree], problems, played)
        sent = {seat: post.orders for seat, post in sorted(orders.items()) if post.listed}
        play_turn(world, sent, options.seats, decrees)

        _mark_changes(state, world, played)
        news = stories(world, {seat: man.sl for seat, man in state.characters.items()})
        own_words = [ruling.decree for ruling in rulings if isinstance(ruling.decree, Gossip)]
        gossip = write_column(world, news, own_words, played)

        world.open_month(world.state.month)
        names = {seat: man.name for seat, man in (world.state.characters | world.departed).items()}
        due = {*options.seats} & {*state.characters} - {*state.unintroduced} if played else set()
        missed = sorted(names[seat] for seat in due if sent.get(seat, Orders()).only_a_name)
        press = [
            (names.get(seat, seat), text) for seat in sorted(orders) for text in orders[seat].press
        ]
        public = report(world, gossip, decrees.log, missed, press)
        world.state.unintroduced = []
        sheets = Sheets(world, state, public.roster)
        private = {seat: sheets.sheet(seat, orders.get(seat)) for seat in options.seats}
        title = options.calendar.title(state.month)
        return Resolution(world.state, title, public, private, played, problems=problems)


def _mark_changes(before: State, world: World, played: bool) -> None:
    """A turn held over keeps the marks of the last."""
    changed = world.state.changed = {}
    for seat in before.characters:
        if seat not in world.departed:
            old, new = lasting(before.characters[seat]), lasting(world.state.characters[seat])
            kept = [] if played else before.changed.get(seat, [])
            changed[seat] = [cell for cell in new if new[cell] != old[cell] or cell in kept]
