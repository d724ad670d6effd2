"""The facts of each bid or card that the seat on turn may choose."""

from levata.bots.kernel import deal as d
from levata.bots.kernel import facts as f
from levata.bots.kernel.bits import count
from levata.bots.kernel.deal import Deal, Numbers, above, beating, beneath, need, suit_of
from levata.bots.kernel.facts import Facts, add, urge_of, within
from levata.bots.kernel.jit import inner


@inner
def describe_bids(deal: Deal, moves: Numbers, choices: int, facts: Facts) -> None:
    for index in range(choices):
        bid, at = moves[index], f.MOVE_FACTS_AT + index * f.FACTS_PER_MOVE
        over = within(deal[d.BID_SUM] + bid - deal[d.CARDS], -8, 4)
        at = add(facts, at, f.BID_NUMBER + bid)
        at = add(facts, at, f.BID_OF_CARDS + (deal[d.CARDS] - 1) * 9 + bid)
        at = add(facts, at, f.BID_SUMS_TO + (deal[d.TO_BID] - 1) * 13 + over)
        for filler in range(f.FACTS_PER_MOVE - 3):
            at = add(facts, at, f.BID_FACTS + filler)


@inner
def describe_cards(deal: Deal, order: int, moves: Numbers, choices: int, facts: Facts) -> None:
    seat, trumps, led = deal[d.TURN], deal[d.TRUMPS], deal[d.LED]
    hand, allowed = deal[d.HAND + seat], d.legal_cards(deal)
    unseen = deal[d.UNPLAYED] & ~hand
    winners = allowed & beating(deal[d.BEST], trumps) if led else allowed
    urge = urge_of(need(deal, seat), deal[d.TRICKS_LEFT])
    behind = deal[d.PLAYERS] - 1 - deal[d.IN_TRICK]
    for index in range(choices):
        card, at = moves[index], f.MOVE_FACTS_AT + index * f.FACTS_PER_MOVE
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
        at = add(facts, at, f.CARD_ABOVE + both * 12 + count(higher))
        at = add(facts, at, f.CARD_BENEATH + both * 12 + count(lower))
        at = add(facts, at, f.CARD_SUIT + place * 4 + min(equals, 3))
        at = add(facts, at, f.CARD_EFFECT + ((effect * 5 + urge) * 2 + int(not behind)) * 3 + kind)
        at = add(facts, at, f.CARD_AMONG_OWN + (both * 4 + min(over, 3)) * 4 + min(under, 3))
        length = min(kind, 1) * 5 + min(over + under, 4)
        at = add(facts, at, f.CARD_LENGTHS + length * 13 + count(unseen & suit))
        at = add(facts, at, f.CARD_DANGER + (both * 3 + min(voids, 2)) * 3 + min(trumpers, 2))
        at = add(facts, at, f.CARD_EDGE + (effect * 5 + urge) * 4 + edge)
