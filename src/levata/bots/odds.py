"""A card player's estimates: what is still out, and what each card is likely to do."""

from collections.abc import Sequence
from functools import cache
from math import comb
from typing import cast

from levata.bots.counting import shown_voids, unseen_cards
from levata.rules import View
from levata.rules.cards import HEIGHT, SUITS
from levata.rules.tricks import beats, best_place

# How often a player who could either take a trick or duck it takes it.
_TAKES_IF_HUNGRY = 0.95
_TAKES_IF_FULL = 0.2
# A card that must wait for a higher one to fall keeps this much of its chance.
_WAITING = 0.5
# A plain suit's winner is often stranded, with no way to reach the lead.
_AS_PLANNED = 0.85
# Each lower card of the suit that can be played instead leaves this much of a card's danger.
_SHELTER = 0.5
# The chance that a given suit is not led to a trick.
_NOT_LED = 0.83
# The chance that a trump which could be beaten takes a trick: if it is wanted, and if not.
_RUFF_WANTED = 0.75
_RUFF_UNWANTED = 0.4


class Odds:
    def __init__(self, view: View) -> None:
        self._view = view
        self._seat = cast(int, view.seat)
        self._trump = view.trump
        unseen = unseen_cards(view)
        self._out = {suit: [HEIGHT[c] for c in unseen if c[1] == suit] for suit in SUITS}
        self._rivals = [seat for seat in range(view.players) if seat != self._seat]
        self._held = [view.cards - view.progress.seats.count(s) for s in range(view.players)]
        self._dealt_share = sum(self._held[seat] for seat in self._rivals) / max(len(unseen), 1)
        self._voids = shown_voids(view)
        # Weighing each card in turn asks these the same questions again and again.
        self._threat = cache(self._find_threat)
        self._unruffed = cache(self._find_unruffed)
        self._pool = [
            sum(len(self._out[suit]) for suit in SUITS if suit not in voids)
            for voids in self._voids
        ]

    def takes_now(self, card: str) -> float:
        """The chance that this card, played now, takes the trick."""
        view, trick = self._view, self._view.trick
        if trick and not beats(card, trick[best_place(trick, self._trump)], self._trump):
            return 0.0
        chance = 1.0
        for step in range(1, view.players - len(trick)):
            rival = (self._seat + step) % view.players
            may, must = self._threat(rival, card, (trick or (card,))[0][1])
            hungry = view.taken[rival] != view.bids[rival]
            chance *= 1 - must - (may - must) * (_TAKES_IF_HUNGRY if hungry else _TAKES_IF_FULL)
        return chance

    def takes_later(self, card: str, hand: Sequence[str]) -> tuple[float, float]:
        """The chance that a card kept in `hand` takes a trick: if unwanted, and if wanted."""
        suit, height, tricks = card[1], HEIGHT[card], len(hand)
        mates = [HEIGHT[other] for other in hand if other[1] == suit]
        above = sum(mate > height for mate in mates)
        below = len(mates) - above - 1
        higher = sum(other > height for other in self._out[suit])
        dealt = [_binomial(higher, n, self._dealt_share) for n in range(min(higher, below) + 1)]
        if suit == self._trump:
            guarded = sum(chance * _WAITING ** (n / 2) for n, chance in enumerate(dealt))
            reach = 1 - _NOT_LED**tricks
            return (
                dealt[0] + (1 - dealt[0]) * _RUFF_UNWANTED * reach,
                guarded + (1 - guarded) * _RUFF_WANTED * reach,
            )
        led = 1 - _NOT_LED ** (tricks + (self._view.bidding and self._on_lead()) * 2)
        wanted = sum(
            chance * _WAITING**n * self._unruffed(suit, above + n) for n, chance in enumerate(dealt)
        )
        unwanted = _SHELTER**below
        for rival in self._rivals:
            unwanted *= 1 - self._threat(rival, card, suit)[1]
        return led * unwanted, led * max(_AS_PLANNED * wanted, unwanted)

    def _on_lead(self) -> bool:
        return self._view.progress.leader == self._seat

    def _find_threat(self, rival: int, card: str, led: str) -> tuple[float, float]:
        """The chance that a rival may beat this card, and the chance that they must."""
        suit = card[1]
        higher = sum(other > HEIGHT[card] for other in self._may_hold(rival, suit))
        lower = len(self._may_hold(rival, suit)) - higher
        followers = len(self._may_hold(rival, led))
        if suit != led:
            may = self._lacks(rival, followers) - self._lacks(rival, followers + higher)
            must = self._lacks(rival, followers + lower) - self._lacks(
                rival, followers + lower + higher
            )
            return may, must * self._view.rules.must_trump
        trumps = 0 if suit == self._trump else len(self._may_hold(rival, self._trump))
        void = self._lacks(rival, followers)
        ruffs = void - self._lacks(rival, followers + trumps)
        may = 1 - self._lacks(rival, higher) + ruffs
        return may, self._lacks(rival, lower) - void + ruffs * self._view.rules.must_trump

    def _find_unruffed(self, suit: str, rounds: int) -> float:
        """The chance that nobody trumps this suit after it has gone round `rounds` times."""
        chance = 1.0
        for rival in self._rivals:
            trumps = len(self._may_hold(rival, self._trump))
            if trumps:
                out, held, pool = len(self._may_hold(rival, suit)), self._held[rival], self._pool
                share = min(held / pool[rival], 1)
                short = sum(_binomial(out, n, share) for n in range(min(rounds, out) + 1))
                chance *= 1 - short * (1 - self._lacks(rival, trumps))
        return chance

    def _may_hold(self, rival: int, suit: str | None) -> list[int]:
        return [] if suit is None or suit in self._voids[rival] else self._out[suit]

    def _lacks(self, rival: int, cards: int) -> float:
        """The chance that a rival holds none of so many particular cards."""
        pool = self._pool[rival]
        held = min(self._held[rival], pool)
        return comb(pool - cards, held) / comb(pool, held)


def _binomial(trials: int, hits: int, chance: float) -> float:
    return comb(trials, hits) * chance**hits * (1 - chance) ** (trials - hits)
