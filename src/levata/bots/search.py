"""Weighing a seat's moves by playing each one out in the same imagined worlds."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from levata.bots.base import chance_for
from levata.bots.beliefs import Beliefs, new_seed
from levata.bots.kernel.choosing import hunch
from levata.bots.kernel.network import new_desk, think
from levata.bots.kernel.playouts import play_out
from levata.bots.position import Position, number_of
from levata.bots.stakes import Floats, Stakes, Worth
from levata.bots.weights import shipped_weights
from levata.rules import Move, View


@dataclass(eq=False)
class Option:
    moves: tuple[Move, ...]
    """Legal moves that do the same, the lowest first."""
    aim: int
    """The tricks to play for afterwards: the bid, unless the seat is steering to 0."""
    hunch: float
    """The points that the network thinks it gives up: 0 for its favourite, else negative."""
    results: Floats = field(default_factory=lambda: np.zeros((len(Worth._fields), 0)))

    @property
    def worlds(self) -> int:
        return int(self.results.shape[1])

    @property
    def worth(self) -> Worth:
        """In each world played so far."""
        return Worth(*self.results)


class Search:
    """One seat's thinking about one position. The same view and seed give the same results."""

    def __init__(
        self, view: View, seed: int, may_steer: bool = False, reads_moves: bool = True
    ) -> None:
        assert view.seat is not None
        self._view, self._seat = view, view.seat
        self._rng = np.random.default_rng(chance_for(view, seed).getrandbits(64))
        self._desk, self._position = new_desk(shipped_weights()), Position.of(view)
        self.stakes = Stakes(view, view.seat, may_steer)
        steering = self.stakes.steering
        self._beliefs = Beliefs(self._desk, self._position, steering, self._rng, reads_moves)
        self.options = self._plain_options()
        self.steering_options = self._steering_options() if self.stakes.steering[view.seat] else []

    def play(self, options: Sequence[Option], worlds: int) -> None:
        """Play these options out in new worlds. One that is left out can't be taken up later."""
        imagined, seed = self._beliefs.imagine(worlds), new_seed(self._rng)
        now, wishes = self._position.now, self.stakes.wishes
        endings = np.zeros((worlds, 2, self._view.players), np.int64)
        for option in options:
            move = number_of(option.moves[0])
            play_out(self._desk, now, move, option.aim, imagined, wishes, endings, now.copy(), seed)
            option.results = np.hstack([option.results, self.stakes.worth(endings)])

    def _plain_options(self) -> list[Option]:
        desk, bid = self._desk, self._view.bids[self._seat]
        choices = think(desk, self._position.now)
        alike: dict[int, list[Move]] = {}
        for move in sorted(self._view.legal, key=number_of):
            place = int(desk.moves[:choices].searchsorted(number_of(move), side="right")) - 1
            alike.setdefault(place, []).append(move)
        hunches = {place: hunch(desk, place) for place in alike}
        top = max(hunches.values())
        return [
            Option(tuple(moves), int(moves[0] if bid is None else bid), hunches[place] - top)
            for place, moves in alike.items()
        ]

    def _steering_options(self) -> list[Option]:
        """Each move again, with the numbers of tricks that would suit a total of 0 best."""
        view, wishes = self._view, self.stakes.wishes[self._seat]
        bid, taken = view.bids[self._seat], view.taken[self._seat]
        if bid is None:
            natural = sorted(self.options, key=lambda option: -option.hunch)[:2]
            aims = range(2) if view.cards == 1 else [option.aim for option in natural]
            pairs = [(option, aim) for option in self.options for aim in aims]
            pairs = sorted(pairs, key=lambda pair: -wishes[pair[0].aim, pair[1]])[:8]
        else:
            aims = sorted(range(taken, taken + len(view.hand) + 1), key=lambda t: -wishes[bid, t])
            pairs = [(option, aim) for option in self.options for aim in aims[:3]]
        return [
            Option(option.moves, aim, option.hunch) for option, aim in pairs if aim != option.aim
        ]
