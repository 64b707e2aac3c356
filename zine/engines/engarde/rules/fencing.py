"""A duel, blow by blow, from each man's standing orders."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from zine.engines.engarde.setup.schema import Duels, Move, Weapon


@dataclass(slots=True)
class Fencer:
    strength: int
    end: int
    skill: int
    weapon: Weapon
    routines: Sequence[str]
    surrender: int
    quarter: bool
    throw: Callable[[], int]  # rolls his weapon's dice
    reads: int = 0
    last: Move | None = None
    riposte: bool = False


class Turn(NamedTuple):
    moves: tuple[str, str]  # a read is marked *
    ends: tuple[int, int]


class Bout(NamedTuple):
    turns: list[Turn]
    winner: int | None


def fence(rules: Duels, first: Fencer, second: Fencer) -> Bout:
    """Leaves each man's `end` as the duel does."""
    pairs = ((first, second), (second, first))
    for man, foe in pairs:
        man.reads = min(rules.most_reads, max(0, man.skill - foe.skill) // rules.lead)
    scripts = [_script(rules, man, foe) for man, foe in pairs]
    turns = []
    for _ in range(rules.most_turns):
        meant = [next(script) for script in scripts]
        moves = [
            _read(rules, man, meant[n], foe, meant[1 - n]) for n, (man, foe) in enumerate(pairs)
        ]
        for n, (man, foe) in enumerate(pairs):
            foe.end -= _strike(rules, man, moves[n], foe, moves[1 - n])
            man.last, man.riposte = moves[n], meant[n] == "P" and moves[1 - n] == "L"
        shown = [move + "*" * (move != own) for move, own in zip(moves, meant, strict=True)]
        turns.append(Turn((shown[0], shown[1]), (first.end, second.end)))
        for beaten in (
            [man.end <= 0 for man, _ in pairs],
            [man.end <= man.surrender and foe.quarter for man, foe in pairs],
            [move == "T" for move in moves],
        ):
            if any(beaten):
                return Bout(turns, None if all(beaten) else beaten.index(False))
    return Bout(turns, None)


def _script(rules: Duels, man: Fencer, foe: Fencer) -> Iterator[Move]:
    rests = man.skill <= rules.clumsy_up_to and 1 + (foe.skill - man.skill >= rules.lead)
    while True:
        for _ in range(rests):
            yield "X"
        for name in man.routines:
            routine = rules.routines[name]
            if man.weapon.long and routine.actions != ("X",):
                yield "X"
            for _ in range(
                routine.reach * (man.weapon.short + (foe.weapon.long > man.weapon.long))
            ):
                yield "CL"
            rested = man.last == "X" and routine.after_rest
            for move in man.weapon.routines.get(name) or rested or routine.actions:
                yield move
                if man.riposte:
                    yield "R"


def _damage(rules: Duels, man: Fencer, move: Move, against: Move) -> int:
    factor = man.weapon.factors.get(move, 0) * rules.blows.get(move, {}).get(against, 0)
    return int(man.strength * factor)


def _read(rules: Duels, man: Fencer, move: Move, foe: Fencer, attack: Move) -> Move:
    """The better swordsman sees a blow coming while he rests, and meets it."""
    if man.reads and move == "X" and attack in rules.reads and _damage(rules, foe, attack, "X"):
        man.reads -= 1
        return rules.reads[attack]
    return move


def _strike(rules: Duels, man: Fencer, move: Move, foe: Fencer, against: Move) -> int:
    if move == "T" and man.throw() < man.weapon.throw_on:
        return 0
    return foe.end if move == "T" and man.weapon.throw_kills else _damage(rules, man, move, against)
