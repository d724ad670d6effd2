"""The features that count cards: how likely each of the seat's own is to take a trick.

A network this small is slow to learn such sums from the noisy results of deals.
"""

from levata.bots.kernel import features as f
from levata.bots.kernel import holdings as h
from levata.bots.kernel import layout as d
from levata.bots.kernel import rules
from levata.bots.kernel.bits import highest, lowest, offset, sqrt
from levata.bots.kernel.features import add, band, need_class, within
from levata.bots.kernel.jit import Floats, Ints, Shorts, inline, inner
from levata.bots.kernel.layout import Deal

WINS = h.HOLDINGS_SIZE  # after the holdings: each own card's chance of taking a trick if led
CHANCES_SIZE = WINS + 64


@inline
def _wins_if_led(deal: Deal, chances: Floats, card: int, least: float, most: float) -> float:
    """With each rival's keenness to take a trick held between these bounds."""
    chance = 1.0
    for at in range(0, (deal[d.PLAYERS] - 1) * h.ROW, h.ROW):
        row = offset(chances, at)
        chance *= 1 - h.beats(deal, row, card, card, min(max(row[h.KEEN], least), most))
    return chance


@inline
def _describe_now(
    deal: Deal, chances: Floats, card: int, spare: float, features: Shorts, at: int
) -> int:
    """Where this trick goes if the card is played, and the tricks to be expected then."""
    follows, wanted = int(deal[d.IN_TRICK] > 0), rules.need(deal, deal[d.TURN])
    takes = (rules.beating(deal[d.BEST], deal[d.TRUMPS]) >> card) & 1 if follows else 1
    led = lowest(deal[d.LED]) if follows else card
    mine, unwelcome, welcome = float(takes), 0.0, 0.0
    for rival in range(takes * (deal[d.PLAYERS] - 1 - deal[d.IN_TRICK])):
        row = offset(chances, rival * h.ROW)
        over = h.beats(deal, row, card, led, row[h.KEEN])
        mine *= 1 - over
        unwelcome = unwelcome * (1 - over / 2) + over * (row[h.KEEN] == 0)
        welcome = welcome * (1 - over / 2) + over * (row[h.KEEN] > 0.5)
    needs, aim = need_class(wanted, deal[d.TRICKS_LEFT]), follows * 3 + within(wanted, -1, 1)
    at = add(features, at, f.WINS_NOW + (follows * 5 + needs) * 12 + takes + band(mine, 11))
    at = add(features, at, f.GOES_TO + (aim * 6 + band(unwelcome, 6)) * 6 + band(welcome, 6))
    after = band((spare - chances[WINS + card] + mine + 2) / 4, 17)
    return add(features, at, f.SPARE_AFTER + (follows * 4 + within(wanted, -1, 2)) * 17 + after)


@inline
def _describe_kept(deal: Deal, chances: Floats, card: int, features: Shorts, at: int) -> int:
    """What the card would do in a later trick: led by the seat, by the taker, or by anyone."""
    follows, players, seat = int(deal[d.IN_TRICK] > 0), deal[d.PLAYERS], deal[d.TURN]
    aim, wins = follows * 3 + within(rules.need(deal, seat), -1, 1), chances[WINS + card]
    after_taker, later, asked, leads = wins, 0.0, 0.0, 0.0
    for rival in range(players - 1):
        seat, row = rules.left_of(deal, seat), offset(chances, rival * h.ROW)
        held, taking = max(row[h.HELD], 1.0), follows and seat == deal[d.TAKER]
        past_others = min(wins / max(1 - h.beats(deal, row, card, card, row[h.KEEN]), 0.02), 1.0)
        takes = past_others * row[h.LENGTH_BENEATH + card] / held
        share = 0.3 + row[h.KEEN] + (1.0 if taking else 0.0)  # of the leads to come
        later, asked = later + share * takes, asked + share * h.length_in(row, card) / held
        after_taker, leads = sqrt(takes) if taking else after_taker, leads + share
    surely = _wins_if_led(deal, chances, card, 1.0, 1.0)
    at_best = _wins_if_led(deal, chances, card, 0.0, 0.0)
    at = add(features, at, f.WINS_LED + (aim * 6 + band(surely, 6)) * 6 + band(at_best, 6))
    at = add(features, at, f.WINS_NEXT + aim * 12 + band(after_taker, 12))
    both = band(1.3 * sqrt(later / leads), 6) * 6 + band(1.1 * sqrt(asked / leads), 6)
    return add(features, at, f.WINS_LATER + aim * 36 + both)


@inline
def _describe_rivals(deal: Deal, chances: Floats, card: int, features: Shorts, at: int) -> None:
    """The card's suit in three hands: on the left, after that, and on the right."""
    last = deal[d.PLAYERS] - 2
    aim = int(deal[d.IN_TRICK] > 0) * 2 + int(rules.need(deal, deal[d.TURN]) > 0)
    for which in range(3):
        row = offset(chances, (last if which == 2 else min(which, last)) * h.ROW)
        shape = band(h.length_in(row, card) / 2.5, 6) * 3 + band(h.holds_above(row, card), 3)
        rival = (aim * 3 + which) * 3 + band(row[h.KEEN], 3)
        at = add(features, at, f.THEIR_SUIT + rival * 18 + shape)


@inner
def describe_chances(
    deal: Deal, order: int, moves: Ints, choices: int, chances: Floats, features: Shorts, at: int
) -> int:
    """Add to the position's features from `at`, and end each card's. Says where the former end."""
    h.estimate_holdings(deal, chances)
    hand, wanted = deal[d.HAND + deal[d.TURN]], rules.need(deal, deal[d.TURN])
    rest, spare = hand, -float(max(wanted, 0))
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        chances[WINS + card] = _wins_if_led(deal, chances, card, 0.0, 1.0)
        spare += chances[WINS + card]
    at = add(features, at, f.OWN_SPARE + within(wanted, -1, 2) * 17 + band((spare + 2) / 4, 17))
    for shift in range(0, 64, 16):
        place, own = (order >> shift) & 7, hand & (d.SUIT << shift)
        if own:
            at = add(features, at, f.TOP_WINS + place * 8 + band(chances[WINS + highest(own)], 8))
        if own & (own - 1):
            at = add(features, at, f.LOW_WINS + place * 8 + band(chances[WINS + lowest(own)], 8))
    for index in range(choices):
        card, to = moves[index], f.MOVE_FEATURES_AT + index * f.FEATURES_PER_MOVE + f.CHANCES_AT
        to = _describe_now(deal, chances, card, spare, features, to)
        to = _describe_kept(deal, chances, card, features, to)
        _describe_rivals(deal, chances, card, features, to)
    return at
