"""The routes that a whole game needs."""

import json
from functools import partial

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import Field
from starlette.routing import Route

from levata.rules import Rules
from levata.server.limits import client_of
from levata.server.routes import answers
from levata.server.routes.asking import (
    NEEDS_TOKEN,
    Body,
    HouseRules,
    Players,
    Timer,
    room_of,
    state_of,
    token_of,
)
from levata.server.services import services_of
from levata.server.tables import lobby
from levata.server.tables.events import Opened
from levata.server.tables.names import check_name
from levata.server.tables.tokens import hashed, new_token

router = APIRouter(prefix="/api/tables")


class NewMove(Body):
    version: int
    move: int | str


class NewTable(Body):
    players: Players = 4
    rules: HouseRules = "classic"
    timer: Timer = 0
    hints: bool = False


class NewSeat(Body):
    name: str
    key: str | None = Field(None, min_length=1, description="A secret: a retry gets the same seat.")


class Start(Body):
    bots: str = "medium"
    draw: bool = Field(default=False, description="Turn the seats, to draw the first dealer.")


async def move_directly(request: Request) -> Response:
    """`make_move` as a plain route, to go ahead of the rest. FastAPI's routers and dependencies
    would add a fifth to the cost of a move, and it needs neither."""
    return await make_move(request, request.path_params["table_id"])


MOVES = Route("/api/tables/{table_id}/moves", move_directly, methods=["POST"])
MOVE_BODY = {
    "required": True,
    "content": {"application/json": {"schema": NewMove.model_json_schema()}},
}


@router.post(
    "/{table_id}/moves",
    response_model=answers.State,
    openapi_extra={**NEEDS_TOKEN, "requestBody": MOVE_BODY},
)
async def make_move(request: Request, table_id: str) -> Response:
    """Bid or play. Answered once the move is stored; a retry is answered the same."""
    room, token = await room_of(request, table_id), token_of(request)
    # Read by hand: a bad token or a stale version is refused ahead of a malformed move.
    try:
        body = json.loads(await request.body())
        version, move = body["version"], body.get("move")
    except (ValueError, LookupError, TypeError, RecursionError):
        version = move = None
    await room.move(token, version, move)
    return state_of(room, token)


@router.get(
    "/{table_id}", response_model=answers.State, openapi_extra={"security": [{"seat": []}, {}]}
)
async def get_state(request: Request, table_id: str) -> Response:
    """The table as the token's seat may know it, or as a spectator may."""
    room, token = await room_of(request, table_id), token_of(request)
    (await room.catch_up()).seat_or_spectator(token)
    return state_of(room, token)


@router.post("", status_code=201)
async def open_table(request: Request, body: NewTable | None = None) -> answers.TableId:
    services, body = services_of(request), body or NewTable()
    rules = Rules.parse(body.rules).to_json()
    services.new_tables.spend(client_of(request))
    room = await services.hall.open(Opened(rules, body.timer, body.hints, [None] * body.players))
    return answers.TableId(id=room.id)


@router.post("/{table_id}/seats", status_code=201)
async def take_seat(request: Request, table_id: str, body: NewSeat) -> answers.SeatToken:
    """Sit in the first open seat. The first to sit is the host."""
    room = await room_of(request, table_id)
    name = check_name(body.name, services_of(request).settings.name_length)
    token = new_token(table_id, body.key)
    table = await room.change(partial(lobby.sit, name=name, token=hashed(token)))
    return answers.SeatToken(seat=table.seat_of(hashed(token)), token=token)


@router.post("/{table_id}/start", response_model=answers.State, openapi_extra=NEEDS_TOKEN)
async def start_game(request: Request, table_id: str, body: Start | None = None) -> Response:
    """Deal, with bots in the empty seats. For the host."""
    room, token, body = await room_of(request, table_id), token_of(request), body or Start()
    await room.change(partial(lobby.start, token=token, level=body.bots, draw=body.draw))
    return state_of(room, token)


@router.get("/{table_id}/record", response_model=answers.Record)
async def get_record(request: Request, table_id: str) -> Response:
    """The record of the finished deals."""
    table = await (await room_of(request, table_id)).catch_up()
    return Response(orjson.dumps(table.record.to_json()), media_type="application/json")
