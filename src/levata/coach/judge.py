"""Judging one move by what its player could know at the time."""

from dataclasses import dataclass

from levata.bots.kernel.payoffs import MARGIN
from levata.bots.ranking import Ranking
from levata.bots.search import Search
from levata.bots.strong import FIRST_LOOK, PRIOR_ERROR
from levata.coach.analysis import Analysis
from levata.coach.facts import Fact
from levata.coach.reasons import reason
from levata.rules import Move, View

PLAYOUTS = 640
WORLDS = 64
SUSPECT = 0.5  # points behind by the network alone: a short search would seldom clear the move
SURE = 2.0  # a loss counts once it stands this many errors clear of…
SMALLEST_MISTAKE = 0.4  # …this many points, since the imagined rivals are not the real ones


@dataclass(frozen=True)
class Verdict:
    best: Move
    """The move with the highest expected margin; the move made, if that does the same."""
    loss: float
    """How much of that margin the move gave up."""
    mistake: bool
    for_the_game: bool
    """It clearly gave up points, but did no worse for a streak or for the chance of winning."""
    expected: float
    """The margin to be expected from the best move."""
    fact: Fact | None = None
    """Why the best move was better or, for the game, why this one was. None for a small loss."""


def judge(view: View, move: Move) -> Verdict:
    """The same view and move give the same verdict. A short search clears most moves."""
    search = Search(view, seed=0, may_steer=True)
    ranking, played = Ranking(PRIOR_ERROR * search.stakes.unit, MARGIN), search.option_of(move)
    if played.prior < -SUSPECT * search.stakes.unit:
        return verdict_from(Analysis(view), move)
    alive, worlds = search.options, FIRST_LOOK if view.bidding else WORLDS
    while search.playouts < PLAYOUTS:
        search.play(list(dict.fromkeys([*alive, played])), worlds)
        alive, worlds = ranking.contenders(alive), WORLDS
        if len(alive) == 1 and (played.worlds >= WORLDS or alive[0] is not played):
            break
    loss = max(ranking.lead(alive[0], played).points, 0.0)
    if loss > SMALLEST_MISTAKE * search.stakes.unit:
        return verdict_from(Analysis(view), move)
    return Verdict(
        alive[0].moves[0] if loss else move, loss, False, False, alive[0].means()[MARGIN]
    )


def verdict_from(analysis: Analysis, move: Move) -> Verdict:
    search, best = analysis.search, analysis.best_for_the_deal
    played, expected = search.option_of(move), best.means()[MARGIN]
    loss, error = analysis.this_deal.lead(best, played)
    least = SMALLEST_MISTAKE * analysis.unit
    if loss <= least:
        return Verdict(best.moves[0] if loss > 0 else move, max(loss, 0.0), False, False, expected)

    # The player may have had other tricks in mind than the bid.
    intentions = [played, *(option for option in search.steering_options if move in option.moves)]
    leads = {intention: analysis.whole_game.lead(best, intention) for intention in intentions}
    meant = min(intentions, key=lambda intention: leads[intention].points)
    costly = loss - SURE * error > least
    hinted = move in analysis.best.moves
    # The error that a full search would leave: a plan must not pass for being played out less.
    doubt = leads[meant].error * (meant.worlds / analysis.best.worlds) ** 0.5
    if costly and (hinted or leads[meant].points < doubt):
        why = reason(analysis, analysis.best if hinted else meant, best.moves[0], excuse=True)
        return Verdict(best.moves[0], loss, False, True, expected, why)
    why = reason(analysis, best, move, whole_game=False)
    return Verdict(best.moves[0], loss, costly, False, expected, why)
