"""All the tables: it opens them, keeps those in use in memory, and sweeps up after them."""

import asyncio
import contextlib
import time
from functools import partial

from levata.server.refusal import Refusal
from levata.server.settings import DAY, Settings
from levata.server.store.bus import RECONNECTED, Bus
from levata.server.store.log import APPENDED, Log
from levata.server.tables import lobby
from levata.server.tables.events import Opened
from levata.server.tables.presence import PRESENT, REACTED, Elsewhere
from levata.server.tables.room import House, Room, unknown_table
from levata.server.tables.thinkers import Thinkers
from levata.server.tables.tokens import TABLE_ID, new_table_id
from levata.server.tasks import Tasks

ROLL_CALL = "roll_call"
SWEEP_SECONDS = 1.0
# A bot's move that is owed for longer is taken up by any process: its own may have died.
BOT_LATE_SECONDS = 2.0
CACHE_SECONDS = 120.0
EXPIRY_SECONDS = 3600.0


class Hall:
    def __init__(
        self, settings: Settings, log: Log, bus: Bus, tasks: Tasks, thinkers: Thinkers
    ) -> None:
        self._house = House(settings, log, tasks, thinkers, Elsewhere(bus, settings))
        self._bus = bus
        self._rooms: dict[str, Room] = {}
        bus.subscribe(APPENDED, self._on_appended)
        bus.subscribe(PRESENT, self._on_present)
        bus.subscribe(REACTED, self._on_reacted)
        bus.subscribe(ROLL_CALL, self._on_roll_call)
        bus.subscribe(RECONNECTED, self._on_reconnected)

    def start(self) -> None:
        for chore in self._take_up_bot_moves(), self._free_memory(), self._expire():
            self._house.tasks.start(chore)

    async def open(self, opened: Opened) -> Room:
        room = Room(new_table_id(), self._house)
        await room.change(lambda _: opened)
        self._rooms[room.id] = room
        return room

    async def room(self, table_id: str) -> Room:
        """The table's room, read from the log if need be. Refuses an unknown table."""
        room = self._rooms.get(table_id)
        if room is None:
            if not TABLE_ID.fullmatch(table_id):
                raise unknown_table()
            room = self._rooms[table_id] = Room(table_id, self._house)
        room.used_at = time.monotonic()
        if room.abandoned:
            try:
                await room.catch_up(to=room.table.version + 1)
            except Refusal as refusal:
                if refusal.status == 404:
                    self._rooms.pop(table_id, None)
                raise
        return room

    async def rematch(self, room: Room, token: str | None) -> None:
        table = await room.catch_up()
        opened = lobby.next_table(table, token)
        if table.next is None:
            # Of two who ask at once, one opens a table that nobody is told of. It expires.
            following = await self.open(opened)
            await room.change(partial(lobby.rematch, table_id=following.id))

    def react(self, room: Room, seat: int, reaction: str) -> None:
        room.audience.show_reaction(seat, reaction)
        self._bus.publish(REACTED, room.id, seat, reaction)

    def _watched(self) -> list[Room]:
        return [room for room in self._rooms.values() if room.audience.watchers]

    def _on_appended(self, table_id: str, number: int) -> None:
        if room := self._rooms.get(table_id):
            self._house.tasks.start(room.catch_up(to=number))

    def _on_present(self, table_id: str, process: str, tokens: list[str], spectators: int) -> None:
        self._house.elsewhere.hear(table_id, process, tokens, spectators)
        if room := self._rooms.get(table_id):
            room.recount()

    def _on_reacted(self, table_id: str, seat: int, reaction: str) -> None:
        if room := self._rooms.get(table_id):
            room.audience.show_reaction(seat, reaction)

    def _on_roll_call(self) -> None:
        for room in self._watched():
            room.audience.report()

    def _on_reconnected(self) -> None:
        self._bus.publish(ROLL_CALL)
        for room in self._watched():
            room.audience.report()
            self._house.tasks.start(room.catch_up())

    async def _take_up_bot_moves(self) -> None:
        late = 0.0
        while True:
            with contextlib.suppress(Refusal):
                for table_id in await self._house.log.owing_a_bot_move(time.time() - late):
                    self._house.tasks.start(self._take_up(table_id))
            late = BOT_LATE_SECONDS
            await asyncio.sleep(SWEEP_SECONDS)

    async def _take_up(self, table_id: str) -> None:
        room = await self.room(table_id)
        if not room.bots_playing:
            await room.catch_up()
            room.play_bots()

    async def _free_memory(self) -> None:
        while True:
            await asyncio.sleep(CACHE_SECONDS / 2)
            recently = time.monotonic() - CACHE_SECONDS
            for room in list(self._rooms.values()):
                if room.used_at < recently and not room.audience.watchers:
                    del self._rooms[room.id]
            self._house.elsewhere.forget_old()

    async def _expire(self) -> None:
        seconds = self._house.settings.abandoned_days * DAY
        while True:
            with contextlib.suppress(Refusal):
                await self._house.log.expire(time.time() - seconds)
            await asyncio.sleep(min(EXPIRY_SECONDS, seconds))
