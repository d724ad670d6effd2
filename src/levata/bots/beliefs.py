"""Imagining the unseen cards, the undealt ones included.

A rival's moves depend on its own hand alone. So the worlds are weighed and redrawn for one rival
at a time, and the hands not yet weighed are shuffled afresh in between (a particle filter). That
keeps far more variety than weighing whole worlds at once.
"""

from collections.abc import Sequence

import numpy as np

from levata.bots.kernel import deal as d
from levata.bots.kernel.deal import Numbers
from levata.bots.kernel.network import Desk
from levata.bots.kernel.worlds import STYLES, UNDEALT, WORLD_SIZE, Worlds, explain, mix
from levata.bots.position import Position

STYLE_SHARES = {d.RIVAL: 0.35, d.SELFISH: 0.4, d.HABIT: 0.25}
DRAFTS = 2  # worlds weighed for each one kept


def new_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(1 << 62))


class Beliefs:
    def __init__(
        self, desk: Desk, position: Position, steering: Sequence[float], rng: np.random.Generator
    ) -> None:
        """`steering` is each seat's chance of playing for a total of 0."""
        self._desk, self._position, self._steering, self._rng = desk, position, steering, rng
        self._seat = int(position.now[d.TURN])
        self._voids = np.append(position.now[d.VOID : d.VOID + UNDEALT], 0)
        self._room = np.zeros(128, np.int64)
        self._holders = sum(1 << seat for seat, held in enumerate(position.hidden) if held)
        self._holders |= 1 << UNDEALT
        self._world = np.zeros((1, WORLD_SIZE), np.int64)
        cards = np.split(np.array(position.unseen, np.int64), np.cumsum(position.hidden))
        for holder, held in zip((*range(len(position.hidden)), UNDEALT), cards, strict=True):
            self._world[0, holder] = (1 << held).sum()

    def imagine(self, count: int, read_moves: bool = True) -> Worlds:
        """Worlds that fit the voids shown and, with `read_moves`, explain the moves made."""
        self._mix(self._world, self._holders, 200)
        worlds = self._world.repeat(count * DRAFTS if read_moves else count, axis=0)
        self._mix(worlds, self._holders, 16)
        now, free = self._position.now, self._holders
        rivals = [seat for seat in range(now[d.PLAYERS]) if seat != self._seat]
        for seat in rivals:
            worlds[:, STYLES + seat] = self._styles(seat, len(worlds))
        movers = [seat for seat in rivals if now[d.BID + seat] >= 0 and read_moves]
        if self._position.hidden[self._seat]:
            # On the forehead, every bid so far speaks of this seat's own card.
            return self._redraw(worlds, sum(1 << seat for seat in movers), count)
        for seat in self._rng.permutation(movers):
            worlds[:, STYLES + seat] = self._styles(seat, len(worlds))
            worlds = self._redraw(worlds, 1 << seat, len(worlds))
            free &= ~(1 << seat)
            self._mix(worlds, free, 4)
        return np.ascontiguousarray(worlds[:: len(worlds) // count])

    def _mix(self, worlds: Worlds, holders: int, sweeps: int) -> None:
        mix(worlds, holders, self._voids, sweeps, self._room, new_seed(self._rng))

    def _styles(self, seat: int, count: int) -> Numbers:
        honest = 1 - self._steering[seat]
        edges = np.cumsum([share * honest for share in STYLE_SHARES.values()])
        return np.array([*STYLE_SHARES, d.STEERING])[edges.searchsorted(self._rng.random(count))]

    def _redraw(self, worlds: Worlds, seats: int, count: int) -> Worlds:
        position, weights = self._position, np.zeros(len(worlds))
        start, history, seed = position.start, position.history, new_seed(self._rng)
        explain(self._desk, start, history, seats, worlds, weights, start.copy(), seed)
        edges = np.cumsum(weights + 1e-30)
        marks = (np.arange(count) + self._rng.random()) / count * edges[-1]
        drawn: Worlds = worlds[edges.searchsorted(marks)]
        return drawn
