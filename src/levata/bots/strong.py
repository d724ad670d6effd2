"""`hard` and `expert`: the network's hunch, corrected by as much search as the level allows."""

from dataclasses import dataclass
from typing import cast

from levata.bots.base import Bot
from levata.bots.counting import top_trumps
from levata.bots.scales import Scales
from levata.bots.search import Search
from levata.bots.zero import in_last_third
from levata.rules import Game, Move, View


@dataclass(frozen=True)
class Mind:
    playouts: int
    """The most for one move. A count, not a time, so that a seed gives the same move again."""
    worlds: int
    """How many are imagined at a time, before the options that have fallen behind are dropped."""
    doubt: float
    reads_moves: bool
    steers: bool


EXPERT_DOUBT = 0.3
MINDS = {
    "hard": Mind(playouts=1, worlds=10, doubt=2.0, reads_moves=False, steers=False),
    "expert": Mind(playouts=4800, worlds=128, doubt=EXPERT_DOUBT, reads_moves=True, steers=True),
}
FIRST_LOOK = 24  # most bids are hopeless, and this many worlds show which
GRAVE_WORLDS = 48  # even `hard` looks this closely when a rival is about to win on 0


class Strong(Bot):
    def __init__(self, mind: Mind, seed: int | None = None) -> None:
        super().__init__(seed)
        self.mind = mind

    def warm_up(self) -> None:
        game = Game.new(["A", "B", "C"], rules={"schedule": [2]}, seed=0).play(0)
        search = Search(game.view(game.turn), 0)
        search.play(search.options, 1)

    def search(self, view: View) -> Search:
        last = view.totals[cast(int, view.seat)] == min(view.totals)
        may_steer = self.mind.steers and last and in_last_third(view)
        return Search(view, self.seed, may_steer, self.mind.reads_moves)

    def think(self, view: View, effort: float) -> Move:
        mind, scales, search = self.mind, Scales(self.mind.doubt), self.search(view)
        options = sorted(search.options + search.steering_options, key=lambda o: -o.hunch)
        if search.stakes.plain and not view.bidding:
            options = [option for option in options if option.hunch > -3 * mind.doubt]
        if view.bidding and not any(search.stakes.steering):
            # A few playouts could, by bad luck, favour a bid that can't be made.
            sure = len(top_trumps(view))
            options = [option for option in options if option.aim >= sure] or options
        playouts, worlds = mind.playouts * effort, max(8, round(mind.worlds * min(effort, 1)))
        if max(search.stakes.steering) > 0.5:
            worlds = max(worlds, GRAVE_WORLDS)
        look = min(worlds, FIRST_LOOK) if view.bidding else worlds
        while len(options) > 1 and playouts > 0:
            search.play(options, look)
            playouts -= look * len(options)
            options, look = scales.contenders(options), worlds
        return options[0].moves[0]
