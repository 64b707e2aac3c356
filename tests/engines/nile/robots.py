"""Robot players. Each writes a letter from what its own explorer knows."""

from random import Random

from zine.engines.nile.board import COMPASS, GREAT_RIVERS, INTERIOR, NEIGHBOURS, PORTS, distance
from zine.engines.nile.grammar import CHOICES
from zine.engines.nile.options import stock_rules
from zine.engines.nile.terms import CACHED, KIT

SPECIALITIES = list(stock_rules().specialities)
SURNAMES = "Ashby Brill Crake Dunnock Eyot Fenn Garth Holt Inchcape Jessop Keld Lorne".split()  # noqa: SIM905


class Robot:
    standing = conditions = outfit = ""
    quest = None  # a great river
    journey = 0  # hexes in the journal before it turns for home

    def __init__(self, seat, speciality, seed):
        self.seat, self.speciality, self.random = seat, speciality, Random(f"{seed} {seat}")

    def letter(self, state):
        explorer = state.explorer(self.seat)
        if explorer is None:
            name = f"{self.seat} {self.random.choice(SURNAMES)}-{state.turn}"
            return (
                f"NEW EXPLORER {name}\nSPECIALITY {self.speciality}\n"
                f"SYNDICATE the {self.seat} Club\n"
                f"STANDING {self.standing}\n{self.conditions}\nPLAN {self.set_out(state)}"
            )
        if not explorer.hex:
            return f"PLAN {self.set_out(state)}"
        if any(step.verb == "buy" for step in explorer.plan) and explorer.hex in PORTS:
            return "CONTINUE"
        if self.is_spent(explorer) or not (way := self.onward(state, explorer)):
            return "PLAN HOME; SAIL EUROPE"
        return f"PLAN {way}"

    def set_out(self, state):
        """Up a great river, or else from one of the ports nearest to blank land."""
        blank = INTERIOR - state.atlas.published
        rivers = [river for river in GREAT_RIVERS if river not in state.claimed]
        self.quest = self.random.choice([*rivers, *rivers[:1] * 3, *[None] * 12])
        if goal := self.goal(state, state.atlas.published):
            port = min(PORTS, key=lambda port: distance(port, goal))
        else:
            by_remoteness = sorted(
                PORTS, key=lambda port: sum(sorted(distance(port, n) for n in blank)[:6])
            )
            port = self.random.choice(by_remoteness[:5])
        funds = "" if self.speciality == "Journalist" else self.funds
        return f"{funds}SAIL {PORTS[port]}; BUY {self.outfit}"

    def goal(self, state, known):
        """Where its river runs into the blank."""
        stem = state.atlas.stem(self.quest) if self.quest else ()
        return next((number for number in stem if number not in known), None)

    def onward(self, state, explorer):
        """To the best blank hex near by, and on into the blank."""
        view = state.view(explorer)
        goal = self.goal(state, view.lands)
        paths, queue, costs = {explorer.hex: []}, [explorer.hex], {}
        for start in queue:
            if costs and not goal and len(paths[start]) > min(costs.values()) + 2:
                break
            for way, end in NEIGHBOURS[start].items():
                if end in paths or (end in view.lands and self.shuns(view, explorer, end)):
                    continue
                paths[end] = [*paths[start], way]
                if end in view.lands:
                    queue.append(end)
                else:
                    detour = 2 * distance(end, goal) if goal else -self.promise(view, end)
                    costs[end] = len(paths[end]) + detour + self.random.random() / 2
        if not costs:
            return ""
        end = min(costs, key=costs.get)
        ways, visited = paths[end][:50], {end}
        if end == goal:
            return f"MOVE {' '.join(map(str, ways))}; FOLLOW UP 2"
        for _ in range(2):
            around = NEIGHBOURS[end].items()
            if blank := [(w, n) for w, n in around if n not in view.lands and n not in visited]:
                way, end = self.random.choice(blank)
                ways.append(way)
                visited.add(end)
        return f"MOVE {' '.join(map(str, ways))}"

    def promise(self, view, number):
        """Land tends to be like its neighbours, so it looks beside what its speciality favours."""
        favours = stock_rules().specialities[self.speciality].favours
        beside = [view.lands[n].terrain for n in NEIGHBOURS[number].values() if n in view.lands]
        has_river = number in view.down or number in view.down.values()
        liked = sum(any(kind in terrain for kind in favours) for terrain in beside) / len(beside)
        return liked + has_river * ("river" in favours)

    def shuns(self, view, explorer, number):
        return view.lands[number].terrain == "lake"


class Careful(Robot):
    """Well armed and watered, slow, and home before the stores run out."""

    funds = "APPEAL UNTIL $700; "
    outfit = "14 askaris, 1 musket, 1 guide, 24 bearers, 100 rations, 60 gifts"
    standing = "activity cautious; policy 5; offer 10; water 80; restock 100; sick wait"
    conditions = (
        "IF explorer sick AND rations > 30 AND water > 60 THEN REST\nIF rations < 30 THEN HOME"
    )
    journey = 12

    def is_spent(self, explorer):
        stores = explorer.stores
        is_weak = stores["askaris"] < 6 or stores["bearers"] < 8 or stores["rations"] < 30
        return is_weak or len(explorer.seen) >= self.journey

    def letter(self, state):
        text = super().letter(state)
        explorer = state.explorer(self.seat)
        if explorer and explorer.hex:
            # Known country is crossed faster, and nobody lingers where there is no water.
            is_far = "HOME" in text or text.partition(";")[0].count(" ") > 5
            is_dry = state.atlas.is_dry(explorer.hex)
            text += f"\nSTANDING activity {'normal' if is_far else 'cautious'}"
            text += f"; sick {'carry' if is_dry or 'HOME' in text else 'wait'}"
        return text

    def shuns(self, view, explorer, number):
        is_dry = view.lands[number].terrain == "desert" and number not in view.down
        is_hostile = explorer.relations.get(number) == "hostile"
        return is_dry or is_hostile or super().shuns(view, explorer, number)


class Reckless(Robot):
    """Fast, thinly guarded, overbearing, dry, and on until there is nobody left."""

    funds = ""
    outfit = "6 askaris, 1 musket, 12 bearers, 100 rations, 15 gifts"
    standing = "activity reckless; policy 2; offer 5; slavers fight; sick abandon"
    journey = 20

    def is_spent(self, explorer):
        return not explorer.stores["bearers"] or len(explorer.seen) >= self.journey


class Erratic(Robot):
    """Orders anything at all, to reach the corners of the rules."""

    def letter(self, state):
        pick, number = self.random.choice, self.random.randrange
        explorer = state.explorer(self.seat)
        if explorer and not number(8):
            return "NMR"

        def goods(items, most):
            chosen = self.random.sample(items, 4)
            return ", ".join(f"{number(1, most if i[0] in 'rgw' else 12)} {i}" for i in chosen)

        def setting():
            key = pick(list(CHOICES))
            return pick([f"{key} {pick(CHOICES[key])}"] * 4 + ["water 40", "restock 50"])

        def step():
            return pick(
                [
                    f"MOVE {' '.join(pick(list(COMPASS.values())) for _ in range(3))}",
                    *[f"FOLLOW UP {number(1, 6)}"] * 3,
                    "FOLLOW DOWN 2",
                    f"GOTO {number(1, 598)}",
                    "HOME; SAIL EUROPE",
                    "REST",
                    f"BUY {goods(KIT, 40)}",
                    f"CACHE {goods(CACHED, 10)}",
                    "FETCH",
                    f"SET {setting()}",
                ]
            )

        plan = "; ".join(step() for _ in range(4))
        if not explorer or not explorer.hex:
            port, mode, outfit = pick(
                [
                    (pick(["Khartoum", "Kilwa", "Brass"]), "canoe", "3 canoes, 14 bearers"),
                    (pick(["Khartoum", "Mombasa"]), "mounted", "5 horses, 4 camels"),
                    (pick(list(PORTS.values())), "foot", "20 bearers, 2 horses"),
                ]
            )
            outfit += ", 4 askaris, 3 muskets, 90 rations, 50 gifts"
            plan = f"SAIL {port}; BUY {outfit}; SET mode {mode}; FOLLOW UP 8; {plan}"
        joining = "" if explorer else f"NEW EXPLORER {self.seat} Odd-{state.turn}\n"
        joining += "" if explorer else f"SPECIALITY {self.speciality}\n"
        condition = pick(["NO CONDITIONS", f"IF rations < {number(40)} THEN {step()}"])
        return f"{joining}STANDING {setting()}\n{condition}\nPLAN {plan}"
