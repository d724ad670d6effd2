"""The facts of a position, from what the seat on turn may know.

Ranks close up as cards go, since a card is known by how many unseen ones lie above and beneath it.
Suits come in a fixed order: trumps, the suit led, then the rest from the longest.
"""

from levata.bots.kernel import deal as d
from levata.bots.kernel import facts as f
from levata.bots.kernel.bits import count, highest, lowest
from levata.bots.kernel.deal import Deal, Numbers, above, beating, beneath, need, suit_of
from levata.bots.kernel.facts import Facts, add, urge_of, within
from levata.bots.kernel.jit import hot, inner
from levata.bots.kernel.move_facts import describe_bids, describe_cards


@hot
def _chair(step: int, players: int) -> int:
    """Where the player `step` seats to the left sits, of five: neighbours keep their chairs."""
    return 2 if 2 * step == players else step - 1 if 2 * step < players else 5 - players + step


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
        at = add(facts, at, f.LENGTHS + (place * 6 + min(length, 5)) * 13 + out)
        for index in range(length):
            lower = count(unseen & beneath(lowest(own)))
            own &= own - 1
            at = add(
                facts, at, f.FROM_TOP + (place * 3 + min(length - 1 - index, 2)) * 12 + out - lower
            )
            at = add(facts, at, f.FROM_BOTTOM + (place * 3 + min(index, 2)) * 8 + min(lower, 7))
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
        at = add(facts, at, f.THEIR_BID + (bidding * 5 + chair) * 6 + min(deal[d.AIM + seat], 5))
        if bidding:
            continue
        played = int(step >= players - deal[d.IN_TRICK])
        stance = played + int(played and seat == deal[d.TAKER])
        urge = urge_of(need(deal, seat), deal[d.TRICKS_LEFT])
        if urge == 2 and need(deal, seat) > 1:
            urge = 3 + min(need(deal, seat), 4)
        at = add(facts, at, f.THEIR_NEED + (chair * 3 + stance) * 8 + urge)
        for shift in range(0, 64, 16):
            if not unseen & (d.SUIT << shift):
                continue
            where, note = chair * 6 + ((order >> shift) & 7), (deal[d.LAST + seat] >> shift) & 127
            if (deal[d.VOID + seat] >> shift) & 1:
                at = add(facts, at, f.THEIR_VOID + where * 2 + played)
            elif note:
                higher = min((count(unseen & above(shift + (note & 15))) + 1) >> 1, 2)
                at = add(facts, at, f.THEIR_LAST + (where * 4 + (note >> 5)) * 3 + higher)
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
    at = add(facts, at, f.FOREHEAD_WINS + int(leads) * 16 + share)
    for step in range(1, players):
        if best >= 0 and deal[d.HAND + (seat + step) % players] == 1 << best:
            at = add(
                facts, at, f.FOREHEAD_BEST + _chair(step, players) * 2 + ((trumps >> best) & 1)
            )
    return at


@inner
def _describe_play(deal: Deal, unseen: int, facts: Facts, at: int) -> int:
    seat, left = deal[d.TURN], deal[d.TRICKS_LEFT]
    wanted = 0
    for other in range(deal[d.PLAYERS]):
        wanted += max(need(deal, other), 0)
    at = add(facts, at, f.OWN_NEED + (left - 1) * 10 + within(need(deal, seat), -1, 8))
    at = add(facts, at, f.OWN_BID + deal[d.AIM + seat])
    at = add(facts, at, f.SPARE_TRICKS + within(left - wanted, -4, 4))
    if deal[d.IN_TRICK]:
        best, allowed = deal[d.BEST], d.legal_cards(deal)
        kind = ((deal[d.TRUMPS] >> best) & 1) + int(not (deal[d.LED] >> best) & 1)
        winners = count(allowed & beating(best, deal[d.TRUMPS]))
        at = add(facts, at, f.BEST_CARD + kind * 8 + min(count(unseen & above(best)), 7))
        at = add(facts, at, f.WAYS + min(winners, 3) * 4 + min(count(allowed) - winners, 3))
        at = add(facts, at, f.TAKER_NEED + urge_of(need(deal, deal[d.TAKER]), left))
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

    at = add(facts, 1, f.TABLE + (players - 3) * 8 + deal[d.CARDS] - 1)
    at = add(facts, at, f.PLACE + (int(to_bid > 0) * 4 + players - 3) * 6 + place)
    house = (
        deal[d.TRUMPS] != 0 and deal[d.MUST_TRUMP] == 0,
        to_bid > 0 and deal[d.DEALER_RESTRICTION] == 0,
        deal[d.TRIANGULAR] != 0,
        deal[d.STYLE + seat] == d.SELFISH,
        sight == d.BLIND,
    )
    for rule in range(5):
        if house[rule]:
            at = add(facts, at, f.HOUSE + rule)
    if sight == d.NORMAL:
        at = _describe_hand(hand, unseen, order, facts, at)
    elif sight == d.FOREHEAD:
        at = _describe_foreheads(deal, facts, at)
    at = _describe_others(deal, unseen, order, facts, at)
    if to_bid:
        over = within(deal[d.BID_SUM] - deal[d.CARDS], -8, 4)
        at = add(facts, at, f.BIDS_SO_FAR + (to_bid - 1) * 13 + over)
        describe_bids(deal, moves, choices, facts)
    else:
        at = _describe_play(deal, unseen, facts, at)
        describe_cards(deal, order, moves, choices, facts)
    facts[0] = at
