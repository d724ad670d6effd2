"""Each kind of fact against the whole game, hidden cards included, and by the rules alone."""

from collections import defaultdict
from random import Random
from typing import get_args

import pytest

from levata import Shuffle
from levata.coach.advice import Advice, Prospect
from levata.coach.facts import Fact, Kind, fact_for
from levata.coach.hint import explain, hint
from levata.rules.cards import pack
from tests.bots.positions import prepared, random_game

LOW_TO_HIGH = "3456789TJQKA"


def height(card):
    return LOW_TO_HIGH.index(card[0])


class Position:
    """A game in which `move` is about to be made, as someone who sees every card knows it."""

    def __init__(self, game, move):
        deal = game.deal
        self.game, self.move, self.seat = game, move, game.turn
        self.hand, self.trick = deal.held[self.seat], deal.progress.trick
        self.trump = deal.shuffle.trump_card and deal.shuffle.trump_card[1]
        self.needed = (deal.bids[self.seat] or 0) - deal.progress.taken[self.seat]
        seen = {*self.hand, *deal.plays, deal.shuffle.trump_card}
        self.out = [card for card in pack(len(game.players)) if card not in seen]

    def best_of(self, cards):
        led = cards[0][1]
        return max(cards, key=lambda card: (card[1] == self.trump, card[1] == led, height(card)))

    def loses(self, card):
        return self.best_of((*self.trick, card)) != card

    def unbeatable(self, cards):
        rivals = [height(card) for card in (*self.out, *self.trick) if card[1] == self.trump]
        own_trumps = all(card in self.hand and card[1] == self.trump for card in cards)
        return own_trumps and min(map(height, cards)) > max(rivals, default=-1)

    def takers(self, deal):
        """Whoever takes the trick, over every way of finishing it."""
        if not deal.progress.trick:
            return {deal.progress.leader}
        return set().union(*(self.takers(deal.play(card)) for card in deal.legal))


def forehead(at, fact):
    deal, wins = at.game.deal, []
    others = {hand[0] for hand in deal.held} - set(at.hand)
    for card in {*at.out, *at.hand} - others:
        hands = tuple((card,) if seat == at.seat else hand for seat, hand in enumerate(deal.held))
        tried = at.game.redeal(Shuffle(hands, deal.shuffle.trump_card)).deal
        while not tried.finished:
            tried = tried.play(tried.legal[0])
        wins.append(tried.progress.taken[at.seat])
    return (fact.count, fact.total) == (sum(wins), len(wins))


def must_trump(at, fact):
    deal, players = at.game.deal, len(at.game.players)
    waiting = [(at.seat + step) % players for step in range(1, players - len(at.trick))]
    void = all(card[1] != fact.suit for card in deal.held[fact.seat])
    led = (*at.trick, at.move)[0][1] == fact.suit != at.trump
    return void and led and fact.seat in waiting and at.game.rules.must_trump and at.needed == 0


def duck(at, fact):
    return at.needed == 0 and (at.best_of((*at.trick, at.move)),) == fact.cards != (at.move,)


def in_suit(at, fact):
    assert at.move[1] == fact.suit
    return [height(card) - height(at.move) for card in at.out if card[1] == fact.suit]


TRUE = {
    "forehead": forehead,
    "top_trumps": lambda at, fact: at.unbeatable(fact.cards) and at.move >= len(fact.cards),
    "lone_lead": lambda at, fact: (
        [card[1] for card in at.hand] == [fact.suit] != [at.trump]
        and (at.game.deal.place, at.move) == (0, 1)
    ),
    "trumps": lambda at, fact: (
        at.move > 0 and [card[1] for card in at.hand].count(at.trump) == fact.count > 0
    ),
    "aces": lambda at, fact: (
        at.move > 0 and not at.trump and [card[0] for card in at.hand].count("A") == fact.count > 0
    ),
    "weak_hand": lambda at, _: at.move == 0 and not {"A", at.trump} & set("".join(at.hand)),
    "sure_trick": lambda at, fact: (
        at.takers(at.game.deal.play(at.move)) == {at.seat} and at.needed == fact.count > 0
    ),
    "need_all": lambda at, _: at.needed == len(at.hand) and not at.loses(at.move),
    "highest_left": lambda at, fact: (
        at.needed > 0 and not at.loses(at.move) and all(gap < 0 for gap in in_suit(at, fact))
    ),
    "tricks_in_hand": lambda at, fact: (
        at.unbeatable(fact.cards) and len(fact.cards) >= at.needed > 0 and at.loses(at.move)
    ),
    "out_of_reach": lambda at, fact: (
        {at.best_of((*at.trick, card)) for card in at.game.legal} == {*fact.cards} <= {*at.trick}
        and height(at.move) == min(map(height, at.game.legal))
    ),
    "over": lambda at, fact: at.loses(at.move) and -at.needed == fact.count > 0,
    "duck": duck,
    "duck_high": lambda at, fact: (
        duck(at, fact) and height(at.move) == max(map(height, filter(at.loses, at.game.legal)))
    ),
    "must_trump": must_trump,
    "lowest_left": lambda at, fact: (
        at.needed == 0 and not at.trick and min(in_suit(at, fact), default=0) > 0
    ),
}


@pytest.fixture(scope="module")
def said():
    """Whatever could be said in some 5,000 positions, whichever move were the best."""
    said = defaultdict(list)
    for seed in range(48):
        game, random = next(random_game(seed, schedule=[1, 6, 7, 8])), Random(seed)
        while not game.finished:
            view = game.view(game.turn)
            for move in game.legal:
                if fact := fact_for(view, move):
                    said[fact.kind].append((Position(game, move), fact))
            # Mostly low bids, as real ones are: the facts about ducking need one that is reached.
            low = view.bidding and random.random() < 0.7
            game = game.play(random.choice(game.legal[:3] if low else game.legal))
    return said


@pytest.mark.parametrize("kind", sorted({*get_args(Kind)} - {"steer", "fewer_points"}))
def test_a_fact_is_true_and_bears_on_the_move(said, kind):
    assert len(said[kind]) >= 5
    for at, fact in Random(0).choices(said[kind], k=60 if kind == "forehead" else 300):
        assert TRUE[kind](at, fact), (fact, at.move, at.game.deal)


@pytest.mark.parametrize(
    ("best", "aim", "fact"),
    [
        ("7S", None, Fact("duck", ("QS",))),
        ("KS", 1, Fact("steer", count=1)),
        ("KS", None, Fact("fewer_points")),
    ],
)
def test_advice_against_the_figures_says_so(best, aim, fact):
    view = prepared(["QS TC", "9S 9C", "8S 8C", "KS 7S"], "7H", "1 0 0 0 QS 9S 8S")
    prospects = Prospect("KS", 0, -1, -4), Prospect("7S", 1, 5, 2)
    assert explain(view, Advice(prospects, best, aim)) == fact


def test_a_blind_bid_gets_the_figures_alone():
    blind = hint(prepared(["AH", "9S", "9C"], "9H", "", one_card="blind"))
    assert (blind.fact, len(blind.prospects)) == (None, 2)
