"""Hints are searched for on their own threads, so that no bot waits behind one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from typing import Any

from levata.bots.cores import usable_cores
from levata.rules import View
from levata.server.refusal import Refusal

WAITING_PER_THREAD = 8
# Far more than a hint takes. Compiling the search, once after an install, takes longer.
PATIENCE_SECONDS = 12


class Hints:
    def __init__(self) -> None:
        threads = max(1, usable_cores() // 2)
        self._threads = ThreadPoolExecutor(threads, "hint")
        self._places = asyncio.Semaphore(threads * WAITING_PER_THREAD)

    async def give(self, view: View) -> dict[str, Any]:
        if not view.legal:
            raise Refusal(409, "not_your_turn", "A hint is given only on the seat's own turn.")
        busy = Refusal(429, "coach_busy", "The coach is busy. Ask again in a moment.", seconds=3)
        if self._places.locked():
            raise busy
        try:
            async with self._places, asyncio.timeout(PATIENCE_SECONDS):
                return await asyncio.wrap_future(self._threads.submit(_search, view))
        except TimeoutError:
            raise busy from None

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)


def _search(view: View) -> dict[str, Any]:
    from levata.coach.hint import hint  # NumPy and Numba take a second to load.

    return asdict(hint(view))
