"""The chance of taking the only trick of a one-card deal, whichever cards are on show."""

from math import comb
from statistics import fmean

from levata.bots.counting import unseen_cards, wins_on_forehead
from levata.rules import View
from levata.rules.tricks import beats

# How much a bid is believed, against a card that would make it a poor one.
_DOUBT = 0.15


def chance_of_trick(view: View) -> float:
    unseen = unseen_cards(view)
    if view.hand:
        return _with_card(view, view.hand[0], unseen)
    if view.hands.count(None) > 1:
        return fmean(_with_card(view, card, [c for c in unseen if c != card]) for card in unseen)
    return _from_foreheads(view, unseen)


def _with_card(view: View, card: str, unseen: list[str]) -> float:
    leads = view.seat == view.progress.leader
    if not leads and card[1] != view.trump:
        # It needs a lower card of its own suit to be led, and then nobody to beat it.
        chance = sum(c[1] == card[1] and beats(card, c, None) for c in unseen) / len(unseen)
        return chance * _unbeaten(view, card, unseen, view.players - 2)
    if card[1] != view.trump:
        return _unbeaten(view, card, unseen, view.players - 1)
    # A bid of 1 usually shows a trump, and a bid of 0 denies one.
    trumps = [other for other in unseen if other[1] == view.trump]
    higher = sum(beats(other, card, view.trump) for other in trumps)
    chance = _unbeaten(view, card, unseen, view.bids.count(None) - 1)
    chance *= (1 - _DOUBT * higher / len(unseen)) ** view.bids.count(0)
    return chance * (1 - (1 - _DOUBT) * higher / max(len(trumps), 1)) ** view.bids.count(1)


def _unbeaten(view: View, card: str, unseen: list[str], rivals: int) -> float:
    harmless = sum(not beats(other, card, view.trump) for other in unseen)
    return comb(harmless, rivals) / comb(len(unseen), rivals)


def _from_foreheads(view: View, unseen: list[str]) -> float:
    # Nobody bids 1 while looking at a trump on another forehead.
    weights = [_DOUBT if 1 in view.bids and card[1] == view.trump else 1 for card in unseen]
    return fmean([wins_on_forehead(view, card) for card in unseen], weights)
