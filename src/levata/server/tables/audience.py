"""The sockets at one table, and who they show to be there."""

import time

import orjson

from levata.server.refusal import Refusal
from levata.server.settings import Settings
from levata.server.tables.presence import Elsewhere, Watcher
from levata.server.tables.table import Table


class Audience:
    def __init__(self, table_id: str, elsewhere: Elsewhere, settings: Settings) -> None:
        self._table_id = table_id
        self._elsewhere = elsewhere
        self._settings = settings
        self.watchers: list[Watcher] = []
        self.connected: list[int] = []
        self.spectators = 0
        self.attended_since = 0.0
        """When a player last came to a table that had none."""
        self.host_seen = 0.0

    @property
    def host_gone_at(self) -> float:
        return max(self.host_seen, self.attended_since) + self._settings.host_away_seconds

    def admit(self, token: str | None) -> Watcher:
        """Spectators can't crowd a player out, nor can that player's own dead sockets."""
        if token is None and len(self.watchers) >= self._settings.sockets_per_table:
            raise too_many_sockets()
        same = [watcher for watcher in self.watchers if watcher.token == token]
        if token is not None and len(same) >= self._settings.sockets_per_seat:
            self.dismiss(same[0], too_many_sockets())
        self.watchers.append(watcher := Watcher(token))
        self.report()
        return watcher

    def dismiss(self, watcher: Watcher, why: Refusal | None = None) -> None:
        if watcher in self.watchers:
            self.watchers.remove(watcher)
            watcher.dismissal = why
            watcher.news.set()
            self.report()

    def report(self) -> None:
        self._elsewhere.tell(self._table_id, self.watchers)

    def count(self, table: Table) -> None:
        """Dismiss whoever has lost their seat, and tell everyone if the company has changed."""
        for watcher in list(self.watchers):
            try:
                table.seat_or_spectator(watcher.token)
            except Refusal as refusal:
                self.dismiss(watcher, refusal)
        reports = self._elsewhere.at(self._table_id)
        tokens = [watcher.token for watcher in self.watchers]
        spectators = tokens.count(None) + sum(report.spectators for report in reports)
        tokens += (token for report in reports for token in report.tokens)
        connected = [seat for seat, person in table.people.items() if person.token in tokens]
        if connected and not self.connected:
            self.attended_since = time.time()
        if table.host in connected or table.host in self.connected:
            self.host_seen = time.time()
        if (connected, spectators) != (self.connected, self.spectators):
            self.connected, self.spectators = connected, spectators
            self.beat()

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.news.set()

    def beat(self) -> None:
        for watcher in self.watchers:
            watcher.beat()

    def heartbeat(self, version: int) -> str:
        message = {
            "type": "heartbeat",
            "version": version,
            "now": time.time(),
            "connected": self.connected,
            "spectators": self.spectators,
        }
        return orjson.dumps(message).decode()

    def show_reaction(self, seat: int, reaction: str) -> None:
        message = orjson.dumps({"type": "reaction", "seat": seat, "reaction": reaction}).decode()
        for watcher in self.watchers:
            watcher.reactions.append(message)
            watcher.news.set()


def too_many_sockets() -> Refusal:
    return Refusal(429, "too_many_sockets", "Too many sockets are open at this table.")
