"""What a match showed, and how sure it is."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from statistics import fmean, stdev

from levata.bots.arena.match import Outcome, Side

# Student's t at 95%, for 1 to 5 degrees of freedom.
_T_VALUES = (12.706, 4.303, 3.182, 2.776, 2.571)


@dataclass(frozen=True)
class Estimate:
    """A mean, and half the width of its 95% confidence interval: None from a single shuffle."""

    mean: float
    error: float | None

    @classmethod
    def of(cls, values: Sequence[float], players: int) -> "Estimate":
        """The games of one shuffle are not independent, so together they are one sample."""
        samples = [fmean(values[at : at + players]) for at in range(0, len(values), players)]
        if len(samples) < 2:
            return cls(samples[0], None)
        return cls(fmean(samples), _t(len(samples) - 1) * stdev(samples) / len(samples) ** 0.5)


@dataclass(frozen=True)
class Result:
    games: int
    margin: Estimate
    """The challenger's points a game, less the mean of the others."""
    wins: Estimate
    """The challenger's share of the games. A shared win is split."""
    challenger: Side
    field: Side

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], players: int) -> "Result":
        games = sorted(outcomes, key=lambda outcome: outcome.index)
        return cls(
            games=len(games),
            margin=Estimate.of([g.challenger.points - g.field.points for g in games], players),
            wins=Estimate.of([game.challenger.wins for game in games], players),
            challenger=_average([game.challenger for game in games]),
            field=_average([game.field for game in games]),
        )


def _average(sides: list[Side]) -> Side:
    return Side(*map(fmean, zip(*map(astuple, sides), strict=True)))


def _t(freedom: int) -> float:
    if freedom <= len(_T_VALUES):
        return _T_VALUES[freedom - 1]
    # The Cornish-Fisher series, which is right to two decimals from here on.
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3
