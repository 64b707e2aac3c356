"""The gamemaster's files, through the commands: game.yaml, tables and decrees."""

import gzip
import json
import re
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from tests.engines.nile.invariants import check_map
from tests.engines.nile.support import ENGINE, Game, decree, diary
from tests.support import ROOT

GAME = """\
engine: nile
players:
  Ada: Ada Testwick
"""
START = """\
start:
  explorers:
    Ada: {name: Ida Wren, at: 348, bearers: 9, rations: 80, seen: 348}
  hexes:
    348: {terrain: veldt, fed_by: 347, people: Yao}
"""


@pytest.fixture
def nile(blank):
    blank.write("games/g/game.yaml", GAME + START)
    blank.write("games/g/secret", "a secret")
    return blank


def test_from_a_new_game_to_a_late_joiner(blank):
    blank.run("game", "g", "--engine", "nile")
    blank.orders(ada="NEW EXPLORER Ida <b>Wren</b>\nPLAN SAIL Kilwa; BUY 9 bearers\nPress: <i>Ahoy")
    blank.run("publish")
    assert all(words in blank.text() for words in ("Ida <b>Wren</b>", "<i>Ahoy", "Natural Earth"))
    assert "BUY 9 bearers" in blank.text("1/private/g/ada.pdf")
    assert "BUY" not in blank.text()

    blank.write("games/g/game.yaml", GAME + "  Ben: vacant\n  Cy: Cy Testwick\n")
    blank.write("games/g/2/orders/letter.txt", "Cy\nNEW EXPLORER Tom Teal\nPLAN APPEAL 3")
    blank.write("games/g/2/orders/ida b wren b.txt", "PLAN SAIL EUROPE")
    assert "query" not in blank.run("publish")
    state = blank.state(2)
    assert (state["turn"], list(state["points"])) == (6, ["Ada", "Cy"])
    assert [(e["name"][:3], e["hex"]) for e in state["explorers"]] == [("Ida", 0), ("Tom", 0)]


def test_the_map_numbers_every_hex_and_the_guide_follows_the_games_tables(nile):
    nile.write("games/g/tables/Europe.yaml", "Passage: $1,234\nappeal:\n  10: remove\n")
    nile.run("guide", "g")
    guide = nile.text("guides/g.pdf")
    assert "a ticket or $1234" in guide
    assert "9–10: $300" in guide.replace("– ", "–")
    assert " ".join(str(n) for n in range(1, 647) if n not in (599, 600)) in guide


def test_the_guides_first_letter_is_read_whole():
    text = (ROOT / "templates/games/nile/guide.html").read_text()
    reading = Game().read(re.search("<pre>(.*)</pre>", text, re.DOTALL)[1].replace("&lt;", "<"))
    assert (len(reading.listed), reading.faults, reading.problems) == (8, [], [])


def test_every_mistake_in_the_tables_is_reported_at_its_line(nile):
    tables = {
        "contact": "rounds: 3\nblow: 0\npolicies:\n  open: {4: hug}\n",
        "travel": "leaving:\n  veldt: remove\n",
        "land": "rivers:\n  Thames: 3\n",
        "journal": "lost:\n  - '{who} is in {pickle}.'\n",
        "specialities": "Cook: {favours: kitchens}\n",
    }
    for name, text in tables.items():
        nile.write(f"games/g/tables/{name}.yaml", text)
    output = nile.run("check", status=1)
    for message in (
        'contact.yaml:2: "blow"',
        "contact.yaml:4: ",
        "travel.yaml:1: veldt cannot be removed",
        'land.yaml:1: unknown key "Thames"',
        'journal.yaml:1: "lost" has no blank {pickle}',
        'specialities.yaml:1: there is no kind of country "kitchens"',
    ):
        assert message in output


def test_every_mistake_in_a_starting_position_is_reported_at_its_line(nile):
    hexes = (
        "    305: {terrain: desert}\n    306: {terrain: jungle, flows_to: 400}\n"
        "    200: {terrain: veldt, fed_by: 201}\n    150: {cataract: yes}\n"
    )
    explorer = "    Adda: {name: Tom Teal, speciality: cook, bearers: 2}\n  hexes:"
    nile.write("games/g/game.yaml", GAME + START.replace("  hexes:", explorer) + hexes)
    output = nile.run("check", status=1)
    for message in (
        ':7: there is no speciality "cook"',
        ':7: "Adda" is not among the players; did you mean "Ada"?',
        ":7: Tom Teal has an expedition",
        ":10: hex 305 cannot be desert",
        ":11: hexes 306 and 400 are not neighbours",
        ":12: a river ends in hex 200",
        ':13: hex 150 needs a "terrain"',
    ):
        assert f"game.yaml{message}" in output


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("game.yaml", "  season: Spring\n  month: May\n", 'either a "season" or a "month"'),
        ("game.yaml", "    330: {terrain: veldt, oasis: yes}\n", 'takes no "oasis"'),
        ("game.yaml", "  caches: {1: {owner: '', hex: 3}}\n", "cannot be empty"),
        ("tables/journal.yaml", "opening: [Nobody.]", "names the explorer"),
        ("tables/journal.yaml", "lost: ['']", "empty wording"),
        ("tables/specialities.yaml", "'': {doctor: yes}", "cannot be empty"),
        ("1/rulings.yaml", "- {player: Ada, adjust: {}, reason: why}", "cannot be empty"),
    ],
)
def test_what_would_be_lost_is_refused(nile, file, text, message):
    nile.write(f"games/g/{file}", (GAME + START) * (file == "game.yaml") + text)
    assert message in nile.run("check", status=1)


def test_friends_at_the_start_must_live_somewhere(nile):
    nile.write("games/g/game.yaml", GAME + START.replace("seen: 348", "friends: 349"))
    assert "game.yaml:6: nobody lives in hex 349" in nile.run("check", status=1)


def test_decrees_are_logged_and_their_reasons_are_private_unless_marked(nile):
    nile.write(
        "games/g/1/rulings.yaml",
        "- player: Wren\n  adjust: {Rations: +20, V: 3, at: Kilwa}\n  reason: A PRIVATE slip\n"
        "- remap: 348\n  terrain: swamp\n  reason: An OPEN slip\n  public: yes\n"
        "- cache: new\n  hex: 349\n  owner: Wren\n  gifts: 5\n  reason: Left out\n",
    )
    nile.run("publish")
    state, issue, sheet = nile.state(1), nile.text(), nile.text("1/private/g/ada.pdf")
    assert (state["explorers"][0]["stores"]["rations"], state["points"]) == (100, {"Ada": 3})
    assert (state["atlas"]["lands"]["348"]["terrain"], state["caches"][0]["seat"]) == (
        "swamp",
        "Ada",
    )
    assert "a ruling on Ida Wren" in issue
    assert ("OPEN" in issue, "PRIVATE" in issue, "PRIVATE" in sheet) == (True, False, True)


def test_every_mistake_in_the_decrees_is_reported(nile):
    wrong = {
        "{player: Ada, adjust: {gifts: -5}": "gifts is 0, and cannot become -5",
        "{player: Ada, adjust: {sick bearers: 10}": "there are only 9 bearers",
        "{adjust: {gifts: 5}": "say whose explorer",
        "{remap: 305, terrain: lake": "hex 305 is blank",
        "{remap: 348, flows_to: 347": "a river from 348 to 347 would run in a circle",
        "{remap: 348, flows_to: none": "a river ends in hex 348",
        "{remap: 349, flows_to: 348": "hex 349 is a great river’s mouth",
        "{remap: 348, peak: 16000": 'hex 348 is not mountain, so it takes no "peak"',
        "{remap: 348": "say what changes",
        "{player: Ada, adjust: {at: Europe, captive: yes}": "Ida Wren is in Europe",
        "{cache: 4, gifts: 1": "there is no cache 4",
    }
    nile.write("games/g/1/rulings.yaml", "".join(f"- {text}, reason: why}}\n" for text in wrong))
    output = nile.run("check", status=1)
    for line, message in enumerate(wrong.values(), 1):
        assert f"rulings.yaml:{line}: {message}" in output
    nile.write("games/g/1/rulings.yaml", "- end_game: yes\n")
    assert '"reason" is missing' in nile.run("check", status=1)


def test_the_gamemaster_can_reroute_a_river_remove_an_explorer_and_end_the_game():
    hexes = {"348": {"terrain": "veldt", "fed_by": "347"}, "347": {"terrain": "veldt"}}
    game = Game(start={"explorers": {"Ada": {"name": "Ida Wren", "at": "347"}}, "hexes": hexes})
    result = game.play(decree(remap="347", fed_by="329"), decree(remap="348", people="Yao"))
    check_map(game.state.atlas)
    assert game.state.atlas.stem("Rufiji") == [349, 348, 347, 329]
    assert "hex 347 is redrawn" in diary(result)
    result = game.play(decree("Ada", remove_explorer="dead"), decree(end_game="yes"))
    assert (game.ada, result.finished, result.public.winners) == (None, True, ["Ada"])


def test_a_game_stored_by_the_first_release_plays_on():
    stored = json.loads(gzip.decompress(Path(__file__).with_name("state-1.json.gz").read_bytes()))
    states = TypeAdapter(ENGINE.state_type)
    game = Game(list(stored["points"]))
    game.state = states.validate_python(stored)

    def is_kept(old, new):
        if isinstance(old, dict):
            return all(key in new and is_kept(old[key], new[key]) for key in old)
        if isinstance(old, list):
            return len(old) == len(new) and all(map(is_kept, old, new, strict=True))
        return old == new

    assert is_kept(stored, states.dump_python(game.state, mode="json"))
    assert game.play(R0="CONTINUE").state.turn == stored["turn"] + 3


def test_what_the_gamemaster_adds_to_a_journal_is_published_with_it():
    game = Game(start={"explorers": {"Ada": {"name": "Ida Wren", "at": "Kilwa"}}})
    added = decree("Ada", adjust={"seen": "330, 348", "find": "a lost umbrella", "F": "+2"})
    result = game.play(added, Ada="PLAN SAIL EUROPE")
    assert [number for number, _ in result.public.new_hexes] == [330, 348]
    assert "for finds" in diary(result)
    assert game.ada.fame >= 2
