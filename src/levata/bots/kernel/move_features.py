"""The features of each bid or card that the seat on turn may choose."""

from levata.bots.kernel import features as f
from levata.bots.kernel import layout as d
from levata.bots.kernel import rules
from levata.bots.kernel.bits import count, highest
from levata.bots.kernel.features import add, need_class, within
from levata.bots.kernel.jit import Ints, Shorts, inline, inner
from levata.bots.kernel.layout import Deal
from levata.bots.kernel.rules import above, beating, beneath, need, suit_of


@inner
def describe_bids(deal: Deal, moves: Ints, choices: int, features: Shorts) -> None:
    for index in range(choices):
        bid, at = moves[index], f.MOVE_FEATURES_AT + index * f.FEATURES_PER_MOVE
        over = within(deal[d.BID_SUM] + bid - deal[d.CARDS], -8, 4)
        at = add(features, at, f.BID_NUMBER + bid)
        at = add(features, at, f.BID_OF_CARDS + (deal[d.CARDS] - 1) * 9 + bid)
        at = add(features, at, f.BID_SUMS_TO + (deal[d.TO_BID] - 1) * 13 + over)
        for filler in range(f.FEATURES_PER_MOVE - 3):
            at = add(features, at, f.BID_FILLER + filler)


@inline
def _combination(card: int, hand: int, unseen: int) -> int:
    """Which of the suit's five highest cards in play are the seat's, and this card's place."""
    live, pattern = (hand | unseen) & suit_of(card), 1
    place = min(count(live & above(card)), 5)
    for _ in range(min(count(live), 5)):
        top = highest(live)
        live ^= 1 << top
        pattern = 2 * pattern + ((hand >> top) & 1)
    return place * 64 + pattern


@inner
def describe_cards(deal: Deal, order: int, moves: Ints, choices: int, features: Shorts) -> None:
    seat, trumps, led = deal[d.TURN], deal[d.TRUMPS], deal[d.LED]
    hand, allowed = deal[d.HAND + seat], rules.legal_cards(deal)
    unseen = deal[d.UNPLAYED] & ~hand
    winners = allowed & beating(deal[d.BEST], trumps) if led else allowed
    needs = need_class(need(deal, seat), deal[d.TRICKS_LEFT])
    behind = deal[d.PLAYERS] - 1 - deal[d.IN_TRICK]
    for index in range(choices):
        card, at = moves[index], f.MOVE_FEATURES_AT + index * f.FEATURES_PER_MOVE
        suit, place, wins = suit_of(card), (order >> (card & 48)) & 7, (winners >> card) & 1
        kind, effect = min(place, 2), 1 + wins if led else 0
        higher, lower = unseen & above(card), unseen & beneath(card)
        equals = count(hand & above(card) & ((higher & -higher) - 1))
        over, under = count(hand & above(card)), count(hand & beneath(card))
        voids = trumpers = cannot = must = keen = forced = 0
        other, asked = seat, led if led else suit
        for _ in range(behind):
            other = rules.left_of(deal, other)
            if deal[d.VOID + other] & asked or not unseen & asked:
                voids += 1
                trumpers += unseen & trumps & ~deal[d.VOID + other] != 0
            likely = unseen & ~deal[d.VOID + other] & ~deal[d.UNLIKELY + other]
            follows = likely & asked if likely & asked else likely & trumps
            over_it = follows & beating(card, trumps)
            cannot += over_it == 0
            must += over_it != 0 and over_it == follows
            keen += over_it != 0 and need(deal, other) != 0
            forced += over_it != 0 and over_it == follows and need(deal, other) == 0
        alike = (winners if wins else allowed & ~winners) & suit
        edge = int(not alike & beneath(card)) * 2 + int(count(alike & above(card)) <= equals)
        both = kind * 3 + effect
        at = add(features, at, f.CARD_ABOVE + both * 12 + count(higher))
        at = add(features, at, f.CARD_BENEATH + both * 12 + count(lower))
        at = add(features, at, f.CARD_SUIT + place * 4 + min(equals, 3))
        at = add(
            features, at, f.CARD_EFFECT + ((effect * 5 + needs) * 2 + int(not behind)) * 3 + kind
        )
        at = add(features, at, f.CARD_AMONG_OWN + (both * 4 + min(over, 3)) * 4 + min(under, 3))
        length = min(kind, 1) * 5 + min(over + under, 4)
        at = add(features, at, f.CARD_LENGTHS + length * 13 + count(unseen & suit))
        at = add(features, at, f.CARD_DANGER + (both * 3 + min(voids, 2)) * 3 + min(trumpers, 2))
        at = add(features, at, f.CARD_EDGE + (effect * 5 + needs) * 4 + edge)
        stance = (wins * 2 + min(kind, 1)) * 5 + needs
        open_to = min(behind - cannot, 2)
        at = add(features, at, f.CARD_THREATS + (stance * 3 + open_to) * 3 + min(must, 2))
        at = add(features, at, f.CARD_RIVALS + (stance * 4 + min(keen, 3)) * 2 + min(forced, 1))
        aim = int(needs > 1) * 2 + int(led != 0)
        add(features, at, f.CARD_COMBINATION + aim * 384 + _combination(card, hand, unseen))
