"""When a hint says 70%, is the bid made 70% of the time?"""

import time
from concurrent.futures import Executor
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from benchmarks.coach.table import play
from levata import Move, View
from levata.coach.advice import advise

GAMES = 144
IGNORED = 0.1  # the share of hints not followed, so that poor moves' chances are tried too


def _game(seed: int) -> list[tuple[float, bool, float]]:
    """For each choice: the chance that the hint gave it, whether the bid was made, the time."""
    random, hints = Random(seed), []

    def choose(view: View) -> Move:
        began = time.process_time()
        advice = advise(view)
        # A later slip would spoil the earlier forecasts, which assume good play from there on.
        move = (
            random.choice(view.legal) if view.bidding and random.random() < IGNORED else advice.best
        )
        chance = next(prospect.chance for prospect in advice.prospects if prospect.move == move)
        if advice.aim is None:
            hints.append((len(view.sheet), chance, time.process_time() - began))
        return move

    record, seat = play(choose, seed)
    made = [deal.bids[seat] == (deal.tricks or ())[seat] for deal in record.deals]
    return [(chance, made[deal], seconds) for deal, chance, seconds in hints]


def _draw(tenths: list[tuple[float, float, int]], path: Path) -> None:
    said, made, counts = np.array(tenths).T
    figure = Figure(figsize=(4.4, 4.2), layout="constrained")
    axes = figure.subplots()
    axes.fill_between([0, 100], [-5, 95], [5, 105], color="#dfe9e2", label="within 5 points")
    errors = 1.96 * np.sqrt(made * (100 - made) / counts)
    axes.errorbar(said, made, errors, fmt="o", color="#1f3f8f", label="each tenth, ±95%")
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="The hint's chance, %", ylabel="Bids made, %")
    axes.legend(frameon=False)
    figure.savefig(path, dpi=110)


def measure(pool: Executor, plot: Path) -> dict[str, Any]:
    said, made, seconds = np.concatenate(list(pool.map(_game, range(GAMES)))).T
    members = [np.minimum(said * 10, 9).astype(int) == tenth for tenth in range(10)]
    tenths = [
        (round(100 * said[of].mean(), 1), round(100 * made[of].mean(), 1), int(of.sum()))
        for of in members
    ]
    _draw(tenths, plot)
    return {
        "decisions": len(said),
        "tenths": tenths,
        "worst_tenth": round(max(abs(chance - share) for chance, share, _ in tenths), 1),
        "brier": round(np.square(said - made).mean(), 3),
        "base_rate_brier": round(made.var(), 3),
        "hint_mean_s": round(seconds.mean(), 2),
        "hint_longest_s": round(seconds.max(), 2),
    }
