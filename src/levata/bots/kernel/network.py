"""The network: for each move, how much it likes it and what it expects the deal to bring.

The position's facts go through a trunk, once. Each move's own facts are added to the trunk's
result, and go through a small head that all moves share. Most neurons are 0, and are skipped.
"""

import math
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel import facts as f
from levata.bots.kernel.bits import lowest
from levata.bots.kernel.deal import Deal, Numbers
from levata.bots.kernel.facts import Facts
from levata.bots.kernel.jit import entry, hot, inner
from levata.bots.kernel.lanes import (
    NEURON_ONE,
    WEIGHT_ONE,
    WORD,
    add_rows,
    fire,
    weigh_64,
    weigh_128,
)
from levata.bots.kernel.position_facts import describe

FIRST, TRUNK, JOINT, HEAD = 384, 256, 128, 64
OUTPUT_SCALE = 4.0

# In the order stored. A layer's first row holds its biases; `move` and `output` have none.
LAYERS = {
    "position": (1 + f.POSITION_FACTS, FIRST),
    "second": (1 + FIRST, TRUNK),
    "third": (1 + TRUNK, TRUNK),
    "joint": (1 + TRUNK, JOINT),
    "move": (f.MOVE_FACTS, JOINT),
    "head": (1 + JOINT, HEAD),
    "output": (2, HEAD),
}
_POSITION, _SECOND, _THIRD, _JOINT, _MOVE, _HEAD, _OUTPUT, _ = accumulate(
    (rows * columns for rows, columns in LAYERS.values()), initial=0
)
_HERE, _THERE = 0, FIRST  # layers take turns in the two halves of the desk's neurons


class Desk(NamedTuple):
    """The weights, and room for one thread to think in. `think` leaves its answer here."""

    weights: NDArray[np.int16]
    neurons: NDArray[np.int16]
    live: NDArray[np.int16]
    facts: Facts
    moves: Numbers
    chances: NDArray[np.float32]
    worth: NDArray[np.float32]
    edges: NDArray[np.float64]


def aligned(size: int) -> NDArray[np.int16]:
    """An array that starts on a cache line, so that no wide load straddles two."""
    room = np.zeros(size + 32, np.int16)
    skip = -room.ctypes.data % 64 // 2
    return room[skip : skip + size]


def new_desk(weights: NDArray[np.int16]) -> Desk:
    return Desk(
        weights,
        aligned(2 * FIRST),
        np.zeros(FIRST, np.int16),
        np.zeros(f.FACTS_SIZE, np.int16),
        np.zeros(d.MOST_MOVES, np.int64),
        np.zeros(d.MOST_MOVES, np.float32),
        np.zeros(d.MOST_MOVES, np.float32),
        np.zeros(d.MOST_MOVES),
    )


@hot
def _fire(neurons: NDArray[np.int16], at: int, width: int, live: NDArray[np.int16]) -> int:
    found = np.uint64(0)
    for word in range(0, width, WORD):
        firing = fire(neurons, at + word)
        while firing:
            live[found] = word + lowest(firing)
            found += np.uint64(1)
            firing &= firing - 1
    return int(np.int64(found))


@hot
def _layer(desk: Desk, source: int, inputs: int, layer: int, width: int) -> None:
    live, target = _fire(desk.neurons, source, inputs, desk.live), FIRST - source
    for tile in range(0, width, 2 * WORD):
        first = layer + width + tile
        weigh_128(desk.neurons, target + tile, source, desk.weights, first, width, desk.live, live)


@entry
def evaluate(desk: Desk, facts: Facts, choices: int) -> None:
    """Fill the desk's `chances` and `worth` for the moves that the facts describe."""
    weights, neurons, chances = desk.weights, desk.neurons, desk.chances
    for tile in range(0, FIRST, 2 * WORD):
        biases = _POSITION + tile
        add_rows(neurons, tile, weights, biases, weights, biases + FIRST, FIRST, facts, 1, facts[0])
    _layer(desk, _HERE, FIRST, _SECOND, TRUNK)
    _layer(desk, _THERE, TRUNK, _THIRD, TRUNK)
    _layer(desk, _HERE, TRUNK, _JOINT, JOINT)
    top = -np.inf
    for move in range(choices):
        begin = f.MOVE_FACTS_AT + move * f.FACTS_PER_MOVE
        end = begin + f.FACTS_PER_MOVE
        add_rows(neurons, _HERE, neurons, _THERE, weights, _MOVE, JOINT, facts, begin, end)
        live = _fire(neurons, _HERE, JOINT, desk.live)
        weigh_64(neurons, JOINT, _HERE, weights, _HEAD + HEAD, HEAD, desk.live, live)
        firing = fire(neurons, JOINT)
        liking = worth = 0
        while firing:
            neuron = lowest(firing)
            firing &= firing - 1
            liking += neurons[JOINT + neuron] * weights[_OUTPUT + neuron]
            worth += neurons[JOINT + neuron] * weights[_OUTPUT + HEAD + neuron]
        chances[move] = liking * (OUTPUT_SCALE / (NEURON_ONE * WEIGHT_ONE))
        desk.worth[move] = worth * (OUTPUT_SCALE / (NEURON_ONE * WEIGHT_ONE))
        top = max(top, chances[move])
    total = 0.0
    for move in range(choices):
        chances[move] = math.exp(np.float32(chances[move] - top))
        total += chances[move]
    for move in range(choices):
        chances[move] /= total


@inner
def list_moves(deal: Deal, moves: Numbers) -> int:
    """The moves that differ, in rising order. Of cards that do the same, only the lowest."""
    allowed, choices = d.legal(deal), 0
    walls = deal[d.UNPLAYED] & ~deal[d.HAND + deal[d.TURN]]
    if deal[d.IN_TRICK]:
        walls |= 1 << deal[d.BEST]
    while allowed:
        move = moves[choices] = lowest(allowed)
        choices += 1
        allowed &= allowed - 1
        if not deal[d.TO_BID]:
            higher = walls & d.above(move)
            allowed &= ~(d.above(move) & ((higher & -higher) - 1))
    return choices


@entry
def think(desk: Desk, deal: Deal) -> int:
    """List the moves of the seat on turn and, if there are several, judge them. Says how many."""
    choices = list_moves(deal, desk.moves)
    if choices > 1:
        describe(deal, desk.moves, choices, desk.facts)
        evaluate(desk, desk.facts, choices)
    else:
        desk.chances[0] = 1
    return choices
