"""The tables that the network trains at: their rules, their players, and what a deal pays."""

import numpy as np
from numpy.typing import NDArray

from levata import Rules
from levata.bots.kernel import layout as d
from levata.bots.kernel import rules
from levata.bots.kernel.bits import below, fraction, scramble
from levata.bots.kernel.jit import Ints, inline, inner
from levata.bots.kernel.layout import Deal
from levata.bots.position import empty_deal, points_table, unit_of

# A set of house rules is a row: a deal, the table of points, and the unit in thousandths.
POINTS = d.DEAL_SIZE
UNIT = POINTS + 81
HOUSE_SIZE = UNIT + 1

BIG_DEALS = 0.4  # this share has 5 to 8 cards, where the most is left to learn


def house(rules: Rules) -> list[int]:
    row = [*empty_deal(rules, 4, 1, 0, None, "normal"), *points_table(rules)]
    assert len(row) == UNIT
    return [*row, round(1000 * unit_of(rules))]


def random_houses(size: int = 1024) -> NDArray[np.int64]:
    """Mostly the classic rules, and all the others that change play."""
    rng = np.random.default_rng(0)
    bases = [0, 1, 2, 3, 10, 10, 10, 20, 50, 100]
    return np.array(
        [
            house(
                Rules(
                    must_trump=bool(rng.random() > 0.1),
                    dealer_restriction=bool(rng.random() > 0.1),
                    scoring="triangular" if rng.random() < 0.05 else "linear",
                    base_points=int(rng.choice(bases)) if rng.random() < 0.12 else 5,
                )
            )
            for _ in range(size)
        ]
    )


@inline
def chance(seed: int, number: int) -> float:
    return fraction(scramble(seed + number))


@inline
def deal_size(place: int, players: int) -> int:
    """The deal sizes of a whole game, in no order."""
    return 2 + (place >> 1) if place < 12 else 8 if place < 12 + players else 1


@inner
def set_table(deal: Deal, house: Ints, exploits: int, seed: int) -> None:
    rules.copy(house, deal)
    size = chance(seed, 1)
    players = 2 + int(size > 0.09) + int(size > 0.22) + int(size > 0.87) + int(size > 0.955)
    players = 4 if exploits else players
    cards = deal_size(below(scramble(seed + 2), 3 * players + 12), players)
    if chance(seed, 3) < BIG_DEALS:
        cards = min(5 + below(scramble(seed + 4), 5), 8)
    if cards == 1 and not exploits:
        deal[d.SIGHT] = int(chance(seed, 6) < 0.35) + int(chance(seed, 6) < 0.07)
    mixed = chance(seed, 7) < 0.75 and not exploits
    for seat in range(1, players if mixed else 1):
        style = chance(seed, 8 + seat)
        deal[d.STYLE + seat] = (
            d.BY_HABIT if style < 0.25 else d.FOR_POINTS if style < 0.7 else d.FOR_MARGIN
        )
    rules.begin(deal, players, cards, below(scramble(seed + 14), players))
    rules.deal_cards(deal, scramble(seed + 20))


@inner
def reward(deal: Deal, house: Ints, seat: int) -> float:
    """The seat's points, less the others' mean unless it plays for its own points."""
    own = everyone = 0.0
    for other in range(deal[d.PLAYERS]):
        points = (
            house[POINTS + 9 * deal[d.BID + other] + deal[d.TAKEN + other]] * 1000 / house[UNIT]
        )
        own, everyone = points if other == seat else own, everyone + points
    if deal[d.STYLE + seat] == d.FOR_POINTS:
        return own - 3.0  # near an average deal, so that both styles' values centre on 0
    return own - (everyone - own) / (deal[d.PLAYERS] - 1)
