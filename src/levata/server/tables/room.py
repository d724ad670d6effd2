"""A table in this process's memory. Every change goes: decide, commit, and only then tell."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from levata.rules import LevataError
from levata.server.refusal import Refusal
from levata.server.settings import DAY, Settings
from levata.server.store.database import Conflict
from levata.server.store.log import Append, Log
from levata.server.tables import absence, play
from levata.server.tables.audience import Audience
from levata.server.tables.events import Event, Moved, replay
from levata.server.tables.presence import Elsewhere, Watcher
from levata.server.tables.state import States
from levata.server.tables.table import Table
from levata.server.tables.thinkers import Thinkers
from levata.server.tasks import Tasks

# Longer logs are replayed on a thread, so that other tables' moves go on meanwhile.
SHORT_REPLAY = 50

Command = Callable[[Table], Event | None]


@dataclass(frozen=True)
class House:
    """What all rooms share."""

    settings: Settings
    log: Log
    tasks: Tasks
    thinkers: Thinkers
    elsewhere: Elsewhere


def unknown_table() -> Refusal:
    return Refusal(404, "unknown_table", "There is no such table. It may have expired.")


class Room:
    """`table` is a cache of the log, and may be behind it. A write finds that out by losing the
    race for its number; a read or a refusal looks at the log first."""

    def __init__(self, table_id: str, house: House) -> None:
        self.id = table_id
        self.table = Table()
        self.audience = Audience(table_id, house.elsewhere, house.settings)
        self.used_at = time.monotonic()
        self._house = house
        self._lock = asyncio.Lock()
        self._states = States()
        self.bots_playing = False
        self._alarm: asyncio.TimerHandle | None = None
        self._pulse: asyncio.TimerHandle | None = None

    @property
    def abandoned(self) -> bool:
        """Also true of a room that has read nothing yet."""
        if not self.table.version:
            return True
        idle = time.time() - self.table.changed_at
        return idle > self._house.settings.abandoned_days * DAY and not self.table.finished

    def state(self, token: str | None, first: bytes = b"") -> bytes:
        return self._states.of(self.table, self.table.find(token), first)

    async def catch_up(self, to: int | None = None) -> Table:
        """The table as the log has it now, or at least at version `to`."""
        async with self._lock:
            if to is None or self.table.version < to:
                await self._read_log()
            return self.table

    async def change(self, command: Command) -> Table:
        """Store the command's event, running it again for as long as another process is ahead."""
        async with self._lock:
            while True:
                now = time.time()
                try:
                    event = command(self.table)
                    table = event.follow(self.table, now) if event else self.table
                except (Refusal, LevataError):
                    if await self._read_log():
                        continue
                    raise
                if event is None:
                    if await self._read_log():
                        continue
                    return table
                try:
                    await self._commit(event, table)
                    return table
                except Conflict:
                    if not await self._read_log():
                        raise unknown_table() from None

    async def move(self, token: str | None, version: object, move: object) -> None:
        try:
            await self.change(lambda table: play.move(table, token, version, move))
        except play.Stale:
            assert isinstance(version, int)
            if not await self._is_stored(self.table.seat_of(token), version, move):
                raise
        if self.table.find(token) == self.table.host:
            self.audience.host_seen = time.time()

    async def enter(self, token: str | None) -> Watcher:
        """Give a new socket its mailbox. A player who connects takes their seat back."""
        if token is None:
            await self.catch_up()
        else:
            await self.change(partial(absence.come_back, token=token))
        watcher = self.audience.admit(token)
        self.recount()
        self._keep_pulse()
        return watcher

    def exit(self, watcher: Watcher, why: Refusal | None = None) -> None:
        self.used_at = time.monotonic()
        self.audience.dismiss(watcher, why)
        self.recount()

    def recount(self) -> None:
        self.audience.count(self.table)
        self._set_alarm()

    def play_bots(self) -> None:
        if not self.bots_playing and self.table.bot_to_move:
            self.bots_playing = True
            self._house.tasks.start(self._play_bots())

    async def _commit(self, event: Event, table: Table) -> None:
        owed = table.bot_to_move is not None
        entry = event.entry(table.version, table.changed_at)
        await self._house.log.append(Append(self.id, entry, table.finished, owed))
        self._show(table)
        if owed:
            self.play_bots()

    async def _read_log(self) -> bool:
        """Whether the log had anything new."""
        entries = await self._house.log.after(self.id, self.table.version)
        if len(entries) > SHORT_REPLAY:
            self._show(await asyncio.to_thread(replay, self.table, entries))
        elif entries:
            self._show(replay(self.table, entries))
        if self.abandoned:
            for watcher in list(self.audience.watchers):
                self.exit(watcher, unknown_table())
            raise unknown_table()
        return bool(entries)

    def _show(self, table: Table) -> None:
        before, self.table = self.table, table
        if table.seats is not before.seats:
            if table.host != before.host:
                self.audience.host_seen = time.time()
            self.audience.count(table)
        self.audience.wake()
        self._set_alarm()

    async def _is_stored(self, seat: int, version: int, move: object) -> bool:
        """Only the first move after a version can have been made from it."""
        if not 0 <= version < self.table.last_move:
            return False
        entry = await self._house.log.first_after(self.id, version, Moved.__name__)
        stored = entry and Event.read(entry)
        return (
            isinstance(stored, Moved)
            and (stored.seat, stored.version, stored.move) == (seat, version, move)
            and type(stored.move) is type(move)
        )

    async def _play_bots(self) -> None:
        try:
            while (level := self.table.bot_to_move) and (game := self.table.game):
                last_move = self.table.last_move
                move = await self._house.thinkers.choose(level, game.view(game.turn))
                await self.change(partial(play.bot_move, last_move=last_move, move=move))
        finally:
            self.bots_playing = False

    def _duties(self, table: Table) -> list[tuple[float, Event]]:
        here = self.audience
        if not here.watchers:
            return []
        return list(absence.duties(table, here.connected, here.attended_since, here.host_gone_at))

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm = None
        if duties := self._duties(self.table):
            delay = min(due for due, _ in duties) - time.time()
            self._alarm = asyncio.get_running_loop().call_later(
                max(delay, 0.01), lambda: self._house.tasks.start(self._do_duty())
            )

    async def _do_duty(self) -> None:
        def overdue(table: Table) -> Event | None:
            return next((event for due, event in self._duties(table) if due <= time.time()), None)

        await self.change(overdue)
        self._set_alarm()

    def _keep_pulse(self) -> None:
        if self._pulse is None and self.audience.watchers:
            seconds = self._house.settings.heartbeat_seconds
            self._pulse = asyncio.get_running_loop().call_later(seconds, self._beat)

    def _beat(self) -> None:
        self._pulse = None
        if self.audience.watchers:
            self.audience.report()
            self.recount()
            # At a busy table the states are the heartbeat.
            if time.time() - self.table.changed_at > self._house.settings.heartbeat_seconds:
                self.audience.beat()
                self._house.tasks.start(self.catch_up())
            self._keep_pulse()
