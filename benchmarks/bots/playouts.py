"""Random playouts of a seven-card deal for four. Both sides start from cards already dealt."""

import numba
import numpy as np
import pyspiel

from benchmarks.bots.timing import rates
from levata import Rules
from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import below, count, lowest
from levata.bots.kernel.deal import Deal
from levata.bots.kernel.jit import hot
from levata.bots.position import empty_deal

OURS, THEIRS = 600_000, 40_000
STRIDE = 6364136223846793005  # a linear congruential generator, whose high bits are good


@hot
def _any_of(moves: int, bits: int) -> int:
    """One of at most eight moves, with no branch for the processor to guess at."""
    skip = below(bits, count(moves))
    for step in (4, 2, 1):
        rest = moves
        for _ in range(step):
            rest &= rest - 1
        moves = rest if skip & step else moves
    return lowest(moves)


@numba.njit(_nrt=False)
def _play(dealt: Deal, deal: Deal, playouts: int) -> int:
    points = seed = 0
    for _ in range(playouts):
        d.copy(dealt, deal)
        for _ in range(4):
            seed = seed * STRIDE + 1
            d.make_bid(deal, _any_of(d.legal_bids(deal), seed >> 34))
        for _ in range(28):
            seed = seed * STRIDE + 1
            d.play_card(deal, _any_of(d.legal_cards(deal), seed >> 34))
        for seat in range(4):
            points += d.points(deal, seat)
    return points


def measure() -> dict[str, float]:
    deal = empty_deal(Rules(), 4, 7, 0, None)
    d.deal_cards(deal, 0)
    settings = {"players": 4, "num_suits": 4, "num_cards_per_suit": 8, "num_tricks_fixed": 7}
    game = pyspiel.load_game("oh_hell", settings)
    state, rng = game.new_initial_state(), np.random.default_rng(0)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    evaluator = pyspiel.RandomRolloutEvaluator(THEIRS // 4, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 4, 1000, False, 0, False)

    def ours() -> int:
        _play(deal, deal.copy(), OURS)
        return OURS

    def theirs() -> int:
        return int(bot.mcts_search(state).explore_count) * (THEIRS // 4)

    rate = rates({"Levata": ours, "OpenSpiel": theirs}, "playouts")
    return {
        "playouts_a_second": round(rate["Levata"]),
        "playout_ratio": round(rate["Levata"] / rate["OpenSpiel"], 1),
    }
