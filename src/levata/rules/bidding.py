"""Bids go round once from the dealer's left, and may not add up to the number of cards."""

from collections.abc import Sequence

from levata.rules.errors import IllegalMove
from levata.rules.house import Rules

Bids = tuple[int | None, ...]


def seats_in_turn(players: int, dealer: int) -> list[int]:
    """Every seat, from the dealer's left to the dealer."""
    return [(dealer + step) % players for step in range(1, players + 1)]


def barred_bid(rules: Rules, cards: int, dealer: int, bids: Sequence[int | None]) -> int | None:
    """The number that the dealer may not say, once all the others have bid."""
    others = [bid for seat, bid in enumerate(bids) if seat != dealer and bid is not None]
    if not rules.dealer_restriction or len(others) < len(bids) - 1 or sum(others) > cards:
        return None
    return cards - sum(others)


def legal_bids(rules: Rules, cards: int, dealer: int, bids: Bids) -> tuple[int, ...]:
    """What the next bidder may say."""
    barred = barred_bid(rules, cards, dealer, bids)
    return tuple(bid for bid in range(cards + 1) if bid != barred)


def check_bid(rules: Rules, cards: int, dealer: int, bids: Bids, bid: int) -> None:
    if not 0 <= bid <= cards:
        raise IllegalMove("bid_out_of_range", f"A bid must be from 0 to {cards}.", cards=cards)
    if bid == barred_bid(rules, cards, dealer, bids):
        raise IllegalMove(
            "barred_bid",
            f"The dealer may not bid {bid}: the bids would add up to {cards}, the number of "
            'cards. The house rule "dealer_restriction": false would allow it.',
            bid=bid,
            cards=cards,
        )
