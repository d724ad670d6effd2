"""A player who plans for a total of exactly 0 from the first deal."""

from dataclasses import replace

import numpy as np

from levata import Move, View
from levata.bots import make_bot
from levata.bots.stakes import Stakes


class Planner:
    """Asks `medium` what its hand should take, then bids so that taking that suits the plan."""

    def __init__(self) -> None:
        self._medium = make_bot("medium", 0)
        self._aim = 0

    def choose(self, view: View) -> Move:
        assert view.seat is not None
        if not view.bidding:
            bids = (*view.bids[: view.seat], self._aim, *view.bids[view.seat + 1 :])
            return self._medium.choose(replace(view, bids=bids))
        self._aim = int(self._medium.choose(replace(view, legal=tuple(range(view.cards + 1)))))
        nearness = np.exp(-1.3 * (np.arange(view.cards + 1) - self._aim) ** 2)
        wishes = Stakes(view, view.seat, may_steer=True).wishes[view.seat, :, : view.cards + 1]
        return max(view.legal, key=lambda bid: (wishes[int(bid)] @ nearness, bid == self._aim))
