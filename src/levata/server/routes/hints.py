"""Hints, at a table and in practice. The coach is handed the seat's view and nothing else."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from levata.coach.facts import Fact
from levata.rules import View
from levata.server.limits import client_of
from levata.server.refusal import Refusal
from levata.server.routes.asking import NEEDS_TOKEN, room_of, token_of
from levata.server.routes.practice import Position, game_in
from levata.server.services import services_of
from levata.server.tables import checks

router = APIRouter(prefix="/api")


class Prospect(BaseModel):
    move: int | str
    chance: float = Field(description="Of making the bid, from 0 to 1.")
    points: float = Field(description="Expected in this deal, streaks included.")
    margin: float = Field(description="Expected points for the bid, less the others' mean.")


class Hint(BaseModel):
    prospects: list[Prospect]
    best: int | str
    aim: int | None = Field(description="The tricks to play for, if ending on 0 is the best hope.")
    fact: Fact | None


@router.get("/tables/{table_id}/hint", openapi_extra=NEEDS_TOKEN)
async def get_hint(request: Request, table_id: str) -> Hint:
    """For the token's seat, on its turn. With other people seated, the house must allow hints."""
    table = await (await room_of(request, table_id)).catch_up()
    seat = table.seat_of(token_of(request))
    if len(table.people) > 1 and not table.hints:
        raise Refusal(403, "hints_off", "This house doesn't allow hints.")
    return await _hint(request, checks.in_play(table).view(seat))


@router.post("/practice/hint")
async def get_practice_hint(request: Request, body: Position) -> Hint:
    return await _hint(request, (await game_in(request, body)).view(body.seat))


async def _hint(request: Request, view: View) -> Hint:
    services = services_of(request)
    services.hint_requests.spend(client_of(request))
    return Hint.model_validate(await services.hints.give(view))
