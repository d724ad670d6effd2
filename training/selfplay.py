"""Self-play, compiled like the kernel.

A deal is played once. Then, at each choice, the other plausible moves are played out in the same
deal, with common random numbers. The differences between those returns are far less noisy than one
return against a baseline.
"""

from ctypes import Structure, c_double, c_int64

from levata.bots.kernel import layout as d
from levata.bots.kernel import rules
from levata.bots.kernel.bits import below, exp, offset, scramble
from levata.bots.kernel.features import FEATURES_SIZE
from levata.bots.kernel.habit import by_habit
from levata.bots.kernel.jit import Ints, Shorts, entry, inline, inner
from levata.bots.kernel.layout import Deal
from levata.bots.kernel.network import Workspace, list_moves, think
from levata.bots.kernel.policy import greedy, prior, sample
from levata.bots.kernel.position_features import describe
from training.tables import HOUSE_SIZE, chance, deal_size, reward, set_table

PLIES = 9 * d.SEATS
TRACE = 0.7  # λ: trust in the reward, over the network's own values on the way to it
ODD_DEALS = 0.25  # people play oddly, so the network must know what follows
# A move is played out for sure up to CLOSE points behind, and e times less often for each FADING.
CLOSE, FADING = 0.25, 0.4
KEPT_BIDS, KEPT_LOOSE = 0.45, 0.12  # there is less to gain from these choices

# A record is a choice in 84 bytes: the deal's rules and seed, its moves in pairs, and the returns.
HOUSE, PLY, SEED, HISTORY = 0, 1, 2, 6
RETURNS = HISTORY + PLIES // 2
RECORD_SIZE = RETURNS + d.MOST_MOVES
RETURN_ONE = 256
NOT_PLAYED_OUT = -(1 << 15)


class Line(Structure):
    """One way that a deal went, ply by ply."""

    _fields_ = (
        ("deal", c_int64 * d.DEAL_SIZE),
        ("moves", c_int64 * d.MOST_MOVES),  # those of one choice
        ("played", c_int64 * PLIES),
        ("chooser", c_int64 * PLIES),  # the seat, or -1 if the network had no choice to make
        ("values", c_double * PLIES),
        ("behind", c_double * (PLIES * d.MOST_MOVES)),  # each move's prior, under the favourite's
    )


@inner
def _finish(ours: Workspace, theirs: Workspace, line: Line, ply: int, odd: int, seed: int) -> None:
    """Play on from this ply, with `ours` in seat 0. The move at the ply `odd` is random."""
    deal = line.deal
    while deal[d.TRICKS_LEFT]:
        seat, luck = deal[d.TURN], rules.luck_of(deal, seed)
        space, line.chooser[ply] = theirs if seat else ours, -1
        if deal[d.STYLE + seat] == d.BY_HABIT:
            move = by_habit(deal, luck)
        else:
            choices = think(space, deal)
            index = sample(space, deal, choices, luck)
            other = below(scramble(seed), choices)
            index = (
                other if ply == odd and (not deal[d.TO_BID] or abs(other - index) < 3) else index
            )
            move, best = space.moves[index], prior(space, greedy(space, choices))
            line.chooser[ply], line.values[ply] = seat if choices > 1 else -1, space.values[index]
            for place in range(choices):
                line.behind[ply * d.MOST_MOVES + place] = best - prior(space, place)
        line.played[ply] = move
        rules.play(deal, move)
        ply += 1


@inner
def _return(line: Line, house: Ints, seat: int, ply: int) -> int:
    """The λ-return of the seat's move: its reward, blended with the values at its later choices."""
    result = reward(line.deal, house, seat)
    for later in range(line.deal[d.PLAYERS] * (line.deal[d.CARDS] + 1) - 1, ply, -1):
        if line.chooser[later] == seat:
            result += (1 - TRACE) * (line.values[later] - result)
    return int(result * RETURN_ONE)


@inline
def _is_tried(deal: Deal, behind: float, ply_seed: int, index: int) -> bool:
    kept = KEPT_LOOSE if deal[d.STYLE + deal[d.TURN]] == d.FOR_POINTS else 1.0
    kept, least = (kept * KEPT_BIDS, 0.02) if deal[d.TO_BID] else (kept, 0.07)
    often = least + exp(-max(behind - CLOSE, 0.0) / FADING)
    return chance(ply_seed, 0) < kept and chance(ply_seed, 1 + index) < often


@inline
def _write(record: Shorts, house: int, seed: int, line: Line, ply: int) -> None:
    record[HOUSE], record[PLY] = house, ply
    for part in range(HISTORY - SEED):
        record[SEED + part] = (seed >> 15 * part) & 0x7FFF
    for pair in range(RETURNS - HISTORY):
        record[HISTORY + pair] = line.played[2 * pair] | line.played[2 * pair + 1] << 6


@entry
def self_play(
    ours: Workspace,
    theirs: Workspace,
    main: Line,
    branch: Line,
    houses: Ints,
    records: Shorts,
    house_count: int,
    size: int,
    exploits: int,
    seed: int,
) -> None:
    """If it `exploits`, only seat 0's choices are kept, at a table of four."""
    deal, moves, done = ours.deal, main.moves, 0
    while done < size:
        seed = scramble(seed) & ((1 << 60) - 1)
        number, luck = below(scramble(seed + 30), house_count), scramble(seed + 31)
        house = offset(houses, HOUSE_SIZE * number)
        set_table(deal, house, exploits, seed)
        plies = deal[d.PLAYERS] * (deal[d.CARDS] + 1)
        odd = below(scramble(seed + 32), plies * 2 // 3) if chance(seed, 33) < ODD_DEALS else -1
        rules.copy(deal, main.deal)
        _finish(ours, theirs, main, 0, odd, luck)
        for ply in range(plies):
            seat, record = main.chooser[ply], offset(records, done * RECORD_SIZE)
            if ply > odd and done < size and (seat == 0 if exploits else seat >= 0):
                tried, ply_seed = 0, scramble(seed + 100 + ply)
                for index in range(d.MOST_MOVES):
                    record[RETURNS + index] = NOT_PLAYED_OUT
                for index in range(list_moves(deal, moves)):
                    if moves[index] == main.played[ply]:
                        record[RETURNS + index] = _return(main, house, seat, ply)
                    elif _is_tried(deal, main.behind[ply * d.MOST_MOVES + index], ply_seed, index):
                        rules.copy(deal, branch.deal)
                        rules.play(branch.deal, moves[index])
                        _finish(ours, theirs, branch, ply + 1, -1, luck)
                        record[RETURNS + index], tried = _return(branch, house, seat, ply), 1
                if tried:
                    _write(record, number, seed, main, ply)
                    done += 1
            rules.play(deal, main.played[ply])


@entry
def recall(
    space: Workspace,
    houses: Ints,
    records: Shorts,
    features: Shorts,
    choices: Ints,
    size: int,
    exploits: int,
) -> None:
    """Play each record's deal again, up to its choice, and describe that."""
    deal = space.deal
    for number in range(size):
        record, seed = offset(records, number * RECORD_SIZE), 0
        for part in range(HISTORY - SEED):
            seed |= record[SEED + part] << 15 * part
        set_table(deal, offset(houses, HOUSE_SIZE * record[HOUSE]), exploits, seed)
        for ply in range(record[PLY]):
            rules.play(deal, (record[HISTORY + (ply >> 1)] >> 6 * (ply & 1)) & 63)
        choices[number] = list_moves(deal, space.moves)
        row = offset(features, number * FEATURES_SIZE)
        describe(deal, space.moves, choices[number], space.chances, row)


@entry
def duel(
    ours: Workspace, theirs: Workspace, house: Ints, players: int, style: int, game: int
) -> float:
    """Our margin a game over a table of theirs, with each deal played from every seat."""
    deal, total = ours.deal, 0.0
    for number in range((3 * players + 12) * players):
        place, chair = divmod(number, players)
        rules.copy(house, deal)
        for seat in range(players):
            deal[d.STYLE + seat] = d.FOR_MARGIN if seat == chair else style
        rules.begin(deal, players, deal_size(place, players), 0)
        rules.deal_cards(deal, game * 64 + place)
        while deal[d.TRICKS_LEFT]:
            space = ours if deal[d.TURN] == chair else theirs
            luck = rules.luck_of(deal, scramble(-game * 64 - place))
            if deal[d.STYLE + deal[d.TURN]] == d.BY_HABIT:
                rules.play(deal, by_habit(deal, luck))
                continue
            choices = think(space, deal)
            loose = deal[d.STYLE + deal[d.TURN]] == d.FOR_POINTS
            index = sample(space, deal, choices, luck) if loose else greedy(space, choices)
            rules.play(deal, space.moves[index])
        total += reward(deal, house, chair)
    return total / players
