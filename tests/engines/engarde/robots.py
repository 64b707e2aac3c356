"""Robot players with sensible aims, who write their orders as people do, and a robot gamemaster."""

import random

from tests.engines.engarde.table import Table, decree
from zine.engines.engarde.months import SUMMER, name_of
from zine.engines.engarde.rules import (
    appointments,
    clubs,
    courtship,
    investments,
    loans,
    reckoning,
    regiments,
    station,
)
from zine.engines.engarde.rules.world import World

TEMPERS = ("climber", "soldier", "rake", "climber", "gambler", "soldier", "schemer", "faintheart")


class Robot:
    def __init__(self, world, man, temper, luck):
        self.world, self.man, self.temper, self.luck = world, man, temper, luck
        self.tables, self.state = world.tables, world.state
        self.months = world.calendar.turn(world.month)
        self.others = [other for other in self.state.characters.values() if other is not man]
        income = sum(item.amount for item in reckoning.income(world, man))
        self.outgoings = sum(item.amount for item in reckoning.bills(world, man).values())
        owed = sum(debt.owed for debt in loans.debts_of(world, man))
        self.owed, self.margin = owed, income - self.outgoings
        self.spare = man.cash - owed + min(0, self.margin * 4)

    def chance(self, odds):
        return self.luck.random() < odds

    def spend(self, cost):
        affordable = cost <= self.spare
        self.spare -= cost * affordable
        return affordable

    def letter(self):
        head = [*self.arms(), *self.stances(), *self.money(), *self.career(), *self.quarrels()]
        first, usual = self.weeks()
        lines = [*head, "every month", *(f"  week {n}: {text}" for n, text in usual.items())]
        lines += [name_of(self.months[0]), *(f"  week {n}: {text}" for n, text in first.items())]
        if self.chance(0.05):
            lines += [
                "reserve",
                "  week 4: if mistress then visit mistress else bawdyhouse; company",
            ]
        return "\n".join(lines)

    def arms(self):
        if self.chance(0.3):
            weapon = self.luck.choice(["", "", "", *self.tables.duels.weapons])
            routines = self.luck.sample(list(self.tables.duels.routines), 2) * self.chance(0.3)
            routines.append("slash" if weapon in ("sabre", "cutlass", "two-handed") else "lunge")
            quarter = "no" if self.temper == "rake" and self.chance(0.2) else "yes"
            yield f"duel {weapon}: {', '.join(routines)}; quarter {quarter}" if weapon else "duel"
        yield {"soldier": "front bravery 12", "faintheart": "front poltroon 12"}.get(
            self.temper, "front normal"
        )
        if self.temper == "faintheart" and self.chance(0.3):
            yield "refuse all"

    def stances(self):
        man, post = self.man, station.appointment(self.world, self.man)
        best = max((favour.grade for favour in man.favours), default=0)
        if best >= 7:
            yield f"favour {best} for {'title' if best == 9 else 'trial'}"
        if man.rank == self.tables.colonel or man.post:
            yield self.luck.choice(["admit all", "admit all", "reject all"])
        if self.others and post:
            other = self.luck.choice(self.others)
            gifts = [n for n, p in self.tables.appointments.items() if p.by == man.post.name]
            yield from (f"appoint {other.name} {name}" for name in gifts[:1])
            if post.arrests and self.chance(0.5):
                yield f"arrest {other.name} week 2" + " charge sedition" * self.chance(0.6)
            if post.judges and self.chance(0.5):
                yield f"{self.luck.choice(['convict', 'acquit'])} all"
        if self.temper == "schemer" and self.others and best >= 4:
            yield f"favour {best} against {self.luck.choice(self.others).name} Brigade Major"

    def money(self):
        man, world = self.man, self.world
        daring = self.temper in ("gambler", "rake") or self.margin > 20
        if not self.owed and man.cash < 150 and daring and (credit := loans.credit(world, man)):
            loan = credit if self.temper == "gambler" else min(credit, 200)
            self.spare += loan // 2
            yield f"borrow {loan}"
        if self.owed and man.cash > 2 * self.owed:
            yield "repay"
        for debt in self.state.debts:
            if debt.creditor == man.seat and debt.due <= world.month:
                debtor = self.state.characters[debt.debtor]
                yield f"{'call' if debtor.cash > debt.owed else 'extend'} loan {debtor.name}"
        poor = [other for other in self.others if other.cash < 50]
        if poor and self.spare > 3000 and self.chance(0.15) and self.spend(150):
            yield f"{self.luck.choice(['give', 'lend'])} 150 to {self.luck.choice(poor).name}"
        if man.calls or min(investments.yields(world, man).values(), default=0) < 0:
            yield from ["pay call"] * self.chance(0.8)
        if self.spare > 2000 and self.chance(0.3) and self.spend(1000):
            yield f"invest {self.luck.choice(list(self.tables.investments.kinds))} 1000"
        if man.investments and (self.spare < 100 or self.chance(0.05)):
            yield f"sell {next(iter(man.investments))}"
        yield f"conspicuous {'yes' if self.spare > 100 else 'no'}"
        affordable = (
            self.margin + self.spare // 8 + (self.tables.clubs[man.club].dues if man.club else 0)
        )
        better = [
            name
            for name, club in self.tables.clubs.items()
            if not clubs.bar_to_club(world, man, name)
            and club.dues <= affordable
            and club.sp > (self.tables.clubs[man.club].sp if man.club else 0)
        ]
        yield from (f"join club {name}" for name in better[:1])
        if man.club and not better and self.margin < 0 and man.cash < -3 * self.margin:
            yield "resign club"

    def career(self):
        man, world = self.man, self.world
        rank = station.next_rank(world, man)
        if station.is_general(world, rank):
            yield "apply for promotion"
        elif rank and not station.afloat(world, man.regiment):
            if self.spend(regiments.price(world, man.regiment, man.rank, rank)):
                yield "buy rank"
        elif self.tables.navy.for_sale and rank and self.spend(self.tables.navy.price):
            yield f"buy ship HMS {man.name}"
        if not man.tack and station.horses(world, man.rank, man.regiment) and self.spend(100):
            yield "buy tack"
        own = station.appointment(world, man)
        posts = [n for n in self.tables.posts if not appointments.bar_to_post(world, man, n)]
        for name in [n for n in posts if not own or self.tables.appointments[n].sp > own.sp][:3]:
            useful = [
                f.grade for f in man.favours if f.grade >= self.tables.appointments[name].influence
            ]
            yield f"apply {name}" + "".join(f"; favour {grade}" for grade in useful[:1])
        broke = self.spare < 0 and self.margin <= 0
        if world.calendar.season(world.month) != SUMMER or not self.tables.army.summer_campaign:
            if self.chance(0.5 if broke else 0.15 * (self.temper == "soldier")):
                yield "volunteer unit" if man.rank == self.tables.colonel else "volunteer"
        elif self.temper == "faintheart" and man.regiment and self.chance(0.15):
            yield "resign regiment"
        if man.mistress and broke and self.chance(0.3):
            yield "resign mistress"

    def quarrels(self):
        for cause in self.state.causes:
            if cause.holder == self.man.seat and self.temper != "faintheart":
                yield f"challenge {self.state.characters[cause.against].name} week 2"
        if self.temper == "rake" and self.others and self.chance(0.06):
            yield f"challenge {self.luck.choice(self.others).name}"
        if self.temper in ("rake", "soldier") and self.chance(0.5):
            yield "accept all"

    def weeks(self):
        """Those of the first month, and those of every month."""
        man, world = self.man, self.world
        revel = "; carouse" * (self.spare > 10 * man.sl)
        bets = ""
        if self.temper == "gambler" and man.cash > 60:
            club = self.tables.clubs.get(man.club)
            stake = max(
                club.least_bet if club else 0, min(man.cash // 10, (club and club.limit) or 200)
            )
            bets = f"; gamble 4 x {stake} cut 5"
        night = f"club; guests any{revel}{bets}" if man.club else f"bawdyhouse{revel}{bets}"
        company = f"club; guests any{revel}; with mistress" if man.club else "visit mistress"
        art = self.luck.choice(["", "", *self.tables.skills]) if self.spare > 200 else ""
        free = f"practice {art}" if man.rank or art else "idle"
        duty = self.tables.ranks[man.rank].duty if man.regiment else 0
        # Everyone with a club is there in week 2, so that is when the others toady.
        usual = {
            1: "duty" if duty > 1 else night if revel else free,
            2: f"if mistress then {company} else {night}",
            3: f"if mistress then {night if revel else free} else bawdyhouse; company{revel}",
            4: "duty" if duty else free,
        }
        hosts = [m for m in self.others if m.club and not m.service and 3 < m.sl - man.sl < 11]
        if hosts and self.chance(0.8):
            usual[2] = f"toady {self.luck.choice(hosts).name}{revel}; with mistress"
        first = {}
        if suit := self.suit():
            first[3] = suit
            usual[3] = f"if mistress then {night if revel else free} else {suit}"
        if not man.rank and (self.temper != "schemer" or self.chance(0.2)):
            codes = [
                code
                for code in (*self.tables.regiments, *self.tables.navy.ships)
                if code != self.tables.army.frontier
                and (regiments.roll_to_join(world, man, code) or 9) <= 5
                and regiments.price(world, code, "", station.ranks_in(world, code)[0])
                <= max(0, self.spare)
            ]
            codes.sort(key=lambda code: int(world.regiment(code).row))
            picks = [code for code in codes[:7] if self.chance(0.6)] or codes
            rank = "Major" if self.spare > 800 else "Subaltern" if self.spare > 250 else "Private"
            usual |= {4: f"if not regiment then join {', '.join(picks)} as {rank}"} if picks else {}
        if (
            self.tables.parliament.seats
            and not man.constituency
            and self.chance(0.3)
            and self.spend(350)
        ):
            first[1] = f"stand {self.luck.choice(self.tables.parliament.seats)}; spend 300"
        return first, usual

    def suit(self):
        man, world = self.man, self.world
        held = {other.mistress for other in self.others}

        def worth(name):
            lady = self.state.ladies[name]
            return lady.sl + 6 * ("W" in lady.traits) + len(lady.traits)

        within_reach = [
            name
            for name, lady in self.state.ladies.items()
            if (courtship.roll_to_win(world, man, name) or 9) <= 4 + (self.spare > 600)
            and (name not in held or (self.temper == "rake" and self.chance(0.3)))
            and courtship.courting_cost(world, name) * 3 < self.spare
            and ("W" in lady.traits or 3 * lady.sl < self.margin + self.spare // 6)
            and (not man.mistress or worth(name) > worth(man.mistress) + 2)
        ]
        if not within_reach:
            return ""
        lady = self.luck.choice(sorted(within_reach, key=worth)[-3:])
        return f"court {lady}" + "; gifts 1" * (self.spare > 600) + "; withdraw" * self.chance(0.5)


def letters_for(table, luck):
    world = World(table.options.tables, table.options.calendar, table.state, None)
    return {
        seat: Robot(world, table[seat], TEMPERS[n % len(TEMPERS)], luck).letter()
        for n, seat in enumerate(table.options.seats)
        if luck.random() > 0.04  # now and then one misses the turn
    }


def decrees_for(table, luck):
    state, army = table.state, table.options.tables.army
    decrees = [
        decree(c.challenger, cause=luck.random() < 0.4, against=table[c.opponent].full_name)
        for c in state.challenges
        if not (c.why or c.voted_down)
    ]
    anyone = luck.choice(list(state.characters))
    if not army.summer_campaign and not state.campaigns and luck.random() < 0.35:
        brigades = luck.sample(army.brigades, luck.randint(2, 6))
        decrees.append(decree(campaign=luck.choice(army.theatres), brigades=brigades))
    if luck.random() < 0.2:
        decrees.append(decree(anyone, award=3))
    if luck.random() < 0.03:
        decrees.append(decree(anyone, arrest=3, charge="brawling"))
    elif luck.random() < 0.02:
        decrees.append(decree(anyone, retire=True))
    return decrees


def robot_game(secret, players, turns, setting="paris", turn="season"):
    """Yields the table after each turn, with the state before it."""
    luck = random.Random(secret)
    seats = [f"Robot {n}" for n in range(players)]
    table = Table(seats, setting=setting, turn=turn, secret=secret)
    for _ in range(turns):
        before = table.state
        table.play(keyed=True, decrees=decrees_for(table, luck), **letters_for(table, luck))
        yield table, before
