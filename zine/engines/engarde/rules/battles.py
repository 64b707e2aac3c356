"""The front: results down the chain of command, then each man's fortunes."""

from dataclasses import dataclass
from typing import NamedTuple

from zine.core.tables import band
from zine.engines.engarde.rules.birth import MOST_ABILITY, officer
from zine.engines.engarde.rules.fates import depart, set_rank
from zine.engines.engarde.rules.favours import needs
from zine.engines.engarde.rules.mustering import roll_mission
from zine.engines.engarde.rules.regiments import bar_to_promotion, promote
from zine.engines.engarde.rules.station import (
    appointment,
    brigades_named,
    is_general,
    serving_rank,
    styled,
    unit_name,
)
from zine.engines.engarde.rules.titles import seek_title
from zine.engines.engarde.rules.world import World
from zine.engines.engarde.setup.cells import Fortunes
from zine.engines.engarde.state import Character, War

BEST, GOOD, BAD = 1, 2, 5  # battle results


class Unit(NamedTuple):
    level: str  # army, brigade or regiment
    name: str = ""

    @property
    def key(self) -> str:
        return {"army": "army", "brigade": f"{self.name} brigade"}.get(self.level, self.name)


@dataclass(slots=True)
class Fought:
    result: int
    leader: str
    commander: Character | None
    distinguished: bool  # enough to put its commander up for a title


def fight(world: World) -> None:
    state = world.state
    for campaign in [c for c in state.campaigns if c.ends == world.month]:
        state.campaigns.remove(campaign)
        men = [m for m in world.men() if m.service and not m.service.frontier]
        men = [m for m in men if m.service and m.service.theatre == campaign.theatre]
        mission = campaign.mission or roll_mission(world, f"the army in {campaign.theatre}")
        battle = Battle(world, men, campaign.theatre, mission, [Unit("army")])
        army = battle.result_of([Unit("army")])
        state.last_war = War(len(campaign.brigades), army.result, world.month)
        verdict = (
            "victory" if army.result <= GOOD else "defeat" if army.result >= BAD else "stalemate"
        )
        world.tell(verdict, None, theatre=campaign.theatre, mission=mission, leader=army.leader)
        battle.play()
    if men := [man for man in world.men() if man.service and man.service.frontier]:
        state.frontier_mission = state.frontier_mission or roll_mission(world, "the frontier")
        Battle(world, men, world.tables.army.frontier_theatre, state.frontier_mission, []).play()


class Battle:
    def __init__(
        self, world: World, men: list[Character], theatre: str, mission: str, top: list[Unit]
    ) -> None:
        self.world, self.men, self.theatre, self.mission = world, men, theatre, mission
        self.fought: dict[Unit, Fought] = {}
        self.chains = {man.seat: self._chain(man, top) for man in men}

    def _chain(self, man: Character, top: list[Unit]) -> list[Unit]:
        """From the top down to the unit whose result is his."""
        world, post = self.world, appointment(self.world, man)
        assert man.service
        regiment = man.service.unit
        if not regiment and man.post and post and post.commands == "brigade":
            return [*top, Unit("brigade", man.post.unit)]
        if not top:
            return [Unit("regiment", regiment or world.tables.army.frontier)]
        if not regiment or is_general(world, man.rank):
            return top
        return [*top, Unit("brigade", world.regiment(regiment).brigade), Unit("regiment", regiment)]

    def _staff(self, unit: Unit, duty: str) -> Character | None:
        world = self.world
        for man in self.men:
            if (duty, unit.level) == ("commands", "regiment"):
                if (serving_rank(world, man), man.regiment) == (world.tables.colonel, unit.name):
                    return man
            elif man.post and (getattr(appointment(world, man), duty), man.post.unit) == unit:
                return man
        return None

    def result_of(self, chain: list[Unit]) -> Fought:
        world, unit = self.world, chain[-1]
        if unit in self.fought:
            return self.fought[unit]
        above = [self.result_of(chain[:n]).result for n in range(1, len(chain))]
        commander = self._staff(unit, "commands")
        leader = commander or officer(world, f"{unit.key} commander")
        adjutant = self._staff(unit, "assists") or officer(world, f"{unit.key} adjutant")
        ability = leader.ability + (
            adjutant.ability - leader.ability >= world.tables.army.adjutant_lead
        )
        ability += sum((result <= GOOD) - (result >= BAD) for result in above)
        ability = max(1, min(MOST_ABILITY, ability))
        present = [man for man in self.men if unit in self.chains[man.seat]]
        purpose = f"battle of the {unit.key}"
        roll = world.shared_roll(self.theatre, purpose, present, note=f"led with MA {ability}")
        result = band(world.tables.battles.results, ability)[roll - 1]
        for man in present:
            world.write(man, f"{self.mission.capitalize()}: result {result} (1 is best, 6 worst)")
        lead = above[-1] - result if above else 0
        rank = {"army": "General", "brigade": "Brigadier"}.get(unit.level, "Colonel")
        if unit.name in (*world.ships(), world.tables.navy.brigade or None):
            rank = "Admiral" if unit.level == "brigade" else "Captain"
        name = styled(world, commander) if commander else f"{rank} {leader.name}"
        distinguished = result == BEST or lead >= world.tables.court.title_lead
        self.fought[unit] = Fought(result, name, commander, distinguished)
        return self.fought[unit]

    def play(self) -> None:
        world = self.world
        results = {man.seat: self.result_of(self.chains[man.seat]).result for man in self.men}
        qualified = set()
        for unit, fought in self.fought.items():
            if fought.commander and fought.distinguished:
                qualified.add(fought.commander.seat)
            if fought.result == BEST:
                leader = fought.commander or officer(world, f"{unit.key} commander")
                leader.ability = min(MOST_ABILITY, leader.ability + 1)
            if unit.level != "army" and not GOOD < fought.result < BAD:
                name = (
                    unit_name(world, unit.name)
                    if unit.level == "regiment"
                    else brigades_named(world, [unit.name])
                )
                kind = "unit_shone" if fought.result <= GOOD else "unit_broke"
                world.tell(kind, None, regiment=name, leader=fought.leader, theatre=self.theatre)
        for man in self.men:
            mentions = fortunes(world, man, self.mission, results[man.seat])
            if mentions >= world.tables.court.title_mentions:
                qualified.add(man.seat)
        for man in self.men:
            if man.seat in qualified and world.alive(man) and not man.disgraced:
                seek_title(world, man)


def numbers_for(world: World, man: Character, base: Fortunes) -> tuple[Fortunes, int]:
    """His own numbers, and how far poltroonery has raised them."""
    assert man.service
    rank = serving_rank(world, man)
    numbers = base.plus(world.tables.ranks[rank].battle)
    if (regiment := man.service.unit or man.regiment) and not is_general(world, rank):
        numbers = numbers.plus(world.regiment(regiment).battle)
    if man.service.frontier:
        numbers = numbers.plus(world.tables.army.frontier_battle)
    shift = 0
    if numbers.death is not None and man.bravery is not None:
        shift = min(0, man.bravery - numbers.death)
    elif numbers.death is not None and man.poltroon is not None:
        shift = max(0, man.poltroon - numbers.death)
    marksman = world.bonus(man, "mention")
    return numbers.plus(Fortunes(shift, shift - marksman, shift, shift)), max(0, shift)


def fortunes(world: World, man: Character, mission: str, result: int) -> int:
    """Returns how often he is mentioned."""
    assert man.service
    outcome, theatre = band(world.tables.battles.outcomes[mission], result), man.service.theatre
    numbers, shirked = numbers_for(world, man, outcome.numbers)

    def happens(what: str, number: int | None) -> bool:
        return number is not None and world.roll(man, what, 2, f"on {number}") >= number

    if happens("death", numbers.death):
        world.tell("fell_bravely" if man.bravery else "fell", man, theatre=theatre)
        depart(world, man, f"Killed in {theatre}")
        return 0
    mentions = int(happens("mention", numbers.mention))
    if mentions:
        _mention(world, man, 1)
    if happens("promotion", numbers.promotion):
        if bar := bar_to_promotion(world, man):
            world.write(man, f"Mentioned in place of promotion: {bar}")
            _mention(world, man, 1)
            mentions += 1
        else:
            promote(world, man, in_the_field=True)
    if mentions:
        world.tell("mentioned", man, theatre=theatre, count=mentions)
    if happens("plunder", numbers.plunder) and (
        loot := world.throw(man, "its worth", outcome.plunder)
    ):
        world.record(man, "Plunder", cash=loot)
        world.tell("plundered", man, amount=loot)
    if shirked:
        on = world.tables.army.exposed_on
        if world.roll(man, "exposure as a poltroon", 2, needs(on, shirked)) + shirked >= on:
            _mention(world, man, -1)
            world.write(man, "Exposed as a poltroon, and dismissed")
            world.tell("poltroon", man, theatre=theatre)
            set_rank(world, man, "", "")
            man.service.until = world.month
            return 0
    return mentions


def _mention(world: World, man: Character, sign: int) -> None:
    """For good or ill."""
    army = world.tables.army
    worth = sign * world.throw(man, "status a month", army.mention)
    months = man.mentions + [man.mentions_for_ever] * (army.mention_months - len(man.mentions))
    man.mentions = [points + worth for points in months]
    man.mentions_for_ever += army.mention_for_ever * (sign > 0)
