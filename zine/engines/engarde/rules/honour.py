"""Cause, challenges and meetings, and what a duel does to a man's name."""

from collections.abc import Sequence
from itertools import combinations

from zine.engines.engarde.orders import Order, Verb
from zine.engines.engarde.rules.fates import depart, disgrace
from zine.engines.engarde.rules.favours import needs
from zine.engines.engarde.rules.fencing import Fencer, fence
from zine.engines.engarde.rules.station import weapon_of
from zine.engines.engarde.rules.world import Duel, Refused, World
from zine.engines.engarde.state import Cause, Challenge, Character


def relation(world: World, man: Character, other: Character) -> str:
    if not (man.regiment and other.regiment):
        return "neutral"
    his, theirs = world.regiment(man.regiment), world.regiment(other.regiment)
    if his.enemy == other.regiment or theirs.enemy == man.regiment:
        return "enemy"
    friends = other.regiment in (man.regiment, his.friend) or theirs.friend == man.regiment
    return "friend" if friends else "neutral"


def mingle(world: World, present: Sequence[Character]) -> None:
    """Those in one place in one week who have cause fight on the spot."""
    gap = world.tables.duels.noble_gap
    one_of_each = {man.regiment: man for man in present}.values()
    feuds = {
        (a.regiment, b.regiment)
        for a in one_of_each
        for b in one_of_each
        if relation(world, a, b) == "enemy"
    }
    for man, other in combinations(present, 2):
        feud = (man.regiment, other.regiment) in feuds
        if not (feud or man.noble != other.noble) or not (world.alive(man) and world.alive(other)):
            continue
        noble, commoner = (man, other) if man.noble else (other, man)
        if feud:
            meet(world, man, other, "the honour of the regiment", mutual=True)
        elif commoner.sl - noble.sl >= gap:
            meet(world, noble, commoner, "a question of precedence", mutual=False)


def _too_hurt(man: Character) -> bool:
    return man.injured and not man.duel.when_injured


def _excused(world: World, man: Character, other: Character, why: str) -> bool:
    if hurt := _too_hurt(man) or _too_hurt(other):
        for one, rival in ((man, other), (other, man)):
            world.write(one, f"No duel with {rival.name} over {why}: wounds excuse it")
    return hurt


def price_of_shame(man: Character) -> int:
    return (man.sl + 1) // 2


def _shame(world: World, man: Character, why: str) -> None:
    world.record(man, why, sp=-price_of_shame(man))


def meet(
    world: World, man: Character, other: Character, why: str, *, mutual: bool
) -> Character | None:
    """`man` has cause, and with `mutual` so has `other`. Returns who is left in possession."""
    pair = frozenset((man.seat, other.seat))
    if pair in world.fought:
        return man
    sides = ((man, other), (other, man))
    if _excused(world, man, other, why):
        return next((one for one in (man, other) if not _too_hurt(one)), None)
    world.fought.add(pair)
    shy = [
        one
        for one, rival in sides
        if world.stance(one, rival, Verb.ACCEPT, Verb.REFUSE) is Verb.REFUSE
    ]
    if not shy:
        return duel(world, man, other, why)
    for one, rival in sides:
        if one in shy and (one is man or mutual or man not in shy):
            _shame(world, one, f"Will not fight {rival.name} over {why}")
            world.tell("shirked", one, other=rival, why=why)
        elif one not in shy and (one is man or mutual):
            world.record(one, f"{rival.name} will not fight him", sp=world.tables.duels.refused)
    return next((one for one, _ in sides if one not in shy), None)


def challenge(world: World, man: Character, order: Order) -> None:
    other, state = world.other(man, order), world.state
    if any((c.challenger, c.opponent) == (man.seat, other.seat) for c in state.challenges):
        raise Refused("his challenge stands already")
    causes = [c for c in state.causes if (c.holder, c.against) == (man.seat, other.seat)]
    state.causes = [cause for cause in state.causes if cause not in causes]
    state.challenges.append(
        Challenge(man.seat, other.seat, order.week, causes[0].why if causes else "")
    )
    world.write(man, f"Challenges {other.name}{'' if causes else ', without cause'}")
    world.write(other, f"Is challenged by {man.name}")


def arranged_duels(world: World) -> None:
    """A challenge without cause waits for the players' vote, unless it is accepted."""
    state = world.state
    for due in [c for c in state.challenges if c.week == world.week]:
        if due not in state.challenges:
            continue
        man, other = state.characters[due.challenger], state.characters[due.opponent]
        back = [c for c in state.challenges if (c.challenger, c.opponent) == (other.seat, man.seat)]
        accepted = bool(back) or world.stance(other, man, Verb.ACCEPT, Verb.REFUSE) is Verb.ACCEPT
        pair = frozenset((man.seat, other.seat))
        if any(one.service or one.charge for one in (man, other)) or pair in world.fought:
            continue
        if not (due.why or accepted):
            if due.voted_down:
                state.challenges.remove(due)
                world.write(man, f"{other.name} need not meet him, and does not")
            continue
        state.challenges = [c for c in state.challenges if c is not due and c not in back]
        why = due.why or (back[0].why if back else "")
        if why:
            meet(world, *((man, other) if due.why else (other, man)), why, mutual=False)
        else:
            for own in (due, *back):
                if not own.voted_down:
                    without_cause(world, state.characters[own.challenger])
            if not _excused(world, man, other, "the challenge"):
                world.fought.add(pair)
                duel(world, man, other, "nothing whatever")


def without_cause(world: World, man: Character) -> None:
    world.award(man, "A challenge without cause", world.tables.duels.no_cause)


def swallow(world: World, known: Sequence[Cause]) -> None:
    """Those who have had a whole turn to act on a cause, and have not, pay for it."""
    state = world.state
    for cause in [cause for cause in state.causes if cause in known]:
        man, other = state.characters[cause.holder], state.characters[cause.against]
        if not (man.service or other.service or man.charge or man.injured):
            state.causes.remove(cause)
            _shame(world, man, f"Has not challenged {other.name} over {cause.why}")
            world.tell("swallowed", man, other=other, why=cause.why)


def chosen_weapon(world: World, man: Character) -> str:
    return man.duel.weapon or weapon_of(world, man)


def _fencer(world: World, man: Character) -> Fencer:
    name, orders = chosen_weapon(world, man), man.duel
    weapon = world.tables.duels.weapons[name]
    level = man.endurance // 2 if orders.surrender is None else orders.surrender
    return Fencer(
        man.strength,
        man.end,
        int(man.expertise + man.practice.get(name, 0)),
        weapon,
        orders.routines or (weapon.routine,),
        man.endurance * level // 100 if orders.percent else level,
        orders.quarter,
        lambda: world.roll(man, "a throw", weapon.throw.dice, needs(weapon.throw_on)),
    )


def duel(world: World, first: Character, second: Character, why: str) -> Character | None:
    """Returns the winner."""
    rules, men = world.tables.duels, (first, second)
    fencers = _fencer(world, first), _fencer(world, second)
    weapons = chosen_weapon(world, first), chosen_weapon(world, second)
    starts = first.end, second.end
    bout = fence(rules, *fencers)
    world.duels.append(Duel(world.month, world.week, men, weapons, starts, bout.turns))
    for man, other, fencer in zip(men, reversed(men), fencers, strict=True):
        world.write(man, f"Duel with {other.name} over {why}")
        world.wound(man, man.end - max(0, fencer.end))
    dead = [man for man in men if man.end <= 0]
    winner = None if bout.winner is None else men[bout.winner]
    if bout.winner is not None and winner:
        loser, weapon = men[1 - bout.winner], weapons[bout.winner]
        terms = relation(world, winner, loser)
        points = getattr(rules.won, terms) + rules.kill * bool(dead)
        world.record(winner, f"{'Kills' if dead else 'Beats'} {loser.name}", sp=points, always=True)
        world.record(loser, f"Loses to {winner.name}", sp=getattr(rules.lost, terms), always=True)
        winner.practice[weapon] = winner.practice.get(weapon, 0) + rules.win
        unhurt = winner.end == starts[bout.winner]
        kind = "killed" if dead else "outclassed" if unhurt else "won_duel"
        world.tell(kind, winner, other=loser, why=why, weapon=weapon)
    else:
        world.tell("both_killed" if dead else "drew", first, other=second, why=why)
    brothers = first.regiment and first.regiment == second.regiment
    for man in men:
        if man in dead:
            depart(world, man, "Dies of his wounds")
        elif brothers:
            disgrace(world, man, "a duel within his own regiment")
            world.tell("brother_duel", man)
    return winner
