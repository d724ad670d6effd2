"""Finds the table among a file's lines, and what each of its columns holds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate

from levata.sheets import cells
from levata.sheets.cells import Extra, Role
from levata.sheets.errors import BadSheet
from levata.sheets.grid import Line


@dataclass
class Player:
    name: str
    columns: dict[Role, int] = field(default_factory=dict)
    paper: int | None = None

    @property
    def span(self) -> list[int]:
        return [*self.columns.values(), *([] if self.paper is None else [self.paper])]


@dataclass(frozen=True)
class Layout:
    players: list[Player]
    extras: dict[Extra, int]
    header: list[Line]
    body: list[Line]
    ignored: list[str]


def find_layout(lines: list[Line]) -> Layout:
    starts = (at for at, line in enumerate(lines) if _is_row(line) and _wide(lines[:at]))
    start = next(starts, len(lines))
    header = [line for line in _wide(lines[:start]) if not _is_row(line)]
    if start == len(lines):
        header = [line for line in header if not cells.is_totals_label(line.filled[0])]
    if not header:
        raise no_table()
    body = lines[start:]
    # The nearest line may hold no names: "bid", "tricks" under each name, or a line of units.
    upper = header[-2:-1]
    readings = [
        _titles(header[-1], body),
        *(_stacked(line, header[-1]) for line in upper),
        *(_titles(line, body) for line in upper),
    ]
    for titles in readings:
        players = _players(titles, body)
        if len(players) >= 2:
            return _layout(titles, players, header[-2:], body)
    raise no_table()


def no_table() -> BadSheet:
    return BadSheet(
        "no_table",
        "No score sheet was found. It needs a header with the players' names, then a line for each "
        "deal: the number of cards, and each player's bid and tricks, or `bid / total`.",
    )


def _wide(lines: list[Line]) -> list[Line]:
    return [line for line in lines if len(line.cells) >= 3 and len(line.filled) >= 2]


def _is_row(line: Line) -> bool:
    first = line.filled[0]
    if cells.extra(first) == "cards":
        return False
    counted = cells.card_count(first) in range(100)
    return line.figures >= 3 or (counted and all(map(cells.is_figure, line.filled[1:])))


def _titles(header: Line, body: list[Line]) -> list[str]:
    titles = [" ".join(cell.split()) for cell in header.cells]
    # On paper nothing stands above the cards, so a typed header may begin with the first name.
    if body and any(map(cells.paper, body[0].cells[len(titles) :])) and titles[0]:
        return ["", *titles]
    return titles


def _stacked(upper: Line, lower: Line) -> list[str]:
    """One title from two lines. A merged cell has its text in the first of its columns."""
    columns = range(max(len(upper.cells), len(lower.cells)))
    spread: Iterator[str] = accumulate(map(upper.at, columns), lambda before, cell: cell or before)
    return [
        upper.at(at)
        if not lower.at(at)
        else lower.at(at)
        if cells.extra(lower.at(at))
        else " ".join(f"{above} {lower.at(at)}".split())
        for at, above in enumerate(spread)
    ]


def _players(titles: list[str], body: list[Line]) -> list[Player]:
    titled = {at: found for at, title in enumerate(titles) if (found := cells.titled(title))}
    if any(cells.paper(cell) for line in body for cell in line.cells[1:]) and not _paired(titled):
        return _paper_players(titles, titled, body)
    if _paired(titled):
        return _titled_players([], titled)
    if any(cells.role(title) == "bid" for title in titles):
        return []
    if not any(line.figures > 1 for line in body):
        blank = titles[0] == "" or cells.extra(titles[0]) is not None
        return _paper_players(titles, titled, body) if blank else []
    return _untitled_pairs(titles)


def _paired(titled: dict[int, tuple[str, Role]]) -> bool:
    roles = [role for name, role in titled.values() if not name.endswith("/")]
    return "bid" in roles and len(roles) >= 4


def _titled_players(players: list[Player], titled: dict[int, tuple[str, Role]]) -> list[Player]:
    for at, (name, role) in titled.items():
        same = (p for p in players if cells.plain(p.name) == cells.plain(name))
        player = next((p for p in same if role not in p.columns), None)
        if player is None:
            players.append(player := Player(name))
        player.columns[role] = at
    # "Total tricks" is somebody's check, not a player.
    players = [p for p in players if p.paper is not None or not _is_check(p)]
    for joint in "-–:/,":  # As in "Ana - bid".
        if all(player.name.endswith(joint) and player.name != joint for player in players):
            for player in players:
                player.name = player.name[:-1]
    return players


def _is_check(player: Player) -> bool:
    return re.fullmatch(r"total|sum[a]?", cells.plain(player.name)) is not None and (
        len(player.columns) == 1
    )


def _paper_players(
    titles: list[str], titled: dict[int, tuple[str, Role]], body: list[Line]
) -> list[Player]:
    legend = re.compile(r"\s*\(?(?:bid|cerut) ?/ ?(?:running )?(?:total|scor)\w*\)?$", re.I)
    adjustments = {at: found for at, found in titled.items() if found[1] == "adjustment"}
    players = []
    for at in range(max([len(titles), *(len(line.cells) for line in body)])):
        title = titles[at] if at < len(titles) else ""
        column = [line.at(at) for line in body if not cells.is_blank(line.at(at))]
        other = not (at and title) or at in adjustments or cells.extra(title) or cells.role(title)
        inked = any(map(cells.paper, column)) and cells.extra(title) not in ("note", "date")
        named = not other and (not column or any(map(cells.is_figure, column)))
        if inked or named or legend.search(title):
            players.append(Player(legend.sub("", title), paper=at))
    if not any(player.name for player in players):
        return []
    return _titled_players(players, adjustments)


def _untitled_pairs(titles: list[str]) -> list[Player]:
    """Each name stands over two columns that have no titles: the bid, then the tricks."""
    players = []
    at = 1
    while at < len(titles):
        if titles[at] and not cells.extra(titles[at]):
            if titles[at + 1 : at + 2] not in ([], [""], [titles[at]]):
                return []
            players.append(Player(titles[at], {"bid": at, "tricks": at + 1}))
            at += 1
        at += 1
    return players


def _layout(
    titles: list[str], players: list[Player], header: list[Line], body: list[Line]
) -> Layout:
    for player in players:
        _check_columns(player, header[-1])
        player.name = cells.as_typed(player.name)
    used = {at for player in players for at in player.span}
    free = {at: title for at, title in enumerate(titles) if at not in used}
    extras = {kind: at for at, title in free.items() if (kind := cells.extra(title))}
    if "cards" not in extras:
        counts = [at for at in range(min(used)) if not body or cells.card_count(body[0].at(at))]
        if not counts:
            raise BadSheet("no_cards_column", "The first column must have the number of cards.")
        extras["cards"] = min(counts, key=lambda at: (at in extras.values(), -at))
    ignored = [title for at, title in free.items() if title and at not in extras.values()]
    return Layout(players, extras, header, body, ignored)


def _check_columns(player: Player, header: Line) -> None:
    if not player.name:
        column = player.span[0] + 1
        raise BadSheet("unnamed_column", f"Column {column} has no player's name.", column=column)
    roles = player.columns
    if player.paper is None and not ("bid" in roles and ("tricks" in roles or "total" in roles)):
        raise BadSheet(
            "missing_column",
            f"Line {header.number}: {player.name} needs two columns, one for the bid and one for "
            "the tricks.",
            line=header.number,
            player=player.name,
        )
