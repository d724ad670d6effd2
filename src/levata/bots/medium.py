"""Rules of thumb: rate each card's chance of taking a trick, then steer for the bid."""

from collections.abc import Iterable
from typing import cast

from levata.bots.base import Bot
from levata.rules import Move, View
from levata.rules.cards import pack
from levata.rules.scoring import deal_points
from levata.rules.tricks import beats, best_place


class Medium(Bot):
    def think(self, view: View, effort: float) -> Move:
        seat = cast(int, view.seat)
        unseen = sorted({*pack(view.players)} - {*view.hand, *view.plays, view.trump_card})
        chances = {card: _chance(view, card, unseen) for card in view.hand}
        if view.bidding:
            spread = _spread(chances.values() or [1 / view.players])
            return max(view.legal, key=lambda bid: _value(view, int(bid), 0, spread))

        def value(card: str) -> float:
            now = chances[card]
            if view.trick:
                best = view.trick[best_place(view.trick, view.trump)]
                later = view.players - len(view.trick) - 1
                now = beats(card, best, view.trump) * (0.3 + 0.7 * now) ** (later / 2)
            rest = [chance for other, chance in chances.items() if other != card]
            return _value(view, cast(int, view.bids[seat]), view.taken[seat], _spread([now, *rest]))

        return max(cast(tuple[str, ...], view.legal), key=value)


def _chance(view: View, card: str, unseen: list[str]) -> float:
    stronger = sum(beats(other, card, view.trump) for other in unseen)
    return (1 - stronger / len(unseen)) ** ((view.players - 1) * len(view.hand) ** 0.5)  # type: ignore[no-any-return]


def _spread(chances: Iterable[float]) -> list[float]:
    spread = [1.0]
    for p in chances:
        spread = [a * (1 - p) + b * p for a, b in zip([*spread, 0], [0, *spread], strict=True)]
    return spread


def _value(view: View, bid: int, taken: int, spread: list[float]) -> float:
    return sum(p * deal_points(view.rules, bid, taken + n - bid) for n, p in enumerate(spread))
