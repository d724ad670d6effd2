"""The network's positions a second, on positions from self-play."""

from collections.abc import Callable
from typing import Any

import numpy as np

from benchmarks.bots.batch import choose_all
from benchmarks.bots.rivals import Batch, onnx_runtime, pytorch
from benchmarks.bots.timing import rates
from levata.bots.strong import EXPERT
from levata.bots.weights import shipped_weights
from training.samples import Source, address
from training.tables import random_houses

BATCH = EXPERT.worlds  # the search's own batch: a position in each world
POSITIONS = 100 * BATCH


def _all_of(runs: list[Callable[[], Any]]) -> Callable[[], int]:
    return lambda: BATCH * len([run() for run in runs])


def measure() -> dict[str, float]:
    space, source = shipped_weights().workspace(), Source(random_houses())
    samples = source.samples(source.play(shipped_weights(), POSITIONS, 0))
    parts = (slice(at, at + BATCH) for at in range(0, POSITIONS, BATCH))
    batches = [Batch.of(samples.features[part], samples.choices[part]) for part in parts]
    rivals = {
        f"{name}, {'int8' if int8 else 'float32'}": list(map(rival(int8), batches))
        for name, rival in (("PyTorch", pytorch), ("ONNX Runtime", onnx_runtime))
        for int8 in (False, True)
    }
    chosen = np.zeros(POSITIONS, np.int64)
    arrays = [address(array) for array in (samples.features, samples.choices, chosen)]
    ours = {"Levata": lambda: choose_all(space, *arrays, POSITIONS)}
    rate = rates(ours | {name: _all_of(runs) for name, runs in rivals.items()}, "positions")

    floats, *others = (np.concatenate([run() for run in runs]) for runs in rivals.values())
    for outputs in others:
        assert np.abs(outputs - floats)[:, 1].mean() < 0.5, "A rival computes something else."
    firsts = samples.choices.cumsum() - samples.choices
    best = np.array([moves[:, 0].argmax() for moves in np.split(floats, firsts[1:])])
    given_up = floats[firsts + best, 1] - floats[firsts + chosen, 1]
    return {
        "positions_a_second": round(rate["Levata"]),
        "network_ratio": round(rate["Levata"] / max(rate[name] for name in rivals), 2),
        "same_move_as_float32": round(float((best == chosen).mean()), 4),
        "points_a_move_lost_to_rounding": round(float(given_up.mean()), 5),
    }
