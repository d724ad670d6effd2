"""The two ways to load a server: at a set pace, and as fast as it answers."""

import asyncio
import random
import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import psutil

from benchmarks.load.players import Players

AT_ONCE = 64


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return times.user + times.system


@dataclass
class Work:
    """What a server did over one or more rounds."""

    requests: int = 0
    seconds: float = 0
    cpu_seconds: float = 0

    @property
    def rate(self) -> float:
        return self.requests / self.seconds

    @property
    def cpu_us(self) -> float:
        return 1e6 * self.cpu_seconds / self.requests

    def __str__(self) -> str:
        busy = self.cpu_seconds / self.seconds
        return f"{self.rate:6.0f} a second, {self.cpu_us:5.0f} µs of CPU each, CPU {busy:4.0%} busy"

    async def flat_out(
        self, server: psutil.Process, clients: Sequence[Callable[[], Awaitable[object]]], each: int
    ) -> None:
        """Each client makes `each` requests, one upon another's answer, `AT_ONCE` at a time."""
        waiting = iter(clients)

        async def run() -> None:
            for client in waiting:
                for _ in range(each):
                    await client()

        began, cpu = time.perf_counter(), cpu_seconds(server)
        await asyncio.gather(*(run() for _ in range(AT_ONCE)))
        self.requests += len(clients) * each
        self.seconds += time.perf_counter() - began
        self.cpu_seconds += cpu_seconds(server) - cpu


async def paced(tables: list[Players], moves: int, seconds_apart: float) -> list[float]:
    """Each move's seconds from when it was due until all four had seen it. Counting from when it
    was due, not sent, keeps a stall from hiding the moves that it held up."""
    began, delays = time.perf_counter(), []

    async def play(table: Players) -> None:
        first = began + random.uniform(0, seconds_apart)
        for count in range(moves):
            due = first + count * seconds_apart
            await asyncio.sleep(due - time.perf_counter())
            delays.append(await table.move() - due)

    await asyncio.gather(*map(play, tables))
    return delays
