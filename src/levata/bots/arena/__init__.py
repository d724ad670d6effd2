"""Duplicate matches: one challenger against a field of copies of another bot."""

from levata.bots.arena.match import Match, Player, PlayerFactory
from levata.bots.arena.outside import OutsideBot
from levata.bots.arena.result import Estimate, Result
from levata.bots.arena.runner import play_match

__all__ = ["Estimate", "Match", "OutsideBot", "Player", "PlayerFactory", "Result", "play_match"]
