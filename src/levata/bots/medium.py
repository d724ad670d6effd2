"""Rules of thumb: rate what each card can take and what it can't help taking, then aim at the bid.

A card that can be made to win or to lose, as needed, is what makes a bid safe. So the bot wins
with the cheapest card, ducks with the most dangerous, and keeps the cards that leave it a choice.
"""

from collections.abc import Iterable, Sequence
from math import exp
from typing import cast

from levata.bots.base import Bot
from levata.bots.odds import Odds
from levata.bots.one_card import chance_of_trick
from levata.rules import Move, View
from levata.rules.cards import HEIGHT
from levata.rules.scoring import deal_points, extend_run

Chances = tuple[float, float]
"""That a card takes a trick if it is unwanted, and if it is wanted."""

# How far the others' bids, against their fair share of the tricks, move each card's odds.
_HEED = 0.3


class Medium(Bot):
    def think(self, view: View, effort: float) -> Move:
        return _bid(view) if view.bidding else _card(view)


def _bid(view: View) -> int:
    if view.cards == 1:
        hand = [(chance_of_trick(view),) * 2]
    else:
        made = [bid for bid in view.bids if bid is not None]
        spare = len(made) * view.cards / view.players - sum(made)
        odds = Odds(view)
        hand = [_tilted(odds.takes_later(card, view.hand), spare) for card in view.hand]
    # Every legal bid is valued, so a barred dealer moves to the side that its cards allow.
    return max(cast(tuple[int, ...], view.legal), key=lambda bid: _worth(view, bid, 0, hand))


def _card(view: View) -> str:
    seat, odds = cast(int, view.seat), Odds(view)
    bid, taken = cast(int, view.bids[seat]), view.taken[seat]
    hungry = 1 if taken != bid else -1
    leading_all = not view.trick and bid - taken >= len(view.hand)

    def merit(card: str) -> tuple[float, int, str]:
        now = odds.takes_now(card)
        kept = [other for other in view.hand if other != card]
        rest = [odds.takes_later(other, kept) for other in kept]
        worth = now if leading_all else _worth(view, bid, taken, [(now, now), *rest])
        return round(worth, 9), -hungry * HEIGHT[card], card

    return max(cast(tuple[str, ...], view.legal), key=merit)


def _tilted(chances: Chances, spare: float) -> Chances:
    tilt = exp(_HEED * spare)
    low, high = (chance * tilt / (chance * tilt + 1 - chance) for chance in chances)
    return low, high


def _worth(view: View, bid: int, taken: int, hand: Sequence[Chances]) -> float:
    """The points to expect: the bid is made unless too many cards must win, or too few can."""
    run = view.runs[cast(int, view.seat)]
    if_made, if_missed = (
        extend_run(view.rules, view.players, view.cards, run, made)[1] for made in (True, False)
    )
    made = deal_points(view.rules, bid, 0) + if_made
    fewest = enumerate(_count(low for low, _ in hand), start=taken)
    most = enumerate(_count(high for _, high in hand), start=taken)
    misses = [(n, p) for n, p in fewest if n > bid] + [(n, p) for n, p in most if n < bid]
    return made + sum(
        chance * (deal_points(view.rules, bid, tricks - bid) + if_missed - made)
        for tricks, chance in misses
    )


def _count(chances: Iterable[float]) -> list[float]:
    """The chance of each number of tricks, from each card's chance of one."""
    spread = [1.0]
    for p in chances:
        spread = [a * (1 - p) + b * p for a, b in zip([*spread, 0], [0, *spread], strict=True)]
    return spread
