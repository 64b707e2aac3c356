"""New characters, new ladies, and the officers whom no player runs."""

import re
from collections.abc import Collection, Sequence
from itertools import count

from zine.core.names import plain_words
from zine.core.tables import band
from zine.engines.engarde.rules.favours import grant_for_season
from zine.engines.engarde.rules.world import Month, Refused, World
from zine.engines.engarde.state import Character, Lady, Officer

MOST_ABILITY = 10


def surname(full_name: str) -> str:
    """`Jean de la Mèche` is de la Mèche."""
    particle = re.search(r"(?:^| )([a-z].*)", full_name)
    return particle[1] if particle else full_name.split()[-1]


def christen(world: World, man: Character, full_name: str) -> None:
    """The roster has his surname, or his whole name where another man shares that."""
    others = [other for other in world.state.characters.values() if other is not man]
    taken = {plain_words(name) for other in others for name in (other.name, other.full_name)}
    if plain_words(full_name) in taken:
        raise Refused("another man has that name")
    man.full_name, man.unnamed = full_name, False
    man.name = full_name if plain_words(surname(full_name)) in taken else surname(full_name)


def born(world: World, seat: str, name: str = "") -> Character:
    tables = world.tables
    man = Character(seat, "", "", 1, 1, 1, 1, 1, 1)
    throws = tables.birth.abilities
    man.strength = max(1, world.throw(man, "strength", throws.str))
    man.constitution = max(1, world.throw(man, "constitution", throws.con))
    man.expertise = world.throw(man, "expertise", throws.exp)
    man.ability = max(1, world.throw(man, "military ability", throws.ma))
    man.endurance = man.strength * man.constitution
    funds = _parentage(world, man)
    if origins := tables.birth.origins:
        man.origin = band(origins, world.roll(man, "nation and faith", 2)).code
    try:
        christen(world, man, name or _invented_name(world, seat))
    except Refused as refused:
        world.refuse(man, name, refused)
        christen(world, man, _invented_name(world, seat))
    man.unnamed = man.full_name != name
    world.state.characters[seat], world.now[seat] = man, Month(man.sl)
    world.state.unintroduced.append(seat)
    world.record(man, f"{man.full_name} comes to town, {man.birth}", cash=funds)
    grant_for_season(world, man)
    return man


def _parentage(world: World, man: Character) -> int:
    """Sets what his birth gives him, and returns his funds."""
    birth, peerage = world.tables.birth, world.tables.peerage
    estate = band(birth.classes, world.roll(man, "class"))
    son = band(birth.sons, world.roll(man, "rank among brothers"))
    father = band(birth.fathers[estate], world.roll(man, "father’s position"))
    man.sl, man.noble, title = father.sl + son.sl, estate == "noble", ""
    if man.noble:
        degree = min(world.roll(man, "father’s title"), len(peerage))
        man.sl, title = man.sl + degree, peerage[degree - 1]
    orphan = son.orphan_up_to and world.roll(man, "orphanhood") <= son.orphan_up_to
    if orphan and title:
        man.title, man.sl = title, man.sl + birth.titled_orphan_sl
    man.sl = max(1, man.sl)
    man.birth = f"{'orphaned heir' if orphan else son.name} of {father.name} {title}".strip()
    man.allowance = 0 if orphan else father.allowance * son.percent // 100
    return father.inheritance if orphan else father.funds * son.percent // 100


def _invented_name(world: World, seat: str) -> str:
    names, living = world.tables.names, world.state.characters.values()
    forename = names.forenames[world.pick(seat, "forename", len(names.forenames))]
    taken = {*world.state.departed, *(man.name for man in living)}
    return f"{forename} {_unused(world, seat, 'surname', names.surnames, taken)}"


def _unused(
    world: World, actor: str, purpose: str, names: Sequence[str], taken: Collection[str]
) -> str:
    """When the list runs out, names are double-barrelled, and at last numbered."""
    first = world.pick(actor, purpose, len(names))
    turned = [*names[first:], *names[:first]]
    for choices in (turned, (f"{a}-{b}" for a in turned for b in turned if a != b)):
        if free := next((name for name in choices if name not in taken), None):
            return free
    return next(name for n in count(2) if (name := f"{turned[0]}-{n}") not in taken)


def new_lady(world: World, name: str) -> Lady:
    rules = world.tables.mistresses

    def roll(purpose: str, dice: int = 1) -> int:
        return world.shared_roll(name, purpose, [], dice)

    sl = max(1, roll("level", rules.sl.dice) * rules.sl.times)
    return Lady(sl, "".join(trait for trait in "BIW" if roll(trait) <= rules.trait_up_to))


def officer(world: World, post: str) -> Officer:
    """Rolled when first needed, and then kept."""
    officers = world.state.officers
    if post not in officers:
        taken = {other.name for other in officers.values()}
        name = _unused(world, post, "name", world.tables.names.officers, taken)
        officers[post] = Officer(name, world.shared_roll(post, "ability", [], when="first"))
    return officers[post]
