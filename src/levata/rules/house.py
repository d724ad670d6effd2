"""House rules, and the presets that name the usual sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from types import MappingProxyType
from typing import Any, Literal

from levata.rules.cards import MAX_CARDS
from levata.rules.errors import BadRules, LevataError
from levata.rules.values import MAX_POINTS, bad_field, is_list, is_whole, parse_json, shown

MAX_DEALS = 100
MAX_STREAKS = 100
MAX_STREAK_LENGTH = 1_000_000


@dataclass(frozen=True, slots=True)
class Streak:
    """Points paid each time a run of made, or of missed, bids reaches a multiple of `length`."""

    of: Literal["made", "missed"]
    length: int | Literal["players+1"]
    points: int

    def __post_init__(self) -> None:
        _check_choice("of", self.of, "made", "missed")
        if self.length != "players+1" and not is_whole(self.length, 1, MAX_STREAK_LENGTH):
            expected = f'a whole number from 1 to {MAX_STREAK_LENGTH}, or "players+1"'
            raise _bad_rule("length", expected, self.length)
        if not is_whole(self.points, -MAX_POINTS, MAX_POINTS):
            raise _bad_rule("points", f"a whole number within {MAX_POINTS} of 0", self.points)

    def length_for(self, players: int) -> int:
        return players + 1 if self.length == "players+1" else self.length

    def to_json(self) -> dict[str, Any]:
        return {"of": self.of, "length": self.length, "points": self.points}


@dataclass(frozen=True, slots=True)
class Rules:
    """One family's way to play. The defaults are the classic game."""

    schedule: Literal["1-8-1", "8-1-8"] | tuple[int, ...] = "1-8-1"
    scoring: Literal["linear", "triangular"] = "linear"
    must_trump: bool = True
    dealer_restriction: bool = True
    one_card: Literal["normal", "forehead", "blind"] = "normal"
    zero_wins: bool = True
    streaks: tuple[Streak, ...] = ()
    one_card_streaks: Literal["count", "skip", "reset"] = "count"

    def __post_init__(self) -> None:
        object.__setattr__(self, "schedule", _schedule(self.schedule))
        object.__setattr__(self, "streaks", _streaks(self.streaks))
        _check_choice("scoring", self.scoring, "linear", "triangular")
        _check_choice("one_card", self.one_card, "normal", "forehead", "blind")
        _check_choice("one_card_streaks", self.one_card_streaks, "count", "skip", "reset")
        for key in ("must_trump", "dealer_restriction", "zero_wins"):
            if not isinstance(value := getattr(self, key), bool):
                raise _bad_rule(key, "true or false", value)

    @classmethod
    def parse(cls, rules: object) -> "Rules":
        """Rules from a preset's name, or from an object whose missing keys take their defaults."""
        if isinstance(rules, Rules):
            return rules
        if isinstance(rules, str):
            if rules not in PRESETS:
                message = f"There is no preset {shown(rules)}. Choose from {', '.join(PRESETS)}."
                raise BadRules("unknown_preset", message, value=shown(rules))
            return PRESETS[rules]
        if not isinstance(rules, Mapping):
            raise _bad_rule("rules", "a preset's name or an object", rules)
        for key in rules:
            if key not in _KEYS:
                message = f"There is no house rule {shown(key)}. Choose from {', '.join(_KEYS)}."
                raise BadRules("unknown_rule", message, value=shown(key))
        return cls(**rules)

    @classmethod
    def from_text(cls, text: str) -> "Rules":
        """Rules as they are typed: a preset's name, or a JSON object."""
        text = text.strip()
        return cls.parse(parse_json(text) if text.startswith(("{", "[", '"')) else text.lower())

    def to_json(self) -> dict[str, Any]:
        written = {key: getattr(self, key) for key in _KEYS}
        written["streaks"] = [streak.to_json() for streak in self.streaks]
        if isinstance(self.schedule, tuple):
            written["schedule"] = list(self.schedule)
        return written

    def deal_sizes(self, players: int) -> tuple[int, ...]:
        """How many cards each player gets, deal by deal."""
        if isinstance(self.schedule, tuple):
            return self.schedule
        ones, eights, rising = (1,) * players, (MAX_CARDS,) * players, tuple(range(2, MAX_CARDS))
        if self.schedule == "1-8-1":
            return ones + rising + eights + rising[::-1] + ones
        return eights + rising[::-1] + ones + rising + eights


def _bad_rule(key: str, expected: str, value: object) -> LevataError:
    return bad_field(BadRules, "bad_rule", key, expected, value)


def _check_choice(key: str, value: object, *choices: str) -> None:
    if value not in choices:
        raise _bad_rule(key, " or ".join(f'"{choice}"' for choice in choices), value)


def _schedule(value: object) -> object:
    if value in ("1-8-1", "8-1-8"):
        return value
    if is_list(value, 1, MAX_DEALS) and all(is_whole(size, 1, MAX_CARDS) for size in value):
        return tuple(value)
    expected = f'"1-8-1", "8-1-8", or a list of 1 to {MAX_DEALS} sizes, each 1 to {MAX_CARDS}'
    raise _bad_rule("schedule", expected, value)


def _streaks(value: object) -> tuple[Streak, ...]:
    if not is_list(value, 0, MAX_STREAKS):
        raise _bad_rule("streaks", f"a list of up to {MAX_STREAKS} streaks", value)
    return tuple(map(_streak, value))


def _streak(value: object) -> Streak:
    if isinstance(value, Streak):
        return value
    if not isinstance(value, Mapping) or set(value) != {"of", "length", "points"}:
        raise _bad_rule("streaks", 'objects with the keys "of", "length" and "points"', value)
    return Streak(**value)


_KEYS = tuple(field.name for field in fields(Rules))

PRESETS: Mapping[str, Rules] = MappingProxyType(
    {
        "classic": Rules(),
        "bonus": Rules(streaks=(Streak("made", "players+1", 10), Streak("made", 10, 30))),
        "premiere": Rules(
            streaks=(Streak("made", 5, 10), Streak("missed", 5, -10)),
            one_card_streaks="skip",
            zero_wins=False,
        ),
    }
)
