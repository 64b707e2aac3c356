"""The rules that no worked case reaches."""

import pytest

from tests.engines.engarde.table import Table, decree, town
from tests.engines.engarde.test_worked_cases import blows, officers, thresholds

RICH = {"cash": 1000}
HEIR = (10, 10, 10, 3, 1, 2, 3)  # the dice for a dead man's successor
CAPTAIN = RICH | {"sl": 8, "rank": "Captain", "regiment": "RM"}


def texts(table, seat):
    return [line.text for line in table.lines(seat)]


@pytest.mark.parametrize(
    ("orders", "done"),
    [
        ("week 4: practice", ["Idle", "On duty", "On duty", "Practises cutlass"]),
        ("weeks 1-4: practice", ["Practises cutlass"] * 2 + ["On duty"] * 2),
        ("week 1: duty\nweek 2: practice", ["On duty", "Practises cutlass", "Idle", "On duty"]),
        ("NMR", ["On duty", "On duty", "Practises cutlass", "Practises cutlass"]),
    ],
)
def test_duty_takes_the_last_free_weeks(orders, done):
    table = town(Al=RICH | {"regiment": "RM"}).play(Al=orders)
    assert [text for text in texts(table, "Al") if text in done] == done


def test_reserve_and_standing_orders_last():
    table = town(Al=RICH, Bo=RICH)
    table.play(
        Al="standing\n week 1: practice foil\nreserve\n"
        " week 2: practice dagger\nOctober\n week 3: idle"
    )
    assert table["Al"].practice == {"foil": 0.25}
    table.play(Bo="NMR")
    assert (table["Al"].practice, table.report.missed) == (
        {"foil": 0.5, "dagger": 0.25},
        ["Al", "Bo"],
    )
    table.play(Al="standing none\nDecember\nweek 1: idle")
    assert (table["Al"].practice["foil"], table["Al"].reserve) == (0.5, ["week 2: practice dagger"])


def test_an_order_that_lasts_can_be_changed_though_it_was_written_as_standing():
    table = town(turn="season", month="September", Al=RICH).play(Al="standing\nconspicuous yes")
    assert table.sp("Al", "Conspicuous") == 3
    assert table.play(Al="conspicuous no").sp("Al", "Conspicuous") == 0


def test_a_mistress_leaves_a_man_who_neglects_her_or_cannot_pay():
    ladies = {"Ninon": "8", "Odile": "8"}
    table = town(
        ladies=ladies, Al=RICH | {"mistress": "Ninon"}, Bo={"cash": 23, "mistress": "Odile"}
    )
    table.play(Al="week 1: idle", Bo="week 1: visit mistress")
    assert (table["Al"].mistress, table["Bo"].mistress, table["Bo"].cash) == ("", "", 13)


def test_her_favours_come_again_on_the_anniversary():
    table = town(ladies={"Ninon": "12 IW"}, Al=RICH | {"sl": 1, "mistress": "Ninon"})
    held = [table.play(keyed=True, Al="NMR")["Al"].favours for _ in range(12)]
    assert [[f.grade for f in own if f.source == "mistress"] for own in held] == [[]] * 11 + [
        [4, 5]
    ]


@pytest.mark.parametrize(
    ("dice", "his", "sp", "cause"),
    [((6, 4), True, 2, True), ((6, 3), True, 0, False), ((1, 4), False, 0, True)],
)
def test_indiscretion(dice, his, sp, cause):
    table = town(Al=RICH | {"mistress": "Ninon"}, Bo=RICH).play(*dice, Bo="week 4: court Ninon")
    assert (table["Bo"].mistress == "Ninon", table["Al"].mistress == "Ninon") == (his, not his)
    assert (table.sp("Bo", "Indis"), table.sp("Al", "Indis")) == (sp, -sp)
    assert bool(table.report.quarrels) == cause


def test_a_failed_suit_that_is_not_found_out_stays_secret():
    table = town(Al=RICH | {"mistress": "Ninon"}, Bo=RICH).play(1, 3, Bo="week 4: court Ninon")
    assert "Ninon" not in table.gossip()
    assert not any("Bo" in text for text in texts(table, "Al"))


@pytest.mark.parametrize(("withdraw", "dice"), [("; withdraw", (1, 1)), ("", ())])
def test_rivals_for_a_kept_mistress_are_not_linked_to_her(withdraw, dice):
    suit = "week 4: court Ninon"
    table = town(Al=RICH | {"mistress": "Ninon"}, Bo=RICH, Cy=RICH)
    assert "Ninon" not in table.play(*dice, Bo=suit, Cy=suit + withdraw).gossip()


def test_an_order_whose_occasion_never_came_is_accounted_for():
    table = town(Al={}, Bo={}).play(Al="convict Bo\nfavour 9 against Bo title")
    assert sum("did nothing" in text for text in texts(table, "Al")) == 2


@pytest.mark.parametrize(
    ("sum_", "left"), [(200, [110]), (110, [220]), (330, []), (150, [110, 220])]
)
def test_he_repays_the_debt_that_he_names(sum_, left):
    table = town(Al=RICH).play(Al=f"borrow 100\nborrow 200\nrepay {sum_}")
    assert [debt.owed for debt in table.state.debts] == left


def test_a_cause_must_be_acted_on_in_the_next_turn():
    table = town(Al=RICH | {"mistress": "Ninon"}, Bo=RICH).play(1, 4, Bo="week 4: court Ninon")
    assert table.sp("Al", "Has not") == 0
    assert table.play(Al="NMR").sp("Al", "Has not") == -2  # half of SL 4
    assert not table.state.causes


def test_rivals_fight_and_only_the_winner_rolls():
    men = {"Al": RICH | {"abilities": {"str": 18}}, "Bo": RICH}
    table = town(**men).play(6, Al="week 1: court Ninon", Bo="week 1: court Ninon")
    assert (table["Al"].mistress, table.sp("Al", "Beats"), table.cash_after_weeks("Bo")) == (
        "Ninon",
        2,
        976,
    )
    table = town(**men).play(6, Al="week 1: court Ninon; withdraw", Bo="week 1: court Ninon")
    assert (table["Bo"].mistress, table.result.private["Bo"].duels) == ("Ninon", [])


def test_a_noble_has_cause_against_a_commoner_above_him_who_may_refuse_at_a_price():
    men = {"Al": RICH | {"noble": True}, "Bo": RICH | {"sl": 9}}
    table = town(**men).play(1, 1, Al="week 1: bawdyhouse", Bo="week 1: bawdyhouse\nrefuse Al")
    assert (table.sp_in_weeks("Al"), table.sp_in_weeks("Bo")) == (2, -5)
    men["Bo"] |= {"wounds": 50}
    table = town(**men).play(1, 1, Al="week 1: bawdyhouse", Bo="week 1: bawdyhouse")
    assert (table.sp_in_weeks("Al"), table.sp_in_weeks("Bo")) == (0, 0)


@pytest.mark.parametrize(("vote", "duels", "sp"), [(True, 1, 0), (False, 0, -2)])
def test_a_challenge_without_cause_waits_for_the_vote(vote, duels, sp):
    table = town(Al=RICH, Bo=RICH).play(Al="challenge Bo week 2")
    assert "vote" in table.report.quarrels[0]
    table.play(Al="NMR", decrees=[decree("Al", cause=vote, against="Bo")])
    assert (len(table.result.private["Al"].duels), table.sp("Al", "A challenge")) == (duels, sp)
    assert not table.report.quarrels


def test_a_duel_within_a_regiment_disgraces_both_for_a_year():
    table = town(Al=CAPTAIN, Bo=CAPTAIN).play(Al="challenge Bo", Bo="accept Al")
    assert [line.endswith("end of October 1619.") for line in table.report.away] == [True, True]


def test_death_ends_a_mans_debts_and_brings_his_heir():
    start = {"debts": [{"debtor": "Bo", "owed": 50, "due": "1619-01", "creditor": "Al"}]}
    table = town(start=start, Al={"abilities": {"str": 18}}, Bo=RICH | {"mistress": "Ninon"})
    orders = {
        "Al": "challenge Bo\nduel rapier; no quarter",
        "Bo": "accept Al\nheir Jean de la Lune",
    }
    table.play(*HEIR, **orders)
    assert (table["Bo"].name, table["Bo"].mistress, table.state.debts) == ("de la Lune", "", [])
    assert table.sp("Al", "Kills") == 4
    assert "Bo" in table.report.gossip.headlines[0]


@pytest.mark.parametrize(
    ("mine", "his", "moves"),
    [
        ("sabre: slash", "foil: rest", "X X S X X S"),
        ("sabre: rest, slash", "foil: rest", "X X S X X S"),
        ("cutlass: slash", "foil: rest", "X S X X X X"),
        ("dagger: lunge", "foil: rest", "CL X L X CL X"),
        ("rapier: lunge, kick", "two-handed: rest", "CL X L X CL K"),
        ("two-handed: lunge, rest", "two-handed: rest", "X X L X X X"),
    ],
)
def test_weapons_change_routines(mine, his, moves):
    table = town(Al={}, Bo={"abilities": {"con": 99}})
    table.play(Al=f"challenge Bo\nduel {mine}", Bo=f"accept all\nduel {his}")
    assert blows(table, "Al")["Al"][0].startswith(moves)


@pytest.mark.parametrize(
    ("weapon", "dice", "winner"), [("rapier", [5], "Bo"), ("cutlass", [12, *HEIR], "Al")]
)
def test_a_man_who_throws_must_yield_unless_it_kills(weapon, dice, winner):
    table = town(Al={}, Bo={})
    table.play(*dice, Al=f"challenge Bo\nduel {weapon}: throw", Bo="accept Al\nduel foil: rest")
    assert table.sp(winner, "Beats", "Kills") > 0


def test_two_men_can_kill_each_other():
    frail = {"abilities": {"str": 10, "con": 2}}
    table = town(Al=frail, Bo=frail).play(*HEIR, *HEIR, Al="challenge Bo", Bo="accept Al")
    assert (table.state.departed, table.sp("Al", "Kills")) == (["Al", "Bo"], 0)
    assert table.report.gossip.headlines[0] == "Al and Bo both slain"


def test_a_loan_between_gentlemen():
    table = town(Al=RICH, Bo={"sl": 1}).play(Al="lend 100 to Bo\ncall loan Bo")
    assert "before January 1619" in table.refusals("Al")[0]
    assert [(d.owed, d.creditor, d.extendable) for d in table.report.debts] == [(100, "Al", True)]
    table.play(Al="extend loan Bo 1").play(Al="NMR").play(Al="call loan Bo")
    assert "before February" in table.refusals("Al")[0]
    assert table.play(Al="call loan Bo")["Bo"].defaulted


def test_a_defaulter_comes_home_when_he_can_pay():
    table = town(start={"debts": [{"debtor": "Al", "owed": 100, "due": "1618-10"}]}, Al={}, Bo=RICH)
    officers(table.play(Bo="NMR"), FR=(5, 1))
    table.play(1, 4, 2, 2, 2, 2, Bo="give 100 to Al")
    assert (table["Al"].disgraced, table["Al"].service, table.state.debts) == (False, None, [])


def test_clubs_have_their_rules():
    table = town(Al=RICH | {"sl": 9, "club": "Hunter's"})
    table.play(Al="join club Horse Guards\njoin club Bothwell\njoin club Blue")
    assert [text.split(": ")[1] for text in table.refusals("Al")] == [
        "it is for officers of the Horse Guards Brigade",
        "it needs SL 12",
    ]
    table["Al"].sl = 9
    assert "wait until January" in table.play(Al="join club Hunter").refusals("Al")[0]


def test_a_vacancy_is_rolled_once_a_season_and_a_step_bought_once_a_month():
    table = town(Al=CAPTAIN, Bo=CAPTAIN).play(4, Al="buy rank\nbuy rank", Bo="buy rank")
    assert (table["Al"].rank, table.cash_after_weeks("Al"), table["Bo"].rank) == (
        "Major",
        680,
        "Captain",
    )
    assert "one step a month" in table.refusals("Al")[0]
    assert "no vacancy" in table.play(Bo="buy rank").refusals("Bo")[0]
    assert table.play(4, Bo="buy rank")["Bo"].rank == "Major"


def test_he_gets_the_best_rank_below_the_one_ordered():
    table = town(Al={"cash": 150}).play(6, Al="week 1: join RM as Major")
    assert (table["Al"].rank, table.cash_after_weeks("Al")) == ("Subaltern", 60)


@pytest.mark.parametrize(
    ("word", "dice", "regiment"),
    [("admit Bo", [], "RM"), ("reject all", [], ""), ("NMR", [6], "RM")],
)
def test_a_colonel_decides_without_dice(word, dice, regiment):
    table = town(Al=CAPTAIN | {"rank": "Colonel"}, Bo={}).play(*dice, Al=word, Bo="week 1: join RM")
    assert table["Bo"].regiment == regiment


def test_one_field_marshal_for_a_year():
    general = RICH | {"sl": 12, "rank": "General", "allowance": 100}
    table = town(tables={"army": {"summer_campaign": "no"}}, Al=general, Bo=general)
    table.play(6, Al="apply for promotion", Bo="apply for promotion")
    assert "no vacancy" in table.refusals("Bo")[0]
    ranks = [table.play(Al="NMR")["Al"].rank for _ in range(11)]
    assert ranks == ["Field Marshal"] * 10 + ["General"]


def test_a_brevet_is_confirmed_by_the_next_promotion():
    table = town(Al=CAPTAIN | {"rank": "Colonel", "abilities": {"ma": 5}})
    officers(table, RM=(1, 1))
    table.play(6, 4, 2, 2, 12, 2, Al="volunteer unit")
    assert table.row("Al")["regiment"] == "Bvt Brig Gen*@"
    officers(table, FR=(5, 1))
    table.play(4, 2, 2, 12, 2, Al="NMR")
    assert table.row("Al")["regiment"] == "Brig Gen*"


def test_a_volunteer_fights_each_month_at_frontier_pay_and_pays_no_bills():
    table = town(Al=CAPTAIN | {"club": "Blue Gables", "mistress": "Ninon"})
    officers(table, FR=(5, 1))
    table.play(6, 4, 2, 2, 2, 2, Al="volunteer\nweek 1: club")
    assert thresholds(table) == [
        "12",
        "14",
        "11",
        "10",
    ]  # 9/12/8/10, his rank, the FR, the frontier
    assert (table["Al"].cash, table["Al"].sl, table["Al"].mistress) == (1008, 8, "Ninon")
    assert table.row("Al")["regiment"] == "Capt/FR@"
    assert table.play(4, 2, 2, 2, 2, Al="NMR").row("Al")["regiment"] == "Capt/RM"


def test_the_brigades_are_named_in_may_unless_by_decree():
    table = town("May", Al={}).play(2, Al="NMR")
    assert table.state.campaigns[0].brigades == ["4th Foot", "3rd Foot", "2nd Foot", "1st Foot"]
    assert "not taken in Summer" in table.play(Al="volunteer").refusals("Al")[0]
    table = town("May", Al={}).play(Al="NMR", decrees=[decree(campaign="Spain", brigades="guards")])
    assert table.report.musters == [
        "For service in Spain, from the first week of June 1618 to the end of August 1618: "
        "the Guards Brigade."
    ]


def test_players_in_the_chain_of_command_use_their_own_ability():
    muster = {"when": "1618-06", "theatre": "Savoy", "brigades": "1st Foot", "mission": "defence"}
    table = town(
        "August",
        start={"muster": muster},
        Al={"sl": 5, "rank": "General", "post": "Army Commander", "abilities": {"ma": 6}},
        Bo={
            "sl": 4,
            "rank": "Colonel",
            "regiment": "KM",
            "post": "Army Adjutant",
            "abilities": {"ma": 8},
        },
    ).play(6, *[2] * 9, Al="NMR")
    assert "Battle of the army (led with MA 7)" in texts(table, "Al")
    assert (table["Al"].ability, table.state.last_war.result) == (7, 1)


def test_a_minister_chooses_and_his_choice_is_put_up_for_a_title():
    baron = RICH | {"sl": 11, "title": "Baron"}
    table = town(
        Al={"sl": 20, "title": "Earl", "post": "Minister of State"}, Bo=baron | {"sl": 12}, Cy=baron
    )
    asks = "apply Minister of Justice"
    table.play(5, Al="appoint Cy Minister of Justice", Bo=asks, Cy=asks)
    assert (table["Cy"].post.name, table["Cy"].title) == ("Minister of Justice", "Marquis")
    assert table.refusals("Bo") == ["“apply Minister of Justice”: Cy holds it"]


def on_trial(*dice, **letters):
    table = town(
        Al=RICH | {"sl": 10, "title": "Knight", "post": "Commissioner"},
        Bo=CAPTAIN | {"post": "Regimental Adjutant", "favours": [8], "allowance": 99},
    ).play(3, Al="arrest Bo week 2 charge treason", Bo="weeks 1-4: practice")
    assert table["Bo"].practice == {"cutlass": 0.25}
    officers(table, FR=(5, 1))
    return table.play(*dice, **{"Al": "NMR"} | letters)


def test_an_acquittal_costs_the_accuser():
    table = on_trial(5, Bo="favour 8 for trial")
    assert (table.sp("Al", "Bo is"), table["Bo"].charge) == (-5, None)


@pytest.mark.parametrize(
    ("dice", "fined", "post", "disgraced", "dead"),
    [
        ([2], True, True, False, False),
        ([3], True, False, False, False),
        ([5, 1, 4, 2, 2, 2, 2], False, False, True, False),
        ([6, 5, 1, 4, 2, 2, 2, 2], False, False, True, False),
        ([6, 4, *HEIR], False, False, False, True),
    ],
)
def test_sentences(dice, fined, post, disgraced, dead):
    table = on_trial(4, *dice)
    fines = [line.cash for line in table.lines("Bo") if line.text.startswith("Fined")]
    assert fines == [-(table.result.private["Bo"].opening_cash // 2)] * fined
    assert (bool(table["Bo"].post), table["Bo"].disgraced) == (post, disgraced)
    assert table.state.departed == ["Bo"] * dead


def test_one_held_without_charge_loses_a_week_and_the_seasons_posts():
    table = town(Al=CAPTAIN).play(3, Al="weeks 1-4: practice", decrees=[decree("Al", arrest=2)])
    assert table["Al"].practice == {"cutlass": 0.75}
    assert "until December" in table.play(Al="apply Regimental Adjutant").refusals("Al")[0]


def test_side_skills_help():
    skills = {"footracing": 2, "horsemanship": 1}
    table = town(Al=RICH | {"sl": 2, "skills": skills})
    table.play(
        6, 5, 4, Al="week 1: bawdyhouse; carry 50\nweek 2: join GDMD\nweek 3: practice riding"
    )
    assert (table["Al"].regiment, table.cash_after_weeks("Al")) == ("GDMD", 898)
    assert table.report.footnotes == ["2 FR (footracing), 1.25 H (horsemanship)"]


def test_the_navy_sells_no_rank_but_a_whole_ship():
    table = town(setting="london", Al={"cash": 6000, "sl": 6}).play(
        4, 6, Al="week 1: join navy as Captain"
    )
    assert (table.row("Al")["regiment"], table.cash_after_weeks("Al")) == ("Mid/Corv*", 6000)
    assert "not for sale" in table.play(Al="buy rank").refusals("Al")[0]
    table.play(Al="buy ship HMS Folly")
    assert (table.row("Al")["regiment"], table["Al"].regiment) == ("Capt/Corv*", "HMS Folly")


def test_the_commons():
    men = {"Al": RICH | {"origin": "EA", "sl": 6}, "Bo": RICH | {"origin": "IC"}}
    stands = "week 1: stand Dunwich; spend 250"
    table = town("December", setting="london", **men).play(7, Al=stands, Bo=stands)
    assert (table.cash_after_weeks("Al"), table.sp("Al", "Member"), table.row("Al")["favours"]) == (
        750,
        3,
        "2",
    )
    assert "no Catholic" in table.refusals("Bo")[0]


def test_london_footpads_wound_but_do_not_kill():
    table = town(setting="london", Al={"wounds": 97}).play(6, 12, Al="week 1: bawdyhouse")
    assert "Takes 2 in wounds, leaving END 1" in texts(table, "Al")


def test_a_newcomer_who_has_had_no_report_loses_nothing():
    table = Table(["Ada", "Ben"])
    born = table["Ben"].sl, table["Ben"].cash
    table.play(keyed=True, Ada="every month\nweek 1: idle", Ben="character Jean Valjoli")
    assert (table["Ben"].name, table["Ben"].sl, table["Ben"].cash) == ("Valjoli", *born)
    assert table.report.missed == []


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        *[("cash = 992", True), ("cash > 992", False), ("sl <= 8", True), ("sp >= 1", True)],
        *[("end < 100", False), ("injured", False), ("week 1 succeeded", True)],
        *[("week 2 succeeded", False), ("rank Subaltern", True), ("rank Major", False)],
        *[("title Knight", True), ("title Earl", False), ("post Regimental", True)],
        *[("regiment KM", False), ("club Blue", True), ("mistress or not (club and post)", False)],
    ],
)
def test_a_condition_sees_the_earlier_weeks(condition, holds):
    table = town(Al=CAPTAIN | {"title": "Baron", "post": "Regimental", "club": "Blue"})
    last = f"week 3: if {condition} then practice"
    table.play(Al=f"week 1: club; carouse\nweek 2: visit mistress\n{last}")
    assert bool(table["Al"].practice) == holds


def test_after_a_refusal_he_may_try_only_a_lesser_regiment():
    table = town(Al=RICH).play(1, 6, Al="week 1: join PM, RM, GR")
    assert (table["Al"].regiment, "lesser" in table.refusals("Al")[0]) == ("GR", True)
