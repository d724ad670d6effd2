"""Reviews of a record. A table's comes from its own route, which has only finished deals."""

import asyncio
import base64
import hashlib
import json
import re
from dataclasses import replace
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from levata.coach.replay import check_reviewable
from levata.coach.report import Choice, DealReview, Summary, costliest, summarise
from levata.rules import BadRecord, Record
from levata.server.limits import client_of
from levata.server.refusal import Refusal
from levata.server.routes import answers
from levata.server.routes.asking import Body
from levata.server.services import services_of
from levata.server.store import reviews

router = APIRouter(prefix="/api/reviews")

_REVIEW_ID = re.compile("[a-z2-7]{24}")
_DEAL = {"cards": 1, "dealer": 2, "hands": [["AH"], ["9S"], ["KH"]], "trump_card": "TH"}
_PLAYED = {"bids": [1, 0, 1], "plays": ["AH", "9S", "KH"], "tricks": [1, 0, 0]}
_EXAMPLE = {"format": 1, "players": ["Ana", "Bogdan", "Carmen"], "deals": [_DEAL | _PLAYED]}


class SeatOfRecord(Body):
    record: dict[str, Any] = Field(description="A game record with cards.", examples=[_EXAMPLE])
    seat: int = Field(examples=[0])


class Review(BaseModel):
    id: str
    seat: int
    record: answers.Record
    finished: bool
    deals: list[DealReview] = Field(description="Those judged so far, from the first.")
    costliest: list[Choice]
    summary: Summary


@router.post("", response_model_exclude_unset=True)
async def ask_for_review(request: Request, body: SeatOfRecord) -> Review:
    """Queue a review of the finished deals, or find the one already made. Then poll its id."""
    services = services_of(request)
    services.review_requests.spend(client_of(request))
    new = await asyncio.to_thread(_new_review, body, request.app.version)
    if kept := await services.reviews.find(new.id):
        await services.reviews.keep(kept.id)
    else:
        await services.reviews.add(new)
    return _answer(request, kept or new)


@router.get("/{review_id}", response_model_exclude_unset=True)
async def get_review(request: Request, review_id: str) -> Review:
    store = services_of(request).reviews
    review = await store.find(review_id) if _REVIEW_ID.fullmatch(review_id) else None
    if review is None:
        raise Refusal(404, "unknown_review", "There is no such review. It may have expired.")
    return _answer(request, review)


def _new_review(body: SeatOfRecord, release: str) -> reviews.Review:
    record = Record.from_json(body.record)
    check_reviewable(record, body.seat)
    deals = tuple(deal for deal in record.deals if deal.tricks is not None)
    if not deals:
        raise BadRecord("no_deals", "The record has no finished deal to review.")
    text = json.dumps(replace(record, deals=deals).to_json(), separators=(",", ":"))
    # Only someone who has the record can work out the id. A new release judges afresh.
    digest = hashlib.sha256(f"{release} {body.seat} {text}".encode()).digest()
    review_id = base64.b32encode(digest[:15]).decode().lower()
    return reviews.Review(review_id, text, body.seat, len(deals))


def _answer(request: Request, review: reviews.Review) -> Review:
    finished = review.done == review.deals
    if not finished:
        services_of(request).reviewer.wake()
    deals = [DealReview.from_json(deal) for deal in json.loads(review.results)]
    return Review(
        id=review.id,
        seat=review.seat,
        record=answers.Record.model_validate_json(review.record),
        finished=finished,
        deals=deals,
        costliest=costliest(deals),
        summary=summarise(deals),
    )
