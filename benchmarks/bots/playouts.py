"""Random playouts of a seven-card deal for four: shuffle, bids and cards."""

import numba
import numpy as np
import pyspiel

from benchmarks.bots.timing import rates
from levata import Rules
from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import any_of, scramble
from levata.bots.kernel.deal import Deal
from levata.bots.position import empty_deal

OURS, THEIRS = 300_000, 8000


@numba.njit(_nrt=False)
def _play(deal: Deal, playouts: int) -> int:
    points = seed = 0
    for number in range(playouts):
        d.begin(deal, 4, 7, number & 3)
        d.deal_cards(deal, seed)
        seed = scramble(~number)
        for _ in range(4):
            seed += 1
            d.make_bid(deal, any_of(d.legal_bids(deal), scramble(seed)))
        for _ in range(28):
            seed += 1
            d.play_card(deal, any_of(d.legal_cards(deal), scramble(seed)))
        for seat in range(4):
            points += d.points(deal, seat)
    return points


def measure() -> dict[str, float]:
    deal = empty_deal(Rules(), 4, 7, 0, None)
    settings = {"players": 4, "num_suits": 4, "num_cards_per_suit": 8, "num_tricks_fixed": 7}
    game = pyspiel.load_game("oh_hell", settings)
    state, rng = game.new_initial_state(), np.random.default_rng(0)
    while state.is_chance_node():
        state.apply_action(rng.choice(state.legal_actions()))
    # OpenSpiel starts from cards already dealt, so it does less work in a playout than we do.
    evaluator = pyspiel.RandomRolloutEvaluator(THEIRS // 4, 0)
    bot = pyspiel.MCTSBot(game, evaluator, 2.0, 4, 1000, False, 0, False)

    def ours() -> int:
        _play(deal, OURS)
        return OURS

    def theirs() -> int:
        return int(bot.mcts_search(state).explore_count) * (THEIRS // 4)

    rate = rates({"Levata": ours, "OpenSpiel": theirs}, "playouts")
    return {
        "playouts_a_second": round(rate["Levata"]),
        "playout_ratio": round(rate["Levata"] / rate["OpenSpiel"], 1),
    }
