"""Each table's numbered events. Those that arrive during one commit share the next."""

import asyncio
from collections.abc import Awaitable
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from levata.server.store.bus import Bus
from levata.server.store.database import Conflict, Database
from levata.server.store.schema import events, tables
from levata.server.tasks import Tasks

APPENDED = "appended"
EXPIRED_AT_ONCE = 50
GATHER_SECONDS = 0.005

ADD_TABLE = "INSERT INTO tables (id, idle_since, bot_owed) VALUES (:id, :idle_since, :bot_owed)"
UPDATE_TABLE = "UPDATE tables SET idle_since = :idle_since, bot_owed = :bot_owed WHERE id = :id"
ADD_EVENT = (
    "INSERT INTO events (table_id, number, at, kind, data) VALUES (:id, :number, :at, :kind, :data)"
)
AFTER = (
    sa.select(events.c.number, events.c.at, events.c.kind, events.c.data)
    .where(events.c.table_id == sa.bindparam("table_id"), events.c.number > sa.bindparam("number"))
    .order_by(events.c.number)
)
FIRST_AFTER = AFTER.where(events.c.kind == sa.bindparam("kind")).limit(1)


class Entry(NamedTuple):
    number: int
    at: float
    kind: str
    data: str


class Append(NamedTuple):
    """An entry, and how it leaves its table. Number 1 makes the table."""

    table_id: str
    entry: Entry
    finished: bool = False
    bot_owed: bool = False


Waiting = list[tuple[Append, asyncio.Future[None]]]


class Log:
    def __init__(self, database: Database, bus: Bus, tasks: Tasks) -> None:
        self._database = database
        self._bus = bus
        self._tasks = tasks
        self._waiting: Waiting = []
        self._committing = False

    def append(self, append: Append) -> asyncio.Future[None]:
        """Done once it is on the disk. `Conflict` if the number is taken or the table is gone."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((append, done))
        if not self._committing:
            self._committing = True
            self._tasks.start(self._commit_all())
        return done

    async def after(self, table_id: str, number: int) -> list[Entry]:
        where = {"table_id": table_id, "number": number}
        return await self._database.read(
            lambda db: [Entry(*row) for row in db.execute(AFTER, where)]
        )

    async def first_after(self, table_id: str, number: int, kind: str) -> Entry | None:
        where = {"table_id": table_id, "number": number, "kind": kind}
        row = await self._database.read(lambda db: db.execute(FIRST_AFTER, where).first())
        return Entry(*row) if row else None

    async def owing_a_bot_move(self, since_before: float) -> list[str]:
        query = sa.select(tables.c.id).where(
            tables.c.bot_owed == sa.true(), tables.c.idle_since < since_before
        )
        return await self._database.read(lambda db: list(db.scalars(query)))

    async def expire(self, idle_before: float) -> None:
        """Delete unfinished tables, a few at a time so that moves don't wait behind it."""
        abandoned = tables.c.idle_since < idle_before
        query = sa.select(tables.c.id).where(abandoned)
        ids = await self._database.read(lambda db: list(db.scalars(query)))

        def delete(connection: sa.Connection, some: list[str]) -> None:
            connection.execute(tables.delete().where(abandoned, tables.c.id.in_(some)))

        for start in range(0, len(ids), EXPIRED_AT_ONCE):
            await self._database.write(partial(delete, some=ids[start : start + EXPIRED_AT_ONCE]))

    async def _commit_all(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                # Processes that take their locks in the same order can't deadlock.
                await self._commit(sorted(batch, key=lambda one: one[0].table_id))
                # A commit costs half as much as a move. When busy, let more moves share each.
                if len(batch) > 1 or self._waiting:
                    await asyncio.sleep(GATHER_SECONDS)
        finally:
            self._committing = False

    async def _commit(self, batch: Waiting) -> None:
        try:
            await self._write([one for one, _ in batch])
        except Exception as error:
            if isinstance(error, Conflict) and len(batch) > 1:
                # One lost a race. Halve the batch to find it, so that the others still succeed.
                await self._commit(batch[: len(batch) // 2])
                await self._commit(batch[len(batch) // 2 :])
                return
            for _, done in batch:
                if not done.done():
                    done.set_exception(error)
        else:
            for _, done in batch:
                if not done.done():
                    done.set_result(None)

    def _write(self, appends: list[Append]) -> Awaitable[None]:
        rows = [
            {
                "id": one.table_id,
                "idle_since": None if one.finished else one.entry.at,
                "bot_owed": one.bot_owed,
                **one.entry._asdict(),
            }
            for one in appends
        ]
        return self._database.write_rows(
            (ADD_TABLE, [row for row in rows if row["number"] == 1]),
            (UPDATE_TABLE, [row for row in rows if row["number"] != 1]),
            (ADD_EVENT, rows),
            self._bus.publishing((APPENDED, one.table_id, one.entry.number) for one in appends),
        )
