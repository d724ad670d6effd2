"""Worlds: ways that the hidden cards might lie, and how well each explains the moves so far.

A world is a row: the hidden cards of each seat, the undealt cards, then each seat's style.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import below, fraction, lowest, scramble
from levata.bots.kernel.deal import Deal, Numbers
from levata.bots.kernel.habit import by_habit
from levata.bots.kernel.jit import entry, hot, inner
from levata.bots.kernel.network import Desk, list_moves, think

Worlds: TypeAlias = NDArray[np.int64]

UNDEALT = 6
STYLES = 7
WORLD_SIZE = 13

ODD = 0.06  # the share of moves that nothing explains, so that none can rule out the truth
SHARPNESS = 0.5  # others are less sure of the best move than the network is
FAINT = 0.05  # a world that explains less than this is often dropped unfinished, to save time


@hot
def _misfit(voids: Numbers, holder: int, card: int) -> int:
    return int((voids[holder] >> card) & 1)


@entry
def mix(
    worlds: Worlds, holders: int, voids: Numbers, sweeps: int, room: Numbers, seed: int
) -> None:
    """Reshuffle each world's cards among the set of holders, in keeping with their voids.

    Two or three cards change hands at a time, unless that puts more of them into voids. So a world
    first comes to fit the voids, and then every world that fits them is as likely.
    """
    for world in worlds:
        size = 0
        for holder in range(UNDEALT + 1):
            while (holders >> holder) & 1 and world[holder]:
                room[size], room[64 + size] = lowest(world[holder]), holder
                world[holder] &= world[holder] - 1
                size += 1
        for sweep in range(sweeps):
            for first in range(size):
                seed = scramble(seed)
                second = below(seed, size)
                third = below(seed >> 32, size) if sweep % 2 else second
                if third == first:
                    third = second
                if second == first:
                    continue
                one, two, three = room[first], room[second], room[third]
                a, b, c = room[64 + first], room[64 + second], room[64 + third]
                worse = _misfit(voids, a, two) - _misfit(voids, a, one)
                worse += _misfit(voids, b, three) - _misfit(voids, b, two)
                worse += _misfit(voids, c, one) - _misfit(voids, c, three)
                if worse <= 0:
                    room[first], room[second], room[third] = two, three, one
        for place in range(size):
            world[room[64 + place]] |= 1 << room[place]


@hot
def _place(desk: Desk, choices: int, move: int) -> int:
    """Which of the listed moves stands for this one."""
    place = 0
    while place + 1 < choices and desk.moves[place + 1] <= move:
        place += 1
    return place


@inner
def _chance(desk: Desk, deal: Deal, move: int) -> float:
    """How likely the seat on turn was to make this move."""
    habit = deal[d.STYLE + deal[d.TURN]] == d.HABIT
    choices = list_moves(deal, desk.moves) if habit else think(desk, deal)
    if choices == 1:
        return 1.0
    place, liked, odd = _place(desk, choices, move), 0.0, ODD
    if habit:
        odd *= 3
        for luck in (0.1, 0.5, 0.9):
            liked += (_place(desk, choices, by_habit(deal, luck)) == place) / 3
    else:
        for index in range(choices):
            liked += desk.chances[index] ** SHARPNESS
        liked = desk.chances[place] ** SHARPNESS / liked
    return (1 - odd) * liked + odd / choices


@entry
def explain(
    desk: Desk,
    start: Deal,
    history: Numbers,
    seats: int,
    worlds: Worlds,
    weights: NDArray[np.float64],
    deal: Deal,
    seed: int,
) -> None:
    """Weigh each world by the chance that the set of seats would have moved as they did."""
    for number in range(len(worlds)):
        d.copy(start, deal)
        for seat in range(deal[d.PLAYERS]):
            deal[d.HAND + seat] |= worlds[number, seat]
            deal[d.STYLE + seat] = worlds[number, STYLES + seat]
        weight = 1.0
        for move in history:
            if (seats >> deal[d.TURN]) & 1 and deal[d.STYLE + deal[d.TURN]] != d.STEERING:
                if weight < FAINT:
                    seed = scramble(seed)
                    if fraction(seed) < 0.5:
                        weight = 0.0
                        break
                    weight *= 2
                weight *= _chance(desk, deal, move)
            d.play(deal, move)
        weights[number] = weight
