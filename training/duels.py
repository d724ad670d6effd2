"""One network alone against another, on duplicate deals, in the kernel."""

from array import array
from statistics import fmean, stdev

from levata import Rules
from levata.bots.kernel import layout as d
from levata.bots.weights import Weights
from training.selfplay import duel
from training.tables import house


def margin(
    ours: Weights, theirs: Weights, shuffles: int, players: int = 4, style: int = d.FOR_MARGIN
) -> tuple[float, float]:
    """Points a game over the others' mean, and the half-width of their 95% interval."""
    spaces, rules = (ours.workspace(), theirs.workspace()), array("q", house(Rules()))
    games = [duel(*spaces, rules, players, style, game) for game in range(shuffles)]
    return fmean(games), 1.96 * stdev(games) / shuffles**0.5
