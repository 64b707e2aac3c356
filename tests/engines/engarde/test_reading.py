import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engines.engarde.table import ENGINE, letter, town
from zine.core.problems import Severity, Where
from zine.engines.engarde.orders import EVERYONE, Bets, Choice, Joined, Man, Order, Plan, Verb
from zine.engines.engarde.orders import Test as Question
from zine.engines.engarde.reading.talk import USAGE
from zine.turns.protocol import Action, Ruling

LADIES = {"Ninon": "8", "Nicole": "9", "Léonie": "11 W", "Amarante": "14"}
MEN = {"Fanfaron": {}, "Jolicœur": {}, "de la Mèche": {}}
MONTH = town("September", LADIES, **MEN)
SEASON = town("September", LADIES, turn="season", **MEN)


def read(text, table=MONTH, *more, rulings=()):
    reading = table.read("Fanfaron", text, *more, rulings=rulings)
    queries = [fault.message for fault in reading.faults if fault.kind != "illegal"]
    queries += [p.message for p in reading.problems if p.severity is Severity.QUERY]
    return [line.removeprefix("September: ") for line in reading.listed], queries


def ruling(action, text, read_as=""):
    return Ruling(Where("rulings.yaml"), "Fanfaron", action, text, read_as)


SPELLINGS = {
    "borrow 1000": ["BORROW 1,000 crowns.", "- borrow 1000cr from the moneylender", "Borrow £1000"],
    "give 50 to Jolicœur": ["give Jolicoeur 50", "give 50 to M. joli"],
    "repay": ["repay all", "pay off my debts"],
    "repay 110 to the moneylender": ["repay Shylock 110"],
    "join club The Frog & Peach": ["join Frog and Peach", "join the frog club", "join club F&P"],
    "resign regiment": ["Resign my commission", "leave the regiment"],
    "apply Brigade Major; favour 5; favour 2+2": ["apply for brig maj, using favors 5 and 2+2"],
    "apply Brigade Commander of Guards": ["apply for Brigade Commander of the Guards Brigade"],
    "favour 3+3 against de la Mèche Minister of War": [
        "use favor 3 + 3 against de la meche as minister of war"
    ],
    "favour 9 for title": ["favour 9 for my title"],
    "invest Arms 1000": ["invest 1000 in arms"],
    "conspicuous no": ["no conspicuous consumption", "Conspicuous consumption: off"],
    "front bravery 10": ["reckless bravery 10", "Front: bravery 10"],
    "challenge Jolicœur week 2": ["challenge joli to a duel in week 2", "challenge Joli; wk2"],
    "refuse all": ["refuse all duels", "refuse any challenge from anyone"],
    "duel sabre: furious-slash, block; surrender 60; quarter no": [
        "Duel with saber, furious slash then block, no quarter, surrender at 60",
        "Duelling orders:\n sabre\n furious-slash, block\n surrender 60\n no quarter",
    ],
    "week 1: duty": ["Week one - regimental duty", "1. Duty", "w1 duty", "1st week: do my duty"],
    "week 2: court Léonie; gifts 2; withdraw": ["wk 2: withdraw, 2 gifts, court leonie"],
    "week 2: court Amarante": [
        "week 2: court A",
        "week 2: court Mlle Amarante",
        "week 2: court Mistress Am",
        "Week 2\ncourt Amarante",
    ],
    "week 3: club; guests Jolicœur, de la Mèche; carouse; with mistress": [
        "week 3: carouse at my club with my mistress, invite Joli and de la Meche",
        "Week 3: go to the club\ncarouse\nwith mistress\nguests jolicoeur, meche",
    ],
    "week 3: club Hunter’s; gamble 3 x 50 cut 5": [
        "week 3: Hunter's, gamble 3 bets of 50, cut on 5"
    ],
    "week 4: bawdyhouse; company; carry 20": ["week 4: Bawdy house (female company), carrying 20"],
    "week 4: visit mistress Ninon": ["week 4: visit Ninon"],
    "week 1: join DG, QOC as Captain": ["week 1: join the Dragoon Guards or Queen's Own as a capt"],
    "week 1: practice two-handed": [
        "week 1: practise with 2HS",
        "week 1: two handed sword practice",
    ],
    "week 2: if (not mistress) and cash >= 30 then court Ninon else idle": [
        "week 2: If I have no mistress and my cash is at least 30, court Ninon, otherwise rest",
        "week 2: court Ninon if not mistress and crowns ≥ 30\n else idle",
    ],
    "week 2: if not week 1 succeeded then duty": [
        "week 2: if week 1 failed then duty",
        "week 2: duty unless week 1 succeeded",
    ],
}


@pytest.mark.parametrize(
    ("text", "standard"), [(t, key) for key, texts in SPELLINGS.items() for t in (key, *texts)]
)
def test_spellings(text, standard):
    assert read(text) == ([standard], [])


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("week 2: court Nnion", 'did you mean "Ninon"?'),
        ("week 2: court Ni", "could be Ninon or Nicole"),
        ("borow 100", '"borrow 100"'),
        ("court Ninon", 'write "week 1: court Ninon"'),
        ("join KM", "takes a week"),
        ("week 2: join Hunter's", "takes no week"),
        ("week 2: borrow 100", "takes no week"),
        ("week 2: carouse", "say where"),
        ("week 2: club; don't carouse", "no club"),
        ("week 2: club; gamble 50", "how many bets"),
        ("week 2: club or bawdyhouse", "no club"),
        ("week 2: court Ninon; carouse", "does not go with"),
        ("week 5: duty", "weeks 1 to 4"),
        ("week 1: practice", "already has"),
        ("week 2: if it rains then duty", "is no condition"),
        ("Actually, make week 1 practice instead", "did you mean"),
        ("If Ninon refuses me:", "write it like"),
        ("Orders for Summer 1618", "this turn is September 1618"),
        ("character Jolicoeur", "another’s letter"),
        ("week 2: if " + "not " * 50 + "club then duty", "over 20 conditions"),
    ],
)
def test_a_bad_line_is_one_query_and_the_rest_stand(text, advice):
    listed, (query,) = read(f"week 1: duty\n{text}\nweek 4: idle")
    assert advice in query
    assert listed == ["week 1: duty", "week 4: idle"]


@pytest.mark.parametrize(
    "talk",
    [
        "Dear Hester,",
        "3 January 2027",
        "Orders for Fall 1618",
        "Sorry these are late, it has been a long week!",
        "Give my regards to the cat.",
        "If you have a spare copy of issue 70 I would love one.",
        "GM: can I borrow against my inheritance?",
        "Poor Ninon!",
        "Happy new year!",
        "Rest assured I will write more next time",
        "Better luck this time, I hope.",
        "Only just made the deadline!",
    ],
)
def test_talk_is_no_query(talk):
    assert read(f"{talk}\nweek 1: duty\n{talk}") == (["week 1: duty"], [])


@pytest.mark.parametrize(
    "text",
    [
        *("October (the rainy one)", "Octobre", "Next month", "October: the same"),
        *("Repeat for October and November.", "week 2: club; carouse if cash > 100"),
        *("week 2: join PM as Captain if cash > 300", "weeks 2, 4-2: club", "3. Sabre"),
        *("Sorry, I meant Ninon, not Nicole.", "Sorry, 200.", "On reflection, forget the loan."),
        *("Actually, better make it two hundred.", "(only if he votes for me)"),
        *("provided that he turns up", "but only if she is still free", "4. Sleep it off"),
        *("Take out a loan of 200", "Please send Jolicoeur 50 crowns from my purse."),
        *("This season he wants to apply for something.", "I accept Jolicoeur's challenge."),
        *("Dump Ninon.", "Go to the front.", "Purchase Captain", "Next character: same again"),
        "Later,\nAda\nPS borrow 100",
    ],
)
def test_what_may_change_the_orders_is_never_only_a_note(text):
    assert len(read(f"September\nweek 1: duty\n{text}", SEASON)[1]) == 1


@pytest.mark.parametrize(
    "heading",
    ["In October:", "For Oct", "October 1618 -", "== OCTOBER ==", "## October", "Second month:"],
)
def test_ways_to_head_a_month(heading):
    found = read(f"Sept\nweek 1: duty\n{heading}\nvolunteer", SEASON)
    assert found == (["week 1: duty", "October: volunteer"], [])


@pytest.mark.parametrize(
    ("text", "listed"),
    [
        ("week 2: club\nwith Ninon\ninvite Joli", ["week 2: club; guests Jolicœur; with mistress"]),
        ("week 2: club\ntake Ninon along\ndrinking", ["week 2: club; carouse; with mistress"]),
        ("week 2: court Ninon\n2 gifts", ["week 2: court Ninon; gifts 2"]),
        ("week 2: court Ninon\nwithdraw if there is a rival", ["week 2: court Ninon; withdraw"]),
        ("week 2: join KM\nas Captain", ["week 2: join KM as Captain"]),
        ("week 2: bawdyhouse\nwith company", ["week 2: bawdyhouse; company"]),
        ("week 2: club\nWith best wishes\nTake care\nJan", ["week 2: club"]),
        (
            "1 - duty\n2 club\n3. Go drinking at my club",
            ["week 1: duty", "week 2: club", "week 3: club; carouse"],
        ),
        ("Wk1 duty; Wk2 club", ["week 1: duty", "week 2: club"]),
        (
            "Pre-monthly: borrow 9, join Hunter's and buy tack",
            ["borrow 9", "join club Hunter’s", "buy tack"],
        ),
        (
            "Name: Ada Quillfeather\n3 Perforation Place\nFront cover was great\nbuy tack",
            ["buy tack"],
        ),
    ],
)
def test_loose_layouts(text, listed):
    assert read(text) == (listed, [])


def test_talk_of_the_game_among_the_orders_is_a_query():
    assert len(read("week 1: duty\nTake Ninon to the opera\nweek 3: idle")[1]) == 1


@pytest.mark.parametrize("text", ["week 2: if week 2 succeeded then duty", "favour 3+4 for title"])
def test_illegal_is_no_query(text):
    assert [fault.kind for fault in MONTH.read("Fanfaron", text).faults] == ["illegal"]


def test_months_of_a_season():
    text = (
        "borrow 5\nadmit all\nOct-Nov\n  week 1: duty\n  buy rank\nbuy tack\nmonth 1: week 2: idle"
    )
    assert read(text, SEASON)[0] == [
        *("admit all", "borrow 5", "buy tack", "week 2: idle"),
        *(
            "October: buy rank",
            "October: week 1: duty",
            "November: buy rank",
            "November: week 1: duty",
        ),
    ]
    assert read("week 1: idle\nweek 12: duty", SEASON)[0] == [
        "week 1: idle",
        "November: week 4: duty",
    ]
    listed, (query,) = read("week 1: idle\nweek 4: duty", SEASON)
    assert (listed, "which month" in query) == ([], True)


def test_orders_for_another_month_are_never_played_in_this_one():
    text = "September\nweek 1: duty\nAugust\nborrow 100\nweek 2: duty"
    listed, (query,) = read(text, SEASON)
    assert (listed, "September 1618, October" in query) == (["week 1: duty"], True)
    assert read(text, SEASON, rulings=[ruling(Action.VOID, "August")]) == (["week 1: duty"], [])
    listed, queries = read(text, SEASON, rulings=[ruling(Action.RESTATE, "august", "October")])
    assert (listed[1:], queries) == (["October: borrow 100", "October: week 2: duty"], [])


def test_a_signature_that_is_a_month_can_be_ignored():
    text, ignore = "Sept\nweek 1: duty\nJune\nborrow 9", [ruling(Action.IGNORE, "June")]
    assert len(read(text, SEASON)[1]) == 1
    assert read(text, SEASON, rulings=ignore) == (["borrow 9", "week 1: duty"], [])


def test_rulings_on_a_line_or_a_part():
    text = "week 1: club; sing; carouse\nweek 2: court Nnion"
    rulings = [
        ruling(Action.VOID, "sing"),
        ruling(Action.RESTATE, "Week 2: court Nnion", "week 2: idle"),
    ]
    assert read(text, rulings=rulings) == (["week 1: club; carouse", "week 2: idle"], [])
    assert "does nothing" in read("week 1: duty", rulings=rulings[:1])[1][0]
    nonsense = [ruling(Action.RESTATE, "week 1: duty", "hello")]
    assert read("week 1: duty", rulings=nonsense) == ([], ["is no order"])


@pytest.mark.parametrize(
    ("second", "listed", "queries"),
    [
        ("week 1: idle\nweek 2: idle", ["week 1: idle", "week 2: idle"], 0),
        ("Thanks for the issue!", ["week 1: duty", "week 2: duty"], 0),
        ("week 2: idle", ["week 2: idle"], 1),
        ("Scratch week 2, please", ["week 1: duty", "week 2: duty"], 1),
    ],
)
def test_the_last_set_stands_unless_it_may_be_only_a_change(second, listed, queries):
    found = read("weeks 1-2: duty", MONTH, second)
    assert (found[0], len(found[1])) == (listed, queries)


def test_two_letters_of_no_known_order_are_a_query():
    letters = [letter("week 1: duty", "a.txt"), letter("week 1: idle", "b.txt", None)]
    (problem,) = ENGINE.read(MONTH.options, MONTH.state, "Fanfaron", letters, []).problems
    assert "the later set?" in problem.message


men = st.sampled_from([Man(name, name) for name in MEN])
sums = st.integers(1, 10**6)
outing = {
    "carouse": st.booleans(),
    "bets": st.none() | st.builds(Bets, st.integers(1, 20), sums, st.none() | st.integers(1, 6)),
}
favours = st.lists(st.sampled_from([(4,), (3, 3), (2, 2, 3)]), max_size=2).map(tuple)
TABLES = MONTH.options.tables


def names(entries, blank=False):
    return st.sampled_from([*entries, *[""] * blank])


def orders(verb, **fields):
    return st.builds(Order, st.just(verb), **fields)


weekly = st.one_of(
    orders(Verb.DUTY),
    orders(Verb.PRACTICE, what=names([*TABLES.duels.weapons, *TABLES.skills], blank=True)),
    orders(Verb.COURT, what=names(LADIES), gifts=st.integers(0, 9), withdraw=st.booleans()),
    orders(Verb.VISIT, what=names(LADIES, blank=True)),
    orders(
        Verb.JOIN,
        what=names(TABLES.ranks, blank=True),
        regiments=st.lists(names(TABLES.regiments), min_size=1, max_size=4, unique=True).map(tuple),
        favours=favours,
    ),
    orders(
        Verb.CLUB,
        what=names(TABLES.clubs, blank=True),
        guests=st.lists(men | st.just(EVERYONE), max_size=3).map(tuple),
        with_mistress=st.booleans(),
        **outing,
    ),
    orders(
        Verb.TOADY,
        who=men,
        what=names(TABLES.clubs, blank=True),
        with_mistress=st.booleans(),
        **outing,
    ),
    orders(Verb.BAWDYHOUSE, company=st.booleans(), carry=st.none() | st.integers(0, 999), **outing),
)
monthly = st.one_of(
    orders(Verb.BORROW, amount=sums),
    orders(Verb.LEND, who=men, amount=sums),
    orders(Verb.REPAY, who=st.none() | men, amount=st.none() | sums),
    orders(Verb.EXTEND_LOAN, who=men, amount=st.none() | st.integers(1, 12)),
    orders(Verb.JOIN_CLUB, what=names(TABLES.clubs)),
    orders(Verb.BUY_RANK, what=names(TABLES.ranks, blank=True)),
    orders(Verb.APPLY, what=names(TABLES.appointments), favours=favours),
    orders(Verb.APPOINT, who=men, what=names(TABLES.appointments)),
    orders(
        Verb.FAVOUR,
        who=men,
        what=names(TABLES.appointments),
        against=st.booleans(),
        favours=st.just(((4,),)),
    ),
    orders(Verb.SELL, what=names(TABLES.investments.kinds), amount=st.none() | sums),
    orders(Verb.ARREST, who=men, week=st.integers(1, 4), what=names(["high treason"], blank=True)),
    orders(Verb.VOLUNTEER, what=names(["unit"], blank=True)),
    orders(Verb.REJECT, who=men | st.just(EVERYONE)),
)
conditions = st.recursive(
    st.builds(
        Question,
        names(["cash", "sl", "sp", "end"]),
        names(["<", "<=", "=", ">", ">=", "!="]),
        st.integers(-9, 999),
        st.just(""),
    )
    | names(LADIES, blank=True).map(lambda name: Question("mistress", name=name))
    | names(TABLES.clubs, blank=True).map(lambda name: Question("club", name=name))
    | names(TABLES.appointments, blank=True).map(lambda name: Question("post", name=name))
    | names(TABLES.ranks, blank=True).map(lambda name: Question("rank", name=name)),
    lambda inner: (
        st.builds(Joined, st.just("not"), st.tuples(inner))
        | st.builds(Joined, names(["and", "or"]), st.tuples(inner, inner))
    ),
    max_leaves=3,
).filter(lambda condition: str(condition).count("(") < 3)


def steps(plain):
    return plain | st.builds(Choice, conditions, plain, st.none() | plain)


@given(
    st.builds(
        Plan,
        st.lists(steps(monthly), max_size=3),
        st.dictionaries(st.integers(1, 4), steps(weekly), min_size=1),
    ),
    st.sampled_from([str, str.upper]),
)
def test_the_standard_form_reads_back_as_the_same_orders(plan, case):
    """Standing and reserve orders are stored that way."""
    text = "\n".join(f"reserve: {line}" for line in plan.lines())
    reading = MONTH.read("Fanfaron", text if "treason" in text else case(text))
    assert (reading.faults, reading.orders.orders.reserve) == ([], plan)


WORDS = " ".join(
    [*USAGE.values(), "if then else not and or ( ) ; , : 0 7 October standing Ninon \n \n"]
)


@given(st.lists(st.sampled_from(WORDS.split(" ")) | st.text(max_size=3), max_size=14))
def test_any_letter_is_read_and_played_without_a_crash(words):
    table = town("September", LADIES, turn="season", **MEN)
    post = table.read("Fanfaron", " ".join(words))
    assert post.sent or not post.listed
    table.play(keyed=True, Fanfaron="\n".join(["NMR", *post.listed]))
    assert table.readings["Fanfaron"].listed == post.listed
