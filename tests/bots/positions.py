"""Positions for the strong bots' and the coach's tests."""

from random import Random

from levata import Game, Shuffle, View
from levata.bots.kernel import layout as d
from levata.bots.position import Position, set_of
from levata.rules.cards import pack
from levata.rules.players import dealer_of
from tests.rules.any_rules import any_rules

NAMES = ["Ana", "Bogdan", "Carmen", "Dan", "Elena", "Florin"]

# Three deals that leave seat 3 last, on 1 point.
SEAT_3_ON_1 = [([1, 1, 1, bid], [1, 1, 1, 0]) for bid in (3, 1)] + [([1, 1, 2, 0], [1, 1, 1, 0])]


def prepared(hands, trump_card, moves, **rules):
    """The view after `moves`, in the first deal of a long game. Seat 0 bids first and leads."""
    shuffle = Shuffle(tuple(tuple(hand.split()) for hand in hands), trump_card)
    rules = {"schedule": [len(shuffle.hands[0])] * 20, "zero_wins": False, **rules}
    game = Game.new(NAMES[: len(hands)], rules, seed=0, shuffles=[shuffle])
    for move in moves.split():
        game = game.play(int(move) if move.isdigit() else move)
    return game.view(game.turn)


def after_sheet(view, rows, **rules):
    """The same position as the last deal of a game, after three-card deals of (bids, tricks)."""
    sheet = [
        {"cards": 3, "dealer": dealer_of(index, view.players), "bids": bids, "tricks": tricks}
        for index, (bids, tricks) in enumerate(rows)
    ]
    house = view.rules.to_json() | {"schedule": [3] * len(rows) + [view.cards], **rules}
    data = {key: value for key, value in view.to_json().items() if key != "totals"}
    return View.from_json(data | {"sheet": sheet, "rules": house})


def random_game(seed, schedule=None):
    """Each state of a game of random moves, under random house rules."""
    random = Random(seed)
    rules = any_rules(
        random,
        schedule=schedule or [1, random.randint(2, 7), 8],
        one_card=["normal", "forehead", "blind"][seed % 3],
    )
    game = Game.new(NAMES[: 2 + (seed + 1) % 5], rules, seed)
    while not game.finished:
        yield game
        game = game.play(random.choice(game.legal))


def shuffled_elsewhere(game, seed):
    """A game that looks the same to the seat on turn, with other cards hidden from it."""
    view, random, deal = game.view(game.turn), Random(seed), game.deal.entry()
    seen = {view.trump_card, *view.plays, *(card for hand in view.hands for card in hand or ())}
    hidden = [card for card in pack(view.players) if card not in seen]
    # Within suits, so that every card played stays legal.
    order = sorted(hidden, key=lambda card: (card[1], random.random()))
    swap = dict(zip(sorted(hidden, key=lambda card: card[1]), order, strict=True))
    hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in deal.hands)
    other = game.redeal(Shuffle(hands, deal.trump_card))
    for move in deal.moves:
        other = other.play(move)
    return other


def open_deal(game):
    """The kernel's deal with every hand in it."""
    deal = Position.of(game.view(game.turn)).now
    for seat, hand in enumerate(game.deal.shuffle.hands):
        deal[d.HAND + seat] = set_of(set(hand) - set(game.deal.plays))
    return deal
