"""The conditions that several commands share."""

from levata.rules import Game
from levata.server.refusal import Refusal
from levata.server.tables.table import Player, Table


def host(table: Table, token: str | None) -> int:
    seat = table.seat_of(token)
    if seat != table.host:
        raise Refusal(403, "not_host", "Only the host may do that.")
    return seat


def in_lobby(table: Table) -> None:
    if table.game:
        raise Refusal(409, "already_started", "The game has started.")


def in_play(table: Table, status: int = 409) -> Game:
    if table.game is None:
        raise Refusal(status, "not_started", "The game has not started.")
    if table.game.finished:
        raise Refusal(status, "game_over", "The game is over.")
    return table.game


def other_person(table: Table, seat: int, asker: int) -> Player:
    player = table.player(seat)
    if seat == asker or player.bot:
        raise Refusal(422, "bad_seat", "That must be another person's seat.")
    return player


def still_here() -> Refusal:
    return Refusal(409, "seat_connected", "That player is at the table.")
