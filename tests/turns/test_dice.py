import hmac
from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from zine.turns.dice import Dice


def test_a_player_can_check_a_roll_by_the_documented_method():
    dice = Dice("sesame", "3")
    total = dice.roll("Gerard", "duel", 2)
    messages = [b'["3", "Gerard", "duel", 0]', b'["3", "Gerard", "duel", 1]']
    faces = tuple(int(hmac.new(b"sesame", m, "sha256").hexdigest(), 16) % 6 + 1 for m in messages)
    assert (dice.log, total) == ([("Gerard", "duel", 6, faces)], sum(faces))


@given(st.lists(st.tuples(st.text(max_size=3), st.text(max_size=3))))
def test_other_rolls_leave_a_roll_alone(others):
    dice = Dice("sesame", "1")
    for actor, purpose in others:
        dice.roll(actor, purpose)
    assert dice.roll("Gerard", "duel", 9, 100) == Dice("sesame", "1").roll("Gerard", "duel", 9, 100)


def test_repeated_rolls_are_fair():
    dice = Dice("sesame", "1")
    counts = Counter(dice.roll("Gerard", "duel") for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())
