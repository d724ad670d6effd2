"""What the network is told: facts that the seat on turn may know, each one a number.

Ranks close up as cards go, since a card is known by how many unseen ones lie above and beneath it.
Suits come in a fixed order: trumps, the suit led, then the rest from the longest.
Changing a number here changes the meaning of the weights.
"""

from math import prod
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel import deal as d
from levata.bots.kernel.bits import count, highest, lowest
from levata.bots.kernel.deal import Deal, Numbers, above, beating, beneath, need, suit_of
from levata.bots.kernel.jit import hot, inner

Facts: TypeAlias = NDArray[np.int16]

# A row of facts: where the position's end, those, and then a fixed number for each move.
MOVE_FACTS_AT = 112
FACTS_PER_MOVE = 8
FACTS_SIZE = MOVE_FACTS_AT + d.MOST_MOVES * FACTS_PER_MOVE


class _Numbering:
    def __init__(self) -> None:
        self.size = 0

    def __call__(self, *choices: int) -> int:
        first, self.size = self.size, self.size + prod(choices)
        return first


_position, _move = _Numbering(), _Numbering()
TABLE = _position(4, 8)
PLACE = _position(2, 4, 6)
HOUSE = _position(5)
BIDS_SO_FAR = _position(6, 13)
OWN_NEED = _position(8, 10)
OWN_BID = _position(9)
SPARE_TRICKS = _position(9)
BEST_CARD = _position(3, 8)
WAYS = _position(4, 4)
TAKER_NEED = _position(5)
FOREHEAD_WINS = _position(2, 16)
FOREHEAD_BEST = _position(5, 2)
LENGTHS = _position(6, 6, 13)
FROM_TOP = _position(6, 3, 12)
FROM_BOTTOM = _position(6, 3, 8)
THEIR_BID = _position(2, 5, 6)
THEIR_NEED = _position(5, 3, 8)
THEIR_VOID = _position(5, 6, 2)
THEIR_LAST = _position(5, 6, 4, 3)
POSITION_FACTS = _position.size

BID_FACTS = _move(FACTS_PER_MOVE - 3)
BID_NUMBER = _move(9)
BID_OF_CARDS = _move(8, 9)
BID_SUMS_TO = _move(6, 13)
CARD_ABOVE = _move(3, 3, 12)
CARD_BENEATH = _move(3, 3, 12)
CARD_SUIT = _move(6, 4)
CARD_EFFECT = _move(3, 5, 2, 3)
CARD_AMONG_OWN = _move(3, 3, 4, 4)
CARD_LENGTHS = _move(2, 5, 13)
CARD_DANGER = _move(3, 3, 3, 3)
CARD_EDGE = _move(3, 5, 2, 2)
MOVE_FACTS = _move.size


@hot
def _add(facts: Facts, at: int, fact: int) -> int:
    facts[at] = fact
    return at + 1


@hot
def _within(value: int, low: int, high: int) -> int:
    """The value's place, from 0, in a range that it is pressed into."""
    return min(max(value, low), high) - low


@hot
def _chair(step: int, players: int) -> int:
    """Where the player `step` seats to the left sits, of five: neighbours keep their chairs."""
    return 2 if 2 * step == players else step - 1 if 2 * step < players else 5 - players + step


@hot
def _urge(wanted: int, left: int) -> int:
    """Too many tricks, just enough, wants some, wants all, can't get enough."""
    return min(max(wanted + 1, 0), 2) + int(wanted >= left) + int(wanted > left)


@inner
def _suit_order(deal: Deal, hand: int, unseen: int) -> int:
    """Each suit's place of six, in 16 bits a suit."""
    keys = 0
    for shift in range(0, 64, 16):
        suit = d.SUIT << shift
        if not suit & (deal[d.TRUMPS] | deal[d.LED]):
            own = hand & suit
            top = 12 - count(unseen & above(highest(own))) if own else 0
            keys |= (
                count(own) << 11 | top << 7 | count(unseen & suit) << 3 | 4 | shift >> 4
            ) << shift
    order = 0
    for shift in range(0, 64, 16):
        key, place = (keys >> shift) & 0xFFFF, 2
        for other in range(0, 64, 16):
            place += (keys >> other) & 0xFFFF > key
        if not key:
            place = 0 if (deal[d.TRUMPS] >> shift) & 1 else 1
        order |= place << shift
    return order


@inner
def _describe_hand(hand: int, unseen: int, order: int, facts: Facts, at: int) -> int:
    for shift in range(0, 64, 16):
        place, own = (order >> shift) & 7, hand & (d.SUIT << shift)
        length, out = count(own), count(unseen & (d.SUIT << shift))
        at = _add(facts, at, LENGTHS + (place * 6 + min(length, 5)) * 13 + out)
        for index in range(length):
            lower = count(unseen & beneath(lowest(own)))
            own &= own - 1
            at = _add(
                facts, at, FROM_TOP + (place * 3 + min(length - 1 - index, 2)) * 12 + out - lower
            )
            at = _add(facts, at, FROM_BOTTOM + (place * 3 + min(index, 2)) * 8 + min(lower, 7))
    return at


@inner
def _describe_others(deal: Deal, unseen: int, order: int, facts: Facts, at: int) -> int:
    players, seat = deal[d.PLAYERS], deal[d.TURN]
    bidding = int(deal[d.TO_BID] > 0)
    for step in range(1, players):
        seat = d.left_of(deal, seat)
        if deal[d.BID + seat] < 0:
            continue
        chair = _chair(step, players)
        at = _add(facts, at, THEIR_BID + (bidding * 5 + chair) * 6 + min(deal[d.AIM + seat], 5))
        if bidding:
            continue
        played = int(step >= players - deal[d.IN_TRICK])
        stance = played + int(played and seat == deal[d.TAKER])
        urge = _urge(need(deal, seat), deal[d.TRICKS_LEFT])
        if urge == 2 and need(deal, seat) > 1:
            urge = 3 + min(need(deal, seat), 4)
        at = _add(facts, at, THEIR_NEED + (chair * 3 + stance) * 8 + urge)
        for shift in range(0, 64, 16):
            if not unseen & (d.SUIT << shift):
                continue
            where, note = chair * 6 + ((order >> shift) & 7), (deal[d.LAST + seat] >> shift) & 127
            if (deal[d.VOID + seat] >> shift) & 1:
                at = _add(facts, at, THEIR_VOID + where * 2 + played)
            elif note:
                higher = min((count(unseen & above(shift + (note & 15))) + 1) >> 1, 2)
                at = _add(facts, at, THEIR_LAST + (where * 4 + (note >> 5)) * 3 + higher)
    return at


@inner
def _describe_foreheads(deal: Deal, facts: Facts, at: int) -> int:
    """How many of the cards that could be on the seat's own forehead would take the trick."""
    players, trumps, seat = deal[d.PLAYERS], deal[d.TRUMPS], deal[d.TURN]
    leads = deal[d.TO_BID] == players
    leader = (seat + deal[d.TO_BID]) % players
    shown = 0
    for other in range(players):
        if other != seat:
            shown |= deal[d.HAND + other]
    possible = deal[d.UNPLAYED] & ~shown
    wins, rest, best = 0, possible, -1
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        trick = shown | 1 << card
        led = suit_of(card if leads else lowest(deal[d.HAND + leader]))
        taker = highest(trick & trumps if trick & trumps else trick & led)
        wins += taker == card
        if taker != card and (not leads or shown & trumps):
            best = taker
    share = (15 * wins + count(possible) - 1) // count(possible)
    at = _add(facts, at, FOREHEAD_WINS + int(leads) * 16 + share)
    for step in range(1, players):
        if best >= 0 and deal[d.HAND + (seat + step) % players] == 1 << best:
            at = _add(facts, at, FOREHEAD_BEST + _chair(step, players) * 2 + ((trumps >> best) & 1))
    return at


@inner
def _describe_bids(deal: Deal, moves: Numbers, choices: int, facts: Facts) -> None:
    for index in range(choices):
        bid, at = moves[index], MOVE_FACTS_AT + index * FACTS_PER_MOVE
        over = _within(deal[d.BID_SUM] + bid - deal[d.CARDS], -8, 4)
        at = _add(facts, at, BID_NUMBER + bid)
        at = _add(facts, at, BID_OF_CARDS + (deal[d.CARDS] - 1) * 9 + bid)
        at = _add(facts, at, BID_SUMS_TO + (deal[d.TO_BID] - 1) * 13 + over)
        for filler in range(FACTS_PER_MOVE - 3):
            at = _add(facts, at, BID_FACTS + filler)


@inner
def _describe_cards(deal: Deal, order: int, moves: Numbers, choices: int, facts: Facts) -> None:
    seat, trumps, led = deal[d.TURN], deal[d.TRUMPS], deal[d.LED]
    hand, allowed = deal[d.HAND + seat], d.legal_cards(deal)
    unseen = deal[d.UNPLAYED] & ~hand
    winners = allowed & beating(deal[d.BEST], trumps) if led else allowed
    urge = _urge(need(deal, seat), deal[d.TRICKS_LEFT])
    behind = deal[d.PLAYERS] - 1 - deal[d.IN_TRICK]
    for index in range(choices):
        card, at = moves[index], MOVE_FACTS_AT + index * FACTS_PER_MOVE
        suit, place, wins = suit_of(card), (order >> (card & 48)) & 7, (winners >> card) & 1
        kind, effect = min(place, 2), 1 + wins if led else 0
        higher, lower = unseen & above(card), unseen & beneath(card)
        equals = count(hand & above(card) & ((higher & -higher) - 1))
        over, under = count(hand & above(card)), count(hand & beneath(card))
        voids = trumpers = 0
        other, asked = seat, led if led else suit
        for _ in range(behind):
            other = d.left_of(deal, other)
            if deal[d.VOID + other] & asked or not unseen & asked:
                voids += 1
                trumpers += unseen & trumps & ~deal[d.VOID + other] != 0
        alike = (winners if wins else allowed & ~winners) & suit
        edge = int(not alike & beneath(card)) * 2 + int(count(alike & above(card)) <= equals)
        both = kind * 3 + effect
        at = _add(facts, at, CARD_ABOVE + both * 12 + count(higher))
        at = _add(facts, at, CARD_BENEATH + both * 12 + count(lower))
        at = _add(facts, at, CARD_SUIT + place * 4 + min(equals, 3))
        at = _add(facts, at, CARD_EFFECT + ((effect * 5 + urge) * 2 + int(not behind)) * 3 + kind)
        at = _add(facts, at, CARD_AMONG_OWN + (both * 4 + min(over, 3)) * 4 + min(under, 3))
        length = min(kind, 1) * 5 + min(over + under, 4)
        at = _add(facts, at, CARD_LENGTHS + length * 13 + count(unseen & suit))
        at = _add(facts, at, CARD_DANGER + (both * 3 + min(voids, 2)) * 3 + min(trumpers, 2))
        at = _add(facts, at, CARD_EDGE + (effect * 5 + urge) * 4 + edge)


@inner
def _describe_play(deal: Deal, unseen: int, facts: Facts, at: int) -> int:
    seat, left = deal[d.TURN], deal[d.TRICKS_LEFT]
    wanted = 0
    for other in range(deal[d.PLAYERS]):
        wanted += max(need(deal, other), 0)
    at = _add(facts, at, OWN_NEED + (left - 1) * 10 + _within(need(deal, seat), -1, 8))
    at = _add(facts, at, OWN_BID + deal[d.AIM + seat])
    at = _add(facts, at, SPARE_TRICKS + _within(left - wanted, -4, 4))
    if deal[d.IN_TRICK]:
        best, allowed = deal[d.BEST], d.legal_cards(deal)
        kind = ((deal[d.TRUMPS] >> best) & 1) + int(not (deal[d.LED] >> best) & 1)
        winners = count(allowed & beating(best, deal[d.TRUMPS]))
        at = _add(facts, at, BEST_CARD + kind * 8 + min(count(unseen & above(best)), 7))
        at = _add(facts, at, WAYS + min(winners, 3) * 4 + min(count(allowed) - winners, 3))
        at = _add(facts, at, TAKER_NEED + _urge(need(deal, deal[d.TAKER]), left))
    return at


@inner
def describe(deal: Deal, moves: Numbers, choices: int, facts: Facts) -> None:
    """Write the facts of the position, and of each of the first `choices` moves."""
    players, seat, to_bid = deal[d.PLAYERS], deal[d.TURN], deal[d.TO_BID]
    sight = deal[d.ONE_CARD] if deal[d.CARDS] == 1 and to_bid else d.NORMAL
    hand = deal[d.HAND + seat] if sight == d.NORMAL else 0
    unseen = deal[d.UNPLAYED] & ~hand
    order = _suit_order(deal, hand, unseen)
    place = players - to_bid if to_bid else deal[d.IN_TRICK]

    at = _add(facts, 1, TABLE + (players - 3) * 8 + deal[d.CARDS] - 1)
    at = _add(facts, at, PLACE + (int(to_bid > 0) * 4 + players - 3) * 6 + place)
    house = (
        deal[d.TRUMPS] != 0 and deal[d.MUST_TRUMP] == 0,
        to_bid > 0 and deal[d.DEALER_RESTRICTION] == 0,
        deal[d.TRIANGULAR] != 0,
        deal[d.STYLE + seat] == d.SELFISH,
        sight == d.BLIND,
    )
    for rule in range(5):
        if house[rule]:
            at = _add(facts, at, HOUSE + rule)
    if sight == d.NORMAL:
        at = _describe_hand(hand, unseen, order, facts, at)
    elif sight == d.FOREHEAD:
        at = _describe_foreheads(deal, facts, at)
    at = _describe_others(deal, unseen, order, facts, at)
    if to_bid:
        over = _within(deal[d.BID_SUM] - deal[d.CARDS], -8, 4)
        at = _add(facts, at, BIDS_SO_FAR + (to_bid - 1) * 13 + over)
        _describe_bids(deal, moves, choices, facts)
    else:
        at = _describe_play(deal, unseen, facts, at)
        _describe_cards(deal, order, moves, choices, facts)
    facts[0] = at
