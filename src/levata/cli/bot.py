"""`levata bot`: a bot behind standard input and output."""

import json
import sys
from typing import Annotated

import typer

from levata.bots import LEVELS, make_bot
from levata.rules import LevataError, View
from levata.rules.values import parse_json

MAX_LINE_BYTES = 1_000_000


def bot(
    level: Annotated[str, typer.Argument(help=f"One of: {', '.join(LEVELS)}.")],
    seed: Annotated[
        int | None, typer.Option(help="Give the same move for the same view, every time.")
    ] = None,
) -> None:
    """Read one view a line, and answer each with a line {"move": ...}."""
    player = make_bot(level, seed)
    lines = iter(lambda: sys.stdin.buffer.readline(MAX_LINE_BYTES + 1), b"")
    for number, line in enumerate(lines, start=1):
        try:
            if len(line) > MAX_LINE_BYTES:
                raise LevataError("too_large", f"A view may have up to {MAX_LINE_BYTES:,} bytes.")
            if line.strip():
                move = player.choose(View.from_json(parse_json(line)))
                print(json.dumps({"move": move}), flush=True)
        except LevataError as error:
            raise LevataError(error.code, f"Line {number}: {error}", **error.params) from None
