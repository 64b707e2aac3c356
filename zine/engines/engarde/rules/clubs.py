"""Clubs and bawdyhouses: joining, carousing, toadying, gambling and footpads."""

from collections.abc import Mapping

from zine.core.tables import band
from zine.engines.engarde.months import date_of
from zine.engines.engarde.orders import ALL, Bets, Order, Verb
from zine.engines.engarde.rules.fates import leave_club
from zine.engines.engarde.rules.favours import needs
from zine.engines.engarde.rules.station import brigade_of, brigades_named, grade
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.setup.schema import Club
from zine.engines.engarde.state import Character

BAWDYHOUSE = "a bawdyhouse"
ESCAPE_ON = 7  # so that only a runner ever gets away


def bar_to_club(world: World, man: Character, name: str) -> str:
    """Why he cannot join, if he cannot."""
    club, left = world.tables.clubs[name], man.left_clubs.get(name)
    if man.club == name:
        return "he is a member already"
    if man.sl < club.sl:
        return f"it needs SL {club.sl}"
    if club.officers_of and (
        brigade_of(world, man) != club.officers_of or not grade(world, man.rank)
    ):
        return f"it is for officers of {brigades_named(world, [club.officers_of])}"
    if left is not None and world.month < (free := left + world.tables.money.rejoin_months):
        return f"having left, he must wait until {date_of(free)}"
    return ""


def join_club(world: World, man: Character, order: Order) -> None:
    if bar := bar_to_club(world, man, order.what):
        raise Refused(bar)
    leave_club(world, man)
    man.club = order.what
    world.write(man, f"Joins {man.club}")
    world.tell("joined_club", man, club=man.club)


def _own_club(man: Character, order: Order) -> str:
    if not man.club or order.what not in ("", man.club):
        raise Refused(f"{man.name} is not a member of {order.what or 'any club'}")
    return man.club


def visit_club(world: World, man: Character, order: Order) -> str:
    """Returns the place where he is, as do the two below."""
    club = _own_club(man, order)
    world.write(man, f"At {club}")
    _revel(world, man, order, club)
    return club


def toady(world: World, man: Character, order: Order, week: Mapping[str, Order]) -> str:
    """`week` has what each man has set out to do."""
    host, clubs = world.other(man, order), world.tables.clubs
    invitation = week.get(host.seat)
    if invitation is None or invitation.verb is not Verb.CLUB:
        raise Refused(f"{host.name} is not at his club")
    club = _own_club(host, invitation)
    _own_club(host, order)
    if {man.seat, ALL}.isdisjoint(guest.seat for guest in invitation.guests):
        raise Refused(f"{host.name} has not invited him")
    own = clubs[man.club].rank if man.club else max(c.rank for c in clubs.values()) + 1
    gap = abs(host.sl - man.sl)
    higher, lower = band(world.tables.status.toadying, gap), gap // 2
    hosts, guests = (higher, lower) if host.sl >= man.sl else (lower, higher)
    guests += max(0, own - clubs[club].rank)
    world.record(man, f"Guest of {host.name} at {club}", sp=guests, always=True)
    world.record(host, f"Host to {man.name}", sp=hosts, always=True)
    world.tell("toadied", man, other=host, club=club)
    _revel(world, man, order, club)
    return club


def _revel(world: World, man: Character, order: Order, club: str) -> None:
    if order.with_mistress and man.mistress:
        world.now[man.seat].company = world.now[man.seat].attended = True
        world.write(man, f"{man.mistress} is with him")
    elif order.with_mistress:
        world.refuse(man, "with mistress", "he has none")
    _carouse(world, man, order, 0)
    _gamble(world, man, order.bets, club, 0)


def _carouse(world: World, man: Character, order: Order, at_home: int) -> None:
    """`at_home` is the cash that he has not brought."""
    cost = world.tables.money.carousing * world.now[man.seat].sl
    if order.carouse and _can_pay(world, man, "carouse", cost, at_home):
        world.record(man, "Carousing", sp=world.tables.status.carousing, cash=-cost)


def _can_pay(world: World, man: Character, what: str, cost: int, at_home: int) -> bool:
    if cost > man.cash - at_home:
        world.refuse(man, what, f"it takes {cost}, and he has {man.cash - at_home} on him")
    return cost <= man.cash - at_home


def _bar_to_bets(world: World, bets: Bets, club: Club | None) -> str:
    if bets.number > world.tables.money.most_bets:
        return f"a week has room for {world.tables.money.most_bets} bets"
    if club and club.limit and bets.stake > club.limit:
        return f"the limit here is {club.limit}"
    return f"the least bet here is {club.least_bet}" if club and bets.stake < club.least_bet else ""


def _gamble(world: World, man: Character, bets: Bets | None, place: str, at_home: int) -> None:
    if bets is None:
        return
    club, point = world.tables.clubs.get(place), world.tables.status.bet
    if bar := _bar_to_bets(world, bets, club):
        world.refuse(man, f"gamble {bets.number} x {bets.stake}", bar)
        return
    before, staked = man.cash, 0.0
    for number in range(1, bets.number + 1):
        if not _can_pay(world, man, f"bet {number}", bets.stake, at_home):
            break
        house = world.roll(man, f"bet {number}, the house")
        if bets.cut is not None and house >= bets.cut:
            staked += bets.stake / 2
            world.record(
                man, f"Bet {number}: cuts", sp=-point, cash=-(bets.stake // 2), always=True
            )
            world.fold_rolls(man, 1)
            continue
        staked += bets.stake
        sign = 1 if world.roll(man, f"bet {number}, his own") > house else -1
        result = f"Bet {number}: {'wins' if sign > 0 else 'loses'}"
        world.record(man, result, sp=sign * point, cash=sign * bets.stake)
        world.fold_rolls(man, 2)
    if club:
        world.record(man, f"Seen to stake {staked:.0f}", sp=int(staked) // club.divisor)
    if staked:
        world.tell("gambled", man, place=place, amount=man.cash - before)


def visit_bawdyhouse(world: World, man: Character, order: Order) -> str:
    money, now = world.tables.money, world.now[man.seat]
    company = money.company * now.sl
    bill = company * order.company + money.carousing * now.sl * order.carouse
    bill += order.bets.number * order.bets.stake if order.bets else 0
    at_home = max(0, man.cash - (bill if order.carry is None else order.carry))
    world.write(man, f"At a bawdyhouse, carrying {man.cash - at_home}")
    if order.company and _can_pay(world, man, "company", company, at_home):
        world.record(man, "Female company", cash=-company)
        now.company = True
    _carouse(world, man, order, at_home)
    _gamble(world, man, order.bets, BAWDYHOUSE, at_home)
    if world.roll(man, "footpads", note=f"they strike on {money.footpads_on}") >= money.footpads_on:
        _footpads(world, man, man.cash - at_home)
    return BAWDYHOUSE


def _footpads(world: World, man: Character, purse: int) -> None:
    speed = world.bonus(man, "footpads")
    if speed and world.roll(man, "running", note=needs(ESCAPE_ON, speed)) + speed >= ESCAPE_ON:
        world.tell("outran", man)
        return
    world.record(man, "Set upon by footpads", cash=-purse, always=True)
    wounds = min(world.throw(man, "wounds", world.tables.money.footpad_wounds), man.end - 1)
    world.wound(man, wounds)
    world.tell(
        "beaten" if wounds else "robbed" if purse else "not_worth_robbing", man, amount=purse
    )
