"""The quick estimate of the hidden cards, and the features that are made from it."""

from statistics import fmean

import pytest

from levata import Game
from levata.bots import make_bot
from levata.bots.kernel import features as f
from levata.bots.kernel import holdings as h
from levata.bots.kernel import layout as d
from levata.bots.kernel.jit import floats
from levata.bots.kernel.network import think
from levata.bots.weights import shipped_weights
from tests.bots.positions import NAMES, open_deal

SHIFTS = range(0, 64, 16)


@pytest.fixture(scope="module")
def deals():
    """From games of `medium`, whose play the odds were not counted in."""
    medium, games = make_bot("medium", 0), []
    for seed in range(30):
        rules = {"schedule": [3, 6, 8], "must_trump": seed % 3 > 0}
        game = Game.new(NAMES[: 2 + seed % 5], rules, seed)
        while not game.finished:
            games.append(game)
            game = game.play(medium.choose(game.view(game.turn)))
    return [
        deal for deal in map(open_deal, games) if not deal[d.TO_BID] and deal[d.TRICKS_LEFT] > 1
    ]


def rivals(deal):
    """Each rival's seat, and the lengths that it is expected to have in the four suits."""
    h.estimate_holdings(deal, holdings := floats(h.HOLDINGS_SIZE))
    for rival in range(deal[d.PLAYERS] - 1):
        at = rival * h.ROW + h.LENGTH_BENEATH + h.WHOLE_SUIT
        yield (deal[d.TURN] + 1 + rival) % deal[d.PLAYERS], [holdings[at + s] for s in SHIFTS]


def test_the_lengths_fit_the_voids_and_the_sizes_of_the_hands(deals):
    voids = 0
    for deal in deals:
        for seat, lengths in rivals(deal):
            assert sum(lengths) == pytest.approx(deal[d.HAND + seat].bit_count(), rel=0.2)
            shown = [
                n for s, n in zip(SHIFTS, lengths, strict=True) if deal[d.VOID + seat] >> s & 1
            ]
            assert not any(shown)
            voids += len(shown)
    assert voids > 1000


def test_the_lengths_are_nearer_the_truth_than_an_even_share_of_the_unseen_cards(deals):
    ours, even = [], []
    for deal in deals:
        unseen = deal[d.UNPLAYED] & ~deal[d.HAND + deal[d.TURN]]
        for seat, lengths in rivals(deal):
            hand = deal[d.HAND + seat]
            for shift, length in zip(SHIFTS, lengths, strict=True):
                true, out = ((cards >> shift & d.SUIT).bit_count() for cards in (hand, unseen))
                ours.append((length - true) ** 2)
                even.append((out * hand.bit_count() / unseen.bit_count() - true) ** 2)
    assert fmean(ours) < 0.9 * fmean(even)


def test_each_of_a_cards_features_lies_in_its_own_block(deals):
    blocks = [name for name, size in f.MOVE_BLOCKS.items() for _ in range(size)]
    names = [name for name in f.MOVE_BLOCKS if "bid" not in name] + ["their suit"] * 2
    space, checked = shipped_weights().workspace(), 0
    for deal in deals:
        choices = think(space, deal)
        assert space.features[0] <= f.MOVE_FEATURES_AT
        for index in range(choices if choices > 1 else 0):
            at = f.MOVE_FEATURES_AT + index * f.FEATURES_PER_MOVE
            assert [blocks[x] for x in space.features[at : at + f.FEATURES_PER_MOVE]] == names
            checked += 1
    assert checked > 1000
