"""The kernel is a second copy of the rules. These tests pin it to the first."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from levata import Rules
from levata.bots.kernel import deal as d
from levata.bots.kernel import facts as f
from levata.bots.kernel.lanes import NEURON_MOST
from levata.bots.kernel.network import OUTPUT_SCALE, new_desk, think
from levata.bots.position import Position, empty_deal, number_of, set_of
from levata.bots.weights import SHIPPED, read_layers, shipped_weights
from levata.rules.cards import pack
from tests.bots.positions import random_game, shuffled_elsewhere


def open_deal(game):
    """The kernel's deal with every hand in it."""
    deal = Position.of(game.view(game.turn)).now
    for seat, hand in enumerate(game.deal.shuffle.hands):
        deal[d.HAND + seat] = set_of(set(hand) - set(game.deal.plays))
    return deal


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.integers(0, 10**6))
def test_the_kernel_agrees_on_turns_legal_moves_tricks_and_points(seed):
    for game in random_game(seed):
        deal, seats = open_deal(game), range(len(game.players))
        assert deal[d.TURN] == game.turn
        assert d.legal(deal) == set_of(game.legal)
        assert not any(deal[d.VOID + seat] & deal[d.HAND + seat] for seat in seats)
        after = game.play(game.legal[0])
        d.play(deal, number_of(game.legal[0]))
        if len(after.sheet.deals) == len(game.sheet.deals):
            assert deal[d.TRICKS_LEFT]
        else:
            assert not deal[d.TRICKS_LEFT]
            assert tuple(deal[d.TAKEN + seat] for seat in seats) == after.sheet.deals[-1].tricks
            assert tuple(d.points(deal, seat) for seat in seats) == after.sheet.tally.points


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("cards", [1, 7, 8])
def test_the_kernel_deals_from_the_right_pack(players, cards):
    deal = empty_deal(Rules(), players, cards, 0, None)
    d.deal_cards(deal, players * cards)
    hands = [int(hand) for hand in deal[d.HAND : d.HAND + players]]
    assert [hand.bit_count() for hand in hands] == [cards] * players
    assert (sum(hands) & int(deal[d.UNPLAYED])).bit_count() == players * cards
    turned = set_of(pack(players)) ^ int(deal[d.UNPLAYED])
    assert turned.bit_count() == (cards < 8)
    assert bool(turned & int(deal[d.TRUMPS])) == (cards < 8)


def judged(deal):
    desk = new_desk(shipped_weights())
    return desk, think(desk, deal)


@pytest.mark.parametrize("seed", range(12))
def test_the_network_is_told_nothing_hidden_even_with_every_hand_in_the_deal(seed):
    for game in random_game(seed):
        ours, _ = judged(open_deal(game))
        other, _ = judged(open_deal(shuffled_elsewhere(game, seed)))
        from_view, _ = judged(Position.of(game.view(game.turn)).now)
        assert ours.facts.tolist() == other.facts.tolist() == from_view.facts.tolist()


def test_the_integer_network_agrees_with_its_floats():
    layers, errors = read_layers(), []

    def dense(name, sums):
        return layers[name][0] + sums.clip(0, NEURON_MOST) @ layers[name][1:]

    for game in (game for seed in range(12) for game in random_game(seed)):
        desk, choices = judged(open_deal(game))
        if choices > 1:
            sums = layers["position"][[0, *desk.facts[1 : desk.facts[0]] + 1]].sum(axis=0)
            moves = desk.facts[f.MOVE_FACTS_AT :].reshape(-1, f.FACTS_PER_MOVE)[:choices]
            sums = dense("joint", dense("third", dense("second", sums)))
            sums = dense("head", sums + layers["move"][moves].sum(axis=1))
            worth = sums.clip(0, NEURON_MOST) @ layers["output"][1] * OUTPUT_SCALE
            errors.extend(abs(worth - desk.worth[:choices]))
    assert len(errors) > 1000
    assert np.mean(errors) < 0.05
    assert max(errors) < 0.5


def test_the_weights_are_small_enough_to_ship():
    assert SHIPPED.stat().st_size < 10_000_000
