"""Works through the queue of reviews, a deal at a time and each review in turn.

The judging is done in a process of low priority. A thread would not do: one that is starved of
the processor while it holds Python's lock stalls every table.
"""

import asyncio
import contextlib
import json
import logging
import subprocess
import sys
from asyncio.subprocess import PIPE, Process

from levata.server.refusal import Refusal
from levata.server.store.reviews import Review, ReviewStore

# With nothing to do, it looks this often for a review that another server has dropped.
LOOK_SECONDS = 30
# The process holds the compiled search, so it is kept for the next review, but not for good.
IDLE_LOOKS = 20
RETRY_SECONDS = 3

logger = logging.getLogger("levata")


class Reviewer:
    def __init__(self, store: ReviewStore, niceness: int) -> None:
        self._store = store
        self._niceness = niceness
        self._woken = asyncio.Event()
        self._worker: Process | None = None

    def wake(self) -> None:
        self._woken.set()

    async def keep_reviewing(self) -> None:
        try:
            while True:
                await self._review_until_idle()
                await self._dismiss()
        finally:
            await self._dismiss()

    async def _review_until_idle(self) -> None:
        looks = 0
        while looks < IDLE_LOOKS:
            self._woken.clear()
            looks = 0 if await self._step() else looks + 1
            if looks:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(LOOK_SECONDS):
                        await self._woken.wait()

    async def _step(self) -> bool:
        """Judge one deal, if any is waiting."""
        try:
            review = await self._store.claim()
            if review is None:
                return False
            if result := await self._judge(review):
                await self._store.advance(review, result)
            else:
                # Its traceback is in the log, and trying again would end the same way.
                await self._store.remove(review.id)
        except Refusal:
            return False
        except (OSError, EOFError) as error:
            logger.error("The reviewing process failed, and will start again: %r", error)
            await self._dismiss()
            await asyncio.sleep(RETRY_SECONDS)
        return True

    async def _judge(self, review: Review) -> object:
        if self._worker is None or self._worker.returncode is not None:
            self._worker = await self._hire()
        assert self._worker.stdin and self._worker.stdout
        self._worker.stdin.write(f"[{review.record},{review.seat},{review.done}]\n".encode())
        return json.loads(await self._worker.stdout.readuntil())

    async def _hire(self) -> Process:
        # -P: nothing is imported from the folder that the server happens to run in.
        command = [sys.executable, "-P", "-m", f"{__package__}.worker", str(self._niceness)]
        flags = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0) if self._niceness else 0
        return await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, creationflags=flags
        )

    async def _dismiss(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with contextlib.suppress(ProcessLookupError):
                worker.kill()
            await worker.wait()
