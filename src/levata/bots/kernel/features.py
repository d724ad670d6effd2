"""The network's inputs: sparse binary features, numbered in blocks.

The weights name the blocks. Add new ones and resize none, so that older weights can grow to fit.
"""

from math import prod

from levata.bots.kernel import layout as d
from levata.bots.kernel.jit import Shorts, inline

# A row of features: where the position's end, those, and then a fixed number for each move.
MOVE_FEATURES_AT = 160
FEATURES_PER_MOVE = 20
CHANCES_AT = 11  # of a card's features, the rest come from `chance_features`
FEATURES_SIZE = MOVE_FEATURES_AT + d.MOST_MOVES * FEATURES_PER_MOVE


class _Blocks(dict[str, int]):
    """Each block's size, by name."""

    def __call__(self, name: str, *choices: int) -> int:
        first = sum(self.values())
        self[name] = prod(choices)
        return first


POSITION_BLOCKS = _position = _Blocks()
TABLE = _position("table", 5, 8)
PLACE = _position("place", 2, 5, 6)
HOUSE = _position("house", 5)
BASE_POINTS = _position("base points", 5)
BIDS_SO_FAR = _position("bids so far", 6, 13)
OWN_NEED = _position("own need", 8, 10)
OWN_BID = _position("own bid", 9)
SPARE_TRICKS = _position("spare tricks", 9)
BEST_CARD = _position("best card", 3, 8)
WAYS = _position("ways to win and lose", 4, 4)
TAKER_NEED = _position("taker's need", 5)
FOREHEAD_WINS = _position("forehead wins", 2, 16)
FOREHEAD_BEST = _position("forehead best", 5, 2)
LENGTHS = _position("suit lengths", 6, 6, 13)
FROM_TOP = _position("cards from the top", 6, 3, 12)
FROM_BOTTOM = _position("cards from the bottom", 6, 3, 8)
THEIR_BID = _position("their bid", 2, 5, 6)
THEIR_NEED = _position("their need", 5, 3, 8)
THEIR_VOID = _position("their void", 5, 6, 2)
THEIR_LAST = _position("their last card", 5, 6, 4, 3)
THEIR_PLAY = _position("their every card", 5, 6, 4, 2, 3)
THEIR_UNLIKELY = _position("their unlikely cards", 5, 6, 5)
TOP_WINS = _position("top wins", 6, 8)
LOW_WINS = _position("low wins", 6, 8)
OWN_SPARE = _position("own spare tricks", 4, 17)

MOVE_BLOCKS = _move = _Blocks()
BID_FILLER = _move("bid filler", 7)  # a bid has only three features of its own
_move("more bid filler", FEATURES_PER_MOVE - 10)
BID_NUMBER = _move("bid", 9)
BID_OF_CARDS = _move("bid of cards", 8, 9)
BID_SUMS_TO = _move("bids' sum", 6, 13)
CARD_ABOVE = _move("unseen above", 3, 3, 12)
CARD_BENEATH = _move("unseen beneath", 3, 3, 12)
CARD_SUIT = _move("suit", 6, 4)
CARD_EFFECT = _move("effect", 3, 5, 2, 3)
CARD_AMONG_OWN = _move("among own", 3, 3, 4, 4)
CARD_LENGTHS = _move("lengths", 2, 5, 13)
CARD_DANGER = _move("voids behind", 3, 3, 3, 3)
CARD_EDGE = _move("highest or lowest", 3, 5, 2, 2)
CARD_THREATS = _move("threats behind", 2, 2, 5, 3, 3)
CARD_RIVALS = _move("needs behind", 2, 2, 5, 4, 2)
CARD_COMBINATION = _move("suit combination", 2, 2, 6, 64)
WINS_NOW = _move("wins now", 2, 5, 12)
GOES_TO = _move("goes to", 2, 3, 6, 6)
SPARE_AFTER = _move("spare tricks after", 2, 4, 17)
WINS_LED = _move("wins led", 2, 3, 6, 6)
WINS_NEXT = _move("wins next", 2, 3, 12)
WINS_LATER = _move("wins later", 2, 3, 6, 6)
THEIR_SUIT = _move("their suit", 2, 2, 3, 3, 6, 3)


@inline
def add(features: Shorts, at: int, feature: int) -> int:
    features[at] = feature
    return at + 1


@inline
def within(value: int, low: int, high: int) -> int:
    """The value clamped to a range, and counted from its start."""
    return min(max(value, low), high) - low


@inline
def band(chance: float, bands: int) -> int:
    """The nearest of so many even steps from 0 to 1."""
    return within(int(chance * (bands - 1) + 0.5), 0, bands - 1)


@inline
def need_class(wanted: int, left: int) -> int:
    """Too many tricks, just enough, wants some, wants all, can't get enough."""
    return min(max(wanted + 1, 0), 2) + int(wanted >= left) + int(wanted > left)
