"""Going back to a position in a record."""

from collections.abc import Iterable
from functools import lru_cache

from levata.rules import BadRecord, Game, LevataError, Move, Record, Shuffle
from levata.rules.entry import Entry


def check_reviewable(record: Record, seat: int) -> None:
    last = len(record.players) - 1
    if not 0 <= seat <= last:
        message = f"This record has no such seat: its seats are 0 to {last}."
        raise LevataError("unknown_seat", message, last=last)
    _check_hands(record.deals)


def _check_hands(deals: Iterable[Entry]) -> None:
    for number, deal in enumerate(deals, start=1):
        if deal.hands is None:
            message = (
                f"Deal {number} has no cards, only bids and tricks, so there are no moves to "
                "judge. A review needs a record with the hands and the cards played."
            )
            raise BadRecord("no_hands", message, deal=number)


def game_at(record: Record, deal: int, moves: Iterable[Move] = ()) -> Game:
    """The game with that deal dealt again, after `moves` in place of the record's own."""
    if not 0 <= deal < len(record.deals):
        message = f"This record has no such deal: it has {len(record.deals)}, counted from 0."
        raise LevataError("unknown_deal", message, deals=len(record.deals))
    _check_hands(record.deals[: deal + 1])
    game = _dealt(record, deal)
    for move in moves:
        if len(game.sheet.deals) > deal:
            raise LevataError("deal_over", "There are more moves than the deal has.")
        game = game.play(move)
    return game


@lru_cache(maxsize=8)
def _dealt(record: Record, deal: int) -> Game:
    """Cached, so that a review goes on from the last deal and does not replay them all."""
    shuffle = Shuffle(record.deals[deal].hands or (), record.deals[deal].trump_card)
    if not deal:
        return Game.new(record.players, record.rules, 0, shuffles=[shuffle])
    game, before = _dealt(record, deal - 1), record.deals[deal - 1]
    for place, move in enumerate(before.moves):
        game = game.play(move, by_bot=place in before.bot_moves)
    return game.redeal(shuffle)
