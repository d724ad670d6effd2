"""Checks on values from outside, shared by the readers of rules, records and views."""

import json
import reprlib
from typing import Any, TypeGuard

from levata.rules.errors import LevataError

MAX_POINTS = 1_000_000


def parse_json(text: str | bytes) -> Any:
    """Read JSON, with or without a byte order mark. A key given twice is refused."""
    if isinstance(text, str):
        text = text.removeprefix("\ufeff")
    try:
        return json.loads(text, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        reason = f"{error.msg} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError:
        reason = "the text is not UTF-8"
    except RecursionError:
        reason = "it is nested too deeply"
    except ValueError:
        reason = "a number is too long"
    raise LevataError("bad_json", f"This is not valid JSON: {reason}.", reason=reason)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            reason = f"the key {shown(key)} is given twice"
            raise LevataError("bad_json", f"This JSON is ambiguous: {reason}.", reason=reason)
        found[key] = value
    return found


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    """Whether this is a whole number from `low` to `high`. True and False are not numbers."""
    return isinstance(value, int) and not isinstance(value, bool) and low <= value <= high


def is_list(value: object, low: int, high: int) -> TypeGuard[list[Any]]:
    return isinstance(value, list | tuple) and low <= len(value) <= high


def is_text(value: object, longest: int) -> TypeGuard[str]:
    """Whether this is text that can be stored: JSON can spell half a character, UTF-8 can't."""
    return (
        isinstance(value, str)
        and len(value) <= longest
        and not any("\ud800" <= letter <= "\udfff" for letter in value)
    )


def shown(value: object) -> str:
    """A value as a message quotes it: short, on one line, and in JSON's spelling."""
    if value is None or isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    return reprlib.repr(value)


def printable(text: str) -> str:
    """Text without the control characters that would break a line or command a terminal."""
    return "".join(" " if letter < " " or "\x7f" <= letter <= "\x9f" else letter for letter in text)


def bad_field(
    error: type[LevataError], code: str, field: str, expected: str, value: object
) -> LevataError:
    found = shown(value)
    return error(code, f'"{field}" must be {expected}, not {found}.', field=field, value=found)
