"""From the network's judgement of the moves, as `think` leaves it on the desk, to a move."""

import math

from levata.bots.kernel import deal as d
from levata.bots.kernel.deal import Deal
from levata.bots.kernel.jit import entry, hot, inner
from levata.bots.kernel.network import Desk

SOFTNESS = 0.05  # the gap in points that makes the network e times less keen on a move
LOOSENESS = 0.25  # the same for a selfish player, who stands for good players with other tastes


@entry
def hunch(desk: Desk, index: int) -> float:
    """A move's points. The liking is the finer judge of close moves, and the worth of poor ones."""
    return float(0.6 * SOFTNESS * math.log(desk.chances[index] + 1e-30) + 0.4 * desk.worth[index])


@hot
def favourite(desk: Desk, choices: int) -> int:
    """The place of the move that the network likes best."""
    best = 0
    for index in range(1, choices):
        if desk.chances[index] > desk.chances[best]:
            best = index
    return best


@inner
def drawn(desk: Desk, deal: Deal, choices: int, luck: float) -> int:
    """The place of a move drawn in the style of the seat on turn, with `luck` from 0 up to 1."""
    if choices == 1:
        return 0
    loose, total = deal[d.STYLE + deal[d.TURN]] == d.SELFISH, 0.0
    for index in range(choices):
        total += math.exp(hunch(desk, index) / LOOSENESS) if loose else desk.chances[index]
        desk.edges[index] = total
    for index in range(choices - 1):
        if luck * total < desk.edges[index]:
            return index
    return choices - 1
