"""One deal of a record, played again against bots. Nothing is stored: each request says it all."""

import asyncio

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from levata.bots import LEVELS
from levata.coach.replay import check_reviewable, game_at
from levata.rules import Game, Move, Record
from levata.server.limits import client_of
from levata.server.routes import answers
from levata.server.routes.reviews import SeatOfRecord
from levata.server.services import services_of

router = APIRouter(prefix="/api/practice")


class Position(SeatOfRecord):
    deal: int = Field(description="Which of the record's deals, from 0.", examples=[0])
    moves: list[int | str] = Field(
        description="Everyone's bids and plays so far, in place of the record's.", examples=[[1]]
    )


class Practice(Position):
    bots: str = Field("medium", pattern=f"^({'|'.join(LEVELS)})$")


class Practised(BaseModel):
    moves: list[int | str] = Field(description="With the bots' answers added.")
    view: answers.View


@router.post("")
async def practise(request: Request, body: Practice) -> Practised:
    """Bots play the other seats until it is this seat's turn, or the deal is over."""
    game, moves = await game_in(request, body), list[Move](body.moves)
    while len(game.sheet.deals) == body.deal and game.turn != body.seat:
        moves.append(await services_of(request).thinkers.choose(body.bots, game.view(game.turn)))
        game = game.play(moves[-1])
    return Practised(moves=moves, view=answers.View(**game.view(body.seat).to_json()))


async def game_in(request: Request, position: Position) -> Game:
    def replay() -> Game:
        record = Record.from_json(position.record)
        check_reviewable(record, position.seat)
        return game_at(record, position.deal, position.moves)

    services_of(request).practice_moves.spend(client_of(request))
    return await asyncio.to_thread(replay)
