"""Ending on exactly 0: how well placed a player is for it, and who seems to be trying."""

from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from levata.rules import Rules, View
from levata.rules.scoring import deal_points

FARTHEST = 200

# How often a bid is made, missed by one, and missed by more.
_HONEST = (0.55, 0.38, 0.07)
_STEERING = (0.25, 0.45, 0.30)


def _outcomes(cards: int, aim: int) -> dict[int, float]:
    """The tricks that a player takes when playing for the number that the hand suggests."""
    sure = 0.8 if cards == 1 else 0.6
    slips = [tricks for tricks in (aim - 1, aim + 1) if 0 <= tricks <= cards]
    return {aim: sure} | {tricks: (1 - sure) / len(slips) for tricks in slips}


@lru_cache(maxsize=1024)
def _table(scoring: Rules, players: int, sizes: tuple[int, ...]) -> NDArray[np.float64]:
    totals = np.arange(-FARTHEST, FARTHEST + 1)
    if not sizes:
        return np.where(totals == 0, 1.0, 0.0)
    cards, chances = sizes[0], np.zeros(len(totals))
    for aim in range(cards + 1):
        by_bid = np.zeros((cards + 1, len(totals)))
        for bid in range(cards + 1):
            for tricks, share in _outcomes(cards, aim).items():
                after = totals + deal_points(scoring, bid, tricks - bid)
                by_bid[bid] += share * _table(scoring, players, sizes[1:]).take(
                    after + FARTHEST, mode="clip"
                )
        dealt = comb(cards, aim) * (players - 1) ** (cards - aim) / players**cards
        chances += dealt * by_bid.max(axis=0)
    chances[[0, -1]] = 0
    return chances


def zero_chances(
    rules: Rules, players: int, sizes: tuple[int, ...], totals: NDArray[np.int64]
) -> NDArray[np.float64]:
    """For each total, the chance that a player who tries ends on 0 after deals of these sizes."""
    return _table(Rules(scoring=rules.scoring), players, sizes).take(totals + FARTHEST, mode="clip")


def suspicion(view: View, seat: int) -> float:
    """The chance that the seat has been missing its bids on purpose, by the sheet."""
    odds = 0.05
    for row in view.sheet:
        off = min(abs(row.bids[seat] - row.tricks[seat]), 2)
        odds *= _STEERING[off] / _HONEST[off]
    return odds / (1 + odds)
