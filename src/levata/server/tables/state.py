"""A table's state as JSON: the only way by which a card in play leaves the server."""

from typing import Any

import orjson

from levata.server.tables.table import Table

OWN = ("seat", "hands", "legal")
"""The parts of a view that differ between seats."""


class States:
    """One version of a table, for any seat. What everyone may know is encoded only once."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._common = orjson.dumps(
            {
                "version": table.version,
                "finished": table.finished,
                "turn_started": None if table.turn is None else table.turn_started,
                "table": _table_json(table),
            }
        )[1:-1]
        if table.game:
            public = table.game.view(None).to_json()
            self._public = orjson.dumps({k: v for k, v in public.items() if k not in OWN})[1:]

    def of(self, seat: int | None, first: bytes = b"") -> bytes:
        """The state for a seat or a spectator. `first` is JSON for keys to put ahead of it."""
        if self.table.game:
            view = self.table.game.view(seat)
            own = orjson.dumps({key: getattr(view, key) for key in OWN})
            shown = b"%b,%b" % (own[:-1], self._public)
        else:
            shown = b"null"
        return b'{%b%b,"seat":%b,"view":%b}' % (first, self._common, orjson.dumps(seat), shown)


def _table_json(table: Table) -> dict[str, Any]:
    return {
        "rules": table.rules.to_json(),
        "timer": table.timer,
        "hints": table.hints,
        "paused": table.paused,
        "ended": table.game is not None and table.game.sheet.ended,
        "host": table.host,
        "seats": [
            player
            and {
                "name": player.name,
                "bot": player.bot,
                "covered": player.covered,
                "offered": player.offered,
                "relinked": player.relinked,
                "wins": table.wins(seat),
            }
            for seat, player in enumerate(table.seats)
        ],
        "games": table.games,
        "next": table.next,
    }
