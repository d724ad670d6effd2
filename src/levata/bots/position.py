"""A view, in the kernel's terms."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from levata.bots.kernel import deal as d
from levata.bots.kernel.deal import Deal, Numbers
from levata.rules import Move, Rules, View
from levata.rules.bidding import seats_in_turn
from levata.rules.cards import RANKS, SUITS

_SIGHTS = {"normal": d.NORMAL, "forehead": d.FOREHEAD, "blind": d.BLIND}


def number_of(move: Move) -> int:
    """A bid or a card, as the kernel writes it."""
    if isinstance(move, int):
        return move
    return 16 * SUITS.index(move[1]) + d.ACE - RANKS.index(move[0])


def set_of(moves: Iterable[Move]) -> int:
    return sum(1 << number_of(move) for move in moves)


def empty_deal(rules: Rules, players: int, cards: int, dealer: int, trump_card: str | None) -> Deal:
    """A deal before its first bid, with nothing in the hands."""
    deal = np.zeros(d.DEAL_SIZE, np.int64)
    deal[d.MUST_TRUMP] = rules.must_trump
    deal[d.DEALER_RESTRICTION] = rules.dealer_restriction
    deal[d.ONE_CARD] = _SIGHTS[rules.one_card]
    deal[d.TRIANGULAR] = rules.scoring == "triangular"
    d.begin(deal, players, cards, dealer)
    if trump_card:
        d.turn_up(deal, number_of(trump_card))
    return deal


@dataclass(frozen=True)
class Position:
    """The deal at its start and now, with only the cards that the seat on turn has seen."""

    start: Deal
    history: Numbers
    now: Deal
    hidden: tuple[int, ...]
    """How many cards each seat holds that this one can't see."""

    @classmethod
    def of(cls, view: View) -> "Position":
        start = empty_deal(view.rules, view.players, view.cards, view.dealer, view.trump_card)
        seen = [list(hand or ()) for hand in view.hands]
        for seat, card in zip(view.progress.seats, view.plays, strict=True):
            seen[seat].append(card)
        start[d.HAND : d.HAND + view.players] = [set_of(cards) for cards in seen]
        bids = (view.bids[seat] for seat in seats_in_turn(view.players, view.dealer))
        history = [number_of(move) for move in (*bids, *view.plays) if move is not None]
        now = start.copy()
        for move in history:
            d.play(now, move)
        hidden = tuple(view.cards - len(cards) for cards in seen)
        return cls(start, np.array(history, np.int64), now, hidden)

    @property
    def unseen(self) -> list[int]:
        shown = np.bitwise_or.reduce(self.now[d.HAND : d.BID])
        cards = int(self.now[d.UNPLAYED] & ~shown)
        return [card for card in range(64) if cards >> card & 1]
