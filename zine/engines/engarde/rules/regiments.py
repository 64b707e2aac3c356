"""Joining a regiment or a ship, and rising in it."""

from zine.engines.engarde.orders import Order, Verb
from zine.engines.engarde.rules.fates import set_rank
from zine.engines.engarde.rules.favours import influence, needs
from zine.engines.engarde.rules.station import (
    afloat,
    commission,
    grade,
    holding_rank,
    horses,
    is_general,
    next_rank,
    rank_name,
    ranks_in,
    unit_name,
)
from zine.engines.engarde.rules.world import Refused, World
from zine.engines.engarde.state import Character


def has_vacancy(world: World, man: Character, rank: str, regiment: str) -> bool:
    """The first man to want a full rank in a season rolls for an officer to make way."""
    rules, state, key = world.tables.ranks[rank], world.state, f"{regiment} {rank}"
    if not rules.posts:
        return True
    if sum(other is not man for other in holding_rank(world, rank, regiment)) >= rules.posts:
        return False
    if not regiment or state.open_posts.get(key):
        return True
    if key in state.rolled_posts:
        return False
    state.rolled_posts.append(key)
    season, note = world.calendar.season_title(world.month), needs(rules.opens_on)
    roll = world.shared_roll(regiment, f"a vacancy for a {rank}", [man], note=note, when=season)
    state.open_posts[key] = int(roll >= rules.opens_on)
    return roll >= rules.opens_on


def roll_to_join(world: World, man: Character, code: str) -> int | None:
    """None where it will not look at him."""
    regiment, army = world.regiment(code), world.tables.army
    if man.sl < regiment.entry:
        return None
    return army.join_on - (man.sl - regiment.entry) // army.join_levels


def price(world: World, code: str, held: str, rank: str) -> int:
    """Of every step from the rank that he holds, with the horses."""
    if afloat(world, code):
        return 0
    steps = world.tables.ladder[grade(world, held) + 1 : grade(world, rank) + 1]
    stable = max(0, horses(world, rank, code) - horses(world, held, code))
    return sum(commission(world, r, code).price for r in steps) + stable * world.tables.money.horse


def join(world: World, man: Character, order: Order) -> bool:
    if man.rank:
        raise Refused("he must resign first")
    listing, lowest_refusal = [*world.tables.regiments, *world.ships()], (0, -1)
    for code in order.regiments:
        regiment, needed = world.regiment(code), roll_to_join(world, man, code)
        cost = price(world, code, "", ranks_in(world, code)[0])
        place = (list(world.tables.commissions).index(regiment.row), listing.index(code))
        if needed is None:
            world.refuse(man, f"join {code}", f"it needs SL {regiment.entry}")
        elif cost > man.cash:
            world.refuse(man, f"join {code}", f"he needs {cost} to enter it, and has {man.cash}")
        elif place <= lowest_refusal:
            world.refuse(man, f"join {code}", "after a refusal he may try only a lesser regiment")
        elif _accepted(world, man, code, needed, order if lowest_refusal[1] < 0 else None):
            _enlist(world, man, code, order.what)
            return True
        else:
            man.rejections, lowest_refusal = man.rejections + 1, place
            world.write(man, f"Turned down by {unit_name(world, code)}")
            world.tell("turned_down", man, regiment=unit_name(world, code))
    return False


def _accepted(world: World, man: Character, code: str, needed: int, own: Order | None) -> bool:
    """A player who is its colonel decides; if he says nothing, his adjutant rolls."""
    for colonel in holding_rank(world, world.tables.colonel, code):
        world.write(colonel, f"{man.name} asks to join his regiment")
        if verb := world.stance(colonel, man, Verb.ADMIT, Verb.REJECT):
            return verb is Verb.ADMIT
    change = influence(world, man, "regiment", world.tables.favours.needed.regiment, own)
    change -= man.rejections // world.tables.army.rejections
    change += world.bonus(man, "cavalry") * world.regiment(code).cavalry
    return world.roll(man, f"joining {code}", note=needs(needed, change)) + change >= needed


def _enlist(world: World, man: Character, code: str, wanted: str) -> None:
    """In the rank that he wants, or else the best below it that he can have."""
    rank, *above = ranks_in(world, code)
    for higher in reversed([r for r in above if grade(world, r) <= grade(world, wanted)]):
        on_entry = world.tables.ranks[higher].on_entry
        if (
            bar := _bar_to_buying(world, man, code, higher)
            if on_entry
            else "it is not for a newcomer"
        ):
            world.refuse(man, f"as {higher}", bar)
        else:
            rank = higher
            break
    name, unit = rank_name(world, rank, code), unit_name(world, code)
    world.record(man, f"Joins {unit} as {name}", cash=-price(world, code, "", rank), always=True)
    set_rank(world, man, rank, code)
    man.rejections = 0
    kind = (
        "went_to_sea"
        if afloat(world, code)
        else "commissioned"
        if grade(world, rank)
        else "enlisted"
    )
    world.tell(kind, man, regiment=unit, rank=name)


def _bar_to_buying(world: World, man: Character, code: str, rank: str) -> str:
    if afloat(world, code):
        return "rank in the navy is not for sale"
    if man.sl < (least := commission(world, rank, code).sl):
        return f"{rank} needs SL {least}"
    if man.cash < (cost := price(world, code, man.rank, rank)):
        return f"{rank} costs {cost} with any horses, and he has {man.cash}"
    return "" if has_vacancy(world, man, rank, code) else f"there is no vacancy for a {rank}"


def buy_rank(world: World, man: Character, order: Order) -> None:
    rank = next_rank(world, man)
    if not man.regiment or not rank or is_general(world, rank):
        raise Refused("there is no rank that he can buy")
    if order.what not in ("", rank):
        raise Refused(f"his next step is to {rank}")
    if world.now[man.seat].bought_rank:
        raise Refused("he may buy one step a month")
    if bar := _bar_to_buying(world, man, man.regiment, rank):
        raise Refused(bar)
    world.record(man, f"Buys the rank of {rank}", cash=-price(world, man.regiment, man.rank, rank))
    world.now[man.seat].bought_rank = True
    set_rank(world, man, rank, man.regiment)
    world.tell("bought_rank", man, rank=rank, regiment=unit_name(world, man.regiment))


def buy_tack(world: World, man: Character, order: Order) -> None:
    if man.tack or not horses(world, man.rank, man.regiment):
        raise Refused("only one set counts" if man.tack else "he has no horse")
    world.record(man, "Finest tack", cash=-world.tables.money.tack)
    man.tack = True
    world.tell("tack", man)


def buy_ship(world: World, man: Character, order: Order) -> None:
    navy = world.tables.navy
    if not navy.for_sale:
        raise Refused("there are none for sale")
    if man.rank and not afloat(world, man.regiment):
        raise Refused("he must first resign from the army")
    if order.what.casefold() in map(str.casefold, [*world.ships(), *world.tables.regiments]):
        raise Refused("there is a ship of that name")
    world.record(man, f"Buys the {navy.for_sale} {order.what}", cash=-navy.price)
    world.state.ships[order.what] = navy.for_sale
    set_rank(world, man, ranks_in(world, order.what)[-1], order.what)
    world.tell("bought_ship", man, regiment=order.what)


def bar_to_promotion(world: World, man: Character) -> str:
    """Rolls for a vacancy, if that is all that he lacks."""
    rank = next_rank(world, man)
    if not rank or man.disgraced:
        return "there is no rank for him to rise to"
    regiment = "" if is_general(world, rank) else man.regiment
    if man.sl < (least := commission(world, rank, regiment).sl):
        return f"{rank} needs SL {least}"
    return "" if has_vacancy(world, man, rank, regiment) else f"there is no vacancy for a {rank}"


def promote(world: World, man: Character, *, in_the_field: bool) -> None:
    rank, confirmed = next_rank(world, man), man.brevet
    if not confirmed:
        set_rank(world, man, rank, "" if is_general(world, rank) else man.regiment)
    man.brevet = in_the_field and is_general(world, rank) and not confirmed
    name = "Brevet " * man.brevet + rank_name(world, rank, man.regiment)
    world.write(man, f"{'Confirmed as' if confirmed else 'Promoted to'} {name}")
    kind = "confirmed" if confirmed else "promoted_in_field" if in_the_field else "promoted"
    world.tell(kind, man, rank=name)


def seek_promotion(world: World, man: Character, order: Order) -> None:
    rank = next_rank(world, man)
    if not is_general(world, rank):
        raise Refused("only a general’s rank is had by asking")
    if man.waits.get(Verb.PROMOTION, 0) > world.month:
        raise Refused("he may ask once a season")
    if bar := bar_to_promotion(world, man):
        raise Refused(bar)
    man.waits[Verb.PROMOTION.value] = world.calendar.season_end(world.month) + 1
    needed = world.tables.ranks[rank].granted_on
    if world.roll(man, "promotion", note=needs(needed)) >= needed:
        promote(world, man, in_the_field=False)
    else:
        world.tell("passed_over", man, rank=rank)
