"""Ending on exactly 0: how well placed a player is for it, and who seems to be trying."""

from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from levata.rules import Rules, View
from levata.rules.scoring import deal_points, extend_run

FARTHEST = 200
STREAKS_AHEAD = 4  # further from the end, a player has time to make up for them

# How often a bid is made, missed by one, and missed by more.
_HONEST = (0.55, 0.38, 0.07)
_STEERING = (0.25, 0.45, 0.30)


def _outcomes(cards: int, aim: int) -> dict[int, float]:
    """The tricks that a player takes when playing for the number that the hand suggests."""
    sure = 0.8 if cards == 1 else 0.6
    slips = [tricks for tricks in (aim - 1, aim + 1) if 0 <= tricks <= cards]
    return {aim: sure} | {tricks: (1 - sure) / len(slips) for tricks in slips}


def _table(rules: Rules, players: int, sizes: tuple[int, ...], run: int) -> NDArray[np.float64]:
    if len(sizes) > STREAKS_AHEAD or not rules.streaks:
        rules, run = Rules(scoring=rules.scoring), 0
    return _work_back(rules, players, sizes, run)


@lru_cache(maxsize=2048)
def _work_back(rules: Rules, players: int, sizes: tuple[int, ...], run: int) -> NDArray[np.float64]:
    places = np.arange(2 * FARTHEST + 1)
    if not sizes:
        return np.where(places == FARTHEST, 1.0, 0.0)
    cards, chances, later = sizes[0], np.zeros(len(places)), {}
    for made in (True, False):
        next_run, paid = extend_run(rules, players, cards, run, made)
        later[made] = _table(rules, players, sizes[1:], next_run).take(places + paid, mode="clip")
    for aim in range(cards + 1):
        by_bid = np.zeros((cards + 1, len(places)))
        for bid in range(cards + 1):
            for tricks, share in _outcomes(cards, aim).items():
                after = places + deal_points(rules, bid, tricks - bid)
                by_bid[bid] += share * later[tricks == bid].take(after, mode="clip")
        dealt = comb(cards, aim) * (players - 1) ** (cards - aim) / players**cards
        chances += dealt * by_bid.max(axis=0)
    chances[[0, -1]] = 0
    return chances


def zero_chances(
    rules: Rules, players: int, sizes: tuple[int, ...], totals: ArrayLike, run: int = 0
) -> NDArray[np.float64]:
    """For each total, the chance that a player who tries ends on 0 after deals of these sizes."""
    if not rules.zero_wins:
        return np.zeros(np.shape(totals))
    return _table(rules, players, sizes, run).take(np.add(totals, FARTHEST), mode="clip")


def in_last_third(view: View) -> bool:
    return 3 * len(view.sheet) >= 2 * len(view.rules.deal_sizes(view.players))


def suspicion(view: View, seat: int) -> float:
    """The chance that the seat has been missing its bids on purpose, by the sheet."""
    odds = 0.05
    for row in view.sheet:
        off = min(abs(row.bids[seat] - row.tricks[seat]), 2)
        odds *= _STEERING[off] / _HONEST[off]
    return odds / (1 + odds)
