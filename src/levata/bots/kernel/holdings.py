"""A quick estimate of who holds each unseen card, for the network's features.

Each rival has odds for each card. Sinkhorn scaling turns them into chances that add up to the
sizes of the hands. The search's beliefs are better, but call the network for every world.
"""

from levata.bots.kernel import layout as d
from levata.bots.kernel import rules
from levata.bots.kernel.bits import count, highest, lowest, offset, sqrt
from levata.bots.kernel.jit import Floats, entry, inline
from levata.bots.kernel.layout import Deal

# A row for each rival, from the left. It has three numbers for each card:
ODDS, NONE_BENEATH, LENGTH_BENEATH = 0, 64, 128
# Ranks end at 11, which leaves room for the rival's own numbers.
SCALE, TOTAL, HELD, KEEN = 12, 13, 14, 15
WHOLE_SUIT = 12
ROW = 192
SHARES = (d.SEATS - 1) * ROW  # after the rows: what scales each card's odds
HOLDINGS_SIZE = SHARES + 64

SWEEPS = 3
TINY = 1e-9
# What the odds are multiplied by, rounded from counts in self-play:
PASSED_OVER = 0.6  # a card that the rival would probably have played by now
UNDER_THE_LAST = 0.4  # one that is lower than its last card of that suit
NO_NEED, PER_NEED = 0.45, 2.0  # a top card or a trump, by the share of the tricks that it wants


@inline
def _tops(cards: int) -> int:
    tops = 0
    for shift in range(0, 64, 16):
        if cards & (d.SUIT << shift):
            tops |= 1 << highest(cards & (d.SUIT << shift))
    return tops


@inline
def _set_odds(deal: Deal, seat: int, unseen: int, tops: int, small: int, row: Floats) -> None:
    wanted, under, total = rules.need(deal, seat), 0, TINY
    row[KEEN] = 0.9 if wanted > 0 else 0.0 if wanted == 0 else 0.5
    wanted -= int(deal[d.IN_TRICK] > 0 and seat == deal[d.TAKER])
    tilt = NO_NEED + PER_NEED * min(max(wanted, 0) / max(row[HELD], 1.0), 1.0)
    for shift in range(0, 64, 16):
        under |= rules.beneath(shift + ((deal[d.LAST + seat] >> shift) & 15))
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        odds = 1.0 - ((deal[d.VOID + seat] >> card) & 1)
        odds *= 1 + (PASSED_OVER - 1) * ((deal[d.UNLIKELY + seat] >> card) & 1)
        odds *= 1 + (UNDER_THE_LAST - 1) * ((under >> card) & 1)
        odds *= 1 + (tilt - 1) * ((tops >> card) & 1)
        odds *= 1 + (tilt - 1) * ((deal[d.TRUMPS] >> card) & 1)
        odds *= 1 + (1 / sqrt(tilt) - 1) * ((small >> card) & 1)
        row[ODDS + card] = odds
        total += odds
    row[SCALE] = row[HELD] / total


@inline
def _balance(holdings: Floats, rivals: int, unseen: int, undealt: float) -> None:
    stock = undealt / count(unseen) + TINY
    for _ in range(SWEEPS):
        rest, stocked = unseen, TINY
        for at in range(0, rivals * ROW, ROW):
            holdings[at + TOTAL] = TINY
        while rest:
            card, total = lowest(rest), stock
            rest &= rest - 1
            for at in range(0, rivals * ROW, ROW):
                total += holdings[at + ODDS + card] * holdings[at + SCALE]
            share = holdings[SHARES + card] = 1 / total
            stocked += share
            for at in range(0, rivals * ROW, ROW):
                holdings[at + TOTAL] += holdings[at + ODDS + card] * share
        for at in range(0, rivals * ROW, ROW):
            holdings[at + SCALE] = holdings[at + HELD] / holdings[at + TOTAL]
        stock = undealt / stocked + TINY


@inline
def _sum_up(row: Floats, shares: Floats, live: int, unseen: int) -> None:
    """Up each suit, as if the cards fell independently."""
    for shift in range(0, 64, 16):
        rest, none, length = live & (d.SUIT << shift), 1.0, 0.0
        while rest:
            card = lowest(rest)
            rest &= rest - 1
            row[NONE_BENEATH + card], row[LENGTH_BENEATH + card] = none, length
            if (unseen >> card) & 1:
                holds = min(row[ODDS + card] * row[SCALE] * shares[card], 0.99)
                none, length = none * (1 - holds), length + holds
        end = shift + WHOLE_SUIT
        row[NONE_BENEATH + end], row[LENGTH_BENEATH + end] = none, length


@entry
def estimate_holdings(deal: Deal, holdings: Floats) -> None:
    """As the seat on turn sees them, once the bids are in."""
    rivals, seat, live = deal[d.PLAYERS] - 1, deal[d.TURN], deal[d.UNPLAYED]
    unseen, tops = live & ~deal[d.HAND + seat], _tops(live)
    small, undealt = ~(tops | _tops(live & ~tops) | deal[d.TRUMPS]), count(unseen)
    for rival in range(rivals):
        seat, row = rules.left_of(deal, seat), offset(holdings, rival * ROW)
        held = deal[d.TRICKS_LEFT] - int(rival >= rivals - deal[d.IN_TRICK])
        row[HELD], undealt = held, undealt - held
        _set_odds(deal, seat, unseen, tops, small, row)
    _balance(holdings, rivals, unseen, float(undealt))
    for rival in range(rivals):
        _sum_up(offset(holdings, rival * ROW), offset(holdings, SHARES), live, unseen)


@inline
def void_in(row: Floats, card: int) -> float:
    """The chance that the rival has none of this card's suit."""
    return row[NONE_BENEATH + (card & 48) + WHOLE_SUIT]


@inline
def length_in(row: Floats, card: int) -> float:
    """How many cards of this card's suit the rival is expected to have."""
    return row[LENGTH_BENEATH + (card & 48) + WHOLE_SUIT]


@inline
def holds_above(row: Floats, card: int) -> float:
    return 1 - void_in(row, card) / row[NONE_BENEATH + card]


@inline
def beats(deal: Deal, row: Floats, card: int, led: int, keen: float) -> float:
    """The chance that the rival beats the card. `keen` is how often it does when it need not."""
    forced, trumps = row[NONE_BENEATH + card], deal[d.TRUMPS]
    over = holds_above(row, card) * (forced + (1 - forced) * keen)
    if (card ^ led) & 48:
        return over * void_in(row, led)
    if not trumps or (trumps >> card) & 1:
        return over
    trumping = void_in(row, card) * (1 - void_in(row, lowest(trumps)))
    return over + trumping * (1.0 if deal[d.MUST_TRUMP] else keen)
