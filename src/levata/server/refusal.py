"""The one way in which the server says no."""

from typing import Any


class Refusal(Exception):
    """An HTTP status, a code that a page can translate, and the reason in English."""

    def __init__(self, status: int, code: str, detail: str, **params: Any) -> None:
        super().__init__(detail)
        self.status = status
        self.code = code
        self.detail = detail
        self.params = params
