"""Who is connected to a table. It is never stored, and changes no version."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

from levata.server.refusal import Refusal
from levata.server.settings import Settings
from levata.server.store.bus import Bus

PRESENT = "present"
REACTED = "reacted"
MISSED_BEATS = 2.5


class Watcher:
    """One socket's mailbox. It holds a flag and not a queue of states, so a slow reader costs
    nothing: whenever it is ready, it is sent the latest."""

    __slots__ = ("dismissal", "heartbeat_due", "news", "reactions", "token")

    def __init__(self, token: str | None) -> None:
        self.token = token
        self.news = asyncio.Event()
        self.heartbeat_due = True
        self.reactions: deque[str] = deque(maxlen=8)
        self.dismissal: Refusal | None = None

    def beat(self) -> None:
        self.heartbeat_due = True
        self.news.set()


class Report(NamedTuple):
    tokens: list[str]
    spectators: int
    expires: float


class Elsewhere:
    """The sockets that other processes hold. They report on each change and heartbeat, so the
    reports of one that died run out."""

    def __init__(self, bus: Bus, settings: Settings) -> None:
        self._bus = bus
        self._lifetime = MISSED_BEATS * settings.heartbeat_seconds
        self._reports: dict[str, dict[str, Report]] = {}

    def tell(self, table_id: str, watchers: list[Watcher]) -> None:
        tokens = [watcher.token for watcher in watchers if watcher.token]
        spectators = len(watchers) - len(tokens)
        self._bus.publish(PRESENT, table_id, self._bus.process, [*set(tokens)], spectators)

    def hear(self, table_id: str, process: str, tokens: list[str], spectators: int) -> None:
        report = Report(tokens, spectators, time.monotonic() + self._lifetime)
        self._reports.setdefault(table_id, {})[process] = report

    def at(self, table_id: str) -> list[Report]:
        now = time.monotonic()
        return [one for one in self._reports.get(table_id, {}).values() if one.expires > now]

    def forget_old(self) -> None:
        self._reports = {key: kept for key, kept in self._reports.items() if self.at(key)}
