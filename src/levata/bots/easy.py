"""A careless beginner: counts high cards, grabs tricks until the bid is made, remembers nothing."""

from random import Random
from typing import cast

from levata.bots.base import Bot
from levata.rules import Move, View
from levata.rules.cards import HEIGHT
from levata.rules.tricks import beats, best_place

_BID_WOBBLE = 0.25
_SLIP_CHANCE = 0.2


class Easy(Bot):
    def think(self, view: View, effort: float) -> Move:
        random = self.random(view)
        return _bid(view, random) if view.bidding else _card(view, random)


def _bid(view: View, random: Random) -> int:
    hope = sum(_worth(card, view.trump) for card in view.hand)
    hope += random.gauss(0, _BID_WOBBLE * (view.cards - 1) ** 0.5)
    return min(cast(tuple[int, ...], view.legal), key=lambda bid: abs(bid - hope))


def _worth(card: str, trump: str | None) -> float:
    if card[1] == trump:
        return 0.9 if card[0] in "AKQ" else 0.6
    # A beginner trusts high cards, forgetting that they can be trumped, or never be led to.
    return {"A": 0.9, "K": 0.45, "Q": 0.15}.get(card[0], 0.0)


def _card(view: View, random: Random) -> str:
    seat, trump = cast(int, view.seat), view.trump
    cards = sorted(cast(tuple[str, ...], view.legal), key=lambda c: (c[1] == trump, HEIGHT[c], c))
    if random.random() < _SLIP_CHANCE:
        return random.choice(cards)
    hungry = view.taken[seat] < cast(int, view.bids[seat])
    if not view.trick:
        return cards[-1] if hungry else cards[0]
    best = view.trick[best_place(view.trick, trump)]
    # It never thinks of throwing a dangerous card away while that is safe.
    return cards[-1] if hungry and beats(cards[-1], best, trump) else cards[0]
