"""What the ending of a deal is worth to a seat, over the whole game."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.zero import in_last_third, suspicion, zero_chances
from levata.rules import Rules, View
from levata.rules.scoring import deal_points, extend_run

Floats: TypeAlias = NDArray[np.float64]

MADE_RATE = 0.62  # of a good player's bids
DEAL_SPREAD = 2.7  # how far a deal moves the race, as the scale of a logistic curve
WIN_POINTS = 100  # what a win is worth in the last deal; it is shared among the deals left before
WITHIN_REACH = 0.03  # a smaller chance of 0 is not worth a thought


class Worth(NamedTuple):
    """Of each ending, or on average, for the seat on turn."""

    made: Floats
    points: Floats
    """Its points in this deal, streaks included."""
    margin: Floats
    """Its points for the bid, less the others' mean."""
    value: Floats
    """The margin, with streaks paid and to come, and the chance of winning the game."""


@lru_cache(maxsize=1 << 15)
def _prospects(rules: Rules, players: int, sizes: tuple[int, ...], run: int) -> float:
    """The streak points to be expected from the deals to come."""
    if not sizes or not rules.streaks:
        return 0.0
    expected = 0.0
    for made, chance in ((True, MADE_RATE), (False, 1 - MADE_RATE)):
        after, paid = extend_run(rules, players, sizes[0], run, made)
        expected += chance * (paid + _prospects(rules, players, sizes[1:], after))
    return expected


def _less_the_others(points: Floats, seat: int) -> Floats:
    players: int = points.shape[-1]
    margin: Floats = (points[..., seat] * players - points.sum(axis=-1)) / (players - 1)
    return margin


class Stakes:
    def __init__(self, view: View, seat: int, may_steer: bool) -> None:
        rules, players, sizes = view.rules, view.players, view.rules.deal_sizes(view.players)
        self._seat, self._later = seat, tuple(sizes[len(view.sheet) + 1 :])
        self._totals = np.array(view.totals)

        # Each table is by seat, bid and tricks taken.
        off = abs(np.arange(9)[:, None] - np.arange(9))
        plain = np.array(
            [
                [deal_points(rules, bid, miss) for miss in row]
                for bid, row in enumerate(off.tolist())
            ]
        )
        self._plain = plain.astype(float)
        self._points, self._runs = np.zeros((2, players, 9, 9))
        self.wishes = np.zeros((players, 9, 9))
        """The chance of ending the game on 0, for a seat that tries."""
        for player, total in enumerate(view.totals):
            for made, where in ((True, off == 0), (False, off > 0)):
                run, paid = extend_run(rules, players, view.cards, view.runs[player], made)
                self._points[player, where] = points = plain[where] + paid
                self._runs[player, where] = _prospects(rules, players, self._later[:24], run)
                self.wishes[player, where] = zero_chances(
                    rules, players, self._later, total + points, run
                )

        self._may_steer, last_third = may_steer, in_last_third(view)
        self.steering = [self._temptation(view, player, last_third) for player in range(players)]
        """Each seat's chance of playing for 0. This seat's own is 0 or 1."""
        self._win_points = 0.0
        if max(self.steering) > 0.3:
            self._win_points = WIN_POINTS
        elif last_third:
            self._win_points = WIN_POINTS / (1 + len(self._later))
        self.plain = not self._win_points and not rules.streaks
        """Whether only the deal's own points matter, as the network assumes."""

    def _temptation(self, view: View, player: int, last_third: bool) -> float:
        sizes, total, run = (view.cards, *self._later), view.totals[player], view.runs[player]
        reach = float(zero_chances(view.rules, view.players, sizes, total, run))
        if reach < WITHIN_REACH:
            return 0.0
        better_off = reach > self._race(self._totals.astype(float), len(sizes))[player]
        suspected = suspicion(view, player)
        if player == self._seat:
            return float(self._may_steer and better_off and (last_third or suspected > 0.5))
        return max(suspected, 0.4 if better_off and last_third else 0.0)

    @staticmethod
    def _race(totals: Floats, deals_left: int) -> Floats:
        """Each seat's chance of the most points."""
        leads = totals - totals.max(axis=-1, keepdims=True)
        odds = np.exp(leads / max(DEAL_SPREAD * deals_left**0.5, 0.01))
        chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
        return chances

    def _winning(self, totals: Floats, wishes: Floats) -> Floats:
        zeros = wishes * self.steering if self._later else wishes
        own, others = zeros[:, self._seat] * self._may_steer, np.delete(zeros, self._seat, axis=1)
        by_points = self._race(totals, len(self._later))[:, self._seat] * (1 - others).prod(axis=1)
        chances: Floats = own / (1 + others.sum(axis=1)) + (1 - own) * by_points
        return chances

    def worth(self, endings: NDArray[np.int64]) -> Worth:
        seat, bids, tricks = self._seat, endings[:, 0], endings[:, 1]
        where = (np.arange(len(self._totals)), bids, tricks)
        points = self._points[where].astype(float)
        banked = points + self._runs[where]
        value = _less_the_others(banked, seat) * (0.05 if self.steering[seat] else 1)
        if self._win_points:
            value += self._win_points * self._winning(self._totals + banked, self.wishes[where])
        made = (bids[:, seat] == tricks[:, seat]).astype(float)
        margin = _less_the_others(self._plain[bids, tricks], seat)
        return Worth(made, points[:, seat], margin, value)
