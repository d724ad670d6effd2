"""The cards of one deal, as they were dealt."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Any

from levata.rules.cards import MAX_CARDS, in_pack_order, is_card, pack
from levata.rules.errors import BadRecord, LevataError
from levata.rules.values import bad_field, is_list, shown


@dataclass(frozen=True, slots=True)
class Shuffle:
    """The hands by seat, and the card turned up for trumps: None at eight cards."""

    hands: tuple[tuple[str, ...], ...]
    trump_card: str | None

    @classmethod
    def draw(cls, players: int, cards: int, random: Random | None = None) -> "Shuffle":
        """Shuffle and deal, by default with the operating system's randomness."""
        deck = list(pack(players))
        (random or SystemRandom()).shuffle(deck)
        hands = (in_pack_order(deck[seat * cards : (seat + 1) * cards]) for seat in range(players))
        return cls(tuple(hands), deck[players * cards] if cards < MAX_CARDS else None)

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Shuffle":
        """Read `hands` and `trump_card`. A game checks them against its deal."""
        hands = data.get("hands")
        if not isinstance(hands, list | tuple) or not all(is_list(h, 0, 48) for h in hands):
            raise bad_field(BadRecord, "bad_field", "hands", "a list of cards for each seat", hands)
        return cls(tuple(map(tuple, hands)), data.get("trump_card"))

    def to_json(self) -> dict[str, Any]:
        return {"hands": [list(hand) for hand in self.hands], "trump_card": self.trump_card}

    def check(self, players: int, cards: int) -> None:
        """Refuse cards that one pack could not have given to a deal of this size."""
        if len(self.hands) != players:
            raise bad_field(BadRecord, "bad_field", "hands", f"{players} hands", self.hands)
        check_trump_card(self.trump_card, cards, BadRecord)
        seen: set[str] = set()
        if self.trump_card is not None:
            check_from_pack([self.trump_card], players, seen, BadRecord)
        for seat, hand in enumerate(self.hands):
            if len(hand) != cards:
                message = f"The hand's size is {len(hand)}, but the deal's is {cards}."
                raise BadRecord("hand_size", message, seat=seat, held=len(hand), cards=cards)
            check_from_pack(hand, players, seen, BadRecord, seat=seat)


def check_trump_card(trump_card: object, cards: int, error: type[LevataError]) -> None:
    if (trump_card is None) != (cards == MAX_CARDS):
        expected = "null at eight cards" if cards == MAX_CARDS else "a card"
        raise bad_field(error, "bad_field", "trump_card", expected, trump_card)


def check_from_pack(
    cards: Iterable[object], players: int, seen: set[str], error: type[LevataError], **where: int
) -> None:
    """Refuse a card that is not in the pack, or is among `seen`, to which each is added."""
    for card in cards:
        if not is_card(card) or card not in pack(players):
            message = f"{shown(card)} is not a card of the pack for {players} players."
            raise error("not_in_pack", message, value=shown(card), players=players, **where)
        if card in seen:
            raise error("card_twice", f"{card} is dealt twice.", card=card, **where)
        seen.add(card)
