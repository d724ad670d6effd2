"""The one search behind a hint and behind a review's mistake, so that the two always agree."""

from levata.bots.base import check_turn
from levata.bots.kernel.payoffs import MADE, MARGIN, VALUE
from levata.bots.ranking import Ranking, gap
from levata.bots.search import Option, Search
from levata.bots.strong import PRIOR_ERROR
from levata.rules import View

PLAYOUTS = 1600
FIRST_LOOK = 64  # enough to show which bids are hopeless
FEWEST_WORLDS, MOST_WORLDS = 256, 512
PLANS_FOR_0 = 4  # of up to 24: a hint shows no figures for the others, and must come in a second


class Analysis:
    """The same view gives the same analysis. `depth` multiplies its worlds."""

    def __init__(self, view: View, seed: int = 0, depth: int = 1) -> None:
        check_turn(view)
        self.view, self.seed = view, seed
        self.search = search = Search(view, seed, may_steer=True)
        self.unit = search.stakes.unit
        self.this_deal = Ranking(PRIOR_ERROR * self.unit, MARGIN)
        self.whole_game = Ranking(PRIOR_ERROR * self.unit, VALUE)

        options = search.options + search.steering_options
        search.play(options, FIRST_LOOK)
        likeliest = self.whole_game.contenders(options)
        leaders = [self.this_deal.contenders(options)[0], likeliest[0]]
        options = search.options + [option for option in likeliest if option.steers][:PLANS_FOR_0]
        options = [option for option in options if not self._hopeless(option, leaders)]
        worlds = min(max(PLAYOUTS // len(options), FEWEST_WORLDS), MOST_WORLDS)
        search.play(options, depth * worlds - FIRST_LOOK)
        self.best = self.whole_game.contenders(options)[0]
        """For the whole game, so not always the option with the most points."""
        plain = [option for option in options if not option.steers] or search.options
        self.best_for_the_deal = self.this_deal.contenders(plain)[0]

    def _hopeless(self, option: Option, leaders: list[Option]) -> bool:
        if not self.view.bidding or option.means()[MADE] > 0.03:
            return False
        leads = (gap(a, option, column) for a, column in zip(leaders, (MARGIN, VALUE), strict=True))
        return all(lead.points > 3 * lead.error for lead in leads)
