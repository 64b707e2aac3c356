"""One month, in the order that its steps are taken."""

from collections.abc import Callable, Mapping, Sequence

from zine.engines.engarde.months import WEEKS
from zine.engines.engarde.orders import LASTING, STANCES, Order, Plan, Verb, branches
from zine.engines.engarde.rules import (
    appointments,
    battles,
    clubs,
    honour,
    investments,
    justice,
    loans,
    mustering,
    reckoning,
    regiments,
)
from zine.engines.engarde.rules.conditions import choose
from zine.engines.engarde.rules.fates import leave_club, set_mistress, set_rank
from zine.engines.engarde.rules.favours import grant_for_season
from zine.engines.engarde.rules.station import rank_name
from zine.engines.engarde.rules.weeks import play_week
from zine.engines.engarde.rules.world import AFTER, Refused, World
from zine.engines.engarde.state import Cause, Character

type Deed = Callable[[World, Character, Order], None]


def _take_stance(world: World, man: Character, order: Order) -> None:
    world.stances[id(order)] = man, order
    if order.verb is Verb.FAVOUR:
        world.intrigues[(order.who or man).seat, order.what].append((man, order))
    else:
        world.now[man.seat].stances.append(order)


def _resolve_to(world: World, man: Character, order: Order) -> None:
    """The orders that stand until changed."""
    match order.verb:
        case Verb.CONSPICUOUS:
            man.conspicuous = order.what == "yes"
        case Verb.NEXT_CHARACTER:
            man.heir = order.what
        case _:
            man.bravery = order.amount if order.verb is Verb.BRAVERY else None
            man.poltroon = order.amount if order.verb is Verb.POLTROON else None


def _resign(world: World, man: Character, order: Order) -> None:
    if order.what == "regiment" and man.rank:
        if man.service or man.disgraced:
            raise Refused("not while he serves at the front")
        world.tell("resigned", man, post=rank_name(world, man.rank, man.regiment))
        set_rank(world, man, "", "")
    elif order.what == "post" and man.post:
        world.tell("resigned", man, post=man.post.name)
        man.post = None
    elif order.what == "club" and man.club:
        leave_club(world, man)
    elif order.what == "seat" and man.constituency:
        man.constituency = None
    elif order.what == "mistress" and man.mistress:
        world.tell("jilted", man, lady=man.mistress)
        set_mistress(world, man, "")
    else:
        raise Refused(f"he has no {order.what}")
    world.write(man, f"Gives up his {order.what}")


# Everyone's orders of one stage are carried out before any of the next.
STAGES: Sequence[Mapping[Verb, Deed]] = (
    dict.fromkeys(STANCES, _take_stance) | dict.fromkeys(LASTING, _resolve_to),
    {Verb.BORROW: loans.borrow, Verb.GIVE: loans.give, Verb.LEND: loans.lend}
    | {
        Verb.REPAY: loans.repay,
        Verb.CALL_LOAN: loans.call_loan,
        Verb.EXTEND_LOAN: loans.extend_loan,
    },
    {Verb.RESIGN: _resign},
    {Verb.JOIN_CLUB: clubs.join_club},
    {Verb.BUY_RANK: regiments.buy_rank, Verb.BUY_TACK: regiments.buy_tack}
    | {Verb.BUY_SHIP: regiments.buy_ship, Verb.PROMOTION: regiments.seek_promotion},
    {
        Verb.PAY_CALL: investments.pay_call,
        Verb.SELL: investments.sell,
        Verb.INVEST: investments.invest,
    },
    {Verb.APPLY: lambda world, man, order: world.applications.append((man, order))},
    {Verb.CHALLENGE: honour.challenge, Verb.ARREST: justice.order_arrest},
    {Verb.VOLUNTEER: mustering.volunteer},
)
_STAGE_OF = {verb: number for number, stage in enumerate(STAGES) for verb in stage}
_ONLY_IN_TOWN = {
    *(Verb.JOIN_CLUB, Verb.BUY_RANK, Verb.BUY_TACK, Verb.BUY_SHIP),
    *(Verb.APPLY, Verb.ARREST, Verb.VOLUNTEER),
}


def play_month(world: World, plans: Mapping[str, Plan], known_causes: Sequence[Cause]) -> None:
    """`known_causes` must have been acted on by this month's end."""
    _before_the_weeks(world, plans)
    mustering.march(world)
    for man in world.men():
        plan = plans[man.seat]
        if man.service and plan.ordered:
            world.write(man, "At the front, his weekly orders lapse")
        elif plan.fallback and not man.service:
            world.write(man, f"No weekly orders, so he follows {plan.fallback}")
        if man.regiment:
            world.now[man.seat].duty_owed = world.tables.ranks[man.rank].duty
    for world.week in WEEKS:
        play_week(world, plans)
    world.week = AFTER
    honour.swallow(world, known_causes)
    _after_the_weeks(world)


def _before_the_weeks(world: World, plans: Mapping[str, Plan]) -> None:
    # A condition is tested at the first stage that could use its line.
    waiting = {
        seat: [(min(_STAGE_OF[order.verb] for order in branches(s)), s) for s in plan.before]
        for seat, plan in plans.items()
    }
    for number, stage in enumerate(STAGES):
        for man in world.men():
            steps = waiting[man.seat]
            for place, (due, step) in enumerate(steps):
                if due == number and (order := choose(world, man, step)):
                    steps[place] = _STAGE_OF[order.verb], order
                    if order.verb in stage:
                        _carry_out(world, man, order, stage[order.verb])
        if number == 0:
            _open(world)
        elif Verb.PAY_CALL in stage:
            for man in world.men():
                investments.forfeit(world, man)
        elif Verb.APPLY in stage:
            appointments.settle(world, world.applications)


def _open(world: World) -> None:
    for man in world.men():
        if world.month == investments.pay_day(world):
            investments.pay_out(world, man)
        if man.charge:
            justice.trial(world, man, man.charge)


def _carry_out(world: World, man: Character, order: Order, deed: Deed) -> None:
    try:
        if order.verb in _ONLY_IN_TOWN and (man.service or man.disgraced):
            raise Refused("not while he serves at the front")
        deed(world, man, order)
    except Refused as refused:
        world.refuse(man, order, refused)


def _after_the_weeks(world: World) -> None:
    state = world.state
    disgraced = {man.seat for man in world.men() if man.disgraced}
    battles.fight(world)
    men = list(world.men())
    for man in men:
        reckoning.receive_income(world, man)
    for man in men:
        loans.collect(world, man)
    for man in men:
        if not man.service:
            reckoning.settle_in_town(world, man)
        reckoning.expire(world, man)
        mustering.come_home(world, man, was_disgraced=man.seat in disgraced)
    mustering.call_up(world)
    if world.month == world.calendar.season_end(world.month):
        state.open_posts, state.rolled_posts, state.frontier_mission = {}, [], ""
        for man in men:
            grant_for_season(world, man)
