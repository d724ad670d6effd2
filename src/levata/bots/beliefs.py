"""Imagining the unseen cards, the undealt ones included.

The worlds come from one long walk. Weighing a batch of random worlds would be simpler, but late in
a deal two or three of them would carry all the weight.
"""

from collections.abc import Sequence
from math import comb

import numpy as np

from levata.bots.kernel import deal as d
from levata.bots.kernel.network import Desk
from levata.bots.kernel.reading import new_evidence
from levata.bots.kernel.worlds import ROOM_SIZE, UNDEALT, WORLD_SIZE, Worlds, mix, wander
from levata.bots.position import Position

STYLE_SHARES = {d.RIVAL: 0.25, d.SELFISH: 0.55, d.HABIT: 0.2}
SETTLING = 16  # worlds passed over, while the walk forgets where it began
FEW_HANDS = 800  # with fewer possible hands, most have been weighed already, and steps are cheap


def new_seed(rng: np.random.Generator) -> int:
    return int(rng.integers(1 << 62))


class Beliefs:
    def __init__(
        self,
        desk: Desk,
        position: Position,
        steering: Sequence[float],
        rng: np.random.Generator,
        reads_moves: bool = True,
    ) -> None:
        """`steering` is each seat's chance of playing for a total of 0."""
        self._desk, self._position, self._rng, now = desk, position, rng, position.now
        shares = np.zeros((len(steering), d.STEERING + 1))
        for seat, chance in enumerate(steering):
            if seat == now[d.TURN]:
                shares[seat, d.RIVAL] = 1
            else:
                shares[seat, list(STYLE_SHARES)] = [s * (1 - chance) for s in STYLE_SHARES.values()]
                shares[seat, d.STEERING] = chance
        self._evidence = new_evidence(position.start, position.history, shares)
        rivals = (seat for seat in range(now[d.PLAYERS]) if seat != now[d.TURN])
        self._movers = sum(1 << seat for seat in rivals if reads_moves and now[d.BID + seat] >= 0)

        unseen = np.array(position.unseen, np.int64)
        cheap = comb(len(unseen), max(position.hidden)) < FEW_HANDS
        self._steps = max(self._movers.bit_count(), 1) * (3 if cheap else 1)
        self._world, self._room = np.zeros(WORLD_SIZE, np.int64), np.zeros(ROOM_SIZE, np.int64)
        cards = np.split(unseen, np.cumsum(position.hidden))
        for holder, held in zip((*range(len(position.hidden)), UNDEALT), cards, strict=True):
            self._world[holder] = (1 << held).sum()
        self._settled = False

    def imagine(self, count: int) -> Worlds:
        """Worlds that fit the voids shown and, if moves are read, explain them."""
        now, world, room = self._position.now, self._world, self._room
        if not self._settled:
            self._settled = True
            mix(world, -1, now, 200, room, new_seed(self._rng))
            self.imagine(SETTLING)
        worlds, seed = np.zeros((count, WORLD_SIZE), np.int64), new_seed(self._rng)
        desk, evidence, draft = self._desk, self._evidence, world.copy()
        wander(desk, evidence, now, self._movers, world, draft, self._steps, worlds, room, seed)
        return worlds
