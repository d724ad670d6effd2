"""Reading a rival: how likely its moves so far were, for a hand that it might hold."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import scramble
from levata.bots.kernel.deal import Deal, Numbers
from levata.bots.kernel.habit import by_habit
from levata.bots.kernel.jit import hot, inner
from levata.bots.kernel.network import Desk, think

# Others are far less sure of the best move than the network is. These figures did best at picking
# the true hand out of 32, over games of the weaker levels.
SOUND, CARELESS = 0.25, 0.06  # the powers to which the network's chances are raised
CARELESS_SHARE = 0.4  # of selfish players
# The share of moves that nothing explains, so that no move can rule out the truth.
SOUND_ODD, CARELESS_ODD, HABIT_ODD = 0.03, 0.15, 0.3

REMEMBERED = 1 << 13


class Evidence(NamedTuple):
    """The moves so far, and the hands already weighed against them."""

    start: Deal
    history: Numbers
    shares: NDArray[np.float64]
    """By seat and style: the chance of that style, before this deal."""
    hands: Numbers
    fits: NDArray[np.float64]
    """For each of `hands`, by style: the chance of that style and of the moves made."""
    deal: Deal


def new_evidence(start: Deal, history: Numbers, shares: NDArray[np.float64]) -> Evidence:
    hands, fits = np.zeros(REMEMBERED, np.int64), np.zeros((REMEMBERED, shares.shape[1]))
    return Evidence(start, history, shares, hands, fits, start.copy())


@hot
def _place(desk: Desk, choices: int, move: int) -> int:
    """Which of the listed moves stands for this one."""
    place = 0
    while place + 1 < choices and desk.moves[place + 1] <= move:
        place += 1
    return place


@inner
def _chance(desk: Desk, choices: int, place: int, power: float, odd: float) -> float:
    total = own = 0.0
    for index in range(choices):
        liking = desk.chances[index] ** np.float32(power)
        total += liking
        own = liking if index == place else own
    return (1 - odd) * own / total + odd / choices


@inner
def _habit_chance(desk: Desk, deal: Deal, choices: int, place: int) -> float:
    moods, liked = 3 if deal[d.TO_BID] else 1, 0.0
    for mood in range(moods):
        liked += (_place(desk, choices, by_habit(deal, 0.1 + 0.4 * mood)) == place) / moods
    return (1 - HABIT_ODD) * liked + HABIT_ODD / choices


@inner
def weigh(desk: Desk, evidence: Evidence, seat: int, holder: int, hand: int) -> int:
    """The row of `fits` for the seat's moves, had it seen these hidden cards with the holder."""
    key = hand | (seat + 1) << 12
    row = int(scramble(key) & (REMEMBERED - 1))
    if evidence.hands[row] == key:
        return row
    deal, sound, careless, habit = evidence.deal, 1.0, 1.0, 1.0
    d.copy(evidence.start, deal)
    deal[d.HAND + holder] |= hand
    deal[d.STYLE + seat] = d.SELFISH
    for move in evidence.history:
        choices = think(desk, deal) if deal[d.TURN] == seat else 1
        if choices > 1:
            place = _place(desk, choices, move)
            sound *= _chance(desk, choices, place, SOUND, SOUND_ODD)
            careless *= _chance(desk, choices, place, CARELESS, CARELESS_ODD)
            habit *= _habit_chance(desk, deal, choices, place)
        d.play(deal, move)
    shares, fits = evidence.shares, evidence.fits
    fits[row, d.RIVAL] = shares[seat, d.RIVAL] * sound
    fits[row, d.SELFISH] = shares[seat, d.SELFISH] * (sound + CARELESS_SHARE * (careless - sound))
    fits[row, d.HABIT] = shares[seat, d.HABIT] * habit
    fits[row, d.STEERING] = shares[seat, d.STEERING] * careless
    evidence.hands[row] = key
    return row
