"""Commands for people who go away and come back, and what falls due while they are away."""

from collections.abc import Collection, Iterator

from levata.server.tables import checks, events
from levata.server.tables.events import Event
from levata.server.tables.table import Table


def leave(table: Table, token: str | None, connected: Collection[int]) -> Event | None:
    seat = table.seat_of(token)
    host = table.host
    if host == seat:
        others = [other for other in table.people if other != seat]
        others.sort(key=lambda other: (table.player(other).covered, other not in connected))
        host = others[0] if others else None
    if table.finished or (table.player(seat).covered and host in (None, table.host)):
        return None
    return events.Left(seat, host)


def cover(
    table: Table, token: str | None, seat: int, connected: Collection[int], idle_before: float
) -> Event | None:
    asker = table.seat_of(token)
    checks.in_play(table)
    if checks.other_person(table, seat, asker).covered:
        return None
    # A phone left on the table stays connected while its owner answers the door.
    if seat in connected and not (table.turn == seat and table.turn_started < idle_before):
        raise checks.still_here()
    return events.Covered(seat)


def come_back(table: Table, token: str | None) -> Event | None:
    seat = table.seat_of(token)
    player = table.player(seat)
    missed = player.covered or (player.founder and not player.host)
    return events.Returned(seat) if missed and not table.finished else None


def relink(
    table: Table, token: str | None, seat: int, new_token: str, connected: Collection[int]
) -> Event:
    checks.other_person(table, seat, checks.host(table, token))
    if seat in connected:
        raise checks.still_here()
    return events.Relinked(seat, new_token)


def duties(
    table: Table, connected: Collection[int], attended_since: float, host_gone_at: float
) -> Iterator[tuple[float, Event]]:
    """What the server will do by itself, and when, unless something changes first.

    Each needs a player who is there and waiting. So nothing runs at an empty table, and no
    process owns a timer: any that has a socket at the table can fire it, and the log lets one.
    The clock starts no earlier than `attended_since`, which gives everyone time to reconnect
    after a restart.
    """
    if table.finished or (not table.timer and table.host in connected):
        return
    waiting = [seat for seat, one in table.people.items() if seat in connected and not one.covered]
    turn = table.turn
    if table.timer and turn is not None and not table.bot_to_move and set(waiting) - {turn}:
        yield max(table.turn_started, attended_since) + table.timer, events.Covered(turn)
    if waiting and table.host not in connected:
        yield host_gone_at, events.HandedOver(waiting[0])
