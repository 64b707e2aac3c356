"""The rules, through letters. Unless told otherwise every die is a 4, on which nothing happens."""

from collections import Counter

import pytest

from tests.engines.nile.support import Game, Loaded, decree, diary, journal
from zine.engines.nile.disasters import strike
from zine.engines.nile.issue import Issue

# The Rufiji runs 346 > 347 > 348 > Kilwa. 330 is north-west of 348, and 366 south-west.
HEXES = {
    "348": {"terrain": "veldt", "fed_by": "347"},
    "347": {"terrain": "veldt", "fed_by": "346", "cataract": "yes"},
    "346": {"terrain": "lake"},
    "330": {"terrain": "jungle"},
    "366": {"terrain": "veldt", "people": "Yao", "size": "1", "warriors": "60"},
    "365": {"terrain": "desert"},
}
PARTY = {"askaris": 6, "bearers": 16, "rations": 100, "gifts": 30, "muskets": 1}


def game_with(at="348", turns=1, house=None, caches=None, **own):
    explorer = {"name": "Ida Wren", "speciality": "Missionary", "at": at}
    explorer |= (PARTY if at != "Europe" else {}) | own
    start = {"explorers": {"Ada": explorer}, "hexes": HEXES, "caches": caches or {}}
    return Game(start=start, house_rules={"turns_per_issue": turns} | (house or {}))


def play(game, text, *decrees, **faces):
    return diary(game.play(*decrees, Ada=text, dice=Loaded(otherwise=4, **faces)))


def plan(game):
    return "; ".join(map(str, game.ada.plan))


def test_a_first_voyage_takes_a_turn_to_sail_and_a_turn_to_buy():
    game = Game()
    play(game, "NEW EXPLORER Ida Wren\nPLAN APPEAL; SAIL Brass; BUY 2 horses, 9 bearers; MOVE E")
    assert game.ada.stores == Counter(dollars=1000 + 200 - 45, bearers=9)
    assert (game.ada.hex, plan(game)) == (98, "MOVE E")


def test_with_no_fare_the_explorer_appeals_until_there_is_one():
    game = game_with("Europe", turns=3, dollars=100)
    assert "could not sail yet" in play(game, "PLAN SAIL Lagos; BUY 1 guide")
    assert (game.ada.hex, game.ada.stores["dollars"], plan(game)) == (70, 0, "BUY 1 guide")


def test_a_journalist_sails_free_and_interviews_each_explorer_once():
    explorers = {
        "Ada": {"name": "Ida Wren", "speciality": "journalist"},
        "Ben": {"name": "Tom Teal", "at": "Lagos"},
    }
    game = Game(["Ada", "Ben"], start={"explorers": explorers})
    assert "makes no appeals" in play(game, "PLAN APPEAL; SAIL Lagos; REST 2; SAIL EUROPE")
    assert game.ada.stores["dollars"] == 1000
    play(game, "CONTINUE")
    assert game.state.points == {"Ada": 2, "Ben": 0}


@pytest.mark.parametrize(
    ("activity", "reached"), [("cautious", 17), ("normal", 18), ("reckless", 19)]
)
def test_points_on_foot(activity, reached):
    game = game_with("16")
    play(game, f"STANDING activity {activity}\nPLAN MOVE E x5")
    assert game.ada.hex == reached


def test_a_condition_replaces_the_plan_and_its_settings_for_one_turn():
    game = game_with("16")
    play(game, "IF hex = 16 THEN SET activity reckless; MOVE E E E\nPLAN MOVE W")
    assert (game.ada.hex, plan(game), game.ada.setting("activity")) == (19, "MOVE W", "normal")
    play(game, "CONTINUE")
    assert game.ada.hex == 18


def test_a_condition_that_only_sets_lets_the_plan_go_on():
    game = game_with("16")
    play(game, "IF hex = 16 THEN SET activity reckless\nPLAN SET offer 3; MOVE E x4; SET offer 7")
    assert (game.ada.hex, plan(game)) == (19, "MOVE E; SET offer 7")
    assert (game.ada.setting("activity"), game.ada.setting("offer")) == ("normal", "3")


def test_a_condition_does_not_keep_a_party_from_its_ship():
    game = game_with("Kilwa", rations=0)
    play(game, "IF rations < 20 THEN HOME\nPLAN CACHE 5 gifts; SAIL EUROPE")
    assert game.ada.hex == 0


def test_a_condition_does_not_stop_a_party_from_outfitting():
    game = game_with("Kilwa", rations=0, dollars=50)
    play(game, "IF rations < 20 THEN HOME\nPLAN BUY 50 rations")
    assert game.ada.stores["rations"] == 50


def test_an_impossible_step_is_dropped_and_the_party_rests():
    game = game_with("347")
    assert "hex 346 is a lake" in play(game, "PLAN MOVE W W; MOVE E")
    assert (game.ada.hex, plan(game)) == (347, "MOVE E")


def test_canoes_keep_to_the_water_and_stop_at_a_cataract():
    game = game_with("Kilwa", canoes=2, mode="canoe", horses=1)
    assert "round a cataract" in play(game, "PLAN FOLLOW UP")
    assert (game.ada.hex, game.ada.stores["horses"]) == (347, 0)
    assert "no river runs" in play(game, "PLAN MOVE NE")
    assert "no further up" in play(game, "PLAN FOLLOW UP")
    assert game.ada.hex == 346


def test_without_porters_the_canoes_stay_below_a_cataract():
    game = game_with(canoes=1, mode="canoe", bearers=3, rations=20, gifts=0)
    play(game, "PLAN FOLLOW UP 1")
    assert (game.ada.hex, game.ada.stores["canoes"]) == (347, 0)
    assert [(c.hex, c.goods) for c in game.state.caches] == [(348, Counter(canoes=1))]


def test_without_paddlers_canoes_drift():
    game = game_with(canoes=1, mode="canoe", bearers=0)
    assert "drifted" in play(game, "PLAN FOLLOW UP 1")
    assert (game.ada.hex, plan(game)) == (349, "FOLLOW UP 1")


def test_riders_go_fast_until_the_jungle():
    game = game_with("Kilwa", mode="mounted", askaris=1, bearers=0, horses=2, camels=5)
    play(game, "PLAN MOVE W NW W")
    assert (game.ada.hex, game.ada.stores["camels"], plan(game)) == (330, 0, "MOVE W")


def test_an_overloaded_party_caches_in_order_and_can_fetch_it():
    game = game_with(canoes=1, muskets=3, bearers=9)
    play(game, "PLAN MOVE E")
    (cache,) = game.state.caches
    assert cache.goods == Counter(canoes=1, gifts=30, muskets=2, rations=11)
    play(game, "PLAN MOVE W; FETCH 1")
    assert (game.ada.stores["canoes"], game.state.caches) == (1, [])


@pytest.mark.parametrize(
    ("owner", "face", "gifts", "left"),
    [("Wren", 2, 35, 0), ("Wren", 1, 30, 0), ("Teal", 4, 30, 1), ("Teal", 5, 35, 0)],
)
def test_finding_a_cache(owner, face, gifts, left):
    game = game_with(caches={"7": {"owner": owner, "hex": "348", "gifts": "5"}})
    play(game, "PLAN FETCH 7", cache=face)
    assert (game.ada.stores["gifts"], len(game.state.caches)) == (gifts, left)


def test_a_cache_perishes():
    game = game_with("Kilwa", turns=12, caches={"1": {"owner": "Teal", "hex": "9", "gifts": "5"}})
    assert [len(game.play(Ada="CONTINUE").state.caches) for _ in range(3)] == [1, 1, 0]


@pytest.mark.parametrize(
    ("order", "where", "bearers", "cached"),
    [("carry", 349, 16, 1), ("wait", 348, 16, 0), ("abandon", 349, 14, 0)],
)
def test_the_sick(order, where, bearers, cached):
    game = game_with()
    play(game, f"STANDING sick {order}\nPLAN MOVE E", decree("Ada", adjust={"sick bearers": "2"}))
    assert (game.ada.hex, game.ada.stores["bearers"]) == (where, bearers)
    assert len(game.state.caches) == cached


def test_water_is_drawn_before_the_desert_and_without_it_people_die():
    wet, dry = game_with("347", rations=40), game_with("347", rations=40)
    play(wet, "STANDING water 60\nPLAN MOVE SW")
    play(dry, "PLAN MOVE SW")
    assert (wet.ada.stores["water"], wet.ada.stores["bearers"]) == (60 - 46, 16)
    assert (dry.ada.stores["bearers"], dry.ada.sick["explorer"]) == (0, 1)


def test_friends_supply_so_much_a_turn_and_take_spare_muskets():
    game = game_with("366", friends="366", gifts=3, muskets=9)
    words = play(game, "PLAN BUY 2 guides, 9 askaris, 1 canoe, 1 camel")
    stores = game.ada.stores
    assert (stores["guides"], stores["askaris"], stores["canoes"], stores["camels"]) == (
        1,
        11,
        0,
        0,
    )
    assert stores["gifts"] + 5 * stores["muskets"] == 3 + 45 - 5 - 20
    assert "5 of 9 askaris" in words


@pytest.mark.parametrize(("fate", "where", "bearers"), [(2, 366, 0), (4, 348, 6)])
def test_defeat(fate, where, bearers):
    game = game_with()
    faces = {"attitude": 1, "volley": 1, "their_attack": 6, "fate": fate, "unfed_bearers": 6}
    play(game, "PLAN MOVE SW SW", **faces)
    ada = game.ada
    assert (ada.hex, ada.stores["bearers"], ada.stores["gifts"]) == (where, bearers, 0)
    assert (ada.captive, plan(game)) == (fate == 2, "HOME")
    if ada.captive:
        assert "still a captive" in play(game, "CONTINUE")
        assert "set free in hex 348" in play(game, "CONTINUE", release=5)


@pytest.mark.parametrize(
    ("disaster", "changes", "sick"),
    [
        ("injury", {}, {"explorer": 1}),
        ("mutiny", {"askaris": -3, "bearers": -8}, {}),
        ("accident", {"horses": -2}, {}),
        ("wild animal", {"askaris": -1}, {}),
        ("spoiled stores", {"rations": -25}, {}),
        ("fever", {}, {"bearers": 3}),
        ("theft", {"gifts": -6, "bearers": -1}, {}),
        ("malaria", {}, {"explorer": 1}),
        ("slavers", {"gifts": -10}, {}),
        ("stray cache", {"gifts": 6, "muskets": 1, "canoes": 1}, {}),
    ],
)
def test_disasters(disaster, changes, sick):
    game = game_with(horses=3)
    month = Issue(game.options, game.state, {}, Loaded(otherwise=3)).month(game.ada)
    expected = Counter(game.ada.stores)
    expected.update(changes)
    strike(month, disaster)
    assert (game.ada.stores, game.ada.sick) == (expected, Counter(sick))


def test_rains_stop_the_march_and_keep_the_plan():
    game = game_with()
    assert "rains" in play(game, "PLAN MOVE E", disaster=1)
    assert (game.ada.hex, plan(game)) == (348, "MOVE E")


def test_a_missed_issue_carries_on_then_turns_home_then_retires():
    game = game_with("16", turns=1)
    play(game, "STANDING activity cautious\nPLAN MOVE E x9")
    play(game, "NMR")
    assert game.ada.hex == 18
    play(game, "NMR")
    assert plan(game) == "HOME; SAIL EUROPE"
    play(game, "NMR")
    assert "You retired" in play(game, "NMR")
    assert game.ada is None


def test_with_no_orders_from_anybody_the_turn_is_held_over():
    game = game_with()
    before, result = game.state, game.play()
    assert (result.played, result.state) == (False, before)


def test_the_dead_leave_a_cache_and_the_player_starts_again_with_the_same_v():
    game = game_with(v=9, seen="330")
    result = game.play(Ada="REST", dice=Loaded(otherwise=1))
    assert "Ida Wren" in journal(result)
    assert result.public.players[0].remark == "Ida Wren died in January 1830"
    assert 330 not in game.state.atlas.lands
    assert game.state.caches[0].goods == Counter(gifts=30, muskets=1, rations=100)
    assert "is no more" in game.read("EXPLORER Wren\nPLAN APPEAL").faults[0].message
    play(game, "NEW EXPLORER Tom Teal")
    assert (game.ada.name, game.ada.fame, game.state.points) == ("Tom Teal", 0, {"Ada": 9})


def test_the_first_to_publish_scores_and_completing_a_river_pays():
    seen = {"seen": "346, 347, 348", "speciality": "Missionary"}
    explorers = {"Ada": {"name": "Ida Wren"} | seen, "Ben": {"name": "Tom Teal"} | seen}
    game = Game(
        ["Ada", "Ben"],
        start={"explorers": explorers, "hexes": HEXES},
        house_rules={"winning_points": 9},
    )
    result = game.play(Ada="CONTINUE")
    assert game.state.points == {"Ada": 3 * 2 + 1 + 4 // 2, "Ben": 0}
    assert [number for number, _ in result.public.new_hexes] == [346, 347, 348]
    assert (result.finished, result.public.winners, result.title) == (True, ["Ada"], "January 1830")


def test_the_last_turn_ends_the_game_and_a_tie_is_shared():
    game = Game(["Ada", "Ben"], house_rules={"last_turn": 4})
    assert not game.play(Ada="APPEAL", Ben="APPEAL").finished
    assert game.play(Ada="APPEAL").public.winners == ["Ada", "Ben"]
    assert game.state.turn == 4


def test_a_prize_is_found_once():
    game = game_with("Mombasa", turns=1, speciality="Journalist")
    for _ in range(2):
        play(game, "PLAN MOVE W", find=6, prize=6, attitude=6)
    assert [find.prize for find in game.ada.finds] == [True, False]


def test_correcting_one_players_order_leaves_anothers_turn_alone():
    def played(bens):
        own = {"name": "Ida Wren", "at": "Khartoum"} | PARTY
        explorers = {"Ada": own, "Ben": own | {"name": "Tom Teal", "at": "Durban"}}
        game = Game(
            ["Ada", "Ben"], start={"explorers": explorers}, house_rules={"turns_per_issue": 6}
        )
        return game.play(Ada="FOLLOW UP", Ben=bens).private

    one, other = played("MOVE NW NW NW"), played("REST")
    assert one["Ada"] == other["Ada"]
    assert one["Ada"].status.hexes
    assert one["Ben"].diary != other["Ben"].diary


def test_of_two_ways_home_as_short_the_party_takes_the_one_with_water():
    game = game_with("12", turns=2)
    play(game, "PLAN HOME")
    assert game.ada.route == [12, 8, 5, 2]


def test_at_a_fork_the_sheet_names_the_main_stream_and_the_party_follows_it():
    hexes = {"348": {"terrain": "veldt", "fed_by": "347, 366"}}
    game = Game(start={"explorers": {"Ada": {"name": "Ida Wren", "at": "348"}}, "hexes": hexes})
    country = game.play().private["Ada"].status.country
    assert country == "Veldt; the Rufiji from W to E, joined from SW"
    play(game, "PLAN FOLLOW UP 1")
    assert game.ada.route == [348, 347]
