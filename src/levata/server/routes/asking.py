"""What routes share in reading a request: its token, its table and its body."""

from typing import Annotated, Any

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field

from levata.rules.cards import MAX_PLAYERS, MIN_PLAYERS
from levata.server.services import services_of
from levata.server.tables.room import Room
from levata.server.tables.tokens import hashed

Players = Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
Timer = Annotated[int, Field(ge=0, le=600, description="Seconds for a turn; 0 for no timer.")]
HouseRules = Annotated[
    str | dict[str, Any], Field(description="A preset's name, or house rules.", examples=["bonus"])
]

# For a route's `openapi_extra`. Routes check the token themselves, in the order that is promised.
NEEDS_TOKEN: dict[str, Any] = {"security": [{"seat": []}]}


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


def token_of(request: Request) -> str | None:
    """The hash of the request's token. A header of another kind is a token that opens nothing."""
    header = request.headers.get("authorization")
    if not header:
        return None
    scheme, _, token = header.partition(" ")
    return hashed(token.strip() if scheme.lower() == "bearer" else "")


async def room_of(request: Request, table_id: str) -> Room:
    return await services_of(request).hall.room(table_id)


def state_of(room: Room, token: str | None) -> Response:
    return Response(room.state(token), media_type="application/json")
