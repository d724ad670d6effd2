"""The socket on which a table's state is pushed."""

import asyncio
import contextlib
from typing import Any, get_args

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from levata.server.limits import RateLimit, client_of
from levata.server.refusal import Refusal
from levata.server.routes.answers import Reaction
from levata.server.services import services_of
from levata.server.tables.presence import Watcher
from levata.server.tables.room import Room
from levata.server.tables.tokens import hashed

GREETING_SECONDS = 10
REACTIONS = get_args(Reaction)
TRY_AGAIN_LATER = 1013

router = APIRouter(prefix="/api/tables")


@router.websocket("/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    services = services_of(socket)
    # Accept first: a browser can read a close code, but not a refused handshake's status.
    await socket.accept()
    with contextlib.suppress(WebSocketDisconnect):
        try:
            token = await read_greeting(socket)
            room = await services.hall.room(table_id)
            watcher = await room.enter(token)
        except Refusal as refusal:
            await close(socket, refusal)
            return
        telling = services.tasks.start(tell(socket, room, watcher))
        try:
            await listen(socket, room, watcher)
        except Refusal as refusal:
            room.exit(watcher, refusal)
            await asyncio.wait([telling], timeout=GREETING_SECONDS)
        finally:
            telling.cancel()
            room.exit(watcher)


async def read_greeting(socket: WebSocket) -> str | None:
    try:
        async with asyncio.timeout(GREETING_SECONDS):
            token = (await read(socket)).get("token")
    except TimeoutError:
        raise Refusal(400, "too_slow", "No first message came.") from None
    if token is None:
        return None
    return hashed(token if isinstance(token, str) else "")


async def read(socket: WebSocket) -> dict[str, Any]:
    received = await socket.receive()
    if received["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    with contextlib.suppress(ValueError):
        message = orjson.loads(received.get("text") or received.get("bytes") or "")
        if isinstance(message, dict):
            return message
    raise Refusal(400, "bad_request", "A message is a JSON object.")


async def listen(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    services, client = services_of(socket), client_of(socket)
    reactions = RateLimit(4, 4)
    while True:
        message = await read(socket)
        services.messages.spend(client)
        seat = room.table.find(watcher.token)
        if message.get("type") == "ping":
            watcher.beat()
        elif message.get("type") == "react" and message.get("reaction") in REACTIONS:
            with contextlib.suppress(Refusal):
                reactions.spend(client)
                if seat is not None:
                    services.hall.react(room, seat, message["reaction"])


async def tell(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    version = 0
    # RuntimeError is how uvicorn and Starlette say that the socket is already closed.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while not watcher.dismissal:
            if room.table.version > version:
                version = room.table.version
                await socket.send_text(room.state(watcher.token, b'"type":"state",').decode())
            elif watcher.heartbeat_due:
                watcher.heartbeat_due = False
                await socket.send_text(room.audience.heartbeat(version))
            elif watcher.reactions:
                await socket.send_text(watcher.reactions.popleft())
            else:
                watcher.news.clear()
                await watcher.news.wait()
        await close(socket, watcher.dismissal)


async def close(socket: WebSocket, why: Refusal) -> None:
    with contextlib.suppress(RuntimeError):
        await socket.close(TRY_AGAIN_LATER if why.status >= 500 else 4000 + why.status, why.code)
