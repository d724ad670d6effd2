"""Playing a deal to its end in imagined worlds. Each seat moves by what it alone could see."""

import math
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import scramble
from levata.bots.kernel.choosing import drawn, favourite
from levata.bots.kernel.deal import Deal
from levata.bots.kernel.habit import by_habit, likely_tricks
from levata.bots.kernel.jit import entry, hot, inner
from levata.bots.kernel.network import Desk, think
from levata.bots.kernel.worlds import STYLES, Worlds

# By seat, bid and tricks taken: the chance of ending the game on exactly 0 after this deal.
Wishes: TypeAlias = NDArray[np.float64]


@hot
def _nearness(tricks: int, expected: float) -> float:
    return math.exp(-((tricks - expected) ** 2))


@inner
def _take_aim(deal: Deal, seat: int, wishes: Wishes) -> None:
    """Have a steering seat play for the tricks that suit it best, of those within its reach."""
    taken, expected, best = deal[d.TAKEN + seat], likely_tricks(deal, seat), 0.0
    for more in range(deal[d.TRICKS_LEFT] + 1):
        wish = wishes[seat, deal[d.BID + seat], taken + more] * _nearness(more, expected)
        if wish > best:
            best, deal[d.AIM + seat] = wish, taken + more


@inner
def _steering_bid(deal: Deal, wishes: Wishes) -> int:
    seat, best, most = deal[d.TURN], 0, -1.0
    expected = likely_tricks(deal, seat)
    for bid in range(deal[d.CARDS] + 1):
        wish = 0.0
        for tricks in range(deal[d.CARDS] + 1):
            wish += wishes[seat, bid, tricks] * _nearness(tricks, expected)
        if wish > most and (d.legal_bids(deal) >> bid) & 1:
            best, most = bid, wish
    return best


@inner
def _finish(desk: Desk, deal: Deal, own_seat: int, wishes: Wishes, seed: int) -> None:
    while deal[d.TRICKS_LEFT]:
        seat, luck = deal[d.TURN], d.luck_of(deal, seed)
        if deal[d.STYLE + seat] == d.HABIT:
            d.play(deal, by_habit(deal, luck))
        elif deal[d.STYLE + seat] == d.STEERING and deal[d.TO_BID]:
            d.make_bid(deal, _steering_bid(deal, wishes))
            _take_aim(deal, seat, wishes)
        else:
            choices = think(desk, deal)
            own = seat == own_seat
            index = favourite(desk, choices) if own else drawn(desk, deal, choices, luck)
            d.play(deal, desk.moves[index])


@entry
def play_out(
    desk: Desk,
    now: Deal,
    move: int,
    aim: int,
    worlds: Worlds,
    wishes: Wishes,
    endings: NDArray[np.int64],
    deal: Deal,
    seed: int,
) -> None:
    """Make the move in each world and play on for `aim` tricks. An ending is bids, then tricks."""
    own_seat = now[d.TURN]
    for number in range(len(worlds)):
        d.copy(now, deal)
        for seat in range(deal[d.PLAYERS]):
            deal[d.HAND + seat] |= worlds[number, seat]
            deal[d.STYLE + seat] = worlds[number, STYLES + seat]
            if deal[d.STYLE + seat] == d.STEERING and deal[d.BID + seat] >= 0:
                _take_aim(deal, seat, wishes)
        d.play(deal, move)
        deal[d.AIM + own_seat] = aim
        _finish(desk, deal, own_seat, wishes, scramble(seed + number))
        for seat in range(deal[d.PLAYERS]):
            endings[number, 0, seat] = deal[d.BID + seat]
            endings[number, 1, seat] = deal[d.TAKEN + seat]
