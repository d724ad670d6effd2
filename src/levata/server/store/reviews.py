"""Reviews, finished or not. The unfinished are the queue, which every server process shares."""

import contextlib
import json
import time
from dataclasses import dataclass, fields
from typing import Any

import sqlalchemy as sa

from levata.server.refusal import Refusal
from levata.server.settings import DAY, Settings
from levata.server.store.database import Conflict, Database
from levata.server.store.schema import reviews

FORMAT = 1
"""Of `results`: a JSON list with a `DealReview` for each deal done."""
# A claim that is not answered by then is open to the other processes again.
CLAIM_SECONDS = 20


@dataclass(frozen=True)
class Review:
    id: str
    record: str
    seat: int
    deals: int
    done: int = 0
    results: str = "[]"


_REVIEWS = sa.select(*(reviews.c[field.name] for field in fields(Review))).where(
    reviews.c.format == FORMAT
)
_WAITING = sa.select(sa.func.count()).where(reviews.c.due.is_not(None))


class ReviewStore:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings
        # A lone process needs no claim, and so carries on at once after a restart.
        self._claim_seconds = CLAIM_SECONDS if database.shared else 0

    async def add(self, review: Review) -> None:
        """Put a new review at the head of the queue, so that its first deal shows at once."""
        row = vars(review) | {"format": FORMAT, "due": 0, "expires": self._expiry()}

        def add(db: sa.Connection) -> None:
            if db.execute(_WAITING).scalar_one() >= self._settings.reviews_waiting:
                message = "Too many reviews are waiting. Ask again soon."
                raise Refusal(429, "coach_busy", message, seconds=20)
            db.execute(reviews.insert().values(row))

        with contextlib.suppress(Conflict):  # It was asked for twice at once.
            await self._database.write(add)

    async def find(self, review_id: str) -> Review | None:
        return await self._first(_REVIEWS.where(reviews.c.id == review_id))

    async def keep(self, review_id: str) -> None:
        await self._update(reviews.c.id == review_id, expires=self._expiry())

    async def claim(self) -> Review | None:
        """The review that has waited longest for its next deal."""
        while True:
            due = reviews.c.due <= time.time()
            review = await self._first(_REVIEWS.where(due).order_by(reviews.c.due))
            if review is None or not self._claim_seconds:
                return review
            if await self._update(_unchanged(review) & due, due=time.time() + self._claim_seconds):
                return review

    async def advance(self, review: Review, result: object) -> None:
        """Add the next deal's result, unless another process has, and go to the queue's end."""
        results = json.dumps([*json.loads(review.results), result], separators=(",", ":"))
        due = time.time() if review.done + 1 < review.deals else None
        await self._update(_unchanged(review), done=review.done + 1, results=results, due=due)

    async def remove(self, review_id: str) -> None:
        delete = reviews.delete().where(reviews.c.id == review_id)
        await self._database.write(lambda db: db.execute(delete).close())

    def _expiry(self) -> float:
        return time.time() + self._settings.review_days * DAY

    async def _first(self, query: sa.Select[Any]) -> Review | None:
        row = await self._database.read(lambda db: db.execute(query.limit(1)).first())
        return Review(**row._mapping) if row else None

    async def _update(self, where: sa.ColumnElement[bool], **values: object) -> bool:
        update = reviews.update().where(where).values(values)
        return await self._database.write(lambda db: db.execute(update).rowcount > 0)


def _unchanged(review: Review) -> sa.ColumnElement[bool]:
    return (reviews.c.id == review.id) & (reviews.c.done == review.done)
