"""Refusals: English for people, and a code with parameters for a page to translate."""

from typing import Any


class LevataError(Exception):
    """Input that Levata refuses. `code` names the cause, and `params` has its particulars."""

    def __init__(self, code: str, message: str, /, **params: Any) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.params = params

    def __str__(self) -> str:
        return self.message


class IllegalMove(LevataError):
    """A bid or a card that the rules forbid at this point."""


class MalformedMove(LevataError):
    """Something that is neither a bid nor a card."""


class BadRules(LevataError):
    """House rules or players that no game can have."""


class BadRecord(LevataError):
    """A record, or the cards of a deal, that no game could have produced."""


class BadView(LevataError):
    """A view that no seat could have been shown."""
