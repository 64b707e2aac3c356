"""One week in town."""

from collections import defaultdict
from collections.abc import Mapping

from zine.engines.engarde.months import WEEKS
from zine.engines.engarde.orders import Order, Plan, Verb
from zine.engines.engarde.rules import appointments, clubs, courtship, honour, justice, regiments
from zine.engines.engarde.rules.conditions import choose
from zine.engines.engarde.rules.station import weapon_of
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Character

IDLE, DUTY = Order(Verb.IDLE), Order(Verb.DUTY)


def play_week(world: World, plans: Mapping[str, Plan]) -> None:
    in_town = [man for man in world.men() if not man.service]
    chosen = {man.seat: _choose(world, man, plans[man.seat]) for man in in_town if not man.charge}
    honour.arranged_duels(world)
    taken = justice.make_arrests(world)
    for man in in_town:
        if man.charge or man.seat in taken or not world.alive(man):
            chosen.pop(man.seat, None)
            world.now[man.seat].excused = True
            if world.alive(man):
                world.write(man, "In prison, so any order for this week lapses")

    places: dict[str, list[Character]] = defaultdict(list)
    doors: dict[str, list[courtship.Suit]] = defaultdict(list)
    for man in in_town:
        if (order := chosen.get(man.seat)) is None:
            continue
        try:
            if order.verb is Verb.COURT and order.what != man.mistress:
                courtship.pay_court(world, man, order)
                doors[order.what].append((man, order))
            elif _act(world, man, order, chosen, places):
                world.now[man.seat].succeeded.add(world.week)
        except Refused as refused:
            world.refuse(man, order, refused)
    for suits in doors.values():
        if lover := courtship.press_suit(world, suits):
            world.now[lover.seat].succeeded.add(world.week)
    for present in places.values():
        honour.mingle(world, present)
    for man in world.men():
        _recover(world, man)


def _choose(world: World, man: Character, plan: Plan) -> Order:
    """Duty that he has left no room for takes his last free weeks, or else his last weeks."""
    now, later = world.now[man.seat], WEEKS[world.week :]
    order = choose(world, man, plan.weeks.get(world.week)) or IDLE
    room = sum(plan.weeks.get(week, IDLE) in (IDLE, DUTY) for week in later)
    if order != DUTY and now.duty_owed > (room if order == IDLE else len(later)):
        if order != IDLE:
            world.refuse(man, order, "he owes his regiment this week")
        return DUTY
    return order


def _act(
    world: World,
    man: Character,
    order: Order,
    chosen: Mapping[str, Order],
    places: dict[str, list[Character]],
) -> bool:
    """Returns whether he got what he went for."""
    match order.verb:
        case Verb.CLUB:
            places[clubs.visit_club(world, man, order)].append(man)
        case Verb.TOADY:
            places[clubs.toady(world, man, order, chosen)].append(man)
        case Verb.BAWDYHOUSE:
            places[clubs.visit_bawdyhouse(world, man, order)].append(man)
        case Verb.VISIT | Verb.COURT:
            courtship.visit(world, man, order)
        case Verb.JOIN:
            return regiments.join(world, man, order)
        case Verb.STAND:
            return appointments.stand(world, man, order)
        case Verb.PRACTICE:
            _practise(world, man, order.what or weapon_of(world, man))
        case Verb.DUTY:
            if not man.regiment:
                raise Refused("he has no regiment")
            world.now[man.seat].duty_owed -= 1
            world.write(man, "On duty")
        case _:
            world.write(man, "Idle")
    return True


def _practise(world: World, man: Character, art: str) -> None:
    free = man.rank and art == weapon_of(world, man)
    cost = 0 if free else world.tables.money.practice * world.now[man.seat].sl
    world.record(man, f"Practises {art}", cash=-cost, always=True)
    learnt = man.skills if art in world.tables.skills else man.practice
    learnt[art] = round(learnt.get(art, 0) + world.tables.duels.practice, 3)


def _recover(world: World, man: Character) -> None:
    now = world.now[man.seat]
    if man.wounds:
        man.wounds -= now.fresh_wounds // 2 + min(man.constitution, man.wounds - now.fresh_wounds)
        now.fresh_wounds = 0
