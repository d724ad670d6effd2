"""What can happen at a table, and what each event does to it.

This is a stored format: an event's class name and fields are written to the log as they are.
Rename none, and give each new field a default. Whatever was left to chance is in the event.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

import orjson

from levata.rules import Game, Move, Rules, Shuffle
from levata.server.store.log import Entry
from levata.server.tables.table import Player, Table

# The seconds that a page at its slowest pace takes to show things.
SHOW_MOVE = 1.3
SHOW_TRICK = 2.0
SHOW_SUMMARY = 6.0
SHOW_DEALING = 2.0

Json = dict[str, Any]


class Event:
    KINDS: ClassVar[dict[str, type["Event"]]] = {}

    def __init_subclass__(cls) -> None:
        Event.KINDS[cls.__name__] = cls

    @staticmethod
    def read(entry: Entry) -> "Event":
        return Event.KINDS[entry.kind](**orjson.loads(entry.data))

    def entry(self, number: int, at: float) -> Entry:
        return Entry(number, at, type(self).__name__, orjson.dumps(self).decode())

    def follow(self, table: Table, at: float) -> Table:
        """The table's next version."""
        return self.apply(table._replace(version=table.version + 1, changed_at=at))

    def apply(self, table: Table) -> Table:
        raise NotImplementedError


def replay(table: Table, entries: list[Entry]) -> Table:
    for entry in entries:
        table = Event.read(entry).follow(table, entry.at)
    return table


@dataclass(frozen=True)
class Opened(Event):
    """The first event. A rematch opens with its seats taken."""

    rules: Json
    timer: int
    hints: bool
    seats: list[Json | None]
    games: int = 0

    def apply(self, table: Table) -> Table:
        return table._replace(
            rules=Rules.parse(self.rules),
            timer=self.timer,
            hints=self.hints,
            seats=tuple(Player(**seat) if seat else None for seat in self.seats),
            games=self.games,
        )


@dataclass(frozen=True)
class Configured(Event):
    rules: Json
    timer: int
    hints: bool
    order: list[int | None]
    """For each seat, the one that its player comes from."""

    def apply(self, table: Table) -> Table:
        if self.timer != table.timer:
            table = restart_clock(table)
        seats = tuple(None if seat is None else table.seats[seat] for seat in self.order)
        rules = Rules.parse(self.rules)
        return table._replace(rules=rules, timer=self.timer, hints=self.hints, seats=seats)


@dataclass(frozen=True)
class Sat(Event):
    seat: int
    name: str
    token: str

    def apply(self, table: Table) -> Table:
        first = table.host is None
        if table.game:
            table = table._replace(game=taken_over(table.game, self.seat, self.name))
        if table.turn == self.seat:
            table = restart_clock(table)
        return table.seating(self.seat, Player(self.name, self.token, host=first, founder=first))


@dataclass(frozen=True)
class Left(Event):
    """Frees a seat in the lobby; in a game, a bot covers it."""

    seat: int
    host: int | None
    """Who is the host afterwards."""

    def apply(self, table: Table) -> Table:
        if self.host is not None and self.host != self.seat:
            if table.player(self.seat).founder:
                table = table.changing(self.seat, founder=False).changing(self.host, founder=True)
            table = table.hosted_by(self.host)
        if table.game:
            return table.changing(self.seat, covered=True)
        return table.seating(self.seat, None)


@dataclass(frozen=True)
class Started(Event):
    level: str
    names: list[str]
    """By seat, before the seats are turned."""
    first_dealer: int
    shuffle: Json

    def apply(self, table: Table) -> Table:
        seats = [
            Player(name, bot=self.level, wins=one.wins if one else 0) if not one or one.bot else one
            for name, one in zip(self.names, table.seats, strict=True)
        ]
        seats = seats[self.first_dealer + 1 :] + seats[: self.first_dealer + 1]
        names = [one.name for one in seats]
        game = Game.new(names, table.rules, shuffles=[Shuffle.from_json(self.shuffle)])
        shown = table.changed_at + SHOW_DEALING
        return table._replace(seats=tuple(seats), game=game, turn_started=shown)


@dataclass(frozen=True)
class Moved(Event):
    seat: int
    version: int
    """As the mover sent it, so that a retry can be told from a stale move."""
    move: Move
    by_bot: bool = False
    shuffle: Json | None = None
    """The next deal's cards, when this move ends a deal."""

    def apply(self, table: Table) -> Table:
        assert table.game
        player = table.player(self.seat)
        game = table.game.play(self.move, by_bot=self.by_bot and not player.bot)
        # Bots don't wait for the show, so their moves queue up in it.
        shown = max(table.turn_started, table.changed_at) if self.by_bot else table.changed_at
        shown += SHOW_MOVE
        if self.shuffle:
            game = game.redeal(Shuffle.from_json(self.shuffle))
            shown += SHOW_TRICK + SHOW_SUMMARY + SHOW_DEALING
        elif game.deal.plays and not game.deal.progress.trick:
            shown += SHOW_TRICK
        if player.covered and not self.by_bot:
            table = table.changing(self.seat, covered=False)
        return table._replace(game=game, last_move=table.version, turn_started=shown)


@dataclass(frozen=True)
class Covered(Event):
    seat: int

    def apply(self, table: Table) -> Table:
        return table.changing(self.seat, covered=True)


@dataclass(frozen=True)
class Returned(Event):
    seat: int

    def apply(self, table: Table) -> Table:
        if table.turn == self.seat:
            table = restart_clock(table)
        if table.player(self.seat).founder:
            table = table.hosted_by(self.seat)
        return table.changing(self.seat, covered=False)


@dataclass(frozen=True)
class HandedOver(Event):
    host: int

    def apply(self, table: Table) -> Table:
        return table.hosted_by(self.host)


@dataclass(frozen=True)
class Offered(Event):
    seat: int
    offered: bool

    def apply(self, table: Table) -> Table:
        return table.changing(self.seat, offered=self.offered)


@dataclass(frozen=True)
class Relinked(Event):
    seat: int
    token: str

    def apply(self, table: Table) -> Table:
        count = table.player(self.seat).relinked + 1
        return table.changing(self.seat, token=self.token, relinked=count)


@dataclass(frozen=True)
class Paused(Event):
    paused: bool

    def apply(self, table: Table) -> Table:
        return restart_clock(table)._replace(paused=self.paused)


@dataclass(frozen=True)
class Ended(Event):
    def apply(self, table: Table) -> Table:
        assert table.game
        return table._replace(game=table.game.end(), paused=False)


@dataclass(frozen=True)
class Rematched(Event):
    table_id: str

    def apply(self, table: Table) -> Table:
        return table._replace(next=self.table_id)


def restart_clock(table: Table) -> Table:
    return table._replace(turn_started=max(table.turn_started, table.changed_at))


def taken_over(game: Game, seat: int, name: str) -> Game:
    """The same game with a latecomer in a bot's seat. Its moves so far were made for them."""
    deals = game.save().deals
    names = [name if other == seat else old for other, old in enumerate(game.players)]
    shuffles = [Shuffle(deal.hands or (), deal.trump_card) for deal in deals]
    again = Game.new(names, game.rules, shuffles=shuffles)
    for deal in deals:
        for place, move in enumerate(deal.moves):
            again = again.play(move, by_bot=place in deal.bot_moves or again.turn == seat)
    return again
