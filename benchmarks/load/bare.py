"""The baseline: a FastAPI route that commits one row to SQLite, as durably as Levata does."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Row(BaseModel):
    version: int
    move: int | str


def main(path: str, port: str) -> None:
    database = sqlite3.connect(path, isolation_level=None)
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")
    database.execute("CREATE TABLE rows (id INTEGER PRIMARY KEY, version INTEGER, move)")
    app = FastAPI()

    # On the event loop and with no ORM: the quickest way to write it.
    @app.post("/rows")
    async def add(row: Row) -> dict[str, int | None]:
        insert = "INSERT INTO rows (version, move) VALUES (?, ?)"
        return {"id": database.execute(insert, (row.version, row.move)).lastrowid}

    uvicorn.run(app, port=int(port), log_level="warning", access_log=False, timeout_keep_alive=600)


if __name__ == "__main__":
    main(*sys.argv[1:])
