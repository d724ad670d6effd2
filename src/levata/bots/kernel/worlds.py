"""Worlds: ways that the hidden cards might lie, drawn by how well they explain the moves so far.

A world is a row: the hidden cards of each seat, the undealt cards, then each seat's style.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import any_of, below, count, fraction, lowest, scramble
from levata.bots.kernel.deal import Deal, Numbers
from levata.bots.kernel.jit import entry, hot, inner
from levata.bots.kernel.network import Desk
from levata.bots.kernel.reading import Evidence, weigh

Worlds: TypeAlias = NDArray[np.int64]

UNDEALT = 6
STYLES = 7
WORLD_SIZE = 13
ROOM_SIZE = 128

SWEEPS = 4
THREE_HANDS = 0.15  # voids can bar every exchange between two hands, so some steps take three


@hot
def _misfit(now: Deal, holder: int, card: int) -> int:
    return int((now[d.VOID + holder] >> card) & (holder != UNDEALT))


@entry
def mix(world: Numbers, holders: int, now: Deal, sweeps: int, room: Numbers, seed: int) -> None:
    """Reshuffle the world's cards among the set of holders, in keeping with their voids.

    Two or three cards change hands at a time, unless that puts more of them into voids. So a world
    first comes to fit the voids, and then every world that fits them is as likely.
    """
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
            worse = _misfit(now, a, two) - _misfit(now, a, one)
            worse += _misfit(now, b, three) - _misfit(now, b, two)
            worse += _misfit(now, c, one) - _misfit(now, c, three)
            if worse <= 0:
                room[first], room[second], room[third] = two, three, one
    for place in range(size):
        world[room[64 + place]] |= 1 << room[place]


@inner
def _row(desk: Desk, evidence: Evidence, now: Deal, world: Numbers, seat: int) -> int:
    # On the forehead, the hidden card that a rival has seen is that of the seat on turn.
    holder = seat if world[seat] else now[d.TURN]
    return weigh(desk, evidence, seat, holder, world[holder])


@inner
def _fit(desk: Desk, evidence: Evidence, now: Deal, world: Numbers, seats: int) -> float:
    """The chance that the set of seats would have moved as they did."""
    fit = 1.0
    for seat in range(now[d.PLAYERS]):
        if (seats >> seat) & 1:
            row, total = _row(desk, evidence, now, world, seat), 0.0
            for style in range(d.STEERING + 1):
                total += evidence.fits[row, style]
            fit *= total
    return fit


@inner
def _some_of(movers: int, world: Numbers, seed: int) -> int:
    """Whose hands to redeal: few, so that the new world has a fair chance of being kept."""
    first = any_of(movers, seed)
    held, luck = count(world[first]) * (count(movers) - 1), fraction(seed >> 32)
    if not world[first]:
        return movers
    chosen, second = 1 << first, held / max(held + 2 * count(world[UNDEALT]), 1)
    for chance in (second, second * THREE_HANDS):
        seed = scramble(seed)
        if luck < chance and movers != chosen:
            chosen |= 1 << any_of(movers & ~chosen, seed)
    return chosen


@inner
def _style(shares: NDArray[np.float64], row: int, luck: float) -> int:
    total = 0.0
    for style in range(d.STEERING + 1):
        total += shares[row, style]
    luck *= total
    for style in range(d.STEERING):
        luck -= shares[row, style]
        if luck < 0:
            return style
    return d.STEERING


@entry
def wander(
    desk: Desk,
    evidence: Evidence,
    now: Deal,
    movers: int,
    world: Numbers,
    draft: Numbers,
    steps: int,
    worlds: Worlds,
    room: Numbers,
    seed: int,
) -> None:
    """Fill `worlds` from a walk that starts at `world`, reading the moves of the set of movers.

    A step redeals a few hands, and is kept by how much better it explains the moves (Metropolis).
    """
    for number in range(len(worlds)):
        for _ in range(steps):
            seed = scramble(seed)
            seats = _some_of(movers, world, seed) if movers else 0
            for holder in range(UNDEALT + 1):
                draft[holder] = world[holder]
            mix(draft, seats | ~movers, now, SWEEPS, room, scramble(seed + 1))
            bar = fraction(scramble(seed + 2)) * _fit(desk, evidence, now, world, seats)
            if _fit(desk, evidence, now, draft, seats) > bar:
                for holder in range(UNDEALT + 1):
                    world[holder] = draft[holder]
        for holder in range(UNDEALT + 1):
            worlds[number, holder] = world[holder]
        for seat in range(now[d.PLAYERS]):
            luck = fraction(scramble(seed + 3 + seat))
            if (movers >> seat) & 1:
                style = _style(evidence.fits, _row(desk, evidence, now, world, seat), luck)
            else:
                style = _style(evidence.shares, seat, luck)
            worlds[number, STYLES + seat] = style
