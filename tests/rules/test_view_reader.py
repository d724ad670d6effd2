import pytest

from levata import BadView, View
from tests.rules.games import prepared

VIEW = prepared(["AS 9S", "KS 9H", "TH AD"], "QH", 1, 1, 1, "AS").view(1).to_json()


def test_a_view_needs_none_of_the_servers_keys_and_may_have_others():
    extras = ("turn", "totals", "winners", "previous")
    bare = {key: value for key, value in VIEW.items() if key not in extras}
    assert View.from_json(bare | {"clock": 3}).to_json() == VIEW


def test_a_position_need_not_fit_the_schedule():
    assert View.from_json(VIEW | {"rules": "classic"}).legal == ("KS",)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"legal": ["9H"]}, "legal"),
        ({"seat": 2}, "not this seat's turn"),
        ({"hands": [None, None, None]}, "own cards"),
        ({"hands": [None, ["KS"], None]}, "of size 2"),
        ({"hands": [None, ["KS", "AS"], None]}, "AS is dealt twice"),
        ({"hands": [None, ["KS", "7H"], None]}, "not a card of the pack"),
        ({"bids": [None, 1, 1]}, "from the dealer's left"),
        ({"bids": [1, 1, None]}, "plays"),
        ({"plays": ["AS", "9H"], "hands": [None, ["KS"], None]}, "must follow suit"),
    ],
)
def test_an_impossible_position_is_refused(changes, cause):
    with pytest.raises(BadView, match=cause):
        View.from_json(VIEW | changes)
