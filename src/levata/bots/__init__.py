"""Bots. Each is given a view, never a game, so it can't see what its seat may not."""

from levata.bots.base import Bot
from levata.bots.levels import LEVELS, make_bot

__all__ = ["LEVELS", "Bot", "make_bot"]
