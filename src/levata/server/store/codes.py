"""Short codes: aliases of a table's id that can be read aloud, and expire."""

import re
import secrets
import time

import sqlalchemy as sa

from levata.server.store.database import Conflict, Database
from levata.server.store.schema import codes

# No two look alike, and without vowels they spell no word.
LETTERS = "CDFHJKLMPRTVXZ2345679"
LENGTH = 6
CODE = re.compile(f"[{LETTERS}]{{{LENGTH}}}")
TRIES = 5


async def code_for(database: Database, table_id: str, seconds: float) -> tuple[str, float]:
    """The table's code and when it expires; a new one if it has none."""
    live = sa.select(codes.c.code, codes.c.expires).where(
        codes.c.table_id == table_id, codes.c.expires > time.time()
    )

    def issue(connection: sa.Connection) -> tuple[str, float]:
        code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
        now = time.time()
        connection.execute(codes.delete().where(codes.c.expires <= now))
        connection.execute(
            codes.insert().values(code=code, table_id=table_id, expires=now + seconds)
        )
        return code, now + seconds

    for _ in range(TRIES):
        if row := await database.read(lambda db: db.execute(live).first()):
            return row.code, row.expires
        try:
            return await database.write(issue)
        except Conflict:
            continue  # The code is another table's, or this one was just given a code.
    raise Conflict


async def table_for(database: Database, typed: str) -> str | None:
    code = re.sub(r"[\s-]", "", typed).upper()
    if not CODE.fullmatch(code):
        return None
    query = sa.select(codes.c.table_id).where(codes.c.code == code, codes.c.expires > time.time())
    table_id: str | None = await database.read(lambda db: db.scalar(query))
    return table_id
