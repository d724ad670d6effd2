"""Comparing options: the network's hunch and the playouts, each counted by how sure it is."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from levata.bots.search import Option

SETTLED = 2.0  # an option this many errors behind is out of the running
WORLD_OVERLAP = 2.0  # one world follows from the last, so their mean varies this much more


class Lead(NamedTuple):
    points: float
    error: float


@dataclass(frozen=True)
class Scales:
    doubt: float
    """How many points the network's hunch between two close moves is taken to be off by."""
    whole_game: bool = True
    """Otherwise only this deal's margin counts."""

    def lead(self, option: Option, other: Option) -> Lead:
        """How far one option is ahead of another, in the worlds that both were played in."""
        worlds = min(option.worlds, other.worlds)
        margins = option.worth.margin[:worlds] - other.worth.margin[:worlds]
        values = option.worth.value[:worlds] - other.worth.value[:worlds]
        gaps = values if self.whole_game else margins
        # One imagined gap of 2 points keeps a short run of ties from passing for certainty.
        noise = WORLD_OVERLAP * (gaps.var() + 4 / worlds) / worlds
        # The network knows nothing of the whole game, so its hunch counts less as that matters.
        hunch = option.hunch - other.hunch
        doubt = self.doubt**2 + (0.4 * hunch) ** 2 + 0.25 * np.square(gaps - margins).mean()
        trust = doubt / (doubt + noise)
        return Lead(float(hunch + trust * (gaps.mean() - hunch)), float((trust * noise) ** 0.5))

    def contenders(self, options: Sequence[Option]) -> list[Option]:
        """The options that may still be the best, the likeliest first."""
        favourite = max(options, key=lambda option: option.hunch)
        leader = max(options, key=lambda option: self.lead(option, favourite).points)
        leads = {option: self.lead(option, leader) for option in options}
        alive = [option for option, lead in leads.items() if lead.points > -SETTLED * lead.error]
        return sorted(alive, key=lambda option: (option is not leader, -leads[option].points))
