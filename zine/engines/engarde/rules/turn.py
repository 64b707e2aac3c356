"""One turn: whose orders stand, its months, and who comes to town."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from zine.core.problems import Line, Where
from zine.engines.engarde.months import WEEKS
from zine.engines.engarde.orders import Order, Orders, Plan, Step, Verb
from zine.engines.engarde.reading.letters import LetterReader
from zine.engines.engarde.reading.vocabulary import Vocabulary
from zine.engines.engarde.rules.birth import born, christen
from zine.engines.engarde.rules.decrees import Decrees
from zine.engines.engarde.rules.month import play_month
from zine.engines.engarde.rules.world import AFTER, Refused, World
from zine.engines.engarde.state import Character

_NO_OCCASION = {
    Verb.FAVOUR: "no such roll was made",
    Verb.APPOINT: "it is not in his gift, or that man did not apply",
    **dict.fromkeys((Verb.ADMIT, Verb.REJECT), "no such request came to him"),
    **dict.fromkeys((Verb.ACCEPT, Verb.REFUSE), "no such duel arose"),
    **dict.fromkeys((Verb.CONVICT, Verb.ACQUIT), "no such case came before him"),
}


def play_turn(
    world: World, orders: Mapping[str, Orders], seats: Sequence[str], decrees: Decrees
) -> None:
    """`orders` has only those who sent some. `seats` are those that have a player."""
    state, turn = world.state, world.calendar.turn(world.state.month)
    for seat, births in state.births.items():
        world.diaries[seat] += births
    state.births = {}
    for seat, own in orders.items():
        _take_in(world, seat, own)
    world.unborn = {s for s in state.unintroduced if orders.get(s, Orders()).only_a_name}
    known_causes, words = list(state.causes), Vocabulary(world.tables, state)
    kept = (
        {man.seat: _kept_plans(world, words, man) for man in world.men()} if decrees.played else {}
    )
    for month in turn if decrees.played else turn[:1]:
        world.open_month(month)
        decrees.enact()
        if decrees.played:
            plans = {
                man.seat: _plan(world, man, orders.get(man.seat), *kept[man.seat])
                for man in world.men()
            }
            play_month(world, plans, known_causes if month == turn[-1] else ())
    world.week, world.unborn = AFTER, set()
    for key, (man, order) in world.stances.items():
        if key not in world.used and world.alive(man):
            world.write(man, f"“{order}” did nothing: {_NO_OCCASION[order.verb]}")
    for seat in seats:
        if seat not in state.characters:
            before = world.departed.get(seat)
            born(world, seat, before.heir if before else orders.get(seat, Orders()).name)
    state.month = turn[-1] + 1 if decrees.played else state.month


def _take_in(world: World, seat: str, orders: Orders) -> None:
    """What takes effect as soon as it is read."""
    man = world.state.characters.get(seat)
    if man is None:
        if orders.only_a_name:  # he comes to town as the turn ends, so as not to spend it idle
            return
        man = born(world, seat, orders.name)
    elif orders.name:
        try:
            christen(world, man, orders.name)
        except Refused as refused:
            world.refuse(man, f"character {orders.name}", refused)
    man.unnamed = man.unnamed and orders.only_a_name
    man.duel = orders.duel or man.duel
    man.standing = orders.standing.lines() if orders.standing else man.standing
    man.reserve = orders.reserve.lines() if orders.reserve else man.reserve


def _kept_plans(world: World, words: Vocabulary, man: Character) -> tuple[Plan, Plan]:
    """His standing and reserve orders. One that names a man who has since died is passed over."""
    if not (man.standing or man.reserve):
        return Plan(), Plan()
    texts = [f"standing: {text}" for text in man.standing]
    texts += (f"reserve: {text}" for text in man.reserve)
    parsed = LetterReader(words, world.calendar, man.seat).read(
        [Line(t, Where(Path())) for t in texts]
    )
    for fault in parsed.faults:
        world.refuse(man, fault.text, fault.message)
    return parsed.orders.standing or Plan(), parsed.orders.reserve or Plan()


def _plan(world: World, man: Character, sent: Orders | None, standing: Plan, reserve: Plan) -> Plan:
    missed = sent is None or sent.only_a_name
    sent = sent or Orders()
    own = sent.months.get(world.month, Plan())
    # From the general to the particular, since the last order on a matter is the one that counts.
    plans = (standing, reserve if missed else Plan(), sent.every_month, own)
    before = [*(step for plan in plans[:2] for step in plan.before), *sent.all_turn]
    before += (step for plan in plans[2:] for step in plan.before)
    ordered = sent.every_month.weeks | own.weeks
    weeks = standing.weeks | (reserve.weeks if missed else ordered)
    fallback = "" if weeks else "his reserve set" if reserve.weeks else "the usual round"
    return Plan(before, weeks or reserve.weeks or _usual_round(world, man), bool(ordered), fallback)


def _usual_round(world: World, man: Character) -> dict[int, Step]:
    """Duty, one visit to his mistress, and practice with his regiment's weapon."""
    duty = world.tables.ranks[man.rank].duty if man.regiment else 0
    verbs = [Verb.DUTY] * duty + [Verb.VISIT] * bool(man.mistress)
    verbs += [Verb.PRACTICE if man.rank else Verb.IDLE] * len(WEEKS)
    return {week: Order(verbs[week - 1]) for week in WEEKS}
