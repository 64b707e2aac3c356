"""Whole games by robots, the model zine's positions, and the dice's independence."""

import random
import re
from collections import Counter

import pytest
from pydantic_core import to_json

from tests.engines.engarde import long_run
from tests.engines.engarde.robots import letters_for, robot_game
from tests.engines.engarde.table import decree, town
from tests.support import SHARED, needs_shared, page_texts
from zine.engines.engarde.writing.newsdesk import KINDS


@pytest.mark.parametrize("setting", ["paris", "london"])
def test_robots_play_ten_years(setting):
    events, by_age = long_run.run(setting, secrets=1)
    assert len(events.keys() & KINDS.keys()) > len(KINDS) * 0.7
    assert max(sl for sl, _ in by_age[5]) > 9


def test_robots_play_month_by_month():
    for table, before in robot_game("monthly", 12, 30, turn="month"):
        long_run.check(table, before)
    assert table.result.title == "February 1621"


def test_every_kind_of_news_has_its_wordings():
    wordings = town().options.tables.gossip
    topics = {f"lead_{topic}" for topic, _ in KINDS.values()} | {"lead_rest", "quiet"}
    assert {kind.removesuffix("_headline") for kind in wordings} == KINDS.keys() | topics


def test_three_issues_of_gossip_repeat_no_sentence():
    columns = [table.gossip() for table, _ in robot_game("gossip", 10, 9)][-3:]
    sentences = Counter(s for column in columns for s in re.split(r"(?<=[a-z])\. ", column))
    assert len(sentences) > 40
    assert max(sentences.values()) == 1


@pytest.mark.parametrize("secret", "abcdef")
def test_a_corrected_order_changes_no_roll_of_those_it_does_not_touch(secret):
    *_, (table, _) = robot_game(secret, 15, 4)
    state, letters = table.state, letters_for(table, random.Random(1))
    # A poor civilian commoner gives nobody cause, wherever he goes.
    seat = "Robot 0"
    man = state.characters[seat]
    man.sl, man.cash, man.noble, man.rank, man.regiment, man.post = 1, 99, False, "", "", None
    man.service, man.defaulted, man.disgraced_until, man.charge = None, False, None, None
    rolls, own = [], []
    for order in ("idle", "bawdyhouse; gamble 9 x 1"):
        table.state, table.turns = state, 4
        table.play(keyed=True, **letters | {seat: f"every month\nweeks 1-4: {order}"})
        rolls.append([roll for roll in table.dice.log if roll.actor != seat])
        own.append(len(table.dice.log) - len(rolls[-1]))
    assert own[1] > own[0] + 30
    assert len(rolls[0]) > 30
    assert rolls[0] == rolls[1]


def test_more_dice_in_one_week_change_none_in_another_or_for_another_man():
    def dice(first):
        table = town(Al={"cash": 999}, Bo={"cash": 999, "sl": 4})
        bets = "bawdyhouse; gamble 5 x 10"
        table.play(keyed=True, Al=f"week 1: {first}\nweek 2: {bets}", Bo=f"weeks 1-2: {bets}")
        return [r for r in table.dice.log if r.actor == "Bo" or "week 2" in r.purpose]

    assert dice("idle") == dice("bawdyhouse; gamble 9 x 1")
    assert len(dice("idle")) > 30


def test_nothing_private_reaches_the_report_or_another_sheet():
    table = town(Al={"cash": 999, "favours": [9]}, Bo={"rank": "Captain", "regiment": "RM"})
    secrets = "favour 9 against Bo Regimental Adjutant\nfront poltroon 11\nheir Hidden Name\n"
    secrets += "week 1: if cash > 7654 then court Ninon else idle\nreserve\nweek 1: practice dagger"
    table.play(6, Al=secrets, Bo="apply Regimental Adjutant")
    seen = to_json([table.report, table.result.private["Bo"]]).decode()
    own = to_json(table.result.private["Al"]).decode()
    for secret in ("poltroon", "Hidden", "7654", "dagger", "favour 9"):
        assert (secret in own, secret in seen) == (True, False)


def test_the_gamemaster_adds_to_the_gossip_or_replaces_it():
    def column(**entry):
        table = town(Al={"cash": 99}).play(6, Al="week 1: court Ninon", decrees=[decree(**entry)])
        return table.report.gossip.headlines, [p.text for p in table.report.gossip.paragraphs]

    headlines, texts = column(gossip="One\ntwo.\n\nThree.", headline="Fire!")
    assert (headlines[0], texts[:2], "Ninon" in texts[2]) == ("Fire!", ["One two.", "Three."], True)
    assert column(gossip="Only this.", replace="yes") == ([], ["Only this."])


def model_game(zine, number):
    """A position as the specification gives it, less three keys that are about the scan."""
    text = (SHARED / "en-garde/cases.md").read_text()
    block = re.findall(r"```yaml\n(.*?)```", text, re.DOTALL)[number]
    lines = [x for x in block.splitlines() if not x.startswith(("game", "currency", "unassigned"))]
    characters = block[: block.index("\nmistresses")]
    names = re.findall(r"^  - \{?name: ([^,\n]+)", characters, re.MULTILINE)
    zine.run("game", "g", "--engine", "engarde")
    zine.write("games/g/secret", "model")
    zine.write(
        "games/g/game.yaml",
        f"engine: engarde\nhouse_rules: {{setting: {block.split()[1]}}}\nplayers:\n"
        + "".join(f"  {name}: Player {n}\n" for n, name in enumerate(names))
        + "start:\n"
        + "".join(f"  {line}\n" for line in lines),
    )
    return names


MODELS = {
    0: [
        "13* 10 17 170 13+2.25r 2 Maj/RFG F BW 1,641 3,6,7",
        "7 13 14 182 13+1s 6 Sub/GDMD* A* BG* 297 4",
        "Bvt Lt Gen@ N MR 48,822 4,4,9,9,9",
        "6,4,4 (4)",
        "2,000 in Commerce",
        "4 H (horsemanship)",
        "Earl – Viscount",
        "Minister of State to Dec 1618",
        "770 Dec 1618 the moneylender",
        "Autumn 1618",
    ],
    1: [
        "EA 7* 10 8 80 12+0.25s 3 Pvt/RSG E Bag 147 –",
        "6* 13 8 104 9 3 Mid/Corv N* Bag* 28 2",
        "Mid/Flag P* Tan* 880 3,4",
        "-4,-2,-2 (0)",
        "660 Jul 1629",
        "April 1629 to the end of June 1629: the Horse Guards, Horse, Artillery, 2nd and Irish",
    ],
}


@needs_shared
@pytest.mark.parametrize("number", MODELS)
def test_the_model_zines_positions_load_print_and_play_on(blank, number):
    names = model_game(blank, number)
    if number == 0:  # a club that the magazine does not explain
        club = "{code: MR, rank: 0, sl: 18, dues: 50, sp: 10, limit: 0, divisor: 800}"
        blank.write("games/g/tables/clubs.yaml", f"MR: {club}")
    blank.run("publish")
    text = " ".join(page_texts(blank.root / "build/1/issue.pdf"))
    assert [part for part in MODELS[number] if part not in text] == []
    blank.orders(2, **{names[0]: "NMR"})
    blank.run("publish")
    assert blank.state(2)["month"] == blank.state(1)["month"] + 3
    assert blank.state(2)["characters"].keys() == set(names)
