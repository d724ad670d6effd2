"""`hard`: a short search, after which any close move may seem the best."""

from levata.bots.kernel.payoffs import MADE, VALUE
from levata.bots.ranking import Ranking, makes_it_alone
from levata.bots.search import Option
from levata.bots.strong import PRIOR_ERROR, Searcher, SearchSettings, worth_trying
from levata.rules import Move, View

MISJUDGEMENT = 0.8  # the standard deviation, in points, of the noise in its choice
CLOSE = 1.3  # points: a move further behind is never chosen
GLARING = 1.7  # nor one so far behind in the playouts alone, whatever the network thinks
LONG_SHOT = 0.2  # nor a bid with a smaller chance


class Hard(Searcher):
    def __init__(self, seed: int | None = None) -> None:
        super().__init__(SearchSettings(worlds=40, steers=False), seed)

    def think(self, view: View, effort: float) -> Move:
        search, random = self.search(view), self.random(view)
        unit, options = search.stakes.unit, worth_trying(view, search, CLOSE + 0.9)
        if len(options) == 1:
            return options[0].moves[0]
        search.play(options, self.worlds(effort))
        if _shortfall(options[0], options) > GLARING * unit:
            # So few worlds would not outweigh the prior, even where the network is plainly wrong.
            search.play(options, 6 * self.worlds(effort))
        ranking = Ranking(PRIOR_ERROR * unit)
        best, seeming = ranking.contenders(options)[0], {}
        for option in options:
            behind = ranking.lead(best, option).points / unit
            hopeless = view.bidding and option.means()[MADE] < LONG_SHOT
            close = behind < CLOSE and _shortfall(option, options) < GLARING * unit
            if option is best or (close and not hopeless and not _plainly_worse(option, best)):
                seeming[option] = random.gauss(-behind, MISJUDGEMENT)
        return max(seeming, key=seeming.__getitem__).moves[0]


def _shortfall(option: Option, options: list[Option]) -> float:
    return max(other.means()[VALUE] for other in options) - option.means()[VALUE]


def _plainly_worse(option: Option, best: Option) -> bool:
    """It makes the bid far less often, or less often and never when the best move doesn't."""
    made, at_best = option.means()[MADE], best.means()[MADE]
    return made < at_best and (made < 0.6 * at_best or not makes_it_alone(option, best))
