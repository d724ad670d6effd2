"""The features of a position, from what the seat on turn may know.

Ranks are relative: a card is known by how many unseen ones lie above and beneath it.
Suits come in a fixed order: trumps, the suit led, then the rest from the longest.
"""

from levata.bots.kernel import features as f
from levata.bots.kernel import layout as d
from levata.bots.kernel import rules
from levata.bots.kernel.bits import count, highest, lowest
from levata.bots.kernel.chance_features import describe_chances
from levata.bots.kernel.features import add, need_class, within
from levata.bots.kernel.jit import Floats, Ints, Shorts, inline, inner
from levata.bots.kernel.layout import Deal
from levata.bots.kernel.move_features import describe_bids, describe_cards
from levata.bots.kernel.rules import above, beating, beneath, need, suit_of


@inline
def relative_seat(step: int, players: int) -> int:
    """One of five places for the player `step` seats to the left. Neighbours are 0 and 4."""
    return 2 if 2 * step == players else step - 1 if 2 * step < players else 5 - players + step


@inner
def suit_order(deal: Deal, hand: int, unseen: int) -> int:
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
def _describe_hand(hand: int, unseen: int, order: int, features: Shorts, at: int) -> int:
    for shift in range(0, 64, 16):
        place, own = (order >> shift) & 7, hand & (d.SUIT << shift)
        length, out = count(own), count(unseen & (d.SUIT << shift))
        at = add(features, at, f.LENGTHS + (place * 6 + min(length, 5)) * 13 + out)
        for index in range(length):
            lower = count(unseen & beneath(lowest(own)))
            own &= own - 1
            at = add(
                features,
                at,
                f.FROM_TOP + (place * 3 + min(length - 1 - index, 2)) * 12 + out - lower,
            )
            at = add(features, at, f.FROM_BOTTOM + (place * 3 + min(index, 2)) * 8 + min(lower, 7))
    return at


@inline
def _describe_history(
    deal: Deal, seat: int, out: int, where: int, features: Shorts, at: int
) -> int:
    """How a rival played each card of one suit, and what that makes unlikely of those still out."""
    played = deal[d.PLAYED + seat] & suit_of(lowest(out))
    while played:
        card = lowest(played)
        played &= played - 1
        role = 2 - ((deal[d.WAS_LED] >> card) & 1) - ((deal[d.WAS_TAKING] >> card) & 1)
        role = 3 if (deal[d.OFF_SUIT] >> card) & 1 else role
        wanted = (deal[d.WAS_WANTED] >> card) & 1
        higher = min((count(out & above(card)) + 1) >> 1, 2)
        at = add(features, at, f.THEIR_PLAY + ((where * 4 + role) * 2 + wanted) * 3 + higher)
    likely = out & ~deal[d.UNLIKELY + seat]
    if likely == out or out & deal[d.VOID + seat]:
        return at
    if not likely:
        return add(features, at, f.THEIR_UNLIKELY + where * 5)
    top, bottom = count(out & above(highest(likely))), count(out & beneath(lowest(likely)))
    if top:
        at = add(features, at, f.THEIR_UNLIKELY + where * 5 + min(top, 2))
    if bottom:
        at = add(features, at, f.THEIR_UNLIKELY + where * 5 + 2 + min(bottom, 2))
    return at


@inner
def _describe_house(deal: Deal, sight: int, features: Shorts, at: int) -> int:
    """Only what differs from the classic rules."""
    if deal[d.TRUMPS] and not deal[d.MUST_TRUMP]:
        at = add(features, at, f.HOUSE)
    if deal[d.TO_BID] and not deal[d.DEALER_RESTRICTION]:
        at = add(features, at, f.HOUSE + 1)
    if deal[d.STEEP]:
        at = add(features, at, f.HOUSE + 2)
    if deal[d.STYLE + deal[d.TURN]] == d.FOR_POINTS:
        at = add(features, at, f.HOUSE + 3)
    if sight == d.BLIND:
        at = add(features, at, f.HOUSE + 4)
    base = deal[d.BASE_POINTS]
    if not 4 <= base <= 6:
        band = int(base > 1) + int(base > 3) + int(base > 12) + int(base > 30)
        at = add(features, at, f.BASE_POINTS + band)
    return at


@inner
def _describe_others(deal: Deal, unseen: int, order: int, features: Shorts, at: int) -> int:
    players, seat = deal[d.PLAYERS], deal[d.TURN]
    bidding = int(deal[d.TO_BID] > 0)
    for step in range(1, players):
        seat = rules.left_of(deal, seat)
        if deal[d.BID + seat] < 0:
            continue
        rival = relative_seat(step, players)
        at = add(features, at, f.THEIR_BID + (bidding * 5 + rival) * 6 + min(deal[d.AIM + seat], 5))
        if bidding:
            continue
        played = int(step >= players - deal[d.IN_TRICK])
        stance = played + int(played and seat == deal[d.TAKER])
        needs = need_class(need(deal, seat), deal[d.TRICKS_LEFT])
        if needs == 2 and need(deal, seat) > 1:
            needs = 3 + min(need(deal, seat), 4)
        at = add(features, at, f.THEIR_NEED + (rival * 3 + stance) * 8 + needs)
        for shift in range(0, 64, 16):
            if not unseen & (d.SUIT << shift):
                continue
            where, note = rival * 6 + ((order >> shift) & 7), (deal[d.LAST + seat] >> shift) & 127
            if (deal[d.VOID + seat] >> shift) & 1:
                at = add(features, at, f.THEIR_VOID + where * 2 + played)
            elif note:
                higher = min((count(unseen & above(shift + (note & 15))) + 1) >> 1, 2)
                at = add(features, at, f.THEIR_LAST + (where * 4 + (note >> 5)) * 3 + higher)
            at = _describe_history(deal, seat, unseen & (d.SUIT << shift), where, features, at)
    return at


@inner
def _describe_foreheads(deal: Deal, features: Shorts, at: int) -> int:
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
    at = add(features, at, f.FOREHEAD_WINS + int(leads) * 16 + share)
    for step in range(1, players):
        if best >= 0 and deal[d.HAND + (seat + step) % players] == 1 << best:
            at = add(
                features,
                at,
                f.FOREHEAD_BEST + relative_seat(step, players) * 2 + ((trumps >> best) & 1),
            )
    return at


@inner
def _describe_play(deal: Deal, unseen: int, features: Shorts, at: int) -> int:
    seat, left = deal[d.TURN], deal[d.TRICKS_LEFT]
    wanted = 0
    for other in range(deal[d.PLAYERS]):
        wanted += max(need(deal, other), 0)
    at = add(features, at, f.OWN_NEED + (left - 1) * 10 + within(need(deal, seat), -1, 8))
    at = add(features, at, f.OWN_BID + deal[d.AIM + seat])
    at = add(features, at, f.SPARE_TRICKS + within(left - wanted, -4, 4))
    if deal[d.IN_TRICK]:
        best, allowed = deal[d.BEST], rules.legal_cards(deal)
        kind = ((deal[d.TRUMPS] >> best) & 1) + int(not (deal[d.LED] >> best) & 1)
        winners = count(allowed & beating(best, deal[d.TRUMPS]))
        at = add(features, at, f.BEST_CARD + kind * 8 + min(count(unseen & above(best)), 7))
        at = add(features, at, f.WAYS + min(winners, 3) * 4 + min(count(allowed) - winners, 3))
        at = add(features, at, f.TAKER_NEED + need_class(need(deal, deal[d.TAKER]), left))
    return at


@inner
def describe(deal: Deal, moves: Ints, choices: int, chances: Floats, features: Shorts) -> None:
    """Write the features of the position, and of each of the first `choices` moves."""
    players, seat, to_bid = deal[d.PLAYERS], deal[d.TURN], deal[d.TO_BID]
    sight = deal[d.SIGHT] if to_bid else d.NORMAL
    hand = deal[d.HAND + seat] if sight == d.NORMAL else 0
    unseen = deal[d.UNPLAYED] & ~hand
    order = suit_order(deal, hand, unseen)
    place = players - to_bid if to_bid else deal[d.IN_TRICK]

    at = add(features, 1, f.TABLE + (players - 2) * 8 + deal[d.CARDS] - 1)
    at = add(features, at, f.PLACE + (int(to_bid > 0) * 5 + players - 2) * 6 + place)
    at = _describe_house(deal, sight, features, at)
    if sight == d.NORMAL:
        at = _describe_hand(hand, unseen, order, features, at)
    elif sight == d.FOREHEAD:
        at = _describe_foreheads(deal, features, at)
    at = _describe_others(deal, unseen, order, features, at)
    if to_bid:
        over = within(deal[d.BID_SUM] - deal[d.CARDS], -8, 4)
        at = add(features, at, f.BIDS_SO_FAR + (to_bid - 1) * 13 + over)
        describe_bids(deal, moves, choices, features)
    else:
        at = _describe_play(deal, unseen, features, at)
        describe_cards(deal, order, moves, choices, features)
        at = describe_chances(deal, order, moves, choices, chances, features, at)
    features[0] = at
