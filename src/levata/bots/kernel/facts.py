"""The facts that the network can be told, each a number. The weights depend on these numbers."""

from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.jit import hot

Facts: TypeAlias = NDArray[np.int16]

# A row of facts: where the position's end, those, and then a fixed number for each move.
MOVE_FACTS_AT = 112
FACTS_PER_MOVE = 8
FACTS_SIZE = MOVE_FACTS_AT + d.MOST_MOVES * FACTS_PER_MOVE


class _Numbering:
    def __init__(self) -> None:
        self.size = 0

    def __call__(self, *choices: int) -> int:
        first, self.size = self.size, self.size + prod(choices)
        return first


_position, _move = _Numbering(), _Numbering()
TABLE = _position(4, 8)
PLACE = _position(2, 4, 6)
HOUSE = _position(5)
BIDS_SO_FAR = _position(6, 13)
OWN_NEED = _position(8, 10)
OWN_BID = _position(9)
SPARE_TRICKS = _position(9)
BEST_CARD = _position(3, 8)
WAYS = _position(4, 4)
TAKER_NEED = _position(5)
FOREHEAD_WINS = _position(2, 16)
FOREHEAD_BEST = _position(5, 2)
LENGTHS = _position(6, 6, 13)
FROM_TOP = _position(6, 3, 12)
FROM_BOTTOM = _position(6, 3, 8)
THEIR_BID = _position(2, 5, 6)
THEIR_NEED = _position(5, 3, 8)
THEIR_VOID = _position(5, 6, 2)
THEIR_LAST = _position(5, 6, 4, 3)
POSITION_FACTS = _position.size

BID_FACTS = _move(FACTS_PER_MOVE - 3)
BID_NUMBER = _move(9)
BID_OF_CARDS = _move(8, 9)
BID_SUMS_TO = _move(6, 13)
CARD_ABOVE = _move(3, 3, 12)
CARD_BENEATH = _move(3, 3, 12)
CARD_SUIT = _move(6, 4)
CARD_EFFECT = _move(3, 5, 2, 3)
CARD_AMONG_OWN = _move(3, 3, 4, 4)
CARD_LENGTHS = _move(2, 5, 13)
CARD_DANGER = _move(3, 3, 3, 3)
CARD_EDGE = _move(3, 5, 2, 2)
MOVE_FACTS = _move.size


@hot
def add(facts: Facts, at: int, fact: int) -> int:
    facts[at] = fact
    return at + 1


@hot
def within(value: int, low: int, high: int) -> int:
    """The value's place, from 0, in a range that it is pressed into."""
    return min(max(value, low), high) - low


@hot
def urge_of(wanted: int, left: int) -> int:
    """Too many tricks, just enough, wants some, wants all, can't get enough."""
    return min(max(wanted + 1, 0), 2) + int(wanted >= left) + int(wanted > left)
