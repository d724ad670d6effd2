"""Everything that a seated player can do besides moving."""

import time
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import Field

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
from levata.server.tables import absence, lobby, play
from levata.server.tables.events import Event
from levata.server.tables.table import Table
from levata.server.tables.tokens import hashed, new_token

router = APIRouter(prefix="/api/tables")


class Configure(Body):
    action: Literal["configure"]
    players: Players | None = None
    rules: HouseRules | None = None
    timer: Timer | None = None
    hints: bool | None = None


class Reorder(Body):
    action: Literal["reorder"]
    order: list[int]


class Offer(Body):
    action: Literal["offer"]
    seat: int
    offered: bool = True


class SeatAction(Body):
    action: Literal["remove", "cover"]
    seat: int


class PlainAction(Body):
    action: Literal["draw", "leave", "pause", "resume", "return", "end", "rematch"]


Action = Annotated[
    Configure | Reorder | Offer | SeatAction | PlainAction, Field(discriminator="action")
]


@router.post("/{table_id}/actions", response_model=answers.State, openapi_extra=NEEDS_TOKEN)
async def act(request: Request, table_id: str, body: Action) -> Response:
    services = services_of(request)
    services.messages.spend(client_of(request))
    room, token = await room_of(request, table_id), token_of(request)

    def command(table: Table) -> Event | None:
        match body:
            case Configure():
                options = body.players, body.rules, body.timer, body.hints
                return lobby.configure(table, token, *options)
            case Reorder():
                return lobby.reorder(table, token, body.order)
            case Offer():
                return play.offer(table, token, body.seat, body.offered)
            case SeatAction(action="remove"):
                return lobby.remove(table, token, body.seat)
            case SeatAction():
                idle_before = time.time() - services.settings.idle_seconds
                return absence.cover(table, token, body.seat, room.audience.connected, idle_before)
            case PlainAction(action="draw"):
                return lobby.draw(table, token)
            case PlainAction(action="leave"):
                return absence.leave(table, token, room.audience.connected)
            case PlainAction(action="return"):
                return absence.come_back(table, token)
            case PlainAction(action="end"):
                return play.end(table, token)
        return play.pause(table, token, body.action == "pause")

    if body.action == "rematch":
        services.new_tables.spend(client_of(request))
        await services.hall.rematch(room, token)
    else:
        await room.change(command)
    return state_of(room, token)


@router.post("/{table_id}/seats/{seat}/token", status_code=201, openapi_extra=NEEDS_TOKEN)
async def replace_token(request: Request, table_id: str, seat: int) -> answers.SeatToken:
    """A new token for a player whose device is lost. For the host; everyone is told."""
    services_of(request).messages.spend(client_of(request))
    room, token, new = await room_of(request, table_id), token_of(request), new_token(table_id)
    await room.change(
        lambda table: absence.relink(table, token, seat, hashed(new), room.audience.connected)
    )
    return answers.SeatToken(seat=seat, token=new)
