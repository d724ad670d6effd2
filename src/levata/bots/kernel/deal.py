"""One deal on bitboards: a copy of the rules for speed, pinned to `levata.rules` by tests.

A card is 16 * suit + rank, where the ace is rank 11 whatever the pack. A set of cards has those
bits. A deal is a row of integers, so that copying one is cheap.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel.bits import any_of, fraction, scramble
from levata.bots.kernel.jit import entry, hot, inner

Deal: TypeAlias = NDArray[np.int64]
Numbers: TypeAlias = NDArray[np.int64]

(
    PLAYERS,
    CARDS,
    TRUMPS,  # the whole trump suit as a set; empty with no trumps
    MUST_TRUMP,
    DEALER_RESTRICTION,
    ONE_CARD,
    TRIANGULAR,
    TURN,
    TO_BID,  # how many players have yet to bid
    BID_SUM,
    TRICKS_LEFT,
    IN_TRICK,  # how many cards lie on the table
    LED,  # the whole suit led, as a set
    BEST,  # the card that is taking the trick
    TAKER,
    UNPLAYED,  # the pack, less the turned card and the cards played
) = range(16)

# Six places each, by seat.
HAND = 16
BID = 22  # -1 until it is made
AIM = 28  # the tricks that the seat plays for: its bid, unless it is steering to 0
TAKEN = 34
VOID = 40  # whole suits that the seat has shown it lacks
LAST = 46  # 16 bits a suit: the seat's last card in it, see `play_card`
STYLE = 52
DEAL_SIZE = 58

NORMAL, FOREHEAD, BLIND = range(3)
# What a seat plays for: the margin, its own points, its bid by habit, or a total of exactly 0.
RIVAL, SELFISH, HABIT, STEERING = range(4)

SUIT = 0xFFF
ACE = 11
MOST_MOVES = 9


@hot
def suit_of(card: int) -> int:
    return SUIT << (card & 48)


@hot
def above(card: int) -> int:
    """The higher cards of the same suit."""
    return suit_of(card) & (-2 << card)


@hot
def beneath(card: int) -> int:
    """The lower cards of the same suit."""
    return suit_of(card) & ((1 << card) - 1)


@hot
def beating(card: int, trumps: int) -> int:
    """The cards that would take the trick from this one."""
    return above(card) | (trumps & ~suit_of(card))


@hot
def _seat(deal: Deal, place: int) -> int:
    """The mask shows the compiler that a seat is not negative, which spares a check at each use."""
    return int(deal[place] & 7)


@hot
def left_of(deal: Deal, seat: int) -> int:
    return seat + 1 if seat + 1 < deal[PLAYERS] else 0


@hot
def need(deal: Deal, seat: int) -> int:
    """How many more tricks the seat wants; negative once it has too many."""
    return int(deal[AIM + seat] - deal[TAKEN + seat])


@hot
def copy(source: Deal, target: Deal) -> None:
    for place in range(DEAL_SIZE):
        target[place] = source[place]


@entry
def begin(deal: Deal, players: int, cards: int, dealer: int) -> None:
    """Clear the table for a deal. The house rules and the styles stay; no card is dealt yet."""
    for place in range(TURN, STYLE):
        deal[place] = 0
    deal[PLAYERS] = deal[TO_BID] = players
    deal[CARDS] = deal[TRICKS_LEFT] = cards
    deal[TRUMPS] = 0
    deal[TURN] = left_of(deal, dealer)
    deal[UNPLAYED] = (SUIT & (-1 << (12 - 2 * players))) * 0x0001000100010001
    for seat in range(players):
        deal[BID + seat] = -1


@entry
def turn_up(deal: Deal, card: int) -> None:
    deal[TRUMPS] = suit_of(card)
    deal[UNPLAYED] &= ~(1 << card)


@entry
def deal_cards(deal: Deal, seed: int) -> None:
    """Shuffle, deal and turn up the trump card, after `begin`."""
    pack = deal[UNPLAYED]
    for seat in range(deal[PLAYERS]):
        for _ in range(deal[CARDS]):
            seed = scramble(seed)
            card = 1 << any_of(pack, seed)
            deal[HAND + seat] |= card
            pack ^= card
    if pack:
        turn_up(deal, any_of(pack, scramble(seed)))


@hot
def legal_bids(deal: Deal) -> int:
    bids = (2 << deal[CARDS]) - 1
    barred = deal[CARDS] - deal[BID_SUM]
    if deal[TO_BID] == 1 and deal[DEALER_RESTRICTION] and barred >= 0:
        bids ^= 1 << barred
    return int(bids)


@hot
def legal_cards(deal: Deal) -> int:
    hand = deal[HAND + _seat(deal, TURN)]
    following = hand & deal[LED]
    trumping = hand & deal[TRUMPS] & -(deal[MUST_TRUMP] & (deal[LED] != 0))
    return int(following if following else trumping if trumping else hand)


@hot
def make_bid(deal: Deal, bid: int) -> None:
    seat = _seat(deal, TURN)
    deal[BID + seat] = deal[AIM + seat] = bid
    deal[BID_SUM] += bid
    deal[TO_BID] -= 1
    deal[TURN] = left_of(deal, seat)


@hot
def play_card(deal: Deal, card: int) -> None:
    seat, suit, leads = _seat(deal, TURN), suit_of(card), deal[IN_TRICK] == 0
    deal[HAND + seat] &= ~(1 << card)
    deal[UNPLAYED] &= ~(1 << card)
    # The rank, that there is a card, whether it led, and whether the seat wanted tricks then.
    note = (card & 15) | 16 | (leads << 5) | ((need(deal, seat) > 0) << 6)
    deal[LAST + seat] = (deal[LAST + seat] & ~suit) | (note << (card & 48))

    led = suit if leads else deal[LED]
    lacks = led | (deal[TRUMPS] & ~suit & -deal[MUST_TRUMP])
    deal[VOID + seat] |= lacks & -np.int64(suit != led)
    takes = leads | ((beating(deal[BEST], deal[TRUMPS]) >> card) & 1)
    best, taker = deal[BEST], deal[TAKER]
    deal[BEST], deal[TAKER] = (card if takes else best), (seat if takes else taker)

    if deal[IN_TRICK] + 1 < deal[PLAYERS]:
        deal[IN_TRICK] += 1
        deal[LED] = led
        deal[TURN] = left_of(deal, seat)
    else:
        deal[IN_TRICK] = deal[LED] = 0
        deal[TURN] = deal[TAKER]
        deal[TAKEN + _seat(deal, TAKER)] += 1
        deal[TRICKS_LEFT] -= 1


@hot
def luck_of(deal: Deal, seed: int) -> float:
    """The same for a seat in the same trick, so that lines of play are compared on equal luck."""
    trick = deal[TRICKS_LEFT] + int(deal[TO_BID] > 0)
    return fraction(scramble(seed + trick * 8 + deal[TURN]))


@entry
def legal(deal: Deal) -> int:
    """The legal bids or cards, as a set."""
    return legal_bids(deal) if deal[TO_BID] else legal_cards(deal)


@entry
def play(deal: Deal, move: int) -> None:
    if deal[TO_BID]:
        make_bid(deal, move)
    else:
        play_card(deal, move)


@entry
def points(deal: Deal, seat: int) -> int:
    bid = deal[BID + seat]
    off = abs(bid - deal[TAKEN + seat])
    size = off if off else bid
    if deal[TRIANGULAR]:
        size = size * (size + 1) // 2
    return int(-size if off else 5 + size)


@inner
def reward(deal: Deal, seat: int) -> float:
    """What the network plays for: its points, less the others' mean unless it is selfish."""
    own = points(deal, seat)
    if deal[STYLE + seat] == SELFISH:
        return own - 3.0  # near an average deal, so that both styles' values centre on 0
    everyone = 0
    for other in range(deal[PLAYERS]):
        everyone += points(deal, other)
    return float(own - (everyone - own) / (deal[PLAYERS] - 1))
