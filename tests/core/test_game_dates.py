import pytest

from zine.core.game_dates import check_date

WINTER = range(1618 * 12 + 11, 1619 * 12 + 2)


@pytest.mark.parametrize(
    "text", ["Winter 1618", "orders, WINTER of 1619", "January 1619", "5 March 2027", "I may fall"]
)
def test_this_turn_or_no_heading(text):
    assert check_date(text, "Winter 1618", WINTER, [0]) is None


@pytest.mark.parametrize("text", ["Winter 1617", "Fall", "My autumn orders", "November 1618"])
def test_another_turn(text):
    with pytest.raises(ValueError, match="this turn is Winter 1618"):
        check_date(text, "Winter 1618", WINTER, [0])
