"""One deal as a record keeps it."""

from dataclasses import dataclass
from typing import Any

from levata.rules.bidding import Bids, seats_in_turn


@dataclass(frozen=True, slots=True)
class Entry:
    """`tricks` is None while the deal is under way, and `hands` is None with real cards."""

    cards: int
    dealer: int
    bids: Bids
    tricks: tuple[int | None, ...] | None = None
    hands: tuple[tuple[str, ...], ...] | None = None
    trump_card: str | None = None
    plays: tuple[str, ...] = ()
    bot_moves: tuple[int, ...] = ()
    off: tuple[int, ...] | None = None
    adjustments: tuple[int, ...] | None = None
    note: str | None = None
    waived: bool = False

    @property
    def moves(self) -> tuple[int | str, ...]:
        """The bids and then the plays, in the order made."""
        bids = (self.bids[seat] for seat in seats_in_turn(len(self.bids), self.dealer))
        return (*(bid for bid in bids if bid is not None), *self.plays)

    def to_json(self) -> dict[str, Any]:
        written: dict[str, Any] = {"cards": self.cards, "dealer": self.dealer}
        if self.hands is not None:
            written["hands"] = [list(hand) for hand in self.hands]
            written["trump_card"] = self.trump_card
        written["bids"] = list(self.bids)
        if self.hands is not None:
            written["plays"] = list(self.plays)
        for key in ("tricks", "off", "bot_moves", "adjustments", "note", "waived"):
            if value := getattr(self, key):
                written[key] = list(value) if isinstance(value, tuple) else value
        return written
