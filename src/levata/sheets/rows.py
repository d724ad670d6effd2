"""The table's lines as figures, before any house rule is applied to them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from levata.rules.players import dealer_of
from levata.rules.values import printable, shown
from levata.sheets import cells
from levata.sheets.cells import Taken
from levata.sheets.errors import BadSheet
from levata.sheets.grid import Line
from levata.sheets.layout import Layout, Player

T = TypeVar("T")


@dataclass(frozen=True)
class Written:
    """What the sheet says of one player in one deal."""

    bid: int | None
    tricks: Taken | None
    total: int | None
    adjustment: int


@dataclass(frozen=True)
class Row:
    cards: int
    seats: tuple[Written, ...]
    note: str
    waived: bool

    @property
    def played(self) -> bool:
        return any(seat.tricks is not None or seat.total is not None for seat in self.seats)

    @property
    def begun(self) -> bool:
        return self.played or any(seat.bid is not None for seat in self.seats)


@dataclass(frozen=True)
class TotalsRow:
    """The figures that a totals row has under each player, after so many deals."""

    line: int
    after: int
    seats: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Table:
    players: tuple[str, ...]
    rows: list[Row] = field(default_factory=list)
    totals: list[TotalsRow] = field(default_factory=list)


def read_table(layout: Layout) -> Table:
    table = Table(tuple(player.name for player in layout.players))
    headers = {line.cells for line in layout.header}
    for line in layout.body:
        label = line.at(layout.extras["cards"])
        cards = cells.card_count(label)
        if cards is not None:
            table.rows.append(_row(layout, line, cards, len(table.rows)))
        elif _is_totals_row(layout, line):
            figures = (_numbers(line, player) for player in layout.players)
            table.totals.append(TotalsRow(line.number, len(table.rows), tuple(figures)))
        elif line.cells not in headers and _looks_like_a_deal(layout, line):
            raise BadSheet(
                "bad_cards_cell",
                f"Line {line.number}: a deal begins with its number of cards, not {shown(label)}.",
                line=line.number,
                value=shown(label),
            )
    return table


def _numbers(line: Line, player: Player) -> tuple[int, ...]:
    found = (cells.number(line.at(at)) for at in player.span)
    return tuple(number for number in found if number is not None)


def _is_totals_row(layout: Layout, line: Line) -> bool:
    if cells.is_totals_label(line.filled[0]):
        return True
    unlabelled = not line.at(layout.extras["cards"]).strip("=Σ∑")
    return unlabelled and all(len(_numbers(line, player)) == 1 for player in layout.players)


def _looks_like_a_deal(layout: Layout, line: Line) -> bool:
    """Whether skipping the line could lose a deal. "Winner: Ana" and "Place, 2, 1, 3" can go."""
    if re.match(r"(?:\d\W+){4}", cells.plain(line.filled[0])):
        return True
    return any(
        len(_numbers(line, player)) > 1 or cells.paper(line.at(player.paper))
        for player in layout.players
    )


def _row(layout: Layout, line: Line, cards: int, index: int) -> Row:
    seats = tuple(_written(line, player, index) for player in layout.players)
    waived = line.at(layout.extras.get("waived"))
    if cells.flag(waived) is None:
        raise _bad_cell(line, index, "waived", waived, "yes or no")
    _check_dealer(layout, line, index)
    note = cells.as_typed(line.at(layout.extras.get("note")))
    return Row(cards, seats, note, bool(cells.flag(waived)))


def _written(line: Line, player: Player, index: int) -> Written:
    def read(cell: str, parse: Callable[[str], T | None]) -> T | None:
        if cells.is_blank(cell):
            return None
        if (value := parse(cell)) is None:
            wanted = "a whole number" if player.paper is None else "`bid / total`"
            raise _bad_cell(line, index, player.name, line.at(player.paper) or cell, wanted)
        return value

    bid, tricks, total = (line.at(player.columns.get(role)) for role in ("bid", "tricks", "total"))
    if player.paper is not None:
        # While a deal is played, the bid stands alone.
        bid, total, tricks = cells.paper(line.at(player.paper)) or (line.at(player.paper), "", "")
    adjustment = read(line.at(player.columns.get("adjustment")), cells.number)
    return Written(
        read(bid, cells.number),
        read(tricks, cells.taken),
        read(total, cells.number),
        adjustment or 0,
    )


def _bad_cell(line: Line, index: int, column: str, cell: str, wanted: str) -> BadSheet:
    where = f"Deal {index + 1}, {printable(column)} (line {line.number})"
    params = {"deal": index + 1, "player": column, "line": line.number, "value": shown(cell)}
    if cells.is_date(cell):
        advice = "Format the columns as text, then type it again."
        message = f"{where}: the spreadsheet turned this cell into a date, {shown(cell)}. {advice}"
        return BadSheet("date_cell", message, **params)
    return BadSheet("bad_cell", f"{where}: expected {wanted}, not {shown(cell)}.", **params)


def _check_dealer(layout: Layout, line: Line, index: int) -> None:
    names = [player.name for player in layout.players]
    written = cells.plain(line.at(layout.extras.get("dealer")))
    due = names[dealer_of(index, len(names))]
    if written != cells.plain(due) and written in map(cells.plain, names):
        raise BadSheet(
            "other_dealer",
            f"Deal {index + 1}: it is {printable(due)}'s turn to deal. The columns go clockwise, "
            "and the player in the last one deals first.",
            deal=index + 1,
            player=due,
        )
