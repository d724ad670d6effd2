"""Lessons from self-play.

At a choice, every plausible move is played out in the deal as it really lies, with the same luck.
The differences between those results are far less noisy than one result against a baseline, and
playing costs much less than learning does.
"""

from typing import NamedTuple

import numba
import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import below, fraction, scramble
from levata.bots.kernel.choosing import drawn, favourite
from levata.bots.kernel.deal import Deal
from levata.bots.kernel.facts import FACTS_SIZE
from levata.bots.kernel.habit import by_habit
from levata.bots.kernel.jit import inner
from levata.bots.kernel.network import Desk, think

UNLIKELY = 0.02  # a move below this chance is played out only now and then
CURIOSITY = 0.15
OBVIOUS = 0.985  # a choice above this chance is mostly passed over
ODD_MOVES = 0.02  # people play oddly, so the network must know what follows


class Lessons(NamedTuple):
    facts: NDArray[np.int16]
    choices: NDArray[np.int64]
    results: NDArray[np.float32]  # by move; NaN if it was not played out

    def part(self, which: slice | NDArray[np.int64]) -> "Lessons":
        return Lessons(self.facts[which], self.choices[which], self.results[which])


def new_lessons(size: int) -> Lessons:
    return Lessons(
        np.zeros((size, FACTS_SIZE), np.int16),
        np.zeros(size, np.int64),
        np.zeros((size, d.MOST_MOVES), np.float32),
    )


@inner
def _chance(seed: int, number: int) -> float:
    return fraction(scramble(seed + number))


@inner
def _cards(place: int, players: int) -> int:
    """The deal sizes of a whole game, in no order."""
    return 2 + place // 2 if place < 12 else 8 if place < 12 + players else 1


@inner
def _set_table(deal: Deal, seed: int) -> None:
    size = _chance(seed, 1)
    players = 3 + int(size > 0.22) + int(size > 0.72) + int(size > 0.88)
    cards = _cards(below(scramble(seed + 2), 3 * players + 12), players)
    deal[d.MUST_TRUMP] = _chance(seed, 3) > 0.1
    deal[d.DEALER_RESTRICTION] = _chance(seed, 4) > 0.1
    deal[d.TRIANGULAR] = _chance(seed, 5) < 0.06
    deal[d.ONE_CARD] = int(_chance(seed, 6) < 0.35) + int(_chance(seed, 6) < 0.07)
    mixed = _chance(seed, 7) < 0.85
    for seat in range(players):
        style = _chance(seed, 8 + seat) if mixed and seat else 1.0
        deal[d.STYLE + seat] = d.HABIT if style < 0.3 else d.SELFISH if style < 0.9 else d.RIVAL
    d.begin(deal, players, cards, below(scramble(seed + 14), players))
    d.deal_cards(deal, seed)


@inner
def _play_out(desk: Desk, deal: Deal, seat: int, trace: float, seed: int) -> float:
    """The seat's result, blended with what the network expects at its later choices: TD(λ)."""
    result, share = 0.0, 1.0
    while deal[d.TRICKS_LEFT]:
        turn, luck = deal[d.TURN], d.luck_of(deal, seed)
        if deal[d.STYLE + turn] == d.HABIT:
            d.play(deal, by_habit(deal, luck))
            continue
        choices = think(desk, deal)
        index = favourite(desk, choices) if turn == seat else drawn(desk, deal, choices, luck)
        if turn == seat and choices > 1:
            if share * trace < 0.3:
                return float(result + share * desk.worth[index])
            result += share * (1 - trace) * desk.worth[index]
            share *= trace
        d.play(deal, desk.moves[index])
    return result + share * d.reward(deal, seat)


@numba.njit(nogil=True)
def fill(lessons: Lessons, desk: Desk, trace: float, seed: int) -> None:
    deal, branch = np.zeros(d.DEAL_SIZE, np.int64), np.zeros(d.DEAL_SIZE, np.int64)
    moves, chances = desk.moves.copy(), desk.chances.copy()
    done = 0
    while done < len(lessons.choices):
        seed = scramble(seed)
        if not deal[d.TRICKS_LEFT]:
            _set_table(deal, seed)
            continue
        seat = deal[d.TURN]
        if deal[d.STYLE + seat] == d.HABIT:
            d.play(deal, by_habit(deal, _chance(seed, 1)))
            continue
        choices = think(desk, deal)
        move = desk.moves[drawn(desk, deal, choices, _chance(seed, 1))]
        if _chance(seed, 2) < ODD_MOVES:
            odd = below(scramble(seed + 3), choices)
            if not deal[d.TO_BID] or abs(desk.moves[odd] - move) < 3:
                move = desk.moves[odd]
        keep = 0.3 if desk.chances[favourite(desk, choices)] > OBVIOUS else 1.0
        if deal[d.STYLE + seat] == d.SELFISH:
            keep *= 0.25
        if choices > 1 and _chance(seed, 4) < keep:
            for place in range(FACTS_SIZE):
                lessons.facts[done, place] = desk.facts[place]
            lessons.choices[done] = choices
            for index in range(choices):
                moves[index], chances[index] = desk.moves[index], desk.chances[index]
            for index in range(choices):
                result = np.nan
                if chances[index] > UNLIKELY or _chance(seed, 5 + index) < CURIOSITY:
                    d.copy(deal, branch)
                    d.play(branch, moves[index])
                    result = _play_out(desk, branch, seat, trace, seed + 100)
                lessons.results[done, index] = result
            done += 1
        d.play(deal, move)


@numba.njit
def margin_over_habit(desk: Desk, players: int, games: int) -> float:
    """Points a game over a table of habit players, on the same cards each time."""
    deal, total = np.zeros(d.DEAL_SIZE, np.int64), 0.0
    deal[d.MUST_TRUMP] = deal[d.DEALER_RESTRICTION] = 1
    for seat in range(1, players):
        deal[d.STYLE + seat] = d.HABIT
    for number in range(games * (3 * players + 12)):
        d.begin(deal, players, _cards(number // games, players), number % players)
        d.deal_cards(deal, number)
        total += _play_out(desk, deal, np.int64(0), 1.0, scramble(-number))
    return total / games
